"""Conversation entries to neutral items and back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Role, Unknown
from turnproof.jsonio import Object, as_text, without_none
from turnproof.protocols.common import arguments_text, fresh_id, read_chunks, write_chunks
from turnproof.protocols.shapes import Shapes

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))

_ID_PREFIXES = {Message: "msg_", Reasoning: "msg_", Call: "fc_", Result: "fr_", Unknown: "entry_"}
# An entry may leave out its type. It is then known by the first of these fields that it has.
_TELLING_FIELDS = {
    "result": "function.result",
    "tool_call_id": "function.call",
    "role": "message.input",
    "content": "message.output",
    "next_agent_id": "agent.handoff",
    "name": "tool.execution",
}


def name_items(items: Sequence[Item]) -> tuple[Item, ...]:
    return tuple(item if item.id else replace(item, id=fresh_id(_ID_PREFIXES[type(item)])) for item in items)


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def read_entries(entries: Iterable[Object]) -> tuple[Item, ...]:
    return tuple(item for raw in entries for item in _read_entry(raw))


def _read_entry(raw: Object) -> Iterator[Item]:
    kind = as_text(raw.get("type")) or next((kind for field, kind in _TELLING_FIELDS.items() if field in raw), "")
    entry_id, call_id = as_text(raw.get("id")) or None, as_text(raw.get("tool_call_id"))
    if kind in ("message.input", "message.output"):
        role: Role = "user" if raw.get("role") == "user" else "assistant"
        text, reasoning, images = read_chunks(raw.get("content"))
        if reasoning:
            yield Reasoning(reasoning, id=entry_id, raw=raw)
        if text or images or not reasoning:
            yield Message(role, text, images, id=entry_id, raw=raw)
    elif kind == "function.call":
        yield Call(call_id, as_text(raw.get("name")), arguments_text(raw.get("arguments")), id=entry_id, raw=raw)
    elif kind == "function.result":
        yield Result(call_id, as_text(raw.get("result")), id=entry_id, raw=raw)
    else:
        yield Unknown(kind, id=entry_id, raw=raw)


def write_input(item: Item) -> Object:
    """An item as a client sends it, without its id."""
    match item:
        case Message(role="assistant"):
            return _entry("message.output", role=item.role, content=write_chunks(item.text, item.images))
        case Message():
            return _entry("message.input", role=item.role, content=write_chunks(item.text, item.images))
        case Reasoning():
            return _entry("message.output", role="assistant", content=write_chunks("", reasoning=item.text))
        case Call():
            return _entry("function.call", tool_call_id=item.call_id, name=item.name, arguments=item.arguments)
        case Result():
            return _entry("function.result", tool_call_id=item.call_id, result=item.output)
        case Unknown():
            return dict(item.raw or _entry(item.type))


def _entry(kind: str, **fields: object) -> Object:
    return {"object": "entry", "type": kind, **fields}


def write_output(item: Item) -> Object:
    """An item as a server shows it."""
    now = timestamp()
    return {**write_input(item), **without_none({"id": item.id}), "created_at": now, "completed_at": now}
