"""Gaps: why a case, or a part of it, could not be judged. Programs go by the code, and people by the words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from turnproof.conversation import Failure, Item, from_model
from turnproof.jsonio import parse_or_none
from turnproof.judge.client_gaps import unplayed_part
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line
from turnproof.judge.failures import (
    is_about,
    is_client_error,
    says_not_found,
    says_nothing,
    says_too_large,
    says_unsupported,
)
from turnproof.judge.outages import first_outage, may_be_outage
from turnproof.judge.refused_features import refused_features
from turnproof.protocols.common import read_failure
from turnproof.protocols.open_calls import without_their_flag
from turnproof.scenario.features import OPTIONAL, describe, turn_features
from turnproof.scenario.model import Restart, is_malformed
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import NO_TURN
from turnproof.transcript.scripted import NO_ROUTE
from turnproof.transcript.turns import Observed, ObservedStorageStep

Outcome = Literal["passed", "failed", "inconclusive", "unsupported", "error"]
_WEIGHTIEST_FIRST = ("error", "unsupported", "inconclusive")
_REFUSES = "The target refuses "
# How the paths end that vendors have and the mock does not. A request to any other that it lacks is the server's fault.
_VENDORS_OTHER_PATHS = (
    "/cachedContents",
    "/files",
    "/uploads",
    "/v1/completions",
    "/embeddings",
    "/moderations",
    "/api/generate",
    "/invoke",
    "/invoke-with-response-stream",
)

# The outcome that each code leads to, where no `must` finding fails the case.
OUTCOMES: dict[str, Outcome] = {
    "declared": "unsupported",  # the target file lists the feature as absent
    "refused": "unsupported",  # the target clearly refuses the feature
    "no-route": "unsupported",
    "storage-off": "unsupported",
    "not-kept": "unsupported",  # the target need not keep the parent, and did not
    "too-large": "unsupported",
    "needs-mock": "unsupported",
    "not-playable": "unsupported",  # a real client cannot play the scenario
    "needs-restart": "unsupported",
    "inexpressible": "unsupported",  # the protocol that the mock was asked in cannot carry the script
    "template-refuses": "unsupported",
    "no-turns": "unsupported",
    "vendor-refuses": "unsupported",  # the vendor would refuse the scenario's own request, through any gateway
    "refused-otherwise": "inconclusive",  # an invalid turn was refused, but not for its flaw
    "beyond-mock": "inconclusive",  # the server needs an endpoint of the vendor that the mock does not have
    "not-repeated": "inconclusive",  # a request met a 5xx, and it was not safe to send it again
    "model-departed": "inconclusive",
    "history-unseen": "inconclusive",
    "outage": "inconclusive",
    "not-recorded": "inconclusive",
    "unplaced": "inconclusive",  # no request of a real client fitted a turn of the scenario
    "unavailable": "error",
    "cannot-run": "error",
}


@dataclass(frozen=True, slots=True)
class Gap:
    code: str  # a key of OUTCOMES
    summary: str  # the same in all cases that have this gap
    detail: str = ""  # such as the server's own words
    feature: str | None = None  # the optional feature that the target lacks

    @property
    def reason(self) -> str:
        return f"{self.summary} {self.detail}".strip()


def no_route(feature: str, status: int | None) -> Gap:
    return Gap("no-route", f"The target has no route for {OPTIONAL[feature]} ({status}).", feature=feature)


def unavailable(failure: Failure) -> Gap:
    return Gap("unavailable", "The target was unavailable, rate-limited or out of quota.", failure_line(failure))


def main_gap(gaps: Sequence[Gap]) -> Gap:
    """The first of the weightiest gaps. If it is a refusal, it names what the others refuse too."""
    gaps = sorted(gaps, key=lambda gap: _WEIGHTIEST_FIRST.index(OUTCOMES[gap.code]))
    if gaps[0].code != "refused":
        return gaps[0]
    summaries = dict.fromkeys(gap.summary for gap in gaps if gap.code == "refused")
    refused = [summary.removeprefix(_REFUSES).removesuffix(".") for summary in summaries]
    return replace(gaps[0], summary=f"{_REFUSES}{'; '.join(refused)}.")


def gaps_of_case(transcript: Transcript, observed: Observed) -> list[Gap]:
    """The gaps that belong to no single turn."""
    script = transcript.script
    if script and (outage := first_outage(transcript.hops)):
        return [unavailable(outage)]

    gaps = [no_route(step.plan.action, step.exchanges[-1].status) for step in observed.storage_steps if step.absent]
    for step in observed.storage_steps:
        if gap := refused_step(step, observed):
            gaps.append(gap)
    if observed.unrecorded:
        advice = f"Step {observed.unrecorded[0]} is not in it. Record it again with --cassette-mode=missing."
        gaps.append(Gap("not-recorded", "The cassette ends before its scenario does.", advice))

    turns = list(observed.turns.values())
    if script is None:
        if not turns:
            gaps.append(Gap("no-turns", "The recording has no answered turn of a protocol that turnproof knows."))
        elif all(may_be_outage(turn.exchange.status) for turn in turns):
            gaps.append(Gap("outage", "Every turn met an outage, a rate limit or a refused key."))
    elif script.client and all(turn.plan.number == NO_TURN for turn in turns):
        failure = turns[-1].reply.failure if turns else None
        detail = failure.message if failure else ""
        gaps.append(Gap("unplaced", "No request of the client fits a turn of the scenario.", detail))
    elif shortfall := unplayed_part(transcript, observed):
        gaps.append(Gap("not-playable", *shortfall))
    return gaps


def gap_of_turn(context: TurnContext) -> Gap | None:
    failure = context.turn.reply.failure
    if context.script and failure and (gap := _gap_of_error(context, failure)):
        return gap
    if context.course == "model-refused":
        return _gap_of_models_refusal(context)
    if context.course == "answered" and context.asks_for_reply:
        return _gap_of_answer(context)
    return None


def _gap_of_error(context: TurnContext, failure: Failure) -> Gap | None:
    reached_model = context.last_model_request is not None
    # A server's own statement that it lacks a feature counts also where its status tells of an outage.
    refuses_with_5xx = (failure.status or 0) >= 500 and says_unsupported(failure)
    is_servers_error = not reached_model and context.course in ("failed", "invalid")
    if refuses_with_5xx and is_servers_error and (gap := _lacking_feature(context, failure)):
        return gap
    if context.turn.exchange.incident == "not-repeated":
        summary = "A request that changes stored state met an error that may pass."
        return Gap("not-repeated", summary, failure_line(failure))
    if context.course == "failed":
        if path := other_endpoint_asked(context):
            return Gap("beyond-mock", "The server needs an endpoint that the mock does not have.", f"`POST {path}`")
        if unsaid := context.turn.attempt.unsaid:  # the filler in its place need not fit the server's grammar
            return Gap("inexpressible", unsaid)
        if words := _words_of_unseen_template(context, failure):
            return Gap("template-refuses", "The chat template refuses the history.", words)
        if _is_refused_by_template(context):
            detail = context.template_failure["message"]
            return Gap("template-refuses", "The chat template refuses the history.", detail)
        if not reached_model and not may_fail(context):
            return _lacking_feature(context, failure)
    if context.course == "invalid" and _is_refused_otherwise(context, failure):
        summary = "An invalid turn was refused, but not for its flaw."
        return _lacking_feature(context, failure) or Gap("refused-otherwise", summary, failure_line(failure))
    return None


def other_endpoint_asked(context: TurnContext) -> str | None:
    """The path at which the server has rightly asked the mock, in place of a turn, for what only a vendor has."""
    attempt = context.turn.attempt
    paths = [exchange.path.partition("?")[0] for exchange in attempt.foreign_requests]
    if attempt.model_requests or not paths:
        return None
    return paths[0] if paths[0].endswith(_VENDORS_OTHER_PATHS) else None


def _gap_of_models_refusal(context: TurnContext) -> Gap | None:
    asked = context.last_model_request
    if asked and asked.refusal and asked.refusal.kind in context.client_faults:
        return Gap("vendor-refuses", "The vendor would refuse the scenario's own request.", asked.refusal.message)
    return None


def _gap_of_answer(context: TurnContext) -> Gap | None:
    turn, asked = context.turn, context.last_model_request
    if unsaid := turn.attempt.unsaid:
        return Gap("inexpressible", unsaid)
    if asked and context.reply_is_inexpressible:
        return Gap("inexpressible", f"A plain reply on `{asked.protocol.name}` cannot hold malformed arguments.")
    if asked and context.script and without_their_flag(turn.reply.calls, turn.request.offered):
        return Gap("inexpressible", "A call to an async tool came as an ordinary call.", feature="field:async")
    if "real-model" not in context.evidence:
        return None
    if departure := turn.missed or context.unexpected_end_of_loop:
        return Gap("model-departed", departure)
    if turn.request.continues and not context.evidence & {"prompt", "token-counts"}:
        return Gap("history-unseen", "The server shows neither its prompt nor usable token counts.")
    return None


def _is_refused_by_template(context: TurnContext) -> bool:
    """A template may have limits. That is no excuse for a server that has split an assistant message in two."""
    if not (context.template_failure.get("meant") and context.views):
        return False
    sent, shown = context.turn.request.items, context.views[-1].shown.items
    return _count_splits(shown) <= _count_splits(sent)


def _words_of_unseen_template(context: TurnContext, failure: Failure) -> str:
    """llama.cpp quotes what a template raises on purpose. If that is about a call's id, the server made that id."""
    if not context.transcript.facts.engine or context.last_model_request:
        return ""
    words = failure.message.partition("Jinja Exception: ")[2]
    return "" if {"id", "ids"} & set(words.lower().split()) else words


