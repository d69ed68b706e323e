"""Responses over a WebSocket. A turn is kept, replayed and judged as the streamed POST that means the same."""

from __future__ import annotations

from turnproof.jsonio import Object, as_int, as_object, as_text, parse_or_none, without_key
from turnproof.protocols.extensions import SocketFrames
from turnproof.protocols.sse import write_event


def create_frame(body: Object) -> Object:
    return {"type": "response.create", **without_key(body, "stream")}


def request_of(frame: Object) -> Object:
    return without_key(frame, "type") | {"stream": True}


def error_frame(status: int, body: Object) -> Object:
    error = as_object(body.get("error"))
    return {"type": "error", "status": status, "error": {**error, "code": error.get("code") or error.get("type")}}


def read_frame(frame: bytes) -> tuple[str, int | None, bytes]:
    """A frame's type, its status if it is an error envelope, and the frame as a server-sent event."""
    data = as_object(parse_or_none(frame))
    kind = as_text(data.get("type"))
    status = as_int(data.get("status")) if kind == "error" else None
    # A line break between JSON tokens is white space.
    event = write_event(frame.replace(b"\r", b" ").replace(b"\n", b" "), kind if kind.isprintable() else None)
    return kind, status if status and 400 <= status < 600 else None, event


FRAMES = SocketFrames(
    terminal=("response.completed", "response.incomplete", "response.failed"),
    create_frame=create_frame,
    request_of=request_of,
    error_frame=error_frame,
    read_frame=read_frame,
)
