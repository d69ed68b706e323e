"""Playing a case's requests against the mock model in memory, to see what the client would send."""

from __future__ import annotations

from dataclasses import dataclass

from turnproof.clients.requests import RequestBuilder
from turnproof.clients.sent_as import SentAsWriter, Stretch
from turnproof.conversation import Reply, Request
from turnproof.jsonio import Object, encode
from turnproof.mock.composing import compose
from turnproof.mock.model import MODEL
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.turn_script import turn_script_of
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT
from turnproof.scenario.cases import Case
from turnproof.scenario.model import StretchKey
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop
from turnproof.transcript.script import Script, new_marker, tool_path
from turnproof.transcript.scripted import ScriptReader
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class Rehearsed:
    """One turn's request."""

    request: Request
    body: Object
    stretches: dict[StretchKey, Stretch]
    writer: SentAsWriter


def rehearse(case: Case) -> dict[int, Rehearsed]:
    """By the number of each turn. The model answers every one."""
    script, facts = Script(case, new_marker()), TargetFacts(MODEL, mocked=True)
    reader = ScriptReader(script, facts)
    builder = RequestBuilder(script, facts, reader, tool_path)
    builder.conversations[None] = "conv_rehearsed"
    rehearsed = {}
    for turn in case.scenario.turns:
        inputs = builder.sent[turn.number] = builder.inputs(turn)
        request = builder.request(turn, inputs)
        outgoing = builder.outgoing(turn, request, {})
        stretches, writer = builder.stretches(turn, request), builder.sent_as_writer(request)
        rehearsed[turn.number] = Rehearsed(request, outgoing.body or {}, stretches, writer)

        reply, _ = compose(OpenTurn(turn_script_of(script, facts, turn, inputs, 1)), case.protocol, request)
        url = case.protocol.root + outgoing.path
        exchange = Exchange("POST", url, encode(outgoing.body), 200, _written(reply, request, case.protocol, url))
        reader.read_turn(turn, [Hop(exchange, turn=turn.number)], alone=True)
        if case.socket:
            reader.last_on_socket = turn.number
    return rehearsed


def _written(reply: Reply, request: Request, protocol: Protocol, url: str) -> tuple[bytes, ...]:
    if not request.stream:
        return (encode(protocol.model_side.write_reply(reply, request, DEFAULT)),)
    events = []
    for frame in protocol.model_side.write_stream(reply, request, DEFAULT):
        data = frame.data.encode() if isinstance(frame.data, str) else encode(frame.data)
        events.append((data, frame.event))
    framing = protocol.framing_for(url)
    return (*framing.each_written(events, DEFAULT), framing.brackets[-1])
