"""Ollama's messages to neutral items and back."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Role, from_model
from turnproof.jsonio import Object, as_list, as_object, as_text, objects, without_none
from turnproof.protocols.common import arguments_text
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.values import arguments_object, data_url, inline_image
from turnproof.protocols.without_ids import in_order_of_calls, on_the_wire, paired

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))

_ROLES: dict[str, Role] = {"system": "system", "developer": "developer", "assistant": "assistant"}


def read_messages(messages: Sequence[Object]) -> tuple[Item, ...]:
    items: list[Item] = []
    for group, raw in enumerate(messages):
        items += read_message(raw, group)
    return tuple(paired(items, _tool_of))


def _tool_of(result: Result) -> str:
    return as_text(as_object(result.message).get("tool_name"))


def read_message(raw: Object, group: int | None = None) -> list[Item]:
    role, text = as_text(raw.get("role", "assistant")).lower(), as_text(raw.get("content"))
    images = tuple(data_url(as_text(image)) for image in as_list(raw.get("images")))
    place: Object = {"group": group, "raw": raw, "message": raw}
    if role == "tool":
        return [Result(as_text(raw.get("tool_call_id")), text, images=images, **place)]
    if role != "assistant":
        return [Message(_ROLES.get(role, "user"), text, images, **place)]
    items: list[Item] = []
    if thinking := as_text(raw.get("thinking")):
        items.append(Reasoning(thinking, **place))
    if text:
        items.append(Message("assistant", text, **place))
    for call in objects(raw.get("tool_calls")):
        items.append(_read_call(call, group, raw))
    return items


def _read_call(raw: Object, group: int | None, message: Object) -> Call:
    function = as_object(raw.get("function"))
    arguments = arguments_text(function.get("arguments")) or "{}"
    return Call(as_text(raw.get("id")), as_text(function.get("name")), arguments, group=group, raw=raw, message=message)


def write_messages(items: Sequence[Item]) -> list[Object]:
    messages: list[Object] = []
    for by_model, run in groupby(in_order_of_calls(items), lambda pair: from_model(pair[0])):
        if by_model:
            messages.append(write_turn([item for item, _ in run]))
        else:
            messages += (_write_input(item, tool) for item, tool in run if isinstance(item, Message | Result))
    return messages


def _write_input(item: Message | Result, tool: str) -> Object:
    if isinstance(item, Message):
        return without_none({"role": item.role, "content": item.text, "images": _images(item.images)})
    answer = {"tool_name": tool, "tool_call_id": on_the_wire(item.call_id), "images": _images(item.images)}
    return without_none({"role": "tool", "content": item.output, **answer})


def _images(urls: Sequence[str]) -> list[str] | None:
    return [inline[1] for url in urls if (inline := inline_image(url))] or None


def write_turn(items: Sequence[Item]) -> Object:
    calls = [item for item in items if isinstance(item, Call)]
    message = {
        "role": "assistant",
        "content": "".join(item.text for item in items if isinstance(item, Message)),
        "thinking": "".join(item.text for item in items if isinstance(item, Reasoning)) or None,
        "tool_calls": [_write_call(call, index) for index, call in enumerate(calls)] or None,
    }
    return without_none(message)


def _write_call(call: Call, index: int) -> Object:
    function = {"index": index, "name": call.name, "arguments": arguments_object(call)}
    return without_none({"id": on_the_wire(call.call_id), "function": function})
