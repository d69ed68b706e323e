"""A turn script: all that the mock model has to know to play one turn."""

from __future__ import annotations

import base64
import hashlib
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Item, Message, Reasoning, Reply
from turnproof.protocols.delivery import DEFAULT, Delivery
from turnproof.scenario.model import Turn, Upstream


@dataclass(frozen=True, slots=True)
class TurnScript:
    marker: str
    number: int
    script: Reply
    inputs: tuple[Item, ...] = ()  # they tell this turn from others that are under way
    concurrent: int = 1  # how many turns run together with this one, itself included
    delivery: Delivery = DEFAULT
    upstream: Upstream = Upstream()  # noqa: RUF009 - frozen
    lenient: bool = False


def script_for(turn: Turn, marker: str) -> Reply:
    """What the model says in a turn."""
    items = [
        replace(item, signature=_signature(marker, turn.number, place))
        if isinstance(item, Reasoning) and item.signature
        else item
        for place, item in enumerate(
            turn.output or (Message("assistant", f"This is the reply of turn {turn.number}."),)
        )
    ]
    if turn.upstream.fault == "token-limit":
        return Reply(items=_cut(items, turn.upstream.where), stop="limit", usage=turn.usage)
    return Reply(items=tuple(items), stop="calls" if turn.calls else "end", usage=turn.usage)


def _signature(marker: str, turn: int, place: int) -> str:
    return base64.b64encode(hashlib.sha384(f"{marker} {turn} {place}".encode()).digest()).decode()


def _cut(items: list[Item], where: str) -> tuple[Item, ...]:
    """End the reply half way through its last call or its last text."""
    kind = Call if where == "arguments" else Message
    place = max(place for place, item in enumerate(items) if isinstance(item, kind))
    item = items[place]
    if isinstance(item, Call):
        return (*items[:place], replace(item, arguments=item.arguments[: len(item.arguments) // 2]))
    assert isinstance(item, Message)
    return (*items[:place], replace(item, text=item.text[: len(item.text) // 2]))
