"""Writing a Converse reply as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Failure, Item, Reply, Request
from turnproof.jsonio import Object
from turnproof.protocols.base import Carries, Frame
from turnproof.protocols.bedrock.history import write_blocks
from turnproof.protocols.bedrock.reply import write_error, write_reply
from turnproof.protocols.delivery import Delivery

_PADDING = "abcdefghijklmnopqrstuvwxyz"


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    frames = [_frame("messageStart", role="assistant")]
    index = 0
    for item in reply.items:
        for block in write_blocks(item):
            frames += _block_frames(index, item, block, delivery)
            index += 1
    whole = write_reply(reply, request, delivery)
    metadata = {name: value for name, value in whole.items() if name not in ("output", "stopReason")}
    return [*frames, _frame("messageStop", stopReason=whole["stopReason"]), _frame("metadata", **metadata)]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(write_error(failure), "modelStreamErrorException")]


def _block_frames(index: int, item: Item, block: Object, delivery: Delivery) -> Iterator[Frame]:
    def delta(carries: Carries | None, **fields: object) -> Frame:
        return _frame("contentBlockDelta", carries, contentBlockIndex=index, delta=fields)

    thought = block.get("reasoningContent", {})
    if isinstance(item, Call):
        start = {"toolUse": {"toolUseId": item.call_id, "name": item.name}}
        yield _frame("contentBlockStart", contentBlockIndex=index, start=start)
        # Claude's first delta is empty, and is the only one where there are no arguments.
        if not (delivery.opening_arguments and delivery.argument_pieces(item.arguments)):
            yield delta(None, toolUse={"input": ""})
        for piece in delivery.argument_pieces(item.arguments):
            yield delta("arguments", toolUse={"input": piece})
    elif reasoning := thought.get("reasoningText"):
        for piece in delivery.pieces(reasoning["text"]):
            yield delta("reasoning", reasoningContent={"text": piece})
        if "signature" in reasoning:
            yield delta(None, reasoningContent={"signature": reasoning["signature"]})
    elif "text" in block:
        for piece in delivery.pieces(block["text"]):
            yield delta("text", text=piece)
    else:
        yield delta(None, **block)
    yield _frame("contentBlockStop", contentBlockIndex=index)


def _frame(name: str, carries: Carries | None = None, /, **fields: object) -> Frame:
    """Bedrock pads each payload with a field `p`."""
    return Frame({**fields, "p": _PADDING[: len(name)]}, name, carries)
