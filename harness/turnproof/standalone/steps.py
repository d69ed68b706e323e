"""The recorded traffic up to a finding, as the steps of a script."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from turnproof import jsonio
from turnproof.conversation import Message, Request, Tool
from turnproof.conversation import Reply as ModelReply
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT
from turnproof.report.traffic import path_of
from turnproof.scenario.model import Reconnect, Restart, Scenario
from turnproof.standalone.expressions import Name, NoScript
from turnproof.standalone.fragments.tool_server import ToolTurn
from turnproof.standalone.fragments.turns import Reply, Turn
from turnproof.standalone.fragments.upstream import wants_stream
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.turns import ModelRequest, Observed, ObservedTurn
from turnproof.wire import Exchange

_CONNECTION_HEADERS = ("upgrade", "content-length", "accept-encoding")


@dataclass(frozen=True, slots=True)
class ScriptStep:
    """One request of the client."""

    name: Name  # of its variable in the script
    exchange: Exchange
    recorded: Turn  # as the script would have it after sending it to the server that was recorded
    socket: int | None  # which of the case's WebSockets carries it


@dataclass(frozen=True, slots=True)
class _ClientHop:
    hop: Hop
    caused: list[Hop]  # the requests that the server made for it, to the model and to tools


def steps_up_to(number: int, transcript: Transcript, observed: Observed) -> list[ScriptStep]:
    """Raises NoScript if sending these requests one by one would not be the same as what the case did."""
    assert transcript.script
    scenario = transcript.script.case.scenario
    _require_one_by_one(number, scenario, observed)
    reconnects = [step.number for step in scenario.steps if isinstance(step, Reconnect)]
    hang_ups = 0
    steps: list[ScriptStep] = []
    for sent in _client_hops(transcript, observed):
        hop = sent.hop
        if hop.turn is None or hop.turn > number:
            continue
        socket = None
        if hop.exchange.over_socket:
            socket = hang_ups + sum(reconnect < hop.turn for reconnect in reconnects)
            if hop.reading.reply.failure:
                hang_ups += 1  # a server may hang up after an error
        turn = observed.turns.get(hop.turn)
        if turn and turn.attempt.hop is not hop:
            turn = None  # the request only prepares that turn
        steps.append(ScriptStep(Name(f"turn_{len(steps) + 1}"), hop.exchange, _recorded(sent, turn), socket))
    if not steps:
        raise NoScript
    return steps


def _require_one_by_one(number: int, scenario: Scenario, observed: Observed) -> None:
    if any(len(batch) > 1 and batch[0].number <= number for batch in scenario.batches):
        raise NoScript
    if any(isinstance(step, Restart) and step.number < number for step in scenario.steps):
        raise NoScript
    has_storage_steps = any(step.plan.number <= number for step in observed.storage_steps)
    for turn in observed.turns.values():
        if turn.number > number:
            continue
        if turn.plan.racing or turn.plan.upstream.slow:
            raise NoScript
        # The mock keeps no record of storage steps, so they cannot be replayed to a server that hands them on.
        if has_storage_steps and any(map(_is_stored_upstream, turn.attempt.model_requests)):
            raise NoScript


def _is_stored_upstream(asked: ModelRequest) -> bool:
    return bool(asked.protocol.extensions.storage) and asked.hop.request.options.store is not False


def _client_hops(transcript: Transcript, observed: Observed) -> list[_ClientHop]:
    client_hops: list[_ClientHop] = []
    for hop in transcript.hops:
        if hop.callee == "server":
            client_hops.append(_ClientHop(hop, caused=[]))
        elif client_hops and hop.turn is not None:
            client_hops[-1].caused.append(hop)
    unneeded = set(map(id, _hops_only_for_the_judge(transcript, observed)))
    return [sent for sent in client_hops if id(sent.hop) not in unneeded]


def _hops_only_for_the_judge(transcript: Transcript, observed: Observed) -> list[Hop]:
    """The extra attempts of a turn, and the test of whether a route exists after a storage step has failed."""
    hops = []
    for turn in observed.turns.values():
        hops += [attempt.hop for attempt in turn.discarded]
        if turn.token_check:
            hops.append(turn.token_check.hop)
    for step in observed.storage_steps:
        is_past_the_step = False
        for hop in transcript.hops:
            if is_past_the_step and hop.turn == step.plan.number:
                hops.append(hop)
            if hop.exchange is step.exchanges[-1]:
                is_past_the_step = True
    return hops


def _recorded(sent: _ClientHop, turn: ObservedTurn | None) -> Turn:
    exchange = sent.hop.exchange
    model_hops = [hop for hop in sent.caused if hop.callee == "model"]
    if exchange.ending not in ("complete", "cut") or "cookie" in exchange.request_headers:
        raise NoScript
    if not all(map(_can_be_answered_by_a_script, model_hops)):
        raise NoScript
    recorded = Turn("", {})
    if turn and turn.plan.servers:
        recorded = _tool_turn(turn, sent.caused)
    return replace(
        recorded,
        path=path_of(exchange.url),
        headers=_headers(exchange),
        request=_parsed(exchange.request_body) if exchange.request_body else None,
        method=exchange.method,
        plain_replies=_replies(model_hops, turn, streamed=False),
        streamed_replies=_replies(model_hops, turn, streamed=True),
        upstream_requests=[_parsed(hop.exchange.request_body) for hop in model_hops],
        status=exchange.status,
        content_type=exchange.headers.get("content-type", ""),
        body=exchange.body,
        is_cut=exchange.ending == "cut",
    )


def _can_be_answered_by_a_script(hop: Hop) -> bool:
    """A script's upstream takes no chunked body and no WebSocket, and keeps no conversation."""
    is_plain_http = "content-length" in hop.exchange.request_headers and not hop.exchange.over_socket
    return bool(hop.protocol) and is_plain_http and not hop.request.conversation


