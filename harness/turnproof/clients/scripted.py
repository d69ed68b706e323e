"""The scripted client: it sends the steps of a case, and keeps the hops. No judging is done here.

A request depends on the replies before it, for their ids and their items. The client reads those with the judge's own
`ScriptReader`, so the two agree on what a reply held and on which steps are still due.
"""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, replace
from typing import Any

from turnproof.clients import steering
from turnproof.clients.link import Link
from turnproof.clients.requests import RequestBuilder
from turnproof.clients.storage import StorageRequests
from turnproof.clients.weigher import Weigher, is_weighable, scripted_sequel, turn_to_weigh
from turnproof.conversation import Call, Item, Reply, Request, Result
from turnproof.mock.turn_script import TurnScript, turn_script_of
from turnproof.protocols.base import Outgoing
from turnproof.protocols.sse import Event
from turnproof.scenario.loops import next_turn
from turnproof.scenario.markup import with_markup
from turnproof.scenario.model import Reconnect, Restart, Step, StorageStep, Turn
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.script import PLAINEST, Script
from turnproof.transcript.scripted import ScriptReader
from turnproof.transcript.turns import ObservedTurn
from turnproof.wire import Exchange, Watcher

_SHARED_SOCKET = 0  # for the turns that run alone. Any other has a WebSocket under its own number.


@dataclass(frozen=True, slots=True)
class Hooks:
    """For a caller that answers a loop's calls itself, or watches it."""

    answer: Callable[[Sequence[Call]], Awaitable[Sequence[Result]]] | None = None
    turn_started: Callable[[int], object] | None = None
    event_arrived: Callable[[int, Event], object] | None = None
    turn_ended: Callable[[int, Reply], object] | None = None


