"""The formats of vllm-project/agentic-api: `turns`, WebSocket `sessions`, and `sse` excerpts.

What an excerpt lacks is no finding.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from turnproof.cassette.loading import Malformed
from turnproof.cassette.readers import websocket
from turnproof.cassette.readers.dump import route_of
from turnproof.cassette.readers.parts import (
    Format,
    Pending,
    bytes_of,
    exchange,
    stream_of_lines,
    text_of,
    with_query,
)
from turnproof.jsonio import Json, Object, as_list, as_object, objects
from turnproof.wire import Exchange

_TEXT_OPCODES = (0, 1)  # of a continuation frame, and of a text frame


def _turn(turn: Object) -> Exchange:
    request, response = as_object(turn.get("request")), as_object(turn.get("response"))
    url = with_query(request.get("path") or "/v1/responses", request.get("query_params"))
    status, lines = response.get("status_code"), as_list(response.get("sse"))
    if status == 101:
        frames = as_list(response.get("websocket")) or _frames_in(lines)
        return websocket.turn(url, request.get("headers"), as_object(request.get("body")), frames)
    body = stream_of_lines(lines) if lines else response.get("body")
    # A turn that was written by hand has neither method nor status. One that lacks only its status was cut off.
    if status is None and body and "method" not in request:
        status = 200
    return exchange(
        method=request.get("method") or "POST",
        url=url,
        request_headers=request.get("headers"),
        request_body=request.get("body"),
        status=status,
        headers=response.get("headers"),
        body=body,
        ending="cut" if response.get("transport_error") else "complete",
    )


def _frames_in(lines: list[Json]) -> list[str]:
    """The recorder also writes a WebSocket's frames as `sse`, with a `[DONE]` of its own."""
    frames = []
    for line in map(text_of, lines):
        frame = line.removeprefix("data:").strip()
        if line.startswith("data:") and frame != "[DONE]":
            frames.append(frame)
    return frames


def _turns(document: Json) -> Iterator[Pending]:
    return (partial(_turn, turn) for turn in objects(as_object(document).get("turns")))


def _messages(frames: list[Object]) -> Iterator[tuple[bool, Json]]:
    """Whole text messages, from frames that may be fragments of them."""
    pieces: dict[bool, bytes] = {True: b"", False: b""}
    for frame in frames:
        if frame.get("opcode") in _TEXT_OPCODES:
            sent = frame.get("direction") == "client"
            pieces[sent] += bytes_of(frame.get("text"))
            if frame.get("fin", True):
                yield sent, pieces[sent]
                pieces[sent] = b""


def _sessions(document: Json) -> Iterator[Pending]:
    for session in objects(as_object(document).get("sessions")):
        request, frames = as_object(as_object(session.get("handshake")).get("request")), objects(session.get("frames"))
        if all("text" in frame for frame in frames if frame.get("opcode") in _TEXT_OPCODES):
            yield from websocket.turns(request.get("url"), request.get("headers"), _messages(frames))
        else:
            yield _not_text


def _not_text() -> Exchange:
    raise Malformed("is a WebSocket session with frames that are not stored as text")


def _excerpt(document: Object) -> Exchange:
    body = stream_of_lines(as_list(document.get("sse")))
    sent = None
    if request := as_object(document.get("request")):
        sent = {"model": document.get("model") or "", **request, "stream": True}
    return exchange(url=route_of(body) or "/v1/responses", request_body=sent, status=200, body=body)


def _has_turns(document: Json) -> bool:
    return any("request" in turn and "response" in turn for turn in objects(as_object(document).get("turns")))


TURNS = Format("agentic-api", _has_turns, _turns)
SESSIONS = Format(
    "agentic-api", lambda document: as_object(document).get("format") == "responses-websocket-v1", _sessions
)
EVENTS = Format(
    "agentic-api excerpt",
    lambda document: bool(as_list(as_object(document).get("sse"))),
    lambda document: [partial(_excerpt, as_object(document))],
    excerpt=True,
)
