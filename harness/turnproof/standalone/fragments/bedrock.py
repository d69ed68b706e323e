"""Amazon Bedrock's Converse."""

import re
import zlib
from typing import Any

from turnproof.standalone.fragments.items import Item, text_of, tidy
from turnproof.standalone.fragments.reading import values_of
from turnproof.standalone.fragments.turns import Turn


def bedrock_history(request: Any) -> list[Item]:
    items = [Item("system", text_of(request["system"]))] if request.get("system") else []
    for place, message in enumerate(request["messages"]):
        for block in message["content"]:
            if call := block.get("toolUse"):
                items.append(Item("call", f"{call['name']} {tidy(call['input'])}", call["toolUseId"], place))
            elif result := block.get("toolResult"):
                output = next(iter(values_of(result, "json")), text_of(result["content"]))
                items.append(Item("result", tidy(output), result["toolUseId"], place))
            else:
                kind = "reasoning" if "reasoningContent" in block else message["role"]
                items.append(Item(kind, "".join(values_of(block, "text")), None, place))
    return items


def calls_without_tools(request: Any) -> str | None:
    return "calls, and no `toolConfig`" if values_of(request, "toolUse") and not request.get("toolConfig") else None


def unfit_call_id(request: Any) -> str | None:
    unfit = [each for each in values_of(request, "toolUseId") if not re.fullmatch(r"[a-zA-Z0-9_.:-]{1,64}", each)]
    return f"the id {unfit[0]!r}" if unfit else None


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
