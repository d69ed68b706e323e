"""Invalid turns have to be refused, with a helpful error. Valid turns must not be."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from turnproof.conversation import Call, Failure, Result
from turnproof.jsonio import quote
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line, item_lines, kind_of_failure, lines_with_ids
from turnproof.judge.failures import (
    is_about,
    is_client_error,
    says_malformed,
    says_not_found,
    says_nothing,
    says_policy,
    says_too_large,
    says_unsupported,
)
from turnproof.judge.gaps import Gap, gap_of_turn, may_fail, refuses_to_delete
from turnproof.protocols.base import Breach
from turnproof.protocols.common import pairing_faults
from turnproof.scenario.model import Flaw


@dataclass(frozen=True, slots=True)
class _FlawInfo:
    words: str  # they follow "a turn with"
    subject: Literal["pairing", "parent", "request"]  # what a server has to validate in order to find it


_FLAWS: dict[Flaw, _FlawInfo] = {
    "unknown-call": _FlawInfo("a result that answers no call of this conversation", "pairing"),
    "empty-call": _FlawInfo("a result with an empty call id", "pairing"),
    "missing-result": _FlawInfo("a call that has no result", "pairing"),
    "repeated-result": _FlawInfo("two results for one call", "pairing"),
    "late-result": _FlawInfo("a result that comes after a later message", "pairing"),
    "unknown-parent": _FlawInfo("a parent that does not exist", "parent"),
    "unstored-parent": _FlawInfo("a parent made with `store: false`", "parent"),
    "deleted-parent": _FlawInfo("a parent that was deleted", "parent"),
    "evicted-parent": _FlawInfo("a parent whose last continuation failed", "parent"),
    "request": _FlawInfo("an invalid request", "request"),
}
# The rule that a server breaks if it still has such a parent.
_RULES_FOR_KEPT_PARENT: dict[Flaw, str] = {
    "unstored-parent": "state.store-ignored",
    "deleted-parent": "state.delete-ignored",
}


def _flaw(context: TurnContext) -> Flaw:
    return context.turn.flaw or "request"


def _flaw_info(context: TurnContext) -> _FlawInfo:
    return _FLAWS[_flaw(context)]


@check("error.status-hidden", "error.wrong-status", needs=["script"], when=["invalid"])
def status_of_refusal(context: TurnContext) -> Iterator[Breach]:
    """Whether a refusal tells the client that the fault is its own."""
    failure = context.turn.reply.failure
    if failure is None:
        return
    flaw = _flaw_info(context).words
    evidence = (failure_line(failure),)
    if failure.status is None:
        yield Breach("error.status-hidden", f"The refusal of {flaw} came with HTTP 200.", evidence, "refusal")
    elif not is_client_error(failure) and not _unsupported_feature(context):
        message = f"A turn with {flaw} is the client's error, and was answered with {failure.status}."
        source = "model error" if _model_refused(context) else "refusal"
        yield Breach("error.wrong-status", message, evidence, f"{source} as {failure.status}")


def _unsupported_feature(context: TurnContext) -> Gap | None:
    """The gap, if the server refused the turn because it lacks a feature."""
    gap = gap_of_turn(context)
    return gap if gap and gap.code == "refused" else None


def _model_refused(context: TurnContext) -> bool:
    request = context.last_model_request
    return request is not None and request.refusal is not None


@check("error.refusal-as-outage", needs=["script"], when=["failed", "invalid"])
def feature_refused(context: TurnContext) -> Iterator[Breach]:
    failure, gap = context.turn.reply.failure, _unsupported_feature(context)
    if failure and gap:
        yield from status_of_stated_refusal(gap, failure)


def status_of_stated_refusal(gap: Gap, failure: Failure) -> Iterator[Breach]:
    """A server that lacks a feature may say so with HTTP 501, but with no other status of the 5xx class."""
    if failure.status and failure.status >= 500 and failure.status != 501:
        message = f"{gap.summary} It does so with HTTP {failure.status}, which tells of an outage."
        yield Breach("error.refusal-as-outage", message, (failure_line(failure),))


@check("error.cause-lost", needs=["script"], when=["invalid"])
def reason_of_refusal(context: TurnContext) -> Iterator[Breach]:
    failure = context.turn.reply.failure
    if failure and says_nothing(failure):
        message = f"The refusal of {_flaw_info(context).words} gives no reason."
        yield Breach("error.cause-lost", message, (failure_line(failure),), "refusal")


@check("error.foreign-id", needs=["model-requests"], when=["invalid"])
def id_in_refusal(context: TurnContext) -> Iterator[Breach]:
    """A gateway that gives calls other ids upstream has to translate them back in the upstream's error."""
    request, failure = context.last_model_request, context.turn.reply.failure
    if not (failure and request and request.refusal and request.refusal.kind == "unknown-result"):
        return
    named_id = request.refusal.subject
    if not named_id or named_id not in failure.message:
        return
    clients_ids = [item.call_id for item in context.turn.history if isinstance(item, Call | Result) and item.call_id]
    if not any(named_id in known or known in named_id for known in clients_ids):
        message = f"The refusal names the id {quote(named_id)}, which the client has never seen."
        evidence = (failure_line(failure), f"the client's ids  {', '.join(clients_ids[-4:])}")
        yield Breach("error.foreign-id", message, evidence)


