"""The steps of a case as a report shows them: what was sent, what came back, and the traffic that is evidence."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Result
from turnproof.jsonio import clip
from turnproof.judge.evidence import failure_line, item_lines
from turnproof.judge.verdict import Verdict
from turnproof.protocols import readable
from turnproof.results import StepView, WireView
from turnproof.transcript.model import Hop
from turnproof.transcript.turns import ObservedStorageStep, ObservedTurn
from turnproof.wire import Exchange

_LONGEST_BODY = 40_000
_MOST_MODEL_REQUESTS = 3  # of one attempt; the last ones are shown
_MOST_STORAGE_REQUESTS = 4
_MOST_HOPS_OF_A_LEAK = 3


def step_views(verdict: Verdict, asides: Sequence[Hop], *, is_tool_loop: bool) -> tuple[StepView, ...]:
    """An ordinary tool loop also keeps the traffic of its last tool result, as the evidence for a good verdict."""
    turns = verdict.observed.turns.values()
    with_traffic = {finding.turn for finding in verdict.findings}
    if verdict.gap:
        with_traffic.update(turn.number for turn in turns if turn.reply.failure)
    elif is_tool_loop and turns:
        with_traffic.add(_last_with_result(list(turns)).number)
    tools_by_call_id = {call.call_id: call.name for turn in turns for call in turn.reply.calls}

    views = []
    for turn in turns:
        wire = _traffic_of_turn(turn) if turn.number in with_traffic else []
        if wire:
            wire += [_wire_view("client", hop.exchange) for hop in asides if hop.turn == turn.number]
        wire += _traffic_of_leaks(verdict, turn.number)
        views.append(_turn_view(turn, tools_by_call_id, wire))
    for step in verdict.observed.storage_steps:
        wire = _traffic_of_storage_step(step) if step.plan.number in with_traffic else []
        wire += _traffic_of_leaks(verdict, step.plan.number)
        views.append(_storage_step_view(step, wire))
    return tuple(sorted(views, key=lambda view: view.number))


def _last_with_result(turns: Sequence[ObservedTurn]) -> ObservedTurn:
    """Or else the last of all."""
    for turn in reversed(turns):
        if any(isinstance(item, Result) for item in turn.inputs):
            return turn
    return turns[-1]


def _turn_view(turn: ObservedTurn, tools_by_call_id: dict[str, str], wire: Sequence[WireView]) -> StepView:
    got = item_lines(turn.reply.items)
    if turn.reply.failure:
        got.append(failure_line(turn.reply.failure))
    return StepView(
        number=turn.number,
        parent=turn.parent.number if turn.parent else None,
        sent=tuple(item_lines(turn.inputs, tools_by_call_id)),
        got=tuple(got),
        wire=tuple(wire),
    )


def _storage_step_view(step: ObservedStorageStep, wire: Sequence[WireView]) -> StepView:
    return StepView(
        number=step.plan.number,
        parent=step.plan.of,
        sent=(step.plan.action,),
        got=(f"HTTP {step.exchanges[-1].status}",),
        wire=tuple(wire),
    )


def _traffic_of_turn(turn: ObservedTurn) -> list[WireView]:
    views = []
    for attempt in (*turn.discarded, turn.attempt, turn.token_check, turn.plain_twin):
        if attempt is None:
            continue
        views.append(_wire_view("client", attempt.exchange))
        for request in attempt.model_requests[-_MOST_MODEL_REQUESTS:]:
            views.append(_wire_view("model", request.exchange))
    return views


def _traffic_of_storage_step(step: ObservedStorageStep) -> list[WireView]:
    return [_wire_view("client", exchange) for exchange in step.exchanges[:_MOST_STORAGE_REQUESTS]]


def _traffic_of_leaks(verdict: Verdict, step: int) -> list[WireView]:
    """The traffic of the conversations that leaked into a step, each once."""
    sources = {}
    for leak in verdict.leaks:
        if leak.turn == step and leak.source:
            sources[id(leak.source[0])] = leak.source
    views = []
    for source in sources.values():
        for hop in source[:_MOST_HOPS_OF_A_LEAK]:
            side = "other-client" if hop.callee == "server" else "other-model"
            views.append(_wire_view(side, hop.exchange))
    return views


def _wire_view(side: str, exchange: Exchange) -> WireView:
    request = exchange.request_body.decode(errors="replace")
    response = readable(exchange.body).decode(errors="replace")
    return WireView(
        side=side,
        method=exchange.method,
        url=exchange.url,
        request_headers=dict(exchange.request_headers),
        request=clip(request, _LONGEST_BODY),
        status=exchange.status,
        response=clip(response, _LONGEST_BODY),
        ending=exchange.ending,
        content_type=exchange.headers.get("content-type", ""),
        shortened=len(request) > _LONGEST_BODY,
    )
