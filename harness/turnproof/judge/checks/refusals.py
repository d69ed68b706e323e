"""Turns that have to be refused, and valid ones that were."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Call, Failure, Result
from turnproof.jsonio import quote
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line, item_lines, kind_of_failure, lines_with_ids
from turnproof.judge.failures import is_client_error, says_not_found, says_nothing
from turnproof.judge.gaps import Gap, gap_of_turn, may_fail, refuses_to_delete
from turnproof.protocols.base import Breach
from turnproof.scenario.model import Flaw

# For each flaw: its words, and what a server has to check in order to find it. That is the subject of a breach.
_FLAWS: dict[Flaw, tuple[str, str]] = {
    "unknown-call": ("a result that answers no call of this conversation", "pairing"),
    "empty-call": ("a result with an empty call id", "pairing"),
    "missing-result": ("a call that has no result", "pairing"),
    "repeated-result": ("two results for one call", "pairing"),
    "late-result": ("a result that comes after a later message", "pairing"),
    "unknown-parent": ("a parent that does not exist", "parent"),
    "unstored-parent": ("a parent made with `store: false`", "parent"),
    "deleted-parent": ("a parent that was deleted", "parent"),
    "evicted-parent": ("a parent whose last continuation failed", "parent"),
    "request": ("an invalid request", "request"),
}
_KEPT_ANYWAY: dict[Flaw, str] = {"unstored-parent": "state.store-ignored", "deleted-parent": "state.delete-ignored"}


@check("error.status-hidden", "error.wrong-status", needs=["script"], when=["invalid"])
def status_of_refusal(context: TurnContext) -> Iterator[Breach]:
    """Whether a refusal tells the client that the fault is its own."""
    failure, (flaw, _) = context.turn.reply.failure, _FLAWS[context.turn.flaw or "request"]
    if failure is None:
        return
    lines = (failure_line(failure),)
    if failure.status is None:
        yield Breach("error.status-hidden", f"The refusal of {flaw} came with HTTP 200.", lines, "refusal")
    elif not is_client_error(failure) and not _is_for_a_feature(context):
        message = f"A turn with {flaw} is the client's error, and was answered with {failure.status}."
        asked = context.last_model_request
        source = "model error" if asked and asked.refusal else "refusal"
        yield Breach("error.wrong-status", message, lines, f"{source} as {failure.status}")


def _is_for_a_feature(context: TurnContext) -> bool:
    gap = gap_of_turn(context)
    return gap is not None and gap.code == "refused"


@check("error.refusal-as-outage", needs=["script"], when=["failed", "invalid"])
def feature_refused(context: TurnContext) -> Iterator[Breach]:
    failure, gap = context.turn.reply.failure, gap_of_turn(context)
    if failure and gap and gap.code == "refused":
        yield from status_of_stated_refusal(gap, failure)


def status_of_stated_refusal(gap: Gap, failure: Failure) -> Iterator[Breach]:
    """A 501 says rightly that the server lacks something."""
    if failure.status and failure.status >= 500 and failure.status != 501:
        message = f"{gap.summary} It does so with HTTP {failure.status}, which tells of an outage."
        yield Breach("error.refusal-as-outage", message, (failure_line(failure),))


@check("error.cause-lost", needs=["script"], when=["invalid"])
def reason_of_refusal(context: TurnContext) -> Iterator[Breach]:
    failure, flaw = context.turn.reply.failure, _FLAWS[context.turn.flaw or "request"][0]
    if failure and says_nothing(failure):
        yield Breach("error.cause-lost", f"The refusal of {flaw} gives no reason.", (failure_line(failure),), "refusal")


@check("error.foreign-id", needs=["model-requests"], when=["invalid"])
def id_in_refusal(context: TurnContext) -> Iterator[Breach]:
    turn, asked = context.turn, context.last_model_request
    named = asked.refusal.subject if asked and asked.refusal and asked.refusal.kind == "unknown-result" else ""
    ids = [item.call_id for item in turn.history if isinstance(item, Call | Result) and item.call_id]
    failure = turn.reply.failure
    if failure and named and named in failure.message and not any(named in given or given in named for given in ids):
        message = f"The refusal names the id {quote(named)}, which the client has never seen."
        yield Breach("error.foreign-id", message, (failure_line(failure), f"the client's ids  {', '.join(ids[-4:])}"))


@check(
    "error.not-refused",
    "state.unknown-id-accepted",
    "turn.unexpected",
    "state.store-ignored",
    "state.delete-ignored",
    when=["invalid"],
)
def invalid_turn_answered(context: TurnContext) -> Iterator[Breach]:
    flaw, asked = context.turn.flaw or "request", context.last_model_request
    if not _was_accepted(context) or flaw == "evicted-parent" or _is_left_to_model(context):
        return
    if flaw == "deleted-parent" and refuses_to_delete(context.observed):
        return
    is_remembered = not (asked and asked.shown) or len(asked.shown.items) > len(context.turn.inputs)
    if flaw in _KEPT_ANYWAY and is_remembered:
        yield _accepted(context, _KEPT_ANYWAY[flaw], subject="")
    elif _FLAWS[flaw][1] == "parent":
        yield _accepted(context, "state.unknown-id-accepted", subject="parent")
    elif flaw == "request" and context.turn.plan.is_raw and context.turn.attempt.readable:
        # Only the scenario's author knows what is wrong with it.
        yield _accepted(context, "turn.unexpected", subject="request")
    else:
        yield _accepted(context, "error.not-refused", subject=_FLAWS[flaw][1])


@check("socket.not-evicted", "error.left-to-model", needs=["script"], when=["invalid"])
def scripted_invalid_turn_answered(context: TurnContext) -> Iterator[Breach]:
    turn, asked = context.turn, context.last_model_request
    if not _was_accepted(context):
        return
    if turn.flaw == "evicted-parent":
        before = context.observed.turns[max(number for number in context.observed.turns if number < turn.number)]
        if before.reply.failure:  # else the turn that should have failed is the fault
            yield _accepted(context, "socket.not-evicted", subject="")
    elif _is_left_to_model(context) and turn.request.continues and asked and asked.shown and not asked.shown.continues:
        yield _accepted(context, "error.left-to-model", subject=_FLAWS[turn.flaw or "request"][1])


def _was_accepted(context: TurnContext) -> bool:
    asked = context.last_model_request
    return context.turn.reply.finished and not (asked and asked.refusal)


def _is_left_to_model(context: TurnContext) -> bool:
    """Whether the flaw is one that a model's server could find, and the scenario or the vendor has it overlooked."""
    if context.last_model_request and context.turn.flaw in context.last_model_request.protocol.overlooks:
        return True
    is_lenient = context.script is not None and context.script.case.scenario.mock == "lenient"
    return is_lenient and _FLAWS[context.turn.flaw or "request"][1] != "parent"


def _accepted(context: TurnContext, rule: str, subject: str) -> Breach:
    turn, asked = context.turn, context.last_model_request
    heading, items = (
        ("the model was shown:", asked.shown.items) if asked and asked.shown else ("the history:", turn.history)
    )
    message = f"A turn with {_FLAWS[turn.flaw or 'request'][0]} was answered as if it were valid."
    return Breach(rule, message, (heading, *(f"  {line}" for line in lines_with_ids(items)[-8:])), subject)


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
    lines = (*item_lines([entry.item for entry in context.expected])[-6:], failure_line(failure))
    yield Breach("turn.failed", f"A valid turn got {kind}.", lines, change=kind)
