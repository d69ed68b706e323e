"""Converse's content blocks to neutral items and back, and the histories that Bedrock refuses."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Role, Unknown, from_model, is_system
from turnproof.jsonio import Object, as_object, as_text, dig, objects, quote, without_none, write
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import PairingFault, arguments_text, pairing_faults, several_texts, with_images_joined
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.values import arguments_object, data_url, inline_image, texts_within
from turnproof.protocols.vendor_checks import RequestPart, places

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))

_CALL_ID = re.compile(r"[a-zA-Z0-9_.:-]{1,64}")
_UNEXPECTED = "The toolResult block for {} has no toolUse block in the previous turn."
_EXPECTED = "Expected a toolResult block for {} in the message after its toolUse block."
_PAIRING = {"missing": _EXPECTED, "late": _EXPECTED}


def read_message(raw: Object, group: int) -> list[Item]:
    blocks = (block for block in objects(raw.get("content")) if "cachePoint" not in block)
    return with_images_joined(read_block(block, raw["role"], group, raw) for block in blocks)


def read_block(raw: Object, role: Role = "assistant", group: int | None = None, message: Object | None = None) -> Item:
    place: Object = {"group": group, "raw": raw, "message": message}
    kind, value = next(iter(without_none(raw).items()), ("", None))
    fields = as_object(value)
    match kind:
        case "text":
            return Message(role, as_text(value), **place)
        case "citationsContent":
            return Message(role, "".join(as_text(part.get("text")) for part in objects(fields.get("content"))), **place)
        case "image":
            return Message(role, "", (_image_url(fields),), **place)
        case "reasoningContent":
            thought = as_object(fields.get("reasoningText"))
            signature = as_text(thought.get("signature")) or as_text(fields.get("redactedContent"))
            return Reasoning(as_text(thought.get("text")), signature, **place)
        case "toolUse" if fields.get("type") != "server_tool_use":
            arguments = arguments_text(fields.get("input")) or "{}"
            return Call(as_text(fields.get("toolUseId")), as_text(fields.get("name")), arguments, **place)
        case "toolResult" if role != "assistant":  # else the server ran the tool
            return _read_result(fields, place)
    return Unknown(kind, **place)


def _read_result(fields: Object, place: Object) -> Result:
    blocks = objects(fields.get("content"))
    texts, images = [], []
    for block in blocks:
        texts.append(write(block["json"]) if "json" in block else as_text(block.get("text")))
        if "image" in block:
            images.append(_image_url(as_object(block["image"])))
    other_outputs: tuple[str, ...] = ()
    if len(blocks) == 1 and "json" in blocks[0]:  # the object may only wrap the tool's output
        other_outputs = tuple(texts_within(blocks[0]["json"]))
    return Result(
        as_text(fields.get("toolUseId")),
        "".join(texts),
        error=fields.get("status") == "error",
        images=tuple(images),
        other_outputs=other_outputs,
        parts=several_texts(blocks),
        **place,
    )


def _image_url(image: Object) -> str:
    stored = as_text(dig(image, ["source", "s3Location", "uri"]))
    return stored or data_url(as_text(dig(image, ["source", "bytes"])), f"image/{as_text(image.get('format'))}")


def write_messages(items: Sequence[Item]) -> list[Object]:
    """Roles have to alternate, so neighbouring items of one role share a message."""
    messages: list[Object] = []
    for item in items:
        if is_system(item) or item == Message("assistant", ""):
            continue
        role = "assistant" if from_model(item) or isinstance(item, Unknown) else "user"
        if not messages or messages[-1]["role"] != role:
            messages.append({"role": role, "content": []})
        messages[-1]["content"] += write_blocks(item)
    return messages


def write_blocks(item: Item) -> list[Object]:
    match item:
        case Message():
            return _content(item.text, item.images)
        case Reasoning() if (
            item.signature and not item.text and not dig(item.raw, ["reasoningContent", "reasoningText"])
        ):
            return [{"reasoningContent": {"redactedContent": item.signature}}]
        case Reasoning():
            thought = without_none({"text": item.text, "signature": item.signature or None})
            return [{"reasoningContent": {"reasoningText": thought}}]
        case Call():
            return [{"toolUse": {"toolUseId": item.call_id, "name": item.name, "input": arguments_object(item)}}]
        case Result():
            result = {"toolUseId": item.call_id, "content": _content(item.output, item.images)}
            return [{"toolResult": {**result, "status": "error"} if item.error else result}]
        case Unknown():
            return [dict(item.raw or {item.type: {}})]


def _content(text: str, images: Sequence[str]) -> list[Object]:
    texts: list[Object] = [{"text": text}] if text or not images else []
    return texts + [{"image": _image(url)} for url in images]


def _image(url: str) -> Object:
    if inline := inline_image(url):
        return {"format": inline[0].removeprefix("image/"), "source": {"bytes": inline[1]}}
    return {"format": "png", "source": {"s3Location": {"uri": url}}}


def check_history(items: Sequence[Item]) -> None:
    call_ids: set[str] = set()
    for item in items:
        place = "messages" if item.group is None else f"messages[{item.group}]"
        if isinstance(item, Call):
            if not _CALL_ID.fullmatch(item.call_id):
                message = f"The toolUseId {quote(item.call_id)} is not 1 to 64 letters, digits, `_`, `.`, `:` and `-`."
                raise Refusal(message, param=place, kind="call-id")
            if item.call_id in call_ids:
                raise Refusal(f"Two toolUse blocks have the id {item.call_id}.", param=place, kind="repeated-call")
            call_ids.add(item.call_id)
        elif isinstance(item, Message) and not (item.text or item.images):
            raise Refusal("The text field of a content block is blank.", param=place, kind="empty-block")
    for fault in (*pairing_faults(items), *_split_results(items)):
        raise fault.refusal(_PAIRING.get(fault.kind, _UNEXPECTED).format(fault.call_id), "messages")


def _split_results(items: Sequence[Item]) -> Iterator[PairingFault]:
    for first, second in pairwise(items):
        if isinstance(first, Result) and isinstance(second, Result) and first.group != second.group:
            yield PairingFault("late", second.call_id)


def same_role_twice(body: Object) -> Iterator[RequestPart]:
    return (second for first, second in pairwise(places(body, "messages[].role")) if first.value == second.value)
