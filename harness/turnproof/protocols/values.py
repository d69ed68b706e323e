"""Arguments, results and images, for the protocols that hold them as JSON values and bytes, and not as text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.conversation import Call, Item, Reply
from turnproof.jsonio import Json, Object, as_object, as_text, objects, parse_or_none, write

_DATA_URL = re.compile(r"data:([^;,]+);base64,")
# How the formats begin, in base64.
_IMAGE_STARTS = {"/9j/": "image/jpeg", "R0lGOD": "image/gif", "UklGR": "image/webp"}


def arguments_object(call: Call) -> Object:
    """Arguments that are malformed have no form here."""
    return as_object(parse_or_none(call.arguments))


def without_cut_call(reply: Reply) -> tuple[Item, ...]:
    """A server that gives calls whole leaves out one that the token limit has cut."""
    last = reply.items[-1] if reply.items else None
    is_cut = reply.stop == "limit" and isinstance(last, Call) and parse_or_none(last.arguments) is None
    return reply.items[:-1] if is_cut else reply.items


def texts_within(value: Json) -> Iterator[str]:
    """A result that has to be an object may wrap the tool's output. These are all that it can stand for."""
    yield value if isinstance(value, str) else write(value)
    fields = {key: inner for key, inner in as_object(value).items() if key != "name"}
    if len(fields) == 1:
        yield from texts_within(*fields.values())
    elif isinstance(value, list) and value and all("text" in as_object(part) for part in value):
        yield "".join(as_text(part["text"]) for part in objects(value))


def inline_image(url: str) -> tuple[str, str] | None:
    """The media type and the base64 of a `data:` URL."""
    inline = _DATA_URL.match(url)
    return (inline[1], url[inline.end() :]) if inline else None


def data_url(data: str, media_type: str = "") -> str:
    known = (kind for start, kind in _IMAGE_STARTS.items() if data.startswith(start))
    standard = data.replace("-", "+").replace("_", "/")
    return f"data:{media_type or next(known, 'image/png')};base64,{standard}"
