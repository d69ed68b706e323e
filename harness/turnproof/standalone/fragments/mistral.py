"""Mistral's Conversations."""

from typing import Any

from turnproof.standalone.fragments.items import Item, text_of, tidy


def entry_item(entry: Any) -> Item:
    if "result" in entry:
        return Item("result", tidy(entry["result"]), entry.get("tool_call_id"))
    if "arguments" in entry:
        return Item("call", f"{entry['name']} {tidy(entry['arguments'])}", entry.get("tool_call_id"))
    return Item(entry.get("role", "assistant"), text_of(entry.get("content")))


def mistral_history(request: Any) -> list[Item]:
    items = [Item("system", request["instructions"])] if request.get("instructions") else []
    given = request["inputs"]
    return items + ([Item("user", given)] if isinstance(given, str) else list(map(entry_item, given)))


def mistral_reply(events: list[Any]) -> list[Item]:
    entries: dict[str, Any] = {}
    for event in events:
        if event.get("type") in ("message.output.delta", "function.call.delta"):
            field = "arguments" if "arguments" in event else "content"
            entry = entries.setdefault(event["id"], {**event, field: ""})
            entry[field] += text_of(event[field])
    return list(map(entry_item, events[0].get("outputs") or entries.values()))


def shared_output_index(events: list[Any]) -> str | None:
    indexes = {event["id"]: event["output_index"] for event in events if "output_index" in event}
    return f"these indexes, by entry: {indexes}" if len(set(indexes.values())) < len(indexes) else None
