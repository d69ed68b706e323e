"""Whether a client answers each call once, with what its tool returned, in a request that the vendor accepts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Item, Reasoning, Result
from turnproof.jsonio import clip, quote
from turnproof.judge.checks.base import check
from turnproof.judge.context import ClientContext
from turnproof.judge.evidence import item_line, lines_with_ids, pair_lines
from turnproof.judge.failures import is_client_error
from turnproof.judge.offending import offending_part
from turnproof.judge.wrapping import stands_for
from turnproof.protocols.base import Breach, Vendor
from turnproof.protocols.vendors import NAMES, objections
from turnproof.transcript.flaws import own_refusal, shows_whole_history, sure_pairing_faults
from turnproof.transcript.resending import spoken
from turnproof.transcript.script import NO_SUCH_TURN, NO_TURN
from turnproof.transcript.turns import ObservedTurn

_PAIRING = {
    "empty": ("client.result-mispaired", "The client sent a result with an empty call id."),
    "unknown": ("client.result-mispaired", "The client sent a result under %s, which no call before it has."),
    "missing": ("client.call-unanswered", "The client went on without a result for the call %s."),
    "repeated": ("client.result-repeated", "The client answered the call %s more than once."),
    "late": ("client.reordered", "The client put another message between the call %s and its result."),
}
_IN_HISTORY = re.compile(r"(input|inputs|messages|contents)\b")


@check("client.result-mispaired", "client.call-unanswered", "client.result-repeated", "client.reordered")
def calls_answered(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (
        source and turn.attempt.readable and (turn.whole if context.of_server.script else shows_whole_history(turn))
    ):
        return
    faults = sure_pairing_faults(turn)
    made = {item.call_id for item in turn.history if isinstance(item, Call)}
    lines = tuple(f"  {line}" for line in lines_with_ids(spoken(turn.history))[-12:])
    for fault in faults:
        rule, sentence = _PAIRING[fault.kind]
        if fault.kind == "unknown" and fault.call_id in made:
            rule, sentence = "client.reordered", "The client put the result for %s before its call."
        may_be_taken = fault.kind in ("late", "repeated") or turn.protocol.overlooks  # those two by OpenAI's Responses
        is_taken = bool(may_be_taken) and not own_refusal(turn)
        if not (is_taken and fault.kind == "late"):
            message = sentence.replace("%s", quote(fault.call_id))
            yield Breach(rule, message, lines, origin=source.number, may_be_meant=is_taken)


@check("client.result-altered", "client.result-mispaired")
def results_as_scripted(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and source.reply.finished and turn.plan.parent == source.plan.number):
        return
    sent = {item.call_id: item for item in turn.history if isinstance(item, Result)}
    owed = [(call, result) for call, result in _owed(source, turn.plan.inputs) if call.call_id in sent]
    for call, result in owed:
        given = sent[call.call_id]
        if not stands_for(given, result):
            lines = (f"  {item_line(call)}", *pair_lines(result, given, call.name))
            if any(other.output and stands_for(given, other) for _, other in owed):
                rule, message = "client.result-mispaired", "The client answered a call with the result of another."
            else:
                rule, message = "client.result-altered", "The client's result lacks what the scenario's tool returns."
            yield Breach(rule, message, lines, origin=source.number)


def _owed(source: ObservedTurn, inputs: Sequence[Item]) -> Iterator[tuple[Call, Result]]:
    """Each call that the client got, with the scenario's result for it."""
    results = {item.call_id: item for item in inputs if isinstance(item, Result)}
    spare = list(source.plan.calls)
    for call in source.reply.calls:
        fitting = [each for each in spare if stands_for(call, each)] or [e for e in spare if e.name == call.name]
        if fitting and fitting[0].call_id in results:
            spare.remove(fitting[0])
            yield call, results[fitting[0].call_id]


@check("client.tools-dropped")
def tools_still_offered(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    gives_results = any(isinstance(item, Result) for item in spoken(turn.history)[-1:])
    if source and source.request.tools and gives_results and turn.attempt.readable and not turn.request.offered:
        lines = (f"- tools  {clip(', '.join(tool.name for tool in source.request.tools))}",)
        yield Breach("client.tools-dropped", "The client gave its results, and no longer offered any tool.", lines)


@check("client.request-invalid", "client.vendor-would-refuse")
def request_valid(context: ClientContext) -> Iterator[Breach]:
    turn, script, source = context.turn, context.of_server.script, context.sequel.source
    failure = turn.reply.failure
    was_refused = failure is not None and is_client_error(failure)
    if not (turn.attempt.hop.body and (script or was_refused)):
        return  # a recording does not show which vendor's limits hold for a request that was accepted
    is_direct = bool(script and script.client and script.client.direct)
    played = context.of_server.transcript.facts.upstream_vendor if is_direct else None
    vendor = played or _vendor_of(turn)
    own = own_refusal(turn) if script or turn.attempt.hop.malformed or shows_whole_history(turn) else None
    if was_refused and is_direct and failure and NO_SUCH_TURN not in failure.message and not turn.plan.upstream.status:
        own = own or failure  # such as for a parent that was not stored
    for refusal in [own] if own else objections(turn.protocol, vendor, turn.attempt.hop.body, played=bool(played)):
        if refusal.kind == "reasoning-alone" and not played and _has_reasoning_of_open_model(turn):
            continue
        is_sure = own or played or _IN_HISTORY.match(refusal.param or "")
        yield Breach(
            "client.request-invalid" if is_sure else "client.vendor-would-refuse",
            f"{NAMES[vendor]} would refuse the client's request: {refusal.message}",
            tuple(offending_part(turn.attempt.hop.body, refusal)),
            refusal.kind,
            origin=source.number if source else None,
        )


@check("client.request-unplaced")
def request_is_a_turn(context: ClientContext) -> Iterator[Breach]:
    """A client that turnproof starts may make requests of its own. It is judged by whether it finishes its task."""
    turn, script = context.turn, context.of_server.script
    is_served = script is not None and context.of_server.observed.exit is None
    if is_served and turn.plan.number == NO_TURN and turn.reply.failure:
        message = (
            f"The client's request fits no turn of the scenario, and was refused with HTTP {turn.exchange.status}."
        )
        yield Breach("client.request-unplaced", message, tuple(turn.reply.failure.message.splitlines()))


def _has_reasoning_of_open_model(turn: ObservedTurn) -> bool:
    """OpenAI never shows the reasoning itself. A client that is shown it may take the server for another."""
    return any(isinstance(item, Reasoning) and (item.raw or {}).get("content") for item in turn.history)


def _vendor_of(turn: ObservedTurn) -> Vendor:
    names = f"{turn.exchange.url} {turn.exchange.request_headers.get('user-agent', '')}".lower()
    return next((vendor for vendor in turn.protocol.other_vendors if vendor in names), turn.protocol.vendor)
