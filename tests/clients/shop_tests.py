"""An application and its tests, which `safety/test_marker.py` runs. `CHANGES` are edits to the application."""

import asyncio
import json
import os
import urllib.request
import uuid
from datetime import UTC, datetime

import aiohttp
import httpx
import pytest
import requests
import vcr as vcrpy

URL, CHANGES = os.environ["SHOP_MODEL"], os.environ.get("CHANGES", "")
PROMPT = "Refund order 7."
TOOLS = [{"name": name, "parameters": {"type": "object"}} for name in ("refund", "track")]
pytestmark = pytest.mark.turnproof


@pytest.fixture(autouse=True, name="vcr")
def cassette_of_another_plugin(tmp_path):
    """As pytest-recording has it, refusing every request."""
    with vcrpy.use_cassette(tmp_path / "other.yaml", record_mode="none"):
        yield


class Shop:
    def __init__(self, loses_result=False):
        self.loses_result = loses_result
        self.refund_id = uuid.uuid4().hex[:16]
        self.instructions = f"It is {datetime.now(UTC).isoformat()}."

    def run(self, name, arguments):
        if name == "track":
            assert arguments == {"id": self.refund_id}
            return "" if self.loses_result else "on its way"
        return json.dumps({"refund_id": self.refund_id, "made": datetime.now(UTC).isoformat()})


def answer_chat(shop, messages, message):
    messages.append(message.model_dump(exclude_none=True))
    for call in message.tool_calls or ():
        output = shop.run(call.function.name, json.loads(call.function.arguments))
        messages.append({"role": "tool", "tool_call_id": call.id, "content": output})
    return message.tool_calls


def chat_request(shop):
    messages = [{"role": "system", "content": shop.instructions}, {"role": "user", "content": PROMPT}]
    return {"model": "m", "messages": messages, "tools": [{"type": "function", "function": tool} for tool in TOOLS]}


def test_openai_plain():
    import openai

    shop = Shop(loses_result="result" in CHANGES)
    request = chat_request(shop)
    with openai.OpenAI(base_url=f"{URL}/v1") as client:
        while answer_chat(shop, request["messages"], client.chat.completions.create(**request).choices[0].message):
            pass
    assert shop.refund_id in request["messages"][-1]["content"]


def test_openai_async_stream_chained():
    import openai

    async def converse(shop):
        request = {"input": PROMPT, "tools": [{"type": "function", **tool} for tool in TOOLS]}
        async with openai.AsyncOpenAI(base_url=f"{URL}/v1") as client:
            while True:
                async with client.responses.stream(model="m", **request) as stream:
                    text = "".join([event.delta async for event in stream if event.type.endswith("text.delta")])
                    response = await stream.get_final_response()
                if text:
                    return text
                (call,) = response.output
                output = shop.run(call.name, json.loads(call.arguments))
                request["input"] = [{"type": "function_call_output", "call_id": call.call_id, "output": output}]
                request["previous_response_id"] = response.id

    shop = Shop()
    assert shop.refund_id in asyncio.run(converse(shop))


def messages_request():
    tools = [{"name": tool["name"], "input_schema": tool["parameters"]} for tool in TOOLS]
    return {"model": "m", "max_tokens": 99, "messages": [{"role": "user", "content": PROMPT}], "tools": tools}


def answer_messages(shop, messages, message):
    (block,) = message.content
    messages.append({"role": "assistant", "content": message.content})
    if block.type == "tool_use":
        result = {"type": "tool_result", "tool_use_id": block.id, "content": shop.run(block.name, block.input)}
        messages.append({"role": "user", "content": [result]})
    return block.type == "tool_use"


def test_anthropic_stream():
    import anthropic

    shop, request = Shop(), messages_request()
    if "prompt" in CHANGES:
        request["messages"][0]["content"] = "Cancel order 7."
    with anthropic.Anthropic(base_url=URL) as client:
        while True:
            with client.messages.stream(**request) as stream:
                message = stream.get_final_message()
            if not answer_messages(shop, request["messages"], message):
                break
    assert shop.refund_id in message.content[0].text


def test_anthropic_async_plain():
    import anthropic

    async def converse(shop, request):
        async with anthropic.AsyncAnthropic(base_url=URL) as client:
            while answer_messages(shop, request["messages"], message := await client.messages.create(**request)):
                if "stops" in CHANGES:
                    return shop.refund_id
        return message.content[0].text

    shop = Shop()
    assert shop.refund_id in asyncio.run(converse(shop, messages_request()))


def test_a_stream_keeps_its_chunks_and_its_break():
    chunks = []
    with pytest.raises(httpx.RemoteProtocolError), httpx.stream("GET", f"{URL}/breaks") as reply:
        for chunk in reply.iter_bytes():
            chunks.append(chunk)
    assert chunks == [b"one", b"two"]


def test_the_requests_of_other_libraries():
    async def fetch():
        async with aiohttp.ClientSession() as session, session.post(f"{URL}/c", json={"n": 1}) as reply:
            return await reply.text()

    key = os.environ.get("WEATHER_KEY", "another-key-0123")
    assert requests.post(f"{URL}/a", data={"client_secret": key[::-1]}).text == "/a"
    assert requests.post(f"{URL}/a", files={"file": b"text"}).text == "/a"
    with urllib.request.urlopen(f"{URL}/b/{key}") as reply:
        assert reply.read().startswith(b"/b/")
    assert asyncio.run(fetch()) == "/c"


@pytest.mark.turnproof(allow=[] if "not-allowed" in CHANGES else ["client.item-altered"])
def test_an_edited_history():
    messages = [{"role": "user", "content": "Hello."}]
    follow_up = "And then?" if "follow-up" in CHANGES else "Go on."
    for _ in range(2):
        assert httpx.post(f"{URL}/v1/chat/completions", json={"model": "m", "messages": messages}).is_success
        messages += [{"role": "assistant", "content": "Never said."}, {"role": "user", "content": follow_up}]


def test_an_application_in_this_process_really_runs():
    calls = []

    def application(environment, start_response):
        calls.append(environment["PATH_INFO"])
        start_response("200 OK", [])
        return []

    httpx.Client(transport=httpx.WSGITransport(application)).get("http://localhost/own")
    assert calls == ["/own"]
