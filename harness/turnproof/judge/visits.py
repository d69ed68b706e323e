"""Reading what reached the mock model, from the wire alone."""

from __future__ import annotations

from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.conversation import Failure, Request
from turnproof.jsonio import JsonError, parse
from turnproof.protocols.base import Protocol, Reading, Refusal
from turnproof.protocols.common import check_tools
from turnproof.protocols.ledger import Ledger
from turnproof.protocols.reading import read_exchange
from turnproof.transcript import Round
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class Visit:
    exchange: Exchange
    protocol: Protocol
    shown: Request | None  # with all that the mock held for it; None if it was malformed or its parent unknown
    refusal: Failure | None  # why the vendor would refuse it
    reading: Reading | None  # of the mock's own answer


def read_visits(round_: Round, ledger: Ledger) -> list[Visit]:
    found = ((protocols.for_path(exchange.path), exchange) for exchange in round_.visits)
    return [_read(protocol, exchange, round_, ledger) for protocol, exchange in found if protocol]


def _read(protocol: Protocol, exchange: Exchange, round_: Round, ledger: Ledger) -> Visit:
    try:
        shown = ledger.resolve(protocol, protocol.read_request(exchange.path, parse(exchange.request_body)))
    except JsonError as error:
        return Visit(exchange, protocol, None, Failure(f"The body is not JSON: {error}.", 400), None)
    except Refusal as refusal:
        return Visit(exchange, protocol, None, refusal.failure, None)
    untouched = (exchange.ending, exchange.body) == (round_.exchange.ending, round_.exchange.body)
    reading = round_.reading if untouched else read_exchange(protocol, shown, exchange)
    if reading.reply.finished:
        ledger.remember(shown, reading.reply)
    visit = Visit(exchange, protocol, shown, None, reading)
    try:
        if not exchange.ok:
            check_tools(shown.tools, shown.options.tool_choice)
            protocol.check_history(shown.items)
    except Refusal as refusal:
        return replace(visit, refusal=refusal.failure)
    return visit
