"""Gaps: why a case, or a part of it, could not be judged. Programs go by the code, and people by the words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from turnproof.conversation import Failure, Item, Unknown, from_model
from turnproof.jsonio import parse_or_none
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line
from turnproof.judge.failures import (
    is_about,
    is_client_error,
    is_refusal,
    named_in,
    refused_feature,
    says_not_found,
    says_nothing,
    says_too_large,
    says_unsupported,
)
from turnproof.judge.outages import first_outage, may_be_outage
from turnproof.protocols.common import read_failure
from turnproof.protocols.spelling import ids_in
from turnproof.scenario.features import OPTIONAL, describe, detail_features, turn_features
from turnproof.scenario.model import Restart, is_malformed
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import NO_TURN
from turnproof.transcript.scripted import NO_ROUTE
from turnproof.transcript.turns import Observed, ObservedStorageStep, ObservedTurn

Outcome = Literal["passed", "failed", "inconclusive", "unsupported", "error"]
_REFUSES = "The target refuses "

# The outcome that each code leads to, where no `must` finding fails the case.
OUTCOMES: dict[str, Outcome] = {
    "declared": "unsupported",  # the target file lists the feature as absent
    "refused": "unsupported",  # the target clearly refuses the feature
    "no-route": "unsupported",
    "storage-off": "unsupported",
    "not-kept": "unsupported",  # the target need not keep the parent, and did not
    "too-large": "unsupported",
    "needs-mock": "unsupported",
    "not-playable": "unsupported",  # by a real client
    "needs-restart": "unsupported",
    "inexpressible": "unsupported",  # the protocol that the mock was asked in cannot carry the script
    "template-refuses": "unsupported",
    "no-turns": "unsupported",
    "vendor-refuses": "unsupported",  # the scenario's own request, so no gateway could get it through
    "refused-otherwise": "inconclusive",  # an invalid turn was refused, but not for its flaw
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


def gaps_of_case(transcript: Transcript, observed: Observed) -> list[Gap]:
    gaps = [no_route(step.plan.action, step.exchanges[-1].status) for step in observed.storage_steps if step.absent]
    gaps += filter(None, (refused_step(step, observed) for step in observed.storage_steps))
    if transcript.script and (outage := first_outage(transcript.hops)):
        return [unavailable(outage)]
    if observed.unrecorded:
        advice = f"Step {observed.unrecorded[0]} is not in it. Record it again with --cassette-mode=missing."
        gaps.append(Gap("not-recorded", "The cassette ends before its scenario does.", advice))
    turns = list(observed.turns.values())
    if transcript.script and transcript.script.client and all(turn.plan.number == NO_TURN for turn in turns):
        told = turns[-1].reply.failure if turns else None
        gaps.append(
            Gap("unplaced", "No request of the client fits a turn of the scenario.", told.message if told else "")
        )
    if transcript.script is None and not observed.turns:
        gaps.append(Gap("no-turns", "The recording has no answered turn of a protocol that turnproof knows."))
    elif transcript.script is None and all(may_be_outage(turn.exchange.status) for turn in observed.turns.values()):
        gaps.append(Gap("outage", "Every turn met an outage, a rate limit or a refused key."))
    return gaps


def gap_of_turn(context: TurnContext) -> Gap | None:
    turn, asked = context.turn, context.last_model_request
    failure = turn.reply.failure if context.script else None
    if failure and (gap := _refusal_with_5xx(context, failure)):
        return gap
    if failure and turn.exchange.incident == "not-repeated":
        return Gap(
            "not-repeated", "A request that changes stored state met an error that may pass.", failure_line(failure)
        )
    if failure and context.course == "failed" and _is_refused_by_template(context):
        return Gap("template-refuses", "The chat template refuses the history.", context.template_failure["message"])
    if failure and context.course == "failed" and not (asked or may_fail(context)):
        return _lacking_feature(context, failure)
    if failure and context.course == "invalid" and _is_refused_otherwise(context, failure):
        other = Gap("refused-otherwise", "An invalid turn was refused, but not for its flaw.", failure_line(failure))
        return _lacking_feature(context, failure) or other
    if asked and asked.refusal and context.course == "model-refused" and asked.refusal.kind in context.client_faults:
        return Gap("vendor-refuses", "The vendor would refuse the scenario's own request.", asked.refusal.message)
    if context.course != "answered" or not context.asks_for_reply:
        return None
    if unsaid := turn.attempt.unsaid:
        return Gap("inexpressible", unsaid)
    if asked and context.reply_is_inexpressible:
        return Gap("inexpressible", f"A plain reply on `{asked.protocol.name}` cannot hold malformed arguments.")
    if "real-model" not in context.evidence:
        return None
    if departure := turn.missed or context.unexpected_end_of_loop:
        return Gap("model-departed", departure)
    if turn.request.continues and not context.evidence & {"prompt", "token-counts"}:
        return Gap("history-unseen", "The server shows neither its prompt nor usable token counts.")
    return None


def _refusal_with_5xx(context: TurnContext, failure: Failure) -> Gap | None:
    """A server's own statement that it lacks a feature counts also where its status tells of an outage."""
    if context.last_model_request or context.course not in ("failed", "invalid"):
        return None
    if (failure.status or 0) < 500 or not says_unsupported(failure):
        return None
    return _lacking_feature(context, failure)


