"""The recorded traffic up to a finding, as the steps of a script."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from turnproof import jsonio
from turnproof.conversation import Message, Request
from turnproof.conversation import Reply as ModelReply
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT
from turnproof.report.traffic import path_of
from turnproof.scenario.model import Reconnect, Restart
from turnproof.standalone.expressions import Name, NoScript
from turnproof.standalone.fragments.tool_server import ToolTurn
from turnproof.standalone.fragments.turns import Reply, Turn
from turnproof.standalone.fragments.upstream import wants_stream
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.turns import ModelRequest, Observed, ObservedTurn
from turnproof.wire import Exchange

_OF_THE_CONNECTION = ("upgrade", "content-length", "accept-encoding")


@dataclass(frozen=True, slots=True)
class Step:
    """One request of the client."""

    name: Name
    exchange: Exchange
    recorded: Turn  # as the script would have it after playing it against the server that was recorded
    socket: int | None  # which of the case's WebSockets carries it


def steps_up_to(number: int, transcript: Transcript, observed: Observed) -> list[Step]:
    """Raises NoScript if sending these requests one by one would not be the same as what the case did."""
    assert transcript.script
    scenario = transcript.script.case.scenario
    _require_one_by_one(number, transcript, observed)
    reconnects = [step.number for step in scenario.steps if isinstance(step, Reconnect)]
    failures = 0
    steps: list[Step] = []
    for hop, caused in _requests(transcript, observed):
        if hop.turn is None or hop.turn > number:
            continue
        socket = failures + sum(each < hop.turn for each in reconnects) if hop.exchange.over_socket else None
        turn = observed.turns.get(hop.turn)
        recorded = _recorded(hop, caused, turn if turn and turn.attempt.hop is hop else None)
        steps.append(Step(Name(f"turn_{len(steps) + 1}"), hop.exchange, recorded, socket))
        if socket is not None and hop.reading.reply.failure:
            failures += 1  # a server may hang up after an error
    if not steps:
        raise NoScript
    return steps


def _require_one_by_one(number: int, transcript: Transcript, observed: Observed) -> None:
    assert transcript.script
    scenario = transcript.script.case.scenario
    if any(len(batch) > 1 and batch[0].number <= number for batch in scenario.batches):
        raise NoScript
    if any(isinstance(step, Restart) and step.number < number for step in scenario.steps):
        raise NoScript
    turns = [turn for turn in observed.turns.values() if turn.number <= number]
    if any(turn.plan.racing or turn.plan.upstream.slow for turn in turns):
        raise NoScript
    # The mock keeps no record of lookups, so they cannot be played to a server that hands them on.
    has_lookups = any(step.plan.number <= number for step in observed.storage_steps)
    asked = [asked for turn in turns for asked in turn.attempt.model_requests]
    if has_lookups and any(each.protocol.storage and each.hop.request.options.store is not False for each in asked):
        raise NoScript


def _requests(transcript: Transcript, observed: Observed) -> Iterator[tuple[Hop, list[Hop]]]:
    """Each request of the client with those that it caused, without those that only turnproof needs.

    These are the extra tries that a real model gets, and the test of whether a route exists after a failed lookup.
    """
    extra = [each.hop for turn in observed.turns.values() for each in (*turn.discarded, turn.token_check) if each]
    for step in observed.storage_steps:
        own = [hop for hop in transcript.hops if hop.turn == step.plan.number]
        last = [hop.exchange is step.exchanges[-1] for hop in own].index(True)
        extra += own[last + 1 :]
    groups: list[tuple[Hop, list[Hop]]] = []
    for hop in transcript.hops:
        if hop.callee == "server":
            groups.append((hop, []))
        elif groups and hop.turn is not None:
            groups[-1][1].append(hop)
    return (group for group in groups if not any(group[0] is hop for hop in extra))


def _recorded(hop: Hop, caused: Sequence[Hop], turn: ObservedTurn | None) -> Turn:
    exchange = hop.exchange
    if exchange.ending not in ("complete", "cut") or "cookie" in exchange.request_headers:
        raise NoScript
    at_model = [each for each in caused if each.callee == "model"]
    for each in at_model:
        is_plain_http = "content-length" in each.exchange.request_headers and not each.exchange.over_socket
        if not (each.protocol and is_plain_http) or each.request.conversation:
            raise NoScript
    headers = {name: value for name, value in exchange.request_headers.items() if name not in _OF_THE_CONNECTION}
    recorded = (_tool_turn(turn, caused) if turn and turn.plan.servers else None) or Turn("", {})
    return replace(
        recorded,
        path=path_of(exchange.url),
        headers={"content-type": "application/json", **headers} if exchange.request_body else headers,
        request=_parsed(exchange.request_body) if exchange.request_body else None,
        method=exchange.method,
        plain_replies=_replies(at_model, turn, streamed=False),
        streamed_replies=_replies(at_model, turn, streamed=True),
        upstream_requests=[_parsed(each.exchange.request_body) for each in at_model],
        status=exchange.status,
        content_type=exchange.headers.get("content-type", ""),
        body=exchange.body,
        is_cut=exchange.ending == "cut",
    )


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise NoScript from None


def _tool_turn(turn: ObservedTurn, caused: Sequence[Hop]) -> ToolTurn:
    """The tool servers are played from the scenario, since a mended server makes calls that were not recorded."""
    recorded = ToolTurn("", {})
    for server in turn.plan.servers:
        if not server.down:
            recorded.tools[server.label] = [
                {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters}
                for tool in server.tools
            ]
    for run in turn.plan.runs:
        if run.fault:
            raise NoScript
        result = {"content": [{"type": "text", "text": run.output}], "isError": run.error}
        recorded.results.append([run.call.name, jsonio.parse_or_none(run.call.arguments), result])
    for hop in caused:
        if hop.callee == "tool":
            recorded.tool_requests.append({**hop.body, "headers": hop.exchange.request_headers})
    return recorded


def _replies(at_model: Sequence[Hop], turn: ObservedTurn | None, *, streamed: bool) -> list[Reply]:
    """What the upstream answers when it is asked for a stream, or for a plain reply."""
    recorded = [hop.exchange for hop in at_model if wants_stream(hop.exchange.path, hop.body) == streamed]
    if len({exchange.status for exchange in recorded}) > 1 and not (turn and turn.plan.servers):
        raise NoScript  # the server fell back on another request, which a mended one may send first
    replies = [_reply(exchange) for exchange in recorded]
    if turn is None or not turn.attempt.model_requests:
        return replies
    last = turn.attempt.model_requests[-1]
    if replies and turn.ended_early:
        replies.append(_written(last, ModelReply("last", (Message("assistant", "Done."),), "end"), streamed=streamed))
    elif not replies and turn.request.stream == streamed and last.reply.finished and not turn.plan.servers:
        replies.append(_written(last, last.reply, streamed=streamed))  # a mended server may ask as its client did
    return replies[:1] if turn.plan.upstream.fails else replies  # each retry gets the same


def _reply(exchange: Exchange) -> Reply:
    content_type = exchange.headers.get("content-type", "application/json")
    return Reply(list(exchange.chunks), content_type, exchange.status, is_cut=exchange.ending == "cut")


def _written(asked: ModelRequest, reply: ModelReply, *, streamed: bool) -> Reply:
    request = replace(asked.hop.request, stream=streamed, wants_usage=True)
    return written_reply(asked.protocol, request, reply, asked.exchange.url)


def written_reply(protocol: Protocol, request: Request, reply: ModelReply, url: str) -> Reply:
    """A reply as the mock would write it."""
    reply = replace(reply, items=protocol.name_items(reply.items))
    if not request.stream:
        return Reply([jsonio.encode(protocol.write_reply(reply, request, DEFAULT))])
    events = []
    for frame in protocol.write_stream(reply, request, DEFAULT):
        events.append((frame.data.encode() if isinstance(frame.data, str) else jsonio.encode(frame.data), frame.event))
    framing = protocol.framing_for(url)
    *chunks, last = framing.each_written(events, DEFAULT)
    return Reply([*chunks, last + framing.brackets[-1]], framing.media_type)
