"""Turns in which the model refuses, fails or is slow. The client has to learn of a failure and its cause."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Failure
from turnproof.jsonio import letters
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line, item_line
from turnproof.judge.failures import is_client_error
from turnproof.protocols.base import Breach
from turnproof.scenario.model import Upstream
from turnproof.transcript.script import fault_message
from turnproof.transcript.turns import ModelRequest, ObservedTurn

# Each fault, in words that follow "the model".
_FAULTS = {
    "error": "reported an error in the middle of its reply",
    "reset": "lost its connection in the middle of its reply",
    "early-end": "ended its reply early, with no terminal event",
}
_HEAD = 30  # letters of a real model's message, of which a gateway may cut the rest
_TOO_MANY_REQUESTS = 429
_FAILED_DEPENDENCY = 424


@check("error.as-success", needs=["model-requests"], when=["invalid", "model-refused"])
def refusal_told(context: TurnContext) -> Iterator[Breach]:
    request = context.last_model_request
    if request and request.refusal and context.turn.reply.finished:
        message = "The model refused the turn, and the client was told that all went well."
        yield Breach("error.as-success", message, (failure_line(request.refusal),), "refusal")


@check(
    "error.as-success",
    "error.cause-lost",
    "error.status-hidden",
    "error.wrong-status",
    needs=["model-requests"],
    when=["model-failed"],
)
def failure_told(context: TurnContext) -> Iterator[Breach]:
    turn, request = context.turn, context.last_model_request
    assert request
    upstream, failure = turn.plan.upstream, turn.reply.failure
    if failure is None:
        yield from _check_reply_without_error(turn, request)
        return
    yield from _check_status(upstream, failure)
    if _lacks_models_message(context, request):
        message = f"{_what_happened(upstream)}, and the client's error does not hold the model's message."
        yield Breach("error.cause-lost", message, (failure_line(failure),), "message")


def _lacks_models_message(context: TurnContext, request: ModelRequest) -> bool:
    got = context.turn.exchange.body
    if context.script:
        message = fault_message(context.script.marker).rstrip(".").encode()
        return message in request.exchange.body and message not in got
    told = request.reply.failure
    return told is not None and letters(told.message)[:_HEAD] not in letters(got.decode(errors="replace"))


def _name_of_fault(upstream: Upstream) -> str:
    return upstream.fault or str(upstream.status)


def _what_happened(upstream: Upstream) -> str:
    fault = _name_of_fault(upstream)
    if fault in _FAULTS:
        return f"The model {_FAULTS[fault]}"
    return f"The model answered {fault}"


def _check_reply_without_error(turn: ObservedTurn, request: ModelRequest) -> Iterator[Breach]:
    upstream, exchange, reply = turn.plan.upstream, turn.exchange, turn.reply
    happened = _what_happened(upstream)
    if _looks_like_success(turn):
        message = f"{happened}, and the client was told that all went well."
        lines = tuple(f"client got  {item_line(item)}" for item in reply.items) or ("client got  an empty reply",)
        yield Breach("error.as-success", message, lines, _name_of_fault(upstream))
        return
    is_relayed_as_it_came = exchange.body == request.exchange.body and request.exchange.ending == "complete"
    if exchange.ending == "complete" and reply.stop is None and not is_relayed_as_it_came:
        yield Breach("error.cause-lost", f"{happened}, and the client's reply just ends.", subject="no error")
    elif upstream.status or upstream.fault == "error":
        yield Breach("error.cause-lost", f"{happened}, and the client got no error.", subject="no error")


def _looks_like_success(turn: ObservedTurn) -> bool:
    if turn.reply.stop is not None:
        return turn.reply.stop in ("end", "calls")
    # On Chat, `[DONE]` is all that a client waits for.
    return turn.exchange.path.endswith("/completions") and turn.exchange.body.rstrip().endswith(b"[DONE]")


def _check_status(upstream: Upstream, failure: Failure) -> Iterator[Breach]:
    happened, lines = _what_happened(upstream), (failure_line(failure),)
    if failure.status is None:
        if upstream.status:
            yield Breach("error.status-hidden", f"{happened}, and the client got HTTP 200.", lines, "upstream")
    elif not _status_fits(failure, model_status=upstream.status or 500):
        message = f"{happened}, and the client got {failure.status}."
        yield Breach("error.wrong-status", message, lines, f"model error as {failure.status}")


def _status_fits(failure: Failure, *, model_status: int) -> bool:
    assert failure.status is not None
    if model_status == _TOO_MANY_REQUESTS:
        return failure.status == _TOO_MANY_REQUESTS
    if model_status >= 500:
        return failure.status >= 500 or failure.status == _FAILED_DEPENDENCY
    if model_status in (401, 403, 404, 408):
        return True  # these may be about the gateway's own key or settings, so it may call them an outage
    return is_client_error(failure)


@check("stream.held-back", "upstream.disconnect-ignored", needs=["model-requests"], when=VALID_COURSES)
def pace(context: TurnContext) -> Iterator[Breach]:
    """The model streamed slowly, to show whether the gateway relays as it goes and lets go when the client does."""
    slow, request = context.turn.plan.upstream.slow, context.last_model_request
    if not slow or request is None or request.refusal:
        return
    if not (request.shown and request.shown.stream):
        yield Breach("stream.held-back", "The client asked for a stream, and the model was asked for a plain reply.")
    elif request.exchange.incident == "never-seen":
        yield Breach("stream.held-back", "The client saw nothing of the reply until the model had finished it.")
    elif slow == "left" and request.exchange.ending != "left":
        yield Breach("upstream.disconnect-ignored", "The client left the stream, and the model was read to its end.")