def _headers(exchange: Exchange) -> dict[str, str]:
    headers = {"content-type": "application/json"} if exchange.request_body else {}
    for name, value in exchange.request_headers.items():
        if name not in _CONNECTION_HEADERS:
            headers[name] = value
    return headers


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise NoScript from None


def _tool_turn(turn: ObservedTurn, caused: Sequence[Hop]) -> ToolTurn:
    """The tool servers are played from the scenario, since a fixed server makes calls that were not recorded."""
    recorded = ToolTurn("", {})
    for server in turn.plan.servers:
        if server.style:
            raise NoScript
        if not server.down:
            recorded.tools[server.label] = [_mcp_tool(tool) for tool in server.tools]
    for run in turn.plan.runs:
        if run.fault:
            raise NoScript
        result = {"content": [{"type": "text", "text": run.output}], "isError": run.error}
        recorded.results.append([run.call.name, jsonio.parse_or_none(run.call.arguments), result])
    for hop in caused:
        if hop.callee == "tool":
            recorded.tool_requests.append({**hop.body, "headers": hop.exchange.request_headers})
    return recorded


def _mcp_tool(tool: Tool) -> dict[str, Any]:
    return {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters}


def _replies(model_hops: Sequence[Hop], turn: ObservedTurn | None, *, streamed: bool) -> list[Reply]:
    """What the upstream answers when it is asked for a stream, or for a plain reply."""
    replies = []
    for hop in model_hops:
        if wants_stream(hop.exchange.path, hop.body) == streamed:
            replies.append(_recorded_reply(hop.exchange))
    statuses = {reply.status for reply in replies}
    if len(statuses) > 1 and not (turn and turn.plan.servers):
        raise NoScript  # the server fell back on another request, which a fixed one may send first
    if turn is None or not turn.attempt.model_requests:
        return replies

    last = turn.attempt.model_requests[-1]
    if replies and turn.ended_early:  # a fixed server asks the model once more
        final_answer = ModelReply("last", (Message("assistant", "Done."),), "end")
        replies.append(_made_up_reply(last, final_answer, streamed=streamed))
    elif not replies and turn.request.stream == streamed and last.reply.finished and not turn.plan.servers:
        replies.append(_made_up_reply(last, last.reply, streamed=streamed))  # a fixed server may ask as its client did
    if turn.plan.upstream.fails:
        return replies[:1]  # each retry gets the same
    return replies


def _recorded_reply(exchange: Exchange) -> Reply:
    content_type = exchange.headers.get("content-type", "application/json")
    return Reply(list(exchange.chunks), content_type, exchange.status, is_cut=exchange.ending == "cut")


def _made_up_reply(asked: ModelRequest, reply: ModelReply, *, streamed: bool) -> Reply:
    request = replace(asked.hop.request, stream=streamed, wants_usage=True)
    return written_reply(asked.protocol, request, reply, asked.exchange.url)


def written_reply(protocol: Protocol, request: Request, reply: ModelReply, url: str) -> Reply:
    """A reply as the mock would write it."""
    reply = replace(reply, items=protocol.model_side.name_items(reply.items))
    if not request.stream:
        return Reply([jsonio.encode(protocol.model_side.write_reply(reply, request, DEFAULT))])
    events = []
    for frame in protocol.model_side.write_stream(reply, request, DEFAULT):
        data = frame.data.encode() if isinstance(frame.data, str) else jsonio.encode(frame.data)
        events.append((data, frame.event))
    framing = protocol.framing_for(url)
    *chunks, last = framing.each_written(events, DEFAULT)
    return Reply([*chunks, last + framing.brackets[-1]], framing.media_type)
