"""Reading what reached the mock model, from the wire alone."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.conversation import Failure, Item, Request
from turnproof.jsonio import JsonError, as_object, as_text, clip, parse, parse_or_none
from turnproof.judge.equivalence import equivalent
from turnproof.protocols.base import Breach, Protocol, Reading, Refusal
from turnproof.protocols.common import check_tools
from turnproof.protocols.reading import read_exchange
from turnproof.protocols.reply_store import Ledger
from turnproof.protocols.responses import conversations, frames
from turnproof.transcript.model import Round, unmarked
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class Visit:
    exchange: Exchange
    protocol: Protocol
    shown: Request | None  # with all that the mock held for it; None if it was malformed or its parent unknown
    refusal: Failure | None  # why the vendor would refuse it
    reading: Reading | None  # of the mock's own answer


def read_visits(round_: Round, ledger: Ledger) -> list[Visit]:
    visits = []
    for exchange in round_.visits:
        body = parse_or_none(exchange.request_body) if "/conversations" in exchange.path else None
        if conversations.is_errand(ledger, exchange.method, exchange.path, body):
            given = as_text(as_object(parse_or_none(exchange.body)).get("id"))
            with suppress(Refusal):
                conversations.serve(ledger, exchange.method, exchange.path, body, {}, given)
        elif protocol := protocols.for_path(exchange.path):
            visits.append(_read(protocol, exchange, round_, ledger))
    return visits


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
        ledger.remember(shown, reading.reply, always=frames.over_socket(exchange))
    visit = Visit(exchange, protocol, shown, None, reading)
    try:
        if not exchange.ok:
            check_tools(shown.tools, shown.options.tool_choice)
            protocol.check_history(shown.items)
    except Refusal as refusal:
        return replace(visit, refusal=refusal.failure)
    return visit


def set_aside(visits: Sequence[Visit], inputs: Sequence[Item]) -> tuple[list[Visit], list[Visit]]:
    """Part a turn's own requests from those made on the side, such as for a title, which only quote its marker.

    Unless a request with the turn's newest input was answered, none is set aside: lost input is a fault of its own.
    """

    def is_own(visit: Visit) -> bool:
        return visit.shown is None or any(equivalent(inputs[-1], item, frozenset()) for item in visit.shown.items)

    if len(visits) < 2 or not inputs or not any(is_own(visit) and visit.exchange.ok for visit in visits):
        return list(visits), []
    return [visit for visit in visits if is_own(visit)], [visit for visit in visits if not is_own(visit)]


def unplaced_breach(exchange: Exchange) -> Breach:
    body = clip(unmarked(exchange.request_body.decode(errors="replace")), 400)
    return Breach("upstream.request-unplaced", "The model got a request that fits no turn under way.", (body,))
