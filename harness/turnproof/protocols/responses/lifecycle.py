"""The lifecycle of a Responses stream, as tables.

A stream is one response. A response holds items, which may be open at the same time. A message or reasoning
item holds parts, and a call holds its arguments. Each has its own table below. An event that is in no table
is a vendor's extension, and is ignored.
"""

from __future__ import annotations

from dataclasses import dataclass

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

_ENDINGS = {"completed": CLOSED, "incomplete": CLOSED, "failed": CLOSED}

RESPONSE = Lifecycle(
    "response",
    {
        START: {"created": "open", "error": "failing", "failed": CLOSED},
        "open": {
            "queued": "open",
            "in_progress": "open",
            "item events": "open",
            "error": "failing",
            **_ENDINGS,
        },
        "failing": {"error": "failing", "item events": "failing", "failed": CLOSED},
    },
)

ITEM = Lifecycle(
    "item",
    {
        START: {"output_item.added": "open"},
        "open": {"part and argument events": "open", "output_item.done": CLOSED},
    },
)

PART = Lifecycle(
    "part",
    {
        START: {"part.added": "open"},
        "open": {"delta": "open", "done": "filled"},
        "filled": {"part.done": CLOSED},
    },
)

ARGUMENTS = Lifecycle(
    "arguments",
    {
        START: {"delta": "open", "done": CLOSED},
        "open": {"delta": "open", "done": CLOSED},
    },
)

LIFECYCLES = (RESPONSE, ITEM, PART, ARGUMENTS)

RESPONSE_EVENTS = {f"response.{name}": name for name in ("created", "queued", "in_progress", *_ENDINGS)}


@dataclass(frozen=True, slots=True)
class Inner:
    """An event inside an item."""

    holder: str  # the item's field that it fills: "content", "summary", "arguments" or "input"
    step: str  # its name in the PART or ARGUMENTS table
    shape: str
    value: str  # the event's field that carries the text
    item_type: str | None = None  # the type of item that it belongs in, where only one fits


def _text_events(stem: str, holder: str, value: str, shapes: tuple[str, str], item_type: str) -> dict[str, Inner]:
    return {
        f"response.{stem}.delta": Inner(holder, "delta", f"event.{shapes[0]}", "delta", item_type),
        f"response.{stem}.done": Inner(holder, "done", f"event.{shapes[1]}", value, item_type),
    }


def _part_events(stem: str, holder: str, shape: str) -> dict[str, Inner]:
    return {
        f"response.{stem}.{name}": Inner(holder, f"part.{name}", f"event.{shape}", "part") for name in ("added", "done")
    }


INNER_EVENTS = {
    **_part_events("content_part", "content", "content-part"),
    **_part_events("reasoning_part", "content", "content-part"),  # vLLM's name
    **_part_events("reasoning_summary_part", "summary", "summary-part"),
    **_text_events("output_text", "content", "text", ("content-delta", "text-done"), "message"),
    **_text_events("refusal", "content", "refusal", ("content-delta", "refusal-done"), "message"),
    **_text_events("reasoning_text", "content", "text", ("content-delta", "text-done"), "reasoning"),
    **_text_events("reasoning", "content", "text", ("content-delta", "text-done"), "reasoning"),
    **_text_events("reasoning_summary_text", "summary", "text", ("summary-delta", "summary-done"), "reasoning"),
    **_text_events(
        "function_call_arguments", "arguments", "arguments", ("call-delta", "arguments-done"), "function_call"
    ),
    **_text_events("custom_tool_call_input", "input", "input", ("call-delta", "input-done"), "custom_tool_call"),
}
