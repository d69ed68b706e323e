"""The vendors' SDKs put together each stream in which the mock says an unusual item, and get what our reader does."""

import anthropic
import httpx2
import openai
import pytest

from kinds.traffic import turns_of
from turnproof.judge.carrying import changes


def through(sdk, body):
    reply = httpx2.Response(200, content=body, headers={"content-type": "text/event-stream"})
    return sdk(api_key="none", http_client=httpx2.Client(transport=httpx2.MockTransport(lambda _: reply)))


def responses_items(body):
    with through(openai.OpenAI, body).responses.stream(model="any", input="") as events:
        return events.get_final_response().to_dict(warnings=False)["output"]


def messages_items(body):
    with through(anthropic.Anthropic, body).beta.messages.stream(model="any", messages=[], max_tokens=1) as events:
        return events.get_final_message().to_dict(warnings=False)["content"]


@pytest.mark.parametrize(("protocol", "read"), [("responses", responses_items), ("messages", messages_items)])
def test_the_sdk_reads_the_same_items(protocol, read):
    turns = [
        (case, turn)
        for case, turn in turns_of(protocol)
        if case.stream and turn.settled and turn.said and any(item.raw_protocol for item in turn.said.items)
    ]
    assert len(turns) > 20
    for case, turn in turns:
        assert changes([item.raw for item in turn.reply.items], read(turn.exchange.body)) == [], case.id