def _count_splits(items: Sequence[Item]) -> int:
    """How often one assistant message directly follows another."""
    splits = 0
    for first, second in pairwise(items):
        if from_model(first) and from_model(second) and first.group != second.group:
            splits += 1
    return splits


def _is_refused_otherwise(context: TurnContext, failure: Failure) -> bool:
    """Whether the refusal of an invalid turn gives a reason, and that is not the turn's flaw."""
    turn, asked = context.turn, context.last_model_request
    if asked and asked.refusal:  # the model's own words count, whatever the gateway made of them
        failure = asked.refusal
    if turn.plan.is_raw or says_nothing(failure):
        return False
    is_refused = is_client_error(failure) or failure.status is None
    return is_refused and not is_about(failure, turn.flaw or "request")


def may_fail(context: TurnContext) -> bool:
    """Whether the model or a tool did something that a server may refuse to hand on."""
    turn, asked, delivery = context.turn, context.last_model_request, context.delivery
    if asked and delivery.always_completed:
        return True  # the reply contradicts itself
    if delivery.omit_reason and context.delivery_is_odd:
        return True  # nothing says that the reply is whole
    if asked and asked.shown and delivery.streams not in (None, asked.shown.stream):
        return True  # a stream came for a plain request, or the other way round
    if turn.plan.open_ended and (asked or turn.attempt.tool_requests):
        return True
    if context.met_limit_on_rounds:
        return True
    has_malformed_call = turn.said is not None and any(map(is_malformed, turn.said.calls))
    may_have_reached_model = asked is not None or turn.attempt.control != "mock"
    crashed = turn.reply.failure is not None and turn.reply.failure.status == 500
    return has_malformed_call and may_have_reached_model and not crashed


