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
from turnproof.protocols.reply_store import ReplyStore
from turnproof.protocols.responses import conversations, frames
from turnproof.transcript.model import Attempt, unmarked
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class ModelRequest:
    exchange: Exchange
    protocol: Protocol
    shown: Request | None  # with all that the mock held for it; None if it was malformed or its parent unknown
    refusal: Failure | None  # why the vendor would refuse it
    reading: Reading | None  # of the mock's own answer


def read_visits(attempt: Attempt, reply_store: ReplyStore) -> list[ModelRequest]:
    model_requests = []
    for exchange in attempt.model_requests:
        body = parse_or_none(exchange.request_body) if "/conversations" in exchange.path else None
        if conversations.is_storage_request(reply_store, exchange.method, exchange.path, body):
            given = as_text(as_object(parse_or_none(exchange.body)).get("id"))
            with suppress(Refusal):
                conversations.serve(reply_store, exchange.method, exchange.path, body, {}, given)
        elif protocol := protocols.for_path(exchange.path):
            model_requests.append(_read(protocol, exchange, attempt, reply_store))
    return model_requests


def _read(protocol: Protocol, exchange: Exchange, attempt: Attempt, reply_store: ReplyStore) -> ModelRequest:
    try:
        shown = reply_store.resolve(protocol, protocol.read_request(exchange.path, parse(exchange.request_body)))
    except JsonError as error:
        return ModelRequest(exchange, protocol, None, Failure(f"The body is not JSON: {error}.", 400), None)
    except Refusal as refusal:
        return ModelRequest(exchange, protocol, None, refusal.failure, None)
    untouched = (exchange.ending, exchange.body) == (attempt.exchange.ending, attempt.exchange.body)
    reading = attempt.reading if untouched else read_exchange(protocol, shown, exchange)
    if reading.reply.finished:
        reply_store.remember(shown, reading.reply, always=frames.over_socket(exchange))
    model_request = ModelRequest(exchange, protocol, shown, None, reading)
    try:
        if not exchange.ok:
            check_tools(shown.tools, shown.options.tool_choice)
            protocol.check_history(shown.items)
    except Refusal as refusal:
        return replace(model_request, refusal=refusal.failure)
    return model_request


def set_aside(
    model_requests: Sequence[ModelRequest], inputs: Sequence[Item]
) -> tuple[list[ModelRequest], list[ModelRequest]]:
    """Part a turn's own requests from those made on the side, such as for a title, which only quote its marker.

    Unless a request with the turn's newest input was answered, none is set aside: lost input is a fault of its own.
    """

    def is_own(model_request: ModelRequest) -> bool:
        return model_request.shown is None or any(
            equivalent(inputs[-1], item, frozenset()) for item in model_request.shown.items
        )

    if (
        len(model_requests) < 2
        or not inputs
        or not any(is_own(model_request) and model_request.exchange.ok for model_request in model_requests)
    ):
        return list(model_requests), []
    return [model_request for model_request in model_requests if is_own(model_request)], [
        model_request for model_request in model_requests if not is_own(model_request)
    ]


def unplaced_breach(exchange: Exchange) -> Breach:
    body = clip(unmarked(exchange.request_body.decode(errors="replace")), 400)
    return Breach("upstream.request-unplaced", "The model got a request that fits no turn under way.", (body,))
