"""Replies that cost a reader its time or its arithmetic."""

from dataclasses import replace
from unittest.mock import patch

from aiohttp import web

from protocols.support import STREAMED, each_protocol, read_frames, rules_of
from servers import case, chat_reply, model_server, serving, session_for
from turnproof.conversation import Message, Reply, Usage
from turnproof.protocols import shapes
from turnproof.protocols.delivery import DEFAULT

_DELTA_FIELDS = ("delta", "choices", "content", "candidates", "message")


@each_protocol
def test_a_fault_in_every_delta_is_not_explained_anew_for_each(protocol):
    reply = Reply(
        "reply_1", protocol.model_side.name_items([Message("assistant", "Twelve long." * 200)]), "end", Usage(3, 200)
    )
    frames = [
        replace(frame, data={key: 5 if key in _DELTA_FIELDS else value for key, value in frame.data.items()})
        if frame.carries
        else frame
        for frame in protocol.model_side.write_stream(reply, STREAMED, DEFAULT)
    ]
    with patch.object(shapes, "explain", wraps=shapes.explain) as explain:
        assert "wire.shape" in rules_of(read_frames(protocol, frames))
    assert explain.call_count < 20


def test_a_retry_date_that_no_calendar_has_counts_as_none():
    busy = [web.json_response({}, status=429, headers={"retry-after": "Fri, 25 Dec 99999999999 12:00:00 GMT"})]
    with (
        serving(model_server(lambda *_: busy.pop() if busy else chat_reply("OK."))) as url,
        session_for(url) as session,
    ):
        result = session.run(case("turns: [{user: Say OK., model: [{say: OK.}]}]", "chat-plain-resent")).result
    assert (result.outcome, busy) == ("passed", [])
