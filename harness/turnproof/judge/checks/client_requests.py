"""Whether a client answers each call once, with what its tool returned, in a request that the vendor accepts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Failure, Item, Reasoning, Result
from turnproof.jsonio import clip, quote
from turnproof.judge.checks.base import check
from turnproof.judge.context import ClientContext
from turnproof.judge.evidence import item_line, lines_with_ids, pair_lines
from turnproof.judge.failures import is_client_error
from turnproof.judge.offending import offending_part
from turnproof.judge.wrapping import is_worded_freely, stands_for
from turnproof.protocols.base import Breach, Vendor
from turnproof.protocols.common import PairingFault, pairing_faults
from turnproof.protocols.vendors import NAMES, objections
from turnproof.scenario.playing import mistake_in
from turnproof.transcript.flaws import own_refusal, shows_whole_history, sure_pairing_faults
from turnproof.transcript.resending import spoken
from turnproof.transcript.script import NO_SUCH_TURN, NO_TURN
from turnproof.transcript.turns import ObservedTurn

# For each kind of `PairingFault`.
_RULES_AND_MESSAGES = {
    "empty": ("client.result-mispaired", "The client sent a result with an empty call id."),
    "unknown": ("client.result-mispaired", "The client sent a result under {id}, which no call before it has."),
    "missing": ("client.call-unanswered", "The client went on without a result for the call {id}."),
    "repeated": ("client.result-repeated", "The client answered the call {id} more than once."),
    "late": ("client.reordered", "The client put another message between the call {id} and its result."),
}
_MOST_LINES = 12
_NOTHING = ("", "null", "None", "undefined", "{}")  # as languages write it
_FIELD_OF_HISTORY = re.compile(r"(input|inputs|messages|contents)\b")


@check(
    "client.result-mispaired",
    "client.call-unanswered",
    "client.result-repeated",
    "client.reordered",
    "client.pair-split",
)
def calls_answered(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and turn.attempt.readable and "history" in context.of_server.evidence):
        return
    call_ids = {item.call_id for item in turn.history if isinstance(item, Call)}
    for fault in sure_pairing_faults(turn) or _calls_at_the_end(context):
        is_accepted = _vendor_accepts(fault, turn)
        if is_accepted and fault.kind == "late":
            continue
        lines = _lines_around(fault.call_id, spoken(turn.history))
        if fault.kind == "unknown" and fault.call_id in call_ids:
            rule, template = "client.reordered", "The client put the result for {id} before its call."
        elif fault.kind == "unknown" and (call := _call_sent_back_before(fault.call_id, context)):
            rule, template = "client.pair-split", "The client left out the call {id}, and kept its result."
            lines = (f"- {lines_with_ids([call])[0]}", *lines[:4])
        else:
            rule, template = _RULES_AND_MESSAGES[fault.kind]
        message = template.format(id=quote(fault.call_id))
        yield Breach(rule, message, lines, origin=source.number, may_be_meant=is_accepted)


def _calls_at_the_end(context: ClientContext) -> list[PairingFault]:
    """In a recording, such calls may be the start of a reply for the model to finish. A scenario has them answered."""
    source, history = context.sequel.source, spoken(context.turn.history)
    if not (context.of_server.script and source and source.settled and history and isinstance(history[-1], Call)):
        return []
    return [fault for fault in pairing_faults(history) if fault.kind == "missing"]


def _lines_around(call_id: str, history: Sequence[Item]) -> tuple[str, ...]:
    """The end of the history, or the place of this call if that lies further back."""
    places = [
        index for index, item in enumerate(history) if isinstance(item, Call | Result) and item.call_id == call_id
    ]
    start = max(0, min([len(history) - _MOST_LINES, *(place - 2 for place in places)]))
    return tuple(f"  {line}" for line in lines_with_ids(history)[start : start + _MOST_LINES])


def _call_sent_back_before(call_id: str, context: ClientContext) -> Call | None:
    for sequel in context.sequels.values():
        if sequel.turn.number >= context.turn.number or not sequel.turn.exchange.ok:
            continue
        for resent in sequel.resent:
            for item in resent.items:
                if isinstance(item, Call) and item.call_id == call_id:
                    return item
    return None


def _vendor_accepts(fault: PairingFault, turn: ObservedTurn) -> bool:
    """OpenAI's Responses takes a late or a repeated result, and some protocols overlook more."""
    may_be_overlooked = fault.kind in ("late", "repeated") or bool(turn.protocol.validation.overlooks)
    return may_be_overlooked and not own_refusal(turn)


@check("client.result-altered", "client.result-mispaired")
def results_as_scripted(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and source.reply.finished and turn.plan.parent == source.plan.number):
        return
    sent_results = {item.call_id: item for item in turn.history if isinstance(item, Result)}
    answered = []
    for call, scripted in _with_scripted_results(source, turn.plan.inputs):
        if call.call_id in sent_results:
            answered.append((call, scripted))

    for call, scripted in answered:
        sent = sent_results[call.call_id]
        if stands_for(sent, scripted) or (
            is_worded_freely(scripted) and not _hides_failure(call, sent, scripted, turn)
        ):
            continue
        lines = (f"  {item_line(call)}", *pair_lines(scripted, sent, call.name))
        if any(other.output and stands_for(sent, other) for _, other in answered):
            rule, message = "client.result-mispaired", "The client answered a call with the result of another."
        else:
            rule, message = "client.result-altered", "The client's result lacks what the scenario's tool returns."
        yield Breach(rule, message, lines, origin=source.number)


