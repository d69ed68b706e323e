"""From an HTTP exchange to a reading: the checks that come before any protocol's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate

from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import JsonError, Object, as_object, clip, parse
from turnproof.protocols import by_name
from turnproof.protocols.base import Breach, Protocol, Reading, Refusal, StreamReader
from turnproof.protocols.common import read_failure
from turnproof.protocols.excerpts import clip_around, value_lines
from turnproof.protocols.framing import Framing, shown
from turnproof.wire import Exchange

_HEAD_BYTES = 1 << 14
_BROKEN = {
    "cut": ("wire.connection-broken", "The connection broke before the reply was complete"),
    "deadline": ("wire.deadline", "The reply did not end in time"),
    "too-large": ("wire.too-large", "The reply passed the size limit"),
}


@dataclass(frozen=True, slots=True)
class ReadRequest:
    body: Object  # empty if it is no JSON object
    request: Request | None
    refusal: Failure | None = None  # why the vendor would refuse it for its form alone


@lru_cache(maxsize=32)
def read_request(name: str, path: str, data: bytes) -> ReadRequest:
    """The mock reads a request to answer it, and the judge reads the same bytes a moment later."""
    try:
        body = parse(data)
    except JsonError as error:
        return ReadRequest({}, None, Refusal(f"The body is not JSON: {error}.").failure)
    try:
        return ReadRequest(as_object(body), by_name(name).model_side.read_request(path, body))
    except Refusal as refusal:
        return ReadRequest(as_object(body), None, refusal.failure)


def read_exchange(protocol: Protocol, request: Request, exchange: Exchange) -> Reading:
    if exchange.status and not exchange.ok:
        return _read_error(protocol, exchange)
    head = _head(exchange.chunks)
    framing = protocol.framing_of(head, asked=request.stream)
    if framing is None and request.stream and not head.strip():
        framing = protocol.framings[0]  # an empty body counts as the stream that was asked for
    if framing:
        reading = _read_stream(protocol.client_side.read_stream(request), framing, exchange)
    else:
        reading = _read_plain(protocol, request, exchange)

    has_begun = exchange.status or exchange.chunks
    breaches = list(reading.breaches) if has_begun else []
    if exchange.ending in _BROKEN:
        breaches.append(_broken_off(exchange, had_last_event=bool(reading.reply.stop)))
    elif exchange.ending == "complete" and reading.reply.stop:
        breaches += _check_transport(request, framing, exchange)
    return replace(reading, breaches=tuple(breaches))


def _broken_off(exchange: Exchange, *, had_last_event: bool) -> Breach:
    rule, message = _BROKEN[exchange.ending]
    if had_last_event:
        message += ", although its last event had come"
    evidence = []
    if exchange.detail:
        evidence.append(exchange.detail)
    if exchange.chunks:
        evidence.append(f"last bytes: {shown(exchange.body[-200:])}")
    return Breach(rule, f"{message}.", tuple(evidence))


def _check_transport(request: Request, framing: Framing | None, exchange: Exchange) -> list[Breach]:
    """Whether a complete reply is streamed or plain as was asked, and has the Content-Type for that."""
    if request.stream and framing is None:
        return [Breach("wire.wrong-mode", "The client asked for a stream and got one JSON document.")]
    if not request.stream and framing is not None:
        return [Breach("wire.wrong-mode", "The client asked for a plain reply and got a stream.")]
    wanted = framing.media_type if framing else "application/json"
    if not exchange.headers or exchange.media_type == wanted:
        return []
    message = f"The Content-Type is `{exchange.media_type or 'absent'}`, not `{wanted}`."
    return [Breach("wire.content-type", message, value_lines("Content-Type", wanted, exchange.media_type or None))]


def _head(chunks: Sequence[bytes]) -> bytes:
    """Enough of a body to tell its framing by. A long stream is never held twice."""
    count = sum(size < _HEAD_BYTES for size in accumulate(map(len, chunks)))
    return b"".join(chunks[: count + 1])


def _read_error(protocol: Protocol, exchange: Exchange) -> Reading:
    try:
        body = parse(exchange.body)
    except JsonError:
        text = clip(exchange.body.decode(errors="replace").strip(), 2000)
        if location := exchange.headers.get("location"):
            text = f"a redirect to {location}, which turnproof never follows"
        breach = Breach("error.shape", "An error's body is not JSON.", (clip(text, 300),))
        return Reading(Reply(stop="failed", failure=Failure(text, exchange.status)), (breach,))
    reply = Reply(stop="failed", failure=read_failure(body, exchange.status))
    return Reading(reply, tuple(protocol.client_side.check_error(body)))


def _read_plain(protocol: Protocol, request: Request, exchange: Exchange) -> Reading:
    try:
        body = parse(exchange.body)
    except JsonError as error:
        text = clip_around(exchange.body.decode(errors="replace"), error.place, 300) or "(empty)"
        breach = Breach("wire.not-json", f"The reply is not JSON: {error}.", (text,), "body")
        return Reading(Reply(), (breach,))
    return protocol.client_side.read_reply(body, request)


def _read_stream(reader: StreamReader, framing: Framing, exchange: Exchange) -> Reading:
    parser = framing.parser()
    for chunk in exchange.chunks:
        for event in parser.feed(chunk):
            reader.feed(event)
    if exchange.ending == "complete":
        for event in parser.finish():
            reader.feed(event)
    reading = reader.finish()
    return replace(reading, breaches=(*parser.breaches, *reading.breaches))
