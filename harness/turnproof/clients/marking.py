"""Putting a case's marker into the tools and inputs of a turn. The mock tells cases apart by it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from turnproof.conversation import Item, Message, Tool
from turnproof.protocols.spelling import respelt, rewritten
from turnproof.transcript.script import marked


def marked_tool(tool: Tool, marker: str) -> Tool:
    def mark_description(field: str, text: str) -> str:
        return marked(text, marker) if field == "description" and text else text

    if tool.raw:
        return replace(tool, raw=rewritten(tool.raw, mark_description))
    return replace(tool, description=marked(tool.description, marker))


def marked_inputs(inputs: Sequence[Item], marker: str) -> list[Item]:
    """Each user message gets the marker. In a turn without one, each other message does."""
    has_user_message = any(isinstance(item, Message) and item.role == "user" for item in inputs)

    def takes_marker(message: Message) -> bool:
        return message.role == "user" or not has_user_message

    result: list[Item] = []
    for _, group in groupby(inputs, _entry_identity):
        items = list(group)
        messages = [item for item in items if isinstance(item, Message) and takes_marker(item)]
        if messages:
            result += _marked_entry(items, messages[-1], marker)
        else:
            result += items
    return result


def _entry_identity(item: Item) -> int:
    """Several items may come from one entry that a scenario spells out as it is on the wire."""
    return id(item.entry) if item.raw_protocol else id(item)


def _marked_entry(items: Sequence[Item], message: Message, marker: str) -> Iterable[Item]:
    """The items of one entry, with the marker after the last text of its `message`."""
    if not message.raw_protocol:
        return [replace(message, text=marked(message.text, marker))]
    last_text = message.parts[-1] if message.parts else message.text

    def mark_last_text(field: str, text: str) -> str:
        if field in ("text", "content") and text and text == last_text:
            return marked(text, marker)
        return text

    return respelt(items, mark_last_text)
