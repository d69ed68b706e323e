"""Each thing that a recording can prove, and the look-alikes that prove nothing."""

import json
from dataclasses import replace

import pytest

from cassette.traffic import TOOL, call, output, say, tool_loop, turn
from turnproof.conversation import Reasoning, Unknown
from turnproof.jsonio import encode
from turnproof.judge.verdict import judge
from turnproof.protocols.sse import write_event
from turnproof.transcript.model import Hop, Recorder, Transcript
from turnproof.transcript.observing import observe
from turnproof.transcript.resending import sequels_of
from turnproof.wire import Exchange

ASK = {"input": "How is job 382?", "tools": [TOOL]}
FIRST = turn(ASK, call(), reply_id="resp_1")
STREAM = turn({**ASK, "stream": True}, call(), reply_id="resp_1")
USER = {"role": "user", "content": "Well?"}
CALLED = {"type": "function_call", "call_id": "call_0123456789", "name": "get_status", "arguments": '{"job": 382}'}


def judged(*exchanges, faithful=False, excerpt=False):
    return judge(Transcript(tuple(map(Hop, exchanges)), recorder=Recorder(faithful, excerpt)))


def found(*exchanges, **recorder):
    """The server's findings. Some of these histories are wrong, and `tests/clients` judges such clients."""
    return [(f.rule, f.level, f.turn) for f in judged(*exchanges, **recorder).findings if f.party != "client"]


def then(*items, reply=None, tokens=40, **fields):
    body = {**ASK, "input": list(items), "previous_response_id": "resp_1", **fields}
    return turn(body, reply or say(), reply_id="resp_2", tokens=tokens)


def edited(exchange, old, new):
    assert old.encode() in exchange.body
    return replace(exchange, chunks=(exchange.body.replace(old.encode(), new.encode()),))


def events(exchange):
    return [json.loads(chunk.partition(b"data: ")[2]) for chunk in exchange.chunks]


def streaming(listed):
    return replace(STREAM, chunks=tuple(write_event(encode(event), event.get("type")) for event in listed))


def fetch(document, method="GET"):
    return Exchange(method, "/v1/responses/resp_1", status=200, chunks=(document,))


def chat(*messages, model="m"):
    return turn({"messages": list(messages), "model": model}, say(), path="/v1/chat/completions")


CHAT_CALL = {"role": "assistant", "tool_calls": [{"id": "a", "function": {"name": "f", "arguments": "{}"}}]}
CHAT_CALL["tool_calls"][0]["type"] = "function"
WRONG_RESULT = {"role": "tool", "tool_call_id": "b", "content": "1"}
CREATED = Exchange("POST", "/v1/conversations", b"{}", 200, (b'{"id":"conv_1","object":"conversation"}',))
IN_CONVERSATION = turn({**ASK, "conversation": "conv_1"}, call())
UNANSWERED = turn({**ASK, "input": [USER], "conversation": "conv_1"}, say(), reply_id="resp_2", tokens=40)
RENAMED = [{"role": "user", "content": ASK["input"]}, {**CALLED, "call_id": "mine"}, output("mine")]


@pytest.mark.parametrize(
    ("exchanges", "rule", "number"),
    [
        ([FIRST, then(USER)], "error.not-refused", 2),
        ([FIRST, then(output("call_other"))], "error.not-refused", 2),
        ([turn({"input": [USER, output()]}, say())], "error.not-refused", 1),
        ([chat(USER, CHAT_CALL, WRONG_RESULT)], "error.not-refused", 1),
        ([CREATED, IN_CONVERSATION, UNANSWERED], "error.not-refused", 2),
        ([FIRST, edited(then(output()), '"resp_1"', "null")], "state.parent-not-echoed", 2),
        ([FIRST, then(output(), reply=call())], "id.call-repeated", 2),
        ([FIRST, turn({**ASK, "input": RENAMED}, call())], "id.call-repeated", 2),
        ([FIRST, then(output(), tokens=12)], "history.tokens-differ", 2),
        ([turn({**ASK, "store": False}, call(), reply_id="resp_1"), then(output())], "state.store-ignored", 2),
        ([FIRST, fetch(b"{}", "DELETE"), then(output())], "state.delete-ignored", 2),
        ([FIRST, fetch(FIRST.body.replace(b"call_0123", b"call_9999"))], "state.fetch-differs", 1),
        ([replace(STREAM, chunks=STREAM.chunks[:-1])], "stream.no-end", 1),
        ([streaming([events(STREAM)[-1]["response"]]), then(output())], "stream.no-end", 1),
    ],
)
def test_a_fault_gives_one_finding(exchanges, rule, number):
    assert found(*exchanges) == [
        (rule, "should" if rule in ("error.not-refused", "state.parent-not-echoed") else "must", number)
    ]


