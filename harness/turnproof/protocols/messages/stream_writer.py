"""Writing a message as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from turnproof.conversation import Call, Failure, Item, Reply, Request
from turnproof.jsonio import Object, write
from turnproof.protocols.base import Frame
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.messages.history import write_blocks
from turnproof.protocols.messages.lifecycle import DELTAS
from turnproof.protocols.messages.reply import write_error, write_reply

_Carries = Literal["text", "reasoning", "arguments"] | None
_ENDING = ("stop_reason", "stop_sequence", "stop_details", "container")


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    final = write_reply(reply, request, delivery)
    usage = final["usage"]
    so_far = {key: count for key, count in usage.items() if "input" in key}
    so_far["output_tokens"] = min(1, usage["output_tokens"])
    ending = {key: final[key] for key in _ENDING if key in final}
    afterwards = {key: final[key] for key in ("context_management",) if key in final}
    opening = {key: None if key in ending else value for key, value in final.items() if key not in afterwards}
    frames = [_frame("message_start", message={**opening, "content": [], "usage": so_far})]
    blocks = list(zip((item for item in reply.items for _ in write_blocks(item)), final["content"], strict=True))
    for index, (item, block) in enumerate(blocks):
        frames += _block_frames(index, item, block, delivery)
    frames.insert(2 if blocks else 1, _frame("ping"))
    if delivery.unknown_item:
        frames.insert(1, _frame("turnproof_trace", detail={"queue": 0}))
    usage = {key: usage[key] for key in usage if "output" in key} if delivery.usage_in_halves else usage
    return [*frames, _frame("message_delta", delta=ending, usage=usage, **afterwards), _frame("message_stop")]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(write_error(failure), "error")]


def _block_frames(index: int, item: Item, block: Object, delivery: Delivery) -> Iterator[Frame]:
    def deltas(kind: str, pieces: Sequence[str], carries: _Carries = None) -> Iterator[Frame]:
        for piece in pieces:
            yield _frame("content_block_delta", carries, index=index, delta={"type": kind, DELTAS[kind][1]: piece})

    def start(**emptied: object) -> Frame:
        return _frame("content_block_start", index=index, content_block={**block, **emptied})

    if "input" in block and not delivery.no_argument_deltas:
        yield start(input={})
        # Anthropic's first delta is empty, and is the only one where there are no arguments.
        yield from deltas("input_json_delta", [] if delivery.opening_arguments else [""])
        arguments = item.arguments if isinstance(item, Call) else write(block["input"])
        yield from deltas("input_json_delta", delivery.argument_pieces(arguments), "arguments")
    elif block["type"] == "compaction":
        whole = {key: block.get(key) for key in ("content", "encrypted_content")}
        yield start(**dict.fromkeys(whole))
        yield _frame("content_block_delta", index=index, delta={"type": "compaction_delta", **whole})
    elif block["type"] == "text":
        citations = block.get("citations") or []
        yield start(text="", citations=[]) if citations else start(text="")
        for citation in citations:
            yield _frame("content_block_delta", index=index, delta={"type": "citations_delta", "citation": citation})
        yield from deltas("text_delta", delivery.pieces(block["text"]), "text")
    elif block["type"] == "thinking":
        yield start(thinking="", signature="")
        yield from deltas("thinking_delta", delivery.pieces(block["thinking"]), "reasoning")
        yield from deltas("signature_delta", [block["signature"]] if block["signature"] else [])
    else:
        yield start()
    yield _frame("content_block_stop", index=index)


def _frame(name: str, carries: _Carries = None, /, **fields: object) -> Frame:
    return Frame({"type": name, **fields}, name, carries)
