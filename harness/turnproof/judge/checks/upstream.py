"""Whether the model is asked when it should be, in a way that its vendor accepts."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.conversation import Call, Failure
from turnproof.jsonio import clip
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import foreign_protocol
from turnproof.judge.failures import is_about
from turnproof.judge.offending import offending_part
from turnproof.protocols.base import Breach, Vendor
from turnproof.protocols.vendors import NAMES, objections
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ModelRequest
from turnproof.wire import Exchange


@check("upstream.not-reached", needs=["model-requests"], when=["answered", "failed", "unfinished"])
def model_reached(context: TurnContext) -> Iterator[Breach]:
    foreign = context.turn.attempt.foreign_requests
    if not context.asks_for_reply or context.model_requests:
        return
    if foreign:
        yield Breach("upstream.not-reached", foreign_protocol(foreign[0]), (_body(foreign[0], 400),), "protocol")
    elif context.course == "answered":
        yield Breach("upstream.not-reached", "The turn was answered without asking the model.")


@check("upstream.request-unplaced", needs=["model-requests"])
def unplaced_requests(context: TurnContext) -> Iterator[Breach]:
    """Those that came while no turn was under way count at the last turn."""
    exchanges = [request.exchange for request in context.side_requests]
    if context.turn.number == next(reversed(context.observed.turns)):
        exchanges += context.observed.unplaced
    for exchange in exchanges:
        message = "The model got a request that fits no turn under way."
        yield Breach("upstream.request-unplaced", message, (_body(exchange, 400),))


@check("upstream.request-invalid", needs=["model-requests"], when=["model-refused", "invalid"])
def refusal_by_model(context: TurnContext) -> Iterator[Breach]:
    """A server is held to what it received, so it may hand on a request that was invalid when it came."""
    asked, flaw = context.last_model_request, context.turn.flaw
    if not (asked and asked.refusal) or asked.refusal.kind in context.client_faults:
        return
    is_for_flaw = flaw == "request" or (is_about(asked.refusal, flaw) if flaw else context.course == "invalid")
    ids = [entry.item.call_id for entry in context.expected if isinstance(entry.item, Call) and not entry.optional]
    if not is_for_flaw and len(set(ids)) == len(ids):
        played = context.transcript.facts.upstream_vendor
        subject = _subject(asked.refusal) if played else (asked.refusal.param or "").split("[")[0]
        yield _refused("upstream.request-invalid", played or asked.protocol.vendor, asked, asked.refusal, subject)


@check(
    "upstream.vendor-would-refuse", "upstream.request-invalid", needs=["model-requests"], unless="engine", when=VALID
)
def refusal_by_vendor(context: TurnContext) -> Iterator[Breach]:
    """A mock that plays no vendor takes more than the protocol's own vendor does."""
    for asked in () if context.transcript.facts.upstream_vendor else context.model_requests:
        vendor = asked.protocol.vendor
        for failure in objections(asked.protocol, vendor, asked.hop.body, played=False) if asked.shown else ():
            if failure.kind not in context.client_faults and not asked.refusal:
                is_proven = _names_field_of(context.turn.plan.once_refused, failure)
                rule = "upstream.request-invalid" if is_proven else "upstream.vendor-would-refuse"
                yield _refused(rule, vendor, asked, failure, _subject(failure))


def _names_field_of(error: str, failure: Failure) -> bool:
    """Whether the error that a turn once got shows that the real upstream refuses this very field."""
    fields = re.findall(r"[A-Za-z_]+", failure.param or "")
    return bool(fields) and fields[-1] in re.findall(r"[A-Za-z_]+", error)


def _refused(rule: str, vendor: Vendor, asked: ModelRequest, failure: Failure, subject: str) -> Breach:
    place = f" (at `{failure.param}`)" if failure.status == 422 and failure.param else ""
    message = f"{NAMES[vendor]} would refuse the request that was sent to the model: {failure.message}{place}"
    evidence = (f"POST {asked.exchange.path}", *(f"  {line}" for line in _part_at_fault(asked, failure)))
    return Breach(rule, message, evidence, subject, change=_subject(failure).replace("-", " "))


def _part_at_fault(asked: ModelRequest, failure: Failure) -> list[str]:
    """A body that is no JSON object has no parts."""
    return offending_part(asked.hop.body, failure) if asked.hop.body else [_body(asked.exchange, 600)]


def _subject(failure: Failure) -> str:
    is_about_field = failure.kind.startswith(("unknown-field", "missing-field", "wrong-value"))
    return f"{failure.kind} {(failure.param or '').rpartition('.')[2]}" if is_about_field else failure.kind


def _body(exchange: Exchange, most: int) -> str:
    return clip(unmarked(exchange.request_body.decode(errors="replace")), most)
