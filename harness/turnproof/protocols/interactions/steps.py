"""Steps to neutral items and back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Role, Unknown
from turnproof.jsonio import Json, Object, as_object, as_text, objects, without_none
from turnproof.protocols.common import arguments_text, several_texts, with_images_joined
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.values import arguments_object, data_url, inline_image, texts_within

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))

_ROLES: dict[str, Role] = {"user_input": "user", "model_output": "assistant", "system_input": "system"}
_CONTENT_TYPES = ("text", "image", "audio", "video", "document")


def read_steps(entries: Iterable[Object], role: Role) -> tuple[Item, ...]:
    """`role` is that of content which stands outside any step, as it may in `input` and did in the older `outputs`."""
    items: list[Item] = []
    for raw in entries:
        kind = as_text(raw.get("type"))
        if kind in _ROLES:
            items += _read_message(raw, _ROLES[kind])
        elif not kind and "role" in raw:  # a turn of the older revision
            items += _read_message(raw, "assistant" if raw["role"] == "model" else "user")
        elif kind == "image" and items:
            items[-1:] = with_images_joined([items[-1], _read_entry(raw, role)])
        else:
            items.append(_read_entry(raw, role))
    return tuple(items)


def _read_message(step: Object, role: Role) -> Iterator[Item]:
    """Its texts and images are one message. Whatever else it holds, such as a result, is an item of its own."""
    content = step.get("content")
    if isinstance(content, str):
        yield Message(role, content, raw=step)
        return
    parts: list[Object] = []
    for part in objects(content):
        if part.get("type") in ("text", "image"):
            parts.append(part)
            continue
        if parts:
            yield _message(parts, role, step)
        parts = []
        yield _read_entry(part, role)
    if parts or not objects(content):
        yield _message(parts, role, step)


def _message(parts: list[Object], role: Role, step: Object) -> Message:
    return Message(role, text_of(parts), _images(parts), raw=step, parts=several_texts(parts))


def _read_entry(raw: Object, role: Role) -> Item:
    kind, signature = as_text(raw.get("type")), as_text(raw.get("signature"))
    if kind in ("text", "image"):
        return _message([raw], role, raw)
    if kind == "thought":
        summary = raw.get("summary")
        return Reasoning(text_of(summary), signature, raw=raw, parts=several_texts(summary))
    if kind == "function_call":
        call_id, name, arguments = as_text(raw.get("id")), as_text(raw.get("name")), raw.get("arguments")
        return Call(call_id, name, arguments_text(arguments) or "{}", signature=signature, raw=raw)
    if kind == "function_result":
        return _read_result(raw)
    return Unknown(kind, raw=raw)


def _read_result(raw: Object) -> Result:
    given = raw.get("result")
    is_content = isinstance(given, list) and all(as_object(part).get("type") in _CONTENT_TYPES for part in given)
    # An object is the tool's output as JSON, or else wraps it.
    output, *other_outputs = texts_within(text_of(given) if is_content or given is None else given)
    return Result(
        as_text(raw.get("call_id")),
        output,
        error=raw.get("is_error") is True,
        images=_images(objects(given)),
        other_outputs=tuple(other_outputs),
        name=as_text(raw.get("name")),
        raw=raw,
        parts=several_texts(given),
    )


def text_of(content: Json) -> str:
    return "".join(as_text(part.get("text")) for part in objects(content))


def _images(parts: Iterable[Object]) -> tuple[str, ...]:
    urls = []
    for part in parts:
        if part.get("type") == "image":
            urls.append(as_text(part.get("uri")) or data_url(as_text(part.get("data")), as_text(part.get("mime_type"))))
    return tuple(urls)


def write_step(item: Item) -> Object:
    match item:
        case Message():
            kind = "model_output" if item.role == "assistant" else "user_input"
            return {"type": kind, "content": _write_content(item.text, item.images)}
        case Reasoning():
            summary = _write_content(item.text) if item.text else None
            return without_none({"type": "thought", "signature": item.signature or None, "summary": summary})
        case Call():
            call = {"type": "function_call", "id": item.call_id, "name": item.name, "arguments": arguments_object(item)}
            return without_none({**call, "signature": item.signature or None})
        case Result():
            result = _write_content(item.output, item.images) if item.images else item.output
            fields = {"name": item.name or None, "result": result, "is_error": item.error or None}
            return without_none({"type": "function_result", "call_id": item.call_id, **fields})
        case Unknown():
            return dict(item.raw or {"type": item.type})


def _write_content(text: str, images: tuple[str, ...] = ()) -> list[Object]:
    content: list[Object] = []
    if text or not images:
        content.append({"type": "text", "text": text})
    for url in images:
        if inline := inline_image(url):
            content.append({"type": "image", "mime_type": inline[0], "data": inline[1]})
        else:
            content.append({"type": "image", "uri": url})
    return content
