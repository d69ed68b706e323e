"""A request and its response: one to a file (Datadog's test agent), or a list of them (http-snapshot)."""

from __future__ import annotations

from functools import partial

from turnproof.cassette.readers.parts import Format, exchange, from_base64
from turnproof.jsonio import Json, Object, as_object, objects
from turnproof.wire import Exchange


def _pairs(document: Json) -> list[Object]:
    return objects(document if isinstance(document, list) else [document])


def _body(message: Object) -> Json:
    body = message.get("body")
    if isinstance(body, str) and body.startswith("base64:"):
        return from_base64(body.removeprefix("base64:"))
    return body


def _exchange(pair: Object) -> Exchange:
    request, response = as_object(pair.get("request")), as_object(pair.get("response"))
    return exchange(
        method=request.get("method"),
        url=request.get("url", request.get("uri")),
        request_headers=request.get("headers"),
        request_body=_body(request),
        status=response.get("status_code", response.get("status")),
        headers=response.get("headers"),
        body=_body(response),
    )


def _has_a_pair(document: Json) -> bool:
    return any("method" in as_object(pair.get("request")) and "response" in pair for pair in _pairs(document))


PAIRS = Format(
    "request and response JSON",
    _has_a_pair,
    lambda document: (partial(_exchange, pair) for pair in _pairs(document)),
)
