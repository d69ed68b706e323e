"""Putting a case's marker into the tools and inputs of a turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from turnproof.conversation import Item, Message, Tool
from turnproof.protocols.spelling import respelt, rewritten
from turnproof.transcript.script import marked


def marked_tool(tool: Tool, marker: str) -> Tool:
    if tool.raw:
        raw = rewritten(tool.raw, lambda key, text: marked(text, marker) if key == "description" and text else text)
        return replace(tool, raw=raw)
    return replace(tool, description=marked(tool.description, marker))


def marked_inputs(inputs: Sequence[Item], marker: str) -> Iterator[Item]:
    """User messages get it, or else any message."""
    has_user = any(isinstance(item, Message) and item.role == "user" for item in inputs)
    for _, together in groupby(inputs, lambda item: id(item.entry if item.spelt_in else item)):
        items = list(together)
        messages = [item for item in items if isinstance(item, Message) and (item.role == "user" or not has_user)]
        if not messages:
            yield from items
        elif messages[-1].spelt_in:
            yield from _with_marked_text(items, (messages[-1].text, *messages[-1].parts)[-1], marker)
        else:
            yield replace(messages[-1], text=marked(messages[-1].text, marker))


def _with_marked_text(items: Sequence[Item], own: str, marker: str) -> Iterator[Item]:
    return respelt(
        items, lambda key, text: marked(text, marker) if key in ("text", "content") and text == own != "" else text
    )
