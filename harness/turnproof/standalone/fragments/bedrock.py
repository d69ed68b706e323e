"""Amazon Bedrock's Converse."""

import re
import zlib
from typing import Any

from turnproof.standalone.fragments.items import Item, call_item, canonical_json, text_of
from turnproof.standalone.fragments.reading import values_of
from turnproof.standalone.fragments.turns import Turn


def bedrock_item(block: Any, role: str, message: int) -> Item:
    if call := block.get("toolUse"):
        return call_item(call["name"], call["input"], call["toolUseId"], message)
    if result := block.get("toolResult"):
        outputs = values_of(result, "json") or [text_of(result["content"])]
        return Item("result", canonical_json(outputs[0]), result["toolUseId"], message)
    kind = "reasoning" if "reasoningContent" in block else role
    return Item(kind, "".join(values_of(block, "text")), message=message)


def bedrock_history(request: Any) -> list[Item]:
    items = []
    if request.get("system"):
        items.append(Item("system", text_of(request["system"])))
    for index, message in enumerate(request["messages"]):
        for block in message["content"]:
            items.append(bedrock_item(block, message["role"], index))
    return items


def calls_without_tools(request: Any) -> str | None:
    if values_of(request, "toolUse") and not request.get("toolConfig"):
        return "calls, and no `toolConfig`"
    return None


def invalid_call_id(request: Any) -> str | None:
    for call_id in values_of(request, "toolUseId"):
        if not re.fullmatch(r"[a-zA-Z0-9_.:-]{1,64}", call_id):
            return f"the id {call_id!r}"
    return None


def damaged_frame(turn: Turn) -> str | None:
    """A frame starts with its length. Its first 8 bytes are followed by their checksum, and it ends with its own."""
    rest = turn.body
    while rest:
        size = int.from_bytes(rest[:4], "big")
        frame, rest = rest[:size], rest[size:]
        if size < 16 or len(frame) < size:
            return f"a frame of {len(frame)} bytes that says it has {size}"
        for checked, checksum in ((frame[:8], frame[8:12]), (frame[:-4], frame[-4:])):
            if zlib.crc32(checked) != int.from_bytes(checksum, "big"):
                return f"a wrong checksum in the frame {frame!r}"
    return None
