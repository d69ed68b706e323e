"""Writing a conversation's response as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Literal

from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import Object
from turnproof.protocols.base import Frame
from turnproof.protocols.common import read_chunks
from turnproof.protocols.delivery import Delivery, take_turns
from turnproof.protocols.mistral_conversations.entries import timestamp
from turnproof.protocols.mistral_conversations.reply import write_reply


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    final = write_reply(reply, request, delivery)
    frames = [_frame("conversation.response.started", conversation_id=reply.id)]
    for are_calls, run in groupby(enumerate(final["outputs"]), key=lambda pair: pair[1]["type"] == "function.call"):
        entries = [list(_entry_frames(index, entry, request.model, delivery)) for index, entry in run]
        frames += take_turns(entries) if are_calls and delivery.interleave else chain(*entries)
    return [*frames, _frame("conversation.response.done", usage=final["usage"])]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [_frame("conversation.response.error", message=failure.message, code=failure.status or 500)]


def _entry_frames(index: int, entry: Object, model: str, delivery: Delivery) -> Iterator[Frame]:
    kind, place = entry["type"], {"output_index": index, "id": entry.get("id", "")}

    def fields(*names: str) -> Object:
        return {**place, **{name: entry.get(name, "") for name in names}}

    if kind == "message.output":
        text, reasoning, _ = read_chunks(entry["content"])
        message = {**place, "content_index": 0, "model": model or None, "role": "assistant"}
        for piece in delivery.pieces(reasoning):
            thought = {"type": "thinking", "thinking": [{"type": "text", "text": piece}]}
            yield _frame(f"{kind}.delta", "reasoning", **message, content=thought)
        for piece in delivery.pieces(text) or ([] if reasoning else [""]):
            yield _frame(f"{kind}.delta", "text" if piece else None, **message, content=piece)
    elif kind == "function.call":
        pieces = delivery.pieces(entry["arguments"])
        if not (delivery.opening_arguments and pieces):
            pieces = ["", *pieces]
        for piece in pieces:
            call = {**fields("name", "tool_call_id"), "arguments": piece}
            yield _frame(f"{kind}.delta", "arguments" if piece else None, **call)
    elif kind == "tool.execution":
        yield _frame(f"{kind}.started", None, **fields("name"), arguments="")
        for piece in delivery.pieces(entry.get("arguments", "")):
            yield _frame(f"{kind}.delta", None, **fields("name"), arguments=piece)
        yield _frame(f"{kind}.done", None, **fields("name"))
    elif kind == "agent.handoff":
        yield _frame(f"{kind}.started", None, **fields("previous_agent_id", "previous_agent_name"))
        yield _frame(f"{kind}.done", None, **fields("next_agent_id", "next_agent_name"))


def _frame(name: str, carries: Literal["text", "reasoning", "arguments"] | None = None, /, **fields: object) -> Frame:
    return Frame({"type": name, "created_at": timestamp(), **fields}, name, carries)
