"""OpenAI's Responses."""

from typing import Any

from turnproof.standalone.fragments.items import Item, call_item, canonical_json, text_of
from turnproof.standalone.fragments.reading import events_of_type
from turnproof.standalone.fragments.turns import Turn


def responses_item(entry: Any) -> Item:
    kind = entry.get("type", "message")
    if kind in ("function_call", "custom_tool_call"):
        return call_item(entry["name"], entry.get("arguments", entry.get("input")), entry.get("call_id"))
    if kind in ("function_call_output", "custom_tool_call_output"):
        return Item("result", canonical_json(text_of(entry["output"])), entry["call_id"])
    if kind == "reasoning":
        return Item(kind, text_of(entry.get("content")) or text_of(entry.get("summary")))
    return Item(entry.get("role", kind).replace("developer", "system"), text_of(entry.get("content")))


def responses_history(request: Any) -> list[Item]:
    items = []
    if request.get("instructions"):
        items.append(Item("system", request["instructions"]))
    if isinstance(request["input"], str):
        return [*items, Item("user", request["input"])]
    return items + [responses_item(entry) for entry in request["input"]]


def continued_history(request: Any, stored: dict[str, list[Item]]) -> list[Item]:
    """With what the upstream holds of the response that the request continues."""
    return stored.get(request.get("previous_response_id"), []) + responses_history(request)


def final_response(events: list[Any]) -> Any:
    """A plain reply, or the last response that a stream holds."""
    last = [event for event in events if "response" in event or "output" in event][-1]
    return last.get("response", last)


def responses_reply(events: list[Any]) -> list[Item]:
    return [responses_item(entry) for entry in final_response(events)["output"]]


def done_items(events: list[Any]) -> list[Item]:
    done = events_of_type(events, "response.output_item.done")
    done.sort(key=lambda event: event.get("output_index", 0))
    return [responses_item(event["item"]) for event in done]


def listed_entries(pages: list[list[Any]]) -> list[Any]:
    entries = []
    for (page,) in pages:
        entries += page["data"]
    return entries


def listed_items(pages: list[list[Any]]) -> list[Item]:
    return [responses_item(entry) for entry in listed_entries(pages)]


def item_field_changes(events: list[Any], field: str) -> str | None:
    values: dict[int, list[Any]] = {}  # by output index
    for event in events:
        if "item" in event:
            values.setdefault(event["output_index"], []).append(event["item"].get(field))
        elif field == "id" and "item_id" in event:
            values.setdefault(event["output_index"], []).append(event["item_id"])
    for index, item in enumerate(final_response(events)["output"]):
        values.setdefault(index, []).append(item.get(field))
    for index, seen in values.items():
        if seen[0] and len(set(seen)) > 1:
            return f"item {index} has these as `{field}`: {list(dict.fromkeys(seen))}"
    return None


def deltas_differ(events: list[Any], item_type: str) -> str | None:
    joined: dict[int, str] = {}  # by output index
    for event in events:
        index = event.get("output_index")
        if isinstance(event.get("delta"), str):
            joined[index] = joined.get(index, "") + event["delta"]
        elif event.get("type") == "response.output_item.done" and event["item"]["type"] == item_type:
            item = event["item"]
            whole = text_of([item.get(name) for name in ("summary", "content", "arguments", "input")])
            if canonical_json(joined.get(index, "")) != canonical_json(whole):
                return f"the deltas add up to {joined.get(index, '')!r}, and the item has {whole!r}"
    return None


def done_out_of_order(events: list[Any]) -> str | None:
    order = [event["output_index"] for event in events_of_type(events, "response.output_item.done")]
    if order != sorted(order):
        return f"the items are done in the order {order}"
    return None


def wrong_sequence(events: list[Any]) -> str | None:
    numbers = [event.get("sequence_number") for event in events if event.get("type", "").startswith("response.")]
    if None in numbers or numbers != sorted(set(numbers)):
        return f"the sequence numbers {numbers}"
    return None


def repeated_item_id(events: list[Any]) -> str | None:
    ids = [item["id"] for item in final_response(events)["output"] if item.get("id")]
    if len(set(ids)) < len(ids):
        return f"the item ids {ids}"
    return None


def cut_item_completed(events: list[Any]) -> str | None:
    output = final_response(events)["output"]
    if output and output[-1].get("status") == "completed":
        return f"the item {output[-1]}"
    return None


def parent_not_echoed(events: list[Any], turn: Turn) -> str | None:
    echoed = final_response(events).get("previous_response_id")
    if echoed != turn.request["previous_response_id"]:
        return f"`previous_response_id` is {echoed!r}"
    return None


def completed_but_failed(events: list[Any]) -> str | None:
    response = final_response(events)
    unfinished = [item for item in response["output"] if item.get("status") in ("incomplete", "in_progress")]
    sign_of_failure = events_of_type(events, "error") or response.get("error") or unfinished
    if response["status"] == "completed" and sign_of_failure:
        return f"a completed response, with {sign_of_failure}"
    return None


def misnamed_end(events: list[Any]) -> str | None:
    last = [event for event in events if "response" in event][-1]
    status = last["response"]["status"]
    if last["type"] != f"response.{status}":
        return f"`{last['type']}` with the status {status}"
    return None


def lacks_cursor(pages: list[list[Any]]) -> str | None:
    for (page,) in pages:
        if page.get("has_more") and not page.get("last_id"):
            return "a page with `has_more`, and without `last_id`"
    return None


def pages_repeat(pages: list[list[Any]]) -> str | None:
    ids = [entry["id"] for entry in listed_entries(pages)]
    if len(set(ids)) < len(ids):
        return f"the ids {ids}"
    return None
