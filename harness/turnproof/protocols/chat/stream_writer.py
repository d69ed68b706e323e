"""Writing a completion as a stream of chunks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from turnproof.conversation import Call, Failure, Reasoning, Reply, Request
from turnproof.jsonio import Object, as_object, merged
from turnproof.protocols.base import Carries, Frame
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
_NULL_DELTA: Object = {"role": "assistant", "content": None, "reasoning_content": None, "tool_calls": None}


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    if request.flavour == "mistral" and delivery.usage == "usual":  # Mistral reports usage unasked
        delivery = replace(delivery, usage="inline")
    has_usage_chunk = request.wants_usage and delivery.usage == "usual"
    head = write_head("chat.completion.chunk", reply, request, delivery)
    if has_usage_chunk:
        head["usage"] = None
    running_usage: Object = {}
    if reply.usage and delivery.usage == "running":
        running_usage["usage"] = write_usage(replace(reply.usage, output=0, reasoning=0))
    final_usage: Object = {}
    if reply.usage and delivery.usage in ("inline", "running"):
        final_usage["usage"] = write_usage(reply.usage)

    def chunk(delta: Object, usage: Object, finish_reason: str | None = None) -> Frame:
        written = {**_NULL_DELTA, **delta} if delivery.nulls else delta
        if delivery.blank_content and not written.get("content"):
            written = {**written, "content": ""}
        choice = {"index": 0, "delta": written, "logprobs": None, "finish_reason": finish_reason}
        data = {**head, "choices": [choice], **usage}
        return Frame(data, carries=_carries(delta))

    deltas = _deltas(reply, delivery, reasoning_field(request, delivery))
    final_delta: Object = {}
    if reply.calls and _has_calls_in_one_chunk(delivery) and delivery.usage == "inline":
        final_delta = deltas.pop()  # Mistral's whole calls share their chunk with the finish reason
    frames = [chunk(delta, running_usage) for delta in deltas]
    finish_reason = None if delivery.omit_reason else write_reason(reply, delivery)
    if delivery.finishes_twice:
        frames.append(replace(chunk(final_delta, final_usage if running_usage else {}, finish_reason), finishes=True))
        final_delta = {}
    frames.append(replace(chunk(final_delta, final_usage, finish_reason), finishes=True))
    if reply.usage and has_usage_chunk:
        frames.append(Frame({**head, "choices": [], "usage": write_usage(reply.usage)}))
    frames[-1] = replace(frames[-1], data=merged(as_object(frames[-1].data), reply.extra))
    if delivery.filter_chunk:
        blank = {"id": "", "object": "", "created": 0, "model": "", "choices": []}
        frames.insert(0, Frame({**blank, "prompt_filter_results": [{"prompt_index": 0, "content_filter_results": {}}]}))
    return [*frames, Frame(DONE)]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(openai_error(failure))]


def _deltas(reply: Reply, delivery: Delivery, reasoning_field: str | None) -> list[Object]:
    # The other fields of a message that the scenario spells out come whole, in the opening delta.
    other_fields = {key: value for key, value in spelt_message(reply).items() if key not in _IN_PIECES}
    text_field = "refusal" if other_fields.pop("refusal", None) else "content"
    texts: list[Object] = [{text_field: piece} for piece in delivery.pieces(reply.text)]
    if delivery.empty_calls:
        texts = [{**delta, "tool_calls": []} for delta in texts]
    calls = _call_deltas(reply.calls, delivery)
    if delivery.text_with_call and texts and calls:
        calls[0] = {**texts.pop(), **calls[0]}

    content = None if calls and not reply.text else ""
    opening = {"role": "assistant", "content": content, **unknown_fields(delivery), **other_fields}
    thoughts = _reasoning_deltas(reply, delivery, reasoning_field)
    if delivery.calls_first:
        return [opening, *thoughts, *calls, *texts]
    return [opening, *thoughts, *texts, *calls]


def _reasoning_deltas(reply: Reply, delivery: Delivery, field: str | None) -> list[Object]:
    """Without a field for it, reasoning is a part of the content."""
    pieces = delivery.pieces("".join(item.text for item in reply.items if isinstance(item, Reasoning)))
    if field:
        return [{field: piece} for piece in pieces]
    return [{"content": write_chunks("", reasoning=piece)} for piece in pieces]


def _call_deltas(calls: Sequence[Call], delivery: Delivery) -> list[Object]:
    of_each_call = [_fragments(index, call, delivery) for index, call in enumerate(calls)]
    fragments = list(take_turns(of_each_call) if delivery.interleave else chain(*of_each_call))
    if fragments and _has_calls_in_one_chunk(delivery):
        return [{"tool_calls": fragments}]
    return [{"tool_calls": [fragment]} for fragment in fragments]


def _has_calls_in_one_chunk(delivery: Delivery) -> bool:
    calls_are_whole = delivery.piece is None and delivery.opening_arguments and not delivery.late_name
    return calls_are_whole and (delivery.omit_index or delivery.text_with_call)


def _fragments(index: int, call: Call, delivery: Delivery) -> list[Object]:
    """One call as entries of `tool_calls`: one that opens it, and then one for each further piece."""
    kind, arguments_field = call_fields(call.custom)
    position = {} if delivery.omit_index else {"index": index + delivery.first_index}
    pieces = delivery.argument_pieces(call.arguments)
    first: Object = {"name": call.name, arguments_field: ""}
    if delivery.opening_arguments and pieces:
        first[arguments_field] = pieces.pop(0)
    later = [{arguments_field: piece} for piece in pieces]
    if delivery.empty_last_fragment:
        later.append({arguments_field: ""})
    if delivery.late_name:
        first["name"] = ""
        later.insert(0, {"name": call.name})

    spelt_out = call.raw if call.raw and call.raw_protocol == "chat" else {}
    fragments: list[Object] = [{**spelt_out, **position, "id": call.call_id, "type": kind, kind: first}]
    for fields in later:
        match delivery.later_fragments:
            case "short":
                fragments.append({**position, kind: fields})
            case "blank":
                fragments.append({**position, "id": "", "type": kind, kind: {"name": "", **fields}})
            case "null":
                fragments.append({**position, "id": None, "type": kind, kind: {"name": None, **fields}})
            case "repeated":
                fragments.append({**position, "id": call.call_id, "type": kind, kind: {"name": "", **fields}})
    return fragments


def _carries(delta: Object) -> Carries | None:
    for fragment in delta.get("tool_calls", ()):
        if fragment.get("function", {}).get("arguments") or fragment.get("custom", {}).get("input"):
            return "arguments"
    text, reasoning = read_words(delta)
    if text:
        return "text"
    return "reasoning" if reasoning else None