def test_a_stream_that_starts_again_is_one_fault_although_its_indexes_start_again_too():
    first, second = (events(turn({**ASK, "stream": True}, item, reply_id="resp_1")) for item in (say(), call()))
    second[-1]["response"]["output"][:0] = first[-1]["response"]["output"]
    listed = [{**event, "sequence_number": n} for n, event in enumerate([*first[:-1], *second])]
    assert found(streaming(listed)) == [("stream.out-of-order", "must", 1)]


SHELL = Unknown("local_shell_call", raw={"type": "local_shell_call", "call_id": "call_shell"})
HOSTED = {**ASK, "tools": [{"type": "x_search"}]}
ASYNC = {**ASK, "tools": [{**TOOL, "async": True}]}
QUEUED = replace(
    turn({**ASK, "background": True}),
    chunks=(encode({**json.loads(FIRST.body), "status": "queued", "output": [], "usage": None}),),
)
RESUMED = replace(STREAM, method="GET", url="/v1/responses/resp_1?stream=true", chunks=STREAM.chunks[3:])
ADDED = Exchange("POST", "/v1/conversations/conv_1/items", encode({"items": [output()]}), 200, (b"{}",))
THOUGHT = {**ASK, "input": [USER, {"type": "reasoning", "summary": []}, USER]}
SCRUBBED = [edited(FIRST, "call_0123456789", "call_REDACTED"), then(output("<ID>"), reply=call("call_REDACTED"))]
INNOCENT = {
    "a tool loop": tool_loop(stream=True),
    "a parent that was not recorded": [then(output(), tokens=1)],
    "a reference to a stored call": [turn({"input": [{"type": "item_reference", "id": "fc_1"}, output()]}, say())],
    "a call of another kind": [turn(ASK, SHELL, reply_id="resp_1"), then(output("call_shell"), tokens=1)],
    "a tool that the server ran": [turn(HOSTED, call(), say(), reply_id="resp_1"), then(USER, tools=HOSTED["tools"])],
    "an async tool": [turn(ASYNC, call(), reply_id="resp_1"), then(USER)],
    "a result given twice": [FIRST, then(output(), output())],
    "Mistral, which pairs by position": [chat(USER, CHAT_CALL, WRONG_RESULT, model="mistral-small")],
    "a conversation that was edited": [CREATED, IN_CONVERSATION, ADDED, UNANSWERED],
    "a conversation from before": [turn({"input": [output()], "conversation": {"id": "conv_1"}}, say())],
    "fewer tools": [FIRST, then(output(), tools=[], tokens=12)],
    "dropped reasoning": [turn(THOUGHT, say(), reply_id="resp_1"), then(USER, tokens=12)],
    "a background response": [QUEUED, fetch(QUEUED.body), fetch(FIRST.body), then(output())],
    "a background stream that was left and resumed": [
        replace(STREAM, request_body=encode({**ASK, "stream": True, "background": True}), chunks=STREAM.chunks[:3]),
        RESUMED,
    ],
    "a client that left": [replace(STREAM, chunks=(STREAM.body[:-900],), ending="left")],
    "scrubbed ids": SCRUBBED,
    "a refusal": [replace(FIRST, status=400, chunks=(b"<html>No</html>",))],
    "an outage": [replace(STREAM, status=503, chunks=(b"upstream is down",))],
    "headers that were filtered": [replace(FIRST, headers={"server": "x"})],
    "a request that was not recorded": [replace(STREAM, request_body=b"")],
    "the same conversation twice": [FIRST, FIRST, then(output())],
}


@pytest.mark.parametrize("name", INNOCENT)
def test_no_false_alarm(name):
    assert judged(*INNOCENT[name]).observed.turns
    assert found(*INNOCENT[name]) == []


def test_a_polled_reply_is_judged():
    broken = FIRST.body.replace(b'382}"', b'382"')
    assert found(QUEUED, fetch(broken)) == [("call.arguments-not-json", "must", 1)]


def test_the_items_of_several_agents_may_be_told_to_them_and_stay_open():
    listed = events(turn({**ASK, "stream": True}, Reasoning("Hm."), call(), reply_id="resp_1"))
    agent = {"agent": {"agent_name": "/root/a"}}
    told = {"id": "msg_9", "type": "message", "role": "user", "status": "in_progress", "content": [], **agent}
    final = listed[-1]["response"]
    final["output"] = [told, *({**item, **agent} for item in final["output"])]
    added = {"type": "response.output_item.added", "output_index": 0, "item": told}
    inner = [{**event, **agent} for event in [added, *listed[2:-2]]]
    exchange = streaming([*listed[:2], *inner, listed[-1]])
    assert found(exchange) == []
    assert judged(exchange).observed.turns[1].reply.calls == (call(),)
    assert found(edited(turn(ASK, say()), '"assistant"', '"user"')) == [("wire.shape", "must", 1)]


