"""Turns in which the mock model refuses or fails. That never looks like success, and its cause gets through."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Failure
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line, item_line
from turnproof.judge.failures import is_client_error
from turnproof.protocols.base import Breach
from turnproof.scenario.model import Upstream
from turnproof.transcript.script import fault_message

_FAULTS = {
    "error": "reported an error in the middle of its reply",
    "reset": "lost its connection in the middle of its reply",
    "early-end": "ended its reply early, with no terminal event",
}


@check("error.as-success", needs=["model-requests"], when=["invalid", "model-refused"])
def refusal_told(context: TurnContext) -> Iterator[Breach]:
    asked = context.last_model_request
    if asked and asked.refusal and context.turn.reply.finished:
        message = "The model refused the turn, and the client was told that all went well."
        yield Breach("error.as-success", message, (failure_line(asked.refusal),), "refusal")


@check(
    *("error.as-success", "error.cause-lost", "error.status-hidden", "error.wrong-status"),
    needs=["model-requests"],
    when=["model-failed"],
)
def failure_told(context: TurnContext) -> Iterator[Breach]:
    turn, model_request = context.turn, context.last_model_request
    assert context.script and model_request
    upstream, exchange, reply = turn.plan.upstream, turn.exchange, turn.reply
    subject = upstream.fault or str(upstream.status)
    happened = f"The model {_FAULTS.get(subject, f'answered {subject}')}"
    relayed = exchange.body == model_request.exchange.body and model_request.exchange.ending == "complete"
    # On Chat, `[DONE]` is all that a client waits for.
    closed_as_usual = exchange.path.endswith("/completions") and exchange.body.rstrip().endswith(b"[DONE]")
    if reply.failure is None and (reply.stop in ("end", "calls") or (reply.stop is None and closed_as_usual)):
        lines = tuple(f"client got  {item_line(item)}" for item in reply.items) or ("client got  an empty reply",)
        yield Breach("error.as-success", f"{happened}, and the client was told that all went well.", lines, subject)
    elif reply.failure is None:
        if exchange.ending == "complete" and reply.stop is None and not relayed:
            yield Breach("error.cause-lost", f"{happened}, and the client's reply just ends.", subject="no error")
        elif upstream.status or upstream.fault == "error":
            yield Breach("error.cause-lost", f"{happened}, and the client got no error.", subject="no error")
    else:
        yield from _status(upstream, reply.failure, happened)
        told = fault_message(context.script.marker).rstrip(".").encode()
        if told in model_request.exchange.body and told not in exchange.body:
            message = f"{happened}, and the client's error does not hold the model's message."
            yield Breach("error.cause-lost", message, (failure_line(reply.failure),), "message")


def _status(upstream: Upstream, failure: Failure, happened: str) -> Iterator[Breach]:
    lines, sent = (failure_line(failure),), upstream.status or 500
    if failure.status is None:
        if upstream.status:
            yield Breach("error.status-hidden", f"{happened}, and the client got HTTP 200.", lines, "upstream")
        return
    if sent == 429 or sent >= 500:
        right = failure.status == 429 if sent == 429 else failure.status >= 500 or failure.status == 424
    else:
        # A gateway whose own key is refused upstream may call that an outage.
        right = is_client_error(failure) or sent in (401, 403, 404, 408)
    if not right:
        message = f"{happened}, and the client got {failure.status}."
        yield Breach("error.wrong-status", message, lines, f"model error as {failure.status}")


@check("stream.held-back", "upstream.disconnect-ignored", needs=["model-requests"], when=VALID)
def pace(context: TurnContext) -> Iterator[Breach]:
    """The model streamed slowly, to show whether the gateway relays as it goes and lets go when the client does."""
    slow, model_request = context.turn.plan.upstream.slow, context.last_model_request
    if not slow or model_request is None or model_request.refusal:
        return
    if not (model_request.shown and model_request.shown.stream):
        yield Breach("stream.held-back", "The client asked for a stream, and the model was asked for a plain reply.")
    elif model_request.exchange.incident == "never-seen":
        yield Breach("stream.held-back", "The client saw nothing of the reply until the model had finished it.")
    elif slow == "left" and model_request.exchange.ending != "left":
        yield Breach("upstream.disconnect-ignored", "The client left the stream, and the model was read to its end.")
