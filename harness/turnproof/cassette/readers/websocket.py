"""Responses over a WebSocket. Each turn becomes the streamed POST that means the same."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from turnproof.cassette.loading import Malformed
from turnproof.cassette.readers.parts import Pending, bytes_of, exchange, headers_of, stream_of_lines
from turnproof.jsonio import Json, Object, as_object, parse_or_none, without_key
from turnproof.wire import Exchange

_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed", "error")


def turn(url: Json, headers: Json, sent: Mapping[str, Json], frames: Iterable[Json]) -> Exchange:
    request = without_key(sent, "type") | {"stream": True}
    # A line break between JSON tokens is white space.
    lines = (b"data: " + bytes_of(frame).replace(b"\r", b" ").replace(b"\n", b" ") for frame in frames)
    sent_headers = headers_of(headers) | {"upgrade": "websocket"}
    return exchange(
        url=url, request_headers=sent_headers, request_body=request, status=200, body=stream_of_lines(lines)
    )


@dataclass(slots=True)
class _Turn:
    sent: Object
    frames: list[Json] = field(default_factory=list)
    ended: bool = False
    disturbed: bool = False  # the client sent more while it ran, so the frames may belong to either


def turns(url: Json, headers: Json, messages: Iterable[tuple[bool, Json]]) -> Iterator[Pending]:
    """The turns of one connection, from its messages: whether the client sent each, and its text."""
    found: list[_Turn] = []
    running = 0
    for from_client, text in messages:
        message = as_object(parse_or_none(bytes_of(text)))
        if from_client:
            if running:
                found[-1].disturbed = True
            if message.get("type") == "response.create":
                found.append(_Turn(message, disturbed=running > 0))
                running += 1
        elif running:
            found[-1].frames.append(text)
            if message.get("type") in _LAST_EVENTS:
                found[-1].ended, running = True, running - 1
    return (partial(_exchange, url, headers, each) for each in found)


def _exchange(url: Json, headers: Json, found: _Turn) -> Exchange:
    if found.disturbed:
        raise Malformed("overlaps other messages of the client on its WebSocket")
    return replace(turn(url, headers, found.sent, found.frames), ending="complete" if found.ended else "left")
