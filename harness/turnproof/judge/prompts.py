"""A request as a prompt cache reads it: a list of blocks.

Anthropic documents the order: the tools, the system text, and then the history. The other vendors say only that the
beginning has to be the same. Their order bears on which of two differences is the first, and not on whether there is
one, so the same order stands for all.

A block holds what reaches the model, spelt as it was sent. So two requests give the same blocks if they differ only in:

- the JSON around the content, a string against text parts, the ids of items, or any option;
- their cache marks, or a line that is meant for the vendor and not for the model;
- their reasoning, which vendors drop themselves once a tool loop has ended;
- tools whose loading is deferred, which stay out of the beginning of the prompt;
- call ids and the order of keys, on a protocol whose cache is not known to read those.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Item, Message, Request, Result, Tool, Unknown, is_system
from turnproof.jsonio import Json
from turnproof.judge.carrying import without_fields
from turnproof.protocols.base import Protocol
from turnproof.protocols.without_ids import on_the_wire
from turnproof.transcript.rounds import canonical

_JOINTS = {"system": "\n\n", "user": "", "assistant": ""}  # neighbouring messages of one role are one block
_NOT_SHOWN = frozenset({"cache_control", "prompt_cache_breakpoint", "id", "status"})  # fields of an item


@dataclass(frozen=True, slots=True)
class Block:
    kind: str  # tool, system, user, assistant, call, result, or item for any other
    text: str  # of a tool, its description and schema as JSON; of a call, its arguments
    name: str = ""  # of a tool, of the tool that is called, or of the type of another item
    call_id: str = ""
    images: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return len(self.name) + len(self.text) + len(self.call_id)


def blocks_of(request: Request, protocol: Protocol) -> list[Block]:
    """`request.items` has to be the whole history, with any part that a server has stored."""
    blocks = list(_tool_blocks(request.tools, protocol))
    instructions = [Message("system", text) for text in request.instruction_parts or [request.instructions or ""]]
    for item in (*instructions, *request.items):
        block = _item_block(item, protocol)
        if block is None:
            continue
        if blocks and block.kind in _JOINTS and block.kind == blocks[-1].kind:
            last = blocks.pop()
            text = last.text + _JOINTS[block.kind] + block.text
            block = replace(last, text=text, images=last.images + block.images)
        blocks.append(block)
    return blocks


def _tool_blocks(tools: Iterable[Tool], protocol: Protocol) -> Iterator[Block]:
    for tool in tools:
        if tool.raw and tool.raw.get("defer_loading"):
            continue
        definition = {"description": tool.description, "parameters": tool.parameters}
        yield Block("tool", _as_json(definition, sort_keys=not protocol.cache_reads_spelling), tool.name)
        yield from _tool_blocks(tool.members, protocol)


def _item_block(item: Item, protocol: Protocol) -> Block | None:
    match item:
        case Message() if is_system(item):
            text = _without_vendors_line(item.text, protocol)
            return Block("system", text) if text else None
        case Message() if item.text or item.images:
            return Block(item.role, item.text, images=item.images)
        case Call():
            arguments = item.arguments if protocol.cache_reads_spelling else canonical(item.arguments)
            return Block("call", arguments, item.name, _call_id(item, protocol))
        case Result():
            return Block("result", item.output, call_id=_call_id(item, protocol), images=item.images)
        case Unknown():
            return Block("item", _as_json(without_fields(item.raw, _NOT_SHOWN), sort_keys=True), item.type)
    return None


def _without_vendors_line(text: str, protocol: Protocol) -> str:
    if text.startswith(tuple(protocol.kinds.names("own_texts"))):
        return text.partition("\n")[2]
    return text


def _call_id(item: Call | Result, protocol: Protocol) -> str:
    if not protocol.cache_reads_spelling:
        return ""
    return on_the_wire(item.call_id) or ""


def _as_json(value: Json, *, sort_keys: bool) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=sort_keys)
