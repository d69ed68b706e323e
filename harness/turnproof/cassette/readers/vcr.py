"""The VCR family: vcrpy in its several forms, cassetter, and Ruby's VCR.

vcrpy may be YAML or JSON, with `parsed_body`, in the old httpx form, or with `requests` and `responses` as two lists.
Of cassetter, only HTTP interactions are read.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import zip_longest

from turnproof.cassette.compression import Undecodable
from turnproof.cassette.readers.parts import Format, Pending, bytes_of, exchange, from_base64, stream_of_lines, text_of
from turnproof.jsonio import Json, Object, as_list, as_object, dig, objects
from turnproof.wire import Exchange


def _body(message: Object) -> Json:
    if "parsed_body" in message:  # pydantic-ai
        return message["parsed_body"]
    body = message.get("body", message.get("content"))  # `content` is the old httpx form
    if isinstance(body, list) and all(isinstance(piece, bytes | str) for piece in body):
        return b"".join(map(bytes_of, body))
    if not isinstance(body, dict):
        return body
    if "base64_string" in body:
        return from_base64(body["base64_string"])
    if "string" in body:
        return stream_of_lines(body["string"]) if _is_lines(body["string"]) else body["string"]
    if body.get("type") in ("json", "text", "none", "binary"):  # cassetter, which pydantic-ai has moved to
        return _from_hex(body.get("content")) if body["type"] == "binary" else body.get("content")
    if pickled := as_list(body.get("args") or body.get("state")):  # an iterator or a BytesIO, under a Python tag
        return _body({"body": pickled[0]})
    if not body or body.keys() & {"model", "id", "error"}:  # parsed in place by a project's own serializer
        return body or None
    raise Undecodable("is stored in a form that turnproof does not know")


def _from_hex(text: Json) -> bytes:
    try:
        return bytes.fromhex(text_of(text))
    except ValueError:
        raise Undecodable("is not valid hexadecimal") from None


def _is_lines(value: Json) -> bool:
    return bool(as_list(value)) and all(isinstance(line, str) for line in value)


def _exchange(sent: Json, received: Json) -> Exchange:
    request, response = as_object(sent), as_object(received)
    return exchange(
        method=request.get("method"),
        url=request.get("uri", request.get("url")),
        request_headers=request.get("headers"),
        request_body=_body(request),
        status=response.get("status_code", response.get("code", response.get("status"))),
        headers=response.get("headers"),
        body=_body(response),
    )


def _interactions(listed: Json) -> Iterator[Pending]:
    for interaction in map(as_object, as_list(listed)):
        yield partial(_exchange, interaction.get("request"), interaction.get("response"))


def _lists(document: Json) -> Iterable[Pending]:
    requests, responses = (as_list(as_object(document).get(key)) for key in ("requests", "responses"))
    return (partial(_exchange, *pair) for pair in zip_longest(requests, responses))


def _has_lists(document: Json, *keys: str) -> bool:
    return all(isinstance(as_object(document).get(key), list) for key in keys)


def _lacks_recorder(document: Json) -> bool:
    """Ruby's VCR ends a file with `recorded_with`. One that a person wrote may lack it, and names no encoding."""
    has_encoding = dig(document, ["http_interactions", 0, "request", "body", "encoding"]) is not None
    return has_encoding and "recorded_with" not in as_object(document)


def _lacks_version(document: Json) -> bool:
    """vcrpy ends a file with it. One that a person wrote may lack it, and is known by a status without its phrase."""
    interactions = objects(as_object(document).get("interactions"))
    has_phrase = dig(interactions, [0, "response", "status", "message"]) is not None
    return "version" not in as_object(document) and has_phrase


VCRPY = Format(
    "vcrpy",
    lambda document: _has_lists(document, "interactions"),
    lambda document: _interactions(as_object(document).get("interactions")),
    is_cut=_lacks_version,
)
VCRPY_LISTS = Format("vcrpy", lambda document: _has_lists(document, "requests", "responses"), _lists)
RUBY_VCR = Format(
    "Ruby VCR",
    lambda document: _has_lists(document, "http_interactions"),
    lambda document: _interactions(as_object(document).get("http_interactions")),
    is_cut=_lacks_recorder,
)
