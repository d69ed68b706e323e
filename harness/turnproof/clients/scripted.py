"""The scripted client: it sends the steps of a case, and keeps the hops. No judging is done here."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from turnproof.clients import steering
from turnproof.clients.link import Link
from turnproof.clients.requests import RequestBuilder
from turnproof.clients.storage import StorageRequests
from turnproof.conversation import Call, Item, Reply, Request, Result
from turnproof.mock.turn_script import TurnScript, turn_script_of
from turnproof.protocols.base import Outgoing
from turnproof.protocols.sse import Event
from turnproof.scenario.loops import next_turn
from turnproof.scenario.model import Reconnect, Restart, Step, StorageStep, Turn
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.script import PLAINEST, Script
from turnproof.transcript.scripted import ScriptReader
from turnproof.transcript.turns import ObservedTurn
from turnproof.wire import Exchange, Watcher


@dataclass(frozen=True, slots=True)
class Hooks:
    """For a caller that answers a loop's calls itself, or watches it."""

    answer: Callable[[Sequence[Call]], Awaitable[Sequence[Result]]] | None = None
    turn_started: Callable[[int], object] | None = None
    event_arrived: Callable[[int, Event], object] | None = None
    turn_ended: Callable[[int, Reply], object] | None = None


class ScriptedClient:
    def __init__(self, script: Script, facts: TargetFacts, link: Link, hooks: Hooks | None = None) -> None:
        self._script, self._case, self._facts, self._link = script, script.case, facts, link
        self._hooks = hooks or Hooks()
        self._hops: defaultdict[int, list[Hop]] = defaultdict(list)  # by step
        self._unplaced: list[Hop] = []
        self._reader = ScriptReader(script, facts)
        self._builder = RequestBuilder(script, facts, self._reader, link.tool_url)
        self._storage = StorageRequests(self._case, self._reader, self._builder, self._send, self._plain_turn)

    @property
    def transcript(self) -> Transcript:
        """All that has crossed the wire so far, in the order of the steps."""
        hops = (hop for number in sorted(self._hops) for hop in self._hops[number])
        return Transcript((*hops, *self._unplaced), self._script, self._facts)

    async def play(self) -> Transcript:
        try:
            for batch in self._case.scenario.batches:
                due = list(filter(self._reader.is_due, batch))
                await _together(self._step(step, len(due)) for step in due)
                if self._reader.met_absent_route:
                    break
        except Exception:  # not after Ctrl-C, which should not have to wait
            await self._link.tidy_up(self.transcript.hops)
            raise
        finally:
            self._unplaced = await self._link.close(self._script.marker)
        await self._link.tidy_up(self.transcript.hops)
        return self.transcript

    async def _step(self, step: Step, concurrent: int) -> None:
        if isinstance(step, Restart):
            await self._link.restart()
        elif isinstance(step, Reconnect):
            self._reader.last_on_socket = None
            await self._link.reconnect()
        elif isinstance(step, StorageStep):
            await self._storage.act(step)
            self._reader.read_storage_step(step, self._hops[step.number])
        else:
            last = await self._turn(step, concurrent)
            while step.loop and self._reader.loop_goes_on(step, last):
                calls, answer = last.reply.calls, self._hooks.answer
                results = await answer(calls) if answer else list(map(step.loop.answer, calls))
                last = await self._turn(next_turn(step, last.plan, results), concurrent=1)

    async def _turn(self, turn: Turn, concurrent: int) -> ObservedTurn:
        inputs = self._builder.sent[turn.number] = self._builder.inputs(turn)
        asks_model = not self._case.conversation or await self._prepare_conversation(turn, inputs)
        if asks_model:
            await self._ask_model(turn, inputs, concurrent)
        observed = self._reader.read_turn(turn, self._hops[turn.number], alone=concurrent == 1)
        assert observed
        if asks_model and self._hooks.turn_ended:
            self._hooks.turn_ended(turn.number, observed.reply)
        return observed

    async def _prepare_conversation(self, turn: Turn, inputs: tuple[Item, ...]) -> bool:
        """Do the conversation's own part in a turn. Returns whether the model is still to be asked."""
        if turn.parent is None and turn.flaw != "unknown-parent":
            return await self._storage.open_conversation(turn, inputs) and turn.generate
        if not turn.generate:
            await self._storage.append(turn, self._builder.request(turn, inputs))
        return turn.generate

    async def _ask_model(self, turn: Turn, inputs: tuple[Item, ...], concurrent: int) -> None:
        """Try each way of steering, until the model does what the case needs."""
        if self._hooks.turn_started:
            self._hooks.turn_started(turn.number)
        turn_script = self._turn_script(turn, inputs, concurrent)
        # Turns that run alone share the case's WebSocket.
        socket = (0 if concurrent == 1 else turn.number) if self._case.socket and not turn.compact else None
        ways = steering.steerings(turn, self._facts, reasoning=self._builder.reasoning)
        # A conversation would keep a discarded try.
        for way in [steering.surest(ways)] if self._case.conversation else ways:
            request = steering.steered(self._builder.request(turn, inputs), turn, way)
            outgoing = replace(self._builder.outgoing(turn, request, way.body), socket=socket)
            hop = await self._send_turn(turn, outgoing, turn_script, self._watcher(turn, request, turn_script))
            if socket == 0:
                self._reader.last_on_socket = turn.number if hop.reading.reply.finished else None
            if hop.reading.reply.failure and (way.choice or way.constrained):
                continue  # the steering may be what was refused
            counted = request, hop.reading.reply
            if not self._reader.missed(turn, hop):
                break
        request, reply = counted
        self._builder.sent[turn.number] = request.items[len(request.items) - len(inputs) :]  # with any hint
        if request.continues and reply.finished and self._wants_token_check(turn):
            await self._send_turn(turn, self._builder.outgoing(turn, self._builder.token_check(turn, request), {}))
        if self._facts.engine and request.stream and turn.upstream.cuts and not self._case.conversation:
            # No reply is the one right reading of half a text, but both modes have to read it alike.
            await self._send_turn(turn, self._builder.outgoing(turn, replace(request, stream=False), {}), turn_script)

    def _wants_token_check(self, turn: Turn) -> bool:
        is_ordinary = turn.flaw is None and turn.generate and not turn.compact
        return is_ordinary and not (self._facts.mocked or self._script.probe)

    def _turn_script(self, turn: Turn, inputs: tuple[Item, ...], concurrent: int) -> TurnScript | None:
        return turn_script_of(self._script, self._facts, turn, inputs, concurrent) if self._facts.mocked else None

    async def _send_turn(
        self, turn: Turn, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> Hop:
        hop, *caused = await self._link.send(turn.number, outgoing, turn_script, watcher)
        self._hops[turn.number] += [hop, *caused]
        return hop

    def _watcher(self, turn: Turn, request: Request, turn_script: TurnScript | None) -> Watcher | None:
        slow, hooks = turn_script.upstream.slow if turn_script else None, self._hooks
        if not (slow or hooks.event_arrived):
            return None
        parser, reader = self._case.protocol.framings[0].parser(), self._case.protocol.read_stream(request)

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

    async def _send(self, number: int, outgoing: Outgoing) -> Exchange:
        hops = await self._link.send(number, outgoing)
        self._hops[number] += hops
        return hops[0].exchange

    async def _plain_turn(self, number: int) -> Reply:
        turn = replace(PLAINEST, number=number)
        request = replace(self._builder.request(turn, self._builder.inputs(turn)), stream=False, wants_reasoning=False)
        turn_script = self._turn_script(turn, (), concurrent=1)
        return (await self._send_turn(turn, self._builder.outgoing(turn, request, {}), turn_script)).reading.reply


async def _together(steps: Iterable[Coroutine[Any, Any, None]]) -> None:
    """Run steps at the same time. If one raises, the others still end before its error goes on."""
    waiting = list(steps)
    if len(waiting) == 1:
        return await waiting[0]
    for outcome in await asyncio.gather(*waiting, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
    return None
