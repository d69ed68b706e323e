"""Anthropic's Messages."""

from typing import Any

from turnproof.standalone.fragments.items import Item, text_of, tidy


def block_item(block: Any, role: str, place: int) -> Item:
    if block["type"] == "tool_use":
        return Item("call", f"{block['name']} {tidy(block['input'])}", block.get("id"), place)
    if block["type"] == "tool_result":
        return Item("result", tidy(text_of(block.get("content"))), block["tool_use_id"], place)
    if block["type"] == "thinking":
        return Item("reasoning", block["thinking"], None, place)
    return Item(role if block["type"] == "text" else block["type"], text_of(block), None, place)


def messages_history(request: Any) -> list[Item]:
    items = [Item("system", text_of(request["system"]))] if request.get("system") else []
    for place, message in enumerate(request["messages"]):
        content = message["content"]
        blocks = content if isinstance(content, list) else [{"type": "text", "text": content}]
        items += [block_item(block, message["role"], place) for block in blocks]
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
    return [block_item(block, "assistant", 0) for block in blocks]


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
