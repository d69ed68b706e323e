"""What a request means, as lines of text: two requests match when their lines are equal, and a miss is their diff."""

from __future__ import annotations

import json
from collections.abc import Callable, Container, Iterator
from dataclasses import asdict
from hashlib import sha256
from urllib.parse import parse_qsl

from turnproof import protocols
from turnproof.cassette.ids import rename, rename_in_path
from turnproof.cassette.secrets import is_sensitive
from turnproof.conversation import Call, Item, Message, Reasoning, Request, Result, from_model, kind_of
from turnproof.jsonio import Json, JsonError, Object, as_list, objects, parse, parse_or_none, without_none
from turnproof.protocols.base import Protocol, Refusal

# These label a request for the caller's own books, and usually hold a session's id.
_LABELS = {"metadata", "client_metadata", "user", "safety_identifier", "prompt_cache_key", "cache_salt", "request_id"}
# Neutral items and tools hold these whole. Whatever else a request has is compared as JSON.
_NEUTRAL_FIELDS = {"model", "stream", "stream_options", "input", "inputs", "messages", "tools"}
_PARTLY_NEUTRAL = {
    *("include", "thinking", "completion_args", "text", "reasoning", "response_format", "output_config"),
    *("options", "generationConfig", "generation_config", "additionalModelRequestFields"),
}
_ATTACHMENTS = ("input_file", "file", "document", "document_url", "input_audio", "audio_url", "video_url")

_Namer = Callable[[str], str]


def meaning(method: str, url: str, body: bytes, handed_out: Container[str]) -> tuple[str, ...]:
    """Ids in `handed_out` count as they are. Any other is the client's own, and only its pairing counts."""
    made_up: dict[str, str] = {}

    def name(found: str) -> str:
        if not found or found in handed_out:
            return found
        return made_up.setdefault(found, f"<id {len(made_up) + 1}>")

    path, _, query = without_host(url).partition("?")
    protocol = protocols.for_path(path) if method.upper() == "POST" else None
    route = (protocol or protocols.by_name(protocols.DEFAULT)).own_path(path)
    lines = [f"{method.upper()} {rename_in_path(route, name)}"]
    parameters = parse_qsl(query, keep_blank_values=True)
    lines += sorted(f"query {key} {_spelled(value)}" for key, value in parameters if not is_sensitive(key))
    return (*lines, *_body_lines(protocol, path, body, name))


def without_host(url: str) -> str:
    path, mark, query = url.partition("#")[0].partition("?")
    if "://" in path:
        path = "/" + path.split("://", 1)[1].partition("/")[2]
    return path + mark + query


def _body_lines(protocol: Protocol | None, path: str, body: bytes, name: _Namer) -> Iterator[str]:
    try:
        document = parse(body)
    except JsonError:
        if body:
            yield f"body {body[:200]!r}, {len(body)} bytes, sha256 {sha256(body).hexdigest()[:16]}"
        return
    if not isinstance(document, dict):
        yield f"body {_spelled(document)}"
    elif protocol and (request := _read(protocol, path, document)):
        yield from _request_lines(request, name)
        yield from _field_lines(_beyond_neutral(protocol, path, document, request), name)
    else:
        yield from _field_lines(document, name)


def _read(protocol: Protocol, path: str, document: Object) -> Request | None:
    try:
        return protocol.model_side.read_request(path, document)
    except Refusal:
        return None


def _field_lines(fields: Object, name: _Namer) -> Iterator[str]:
    without_labels = {key: fields[key] for key in fields.keys() - _LABELS}
    for key, value in rename(without_labels, name).items():
        if as_list(value):
            for entry in value:
                yield f"{key}[] {_spelled(entry)}"
        else:
            yield f"{key} {_spelled(value)}"


def _request_lines(request: Request, name: _Namer) -> Iterator[str]:
    yield f"model {_spelled(request.model)}"
    yield f"stream {_spelled(request.stream)}"
    if request.stream and not request.wants_usage:
        yield "usage false"
    if request.wants_reasoning:
        yield "reasoning true"
    if request.conversation:
        yield f"conversation {name(request.conversation)}"
    if not request.generate:
        yield "generate false"
    if request.parent:
        yield f"parent {name(request.parent.id)} {name(request.parent.entry or '')}".rstrip()
    for key, value in without_none(asdict(request.options)).items():
        yield f"{key} {_spelled(value)}"
    for tool in request.tools:
        yield f"tool {tool.name} {_spelled([tool.kind, tool.description, tool.parameters, tool.strict])}"
    if request.instructions:
        yield f"instructions {_spelled(request.instructions)}"
    before = None
    for item in request.items:
        if before and from_model(before) and from_model(item) and before.group != item.group:
            yield "(a new message)"
        yield f"{kind_of(item)} {_item_text(item, name)}"
        before = item


def _item_text(item: Item, name: _Namer) -> str:
    extras: Object
    match item:
        case Message():
            text, extras = _spelled(item.text), {"images": item.images, "phase": item.phase}
        case Reasoning():
            text, extras = _spelled(item.text), {"signature": item.signature}
        case Call():
            parsed = None if item.custom else parse_or_none(item.arguments)
            arguments = _spelled(parsed if isinstance(parsed, dict) else item.arguments)
            text = f"{name(item.call_id)} {item.name} {arguments}"
            extras = {
                "custom": item.custom,
                "namespace": (item.raw or {}).get("namespace"),
                "signature": item.signature,
            }
        case Result():
            text = f"{name(item.call_id)} {_spelled(item.output)}"
            extras = {"error": item.error, "images": item.images, "custom": item.custom}
        case _:
            return _spelled(rename(dict(item.raw or {}), name))
    for key, value in extras.items():
        if value:
            text += f" {key}={_spelled(value)}"
    return text


def _beyond_neutral(protocol: Protocol, path: str, document: Object, request: Request) -> Object:
    """What the neutral request has no place for, such as an output format, a file, or a server's own option."""
    written = protocol.client_side.write_request(request).body or {}
    rest = {}
    for key in document.keys() - _NEUTRAL_FIELDS - _LABELS:
        value = document[key]
        if value in (None, [], {}) or (key in written and _spelled(written[key]) == _spelled(value)):
            continue
        # A field that the neutral request has absorbed is merely spelled in another way than ours.
        without = {name: given for name, given in document.items() if name != key}
        if key in _PARTLY_NEUTRAL or _read(protocol, path, without) == request:
            rest[key] = value
    if others := [tool for tool in objects(document.get("tools")) if not _is_function(tool)]:
        rest["tools"] = others
    conversation = [document.get("input"), document.get("inputs"), document.get("messages")]
    if attachments := list(_attachments(conversation)):
        rest["attachments"] = attachments
    return rest


def _is_function(tool: Object) -> bool:
    return tool.get("type", "function") == "function" or "input_schema" in tool


def _attachments(value: Json) -> Iterator[Object]:
    if isinstance(value, list):
        for child in value:
            yield from _attachments(child)
    elif isinstance(value, dict):
        if value.get("type") in _ATTACHMENTS or "file_id" in value:
            yield value
        else:
            yield from _attachments([value.get("content"), value.get("output")])


def _spelled(value: Json) -> str:
    return json.dumps(_whole_numbers(value), ensure_ascii=False, sort_keys=True)


def _whole_numbers(value: Json) -> Json:
    """`1.0` is `1`, as it is in JSON. `true` stays what it is."""
    if isinstance(value, dict):
        return {key: _whole_numbers(child) for key, child in value.items()}
    if isinstance(value, list | tuple):
        return [_whole_numbers(child) for child in value]
    return int(value) if type(value) is float and value.is_integer() else value
