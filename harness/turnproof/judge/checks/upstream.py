"""Whether the model is asked when it should be, in a way that its vendor accepts."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Call
from turnproof.jsonio import clip
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.transcript.script import unmarked
from turnproof.wire import Exchange


@check("upstream.not-reached", needs=["model-requests"], when=["answered"])
def model_reached(context: TurnContext) -> Iterator[Breach]:
    if context.asks_for_reply and not context.model_requests:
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


@check("upstream.request-invalid", needs=["model-requests"], when=["model-refused"])
def refusal_by_model(context: TurnContext) -> Iterator[Breach]:
    """A server is held to what it received, so it may hand on a request that was invalid when it came."""
    asked = context.last_model_request
    assert asked and asked.refusal
    ids = [entry.item.call_id for entry in context.expected if isinstance(entry.item, Call) and not entry.optional]
    if not context.turn.flaw and len(set(ids)) == len(ids):
        message = f"The vendor would refuse the request that was sent to the model: {asked.refusal.message}"
        lines = (f"POST {asked.exchange.path} {_body(asked.exchange, 600)}",)
        yield Breach("upstream.request-invalid", message, lines, (asked.refusal.param or "").split("[")[0])


def _body(exchange: Exchange, most: int) -> str:
    return clip(unmarked(exchange.request_body.decode(errors="replace")), most)
