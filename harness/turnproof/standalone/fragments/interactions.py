"""Google's Interactions."""

from typing import Any

from turnproof.standalone.fragments.items import Item, call_item, canonical_json, text_of


def step_items(step: Any) -> list[Item]:
    kind = step.get("type")
    if kind == "function_call":
        return [call_item(step["name"], step.get("arguments") or {}, step.get("id"))]
    if kind == "function_result":
        output = step["result"]
        if isinstance(output, dict) and len(output) == 1:
            (output,) = output.values()  # the object only wraps it
        return [
            Item("result", canonical_json(text_of(output) if isinstance(output, list) else output), step["call_id"])
        ]
    if kind == "thought":
        return [Item("reasoning", text_of(step.get("summary")))]
    content = step.get("content", [step])
    results = [part for part in content if part.get("type") == "function_result"]
    if results:
        return [item for part in results for item in step_items(part)]
    return [Item("assistant" if kind == "model_output" else "user", text_of(content))]


def interactions_history(request: Any) -> list[Item]:
    items = []
    if request.get("system_instruction"):
        items.append(Item("system", request["system_instruction"]))
    if isinstance(request["input"], str):
        return [*items, Item("user", request["input"])]
    for step in request["input"]:
        items += step_items(step)
    return items


def continued_interaction(request: Any, stored: dict[str, list[Item]]) -> list[Item]:
    """`stored` has the items of each interaction that the request may continue."""
    items = interactions_history(request)
    start = 1 if request.get("system_instruction") else 0
    return [*items[:start], *stored.get(request.get("previous_interaction_id"), []), *items[start:]]


def interactions_reply(events: list[Any]) -> list[Item]:
    """The items of an interaction, or those that its events add up to."""
    steps = dict(enumerate(events[0].get("steps") or []))
    deltas: dict[int, str] = {}
    for event in events:
        if "step" in event:
            steps[event["index"]] = dict(event["step"])
        elif delta := event.get("delta"):
            piece = delta.get("arguments") or text_of(delta.get("content", delta))
            deltas[event["index"]] = deltas.get(event["index"], "") + piece
    for index, text in deltas.items():
        step = steps.setdefault(index, {"type": "model_output"})
        if step["type"] == "function_call":
            step["arguments"] = text or step.get("arguments")
        else:
            field = "summary" if step["type"] == "thought" else "content"
            step[field] = [{"text": text_of(step.get(field)) + text}]
    return [item for step in steps.values() for item in step_items(step)]


def step_not_signed(request: Any, call: str, signature: str) -> str | None:
    found = [step.get("signature") for step in request["input"] if step_items(step)[0].text == call]
    if signature not in found:
        return f"that call has {list(filter(None, found)) or 'no signature'}"
    return None