def _lacking_feature(context: TurnContext, failure: Failure) -> Gap | None:
    """The optional feature whose absence explains the error of a turn, if there is one."""
    assert context.script
    turn, scenario = context.turn, context.script.case.scenario
    detail = failure_line(failure)
    if turn.request.parent and is_client_error(failure) and says_not_found(failure):
        if any(isinstance(step, Restart) and step.number < turn.number for step in scenario.steps):
            return Gap("not-kept", "The target keeps no state across a restart.", detail, feature="restart")
        if turn.exchange.over_socket and not turn.fresh_on_socket:
            return Gap("not-kept", "A WebSocket continues only its own last reply, as it may.", detail)
    if turn.plan.compact and failure.status in NO_ROUTE:
        return no_route("compaction", failure.status)
    if says_too_large(failure):
        feature = "large-items" if "large-items" in turn_features(turn.plan) else None
        return Gap("too-large", "The turn is too large for the target.", detail, feature)
    if refused := refused_features(turn, scenario, failure):
        return Gap("refused", f"{_REFUSES}{refused.in_words}.", detail, refused.main)
    return None


def refused_step(step: ObservedStorageStep, observed: Observed) -> Gap | None:
    """The server's statement that it cannot fetch, list, delete or cancel, where its status does not say so."""
    last, action = step.exchanges[-1], step.plan.action
    if step.absent or last.status < 500:
        return None
    if any(other.plan.action == action and other.exchanges[0].ok for other in observed.storage_steps):
        return None  # it has the feature, and fails on this use of it
    failure = read_failure(parse_or_none(last.body) or last.body.decode(errors="replace"), last.status)
    if not says_unsupported(failure):
        return None
    return Gap("refused", f"{_REFUSES}{describe(action)}.", failure_line(failure), action)


def refuses_to_delete(observed: Observed) -> bool:
    """Then a response that the scenario takes for deleted is rightly still there."""
    return any(step.plan.action == "delete" and refused_step(step, observed) for step in observed.storage_steps)
