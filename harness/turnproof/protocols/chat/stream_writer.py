"""Writing a completion as a stream of chunks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from turnproof.conversation import Call, Failure, Reasoning, Reply, Request
from turnproof.jsonio import Object
from turnproof.protocols.base import Frame
from turnproof.protocols.chat.history import call_fields, read_words
from turnproof.protocols.chat.reply import reasoning_field, unknown_fields, write_head, write_reason, write_usage
from turnproof.protocols.common import DONE, openai_error, write_chunks
from turnproof.protocols.delivery import Delivery, take_turns


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    if request.flavour == "mistral" and delivery.usage == "usual":  # it reports usage unasked
        delivery = replace(delivery, usage="inline")
    head = write_head("chat.completion.chunk", reply, request, delivery)
    if request.wants_usage and delivery.usage == "usual":
        head["usage"] = None

    def chunk(delta: Object, reason: str | None = None, **fields: object) -> Frame:
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": reason}
        return Frame({**head, "choices": [choice], **fields}, carries=_carries(delta), finishes=reason is not None)

    deltas = _deltas(reply, delivery, reasoning_field(request, delivery))
    # Mistral's whole calls share their chunk with the finish reason.
    last = deltas.pop() if reply.calls and _in_one_chunk(delivery) and delivery.usage == "inline" else {}
    usage = {"usage": write_usage(reply.usage)} if reply.usage else {}
    inline = usage if delivery.usage == "inline" else {}
    frames = [*map(chunk, deltas), chunk(last, write_reason(reply, delivery), **inline)]
    if usage and request.wants_usage and delivery.usage == "usual":
        frames.append(Frame({**head, "choices": [], **usage}))
    return [*frames, Frame(DONE)]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(openai_error(failure))]


def _deltas(reply: Reply, delivery: Delivery, field: str | None) -> list[Object]:
    reasoning = "".join(item.text for item in reply.items if isinstance(item, Reasoning))
    no_calls: Object = {"tool_calls": []} if delivery.empty_calls else {}
    thoughts: list[Object] = [
        {field: piece} if field else {"content": write_chunks("", reasoning=piece)}
        for piece in delivery.pieces(reasoning)
    ]
    texts = [{"content": piece, **no_calls} for piece in delivery.pieces(reply.text)]
    runs = [_fragments(index, call, delivery) for index, call in enumerate(reply.calls)]
    fragments = list(take_turns(runs) if delivery.interleave else chain(*runs))
    groups = [fragments] if fragments and _in_one_chunk(delivery) else [[fragment] for fragment in fragments]
    calls: list[Object] = [{"tool_calls": group} for group in groups]
    if delivery.text_with_call and texts and calls:
        calls[0] = {**texts.pop(), **calls[0]}
    opening = {"role": "assistant", "content": "" if reply.text or not calls else None, **unknown_fields(delivery)}
    return [opening, *thoughts, *(calls + texts if delivery.calls_first else texts + calls)]


def _in_one_chunk(delivery: Delivery) -> bool:
    whole = delivery.piece is None and delivery.opening_arguments and not delivery.late_name
    return whole and (delivery.omit_index or delivery.text_with_call)


def _fragments(index: int, call: Call, delivery: Delivery) -> list[Object]:
    kind, field = call_fields(call.custom)
    place = {} if delivery.omit_index else {"index": index}
    pieces = delivery.argument_pieces(call.arguments)
    first = pieces.pop(0) if delivery.opening_arguments and pieces else ""
    name = "" if delivery.late_name else call.name
    later = ([{"name": call.name}] if delivery.late_name else []) + [{field: piece} for piece in pieces]
    opening = {**place, "id": call.call_id, "type": kind, kind: {"name": name, field: first}}
    return [opening, *({**place, kind: fields} for fields in later)]


def _carries(delta: Object) -> Literal["text", "reasoning", "arguments"] | None:
    for fragment in delta.get("tool_calls", ()):
        if fragment.get("function", {}).get("arguments") or fragment.get("custom", {}).get("input"):
            return "arguments"
    text, reasoning = read_words(delta)
    return "text" if text else "reasoning" if reasoning else None
