"""Driving a case: sending its turns, and keeping all that happens in a transcript. No judging is done here."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from turnproof.conversation import Call, Message, Options, Reply, Request, Result, Usage
from turnproof.jsonio import Object, parse_or_none
from turnproof.judge.expectations import departure
from turnproof.mock.cue import Cue, script_for
from turnproof.protocols.reading import read_exchange
from turnproof.protocols.sse import Event, Parser
from turnproof.runner import steering
from turnproof.runner.approach import Approach
from turnproof.runner.asking import Asker
from turnproof.runner.client import Watcher
from turnproof.runner.link import Link
from turnproof.scenario.cases import Case
from turnproof.scenario.loops import next_turn
from turnproof.scenario.model import Lookup, LoopEnd, Restart, Step, Turn
from turnproof.transcript import PlayedLookup, PlayedTurn, Player, Round, Setting, Transcript
from turnproof.wire import Exchange

_MOST_PAGES = 200
_ABSENT = (400, 404, 405, 501)

PLAINEST = Turn(
    number=1,
    inputs=(Message("user", "Say OK."),),
    output=(Message("assistant", "OK."),),
    options=Options(max_output_tokens=16),
)


@dataclass(frozen=True, slots=True)
class Hooks:
    """For a caller that answers a loop's calls itself, or watches it."""

    answer: Callable[[Sequence[Call]], Awaitable[Sequence[Result]]] | None = None
    turn_started: Callable[[int], object] | None = None
    event_arrived: Callable[[int, Event], object] | None = None
    turn_ended: Callable[[int, Reply], object] | None = None


