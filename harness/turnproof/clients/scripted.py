"""Driving a case: sending its turns, and keeping all that happens in a transcript. No judging is done here."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from turnproof.clients import steering
from turnproof.clients.link import Link
from turnproof.clients.requests import RequestBuilder
from turnproof.clients.storage import StorageRequests
from turnproof.conversation import Call, Item, Message, Options, Reply, Request, Result, Usage
from turnproof.jsonio import Object
from turnproof.mock.turn_script import TurnScript, script_for
from turnproof.net.http import Watcher
from turnproof.protocols.base import Outgoing
from turnproof.protocols.reading import read_exchange
from turnproof.protocols.sse import Event, Parser
from turnproof.scenario.cases import Case
from turnproof.scenario.expectations import departure
from turnproof.scenario.loops import next_turn
from turnproof.scenario.model import LoopEnd, Reconnect, Restart, Step, StorageStep, Turn
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Attempt, ModelControl, PlayedTurn, Setting, Transcript
from turnproof.wire import Exchange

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


class ScriptedClient:
    def __init__(
        self,
        case: Case,
        facts: TargetFacts,
        link: Link,
        marker: str,
        hooks: Hooks | None = None,
        *,
        probing: bool = False,
    ) -> None:
        setting = Setting(marker, facts.system_prompt, facts.socket_wants_model, tuple(facts.prompt_path))
        self.transcript = Transcript(case, setting)
        self.requests = 0
        self.usage = Usage()
        self._case, self._facts, self._link, self._marker = case, facts, link, marker
        self._hooks = hooks or Hooks()
        self._probing = probing  # then a real model may say what it likes, and no history is judged
        self._builder = RequestBuilder(self.transcript, facts)
        self._storage = StorageRequests(self.transcript, self._builder, self._storage_request, self._plainest)

    async def play(self) -> Transcript:
        try:
            for batch in self._case.scenario.batches:
                ready = [step for step in batch if not isinstance(step, Turn) or self._builder.can_ask(step)]
                await _together(self._step(step, len(ready)) for step in ready)
                if any(played.absent for played in self.transcript.storage_steps):
                    break
        finally:
            self.transcript.turns = dict(sorted(self.transcript.turns.items()))
            self.transcript.unplaced = await self._link.close(self._marker)
        return self.transcript

    async def _step(self, step: Step, concurrent: int) -> None:
        if isinstance(step, Restart):
            await self._link.restart()
        elif isinstance(step, Reconnect):
            self._builder.on_socket = None
            await self._link.reconnect()
        elif isinstance(step, StorageStep):
            await self._storage.look_up(step)
        elif step.loop:
            await self._loop(step, concurrent)
        else:
            await self._turn(step, concurrent)

    async def _loop(self, first: Turn, concurrent: int) -> None:
        assert first.loop
        loop, turn, spent = first.loop, first, 0
        while True:
            reply = (await self._turn(turn, concurrent if turn is first else 1)).attempt.reply
            spent += reply.usage.total if reply.usage else 0
            if not self._builder.can_continue(turn.number):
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

    async def _turn(self, turn: Turn, concurrent: int) -> PlayedTurn:
        builder, inputs = self._builder, self._builder.inputs(turn)
        if self._case.conversation and (kept := await self._without_model(turn, inputs)):
            self.transcript.turns[turn.number] = PlayedTurn(turn, inputs, None, kept)
            return self.transcript.turns[turn.number]
        scripted = self._facts.mocked or turn.output is not None
        script = script_for(turn, self._marker) if scripted else None
        turn_script = None
        if self._facts.mocked and script:
            lenient = self._case.scenario.mock == "lenient"
            turn_script = TurnScript(
                self._marker, turn.number, script, inputs, concurrent, self._case.delivery, turn.upstream, lenient
            )
        if self._hooks.turn_started:
            self._hooks.turn_started(turn.number)
        attempts: list[Attempt] = []
        missed = None
        for way in steering.steerings(turn, self._facts, reasoning=builder.reasoning):
            request = steering.steered(builder.request(turn, inputs), turn, way)
            attempt = await self._attempt(turn, request, way.control, way.body, turn_script, alone=concurrent == 1)
            if attempt.reply.failure and (way.choice or way.constrained):
                continue  # the steering may be what was refused, so this is not held against the server
            attempts.append(attempt)
            missed = _missed(turn, attempt) if attempt.reply.finished and not self._probing else None
            if not missed:
                break
        *discarded, last = attempts
        sent = last.request.items[len(last.request.items) - len(inputs) :]
        played = PlayedTurn(turn, sent, script, last, tuple(discarded), await self._token_check(turn, last), missed)
        self.transcript.turns[turn.number] = played
        builder.learn(played)
        if self._hooks.turn_ended:
            self._hooks.turn_ended(turn.number, last.reply)
        return played

    async def _without_model(self, turn: Turn, inputs: tuple[Item, ...]) -> Attempt | None:
        """The conversation's own part in a turn, if that is all of it or has failed."""
        if turn.parent is None and turn.flaw != "unknown-parent":
            opened = await self._storage.open_conversation(turn, inputs)
            return None if turn.generate and opened.reply.finished else opened
        return None if turn.generate else await self._storage.append(turn, self._builder.request(turn, inputs))

    async def _token_check(self, turn: Turn, attempt: Attempt) -> Attempt | None:
        wanted = attempt.request.continues and attempt.reply.finished and turn.flaw is None
        wanted = wanted and turn.generate and not turn.compact
        if self._facts.mocked or self._probing or not wanted:
            return None
        return await self._attempt(
            turn, self._builder.token_check(turn, attempt.request), "steered", {}, None, aside=True
        )

    async def _attempt(
        self,
        turn: Turn,
        request: Request,
        control: ModelControl,
        extra: Object,
        turn_script: TurnScript | None,
        *,
        aside: bool = False,
        alone: bool = True,
    ) -> Attempt:
        """A request that is `aside` is no step of the scenario. Turns that run `alone` share the case's WebSocket."""
        self.requests += 1
        outgoing = self._builder.outgoing(turn, request, extra)
        if self._case.socket and not (aside or turn.compact):
            outgoing = replace(outgoing, socket=0 if alone else turn.number)
        fresh = outgoing.socket == 0 and turn.parent == self._builder.on_socket
        watcher = None if aside else self._watcher(turn, request, turn_script)
        answer = await self._link.send(turn.number, outgoing, turn_script, watcher)
        reading = read_exchange(self._case.protocol, request, answer.exchange)
        if reading.reply.usage:
            self.usage += reading.reply.usage
            if not self._facts.mocked:
                await self._link.spend(reading.reply.usage.total)
        if outgoing.socket == 0:
            self._builder.on_socket = turn.number if reading.reply.finished else None
        return Attempt(request, answer.exchange, reading, answer.model_requests, control, fresh)

    def _watcher(self, turn: Turn, request: Request, turn_script: TurnScript | None) -> Watcher | None:
        slow, hooks = turn_script.upstream.slow if turn_script else None, self._hooks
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
            if turn_script and reader.has_content and not had_content:
                await self._link.seen(turn_script)
            return slow == "left" and reader.has_content

        return watch

    async def _storage_request(self, number: int, outgoing: Outgoing) -> Exchange:
        self.requests += 1
        return (await self._link.send(number, outgoing)).exchange

    async def _plainest(self, number: int) -> Reply:
        turn = replace(PLAINEST, number=number)
        request = replace(self._builder.request(turn, self._builder.inputs(turn)), stream=False, wants_reasoning=False)
        turn_script = (
            TurnScript(self._marker, turn.number, script_for(turn, self._marker)) if self._facts.mocked else None
        )
        return (await self._attempt(turn, request, "steered", {}, turn_script, aside=True)).reply


def _missed(turn: Turn, attempt: Attempt) -> str | None:
    if turn.expect.rejected is True or turn.flaw == "request":
        return None  # whether it is refused is all that counts
    if turn.compact or not turn.generate:
        return None
    if attempt.control == "steered":
        return departure(turn, attempt.reply, attempt.request.options.max_output_tokens)
    if attempt.control == "forced" and attempt.reply.stop == "limit" and turn.upstream.fault is None:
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
