"""Rust's httpmock: one YAML document for each exchange, with `when` and `then`."""

from __future__ import annotations

from functools import partial

from turnproof.cassette.readers.parts import Format, exchange, from_base64, with_query
from turnproof.jsonio import Json, Object, as_object
from turnproof.wire import Exchange


def _body(message: Object) -> Json:
    if message.get("body_base64"):
        return from_base64(message["body_base64"])
    if message.get("body_encoding") == "base64":
        return from_base64(message.get("body"))
    return message.get("body") or message.get("json_body")


def _exchange(document: Object) -> Exchange:
    when, then = as_object(document.get("when")), as_object(document.get("then"))
    url = with_query(when.get("path"), when.get("query_param"))
    asked = (when.get("method"), url, when.get("header"), _body(when))
    return exchange(*asked, then.get("status"), then.get("header"), _body(then))


HTTPMOCK = Format(
    "httpmock",
    lambda document: all(isinstance(as_object(document).get(key), dict) for key in ("when", "then")),
    lambda document: [partial(_exchange, as_object(document))],
)
