"""Writing a response as a stream of events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import Object, as_object
from turnproof.protocols.base import Carries, Frame
from turnproof.protocols.common import DONE, openai_error
from turnproof.protocols.delivery import Delivery, take_turns
from turnproof.protocols.responses.reply import write_reply

# For each type of part: the stem of its own events, the stem of its text's events, its index, what it carries.
_PARTS: dict[str, tuple[str, str, str, Carries]] = {
    "output_text": ("content_part", "output_text", "content_index", "text"),
    "refusal": ("content_part", "refusal", "content_index", "text"),
    "reasoning_text": ("content_part", "reasoning_text", "content_index", "reasoning"),
    "summary_text": ("reasoning_summary_part", "reasoning_summary_text", "summary_index", "reasoning"),
}
_CALLS = ("function_call", "custom_tool_call")
# For each type of item with a field that comes in deltas: the stem of its events, and that field.
_STREAMED_FIELDS = {
    "function_call": ("function_call_arguments", "arguments"),
    "custom_tool_call": ("custom_tool_call_input", "input"),
    "mcp_call": ("mcp_call_arguments", "arguments"),
    "code_interpreter_call": ("code_interpreter_call_code", "code"),
}
# For each type of item that the vendor runs: the events that tell how far it is, before `completed` or `failed`.
_PROGRESS = {
    "web_search_call": ("in_progress", "searching"),
    "file_search_call": ("in_progress", "searching"),
    "code_interpreter_call": ("in_progress", "interpreting"),
    "image_generation_call": ("in_progress", "generating"),
    "mcp_list_tools": ("in_progress",),
    "mcp_call": ("in_progress",),
}
_OUTCOMES = ("results", "result", "outputs", "output", "error")  # what such an item has only once it is done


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
    summary = {**final, "output": []} if delivery.empty_final_output else final
    frames.append(_frame("completed" if delivery.always_completed else final["status"], response=summary))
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
    kind = item["type"]
    place = {"item_id": item["id"], "output_index": index}
    yield _frame("output_item.added", output_index=index, item=_as_added(item))
    progress = [_frame(f"{kind}.{step}", **place) for step in _PROGRESS.get(kind, ())]
    yield from progress[:1]
    if kind in _STREAMED_FIELDS:
        yield from _field_frames(item, place, delivery)
    yield from progress[1:]
    if progress:
        outcome = "failed" if item.get("error") else "completed"
        yield _frame(f"{kind}.{outcome}", **place)
    for field in _fields_with_parts(item):
        for number, part in enumerate(item[field]):
            yield from _part_frames(part, number, place, delivery)
    yield _frame("output_item.done", output_index=index, item=item)


def _as_added(item: Object) -> Object:
    """The item before any of its content has come."""
    added = dict(item)
    if item["type"] in _PROGRESS:
        for field in _OUTCOMES:
            added.pop(field, None)
    if item["type"] in _STREAMED_FIELDS:
        _, field = _STREAMED_FIELDS[item["type"]]
        added[field] = ""
    for field in _fields_with_parts(item):
        added[field] = []
    if "status" in item:
        added["status"] = "in_progress"
    return added


def _fields_with_parts(item: Object) -> list[str]:
    if item["type"] not in ("message", "reasoning"):
        return []
    return [field for field in ("summary", "content") if item.get(field)]


def _field_frames(item: Object, place: Object, delivery: Delivery) -> Iterator[Frame]:
    """The events for a call's arguments, or for the like field of another item."""
    stem, field = _STREAMED_FIELDS[item["type"]]
    if not isinstance(item.get(field), str):
        return
    if not delivery.no_argument_deltas:
        for piece in delivery.pieces(item[field]):
            yield _frame(f"{stem}.delta", "arguments", **place, delta=piece)
    named = {"name": item["name"]} if item["type"] == "function_call" else {}
    yield _frame(f"{stem}.done", None, **place, **named, **{field: item[field]})


def _part_frames(part: Object, number: int, item_place: Object, delivery: Delivery) -> Iterator[Frame]:
    part_stem, text_stem, index_field, carries = _PARTS.get(part["type"], _PARTS["output_text"])
    place, field = {**item_place, index_field: number}, "refusal" if part["type"] == "refusal" else "text"
    logprobs: Object = {"logprobs": []} if text_stem == "output_text" else {}
    unannotated: Object = {"annotations": []} if "annotations" in part else {}
    yield _frame(f"{part_stem}.added", **place, part={**part, field: "", **unannotated})
    for piece in delivery.pieces(part.get(field, "")):
        yield _frame(f"{text_stem}.delta", carries, **place, delta=piece, **logprobs)
    for position, annotation in enumerate(part.get("annotations") or ()):
        yield _frame("output_text.annotation.added", **place, annotation_index=position, annotation=annotation)
    yield _frame(f"{text_stem}.done", **place, **{field: part.get(field, "")}, **logprobs)
    yield _frame(f"{part_stem}.done", **place, part=part)


def _frame(name: str, carries: Carries | None = None, /, **fields: object) -> Frame:
    kind = f"response.{name}"
    return Frame({"type": kind, **fields}, kind, carries)


def _number(frames: Sequence[Frame], first: int) -> None:
    for number, frame in enumerate(frames, first):
        as_object(frame.data)["sequence_number"] = number
