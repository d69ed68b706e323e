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
    final = write_reply(reply, request, delivery)
    blocks = [(item, block) for item in reply.items for block in write_blocks(item)]
    return [
        _frame("messageStart", role="assistant"),
        *(frame for index, pair in enumerate(blocks) for frame in _block_frames(index, *pair, delivery)),
        _frame("messageStop", stopReason=final["stopReason"]),
        _frame("metadata", **{name: final[name] for name in final if name not in ("output", "stopReason")}),
    ]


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
        yield from () if delivery.opening_arguments else [delta(None, toolUse={"input": ""})]
        yield from (delta("arguments", toolUse={"input": piece}) for piece in delivery.argument_pieces(item.arguments))
    elif words := thought.get("reasoningText"):
        yield from (delta("reasoning", reasoningContent={"text": piece}) for piece in delivery.pieces(words["text"]))
        yield from [delta(None, reasoningContent={"signature": words["signature"]})] if "signature" in words else ()
    elif "text" in block:
        yield from (delta("text", text=piece) for piece in delivery.pieces(block["text"]))
    else:
        yield delta(None, **block)
    yield _frame("contentBlockStop", contentBlockIndex=index)


def _frame(name: str, carries: Carries | None = None, /, **fields: object) -> Frame:
    """Bedrock pads each payload with a field `p`."""
    return Frame({**fields, "p": _PADDING[: len(name)]}, name, carries)
