"""Writing a message as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Failure, Item, Reply, Request
from turnproof.jsonio import Object, write
from turnproof.protocols.base import Carries, Frame
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.messages.history import write_blocks
from turnproof.protocols.messages.lifecycle import DELTAS
from turnproof.protocols.messages.reply import write_error, write_reply

_ENDING = ("stop_reason", "stop_sequence", "stop_details", "container")


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    message = write_reply(reply, request, delivery)
    item_of_block: list[Item] = []  # an item may be several blocks
    for item in reply.items:
        item_of_block += [item for _ in write_blocks(item)]
    frames = [_message_start(message)]
    for index, (item, block) in enumerate(zip(item_of_block, message["content"], strict=True)):
        frames += _block_frames(index, item, block, delivery)
    frames.insert(2, _frame("ping"))  # Anthropic sends one after the start of the first block
    if delivery.unknown_item:
        frames.insert(1, _frame("turnproof_trace", detail={"queue": 0}))
    return [*frames, _message_delta(message, delivery), _frame("message_stop")]


def _message_start(message: Object) -> Frame:
    """The message without all that is known only at its end."""
    usage = {key: count for key, count in message["usage"].items() if "input" in key}
    usage["output_tokens"] = min(1, message["usage"]["output_tokens"])
    opening = {**message, "content": [], "usage": usage}
    opening.pop("context_management", None)
    for key in _ENDING:
        if key in opening:
            opening[key] = None
    return _frame("message_start", message=opening)


def _message_delta(message: Object, delivery: Delivery) -> Frame:
    usage = message["usage"]
    if delivery.usage_in_halves:
        usage = {key: count for key, count in usage.items() if "output" in key}
    fields = {"delta": {key: message[key] for key in _ENDING if key in message}, "usage": usage}
    if delivery.omit_reason:
        fields["delta"]["stop_reason"] = None
    if "context_management" in message:
        fields["context_management"] = message["context_management"]
    return _frame("message_delta", **fields)


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(write_error(failure), "error")]


def _block_frames(index: int, item: Item, block: Object, delivery: Delivery) -> Iterator[Frame]:
    def deltas(kind: str, pieces: Sequence[str], carries: Carries | None = None) -> Iterator[Frame]:
        for piece in pieces:
            yield _frame("content_block_delta", carries, index=index, delta={"type": kind, DELTAS[kind][1]: piece})

    def start(**emptied: object) -> Frame:
        return _frame("content_block_start", index=index, content_block={**block, **emptied})

    if "input" in block and not delivery.no_argument_deltas:
        yield start(input={})
        # Anthropic's first delta is empty, and is the only one where there are no arguments.
        arguments = item.arguments if isinstance(item, Call) else write(block["input"])
        if not (delivery.opening_arguments and delivery.argument_pieces(arguments)):
            yield from deltas("input_json_delta", [""])
            arguments = "" if arguments == "{}" else arguments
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
        if block["signature"]:
            yield from deltas("signature_delta", [block["signature"]])
    else:
        yield start()
    yield _frame("content_block_stop", index=index)


def _frame(name: str, carries: Carries | None = None, /, **fields: object) -> Frame:
    return Frame({"type": name, **fields}, name, carries)
