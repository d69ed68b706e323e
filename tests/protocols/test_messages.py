from dataclasses import replace

import pytest

from protocols.support import PLAIN, named, read_frames, rules_of
from turnproof.conversation import Call, Message, Options, Reasoning, Result, ToolChoice, Unknown, Usage
from turnproof.protocols import for_path
from turnproof.protocols.base import Refusal
from turnproof.protocols.messages import PROTOCOL as MESSAGES

HEAD = {"id": "m1", "type": "message", "role": "assistant", "model": "m", "content": []}
BEGIN = named("message_start", message={**HEAD, "usage": {"input_tokens": 3, "output_tokens": 1}})
END = named("message_stop")
USE = {"type": "tool_use", "id": "a", "name": "f", "input": {}}
A, HI = Call("a", "f", '{"x":1}'), Message("assistant", "Hi")


def start(index, **block):
    return named("content_block_start", index=index, content_block=block or {"type": "text", "text": ""})


def text(index):
    return named("content_block_delta", index=index, delta={"type": "text_delta", "text": "Hi"})


def arguments(index, piece='{"x":1}'):
    return named("content_block_delta", index=index, delta={"type": "input_json_delta", "partial_json": piece})


def stop(index):
    return named("content_block_stop", index=index)


def reason(why, **usage):
    return named("message_delta", delta={"stop_reason": why}, usage={"output_tokens": 2, **usage})


def says(index):
    return [start(index), text(index), stop(index)]


def calls(index):
    return [start(index, **USE), arguments(index), stop(index)]


# The block events of a message that stops with `tool_use`, the rules broken, and the items recovered.
BLOCKS = {
    "a gap in the indexes": ([*says(0), *calls(2)], ["stream.index-wrong"], [HI, A]),
    "index always 0": ([*says(0), *calls(0)], ["stream.index-wrong"], [HI, A]),
    "a stop for no block": ([*calls(0), stop(1)], ["stream.not-opened"], [A]),
    "a delta for no block": ([text(0), stop(0), *calls(1)], ["stream.not-opened"], [HI, A]),
    "arguments for no block": ([arguments(0), stop(0)], ["stream.not-opened"], []),
    "never stopped": ([*says(0)[:2], *calls(1)], ["stream.not-closed"], [HI, A]),
    "stopped twice": ([*calls(0), stop(0)], ["stream.out-of-order"], [A]),
    "started twice": ([start(0, **USE), *calls(0)], ["stream.out-of-order"], [A]),
    "a delta after the stop": ([start(0, **USE), stop(0), arguments(0)], ["stream.out-of-order"], [A]),
    "overlap": ([*says(0)[:2], *calls(1), stop(0)], ["stream.blocks-overlap"], [HI, A]),
    "text inside a call": ([*calls(0)[:2], text(0), stop(0)], ["stream.item-changed"], [A, HI]),
    "arguments inside text": (
        [start(0), arguments(0, ""), stop(0), *calls(1)],
        ["stream.item-changed"],
        [Message("assistant", ""), A],
    ),
    "no event line": ([replace(frame, event=None) for frame in calls(0)], ["stream.event-name-wrong"], [A]),
    "wrong event line": ([replace(frame, event="message") for frame in calls(0)], ["stream.event-name-wrong"], [A]),
    "a call without a name": ([start(0, **{**USE, "name": ""}), stop(0)], ["wire.shape"], [Call("a", "", "{}")]),
    "no call": (says(0), ["stop.inconsistent"], [HI]),
    "an empty join": ([start(0, **USE), arguments(0, ""), stop(0)], [], [Call("a", "f", "{}")]),
    "input in the start": ([start(0, **{**USE, "input": {"x": 1}}), stop(0)], [], [A]),
    "a server's tool": (
        [start(0, **{**USE, "type": "server_tool_use"}), arguments(0), stop(0), named("other"), *calls(1)],
        [],
        [Unknown("server_tool_use"), A],
    ),
}


@pytest.mark.parametrize(("frames", "broken", "items"), BLOCKS.values(), ids=BLOCKS)
def test_blocks(frames, broken, items):
    reading = read_frames(MESSAGES, [BEGIN, *frames, reason("tool_use"), END])
    assert (rules_of(reading), list(reading.reply.items)) == (broken, items)


DONE = reason("end_turn")
STREAMS = {
    "no start": ([*says(0), DONE, END], ["stream.no-start"], "end"),
    "two starts": ([BEGIN, BEGIN, *says(0), DONE, END], ["stream.out-of-order"], "end"),
    "no message_stop": ([BEGIN, *says(0), DONE], ["stream.no-end"], "end"),
    "no message_delta": ([BEGIN, *says(0), END], ["stream.no-end"], None),
    "no usage": (
        [BEGIN, *says(0), named("message_delta", delta={"stop_reason": "end_turn"}), END],
        ["wire.shape"],
        "end",
    ),
    "the reason twice": ([BEGIN, *says(0), DONE, DONE, END], ["stream.finish-repeated"], "end"),
    "two reasons": ([BEGIN, *says(0), reason("max_tokens"), DONE, END], ["stop.inconsistent"], "end"),
    "end_turn beside a call": ([BEGIN, *calls(0), DONE, END], ["stop.inconsistent"], "end"),
    "a block after the reason": ([BEGIN, DONE, *says(0), END], ["stream.out-of-order"], "end"),
    "an event after the end": ([BEGIN, *says(0), DONE, END, END], ["stream.out-of-order"], "end"),
    "an error, then an end": ([BEGIN, named("error", error={"message": "Down."}), DONE, END], [], "failed"),
    "a refusal": ([BEGIN, reason("refusal"), END], [], "other"),
}


