"""Writing a message as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from turnproof.conversation import Call, Failure, Item, Reply, Request
from turnproof.jsonio import Object
from turnproof.protocols.base import Frame
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.messages.history import write_blocks
from turnproof.protocols.messages.lifecycle import DELTAS
from turnproof.protocols.messages.reply import write_error, write_reply

_Carries = Literal["text", "reasoning", "arguments"] | None


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    final = write_reply(reply, request, delivery)
    usage = final["usage"]
    so_far = {key: count for key, count in usage.items() if "input" in key}
    so_far["output_tokens"] = min(1, usage["output_tokens"])
    frames = [_frame("message_start", message={**final, "content": [], "stop_reason": None, "usage": so_far})]
    blocks = [(item, block) for item in reply.items for block in write_blocks(item)]
    for index, (item, block) in enumerate(blocks):
        frames += _block_frames(index, item, block, delivery)
    frames.insert(2 if blocks else 1, _frame("ping"))
    if delivery.unknown_item:
        frames.insert(1, _frame("turnproof_trace", detail={"queue": 0}))
    ending = {"stop_reason": final["stop_reason"], "stop_sequence": None}
    return [*frames, _frame("message_delta", delta=ending, usage=usage), _frame("message_stop")]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(write_error(failure), "error")]


def _block_frames(index: int, item: Item, block: Object, delivery: Delivery) -> Iterator[Frame]:
    def deltas(kind: str, pieces: Sequence[str], carries: _Carries = None) -> Iterator[Frame]:
        for piece in pieces:
            yield _frame("content_block_delta", carries, index=index, delta={"type": kind, DELTAS[kind][1]: piece})

    def start(**emptied: object) -> Frame:
        return _frame("content_block_start", index=index, content_block={**block, **emptied})

    if isinstance(item, Call):
        yield start(input={})
        # Anthropic's first delta is empty, and is the only one where there are no arguments.
        yield from deltas("input_json_delta", [""])
        yield from deltas("input_json_delta", delivery.argument_pieces(item.arguments), "arguments")
    elif block["type"] == "text":
        yield start(text="")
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
