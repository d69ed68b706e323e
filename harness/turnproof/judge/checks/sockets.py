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
    """Probing found this for the whole target, so it is reported once, at the first turn."""
    is_first_turn = context.turn.number == next(iter(context.observed.turns))
    if context.transcript.facts.socket_wants_model and is_first_turn:
        message = "The upgrade is refused unless the URL has `?model=`. The case ran with it."
        yield Breach("socket.upgrade-refused", message)


@check("socket.error-envelope", needs=["script"], when=["invalid"])
def envelope_of_refusal(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    failure, flaw = turn.reply.failure, turn.flaw
    if failure is None or not turn.exchange.over_socket:
        return
    lines = (failure_line(failure),)
    if failure.status is None:
        if not _model_failed_the_response(turn):
            message = "On a WebSocket, a refusal came without an `error` frame that has a `status`."
            yield Breach("socket.error-envelope", message, lines, "status")
    elif flaw in ("unstored-parent", "evicted-parent") and failure.code != "previous_response_not_found":
        message = f"A parent that the connection does not hold was refused with the code `{failure.code}`."
        yield Breach("socket.error-envelope", message, lines, "code")


def _model_failed_the_response(turn: ObservedTurn) -> bool:
    """A response that had begun when the model refused may end in `response.failed`, as it may over HTTP."""
    events = {event.name for event in Parser().feed(turn.exchange.body)}
    return bool(turn.attempt.model_requests) and "response.failed" in events and "error" not in events


@check("socket.warm-up-generated", needs=["script"], when=["answered"])
def warm_up(context: TurnContext) -> Iterator[Breach]:
    if context.turn.plan.generate:
        return
    reply = context.turn.reply
    model_was_asked = any(request.shown and request.shown.generate for request in context.model_requests)
    if reply.items or model_was_asked:
        lines = tuple(f"got  {item_line(item)}" for item in reply.items)
        yield Breach("socket.warm-up-generated", "A turn with `generate: false` made the model generate.", lines)
