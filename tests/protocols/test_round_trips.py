"""Write then read is the identity, for each protocol and each delivery."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from protocols.support import (
    PLAIN,
    STREAMED,
    each_protocol,
    known_items,
    read_chunks,
    read_frames,
    reply_id,
    rules_of,
    sample_reply,
    to_bytes,
)
from turnproof import jsonio
from turnproof.conversation import (
    Call,
    Failure,
    Message,
    Options,
    Parent,
    Reasoning,
    Reply,
    Request,
    Result,
    Tool,
    ToolChoice,
    Usage,
)
from turnproof.protocols import for_path
from turnproof.protocols.common import read_failure
from turnproof.protocols.delivery import DEFAULT, DELIVERIES
from turnproof.protocols.sse import Event

quick = settings(max_examples=15, derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)

TEXT = st.text('ab {}"\\\n\r\u2028é東🙂', min_size=1, max_size=20).filter(str.strip)
VALUE = st.one_of(st.none(), st.booleans(), st.integers(), st.sampled_from([1.5, 10**23, "007", [], {"a": {}}]), TEXT)
ARGUMENTS = st.dictionaries(st.sampled_from("abc"), VALUE, max_size=3).map(jsonio.write)
IMAGES = st.sampled_from([(), ("data:image/png;base64,AAAA",), ("https://example.com/a.png", "data:image/gif;base64,")])

# The deliveries that are a fault, or lose something, on a protocol's wire.
BREACHES = {
    ("chat", "finish-twice"): ["stream.finish-repeated"],
    ("chat", "late-name"): ["wire.field-missing"],
    ("chat", "filter-chunk"): ["wire.field-missing"],
    ("chat", "id-in-each"): ["stream.call-field-repeated"],
    ("chat", "index-from-one"): ["stream.index-wrong"],
    ("responses", "no-deltas"): ["stream.no-deltas"],
    ("responses", "empty-final-output"): ["stream.final-mismatch"],
    ("chat", "no-finish-reason"): ["stream.no-end"],
    ("messages", "no-finish-reason"): ["stream.no-end"],
    ("chat", "no-index"): ["stream.index-wrong"],
    ("chat", "plain-stop"): ["stop.inconsistent"],
    ("messages", "plain-stop"): ["stop.inconsistent"],
    ("bedrock", "plain-stop"): ["stop.inconsistent"],
}
LOSSY = ("no-usage", "plain-stop", "promised-calls", "blank-arguments", "no-deltas", "no-finish-reason")


@st.composite
def model_turns(draw, features, number=0):
    items = []
    if draw(st.booleans()):
        items.append(Reasoning(draw(TEXT), "c2ln" if "signatures" in features else ""))
    calls = draw(st.integers(0, 3))
    if not calls or draw(st.booleans()):
        items.append(Message("assistant", draw(TEXT)))
    for index in range(calls):
        custom = "custom-tools" in features and draw(st.booleans())
        items.append(Call(f"call_{number}_{index}", "run", draw(TEXT if custom else ARGUMENTS), custom))
    return tuple(draw(st.permutations(items)) if "item-order" in features else items)


@st.composite
def replies(draw, protocol):
    features = protocol.features
    items = protocol.model_side.name_items(draw(model_turns(features)))
    cut = "stop-reasons" in features and draw(st.booleans())
    stop = "limit" if cut else "calls" if Reply(items=items).calls else "end"
    counts_reasoning = "stop-reasons" in features and protocol.name not in ("bedrock", "ollama")
    return Reply(reply_id(protocol), items, stop, Usage(9, 7, 4 * ("cached-usage" in features), 2 * counts_reasoning))


@st.composite
def requests(draw, protocol):
    features = protocol.features

    def maybe(feature, strategy, otherwise):
        return draw(strategy) if feature in features else otherwise

    # Ollama has an image as its bytes alone. It and Gemini want results in the order of the calls.
    any_images = st.sampled_from([(), ("data:image/png;base64,AAAA",)]) if protocol.name == "ollama" else IMAGES
    order = list if "unknown-call" in protocol.validation.overlooks else reversed
    items = []
    for number in range(draw(st.integers(1, 2))):
        if maybe("developer", st.booleans(), False):
            items.append(Message(draw(st.sampled_from(["system", "developer"])), draw(TEXT)))
        turn = draw(model_turns(features, number))
        items += [Message("user", draw(TEXT), maybe("images", any_images, ())), *turn]
        for call in order(Reply(items=turn).calls):
            error, images = maybe("result-errors", st.booleans(), False), maybe("result-images", IMAGES, ())
            items.append(Result(call.call_id, draw(TEXT | st.just("")), error, images, call.custom))
    choices = [ToolChoice("auto"), ToolChoice("required")]
    choices += [ToolChoice("named", ("run",))] * ("named-choice" in features)
    choices += [ToolChoice("required", ("run", "wait"))] * ("allowed-tools" in features)
    options = Options(
        tool_choice=draw(st.sampled_from(choices)) if "required" in protocol.choices else None,
        parallel_tool_calls=maybe("parallel-flag", st.none() | st.booleans(), None),
        max_output_tokens=draw(st.integers(1, 4096)),
        temperature=draw(st.sampled_from([None, 0, 0.5])),
        store=maybe("store", st.none() | st.booleans(), None),
    )
    strict = None if protocol.name in ("gemini", "interactions", "ollama") else draw(st.booleans())
    tools = [Tool("run", draw(TEXT), {"type": "object", "anyOf": [{"required": ["a"]}]}, strict)]
    tools += [Tool("patch", kind="custom")] * ("custom-tools" in features)
    return Request("model", tuple(items), None, tuple(tools), options, draw(st.booleans()))


def over_the_wire(protocol, request):
    sent = protocol.client_side.write_request(request)
    path = protocol.root + sent.path.partition("?")[0]
    assert for_path(path) is protocol
    return protocol.model_side.read_request(path, jsonio.parse(jsonio.encode(sent.body)))


@each_protocol
@quick
@given(st.data())
def test_a_request_survives_and_is_accepted(protocol, data):
    request = data.draw(requests(protocol))
    received = over_the_wire(protocol, request)
    assert received == request
    protocol.validation.check_history(received.items)
    assert all((item.group is not None) == ("grouping" in protocol.features) for item in received.items)


@each_protocol
def test_instructions_and_the_parent_survive(protocol):
    received = over_the_wire(protocol, replace(PLAIN, instructions="Be brief."))
    assert received.instructions == "Be brief." or received.items[0] == Message("system", "Be brief.")
    if "chaining" in protocol.features:
        assert over_the_wire(protocol, replace(PLAIN, parent=Parent("a/b c"))).parent == Parent("a/b c")


@each_protocol
@quick
@given(st.data())
def test_any_reply_survives_plain_and_streamed_and_split_anywhere(protocol, data):
    reply = data.draw(replies(protocol))
    names = [name for name in DELIVERIES if name not in LOSSY and (protocol.name, name) not in BREACHES]
    if protocol.name == "chat":  # these are faults only in a reply without calls, or only in a plain one
        names = [name for name in names if name not in ("empty-calls", "split-choices")]
    delivery = DELIVERIES[data.draw(st.sampled_from(names))]
    plain = protocol.client_side.read_reply(protocol.model_side.write_reply(reply, PLAIN, delivery), PLAIN)
    body = to_bytes(protocol.model_side.write_stream(reply, STREAMED, delivery), protocol.framings[0])
    cuts = sorted(data.draw(st.lists(st.integers(0, len(body)), max_size=8)))
    streamed = read_chunks(protocol, [body[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)])
    assert streamed == read_chunks(protocol, [body])
    for reading in (plain, streamed):
        assert reading.breaches == ()
        assert replace(reading.reply, items=known_items(reading.reply)) == reply


@each_protocol
def test_under_every_delivery_the_stream_adds_up_to_the_plain_reply(protocol):
    reply = sample_reply(protocol)
    for name, delivery in DELIVERIES.items():
        plain = protocol.client_side.read_reply(protocol.model_side.write_reply(reply, PLAIN, delivery), PLAIN)
        streamed = read_frames(protocol, protocol.model_side.write_stream(reply, STREAMED, delivery))
        lacks_reason = delivery.omit_reason and protocol.name in delivery.nonstandard_on
        assert streamed.reply == (replace(plain.reply, stop=None) if lacks_reason else plain.reply), name
        assert rules_of(streamed) == BREACHES.get((protocol.name, name), []), name
        if name not in LOSSY:
            assert replace(streamed.reply, items=known_items(streamed.reply)) == reply, name


@each_protocol
def test_a_stream_read_byte_by_byte_or_split_at_any_point_is_the_same(protocol):
    for framing in protocol.framings:
        body = to_bytes(
            protocol.model_side.write_stream(sample_reply(protocol), STREAMED, DELIVERIES["whole"]), framing
        )
        whole = read_chunks(protocol, [body])
        assert (whole.reply, whole.breaches) == (sample_reply(protocol), ())
        assert read_chunks(protocol, [bytes([byte]) for byte in body]) == whole
        events = framing.events([body])
        assert all(framing.events([body[:at], body[at:]]) == events for at in range(len(body)))


@each_protocol
@pytest.mark.parametrize("verbatim", [False, True])
def test_what_a_client_read_can_be_sent_back(protocol, verbatim):
    reply = sample_reply(protocol)
    items = read_frames(protocol, protocol.model_side.write_stream(reply, STREAMED, DEFAULT)).reply.items
    assert all(item.raw for item in items)
    history = (*PLAIN.items, *items, *(Result(call.call_id, "failed") for call in reply.calls))
    received = over_the_wire(protocol, replace(PLAIN, items=history, verbatim=verbatim))
    assert received.items == history
    protocol.validation.check_history(received.items)


@each_protocol
def test_deltas_say_what_they_carry(protocol):
    frames = protocol.model_side.write_stream(sample_reply(protocol), STREAMED, DEFAULT)
    assert [*dict.fromkeys(frame.carries for frame in frames if frame.carries)] == ["reasoning", "text", "arguments"]
    reader = protocol.client_side.read_stream(STREAMED)
    for frame in frames:
        assert not reader.has_content
        reader.feed(Event(jsonio.write(frame.data), frame.event))
        if frame.carries:
            break
    assert reader.has_content


@each_protocol
def test_arguments_cut_by_the_token_limit_arrive_as_they_are_or_not_at_all(protocol):
    reply = Reply(
        "reply_1", protocol.model_side.name_items([Call("call_1", "get_status", '{"job": 3')]), "limit", Usage(1, 1)
    )
    reading = read_frames(protocol, protocol.model_side.write_stream(reply, STREAMED, DEFAULT))
    assert (reading.reply.items, reading.breaches) == (() if "whole-calls" in protocol.features else reply.items, ())
    assert reading.reply.stop == ("limit" if "stop-reasons" in protocol.features else "calls")


@each_protocol
def test_a_stream_that_fails_or_ends_at_any_delta_is_never_finished(protocol):
    frames = protocol.model_side.write_stream(sample_reply(protocol), STREAMED, DEFAULT)
    for sent in (frames[:end] for end, frame in enumerate(frames, 1) if frame.carries):
        ended = read_frames(protocol, sent)
        assert (ended.reply.stop, rules_of(ended)) == (None, ["stream.no-end"])
        failed = read_frames(
            protocol, [*sent, *protocol.model_side.write_stream_error(Failure("Out of memory."), sent)]
        )
        assert (failed.reply.stop, failed.reply.failure.message, failed.breaches) == ("failed", "Out of memory.", ())


@each_protocol
@pytest.mark.parametrize("status", [400, 404, 422, 429, 500])
def test_an_error_has_its_protocols_form_and_keeps_its_cause(protocol, status):
    body = protocol.model_side.write_error(Failure("No such job.", status))
    assert not protocol.client_side.check_error(body)
    assert "No such job." in read_failure(body).message
    assert [breach.rule for breach in protocol.client_side.check_error({"oops": 1})] == ["error.shape"]
