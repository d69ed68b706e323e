"""Anthropic's Messages."""

from typing import Any

from turnproof.standalone.fragments.items import Item, call_item, canonical_json, text_of


def messages_item(block: Any, role: str, message: int = 0) -> Item:
    if block["type"] == "tool_use":
        return call_item(block["name"], block["input"], block.get("id"), message)
    if block["type"] == "tool_result":
        return Item("result", canonical_json(text_of(block.get("content"))), block["tool_use_id"], message)
    if block["type"] == "thinking":
        return Item("reasoning", block["thinking"], message=message)
    kind = role if block["type"] == "text" else block["type"]
    return Item(kind, text_of(block), message=message)


def messages_history(request: Any) -> list[Item]:
    items = []
    if request.get("system"):
        items.append(Item("system", text_of(request["system"])))
    for index, message in enumerate(request["messages"]):
        blocks = message["content"]
        if not isinstance(blocks, list):
            blocks = [{"type": "text", "text": blocks}]
        items += [messages_item(block, message["role"], index) for block in blocks]
    return items


def messages_reply(events: list[Any]) -> list[Item]:
    """The items of a message, or those that its events add up to."""
    blocks = list(events[0].get("content", []))
    by_index = {}
    for event in events:
        if event.get("type") == "content_block_start":
            by_index[event["index"]] = dict(event["content_block"])
            blocks.append(by_index[event["index"]])
        elif event.get("type") == "content_block_delta" and event["index"] in by_index:
            block = by_index[event["index"]]
            for field in event["delta"].keys() & {"text", "thinking", "partial_json"}:
                block[field] = block.get(field, "") + event["delta"][field]
            block["input"] = block.get("partial_json") or block.get("input")
    return [messages_item(block, "assistant") for block in blocks]


def delta_of_other_type(events: list[Any]) -> str | None:
    fitting = {"text_delta": "text", "thinking_delta": "thinking", "input_json_delta": "tool_use"}
    types = {}
    for event in events:
        if event.get("type") == "content_block_start":
            types[event["index"]] = event["content_block"]["type"]
        elif event.get("type") == "content_block_delta" and event["index"] in types:
            delta, block = event["delta"]["type"], types[event["index"]]
            if not block.endswith(fitting.get(delta, "")):
                return f"a {delta} for a {block} block"
    return None
