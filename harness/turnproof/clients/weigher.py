"""Sending the weighings of a case: which turn, which of its parts, and in which order.

`transcript/weighing.py` says how weighing works. A part is left out here wherever a sound server may ignore it.
"""

from __future__ import annotations

import hashlib
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Reasoning, Request, Result, from_model, kind_of
from turnproof.protocols.base import Protocol
from turnproof.scenario.cases import Case
from turnproof.scenario.model import Turn, is_malformed
from turnproof.transcript.model import Hop
from turnproof.transcript.padding import Padding, Part, Way, padded
from turnproof.transcript.script import scripted_output
from turnproof.transcript.turns import ObservedTurn
from turnproof.transcript.weighing import Weighing, scales

_MOST_PARTS = 10
_RECALL_LIMIT = 48  # output tokens, for a model that does not reason
_SIGNS_OF_A_SIGNATURE = ("signature", "encrypted", "reasoning_details")

Send = Callable[[Request], Awaitable[Hop]]


def is_weighable(case: Case) -> bool:
    """A request that is written as its scenario spells it takes no padding, and a huge one would cost too much."""
    scenario = case.scenario
    is_spelt_out = scenario.with_ids or scenario.by_reference or scenario.resends_all
    return not (is_spelt_out or "large-items" in case.features) and any(map(_is_ordinary, scenario.turns))


def _is_ordinary(turn: Turn) -> bool:
    is_special = turn.flaw or turn.compact or turn.servers or turn.sent_as or turn.is_raw or turn.expect.rejected
    return not is_special and all(tool.is_plain for tool in turn.tools)


def turn_to_weigh(turns: Iterable[ObservedTurn]) -> ObservedTurn | None:
    """The answered turn with the longest history, whatever the model said in it."""
    candidates = []
    for turn in turns:
        is_ordinary = all(_is_ordinary(each.plan) for each in (*turn.ancestors(), turn))
        if is_ordinary and turn.plan.generate and turn.reply.finished:
            candidates.append(turn)
    return max(candidates, key=lambda turn: len(turn.history), default=None)


def scripted_sequel(turn: ObservedTurn, case: Case) -> Turn | None:
    """Where the model left the script: the next turn, with the reply that the scenario has in front of its inputs."""
    plan = turn.plan
    if not turn.missed or plan.dead_end or plan.malformed:
        return None
    ids = {call.call_id: f"weighed{number:02}" for number, call in enumerate(plan.calls)}  # every vendor takes these
    for sequel in case.scenario.turns:
        answered = [item.call_id for item in sequel.inputs if isinstance(item, Result)]
        if sequel.parent != plan.number or not _is_ordinary(sequel) or sorted(answered) != sorted(ids):
            continue
        items: list[Item] = []
        for item in (*scripted_output(plan), *sequel.inputs):
            if isinstance(item, Call | Result):
                items.append(replace(item, call_id=ids[item.call_id]))
            elif isinstance(item, Message):  # nobody but its vendor can make up a model's reasoning
                items.append(item)
        return replace(sequel, inputs=tuple(items))
    return None


def parts_to_weigh(request: Request, protocol: Protocol) -> list[Part]:
    """The first of each kind, and then the latest."""
    parts = [Part("instructions")] if request.instructions else []
    if request.tools:
        parts.append(Part("tool", len(request.tools) - 1))
    last_question = max((n for n, item in enumerate(request.items) if kind_of(item) == "user"), default=-1)
    for index, item in enumerate(request.items):
        if _has_to_arrive(request.items, index, protocol, is_in_open_loop=index > last_question):
            parts.append(Part(kind_of(item), index))
    firsts = list({part.kind: part for part in reversed(parts)}.values())
    chosen = list(dict.fromkeys([*firsts, *reversed(parts)]))[:_MOST_PARTS]
    return [part for part in parts if part in chosen]


def _has_to_arrive(items: Sequence[Item], index: int, protocol: Protocol, *, is_in_open_loop: bool) -> bool:
    item = items[index]
    if isinstance(item, Reasoning):  # that of a finished loop is dropped by design
        return is_in_open_loop and _is_plain_text(item, protocol)
    follows_reasoning = index > 0 and isinstance(items[index - 1], Reasoning)
    if follows_reasoning and from_model(item) and "item-references" in protocol.features:
        return False  # it goes back under its id, and a server may take its stored copy
    if isinstance(item, Call):
        return not is_malformed(item)
    if isinstance(item, Message) and item.role == "assistant":
        # Some templates take the text before a call for reasoning, and drop it with that.
        precedes_call = index + 1 < len(items) and from_model(items[index + 1])
        return is_in_open_loop or not (precedes_call or item.phase)
    return isinstance(item, Message | Result)


def _is_plain_text(reasoning: Reasoning, protocol: Protocol) -> bool:
    """Where a vendor signs or encrypts reasoning, its text is only a summary, which the model is not shown."""
    if "signatures" in protocol.features or protocol.extensions.call_signatures:
        return False
    on_the_wire = jsonio.write(reasoning.entry)
    return bool(reasoning.text) and not any(sign in on_the_wire for sign in _SIGNS_OF_A_SIGNATURE)


class Weigher:
    def __init__(self, turn: ObservedTurn, request: Request, unit: int, send: Send) -> None:
        """`request` is the turn's, with its history resent and a low limit on its output."""
        self._turn = turn
        self._request = request
        self._unit = unit
        self._send = send
        self._digits = f"{int.from_bytes(hashlib.sha256(turn.exchange.body).digest()) % 900_000 + 100_000}"

    async def weigh(self) -> None:
        parts = parts_to_weigh(self._request, self._turn.protocol)
        if not parts:
            return
        unpadded = Weighing(await self._send(self._request))
        if unpadded.tokens(plus_cached=True) is None:
            return
        readings = scales(unpadded, self._unit)
        all_padded = await self._send_padded(parts, "end")
        if all_padded.tokens(plus_cached=True) is None:
            return
        if any(scale.adds_one_unit_each(all_padded) for scale in readings):
            return

        suspects: dict[str, Part] = {}  # one of each kind
        for part in parts:
            weighing = await self._send_padded([part], "end")
            if any(scale.adds_nothing(weighing) for scale in readings):
                suspects.setdefault(part.kind, part)
        for part in suspects.values():
            for way in ("long", "elsewhere", "recall"):
                await self._send_padded([part], way)
        await self._send(self._request)

    async def _send_padded(self, parts: Sequence[Part], way: Way) -> Weighing:
        request = padded(self._request, parts, Padding(way, self._digits))
        if way == "recall":
            request = replace(request, options=replace(request.options, max_output_tokens=self._room_for_an_answer()))
        return Weighing(await self._send(request))

    def _room_for_an_answer(self) -> int | None:
        """None is the target's own limit."""
        for turn in (*self._turn.ancestors(), self._turn):
            has_reasoning = any(isinstance(item, Reasoning) for item in turn.reply.items)
            if has_reasoning or (turn.reply.usage and turn.reply.usage.reasoning):
                return None
        return _RECALL_LIMIT