def _is_refused_by_template(context: TurnContext) -> bool:
    """A template may have limits. That is no excuse for a server that has split a turn of the model in two."""
    if not (context.template_failure.get("meant") and context.views):
        return False
    sent, shown = context.turn.request.items, context.views[-1].shown.items
    return _split_turns(shown) <= _split_turns(sent)


def _split_turns(items: Sequence[Item]) -> int:
    return sum(
        from_model(first) and from_model(second) and first.group != second.group for first, second in pairwise(items)
    )


def _is_refused_otherwise(context: TurnContext, failure: Failure) -> bool:
    """Where the model refused the turn, its words count, whatever the gateway made of them."""
    turn, asked = context.turn, context.last_model_request
    told = asked.refusal if asked and asked.refusal else failure
    if turn.plan.is_raw or says_nothing(told) or not (is_client_error(told) or told.status is None):
        return False
    return not is_about(told, turn.flaw or "request")


def may_fail(context: TurnContext) -> bool:
    """Whether the model said something that a server may refuse to hand on."""
    turn, asked = context.turn, context.last_model_request
    if asked and context.delivery.always_completed:
        return True  # the reply contradicts itself
    if asked and asked.shown and context.delivery.streams not in (None, asked.shown.stream):
        return True
    if (turn.plan.open_ended and (asked or turn.attempt.tool_requests)) or context.met_limit_on_rounds:
        return True
    reached_model = asked is not None or turn.attempt.control != "mock"
    crashed = turn.reply.failure is not None and turn.reply.failure.status == 500
    return reached_model and not crashed and turn.said is not None and any(map(is_malformed, turn.said.calls))


def _lacking_feature(context: TurnContext, failure: Failure) -> Gap | None:
    """The optional feature whose absence explains the error of a valid turn, if there is one."""
    assert context.script
    turn, told = context.turn, failure_line(failure)
    if turn.request.parent and is_client_error(failure) and says_not_found(failure):
        if any(isinstance(step, Restart) and step.number < turn.number for step in context.script.case.scenario.steps):
            return Gap("not-kept", "The target keeps no state across a restart.", told, "restart")
        if turn.exchange.over_socket and not turn.fresh_on_socket:
            return Gap("not-kept", "A WebSocket continues only its own last reply, as it may.", told)
    if turn.plan.compact and failure.status in NO_ROUTE:
        return no_route("compaction", failure.status)
    if says_too_large(failure):
        large = "large-items" if "large-items" in turn_features(turn.plan) else None
        return Gap("too-large", "The turn is too large for the target.", told, large)
    used = {"streaming": turn.request.stream, "warm-up": not turn.plan.generate}
    features = {*turn_features(turn.plan), *(name for name, is_used in used.items() if is_used)}
    if turn.parent:
        features.discard("reasoning")  # refusing reasoning that it has just given is a fault
    new = sorted(_new_features(context))
    # An option at its default is no feature, unless the server names it as what it lacks.
    defaults = turn.protocol.kinds.names("defaults") & turn.plan.raw.get(turn.protocol.name, {}).keys()
    nameable = sorted({*new, *(f"option:{name}" for name in defaults)})
    named = named_in(failure, nameable) if is_refusal(failure) else []
    if feature := _main_feature(named) or refused_feature(failure, features - {"hosted-tools"} if new else features):
        return Gap("refused", f"{_REFUSES}{' and '.join(map(describe, named or [feature]))}.", told, feature)
    if new and (is_client_error(failure) or says_unsupported(failure)):
        return Gap("refused", f"{_REFUSES}a request with {', '.join(map(describe, new))}.", told, _main_feature(new))
    return None


def _main_feature(features: Sequence[str]) -> str | None:
    """Of features that come together, the one that brings the others along, as a tool does its items and fields."""
    for start in ("mcp", "tool:", "item:", "part:", ""):
        for feature in features:
            if feature.startswith(start):
                return feature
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


def _new_features(context: TurnContext) -> set[str]:
    """The optional kinds that a turn is the first to use. An answer to what the server itself gave is none."""
    assert context.script
    turn, scenario = context.turn, context.script.case.scenario

    def of_plan(each: ObservedTurn) -> set[str]:
        of_servers = {feature for feature in turn_features(each.plan) if feature.startswith("mcp")}
        return of_servers | detail_features(scenario, each.plan, turn.protocol)

    given = {given for earlier in turn.ancestors() for item in earlier.reply.items for _, given in ids_in(item.raw)}
    others = [item for item in turn.inputs if isinstance(item, Unknown)]
    answers = {f"item:{item.type}" for item in others if given.intersection(value for _, value in ids_in(item.raw))}
    accepted = (of_plan(earlier) for earlier in turn.ancestors())
    return (of_plan(turn) | {f"item:{item.type}" for item in others}).difference(answers, *accepted)


def joined(gaps: Sequence[Gap]) -> Gap:
    """The first of the gaps. If it is a refusal, it names what the others refuse too."""
    refusals = dict.fromkeys(gap.summary for gap in gaps if gap.code == "refused")
    summary = "; ".join(each.removeprefix(_REFUSES).removesuffix(".") for each in refusals)
    return replace(gaps[0], summary=f"{_REFUSES}{summary}.") if gaps[0].code == "refused" else gaps[0]
