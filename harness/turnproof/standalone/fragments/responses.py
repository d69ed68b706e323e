"""OpenAI's Responses."""

from typing import Any

from turnproof.standalone.fragments.items import Item, text_of, tidy
from turnproof.standalone.fragments.turns import Turn


def response_item(entry: Any) -> Item:
    kind = entry.get("type", "message")
    if kind in ("function_call", "custom_tool_call"):
        arguments = tidy(entry.get("arguments", entry.get("input")))
        return Item("call", f"{entry['name']} {arguments}", entry.get("call_id"))
    if kind in ("function_call_output", "custom_tool_call_output"):
        return Item("result", tidy(text_of(entry["output"])), entry["call_id"])
    if kind == "reasoning":
        return Item(kind, text_of(entry.get("content")) or text_of(entry.get("summary")))
    return Item(entry.get("role", kind).replace("developer", "system"), text_of(entry.get("content")))


def responses_history(request: Any) -> list[Item]:
    items = [Item("system", request["instructions"])] if request.get("instructions") else []
    given = request["input"]
    return items + ([Item("user", given)] if isinstance(given, str) else list(map(response_item, given)))


def continued_history(request: Any, stored: dict[str, list[Item]]) -> list[Item]:
    """With what the upstream holds of the response that the request continues."""
    return stored.get(request.get("previous_response_id"), []) + responses_history(request)


def final_response(events: list[Any]) -> Any:
    """A plain reply, or the last response that a stream holds."""
    return [event.get("response", event) for event in events if "response" in event or "output" in event][-1]


def responses_reply(events: list[Any]) -> list[Item]:
    return list(map(response_item, final_response(events)["output"]))


def done_items(events: list[Any]) -> list[Item]:
    done = [event for event in events if event.get("type") == "response.output_item.done"]
    return [response_item(event["item"]) for event in sorted(done, key=lambda event: event.get("output_index", 0))]


def listed_items(pages: list[list[Any]]) -> list[Item]:
    return [response_item(entry) for (page,) in pages for entry in page["data"]]


def item_field_changes(events: list[Any], field: str) -> str | None:
    values: dict[int, list[Any]] = {}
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
    joined: dict[int, str] = {}
    for event in events:
        index = event.get("output_index")
        if isinstance(event.get("delta"), str):
            joined[index] = joined.get(index, "") + event["delta"]
        elif event.get("type") == "response.output_item.done" and event["item"]["type"] == item_type:
            item = event["item"]
            whole = text_of([item.get(name) for name in ("summary", "content", "arguments", "input")])
            if tidy(joined.get(index, "")) != tidy(whole):
                return f"the deltas add up to {joined.get(index, '')!r}, and the item has {whole!r}"
    return None


def done_out_of_order(events: list[Any]) -> str | None:
    order = [event["output_index"] for event in events if event.get("type") == "response.output_item.done"]
    return f"the items are done in the order {order}" if order != sorted(order) else None


def wrong_sequence(events: list[Any]) -> str | None:
    numbers = [event.get("sequence_number") for event in events if event.get("type", "").startswith("response.")]
    return f"the sequence numbers {numbers}" if None in numbers or numbers != sorted(set(numbers)) else None


def repeated_item_id(events: list[Any]) -> str | None:
    ids = [item["id"] for item in final_response(events)["output"] if item.get("id")]
    return f"the item ids {ids}" if len(set(ids)) < len(ids) else None


def cut_item_completed(events: list[Any]) -> str | None:
    last = final_response(events)["output"][-1:]
    return f"the item {last[0]}" if last and last[0].get("status") == "completed" else None


def parent_not_echoed(events: list[Any], turn: Turn) -> str | None:
    echoed = final_response(events).get("previous_response_id")
    return f"`previous_response_id` is {echoed!r}" if echoed != turn.request["previous_response_id"] else None


def completed_but_failed(events: list[Any]) -> str | None:
    response = final_response(events)
    errors = [event for event in events if event.get("type") == "error"]
    unfinished = [item for item in response["output"] if item.get("status") in ("incomplete", "in_progress")]
    if response["status"] == "completed" and (sign := errors or response.get("error") or unfinished):
        return f"a completed response, with {sign}"
    return None


def misnamed_end(events: list[Any]) -> str | None:
    last = [event for event in events if "response" in event][-1]
    status = last["response"]["status"]
    return f"`{last['type']}` with the status {status}" if last["type"] != f"response.{status}" else None


def lacks_cursor(pages: list[list[Any]]) -> str | None:
    for (page,) in pages:
        if page.get("has_more") and not page.get("last_id"):
            return "a page with `has_more`, and without `last_id`"
    return None


def pages_repeat(pages: list[list[Any]]) -> str | None:
    ids = [entry["id"] for (page,) in pages for entry in page["data"]]
    return f"the ids {ids}" if len(set(ids)) < len(ids) else None
