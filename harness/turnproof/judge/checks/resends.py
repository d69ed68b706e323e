"""Requests to the server that had to be sent again, whether for a turn or for a stored response or conversation."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.judge.checks.base import check
from turnproof.protocols.base import Breach
from turnproof.wire import Exchange


@check("wire.request-dropped", "turn.failed-once")
def request_answered(exchange: Exchange) -> Iterator[Breach]:
    if exchange.incident == "retried" and exchange.status < 500:
        yield Breach("turn.failed-once", "The turn was answered only when it was sent again.", (exchange.detail,))
    if exchange.incident == "sent-again" and exchange.status:
        message = "The connection was dropped before any reply, so the request was sent again."
        yield Breach("wire.request-dropped", message, (f"{exchange.method} {exchange.path} may have arrived twice",))
