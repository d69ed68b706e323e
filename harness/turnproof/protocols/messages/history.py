"""Content blocks to neutral items and back, and the histories that Anthropic refuses."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Role, Unknown, from_model, is_system
from turnproof.jsonio import Json, Object, as_object, as_text, objects
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import arguments_text, pairing_faults, several_texts, with_images_joined
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.spelling import entries_of
from turnproof.protocols.values import arguments_object, inline_image
from turnproof.protocols.vendor_checks import RequestPart, places, values_at

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))

_CALL_ID = re.compile(r"[a-zA-Z0-9_-]+")
# Other blocks without a neutral item come from the tools that the server runs, in an assistant message.
_USER_BLOCKS = ("document", "search_result", "container_upload")
_PAIRING = {
    "empty": "A `tool_result` block has an empty `tool_use_id`.",
    "unknown": "The `tool_use_id` {} of a `tool_result` block is in no `tool_use` block of the message before it.",
    "repeated": "The `tool_use` block {} has more than one `tool_result` block.",
    "missing": "The `tool_use` block {} has no `tool_result` block in the next message.",
    "late": "The `tool_result` block for {} is not at the start of the message after its `tool_use` block.",
}


def read_message(raw: Object, group: int) -> list[Item]:
    role, content = raw["role"], raw["content"]
    if isinstance(content, str) or (role == "system" and not content):
        return [Message(role, as_text(content), group=group, message=raw)]
    return with_images_joined(read_block(block, role, group, raw) for block in content)


def read_block(raw: Object, role: Role = "assistant", group: int | None = None, message: Object | None = None) -> Item:
    place: Object = {"group": group, "raw": raw, "message": message}
    match kind := as_text(raw.get("type")):
        case "text":
            return Message(role, as_text(raw.get("text")), **place)
        case "image":
            return Message(role, "", (_image_url(raw),), **place)
        case "thinking":
            return Reasoning(as_text(raw.get("thinking")), as_text(raw.get("signature")), **place)
        case "redacted_thinking":
            return Reasoning("", as_text(raw.get("data")), **place)
        case "tool_use":
            arguments = arguments_text(raw.get("input"))
            return Call(as_text(raw.get("id")), as_text(raw.get("name")), arguments, **place)
        case "tool_result":
            call_id, content = as_text(raw.get("tool_use_id")), raw.get("content")
            images = tuple(_image_url(block) for block in objects(content) if block.get("type") == "image")
            error = raw.get("is_error") is True or raw.get("status") == "failed"
            return Result(call_id, read_text(content), error, images, parts=several_texts(content), **place)
    return Unknown(kind, **place)


def read_text(content: Json, separator: str = "") -> str:
    return as_text(content) or separator.join(as_text(block.get("text")) for block in objects(content))


def _image_url(block: Object) -> str:
    source = as_object(block.get("source"))
    if source.get("type") == "base64":
        return f"data:{as_text(source.get('media_type'))};base64,{as_text(source.get('data'))}"
    return as_text(source.get("url")) or as_text(source.get("file_id"))


def write_messages(items: Sequence[Item], *, verbatim: bool) -> list[Object]:
    # An entry of a reply is a block, which needs a message around it.
    in_blocks = (replace(item, raw_protocol=None) if item.raw_protocol and not item.message else item for item in items)
    return entries_of(in_blocks, "messages", lambda run: _messages(run, verbatim=verbatim))


def _messages(items: Sequence[Item], *, verbatim: bool) -> list[Object]:
    messages: list[Object] = []
    previous: Item | None = None
    for item in items:
        # A reply may hold an empty text block, but a request may not.
        if is_system(item) or item == Message("assistant", ""):
            continue
        by_model = from_model(item) or (isinstance(item, Unknown) and item.type not in _USER_BLOCKS)
        role = "assistant" if by_model else "user"
        if not messages or messages[-1]["role"] != role or (role == "user" and isinstance(previous, Message)):
            messages.append({"role": role, "content": []})
        messages[-1]["content"] += [dict(item.raw)] if verbatim and by_model and item.raw else write_blocks(item)
        previous = item
    return messages


def write_blocks(item: Item) -> list[Object]:
    if item.raw_protocol == "messages":
        return [dict(item.raw or {})]
    match item:
        case Message():
            return _content(item.text, item.images)
        case Reasoning() if item.raw and item.raw.get("type") == "redacted_thinking":
            return [{"type": "redacted_thinking", "data": item.signature}]
        case Reasoning():
            return [{"type": "thinking", "thinking": item.text, "signature": item.signature}]
        case Call():
            return [{"type": "tool_use", "id": item.call_id, "name": item.name, "input": arguments_object(item)}]
        case Result():
            content = _content(item.output, item.images) if item.images else item.output
            block = {"type": "tool_result", "tool_use_id": item.call_id, "content": content}
            return [{**block, "is_error": True} if item.error else block]
        case Unknown():
            return [dict(item.raw or {"type": item.type})]


def _content(text: str, images: Sequence[str]) -> list[Object]:
    texts: list[Object] = [{"type": "text", "text": text}] if text or not images else []
    return texts + [{"type": "image", "source": _image_source(url)} for url in images]


def _image_source(url: str) -> Object:
    if inline := inline_image(url):
        return {"type": "base64", "media_type": inline[0], "data": inline[1]}
    return {"type": "url", "url": url}


def _refusal_of_id(call: Call, place: str) -> Refusal:
    """In Anthropic's own words, by which a gateway may know to try again with other ids."""
    blocks = objects((call.message or {}).get("content"))
    block = next((number for number, raw in enumerate(blocks) if raw.get("id") == call.call_id), 0)
    message = f"messages.{call.group or 0}.content.{block}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'"
    return Refusal(message, param=f"{place}.content[{block}].id" if blocks else place, kind="call-id")


def check_history(items: Sequence[Item]) -> None:
    """Anthropic merges neighbouring messages of one role, so only the order of the blocks counts."""
    call_ids: set[str] = set()
    for position, item in enumerate(items, 1):
        place = "messages" if item.group is None else f"messages[{item.group}]"
        if isinstance(item, Call):
            if not _CALL_ID.fullmatch(item.call_id):
                raise _refusal_of_id(item, place)
            if item.call_id in call_ids:
                raise Refusal(f"Two `tool_use` blocks have the id {item.call_id}.", param=place, kind="repeated-call")
            call_ids.add(item.call_id)
        elif isinstance(item, Reasoning) and not item.signature:
            raise Refusal("A `thinking` block has no `signature`.", param=place, kind="unsigned")
        elif isinstance(item, Message) and not (item.text or item.images or is_system(item)):
            is_empty_prefill = position == len(items) and item.role == "assistant"
            if not is_empty_prefill:
                raise Refusal("A text block is empty.", param=place, kind="empty-block")
    for fault in pairing_faults(items):
        raise fault.refusal(_PAIRING[fault.kind].format(fault.call_id), "messages")


def running_without_wait_tool(body: Object) -> Iterator[RequestPart]:
    if not any(as_text(kind).startswith("wait_") for kind in values_at(body, "tools[].type")):
        yield from (status for status in places(body, "messages[].content[].status") if status.value == "running")
