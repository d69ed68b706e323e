"""One fault planted in a good Responses stream gives one breach."""

from dataclasses import replace

import pytest

from protocols.support import STREAMED, read_frames, rules_of
from turnproof.conversation import Call, Failure, Message, Reply, Usage
from turnproof.protocols.base import Refusal
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.responses import PROTOCOL as RESPONSES

ITEMS = (Message("assistant", "Hi", id="msg_1"), Call("call_1", "f", '{"x":1}', id="fc_1"))


def without(*endings):
    return lambda frames: [frame for frame in frames if not frame.event.endswith(endings)]


def setting(ending, *path, to):
    def plant(frames):
        value = next(frame for frame in reversed(frames) if frame.event.endswith(ending)).data
        for key in path[:-1]:
            value[key] = value[key].copy()  # events share their objects
            value = value[key]
        value[path[-1]] = to
        return frames

    return plant


FAULTS = {
    "stream.no-start": without("created", "in_progress"),
    "stream.no-end": without("completed"),
    "stream.not-opened": without("output_item.added"),
    "stream.not-closed": lambda frames: [*frames[:-2], frames[-1]],
    "stream.out-of-order": lambda frames: [*frames, frames[-2]],
    "stream.index-wrong": setting("output_item.added", "output_index", to=0),
    "stream.no-done-event": without("arguments.done"),
    "stream.no-deltas": without("arguments.delta"),
    "stream.delta-mismatch": setting("output_text.delta", "delta", to="Ho"),
    "stream.final-mismatch": setting("completed", "response", "output", to=[]),
    "stream.item-changed": setting("output_item.added", "item", "name", to="g"),
    "stream.call-id-changed": setting("completed", "response", "output", 1, "call_id", to="call_2"),
    "stream.item-id-changed": setting("completed", "response", "output", 1, "id", to="fc_2"),
    "stream.response-id-changed": setting("completed", "response", "id", to="resp_2"),
    "stream.no-event-name": lambda frames: [replace(frame, event=None) for frame in frames],
    "stream.event-name-wrong": lambda frames: [replace(frame, event="message") for frame in frames],
    "stream.sequence": setting("completed", "sequence_number", to=0),
    "stream.no-failed-event": lambda frames: [
        *frames[:4],
        RESPONSES.model_side.write_stream_error(Failure("No"), frames[:4])[0],
    ],
    "stop.inconsistent": setting("completed", "response", "error", to={"message": "No"}),
    "usage.inconsistent": setting("completed", "response", "usage", "total_tokens", to=9),
    "wire.shape": setting("output_text.delta", "content_index", to=None),
    "wire.field-missing": setting("completed", "response", "model", to=None),
}


@pytest.mark.parametrize("rule", FAULTS)
def test_fault(rule):
    frames = RESPONSES.model_side.write_stream(Reply("resp_1", ITEMS, "calls", Usage(1, 1)), STREAMED, DEFAULT)
    reading = read_frames(RESPONSES, FAULTS[rule](frames))
    assert set(rules_of(reading)) == {rule}


def test_a_part_that_is_opened_under_a_misspelt_name_is_called_so():
    frames = RESPONSES.model_side.write_stream(Reply("resp_1", ITEMS, "calls", Usage(1, 1)), STREAMED, DEFAULT)
    misspell = setting("content_part.added", "type", to="response.content.part.added")
    (breach,) = read_frames(RESPONSES, misspell(frames)).breaches
    assert breach.rule == "stream.not-opened"
    assert breach.message == "The event `response.content_part.added` is misspelt as `response.content.part.added`."


def test_calls_that_go_by_their_call_id_are_kept_apart():
    """As llama.cpp streams them: no item ids or indexes, and all calls are done at the end."""
    calls = (Call("call_1", "f", '{"x":1}', id="call_1"), Call("call_2", "g", '{"y":2}', id="call_2"))
    frames = RESPONSES.model_side.write_stream(Reply("resp_1", calls, "calls", Usage(1, 1)), STREAMED, DEFAULT)
    frames.sort(key=lambda frame: frame.event.endswith("item.done") + 2 * frame.event.endswith("completed"))
    for number, frame in enumerate(frames):
        frame.data.pop("output_index", None)
        frame.data["sequence_number"] = number
        if "item" in frame.data:
            frame.data["item"] = {key: value for key, value in frame.data["item"].items() if key != "id"}
    reading = read_frames(RESPONSES, frames)
    assert set(rules_of(reading)) <= {"wire.shape", "wire.field-missing"}
    assert [(call.call_id, call.arguments) for call in reading.reply.calls] == [
        ("call_1", '{"x":1}'),
        ("call_2", '{"y":2}'),
    ]


@pytest.mark.parametrize(
    ("choice", "missing"),
    [
        ({"type": "allowed_tools", "allowed_tools": {"mode": "required", "tools": []}}, "tool_choice.tools"),
        ({"type": "mcp"}, "tool_choice.server_label"),
    ],
    ids=["in the form of Chat Completions", "without its server"],
)
def test_the_model_refuses_an_incomplete_tool_choice(choice, missing):
    with pytest.raises(Refusal, match=missing):
        RESPONSES.model_side.read_request("", {"model": "m", "input": "Hi", "tool_choice": choice})
