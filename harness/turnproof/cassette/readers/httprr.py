"""Go's httprr: after a heading, for each exchange a line with two sizes, and the two HTTP messages as they were."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from http.client import HTTPException, HTTPResponse, parse_headers
from io import BytesIO
from types import SimpleNamespace
from typing import Any

from turnproof.cassette.loading import Malformed
from turnproof.cassette.readers.parts import Format, Pending, exchange
from turnproof.wire import Exchange

_HEADING = re.compile(rb"httprr trace v1\r?\n")
_SIZES = re.compile(rb"(\d{1,12}) (\d{1,12})\n")

HTTPRR = Format("httprr", lambda _document: False, lambda _document: ())


def read(data: bytes) -> list[Pending]:
    """The exchanges of a trace; none if `data` is not one."""
    heading = _HEADING.match(data)
    return list(_records(data, heading.end())) if heading else []


def _records(data: bytes, at: int) -> Iterator[Pending]:
    end = len(data.rstrip())
    while at < end:
        sizes = _SIZES.match(data, at)
        if sizes is None or (at := sizes.end() + int(sizes[1]) + int(sizes[2])) > len(data):
            yield _out_of_step
            return
        middle = sizes.end() + int(sizes[1])
        yield partial(_exchange, data[sizes.end() : middle], data[middle:at])


def _out_of_step() -> Exchange:
    raise Malformed(
        "does not have the size that the trace gives; the file was cut short, or its line ends were changed"
    )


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
        body = received.read() if received.chunked else response.partition(b"\r\n\r\n")[2]
    except (HTTPException, ValueError) as error:
        raise Malformed(f"is not HTTP ({type(error).__name__})") from None
    return exchange(method, url, dict(headers), sent.read(), received.status, dict(received.headers), body)
