"""What the protocol tests share: a sample turn, and the way from frames to bytes to a reading."""

from dataclasses import replace

import pytest

from turnproof import jsonio
from turnproof.conversation import Call, Message, Reasoning, Reply, Request, Tool, Unknown, Usage
from turnproof.judge.explain import Found, by_root
from turnproof.protocols import NAMES, by_name
from turnproof.protocols.base import Frame
from turnproof.protocols.common import DONE
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.framing import SSE
from turnproof.protocols.reading import read_exchange
from turnproof.wire import Exchange

each_protocol = pytest.mark.parametrize("protocol", [by_name(name) for name in NAMES], ids=NAMES)

TOOL = Tool("get_status", "State of a job.", {"type": "object", "properties": {"job": {"type": "integer"}}})
PLAIN = Request("model", (Message("user", "How is job 382?"),), tools=(TOOL,))
STREAMED = replace(PLAIN, stream=True)
ARGUMENTS = '{"job":12345678901234567890123,"zip":"007","city":"Zürich 東京 🙂","more":[1.5,true,null,{}]}'


def reply_id(protocol):
    """Not every protocol gives its replies one."""
    return "reply_1" if protocol.model_side.new_id("reply", PLAIN) else ""


def sample_reply(protocol):
    signature = "c2lnbmVk" if "signatures" in protocol.features else ""
    items = (
        Reasoning("The user wants a status.", signature),
        Message("assistant", "Looking\u2028it up: 東京."),
        Call("aaaaaaaa1", "get_status", ARGUMENTS),
        Call("bbbbbbbb2", "get_status", "{}"),
    )
    return Reply(reply_id(protocol), protocol.model_side.name_items(items), "calls", Usage(30, 20))


def to_bytes(frames, framing=SSE):
    events = [(DONE.encode() if frame.data == DONE else jsonio.encode(frame.data), frame.event) for frame in frames]
    return b"".join(framing.each_written(events, DEFAULT)) + framing.brackets[-1]


def read_chunks(protocol, chunks, request=STREAMED):
    return read_exchange(protocol, request, Exchange("POST", "/v1", status=200, chunks=tuple(chunks)))


def read_frames(protocol, frames, request=STREAMED):
    return read_chunks(protocol, [to_bytes(frames, protocol.framings[0])], request)


def named(kind, **fields):
    """An event of a protocol whose `event:` line repeats the type."""
    return Frame({"type": kind, **fields}, kind)


def rules_of(reading):
    """The rules of the root causes."""
    return [root.breach.rule for root in by_root([Found(breach, 1) for breach in reading.breaches])]


def known_items(reply):
    return tuple(item for item in reply.items if not isinstance(item, Unknown))
