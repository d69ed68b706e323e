"""What is asked of turns over a WebSocket, besides all that is asked of any stream."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line, item_line
from turnproof.protocols.base import Breach
from turnproof.protocols.sse import Parser
from turnproof.transcript.turns import ObservedTurn


@check("socket.upgrade-refused", needs=["script"])
def upgrade(context: TurnContext) -> Iterator[Breach]:
    if context.transcript.facts.socket_wants_model and context.turn.number == next(iter(context.observed.turns)):
        message = "The upgrade is refused unless the URL has `?model=`. The case ran with it."
        yield Breach("socket.upgrade-refused", message)


@check("socket.error-envelope", needs=["script"], when=["invalid"])
def envelope_of_refusal(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    failure, flaw = turn.reply.failure, turn.flaw
    if failure is None or not turn.exchange.over_socket:
        return
    lines = (failure_line(failure),)
    if failure.status is None and _model_failed_the_response(turn):
        return
    if failure.status is None:
        yield Breach(
            "socket.error-envelope",
            "On a WebSocket, a refusal came without an `error` frame that has a `status`.",
            lines,
            "status",
        )
    elif flaw in ("unstored-parent", "evicted-parent") and failure.code != "previous_response_not_found":
        message = f"A parent that the connection does not hold was refused with the code `{failure.code}`."
        yield Breach("socket.error-envelope", message, lines, "code")


def _model_failed_the_response(turn: ObservedTurn) -> bool:
    """A response that had begun when the model refused may end in `response.failed`, as it may over HTTP."""
    kinds = {event.name for event in Parser().feed(turn.exchange.body)}
    return bool(turn.attempt.model_requests) and "response.failed" in kinds and "error" not in kinds


@check("socket.warm-up-generated", needs=["script"], when=["answered"])
def warm_up(context: TurnContext) -> Iterator[Breach]:
    reply = context.turn.reply
    generated = reply.items or any(asked.shown and asked.shown.generate for asked in context.model_requests)
    if generated and not context.turn.plan.generate:
        lines = tuple(f"got  {item_line(item)}" for item in reply.items)
        yield Breach("socket.warm-up-generated", "A turn with `generate: false` made the model generate.", lines)
