"""Writing an interaction as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from turnproof.conversation import Call, Failure, Item, Message, Reasoning, Reply, Request
from turnproof.jsonio import Object, without_none
from turnproof.protocols.base import Carries, Frame
from turnproof.protocols.common import DONE
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.interactions.reply import write_error, write_reply


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    final = write_reply(reply, request, delivery)
    steps = final.pop("steps")
    if request.options.store is False:
        del final["id"]
    opening = {"id": final.get("id"), "object": "interaction", "model": request.model, "status": "in_progress"}
    frames = [
        _frame("interaction.created", interaction=without_none(opening)),
        _frame("interaction.status_update", interaction_id=final.get("id"), status="in_progress"),
    ]
    for index, (step, item) in enumerate(zip_longest(steps, reply.items)):
        frames.append(_frame("step.start", index=index, step=_at_start(step, item)))
        for carries, delta in _deltas(item, delivery):
            frames.append(_frame("step.delta", carries, index=index, delta=delta))
        frames.append(_frame("step.stop", index=index))
    return [*frames, _frame("interaction.completed", interaction=final), Frame(DONE, "done")]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [_frame("error", **write_error(failure))]


def _at_start(step: Object, item: Item | None) -> Object:
    if isinstance(item, Call):
        return {**step, "arguments": {}}
    return {"type": step["type"]} if isinstance(item, Message | Reasoning) else step


def _deltas(item: Item | None, delivery: Delivery) -> Iterator[tuple[Carries | None, Object]]:
    if isinstance(item, Message):
        for piece in delivery.pieces(item.text):
            yield "text", {"type": "text", "text": piece}
    elif isinstance(item, Reasoning):
        for piece in delivery.pieces(item.text):
            yield "reasoning", {"type": "thought_summary", "content": {"type": "text", "text": piece}}
        if item.signature:
            yield None, {"type": "thought_signature", "signature": item.signature}
    elif isinstance(item, Call):
        for piece in delivery.argument_pieces(item.arguments):
            yield "arguments", {"type": "arguments_delta", "arguments": piece}


def _frame(name: str, carries: Carries | None = None, /, **fields: object) -> Frame:
    return Frame({**without_none(fields), "event_type": name}, name, carries)
