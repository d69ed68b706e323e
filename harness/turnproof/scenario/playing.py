"""A scenario as a real client can play it. Such a client is given a task, and then makes its own requests."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import Template

from turnproof.conversation import Call, Item, Options, Result, Tool, is_system, kind_of
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import Scenario, Turn


@dataclass(frozen=True, slots=True)
class Player:
    """What a case has to know of the real client that plays it."""

    name: str
    follows_up: bool = False  # it can be given further messages of the user
    call: Call | None = None  # of a tool of its own that returns `$TEXT`. It stands in for each of the scenario's.


def as_played(scenario: Scenario, player: Player) -> Scenario | None:
    """The first branch, as far as the client can follow it. None if it cannot even begin."""
    path: list[Turn] = []
    for turn in all_turns(scenario):
        last = path[-1] if path else None
        if turn.parent == (last and last.number) and _is_plain(turn) and _can_follow(turn, last, player):
            path.append(replace(turn, loop=None))
    if not path:
        return None
    if (last := path[-1]).calls and not last.upstream.cuts:
        results = tuple(Result(call.call_id, "done") for call in last.calls)
        path.append(Turn(last.number + 1, last.line, last.number, results, tools=last.tools))
    turns = [_with_own_call(turn, player.call) for turn in path] if player.call else path
    return replace(scenario, batches=tuple((turn,) for turn in turns))


def _is_plain(turn: Turn) -> bool:
    """Whether it asks nothing of the client but function tools, text and results."""
    has_more = (
        turn.is_raw or turn.raw_reply or turn.servers or turn.compact or turn.upstream.slow or turn.options != Options()
    )
    is_ordinary = turn.generate and turn.flaw is None and all(tool.kind == "function" for tool in turn.tools)
    is_neutral = not any(item.spelt_in or getattr(item, "images", ()) for item in (*turn.inputs, *(turn.output or ())))
    return is_ordinary and is_neutral and not has_more


def _can_follow(turn: Turn, last: Turn | None, player: Player) -> bool:
    kinds = [kind_of(item) for item in turn.inputs if last or not is_system(item)]
    if last is None:
        return kinds == ["user"]
    if turn.tools != last.tools:
        return False
    return kinds == ["result"] * len(last.calls) if last.calls else player.follows_up and kinds == ["user"]


def _with_own_call(turn: Turn, own: Call) -> Turn:
    """Nothing of the scenario's own calls is kept, so no scenario can make a coding agent do harm."""

    def swapped(items: Sequence[Item]) -> tuple[Item, ...]:
        return tuple(map(swap, items))

    def swap(item: Item) -> Item:
        if isinstance(item, Call):
            return replace(
                own, call_id=item.call_id, arguments=Template(own.arguments).safe_substitute(TEXT=_text(item))
            )
        return Result(item.call_id, _text(item)) if isinstance(item, Result) else item

    tool = Tool(own.name, kind="custom" if own.custom else "function", namespace=own.namespace)
    return replace(turn, inputs=swapped(turn.inputs), output=turn.output and swapped(turn.output), tools=(tool,))


def _text(item: Call | Result) -> str:
    """One word for each call, with letters of several bytes."""
    return "größe-" + "".join(sign if sign.isascii() and sign.isalnum() else "-" for sign in item.call_id)