def test_what_recorders_alter_is_must_only_in_our_own_cassettes():
    mislabelled = replace(STREAM, headers={"content-type": "application/json"})
    assert found(mislabelled) == [("wire.content-type", "should", 1)]
    assert found(mislabelled, faithful=True) == [("wire.content-type", "must", 1)]


def test_an_excerpt_may_lack_things_but_not_contradict_itself():
    shortened = replace(STREAM, chunks=(*STREAM.chunks[:3], STREAM.chunks[-2]))
    assert found(shortened, excerpt=True) == []
    changed = replace(shortened, chunks=(shortened.body.replace(b"call_0123", b"call_9999", 1),))
    assert found(changed, excerpt=True) == [("stream.call-id-changed", "must", 1)]


def test_other_traffic_is_counted_by_its_reason():
    observed = judged(
        *[
            Exchange("POST", "https://chat.test/channels/1/messages", b'{"content":"hi"}', 200, (b'{"id":1}',)),
            Exchange("POST", "https://forms.test/responses", b'{"answers":[]}', 200, (b"thanks a lot",)),
            replace(FIRST, chunks=()),
            replace(FIRST, status=307),
            FIRST,
        ]
    ).observed
    assert list(observed.turns) == [1]
    assert list(observed.skipped.values()) == [2, 1, 1]


def audio_stream(*choices, end=b"data: [DONE]\n\n"):
    head = {"id": "c1", "object": "chat.completion.chunk", "created": 1, "model": "gpt-audio-2025-08-28"}
    chunks = [{**head, **({"choices": [{"index": 0, **choice}]} if choice else {})} for choice in choices]
    asked = {"messages": [{"role": "user", "content": "Hi."}], "stream": True, "modalities": ["text", "audio"]}
    exchange = turn(asked, say(), path="/v1/chat/completions")
    return replace(exchange, chunks=(*(b"data: %s\n\n" % json.dumps(chunk).encode() for chunk in chunks), end))


def test_an_audio_stream_needs_no_finish_reason_and_no_choices_unless_it_is_cut():
    begun = [{"delta": {"role": "assistant", "audio": {"id": "audio_1", "transcript": "Hi"}}}, None]
    assert found(audio_stream(*begun, {"delta": {"audio": {"expires_at": 2}}})) == []
    assert ("stream.no-end", "must", 1) in found(audio_stream(*begun, end=b""))


@pytest.mark.parametrize(("choice", "rules"), [("required", []), ("auto", ["stop.inconsistent"])])
def test_a_call_that_was_demanded_may_end_with_stop(choice, rules):
    tools = [{"type": "function", "function": {"name": "get_status"}}]
    asked = {"messages": [{"role": "user", "content": "Hi."}], "tools": tools, "tool_choice": choice}
    exchange = turn(asked, call(), path="/v1/chat/completions")
    stopped = exchange.body.replace(b'"finish_reason":"tool_calls"', b'"finish_reason":"stop"')
    assert [rule for rule, _, _ in found(replace(exchange, chunks=(stopped,)))] == rules


def test_a_follow_up_without_the_tools_is_still_held_to_the_call_that_it_answers():
    question = {"role": "user", "parts": [{"text": "How is job 382?"}]}
    result = {"role": "user", "parts": [{"functionResponse": {"name": "get_status", "response": {"state": "failed"}}}]}

    def called(job):
        return {"role": "model", "parts": [{"functionCall": {"name": "get_status", "args": {"job": job}}}]}

    def gemini(body, content):
        reply = {"candidates": [{"content": content, "finishReason": "STOP"}]}
        url, headers = "http://127.0.0.1/v1beta/models/m:generateContent", {"content-type": "application/json"}
        return Exchange("POST", url, encode(body), status=200, headers=headers, chunks=(encode(reply),))

    first = gemini({"contents": [question], "tools": [{"functionDeclarations": [{"name": "get_status"}]}]}, called(382))
    second = gemini({"contents": [question, called(7), result]}, {"role": "model", "parts": [{"text": "Failed."}]})
    seen = observe(Transcript((Hop(first), Hop(second))))
    assert sequels_of(seen, by_inputs=True)[2].source.number == 1
