"""Writing a response as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Literal

from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import Object, as_object
from turnproof.protocols.base import Frame
from turnproof.protocols.common import DONE, openai_error
from turnproof.protocols.delivery import Delivery, take_turns
from turnproof.protocols.responses.reply import write_reply

# For each type of part: the stem of its own events, the stem of its text's events, its index, what it carries.
_PARTS: dict[str, tuple[str, str, str, Literal["text", "reasoning"]]] = {
    "output_text": ("content_part", "output_text", "content_index", "text"),
    "reasoning_text": ("content_part", "reasoning_text", "content_index", "reasoning"),
    "summary_text": ("reasoning_summary_part", "reasoning_summary_text", "summary_index", "reasoning"),
}
# For each type of call: the stem of its events, and the field that they fill.
_CALLS = {
    "function_call": ("function_call_arguments", "arguments"),
    "custom_tool_call": ("custom_tool_call_input", "input"),
}


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    final = write_reply(reply, request, delivery)
    unfinished = {"status": "in_progress", "completed_at": None, "incomplete_details": None, "usage": None}
    opening = {**final, **unfinished, "output": []}
    frames = [_frame("created", response=opening), _frame("in_progress", response=opening)]
    if delivery.unknown_item:
        frames.append(Frame({"type": "turnproof:trace", "detail": {"queue": 0}}, "turnproof:trace"))
    for are_calls, run in groupby(enumerate(final["output"]), key=lambda pair: pair[1]["type"] in _CALLS):
        items = [list(_item_frames(index, item, delivery)) for index, item in run]
        frames += take_turns(items) if are_calls and delivery.interleave else chain(*items)
    frames.append(_frame("completed" if delivery.always_completed else final["status"], response=final))
    _number(frames, 0)
    return [*frames, Frame(DONE)] if delivery.done_marker else frames


def write_stream_error(failure: Failure, sent: Sequence[Frame]) -> list[Frame]:
    error = {**openai_error(failure)["error"], "code": failure.code or "server_error"}
    events = [as_object(frame.data) for frame in sent]
    failed = {
        **(events[0]["response"] if events else {}),
        "status": "failed",
        "error": {"code": error["code"], "message": error["message"]},
        "output": [event["item"] for event in events if event["type"] == "response.output_item.done"],
    }
    # OpenAI's reference has the error's fields on the event, and its servers nest them. Both are given.
    frames = [Frame({**error, "type": "error", "error": error}, "error"), _frame("failed", response=failed)]
    _number(frames, len(sent))
    return frames


def _item_frames(index: int, item: Object, delivery: Delivery) -> Iterator[Frame]:
    kind, place = item["type"], {"item_id": item["id"], "output_index": index}
    stem, field = _CALLS.get(kind, (None, None))
    empty: Object = {field: ""} if field else {key: [] for key in ("summary", "content") if key in item}
    yield _frame("output_item.added", output_index=index, item={**item, **empty, "status": "in_progress"})
    if stem and field:
        for piece in delivery.pieces(item[field]):
            yield _frame(f"{stem}.delta", "arguments", **place, delta=piece)
        named = {"name": item["name"]} if kind == "function_call" else {}
        yield _frame(f"{stem}.done", None, **place, **named, **{field: item[field]})
    for parts in (item.get("summary", ()), item.get("content", ())):
        for number, part in enumerate(parts):
            yield from _part_frames(part, number, place, delivery)
    yield _frame("output_item.done", output_index=index, item=item)


def _part_frames(part: Object, number: int, item_place: Object, delivery: Delivery) -> Iterator[Frame]:
    part_stem, text_stem, index_field, carries = _PARTS[part["type"]]
    place = {**item_place, index_field: number}
    logprobs: Object = {"logprobs": []} if carries == "text" else {}
    yield _frame(f"{part_stem}.added", **place, part={**part, "text": ""})
    for piece in delivery.pieces(part["text"]):
        yield _frame(f"{text_stem}.delta", carries, **place, delta=piece, **logprobs)
    yield _frame(f"{text_stem}.done", **place, text=part["text"], **logprobs)
    yield _frame(f"{part_stem}.done", **place, part=part)


def _frame(name: str, carries: Literal["text", "reasoning", "arguments"] | None = None, /, **fields: object) -> Frame:
    kind = f"response.{name}"
    return Frame({"type": kind, **fields}, kind, carries)


def _number(frames: Sequence[Frame], first: int) -> None:
    for number, frame in enumerate(frames, first):
        as_object(frame.data)["sequence_number"] = number
