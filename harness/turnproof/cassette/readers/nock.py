"""The definitions that nock's recorder and nock.back write.

Their bodies may be binary or compressed.
"""

from __future__ import annotations

import re
from functools import partial

from turnproof.cassette.readers.parts import Format, exchange, text_of
from turnproof.jsonio import Json, Object, as_list, objects
from turnproof.wire import Exchange

_HEX = re.compile(r"(?:[0-9a-f]{2})+")


def _body(given: Json) -> Json:
    """nock keeps a binary body in hex, and a compressed one as a list of such chunks."""
    chunks = as_list(given) or [given]
    is_hex = all(isinstance(chunk, str) and _HEX.fullmatch(chunk) for chunk in chunks)
    return bytes.fromhex("".join(chunks)) if is_hex else given


def _exchange(definition: Object) -> Exchange:
    headers = definition.get("rawHeaders", definition.get("headers"))
    if isinstance(headers, list):  # names and values take turns
        headers = [list(pair) for pair in zip(headers[::2], headers[1::2], strict=False)]
    url = text_of(definition.get("scope")).rstrip("/") + text_of(definition.get("path"))
    return exchange(
        method=definition.get("method", "GET"),
        url=url,
        request_headers=definition.get("reqheaders"),
        request_body=_body(definition.get("body")),
        status=definition.get("status", 200),
        headers=headers,
        body=_body(definition.get("response")),
    )


NOCK = Format(
    "nock",
    lambda document: any({"scope", "path"} <= definition.keys() for definition in objects(document)),
    lambda document: (partial(_exchange, definition) for definition in objects(document)),
)