class ScriptedClient:
    def __init__(self, script: Script, facts: TargetFacts, link: Link, hooks: Hooks | None = None) -> None:
        self._script = script
        self._case = script.case
        self._facts = facts
        self._link = link
        self._hooks = hooks or Hooks()
        self._hops: defaultdict[int, list[Hop]] = defaultdict(list)  # by step
        self._asides: list[Hop] = []
        self._weighs = facts.padding_tokens is not None and hooks is None and is_weighable(self._case)
        self._unplaced: list[Hop] = []  # requests to the mock that fitted no turn
        self._reader = ScriptReader(script, facts)
        self._builder = RequestBuilder(script, facts, self._reader, link.tool_url)
        self._storage = StorageRequests(self._case, self._reader, self._builder, self._send, self._plain_turn)

    @property
    def transcript(self) -> Transcript:
        """All that has crossed the wire so far, in the order of the steps."""
        hops: list[Hop] = []
        for number in sorted(self._hops):
            hops += self._hops[number]
        return Transcript((*hops, *self._unplaced), self._script, self._facts, asides=tuple(self._asides))

    async def play(self) -> Transcript:
        try:
            for batch in self._case.scenario.batches:
                due = [step for step in batch if self._reader.is_due(step)]
                await _together([self._step(step, concurrent=len(due)) for step in due])
                if self._reader.met_absent_route:
                    break
            if self._weighs:
                await self._weigh()
        except Exception:  # not after Ctrl-C, which should not have to wait
            await self._link.tidy_up(self.transcript.cassette_hops)
            raise
        finally:
            self._unplaced = await self._link.close(self._script.marker)
        await self._link.tidy_up(self.transcript.cassette_hops)
        return self.transcript

    async def _step(self, step: Step, concurrent: int) -> None:
        """`concurrent` is the number of steps that run at this time, this one included."""
        if isinstance(step, Restart):
            await self._link.restart()
        elif isinstance(step, Reconnect):
            self._reader.last_on_socket = None
            await self._link.reconnect()
        elif isinstance(step, StorageStep):
            await self._storage.act(step)
            self._reader.read_storage_step(step, self._hops[step.number])
        else:
            last = await self._turn(with_markup(step, self._facts.markup), concurrent)
            await self._finish_loop(step, last)

    async def _finish_loop(self, first: Turn, last: ObservedTurn) -> None:
        """If the turn begins a tool loop, answer the model's calls until the loop ends."""
        while first.loop and self._reader.loop_goes_on(first, last):
            results: Sequence[Result]
            if self._hooks.answer:
                results = await self._hooks.answer(last.reply.calls)
            else:
                results = [first.loop.answer(call) for call in last.reply.calls]
            last = await self._turn(next_turn(first, last.plan, results), concurrent=1)

    async def _turn(self, turn: Turn, concurrent: int) -> ObservedTurn:
        inputs = self._builder.inputs(turn)
        self._builder.sent[turn.number] = inputs
        asks_model = True
        if self._case.conversation:
            asks_model = await self._prepare_conversation(turn, inputs)
        if asks_model:
            await self._ask_model(turn, inputs, concurrent)
        observed = self._reader.read_turn(turn, self._hops[turn.number], alone=concurrent == 1)
        assert observed
        if asks_model and self._hooks.turn_ended:
            self._hooks.turn_ended(turn.number, observed.reply)
        return observed

    async def _prepare_conversation(self, turn: Turn, inputs: tuple[Item, ...]) -> bool:
        """Create the conversation, or add items to it. Returns whether the model is still to be asked."""
        if turn.parent is None and turn.flaw != "unknown-parent":
            return await self._storage.open_conversation(turn, inputs) and turn.generate
        if not turn.generate:
            await self._storage.append(turn, self._builder.request(turn, inputs))
        return turn.generate

    async def _ask_model(self, turn: Turn, inputs: tuple[Item, ...], concurrent: int) -> None:
        if self._hooks.turn_started:
            self._hooks.turn_started(turn.number)
        turn_script = self._turn_script(turn, inputs, concurrent)
        request, reply = await self._steer(turn, inputs, turn_script, self._socket_for(turn, concurrent))
        # A hint may have joined the inputs, and later turns have to resend them as they were sent.
        self._builder.sent[turn.number] = request.items[len(request.items) - len(inputs) :]

        if request.continues and reply.finished and self._wants_token_check(turn):
            token_check = self._builder.token_check(turn, request)
            await self._send_turn(turn, self._builder.outgoing(turn, token_check, {}))
        if self._facts.engine and request.stream and turn.upstream.cuts and not self._case.conversation:
            # A text that is cut short has no one right reading, but a parser has to read it alike in both modes.
            unstreamed = replace(request, stream=False)
            await self._send_turn(turn, self._builder.outgoing(turn, unstreamed, {}), turn_script)

    async def _steer(
        self, turn: Turn, inputs: tuple[Item, ...], turn_script: TurnScript | None, socket: int | None
    ) -> tuple[Request, Reply]:
        """Try each way of steering until the model does what the case needs. Returns the last try that counts."""
        ways = steering.steerings(turn, self._facts, reasoning=self._builder.reasoning)
        if self._case.conversation:  # it would keep a discarded try in its history
            ways = [steering.surest(ways)]
        for way in ways:
            request = steering.steered(self._builder.request(turn, inputs), turn, way)
            outgoing = replace(self._builder.outgoing(turn, request, way.body), socket=socket)
            hop = await self._send_turn(turn, outgoing, turn_script, self._watcher(turn, request, turn_script))
            reply = hop.reading.reply
            if socket == _SHARED_SOCKET:
                self._reader.last_on_socket = turn.number if reply.finished else None
            if reply.failure and way.may_be_refused:
                continue
            counted = request, reply
            if not self._reader.missed(turn, hop):
                break
        return counted

    def _socket_for(self, turn: Turn, concurrent: int) -> int | None:
        """None for a turn that goes over HTTP."""
        if not self._case.socket or turn.compact:
            return None
        return _SHARED_SOCKET if concurrent == 1 else turn.number

    def _wants_token_check(self, turn: Turn) -> bool:
        is_ordinary = turn.flaw is None and turn.generate and not turn.compact
        return is_ordinary and not (self._facts.mocked or self._script.probe)

    def _turn_script(self, turn: Turn, inputs: tuple[Item, ...], concurrent: int) -> TurnScript | None:
        """What the mock is to say in this turn. None for a real model."""
        if not self._facts.mocked:
            return None
        return turn_script_of(self._script, self._facts, turn, inputs, concurrent)

    async def _send_turn(
        self, turn: Turn, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> Hop:
        hop, *caused = await self._link.send(turn.number, outgoing, turn_script, watcher)
        self._hops[turn.number] += [hop, *caused]
        if self._facts.prompt_route and hop.exchange.ok and not hop.request.continues:
            rendering = replace(outgoing, path=self._facts.prompt_route, socket=None, at_root=True)
            await self._send_aside(turn, rendering)
        return hop

    async def _send_aside(self, turn: Turn, outgoing: Outgoing) -> Hop:
        hop, *_ = await self._link.send(turn.number, outgoing)
        self._asides.append(replace(hop, aside=True))
        return self._asides[-1]

    async def _weigh(self) -> None:
        observed = turn_to_weigh(self._reader.observed.turns.values())
        if observed is None:
            return
        turn = observed.plan

        async def send(request: Request) -> Hop:
            """Its limit on output counts as the scenario's own, so a limit in the target's fields gives way."""
            options = replace(turn.options, max_output_tokens=request.options.max_output_tokens)
            return await self._send_aside(turn, self._builder.outgoing(replace(turn, options=options), request, {}))

        assert self._facts.padding_tokens
        request = self._builder.token_check(turn, self._builder.request(turn, self._builder.sent[turn.number]))
        if sequel := scripted_sequel(observed, self._case):
            request = replace(request, items=(*request.items, *sequel.inputs), tools=sequel.tools or request.tools)
        # Under another choice, a server may leave tools out of the prompt.
        request = replace(request, options=replace(request.options, tool_choice=None))
        await Weigher(observed, request, self._facts.padding_tokens, send).weigh()

    def _watcher(self, turn: Turn, request: Request, turn_script: TurnScript | None) -> Watcher | None:
        """For a turn whose stream has to be read while it arrives: for a caller's hook, or to answer a slow mock."""
        slow = turn_script.upstream.slow if turn_script else None
        event_arrived = self._hooks.event_arrived
        if not (slow or event_arrived):
            return None
        parser = self._case.protocol.framings[0].parser()
        reader = self._case.protocol.client_side.read_stream(request)

        async def watch(chunk: bytes) -> bool:
            """Returns whether the client hangs up here."""
            had_content = reader.has_content
            for event in parser.feed(chunk):
                if slow:
                    reader.feed(event)
                if event_arrived:
                    event_arrived(turn.number, event)
            if turn_script and reader.has_content and not had_content:
                await self._link.release_slow_reply(turn_script)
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
        hop = await self._send_turn(turn, self._builder.outgoing(turn, request, {}), turn_script)
        return hop.reading.reply


async def _together(steps: Sequence[Coroutine[Any, Any, None]]) -> None:
    """Run steps at the same time. If one raises, the others still end before its error goes on."""
    if len(steps) == 1:
        await steps[0]
        return
    for outcome in await asyncio.gather(*steps, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