class Driver:
    def __init__(
        self,
        case: Case,
        approach: Approach,
        link: Link,
        marker: str,
        hooks: Hooks | None = None,
        *,
        probing: bool = False,
    ) -> None:
        self.transcript = Transcript(case, Setting(marker, approach.system_prompt, tuple(approach.prompt_path)))
        self.requests = 0
        self.usage = Usage()
        self._case, self._approach, self._link, self._marker = case, approach, link, marker
        self._hooks = hooks or Hooks()
        self._probing = probing  # then a real model may say what it likes, and no history is judged
        self._asker = Asker(self.transcript, approach)
        self._routes_seen: set[str] = set()

    async def play(self) -> Transcript:
        try:
            for batch in self._case.scenario.batches:
                ready = [step for step in batch if not isinstance(step, Turn) or self._asker.can_ask(step)]
                await _together(self._step(step, len(ready)) for step in ready)
                if any(played.absent for played in self.transcript.lookups):
                    break
        finally:
            self.transcript.turns = dict(sorted(self.transcript.turns.items()))
            self.transcript.unplaced = await self._link.close(self._marker)
        return self.transcript

    async def _step(self, step: Step, company: int) -> None:
        if isinstance(step, Restart):
            await self._link.restart()
        elif isinstance(step, Lookup):
            await self._lookup(step)
        elif step.loop:
            await self._loop(step, company)
        else:
            await self._turn(step, company)

    async def _loop(self, first: Turn, company: int) -> None:
        assert first.loop
        loop, turn, spent = first.loop, first, 0
        while True:
            reply = (await self._turn(turn, company if turn is first else 1)).round.reply
            spent += reply.usage.total if reply.usage else 0
            if not self._asker.can_continue(turn.number):
                return
            bounds: dict[LoopEnd, bool] = {
                "model": reply.stop == "limit" or not reply.calls,
                "max_tokens": loop.max_tokens is not None and spent >= loop.max_tokens,
                "max_turns": turn.number - first.number + 1 >= loop.max_turns,
            }
            if ended_by := next((name for name, reached in bounds.items() if reached), None):
                self.transcript.loop_ends[first.number] = ended_by, turn.number
                return
            answer = self._hooks.answer
            turn = next_turn(first, turn, await answer(reply.calls) if answer else list(map(loop.answer, reply.calls)))

    async def _turn(self, turn: Turn, company: int) -> PlayedTurn:
        asker, inputs = self._asker, self._asker.inputs(turn)
        scripted = self._approach.mocked or turn.output is not None
        script = script_for(turn, self._marker) if scripted else None
        cue = None
        if self._approach.mocked and script:
            lenient = self._case.scenario.mock == "lenient"
            cue = Cue(self._marker, turn.number, script, inputs, company, self._case.delivery, turn.upstream, lenient)
        if self._hooks.turn_started:
            self._hooks.turn_started(turn.number)
        rounds: list[Round] = []
        missed = None
        for attempt in steering.attempts(turn, self._approach, reasoning=asker.reasoning):
            request = steering.steered(asker.request(turn, inputs), turn, attempt)
            round_ = await self._round(turn, request, attempt.player, attempt.body, cue)
            if round_.reply.failure and (attempt.choice or attempt.constrained):
                continue  # the steering may be what was refused, so this is not held against the server
            rounds.append(round_)
            missed = _missed(turn, round_) if round_.reply.finished and not self._probing else None
            if not missed:
                break
        *discarded, last = rounds
        sent = last.request.items[-len(inputs) :]
        played = PlayedTurn(turn, sent, script, last, tuple(discarded), await self._twin(turn, last, missed), missed)
        self.transcript.turns[turn.number] = played
        asker.learn(played)
        if self._hooks.turn_ended:
            self._hooks.turn_ended(turn.number, last.reply)
        return played

    async def _twin(self, turn: Turn, round_: Round, missed: str | None) -> Round | None:
        wanted = round_.request.parent and round_.reply.finished and turn.flaw is None and not missed
        if self._approach.mocked or self._probing or not wanted:
            return None
        return await self._round(turn, self._asker.twin(turn, round_.request), "steered", {}, None, hooked=False)

    async def _round(
        self, turn: Turn, request: Request, player: Player, extra: Object, cue: Cue | None, *, hooked: bool = True
    ) -> Round:
        self.requests += 1
        outgoing = self._asker.outgoing(turn, request, extra)
        watcher = self._watcher(turn, request, cue) if hooked else None
        answer = await self._link.send(turn.number, outgoing, cue, watcher)
        reading = read_exchange(self._case.protocol, request, answer.exchange)
        if reading.reply.usage:
            self.usage += reading.reply.usage
            if not self._approach.mocked:
                await self._link.spend(reading.reply.usage.total)
        return Round(request, answer.exchange, reading, answer.visits, player)

    def _watcher(self, turn: Turn, request: Request, cue: Cue | None) -> Watcher | None:
        slow, hooks = cue.upstream.slow if cue else None, self._hooks
        if not (slow or hooks.event_arrived):
            return None
        parser, reader = Parser(), self._case.protocol.read_stream(request)

        async def watch(chunk: bytes) -> bool:
            had_content = reader.has_content
            for event in parser.feed(chunk):
                if slow:
                    reader.feed(event)
                if hooks.event_arrived:
                    hooks.event_arrived(turn.number, event)
            if cue and reader.has_content and not had_content:
                await self._link.seen(cue)
            return slow == "left" and reader.has_content

        return watch

    async def _lookup(self, lookup: Lookup) -> None:
        if lookup.of is not None and not self._asker.can_continue(lookup.of):
            return
        storage = self._case.protocol.storage
        assert storage
        reply_id = self.transcript.turns[lookup.of].round.reply.id if lookup.of else self._asker.unknown_reply()
        pages = [await self._fetch(lookup, reply_id, None)]
        cursors = set()
        while lookup.action == "list" and pages[-1].ok and len(pages) < _MOST_PAGES:
            page = storage.read_page(parse_or_none(pages[-1].body))
            if not page.more or not page.cursor or page.cursor in cursors:
                break
            cursors.add(page.cursor)
            pages.append(await self._fetch(lookup, reply_id, page.cursor))
        if pages[0].ok:
            self._routes_seen.add(lookup.action)
        suspect = pages[0].status in (_ABSENT[2:] if lookup.gone or lookup.action == "cancel" else _ABSENT)
        absent = suspect and lookup.action not in self._routes_seen and await self._fails_plainly(lookup)
        self.transcript.lookups.append(PlayedLookup(lookup, tuple(pages), absent))

    async def _fetch(self, lookup: Lookup, reply_id: str, cursor: str | None) -> Exchange:
        assert self._case.protocol.storage
        self.requests += 1
        outgoing = self._case.protocol.storage.write(lookup.action, reply_id, lookup.page_size, cursor)
        return (await self._link.send(lookup.number, outgoing)).exchange

    async def _fails_plainly(self, lookup: Lookup) -> bool:
        """Whether a route also fails on its plainest use: on a first, plain, stored reply in text."""
        turn = replace(PLAINEST, number=lookup.number)
        request = replace(self._asker.request(turn, self._asker.inputs(turn)), stream=False, wants_reasoning=False)
        cue = Cue(self._marker, turn.number, script_for(turn, self._marker)) if self._approach.mocked else None
        reply = (await self._round(turn, request, "steered", {}, cue, hooked=False)).reply
        return (await self._fetch(replace(lookup, page_size=None), reply.id or "none", None)).status in _ABSENT


def _missed(turn: Turn, round_: Round) -> str | None:
    if turn.expect.rejected is True or turn.flaw == "request":
        return None  # whether it is refused is all that counts
    if round_.player == "steered":
        return departure(turn, round_.reply, round_.request.options.max_output_tokens)
    if round_.player == "forced" and round_.reply.stop == "limit" and turn.upstream.fault is None:
        return "The model did not finish within its token limit."
    return None


async def _together(steps: Iterable[Coroutine[Any, Any, None]]) -> None:
    """Run steps at the same time. If one raises, the others still end before its error goes on."""
    waiting = list(steps)
    if len(waiting) == 1:
        return await waiting[0]
    for outcome in await asyncio.gather(*waiting, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
    return None
