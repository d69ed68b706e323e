import json
from dataclasses import replace

import pytest

from protocols.support import PLAIN, STREAMED, read_frames, rules_of, sample_reply
from turnproof.conversation import Call, Message, Options, Reasoning, Request, Result, Tool, ToolChoice
from turnproof.protocols import by_name
from turnproof.protocols.base import Frame, Refusal
from turnproof.protocols.chat import PROTOCOL as CHAT
from turnproof.protocols.delivery import DEFAULT, DELIVERIES
from turnproof.protocols.sse import Event

HEAD = {"id": "c1", "object": "chat.completion.chunk", "created": 1, "model": "m"}


def chunk(reason=None, head=None, **delta):
    return Frame({**HEAD, **(head or {}), "choices": [{"index": 0, "delta": delta, "finish_reason": reason}]})


def fragment(index, call_id=None, name=None, arguments="", kind="function"):
    fields = {"index": index, "id": call_id, "type": kind if call_id else None}
    return {key: value for key, value in fields.items() if value is not None} | {
        "function": {"name": name, "arguments": arguments}
    }


def call(*fields, **more):
    return chunk(tool_calls=[fragment(*fields, **more)])


ROLE, TEXT, DONE = chunk(role="assistant"), chunk(content="Hi"), Frame("[DONE]")
STOP, CALLS = chunk("stop"), chunk("tool_calls")
WHOLE_A, WHOLE_B = call(0, "a", "f", '{"x":1}'), call(1, "b", "f", '{"x":2}')
A, B, HI = Call("a", "f", '{"x":1}'), Call("b", "f", '{"x":2}'), Message("assistant", "Hi")

# What stands between the role and the finish reason `tool_calls`, the one rule broken, and the calls recovered.
FRAGMENTS = {
    "no index": ([call(None, "a", "f", '{"x"'), call(None, arguments=":1}")], "stream.index-wrong", [A]),
    "no index, two calls": (
        [chunk(tool_calls=[fragment(None, "a", "f", A.arguments), fragment(None, "b", "f", B.arguments)])],
        "stream.index-wrong",
        [A, B],
    ),
    "index always 0": (
        [call(0, "a", "f"), call(0, arguments=A.arguments), call(0, "b", "f"), call(0, arguments=B.arguments)],
        "stream.index-wrong",
        [A, B],
    ),
    "index from 1": ([call(1, "a", "f", A.arguments)], "stream.index-wrong", [A]),
    "opened backwards": ([WHOLE_B, WHOLE_A], "stream.index-wrong", [A, B]),
    "a new index for each fragment": (
        [call(0, "a", "f", '{"x"'), call(1, "a", None, ":1}")],
        ["stream.index-wrong", "stream.call-field-repeated"],
        [A],
    ),
    "arguments for no call": ([WHOLE_A, call(1, arguments="{}")], "stream.not-opened", [A, Call("", "", "{}")]),
    "id repeated": ([call(0, "a", "f"), call(0, "a", None, A.arguments)], "stream.call-field-repeated", [A]),
    "name repeated": ([call(0, "a", "f"), call(0, None, "f", A.arguments)], "stream.call-field-repeated", [A]),
    "name repeated, and a string holds `}{`": (
        [call(0, "a", "f", '{"x":"}'), call(0, None, "f", '{"}')],
        "stream.call-field-repeated",
        [Call("a", "f", '{"x":"}{"}')],
    ),
    "id changed": ([call(0, "a", "f"), call(0, "z", None, A.arguments)], "stream.call-id-changed", [A]),
    "name changed": ([call(0, "a", "f", '{"x"'), call(0, None, "g", ":1}")], "stream.item-changed", [A]),
    "name late": ([call(0, "a", None, A.arguments), call(0, None, "f")], "wire.field-missing", [A]),
    "no name": ([call(0, "a", None, "{}")], "wire.shape", [Call("a", "", "{}")]),
    "no id": (
        [chunk(tool_calls=[{**fragment(0, None, "f", "{}"), "type": "function"}])],
        "wire.shape",
        [Call("", "f", "{}")],
    ),
    "no type": ([call(0, "a", "f", A.arguments, kind=None)], "wire.shape", [A]),
    "arguments as an object": ([call(0, "a", "f", {"x": 1})], "wire.shape", [A]),
    "interleaved": (
        [call(0, "a", "f"), call(1, "b", "f"), call(1, arguments=B.arguments), call(0, "", "", A.arguments)],
        [],
        [A, B],
    ),
    "one id for two calls": ([WHOLE_A, call(1, "a", "f", B.arguments)], [], [A, replace(B, call_id="a")]),
}


