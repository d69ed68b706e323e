"""What a recording proves of its client, and the look-alikes that prove nothing."""

from dataclasses import replace

import pytest

from cassette.traffic import TOOL, call, output, say, turn
from turnproof.conversation import Reasoning
from turnproof.judge.verdict import judge
from turnproof.transcript.model import Hop, Transcript

USER = {"role": "user", "content": "How is job 382?"}
ASK = {"input": [USER], "tools": [TOOL], "store": False, "include": ["reasoning.encrypted_content"]}
CALLED = {"type": "function_call", "call_id": "call_0123456789", "name": "get_status", "arguments": '{"job": 382}'}


def of_client(*exchanges):
    return [each.rule for each in judge(Transcript(tuple(map(Hop, exchanges)))).findings if each.party == "client"]


@pytest.mark.parametrize(
    ("sent", "rules"), [("when-done", []), ("at-the-end", []), ("at-the", ["client.signature-altered"])]
)
def test_any_of_the_encryptions_in_a_stream_may_go_back(sent, rules):
    first = turn({**ASK, "stream": True}, Reasoning("", "when-done"), call())
    first = replace(first, chunks=(*first.chunks[:-1], first.chunks[-1].replace(b"when-done", b"at-the-end")))
    assert b"when-done" in first.body and b"at-the-end" in first.body
    thought = {"type": "reasoning", "summary": [], "encrypted_content": sent}
    assert of_client(first, turn({**ASK, "input": [USER, thought, CALLED, output()]}, say())) == rules


@pytest.mark.parametrize(("tools", "rules"), [([], []), ([TOOL], ["client.item-lost"])], ids=["aside", "next-turn"])
def test_a_reply_is_missed_only_in_a_request_that_is_not_made_on_the_side(tools, rules):
    second = turn({"input": [USER, {"role": "user", "content": "Give this a name."}], "tools": tools}, say())
    assert of_client(turn(ASK, say()), second) == rules


def test_a_history_that_is_sent_beside_its_parent_is_there_twice():
    first = turn({**ASK, "store": True}, call(), reply_id="resp_1")
    again = {"input": [USER, CALLED, output()], "tools": [TOOL], "previous_response_id": "resp_1"}
    assert of_client(first, turn(again, say(), reply_id="resp_2", tokens=99)) == ["client.item-duplicated"]
