"""What is asked of turns over a WebSocket, besides all that is asked of any stream."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.judge.evidence import failure_line, item_line
from turnproof.judge.visits import ModelRequest
from turnproof.protocols.base import Breach
from turnproof.protocols.sse import Parser
from turnproof.transcript.model import PlayedTurn


def envelope_breaches(played: PlayedTurn) -> Iterator[Breach]:
    """The form of a refusal."""
    failure, flaw = played.attempt.reply.failure, played.turn.flaw
    if failure is None:
        return
    lines = (failure_line(failure),)
    if failure.status is None and _model_failed_the_response(played):
        return
    if failure.status is None:
        yield Breach(
            "socket.error-envelope", "A refusal came without an error envelope that has a status.", lines, "status"
        )
    elif flaw in ("unstored-parent", "evicted-parent") and failure.code != "previous_response_not_found":
        message = f"A parent that the connection does not hold was refused with the code `{failure.code}`."
        yield Breach("socket.error-envelope", message, lines, "code")


def _model_failed_the_response(played: PlayedTurn) -> bool:
    """A response that had begun when the model refused may end in `response.failed`, as it may over HTTP."""
    kinds = {event.name for event in Parser().feed(played.attempt.exchange.body)}
    return bool(played.attempt.model_requests) and "response.failed" in kinds and "error" not in kinds


def warm_up_breaches(played: PlayedTurn, model_requests: Sequence[ModelRequest]) -> Iterator[Breach]:
    reply = played.attempt.reply
    if reply.items or any(model_request.shown and model_request.shown.generate for model_request in model_requests):
        lines = tuple(f"got  {item_line(item)}" for item in reply.items)
        yield Breach("socket.warm-up-generated", "A turn with `generate: false` made the model generate.", lines)
