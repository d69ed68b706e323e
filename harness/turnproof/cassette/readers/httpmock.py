"""Rust's httpmock: one YAML document for each exchange, with `when` and `then`."""

from __future__ import annotations

import re
from functools import partial

from turnproof.cassette.readers.parts import Format, exchange, from_base64, with_query
from turnproof.jsonio import Json, Object, as_object, as_text
from turnproof.wire import Exchange

_BASE64 = re.compile(r"AAA[A-Za-z0-9+/=]*")  # as a binary stream begins, with the length of its first frame


def _body(message: Object) -> Json:
    if message.get("body_base64"):
        return from_base64(message["body_base64"])
    if message.get("body_encoding") == "base64":
        return from_base64(message.get("body"))
    return message.get("body") or message.get("json_body")


def _exchange(document: Object) -> Exchange:
    when, then = as_object(document.get("when")), as_object(document.get("then"))
    return exchange(
        method=when.get("method"),
        url=with_query(when.get("path"), when.get("query_param")),
        request_headers=when.get("header"),
        request_body=_body(when),
        status=then.get("status"),
        headers=then.get("header"),
        body=_body(then),
    )


def _lacks_body(document: Json) -> bool:
    """The recorder writes a reply's body last, and after a binary one its encoding."""
    then = as_object(as_object(document).get("then"))
    if "body_encoding" not in then and _BASE64.fullmatch(as_text(then.get("body"))):
        return True
    has_body = any(then.get(key) is not None for key in ("body", "body_base64", "json_body"))
    is_cut_inside_200 = then.get("status") in (2, 20)
    return is_cut_inside_200 or (then.get("status") == 200 and not has_body)


HTTPMOCK = Format(
    "httpmock",
    lambda document: all(isinstance(as_object(document).get(key), dict) for key in ("when", "then")),
    lambda document: [partial(_exchange, as_object(document))],
    is_cut=_lacks_body,
)
