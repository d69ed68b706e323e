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
    return from_base64(body[7:]) if isinstance(body, str) and body.startswith("base64:") else body


def _exchange(pair: Object) -> Exchange:
    request, response = as_object(pair.get("request")), as_object(pair.get("response"))
    asked = (request.get("method"), request.get("url", request.get("uri")), request.get("headers"), _body(request))
    status = response.get("status_code", response.get("status"))
    return exchange(*asked, status, response.get("headers"), _body(response))


PAIRS = Format(
    "request and response JSON",
    lambda document: any(
        "method" in as_object(pair.get("request")) and "response" in pair for pair in _pairs(document)
    ),
    lambda document: (partial(_exchange, pair) for pair in _pairs(document)),
)
