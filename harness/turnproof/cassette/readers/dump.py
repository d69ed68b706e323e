"""What curl prints: a stream or a JSON reply, with its headers under `-i`, and never the request."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from turnproof.cassette.compression import decompress
from turnproof.cassette.readers.parts import (
    Format,
    Pending,
    bytes_of,
    ending_of_capture,
    exchange,
    headers_of,
    stream_of_lines,
)
from turnproof.jsonio import Json, as_object, as_text, parse_or_none
from turnproof.protocols import route_of_reply
from turnproof.wire import Exchange

_HEAD = re.compile(rb"HTTP/[\d.]+ (\d{3})[^\r\n]*\r*\n((?:[^\s:]+:[^\r\n]*\r*\n)*)(?:\r*\n|\Z)")
_NEXT_HEAD = re.compile(rb"(?<=[\n}])" + _HEAD.pattern)
_START = re.compile(rb"^(?:HTTP/[\d.]+ \d{3}|event:|data:)", re.MULTILINE)
# What a terminal shows before the reply: the command, curl's progress meter, `-v` lines, or the stream's comments.
_PREAMBLE_LINE = re.compile(rb"\s*$|[$#*<>:]|[{}] \[|curl |(?:id|retry):|\s+(?:%|Dload|-|\d)|\d+ ")
_DATA = re.compile(rb"^data:(.*)$", re.MULTILINE)
_ENDED = re.compile(
    rb'^data: ?(?:\[DONE\]|.*"type": ?"(?:response\.(?:completed|incomplete|failed|done)|message_stop)".*)(?:\r?\n)+',
    re.MULTILINE,
)


def route_of(body: bytes) -> str | None:
    """The path that a reply of this form comes from."""
    if body.lstrip().startswith(b"{"):
        return route_of_reply(parse_or_none(body))
    for data_line in _DATA.finditer(body):
        if route := route_of_reply(parse_or_none(data_line[1])):
            return route
    return None


def read(data: bytes) -> list[Pending]:
    """The replies in a dump; none if `data` is not one."""
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    start = _START.search(data, 0, 1 << 16)
    if not start or not all(map(_PREAMBLE_LINE.match, data[: start.start()].splitlines())):
        return []
    data = data[start.start() :].replace(b"\r\r\n", b"\r\n")
    if _HEAD.match(data):
        return list(_replies_with_heads(data))
    if route_of(data):
        return [partial(_exchange, b"200", b"", body) for body in _streams(data)]
    return []


def _replies_with_heads(data: bytes) -> Iterator[Pending]:
    while head := _HEAD.match(data):
        rest = data[head.end() :]
        following = _HEAD.match(rest) or _NEXT_HEAD.search(rest)
        end = following.start() if following else len(rest)
        body, data = rest[:end], rest[end:]
        if body.strip() or not following:  # not `100 Continue`, a proxy's greeting or a redirect
            yield partial(_exchange, head[1], head[2], body)


def _streams(data: bytes) -> Iterator[bytes]:
    """Split a file that several streams were appended to. Events that follow their own stream's end stay in it."""
    start = 0
    for end in _ENDED.finditer(data):
        following = _DATA.search(data, end.end())
        event = as_object(parse_or_none(following[1])) if following else {}
        opens = event.get("type") in ("response.created", "message_start") or "choices" in event
        new_id = as_text(as_object(event.get("response") or event.get("message") or event).get("id"))
        if opens and data.find(bytes_of(f'"{new_id}"'), start, end.end()) < 0:
            yield data[start : end.end()]
            start = end.end()
    yield data[start:]


def _exchange(status: bytes, header_lines: bytes, body: bytes) -> Exchange:
    pairs = (line.decode("latin-1").split(":", 1) for line in header_lines.splitlines() if line)
    headers = headers_of([[name, value.strip()] for name, value in pairs])
    body = decompress(body, headers.pop("content-encoding", ""))
    lines = body.replace(b"\r\n", b"\n").split(b"\n")
    body = b"\n".join(line.rstrip(b" \t") for line in lines)  # a terminal pads lines
    ending = ending_of_capture(body)
    if ending == "complete" and len(_DATA.findall(body)) > 1 and not re.search(rb"\n\r?\n", body.strip()):
        body = stream_of_lines(body.splitlines())  # it went through grep, or a log that drops blank lines
    return exchange(url=route_of(body) or "/", status=status, headers=headers, body=body, ending=ending)


def _reply(document: Json) -> Exchange:
    return exchange(url=route_of_reply(document), status=200, body=document)


DUMP = Format("curl output", lambda _document: False, lambda _document: ())
REPLY = Format(
    "curl output", lambda document: bool(route_of_reply(document)), lambda document: [partial(_reply, document)]
)