@pytest.mark.parametrize(("frames", "broken", "calls"), FRAGMENTS.values(), ids=FRAGMENTS)
def test_fragments(frames, broken, calls):
    reading = read_frames(CHAT, [ROLE, *frames, CALLS, DONE])
    assert rules_of(reading) == ([broken] if isinstance(broken, str) else broken)
    assert list(reading.reply.items) == calls


ERROR = Frame({"error": {"message": "Down."}})
USAGE = {"usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 3}}
STREAMS = {
    "no [DONE]": ([ROLE, TEXT, STOP], ["stream.no-done-marker"], "end", [HI]),
    "no finish reason": ([ROLE, TEXT, DONE], ["stream.no-end"], None, [HI]),
    "finish reason twice": ([ROLE, TEXT, STOP, STOP, DONE], ["stream.finish-repeated"], "end", [HI]),
    "two finish reasons": ([ROLE, WHOLE_A, CALLS, STOP, DONE], ["stop.inconsistent"], "end", [A]),
    "stop beside a call": ([ROLE, WHOLE_A, STOP, DONE], ["stop.inconsistent"], "end", [A]),
    "tool_calls without one": ([ROLE, TEXT, CALLS, DONE], ["stop.inconsistent"], "calls", [HI]),
    "each call finishes": ([ROLE, WHOLE_A, CALLS, WHOLE_B, CALLS, DONE], ["stream.finish-early"], "calls", [A, B]),
    "a chunk after [DONE]": ([ROLE, TEXT, STOP, DONE, TEXT], ["stream.out-of-order"], "end", [HI]),
    "[DONE] too early": ([ROLE, TEXT, DONE, STOP], ["stream.out-of-order"], "end", [HI]),
    "id changes": ([ROLE, TEXT, chunk("stop", {"id": "c2"}), DONE], ["stream.response-id-changed"], "end", [HI]),
    "no role": ([TEXT, STOP, DONE], ["stream.no-role"], "end", [HI]),
    "a late role": ([TEXT, ROLE, STOP, DONE], ["wire.field-missing"], "end", [HI]),
    "no choices": ([ROLE, TEXT, STOP, Frame(HEAD), DONE], ["wire.shape"], "end", [HI]),
    "wrong total": ([ROLE, TEXT, chunk("stop", USAGE), DONE], ["usage.inconsistent"], "end", [HI]),
    "an error, then an end": ([ROLE, TEXT, ERROR, STOP, DONE], [], "failed", [HI]),
    "a vendor's event": ([ROLE, Frame({"type": "ping"}, "ping"), TEXT, STOP, DONE, DONE], [], "end", [HI]),
    "Mistral's call without a type": (
        [ROLE, chunk("tool_calls", tool_calls=[fragment(0, "a", "f", A.arguments, None)]), DONE],
        ["wire.field-missing"],
        "calls",
        [A],
    ),
    "Mistral's reasoning": (
        [ROLE, chunk(content=[{"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]}]), TEXT, STOP, DONE],
        [],
        "end",
        [Reasoning("Hm"), HI],
    ),
}


@pytest.mark.parametrize(("frames", "broken", "stop", "items"), STREAMS.values(), ids=STREAMS)
def test_streams(frames, broken, stop, items):
    reading = read_frames(CHAT, frames)
    assert (rules_of(reading), reading.reply.stop, list(reading.reply.items)) == (broken, stop, items)


def test_stop_beside_a_call_is_openais_own_answer_to_a_named_choice():
    request = replace(STREAMED, options=Options(ToolChoice("named", ("f",))))
    reading = read_frames(CHAT, [ROLE, WHOLE_A, STOP, DONE], request)
    assert (reading.reply.stop, reading.breaches) == ("calls", ())


def test_a_fault_in_every_chunk_is_one_breach_and_hides_no_other():
    lacking = chunk(head={"created": None}, content="Hi")
    reading = read_frames(CHAT, [ROLE, *[lacking] * 100, chunk(content=7), STOP, DONE])
    assert rules_of(reading) == ["wire.field-missing", "wire.shape"]


def test_arguments_as_an_object_in_a_plain_reply():
    message = {"role": "assistant", "tool_calls": [fragment(None, "a", "f", {"x": 1})]}
    reading = CHAT.client_side.read_reply({"choices": [{"message": message, "finish_reason": "tool_calls"}]}, PLAIN)
    assert (rules_of(reading), reading.reply.items) == (["wire.shape"], (A,))


def choices_written(name, request=STREAMED):
    frames = CHAT.model_side.write_stream(sample_reply(CHAT), request, DELIVERIES[name])
    return [{**choice, **choice["delta"]} for frame in frames[:-1] for choice in frame.data["choices"]]


def test_deliveries_change_the_chunks_as_they_say():
    mistral = choices_written("mistral")[-1]
    assert (mistral["finish_reason"], len(mistral["tool_calls"]), bool(mistral["content"])) == ("tool_calls", 2, True)
    indexes = [choice["tool_calls"][0]["index"] for choice in choices_written("interleaved") if "tool_calls" in choice]
    assert indexes[:4] == [0, 1, 0, 1]
    assert any(choice.get("content") and choice.get("tool_calls") for choice in choices_written("shared-chunk"))
    assert any(choice.get("tool_calls") == [] for choice in choices_written("empty-calls"))
    opening = next(choice for choice in choices_written("opening") if "tool_calls" in choice)
    assert opening["tool_calls"][0]["function"] == {"name": "get_status", "arguments": '{"job":12345'}


def test_usage_is_streamed_only_on_request_or_inline():
    request, reply = replace(STREAMED, wants_usage=False), sample_reply(CHAT)
    assert read_frames(CHAT, CHAT.model_side.write_stream(reply, request, DEFAULT)).reply.usage is None
    assert (
        read_frames(CHAT, CHAT.model_side.write_stream(reply, request, DELIVERIES["inline-usage"])).reply.usage
        == reply.usage
    )


def test_mistrals_flavour():
    items = (Message("developer", "Be brief."), Reasoning("Hm"), A, Result("a", "ok"))
    options = Options(max_output_tokens=5)
    request = replace(STREAMED, items=items, tools=(Tool("f"),), options=options, flavour="mistral")
    body = CHAT.client_side.write_request(request).body
    assert set(body) == {"model", "messages", "tools", "max_tokens", "stream"}
    assert set(body["messages"][1]) == {"role", "content", "tool_calls"}
    assert body["tools"][0]["function"]["parameters"] == {"type": "object", "properties": {}}
    assert CHAT.model_side.read_request("", body).items == (Message("system", "Be brief."), *items[1:])
    assert len(CHAT.model_side.new_id("call", request)) == 9


def test_reasoning_goes_back_in_the_field_that_it_came_in():
    items = read_frames(CHAT, [ROLE, chunk(reasoning="Hm"), TEXT, STOP, DONE]).reply.items
    sent = CHAT.client_side.write_request(replace(PLAIN, items=items)).body["messages"]
    assert sent == [{"role": "assistant", "content": "Hi", "reasoning": "Hm"}]


USER = {"role": "user", "content": "Hi"}


def asks(*ids, arguments="{}"):
    return {"role": "assistant", "content": None, "tool_calls": [fragment(None, id_, "f", arguments) for id_ in ids]}


def answers(call_id):
    return {"role": "tool", "tool_call_id": call_id, "content": "ok"}


def test_a_request_as_gateways_send_it():
    parts = [{"type": "text", "text": "H", "cache_control": {"type": "ephemeral"}}, {"type": "text", "text": "i"}]
    turn = {**asks("a", "b"), "content": "", "reasoning": "Hm", "name": "bot"}
    messages = [{**USER, "content": parts}, turn, {**answers("b"), "content": parts, "name": "f"}, answers("a")]
    request = CHAT.model_side.read_request(
        "", {"messages": messages, "max_tokens": 9, "stream": True, "tool_choice": "any"}
    )
    CHAT.validation.check_history(request.items)
    assert request.items[:2] == (Message("user", "Hi"), Reasoning("Hm"))
    assert request.items[4] == Result("b", "Hi")
    assert [item.group for item in request.items] == [0, 1, 1, 1, 2, 3]
    assert (request.options, request.wants_usage) == (Options(ToolChoice("required"), max_output_tokens=9), False)


REFUSED = {
    "a flat tool_choice": ({"tool_choice": {"type": "function", "name": "f"}}, "tool_choice.function"),
    "a flat tool": ({"tools": [{"type": "function", "name": "f"}]}, r"tools\[0\].function"),
    "arguments as an object": ({"messages": [asks("a", arguments={}), answers("a")]}, "not of type string"),
    "a Responses part": ({"messages": [{**USER, "content": [{"type": "input_text", "text": "Hi"}]}]}, "input_text"),
    "no messages": ({"messages": []}, "messages"),
    "no result": ({"messages": [asks("a", "b"), answers("a")]}, "for: b"),
    "an unknown result": ({"messages": [asks("a"), answers("a"), answers("z")]}, "z of a tool message"),
    "a user message between": ({"messages": [asks("a"), USER, answers("a")]}, "for: a"),
    "a system message between": ({"messages": [asks("a"), {**USER, "role": "system"}, answers("a")]}, "for: a"),
    "calls split in two": ({"messages": [asks("a"), asks("b"), answers("a"), answers("b")]}, "for: a"),
    "a result for an older turn": ({"messages": [asks("a"), answers("a"), USER, answers("a")]}, "a of a tool"),
}


@pytest.mark.parametrize(("fields", "reason"), REFUSED.values(), ids=REFUSED)
def test_refused(fields, reason):
    with pytest.raises(Refusal, match=reason):
        CHAT.validation.check_history(
            CHAT.model_side.read_request("", {"model": "m", "messages": [USER], **fields}).items
        )


def test_web_search_options_are_chats_way_to_declare_that_tool():
    request = CHAT.model_side.read_request("", {"model": "m", "messages": [USER], "web_search_options": {}})
    assert [tool.kind for tool in request.tools] == ["web_search"]


def test_pieces_of_a_further_field_are_joined_by_their_index():
    """As LiteLLM streams Bedrock's reasoning. A client that sends it back has one block, as OpenAI's SDK makes it."""
    pieces = [{"thinking": "On "}, {"thinking": "memory."}, {"thinking": "", "signature": "abc"}]
    deltas = [{"role": "assistant", "content": "Hi."}]
    deltas += [{"thinking_blocks": [{"type": "thinking", "index": 0, **piece}]} for piece in pieces]
    reader = by_name("chat").client_side.read_stream(Request("m", (), stream=True))
    for delta in deltas:
        reader.feed(Event(data=json.dumps({"id": "c", "choices": [{"index": 0, "delta": delta}]}), name=None))
    (message,) = reader.finish().reply.items
    assert message.entry["thinking_blocks"] == [
        {"type": "thinking", "index": 0, "thinking": "On memory.", "signature": "abc"}
    ]


def test_two_calls_without_indexes_or_arguments_are_told_apart_by_their_ids():
    reader = by_name("chat").client_side.read_stream(Request("m", (), stream=True))
    for call_id in ("call_1", "call_2"):
        delta = {"tool_calls": [{"id": call_id, "type": "function", "function": {"name": "now", "arguments": ""}}]}
        reader.feed(Event(data=json.dumps({"id": "c", "choices": [{"index": 0, "delta": delta}]}), name=None))
    assert [call.call_id for call in reader.finish().reply.items] == ["call_1", "call_2"]
