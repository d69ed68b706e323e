"""Whatever a field holds, a reader gives a reading and `read_request` a request or a refusal."""

import contextlib
from dataclasses import replace
from itertools import cycle

from hypothesis import given, settings
from hypothesis import strategies as st

from protocols.support import PLAIN, STREAMED, each_protocol, read_frames, rules_of, sample_reply
from turnproof.conversation import Failure, Message, Options, Result, ToolChoice
from turnproof.judge.catalogue import rules
from turnproof.protocols.base import Frame, Refusal
from turnproof.protocols.common import check_tools
from turnproof.protocols.delivery import DELIVERIES

ABSENT = ...
VALUES = [None, True, -1, 10**30, 1.5, "", "\ud800", [], [None], [{}], {}, {"type": []}, "other"]
DELIVERY = replace(DELIVERIES["unknown-item"], piece=None)


def places(value, path=()):
    yield path
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from places(value[key], (*path, key))


def damaged(value, path, new):
    if not path:
        return None if new is ABSENT else new
    copy = value.copy()
    if len(path) == 1 and new is ABSENT:
        del copy[path[0]]
    else:
        copy[path[0]] = damaged(value[path[0]], path[1:], new)
    return copy


def each_damage(value, replacements):
    """Each field removed, and replaced. The replacements take turns, which keeps the test quick."""
    for path in places(value):
        yield damaged(value, path, ABSENT)
        yield damaged(value, path, next(replacements))


def check(reading):
    assert set(rules_of(reading)) <= set(rules())
    assert all(isinstance(value, str) for call in reading.reply.calls for value in (call.call_id, call.arguments))


def sample_frames(protocol):
    return protocol.model_side.write_stream(sample_reply(protocol), STREAMED, DELIVERY)


@each_protocol
def test_each_field_of_each_event(protocol):
    frames, replacements, seen = sample_frames(protocol), cycle(VALUES), set()
    for position, frame in enumerate([*frames, *protocol.model_side.write_stream_error(Failure("Down."), frames[:1])]):
        form = (frame.event, *places(frame.data))
        for data in () if form in seen else each_damage(frame.data, replacements):
            around = frames[:position] if position < len(frames) else frames[:1]
            check(read_frames(protocol, [*around[-4:], replace(frame, data=data), *frames[position + 1 :][:2]]))
        seen.add(form)


@each_protocol
@settings(max_examples=20, derandomize=True, database=None, deadline=None)
@given(st.randoms(use_true_random=True))
def test_events_damaged_dropped_repeated_and_moved_at_once(protocol, random):
    frames = sample_frames(protocol)
    frames *= 1 if len(frames) > 4 else 5  # on some protocols the whole reply is one or two events
    for _ in range(4):
        frame = frames.pop(random.randrange(len(frames)))
        data = damaged(frame.data, random.choice(list(places(frame.data))), random.choice([ABSENT, *VALUES]))
        for _ in range(random.randrange(3)):
            frames.insert(random.randrange(len(frames)), Frame(data, frame.event))
    check(read_frames(protocol, frames))


@each_protocol
def test_each_field_of_a_plain_reply(protocol):
    for body in each_damage(protocol.model_side.write_reply(sample_reply(protocol), PLAIN, DELIVERY), cycle(VALUES)):
        check(protocol.client_side.read_reply(body, PLAIN))


@each_protocol
def test_each_field_of_an_error_or_a_page(protocol):
    for body in each_damage(protocol.model_side.write_error(Failure("Down.", 500)), cycle(VALUES)):
        assert {breach.rule for breach in protocol.client_side.check_error(body)} <= {"error.shape"}
    if storage := protocol.extensions.storage:
        for body in each_damage(storage.write_page("id", sample_reply(protocol).items, {}), cycle(VALUES)):
            assert {breach.rule for breach in storage.read_page(body).breaches} <= {"wire.shape", "wire.field-missing"}


@each_protocol
def test_each_field_of_a_request(protocol):
    reply, image = sample_reply(protocol), ("data:image/png;base64,AAAA",)
    items = (Message("user", "Look.", image), *reply.items, *(Result(call.call_id, "ok") for call in reply.calls))
    options = Options(ToolChoice("named", ("get_status",)), False, 50, 0.5)
    sent = protocol.client_side.write_request(replace(STREAMED, items=items, options=options, instructions="Be brief."))
    accepted = 0
    bodies = list(each_damage(sent.body, cycle(VALUES)))
    for body in bodies:
        with contextlib.suppress(Refusal):
            request = protocol.model_side.read_request(sent.path, body)
            protocol.validation.check_history(request.items)
            check_tools(request.tools, request.options.tool_choice)
            accepted += 1
    assert 0 < accepted < len(bodies)
