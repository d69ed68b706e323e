"""The test gateway is a witness only if it is right by itself, so the vendors' own SDKs drive it here."""

import ast
import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

import anthropic
import openai
import pytest

import gateway
from gateway import Gateway
from gateway.fake_model import fake_model

SCHEMA = {"type": "object", "properties": {"job": {"type": "integer"}}}
QUESTION = {"role": "user", "content": "How is job 382?"}


async def responses_loop(url):
    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="none") as client:
        common = {"model": "m", "tools": [{"type": "function", "name": "status", "parameters": SCHEMA}]}
        async with client.responses.stream(input=[QUESTION], **common) as stream:
            first = await stream.get_final_response()
        (call,) = first.output
        result = {"type": "function_call_output", "call_id": call.call_id, "output": "failed"}
        second = await client.responses.create(input=[result], previous_response_id=first.id, **common)
        return call.arguments, second.output_text, second.usage.input_tokens


async def chat_loop(url):
    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="none") as client:
        tool = {"type": "function", "function": {"name": "status", "parameters": SCHEMA, "strict": True}}
        async with client.chat.completions.stream(messages=[QUESTION], model="m", tools=[tool]) as stream:
            message = (await stream.get_final_completion()).choices[0].message
        (call,) = message.tool_calls
        history = [QUESTION, message, {"role": "tool", "tool_call_id": call.id, "content": "failed"}]
        second = await client.chat.completions.create(messages=history, model="m", tools=[tool])
        return call.function.arguments, second.choices[0].message.content, second.usage.prompt_tokens


async def messages_loop(url):
    async with anthropic.AsyncAnthropic(base_url=url, api_key="none") as client:
        common = {"model": "m", "max_tokens": 99, "tools": [{"name": "status", "input_schema": SCHEMA}]}
        async with client.messages.stream(messages=[QUESTION], **common) as stream:
            (call,) = (await stream.get_final_message()).content
        result = {"type": "tool_result", "tool_use_id": call.id, "content": "failed"}
        history = [QUESTION, {"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]
        second = await client.messages.create(messages=history, **common)
        return gateway.core.dumps(call.input), second.content[0].text, second.usage.input_tokens


@pytest.mark.parametrize("upstream", ["responses", "chat", "messages", "pass"])
@pytest.mark.parametrize("loop", [responses_loop, chat_loop, messages_loop])
def test_an_official_sdk_completes_a_tool_loop(loop, upstream):
    async def run():
        async with AsyncExitStack() as stack:
            model = await stack.enter_async_context(fake_model())
            # The fake model speaks only Chat, so a second gateway gives it the other protocols.
            inner = await stack.enter_async_context(Gateway(model, "chat"))
            outer = await stack.enter_async_context(Gateway(inner.url, upstream))
            return await loop(outer.url)

    # The fake model counts 4 for each item and 1 for each word: 8 for the question, 7 for the call, 5 for the result.
    assert asyncio.run(run()) == ('{"job": 382}', "It is done.", 20)


def test_the_gateway_imports_nothing_from_turnproof():
    imported = {
        name.partition(".")[0]
        for path in Path(gateway.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in ([node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names])
    }
    assert "aiohttp" in imported
    assert "turnproof" not in imported
