"""Whether the model is asked when it should be, in a way that its vendor accepts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from turnproof.conversation import Call, Failure
from turnproof.jsonio import clip, dig
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import TurnContext
from turnproof.judge.explain import STANDS_ALONE
from turnproof.judge.failures import is_about
from turnproof.judge.gaps import other_endpoint_asked
from turnproof.judge.offending import offending_part
from turnproof.protocols.base import Breach, Vendor
from turnproof.protocols.excerpts import path_of
from turnproof.protocols.vendors import NAMES, objections, stands_alone
from turnproof.transcript.refused import names_field_of
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ModelRequest
from turnproof.wire import Exchange


@check("upstream.not-reached", needs=["model-requests"], when=["answered", "failed", "unfinished"])
def model_reached(context: TurnContext) -> Iterator[Breach]:
    if not context.asks_for_reply or context.model_requests:
        return
    at_other_paths = context.turn.attempt.foreign_requests
    if at_other_paths and not other_endpoint_asked(context):
        exchange = at_other_paths[0]
        message = f"The model was asked at `POST {clip(exchange.path, 120)}`, which is no known path of its API."
        yield Breach("upstream.not-reached", message, (_body_line(exchange, 400),), "protocol")
    elif context.course == "answered":
        # A capture may lack a request, and a gateway in production may answer from its cache.
        has_answer = bool(context.turn.reply.items)
        yield Breach("upstream.not-reached", "The turn was answered without asking the model.", may_be_meant=has_answer)


@check("upstream.request-unplaced", needs=["model-requests"])
def unplaced_requests(context: TurnContext) -> Iterator[Breach]:
    """A request that came while no turn was under way is reported at the last turn."""
    exchanges = [request.exchange for request in context.side_requests]
    is_last_turn = context.turn.number == next(reversed(context.observed.turns))
    if is_last_turn:
        exchanges += context.observed.unplaced
    for exchange in exchanges:
        message = "The model got a request that fits no turn under way."
        yield Breach("upstream.request-unplaced", message, (_body_line(exchange, 400),))


@check("upstream.request-invalid", needs=["model-requests"], when=["model-refused", "invalid"])
def refusal_by_model(context: TurnContext) -> Iterator[Breach]:
    """A server is held to what it received, so it may hand on a request that was invalid when it came."""
    request = context.last_model_request
    if not (request and request.refusal) or _is_clients_fault(request.refusal, context):
        return
    refusal = request.refusal
    if context.turn.attempt.control == "captured":
        message = f"The model refused the request that the gateway made: {clip(refusal.message, 400)}"
        breach = _refused("upstream.request-invalid", request.protocol.vendor, request, refusal, _subject(refusal))
        yield replace(breach, message=message)
        return
    if played_vendor := context.transcript.facts.upstream_vendor:
        vendor, subject = played_vendor, _subject(refusal)
    else:
        field, _, _ = (refusal.param or "").partition("[")
        vendor, subject = request.protocol.vendor, field
    yield _refused("upstream.request-invalid", vendor, request, refusal, subject)


def _is_clients_fault(refusal: Failure, context: TurnContext) -> bool:
    """Whether what the server received was itself enough to earn this refusal."""
    flaw = context.turn.flaw
    if refusal.kind in context.client_faults or flaw == "request":
        return True
    if flaw and is_about(refusal, flaw):
        return True
    if not flaw and context.course == "invalid":
        return True
    call_ids = [entry.item.call_id for entry in context.expected if isinstance(entry.item, Call) and not entry.optional]
    return len(set(call_ids)) < len(call_ids)  # the history has two calls with one id


@check(
    "upstream.vendor-would-refuse",
    "upstream.request-invalid",
    needs=["model-requests"],
    unless="engine",
    when=VALID_COURSES,
)
def refusal_by_vendor(context: TurnContext) -> Iterator[Breach]:
    """The mock accepts requests that a vendor may refuse: all of them if it plays none, and else the unsettled ones."""
    played = context.transcript.facts.upstream_vendor
    for request in context.model_requests:
        if request.shown is None or request.refusal:
            continue
        vendor = played or request.protocol.vendor
        for objection in objections(request.protocol, vendor, request.hop.body, request.exchange.path, played=False):
            refusal = objection.failure
            if refusal.kind in context.client_faults:
                continue
            is_proven = names_field_of(context.turn.plan.once_refused, refusal)
            rule = "upstream.request-invalid" if is_proven else "upstream.vendor-would-refuse"
            verb = "may" if objection.certainty == "unsettled" and not is_proven else "would"
            yield _refused(rule, vendor, request, refusal, _subject(refusal), verb)


def _refused(
    rule: str, vendor: Vendor, request: ModelRequest, refusal: Failure, subject: str, verb: str = "would"
) -> Breach:
    message = f"{NAMES[vendor]} {verb} refuse the request that was sent to the model: {refusal.message}"
    if refusal.status == 422 and refusal.param:
        message += f" (at `{refusal.param}`)"
    lines = [f"POST {request.exchange.path}"]
    lines += [f"  {line}" for line in _part_at_fault(request, refusal)]
    change = _subject(refusal).replace("-", " ")
    if stands_alone(request.protocol, vendor, refusal):
        return Breach(rule, message, tuple(lines), refusal.kind, change=change, field=STANDS_ALONE)
    field = ""
    if _is_about_an_option(request, refusal):
        field = STANDS_ALONE
    elif _is_about_the_history(request, refusal):
        field = "history"
    return Breach(rule, message, tuple(lines), subject, change=change, field=field)


def _is_about_the_history(request: ModelRequest, refusal: Failure) -> bool:
    """No damage to a tool or an option explains such a refusal."""
    path = path_of(refusal.param or "")
    return bool(path) and path[0] in request.protocol.field_names.turn and path[0] != "model"


def _is_about_an_option(request: ModelRequest, refusal: Failure) -> bool:
    """No damage to the history or the tools explains an option that is unknown or has a wrong value."""
    path = path_of(refusal.param or "")
    names = request.protocol.field_names
    if not path or path[0] in {"tools", "system", "instructions", *names.turn, *names.content}:
        return False
    lacks_its_tools = refusal.kind == "undeclared-tool" or not request.hop.body.get("tools")
    return dig(request.hop.body, path) is not None and not ("tool" in str(path[0]) and lacks_its_tools)


def _part_at_fault(request: ModelRequest, refusal: Failure) -> list[str]:
    if not request.hop.body:
        return [_body_line(request.exchange, 600)]  # it is no JSON object, so it has no parts
    return offending_part(request.hop.body, refusal)


def _subject(refusal: Failure) -> str:
    """The kind of refusal, with the field's name if it is about one field."""
    if not refusal.kind.startswith(("unknown-field", "missing-field", "wrong-value")):
        return refusal.kind
    _, _, field = (refusal.param or "").rpartition(".")
    return f"{refusal.kind} {field}"


def _body_line(exchange: Exchange, longest: int) -> str:
    return clip(unmarked(exchange.request_body.decode(errors="replace")), longest)