def _hides_failure(call: Call, sent: Result, scripted: Result, turn: ObservedTurn) -> bool:
    """Whether a tool ran and failed with a message, and the model is told nothing."""
    has_failed = scripted.error and not mistake_in(call, turn.request.offered)
    return has_failed and not sent.error and sent.output.strip(' \n"') in _NOTHING


def _with_scripted_results(source: ObservedTurn, inputs: Sequence[Item]) -> Iterator[tuple[Call, Result]]:
    """Each call that the client got, with the scenario's result for it. The two have different ids."""
    results = {item.call_id: item for item in inputs if isinstance(item, Result)}
    unmatched = list(source.plan.calls)
    for call in source.reply.calls:
        scripted = _best_match(call, unmatched)
        if scripted and scripted.call_id in results:
            unmatched.remove(scripted)
            yield call, results[scripted.call_id]


def _best_match(call: Call, scripted_calls: Sequence[Call]) -> Call | None:
    for scripted in scripted_calls:
        if stands_for(call, scripted):
            return scripted
    for scripted in scripted_calls:
        if scripted.name == call.name:
            return scripted
    return None


@check("client.tools-dropped")
def tools_still_offered(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and source.request.tools and turn.attempt.readable) or turn.request.offered:
        return
    history = spoken(turn.history)
    if history and isinstance(history[-1], Result):
        names = ", ".join(tool.name for tool in source.request.tools)
        message = "The client gave its results, and no longer offered any tool."
        yield Breach("client.tools-dropped", message, (f"- tools  {clip(names)}",))


@check("client.request-invalid", "client.vendor-would-refuse")
def request_valid(context: ClientContext) -> Iterator[Breach]:
    turn, body = context.turn, context.turn.attempt.hop.body
    if not body:
        return
    may_be_refused = _refusal_received(turn) or turn.exchange.ending == "unrecorded"
    if not (context.of_server.script or may_be_refused or (turn.flaw and turn.reply.failure)):
        return  # a recording does not show which vendor's limits hold for a request that was accepted
    played_vendor = context.of_server.transcript.facts.upstream_vendor if _calls_mock_directly(context) else None
    vendor = played_vendor or _vendor_of(turn)
    if certain := _certain_refusal(context):
        yield _refused("client.request-invalid", context, vendor, certain)
        return
    for objection in objections(turn.protocol, vendor, body, turn.exchange.path, played=bool(played_vendor)):
        refusal = objection.failure
        if refusal.kind == "reasoning-alone" and not played_vendor and _has_reasoning_of_open_model(turn):
            continue
        is_of_history = _FIELD_OF_HISTORY.match(refusal.param or "")
        if objection.certainty != "unsettled" and (played_vendor or is_of_history):
            yield _refused("client.request-invalid", context, vendor, refusal)
        else:
            yield _refused("client.vendor-would-refuse", context, vendor, refusal)


def _refusal_received(turn: ObservedTurn) -> Failure | None:
    failure = turn.reply.failure
    return failure if failure and is_client_error(failure) else None


def _calls_mock_directly(context: ClientContext) -> bool:
    script = context.of_server.script
    return bool(script and script.client and script.client.direct)


def _certain_refusal(context: ClientContext) -> Failure | None:
    """Why the request is invalid in its protocol, or why the mock refused it, such as for an unstored parent."""
    turn = context.turn
    can_be_judged = context.of_server.script or turn.attempt.hop.malformed or shows_whole_history(turn)
    if can_be_judged and (refusal := own_refusal(turn)):
        return refusal
    received = _refusal_received(turn)
    if not (received and _calls_mock_directly(context)):
        return None
    if NO_SUCH_TURN in received.message or turn.plan.upstream.status:
        return None  # the request fits no turn, or the scenario has the mock refuse it
    return received


def _refused(rule: str, context: ClientContext, vendor: Vendor, refusal: Failure) -> Breach:
    source = context.sequel.source
    message = f"{NAMES[vendor]} would refuse the client's request: {refusal.message}"
    lines = tuple(offending_part(context.turn.attempt.hop.body, refusal))
    return Breach(rule, message, lines, refusal.kind, origin=source.number if source else None)


def _has_reasoning_of_open_model(turn: ObservedTurn) -> bool:
    """OpenAI never shows the reasoning itself. A client that is shown it may take the server for another vendor's."""
    return any(isinstance(item, Reasoning) and (item.raw or {}).get("content") for item in turn.history)


def _vendor_of(turn: ObservedTurn) -> Vendor:
    """The vendor that the URL or the user agent names, or else the protocol's own."""
    user_agent = turn.exchange.request_headers.get("user-agent", "")
    hints = f"{turn.exchange.url} {user_agent}".lower()
    for vendor in turn.protocol.validation.other_vendors:
        if vendor in hints:
            return vendor
    return turn.protocol.vendor


@check("client.request-unplaced")
def request_is_a_turn(context: ClientContext) -> Iterator[Breach]:
    turn = context.turn
    if context.of_server.observed.exit is not None:
        return  # a client that turnproof starts may make requests of its own, and only has to finish its task
    if context.of_server.script and turn.plan.number == NO_TURN and turn.reply.failure:
        status = turn.exchange.status
        message = f"The client's request fits no turn of the scenario, and was refused with HTTP {status}."
        yield Breach("client.request-unplaced", message, tuple(turn.reply.failure.message.splitlines()))
