"""Mistral's Conversations."""

from typing import Any

from turnproof.standalone.fragments.items import Item, call_item, canonical_json, text_of


def mistral_item(entry: Any) -> Item:
    if "result" in entry:
        return Item("result", canonical_json(entry["result"]), entry.get("tool_call_id"))
    if "arguments" in entry:
        return call_item(entry["name"], entry["arguments"], entry.get("tool_call_id"))
    return Item(entry.get("role", "assistant"), text_of(entry.get("content")))


def mistral_history(request: Any) -> list[Item]:
    items = []
    if request.get("instructions"):
        items.append(Item("system", request["instructions"]))
    if isinstance(request["inputs"], str):
        return [*items, Item("user", request["inputs"])]
    return items + [mistral_item(entry) for entry in request["inputs"]]


def mistral_reply(events: list[Any]) -> list[Item]:
    """The items of a response, or those that its events add up to."""
    entries: dict[str, Any] = {}
    for event in events:
        if event.get("type") in ("message.output.delta", "function.call.delta"):
            field = "arguments" if "arguments" in event else "content"
            entry = entries.setdefault(event["id"], {**event, field: ""})
            entry[field] += text_of(event[field])
    outputs = events[0].get("outputs") or entries.values()
    return [mistral_item(entry) for entry in outputs]


def shared_output_index(events: list[Any]) -> str | None:
    indexes = {event["id"]: event["output_index"] for event in events if "output_index" in event}
    if len(set(indexes.values())) < len(indexes):
        return f"these indexes, by entry: {indexes}"
    return None