@check(
    "error.not-refused",
    "state.unknown-id-accepted",
    "turn.unexpected",
    "state.store-ignored",
    "state.delete-ignored",
    when=["invalid"],
)
def invalid_turn_answered(context: TurnContext) -> Iterator[Breach]:
    turn, flaw = context.turn, _flaw(context)
    if not _was_accepted(context):
        return
    if flaw == "evicted-parent" or _model_overlooks_flaw(context):
        return  # `scripted_invalid_turn_answered` judges these
    if flaw == "deleted-parent" and refuses_to_delete(context.observed):
        return

    subject = _FLAWS[flaw].subject
    if flaw in _RULES_FOR_KEPT_PARENT and _may_have_kept_parent(context):
        yield _wrongly_accepted(context, _RULES_FOR_KEPT_PARENT[flaw])
    elif subject == "parent":
        yield _wrongly_accepted(context, "state.unknown-id-accepted", subject)
    elif flaw == "request" and turn.plan.is_raw and turn.attempt.readable:
        # The request is well formed, so only the scenario's author knows what is wrong with it.
        yield _wrongly_accepted(context, "turn.unexpected", subject)
    else:
        yield _wrongly_accepted(context, "error.not-refused", subject)


def _may_have_kept_parent(context: TurnContext) -> bool:
    """False if the model is known to have been shown no more than this turn's own input."""
    request = context.last_model_request
    if request is None or request.shown is None:
        return True
    return len(request.shown.items) > len(context.turn.inputs)


@check("socket.not-evicted", "error.left-to-model", needs=["script"], when=["invalid"])
def scripted_invalid_turn_answered(context: TurnContext) -> Iterator[Breach]:
    if not _was_accepted(context):
        return
    if context.turn.flaw == "evicted-parent":
        if _previous_turn_failed(context):  # if it did not, that is the fault
            yield _wrongly_accepted(context, "socket.not-evicted")
    elif _model_overlooks_flaw(context) and _server_rebuilt_history(context):
        yield _wrongly_accepted(context, "error.left-to-model", _flaw_info(context).subject)


def _previous_turn_failed(context: TurnContext) -> bool:
    turns = context.observed.turns
    previous = max(number for number in turns if number < context.turn.number)
    return turns[previous].reply.failure is not None


def _server_rebuilt_history(context: TurnContext) -> bool:
    """Whether the client continued a stored history, and the server sent the model all of it."""
    request = context.last_model_request
    if request is None or request.shown is None:
        return False
    return context.turn.request.continues and not request.shown.continues


def _was_accepted(context: TurnContext) -> bool:
    return context.turn.reply.finished and not _model_refused(context)


def _model_overlooks_flaw(context: TurnContext) -> bool:
    """Whether the upstream could have found the flaw, and accepts it because its vendor or the scenario is lenient."""
    request = context.last_model_request
    if request and context.turn.flaw in request.protocol.validation.overlooks:
        return True
    is_lenient = context.script is not None and context.script.case.scenario.mock == "lenient"
    if request and request.shown and context.turn.attempt.control == "captured":
        is_lenient = any(pairing_faults(request.shown.items))
    return is_lenient and _flaw_info(context).subject != "parent"


def _wrongly_accepted(context: TurnContext, rule: str, subject: str = "") -> Breach:
    request = context.last_model_request
    if request and request.shown and not request.is_prompt_only:
        heading, items = "the model was shown:", request.shown.items
    else:
        heading, items = "the history:", context.turn.history
    lines = [f"  {line}" for line in lines_with_ids(items)[-8:]]
    message = f"A turn with {_flaw_info(context).words} was answered as if it were valid."
    return Breach(rule, message, (heading, *lines), subject)


@check("turn.failed", "state.not-stored", needs=["script"], when=["failed"])
def valid_turn_failed(context: TurnContext) -> Iterator[Breach]:
    turn, failure = context.turn, context.turn.reply.failure
    assert failure
    if may_fail(context) or gap_of_turn(context):
        return
    if turn.request.parent and failure.status != 500 and says_not_found(failure):
        message = f"The reply of turn {turn.plan.parent} was not found when the client continued it."
        yield Breach("state.not-stored", message, (failure_line(failure),), "continue")
        return
    kind = kind_of_failure(failure)
    history = item_lines([entry.item for entry in context.expected])
    lines = (*history[-6:], failure_line(failure))
    yield Breach("turn.failed", f"A valid turn got {kind}.", lines, change=kind, may_be_meant=_may_be_policy(context))


def _may_be_policy(context: TurnContext) -> bool:
    """A gateway in production refuses valid turns too, as for a guardrail or a model that it does not know."""
    failure = context.turn.reply.failure
    assert failure
    if says_policy(failure) or says_too_large(failure) or says_unsupported(failure) or not context.turn.whole:
        return True
    is_about_form = says_malformed(failure) or is_about(failure, "request") or is_about(failure, "unknown-call")
    return is_client_error(failure) and not (is_about_form or context.last_model_request)