@pytest.mark.parametrize(("frames", "broken", "why"), STREAMS.values(), ids=STREAMS)
def test_streams(frames, broken, why):
    reading = read_frames(MESSAGES, frames)
    assert (rules_of(reading), reading.reply.stop) == (broken, why)


def test_input_tokens_include_the_cache_and_later_counts_win():
    last = reason("end_turn", input_tokens=None, cache_read_input_tokens=100, cache_creation_input_tokens=20)
    assert read_frames(MESSAGES, [BEGIN, *says(0), last, END]).reply.usage == Usage(123, 2, cached=100)


def test_results_and_the_text_after_them_share_a_message():
    items = (
        Message("system", "Two."),
        A,
        replace(HI, text=""),
        Result("a", "No.", error=True),
        Message("user", "Why?"),
    )
    sent = MESSAGES.client_side.write_request(replace(PLAIN, items=items, instructions="One."))
    assert (sent.body["system"], sent.body["max_tokens"]) == ("One.\n\nTwo.", 1024)
    assert sent.headers == {"anthropic-version": "2023-06-01"}
    blocks = [[block["type"] for block in message["content"]] for message in sent.body["messages"]]
    assert blocks == [["tool_use"], ["tool_result", "text"]]


@pytest.mark.parametrize(
    ("options", "thinks"),
    [(Options(), True), (Options(max_output_tokens=20), False), (Options(ToolChoice("required")), False)],
)
def test_thinking_is_asked_for_only_where_anthropic_allows_it(options, thinks):
    body = MESSAGES.client_side.write_request(replace(PLAIN, options=options, wants_reasoning=True)).body
    assert MESSAGES.model_side.read_request("", body).wants_reasoning is thinks
    assert body["max_tokens"] > body.get("thinking", {}).get("budget_tokens", 0)


def user(*content):
    return {"role": "user", "content": list(content)}


def assistant(*content):
    return {"role": "assistant", "content": list(content)}


SAY = {"type": "text", "text": "Hi"}
RESULT = {"type": "tool_result", "tool_use_id": "a"}


def read(**fields):
    request = MESSAGES.model_side.read_request("", {"model": "m", "max_tokens": 9, "messages": [user(SAY)], **fields})
    MESSAGES.validation.check_history(request.items)
    return request


def test_a_request_as_agents_send_it():
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}
    redacted, search = {"type": "redacted_thinking", "data": "c2ln"}, {**USE, "type": "server_tool_use"}
    messages = [user(image, SAY), assistant(redacted, search), assistant(USE), user(RESULT), user(SAY)]
    request = read(messages=messages, system=[{**SAY, "cache_control": {"type": "ephemeral"}}])
    assert request.instructions == "Hi"
    assert request.items == (
        Message("user", "Hi", ("data:image/png;base64,AAAA",)),
        Reasoning("", "c2ln"),
        Unknown("server_tool_use"),
        Call("a", "f", "{}"),
        Result("a", ""),
        Message("user", "Hi"),
    )
    assert [item.group for item in request.items] == [0, 1, 1, 2, 3, 4]
    assert MESSAGES.client_side.write_request(request).body["messages"][1] == assistant(redacted, search, USE)


REFUSED = {
    "no limit": ({"max_tokens": None}, "max_tokens"),
    "a Chat tool_choice": ({"tool_choice": "auto"}, "tool_choice"),
    "a Chat tool": ({"tools": [{"type": "function", "function": {"name": "f"}}]}, "tools"),
    "a tool message": ({"messages": [{"role": "tool", "content": "ok"}]}, "role"),
    "input as text": ({"messages": [assistant({**USE, "input": "{}"}), user(RESULT)]}, "not of type object"),
    "a result from the assistant": ({"messages": [assistant(USE, RESULT)]}, "tool_result"),
    "no result": ({"messages": [assistant(USE), user(SAY)]}, "has no `tool_result`"),
    "an unknown result": ({"messages": [user(RESULT)]}, "in no `tool_use`"),
    "text before the result": ({"messages": [assistant(USE), user(SAY, RESULT)]}, "not at the start"),
    "two results": ({"messages": [assistant(USE), user(RESULT, RESULT)]}, "more than one"),
    "an id used again": ({"messages": [assistant(USE), user(RESULT)] * 2}, "Two `tool_use`"),
    "an id with a colon": ({"messages": [assistant({**USE, "id": "f:0"})]}, "String should match pattern"),
    "unsigned thinking": ({"messages": [assistant({"type": "thinking", "thinking": "Hm"})]}, "signature"),
    "empty text": ({"messages": [assistant({**SAY, "text": ""}, USE), user(RESULT)]}, "empty"),
}


@pytest.mark.parametrize(("fields", "why"), REFUSED.values(), ids=REFUSED)
def test_refused(fields, why):
    with pytest.raises(Refusal, match=why):
        read(**fields)


def test_other_routes_that_end_in_messages_are_no_turns():
    assert for_path("/anthropic/v1/messages") is MESSAGES
    assert for_path("/v1/messages/count_tokens") is for_path("/v1/threads/t1/messages") is None
