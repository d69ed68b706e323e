"""Responses items to neutral items and back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Role, Tool, Unknown
from turnproof.jsonio import Json, Object, as_text, objects, without_none
from turnproof.protocols.common import arguments_text, fresh_id, several_texts
from turnproof.protocols.kinds import Kinds
from turnproof.protocols.shapes import Shapes

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))
KINDS = Kinds(Path(__file__).with_name("kinds.yaml"))
LONGEST_ID = 64  # OpenAI refuses a longer one in a request

_BRINGS_TOOLS = ("additional_tools", "tool_search_output")
_ID_PREFIXES = {Message: "msg_", Reasoning: "rs_", Call: "fc_", Result: "fco_", Unknown: "item_"}


def name_items(items: Sequence[Item]) -> tuple[Item, ...]:
    return tuple(item if item.id else replace(item, id=fresh_id(_id_prefix(item))) for item in items)


def _id_prefix(item: Item) -> str:
    return "ctc_" if isinstance(item, Call) and item.custom else _ID_PREFIXES[type(item)]


def overlong_ids(item: Item) -> list[tuple[str, str]]:
    """The fields of an item whose id is too long to send back, as (field, id)."""
    item_id, call_id = item.id or "", getattr(item, "call_id", "")
    if (len(item_id) <= LONGEST_ID and len(call_id) <= LONGEST_ID) or isinstance(item, Unknown):
        return []
    return [(field, value) for field, value in (("id", item_id), ("call_id", call_id)) if len(value) > LONGEST_ID]


def has_agent(raw: Object) -> bool:
    """Whether an item or event is one agent's, in OpenAI's multi-agent mode.

    Such a response also shows what its agents are told, and leaves items open while an agent waits for a tool.
    """
    return isinstance(raw.get("agent"), dict)


def read_item(raw: Object) -> Item:
    kind = as_text(raw.get("type")) or ("message" if "role" in raw else "item_reference")
    item_id, call_id = as_text(raw.get("id")) or None, as_text(raw.get("call_id"))
    if kind == "message" and not (has_agent(raw) and raw.get("role") != "assistant"):
        role = cast(Role, raw["role"]) if raw.get("role") in get_args(Role) else "assistant"
        text, images = _read_content(raw.get("content"))
        phase, parts = as_text(raw.get("phase")) or None, several_texts(raw.get("content"))
        return Message(role, text, images, phase, id=item_id, raw=raw, parts=parts)
    if kind == "reasoning":
        holder = raw.get("content") if _read_content(raw.get("content"))[0] else raw.get("summary")
        signature = as_text(raw.get("encrypted_content"))
        return Reasoning(_read_content(holder)[0], signature, id=item_id, raw=raw, parts=several_texts(holder))
    if kind in ("function_call", "custom_tool_call"):
        custom = kind == "custom_tool_call"
        arguments = arguments_text(raw.get("input" if custom else "arguments"))
        name, namespace = as_text(raw.get("name")), as_text(raw.get("namespace"))
        return Call(call_id, name, arguments, custom, namespace, id=item_id, raw=raw, is_async=raw.get("async") is True)
    answers_no_call = raw.get("call_id") is None and "name" in raw
    if kind in ("function_call_output", "custom_tool_call_output") and not answers_no_call:
        text, images = _read_content(raw.get("output"))
        custom, parts = kind.startswith("custom"), several_texts(raw.get("output"))
        return Result(call_id, text, images=images, custom=custom, id=item_id, raw=raw, parts=parts)
    brought = objects(raw.get("tools")) if kind in _BRINGS_TOOLS else []
    return Unknown(kind, tuple(map(read_tool, brought)), id=item_id, raw=raw)


def read_tool(raw: Object, namespace: str = "") -> Tool:
    kind, strict, parameters = as_text(raw.get("type")), raw.get("strict"), raw.get("parameters")
    name = kind if raw.get("name") is None else as_text(raw["name"])
    return Tool(
        name=name,
        description=as_text(raw.get("description")),
        parameters=parameters if kind == "function" and isinstance(parameters, dict) else None,
        strict=strict if isinstance(strict, bool) else None,
        kind=kind,
        namespace=namespace,
        members=tuple(read_tool(member, name) for member in objects(raw.get("tools"))) if kind == "namespace" else (),
        raw=raw,
    )


def _read_content(content: Json) -> tuple[str, tuple[str, ...]]:
    if isinstance(content, str):
        return content, ()
    parts = objects(content)
    text = "".join(as_text(part.get("text")) or as_text(part.get("refusal")) for part in parts)
    return text, tuple(as_text(part.get("image_url")) for part in parts if part.get("type") == "input_image")


def write_input(item: Item) -> Object:
    """An item as a client sends it: without its id, as coding agents do."""
    if item.raw_protocol == "responses":
        return dict(item.raw or {})
    match item:
        case Message(role="assistant"):
            content = [{"type": "output_text", "text": item.text}]
            return without_none({"type": "message", "role": item.role, "content": content, "phase": item.phase})
        case Message():
            return {"type": "message", "role": item.role, "content": _input_content(item.text, item.images)}
        case Reasoning():
            # Summary and content are different fields to the server that made them, so each goes back as it came.
            raw = item.raw or {"summary": [{"type": "summary_text", "text": item.text}] if item.text else []}
            fields = {"summary": raw.get("summary") or [], "content": raw.get("content") or None}
            return without_none({"type": "reasoning", **fields, "encrypted_content": item.signature or None})
        case Call():
            kind, field = ("custom_tool_call", "input") if item.custom else ("function_call", "arguments")
            named = without_none(
                {"name": item.name, "namespace": item.namespace or None, "async": item.is_async or None}
            )
            return {"type": kind, "call_id": item.call_id, **named, field: item.arguments}
        case Result():
            kind = "custom_tool_call_output" if item.custom else "function_call_output"
            return {"type": kind, "call_id": item.call_id, "output": _input_content(item.output, item.images)}
        case Unknown():
            return dict(item.raw or {"type": item.type})


def _input_content(text: str, images: Sequence[str]) -> str | list[Object]:
    if not images:
        return text
    parts = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in images]
    return [{"type": "input_text", "text": text}, *parts] if text else parts


def write_output(item: Item, status: str = "completed") -> Object:
    """An item as a server shows it: with its id and its status."""
    if item.raw_protocol == "responses":
        return {**write_input(item), "id": item.id}
    wire = {**write_input(item), "id": item.id, "status": status}
    if isinstance(item, Message) and item.role == "assistant":
        wire["content"] = [{"type": "output_text", "text": item.text, "annotations": [], "logprobs": []}]
    elif isinstance(item, Message) and not item.images:
        wire["content"] = [{"type": "input_text", "text": item.text}]
    elif isinstance(item, Reasoning) and item.text and item.raw is None:
        # OpenAI fills the summary and open models the content. A gateway may read either.
        wire["content"] = [{"type": "reasoning_text", "text": item.text}]
    return wire
