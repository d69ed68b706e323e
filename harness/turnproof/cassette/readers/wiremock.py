"""WireMock's mappings: one to a file, or a list of them. A reply's body may lie in `__files`, beside `mappings`.

The request's body is known only from `equalToJson` or `equalTo`.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from turnproof.cassette.loading import CutShort, Malformed, Unreadable, read_file
from turnproof.cassette.readers.parts import Format, Pending, exchange, from_base64, text_of
from turnproof.jsonio import Json, Object, as_int, as_object, objects
from turnproof.wire import Exchange

BODIES = "__files"

_URLS = ("url", "urlPath", "urlPathTemplate", "urlPathPattern", "urlPattern")
_OWN_OF_REQUEST = {*_URLS[1:], "bodyPatterns", "queryParameters"}
_OWN_OF_RESPONSE = {"jsonBody", "base64Body", "bodyFileName"}


def _mappings(document: Json) -> list[Object]:
    listed = as_object(document).get("mappings", document)
    return objects(listed if isinstance(listed, list) else [listed])


def _is_mapping(mapping: Object) -> bool:
    """Whether it has a key that only WireMock uses."""
    request, response = as_object(mapping.get("request")).keys(), as_object(mapping.get("response")).keys()
    return bool(request and response and (request & _OWN_OF_REQUEST or response & _OWN_OF_RESPONSE))


def _recognises(document: Json) -> bool:
    is_list = isinstance(as_object(document).get("mappings"), list)
    return any(_is_mapping(each) or (is_list and "response" in each) for each in _mappings(document))


def read(document: Json, path: Path) -> Iterator[Pending]:
    in_order = sorted(_mappings(document), key=lambda mapping: as_int(mapping.get("insertionIndex")) or 0)
    return (partial(_exchange, mapping, path) for mapping in in_order)


def _exchange(mapping: Object, path: Path) -> Exchange:
    request, response = as_object(mapping.get("request")), as_object(mapping.get("response"))
    url = text_of(next((request[key] for key in _URLS if key in request), "/")).replace("\\", "")
    method = "POST" if request.get("method", "ANY") == "ANY" else request["method"]
    return exchange(
        method=method,
        url=url.removesuffix(".*"),
        request_body=_request_body(request),
        status=response.get("status", 200),
        headers=response.get("headers"),
        body=_body(response, path),
    )


def _request_body(request: Object) -> Json:
    """Only a pattern that asks for equality says what was sent."""
    for pattern in objects(request.get("bodyPatterns")):
        if "binaryEqualTo" in pattern:
            return from_base64(pattern["binaryEqualTo"])
        if body := pattern.get("equalToJson", pattern.get("equalTo")):
            return body
    return None


def _body(response: Object, path: Path) -> Json:
    if "base64Body" in response:
        return from_base64(response["base64Body"])
    if "bodyFileName" not in response:
        return response.get("jsonBody", response.get("body"))
    name, file = text_of(response["bodyFileName"]), _body_file(response, path)
    if file is None:
        raise Malformed(f"has its reply in `{name}`, which is not in a folder `__files` beside the mappings")
    try:
        body = read_file(file)
    except Unreadable as error:
        problem = Malformed if "{{" in name else CutShort  # a template names no one file
        raise problem(f"has its reply in `__files/{name}`, which cannot be read: {error.reason}") from None
    if not body.strip() and response.get("status", 200) == 200:
        raise CutShort(f"has its reply in `__files/{name}`, which is empty")
    return body


def _body_file(response: Object, path: Path) -> Path | None:
    name = text_of(response.get("bodyFileName"))
    folder = next((each / BODIES for each in path.resolve().parents if (each / BODIES).is_dir()), None)
    if folder is None or not name or "\0" in name:
        return None
    file = (folder / name).resolve()
    return file if file.is_relative_to(folder.resolve()) else None


def body_files(document: Json, path: Path) -> frozenset[Path]:
    files = (_body_file(as_object(mapping.get("response")), path) for mapping in _mappings(document))
    return frozenset(filter(None, files))


WIREMOCK = Format("WireMock", _recognises, lambda _document: ())
