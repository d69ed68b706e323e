from dataclasses import replace

import pytest

from protocols.support import PLAIN, named, read_frames, rules_of, sample_reply
from turnproof.conversation import Call, Message, Parent, Reasoning, Result, Unknown
from turnproof.protocols import for_path
from turnproof.protocols.base import Refusal
from turnproof.protocols.mistral_conversations import PROTOCOL as MISTRAL

BEGIN = named("conversation.response.started", conversation_id="conv_1")
END = named("conversation.response.done", usage={})
A, B, HI = Call("a", "f", "{}"), Call("b", "f", "{}"), Message("assistant", "Hi")
RAN, HANDED = Unknown("tool.execution"), Unknown("agent.handoff")


def text(content="Hi", index=0, entry="m"):
    return named("message.output.delta", output_index=index, id=entry, content=content)


def call(arguments="{}", index=0, entry="c", call_id="a", name="f"):
    fields = {"tool_call_id": call_id, "name": name, "arguments": arguments}
    return named("function.call.delta", output_index=index, id=entry, **fields)


def tool(step):
    return named(f"tool.execution.{step}", output_index=0, id="t", name="web_search", arguments="")


def handoff(step):
    side = "previous" if step == "started" else "next"
    return named(
        f"agent.handoff.{step}", output_index=0, id="h", **{f"{side}_agent_id": "1", f"{side}_agent_name": "x"}
    )


THOUGHT = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]}
ENTRIES = {
    "a tool, then text": ([tool("started"), tool("delta"), tool("done"), text(index=1)], [], [RAN, HI]),
    "a handoff": ([handoff("started"), handoff("done"), named("other"), text(index=1)], [], [HANDED, HI]),
    "reasoning and text in one entry": ([text(THOUGHT), text()], [], [Reasoning("Hm"), HI]),
    "a tool never started": ([tool("delta"), tool("done")], ["stream.not-opened"], [RAN]),
    "a handoff never done": ([handoff("started")], ["stream.not-closed"], [HANDED]),
    "a delta after done": ([tool("started"), tool("done"), tool("delta")], ["stream.out-of-order"], [RAN]),
    "two calls at one index": ([call(), call(entry="d", call_id="b")], ["stream.index-wrong"], [A, B]),
    "an entry moves": ([text("H"), text("i", index=1)], ["stream.index-wrong"], [HI]),
    "two calls with one entry id": ([call(), call(index=1, call_id="b")], ["id.item-repeated"], [A, B]),
    "the entry id changes": ([text("H"), text("i", entry="n")], ["stream.item-id-changed"], [HI]),
    "the call id changes": ([call("{"), call("}", call_id="z")], ["stream.call-id-changed"], [A]),
    "the name changes": ([call("{"), call("}", name="g")], ["stream.item-changed"], [A]),
    "no call id": ([call(call_id="")], ["wire.shape"], [Call("", "f", "{}")]),
    "no event line": ([replace(text(), event=None)], ["stream.event-name-wrong"], [HI]),
}


@pytest.mark.parametrize(("frames", "broken", "items"), ENTRIES.values(), ids=ENTRIES)
def test_entries(frames, broken, items):
    reading = read_frames(MISTRAL, [BEGIN, *frames, END])
    assert (rules_of(reading), list(reading.reply.items)) == (broken, items)


COUNTS = {"prompt_tokens": 215, "completion_tokens": 19, "total_tokens": 239}
STREAMS = {
    "no start": ([text(), END], ["stream.no-start"]),
    "two starts": ([BEGIN, BEGIN, END], ["stream.out-of-order"]),
    "an event after the end": ([BEGIN, END, text()], ["stream.out-of-order"]),
    "a wrong total": ([BEGIN, named(END.event, usage=COUNTS)], ["usage.inconsistent"]),
    "connector tokens count": ([BEGIN, named(END.event, usage={**COUNTS, "connector_tokens": 5})], []),
}


@pytest.mark.parametrize(("frames", "broken"), STREAMS.values(), ids=STREAMS)
def test_streams(frames, broken):
    assert rules_of(read_frames(MISTRAL, frames)) == broken


@pytest.mark.parametrize(
    ("parent", "path", "fields", "same_id"),
    [
        (None, "/conversations", {"model", "instructions", "tools"}, False),
        (Parent("conv_1"), "/conversations/conv_1", set(), True),
        (Parent("conv_1", "msg_1"), "/conversations/conv_1/restart", {"from_entry_id"}, False),
    ],
)
def test_start_append_and_restart(parent, path, fields, same_id):
    sent = MISTRAL.client_side.write_request(replace(PLAIN, instructions="Be brief.", parent=parent))
    assert (sent.path, set(sent.body)) == (path, {"inputs", "stream", *fields})
    received = MISTRAL.model_side.read_request(f"/v1{path}#stream", sent.body)
    assert received.parent == parent
    assert (MISTRAL.model_side.new_id("reply", received) == "conv_1") is same_id


@pytest.mark.parametrize(
    ("path", "body", "why"),
    [
        ("/conversations/c", {"inputs": "Hi", "tools": []}, "takes `tools`"),
        ("/conversations/c/restart", {"inputs": "Hi"}, "from_entry_id"),
        ("/conversations", {"inputs": [{"role": "system", "content": "Hi"}]}, "role"),
        ("/conversations", {"items": []}, "inputs"),  # OpenAI's, on the same path
        ("/conversations/c", {"metadata": {}}, "inputs"),
    ],
)
def test_refused_for_its_form(path, body, why):
    with pytest.raises(Refusal, match=why) as refusal:
        MISTRAL.model_side.read_request(path, body)
    assert refusal.value.failure.status == 422


@pytest.mark.parametrize("items", [[A], [Result("a", "")], [A, Result("a", ""), Result("a", "")]])
def test_each_call_needs_exactly_one_result(items):
    with pytest.raises(Refusal):
        MISTRAL.validation.check_history(items)


def test_an_entry_without_a_type_is_known_by_its_fields():
    inputs = [{"role": "user", "content": "Hi"}, {"tool_call_id": "a", "name": "f", "arguments": {}}]
    request = MISTRAL.model_side.read_request(
        "/conversations/c", {"inputs": [*inputs, {"tool_call_id": "a", "result": "ok"}]}
    )
    assert request.items == (Message("user", "Hi"), A, Result("a", "ok"))


def test_history_and_delete():
    storage, items = (
        MISTRAL.extensions.storage,
        MISTRAL.model_side.name_items([*PLAIN.items, *sample_reply(MISTRAL).items]),
    )
    for action in ("list", "delete"):
        sent = storage.write(action, "conv 1", None, None)
        assert storage.route(sent.method, f"/v1{sent.path}") == (action, "conv 1")
    page = storage.read_page(storage.write_page("conv_1", items, {}))
    assert (page.items, page.breaches) == (items, ())
    assert [item.id for item in page.items] == [item.id for item in items]


def test_openais_conversation_items_are_no_turn():
    assert for_path("/v1/conversations/conv_1/items") is None
