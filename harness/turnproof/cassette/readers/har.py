"""HTTP Archive files, as browsers, mitmproxy and Polly.js write them.

Export one with content. Chrome's WebSocket messages are read.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from turnproof.cassette.loading import Malformed
from turnproof.cassette.readers import websocket
from turnproof.cassette.readers.bodies import with_times
from turnproof.cassette.readers.parts import (
    Format,
    Pending,
    bytes_of,
    ending_of_capture,
    exchange,
    from_base64,
)
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, objects, parse_or_none
from turnproof.wire import Exchange


def _content(content: Object) -> bytes:
    text = as_text(content.get("text"))
    if content.get("encoding") != "base64":
        return bytes_of(text)
    chunks = as_list(parse_or_none(text)) if text.startswith("[") else [text]  # Polly.js keeps a list of chunks
    return b"".join(map(from_base64, chunks))


def _exchange(entry: Object) -> Exchange:
    request, response = as_object(entry.get("request")), as_object(entry.get("response"))
    content = as_object(response.get("content"))
    if not response.get("status"):
        raise Malformed("has no reply")
    if not content.get("text") and request.get("method") == "POST" and response["status"] == 200:
        raise Malformed("was exported without the reply's content")
    found = exchange(
        method=request.get("method"),
        url=request.get("url"),
        request_headers=request.get("headers"),
        request_body=_content(as_object(request.get("postData"))),
        status=response["status"],
        headers=response.get("headers"),
        body=_content(content),
    )
    found = with_times(found, began=entry.get("startedDateTime"), milliseconds=entry.get("time"))
    return replace(found, ending="left" if response.get("_error") else ending_of_capture(found.body))


def _entries(document: Json) -> Json:
    return as_object(as_object(document).get("log")).get("entries")


def _read(document: Json) -> Iterator[Pending]:
    for entry in objects(_entries(document)):
        request = as_object(entry.get("request"))
        messages = ((each.get("type") == "send", each.get("data")) for each in objects(entry.get("_webSocketMessages")))
        turns = list(websocket.turns(request.get("url"), request.get("headers"), messages))
        yield from turns or [partial(_exchange, entry)]


HAR = Format("HAR", lambda document: isinstance(_entries(document), list), _read)
