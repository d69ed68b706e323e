"""Go's httprr: after a heading, for each exchange a line with two sizes, and the two HTTP messages as they were.

Git may have changed its line ends.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from http.client import HTTPException, HTTPResponse, parse_headers
from io import BytesIO
from types import SimpleNamespace
from typing import Any

from turnproof.cassette.loading import CutShort, Malformed
from turnproof.cassette.readers.parts import Format, Pending, exchange
from turnproof.wire import Exchange

_HEADING = re.compile(rb"httprr trace v1\r?\n")
_SIZES = re.compile(rb"(\d{1,12}) (\d{1,12})\r?\n")
_STATUS_LINE = re.compile(rb"HTTP/[\d.]+ \d{3}")
_NEXT_RECORD = re.compile(rb"\d{1,12} \d{1,12}\r?\n[A-Z]+ \S+ HTTP/|\Z")
_END_OF_HEADERS = re.compile(rb"\r?\n\r?\n|\Z")

HTTPRR = Format("httprr", lambda _document: False, lambda _document: ())


def read(data: bytes) -> list[Pending] | None:
    """The exchanges of a trace, which may have none. None if `data` is no trace."""
    heading = _HEADING.match(data)
    return list(_records(data, heading.end())) if heading else None


def _records(data: bytes, at: int) -> Iterator[Pending]:
    while sizes := _SIZES.match(data, at):
        request = _message(data, sizes.end(), int(sizes[1]), _STATUS_LINE)
        response = _message(data, sizes.end() + len(request), int(sizes[2]), _NEXT_RECORD)
        if not (request and response):
            break
        at = sizes.end() + len(request) + len(response)
        yield partial(_exchange, request, response)
    if data[at:].strip():
        yield _cut_short


def _message(data: bytes, start: int, size: int, follows: re.Pattern[bytes]) -> bytes:
    """Git or an editor may have changed line ends, so a size can be off by one byte for each line."""
    if start + size <= len(data) and follows.match(data, start + size):
        return data[start : start + size]
    following = follows.search(data, start)
    message = data[start : following.start()] if following else b""
    is_changed = b"\r\n" not in data or data.startswith(b"httprr trace v1\r")
    return message if is_changed and abs(len(message) - size) <= message.count(b"\n") else b""


def _cut_short() -> Exchange:
    raise CutShort("does not have the size that the trace gives it; the file was cut short or edited")


def _as_version_1(response: bytes) -> bytes:
    """Go writes a reply of HTTP/2 in the same form, under that name."""
    return re.sub(rb"\AHTTP/\S+", b"HTTP/1.1", response)


def _exchange(request: bytes, response: bytes) -> Exchange:
    sent = BytesIO(request)
    connection: Any = SimpleNamespace(makefile=lambda _mode: BytesIO(_as_version_1(response)))
    received = HTTPResponse(connection)
    try:
        method, url, _ = sent.readline().split()
        headers = parse_headers(sent)
        received.begin()
        # A scrubber may have changed the body, and not its Content-Length.
        body = received.read() if received.chunked else _END_OF_HEADERS.split(response, 1)[1]
    except (HTTPException, ValueError) as error:
        raise Malformed(f"is not HTTP ({type(error).__name__})") from None
    return exchange(
        method=method,
        url=url,
        request_headers=dict(headers),
        request_body=sent.read(),
        status=received.status,
        headers=dict(received.headers),
        body=body,
    )
