"""Writing a completion as a stream of chunks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from turnproof.conversation import Call, Failure, Reasoning, Reply, Request
from turnproof.jsonio import Object, as_object, merged
from turnproof.protocols.base import Frame
from turnproof.protocols.chat.history import REASONING_FIELDS, call_fields, read_words
from turnproof.protocols.chat.reply import (
    reasoning_field,
    spelt_message,
    unknown_fields,
    write_head,
    write_reason,
    write_usage,
)
from turnproof.protocols.common import DONE, openai_error, write_chunks
from turnproof.protocols.delivery import Delivery, take_turns

_IN_PIECES = ("role", "content", "tool_calls", *REASONING_FIELDS)
_SPELT_OUT: Object = {"role": "assistant", "content": None, "reasoning_content": None, "tool_calls": None}


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    if request.flavour == "mistral" and delivery.usage == "usual":  # it reports usage unasked
        delivery = replace(delivery, usage="inline")
    head = write_head("chat.completion.chunk", reply, request, delivery)
    if request.wants_usage and delivery.usage == "usual":
        head["usage"] = None
    so_far: Object = {}
    if reply.usage and delivery.usage == "running":
        so_far["usage"] = write_usage(replace(reply.usage, output=0, reasoning=0))

    def chunk(delta: Object, reason: str | None = None, **fields: object) -> Frame:
        whole = {**_SPELT_OUT, **delta} if delivery.nulls else delta
        choice = {"index": 0, "delta": whole, "logprobs": None, "finish_reason": reason}
        fields = {**so_far, **fields}
        return Frame({**head, "choices": [choice], **fields}, carries=_carries(delta), finishes=reason is not None)

    deltas = _deltas(reply, delivery, reasoning_field(request, delivery))
    # Mistral's whole calls share their chunk with the finish reason.
    last = deltas.pop() if reply.calls and _in_one_chunk(delivery) and delivery.usage == "inline" else {}
    usage = {"usage": write_usage(reply.usage)} if reply.usage else {}
    inline = usage if delivery.usage in ("inline", "running") else {}
    frames = [*map(chunk, deltas), chunk(last, write_reason(reply, delivery), **inline)]
    if usage and request.wants_usage and delivery.usage == "usual":
        frames.append(Frame({**head, "choices": [], **usage}))
    frames[-1] = replace(frames[-1], data=merged(as_object(frames[-1].data), reply.extra))
    if delivery.filter_chunk:
        blank = {"id": "", "object": "", "created": 0, "model": "", "choices": []}
        frames.insert(0, Frame({**blank, "prompt_filter_results": [{"prompt_index": 0, "content_filter_results": {}}]}))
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
    further = {key: value for key, value in spelt_message(reply).items() if key not in _IN_PIECES}
    text_field = "refusal" if further.pop("refusal", None) else "content"
    texts = [{text_field: piece, **no_calls} for piece in delivery.pieces(reply.text)]
    runs = [_fragments(index, call, delivery) for index, call in enumerate(reply.calls)]
    fragments = list(take_turns(runs) if delivery.interleave else chain(*runs))
    groups = [fragments] if fragments and _in_one_chunk(delivery) else [[fragment] for fragment in fragments]
    calls: list[Object] = [{"tool_calls": group} for group in groups]
    if delivery.text_with_call and texts and calls:
        calls[0] = {**texts.pop(), **calls[0]}
    opening = {"role": "assistant", "content": "" if reply.text or not calls else None, **unknown_fields(delivery)}
    return [opening | further, *thoughts, *(calls + texts if delivery.calls_first else texts + calls)]


def _in_one_chunk(delivery: Delivery) -> bool:
    whole = delivery.piece is None and delivery.opening_arguments and not delivery.late_name
    return whole and (delivery.omit_index or delivery.text_with_call)


def _fragments(index: int, call: Call, delivery: Delivery) -> list[Object]:
    kind, field = call_fields(call.custom)
    place = {} if delivery.omit_index else {"index": index + delivery.first_index}
    pieces = delivery.argument_pieces(call.arguments)
    first = pieces.pop(0) if delivery.opening_arguments and pieces else ""
    name = "" if delivery.late_name else call.name
    later = ([{"name": call.name}] if delivery.late_name else []) + [{field: piece} for piece in pieces]
    spelt = call.raw if call.raw and call.spelt_in == "chat" else {}
    opening = {**spelt, **place, "id": call.call_id, "type": kind, kind: {"name": name, field: first}}
    if delivery.later_fragments == "short":
        return [opening, *({**place, kind: fields} for fields in later)]
    again = {"blank": ("", kind, ""), "null": (None, kind, None), "repeated": (call.call_id, kind, "")}
    call_id, call_type, no_name = again[delivery.later_fragments]
    return [opening, *({**place, "id": call_id, "type": call_type, kind: {"name": no_name, **each}} for each in later)]


def _carries(delta: Object) -> Literal["text", "reasoning", "arguments"] | None:
    for fragment in delta.get("tool_calls", ()):
        if fragment.get("function", {}).get("arguments") or fragment.get("custom", {}).get("input"):
            return "arguments"
    text, reasoning = read_words(delta)
    return "text" if text else "reasoning" if reasoning else None
