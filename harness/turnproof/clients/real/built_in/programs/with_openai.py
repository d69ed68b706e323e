"""A tool loop on OpenAI's SDK. It sends back whatever the SDK's stream helpers put together."""

import json
from typing import Any

import openai
from task import CHAINS, INSTRUCTIONS, MODEL, PROMPTS, PROTOCOL, STREAMS, TOOLS, run_tool

client = openai.OpenAI()
history: list[Any] = [{"role": "system", "content": INSTRUCTIONS}] if INSTRUCTIONS else []
parent: dict[str, str] = {}


def ask_chat() -> str | None:
    """Take one turn. Returns the answer, or None if the model called tools."""
    tools = [{"type": "function", "function": tool} for tool in TOOLS]
    request = {"model": MODEL, "messages": history, "tools": tools or openai.omit}
    if STREAMS:
        with client.chat.completions.stream(**request) as stream:
            message = stream.get_final_completion().choices[0].message
    else:
        message = client.chat.completions.create(**request).choices[0].message
    history.append(message)
    for call in message.tool_calls or ():
        output = run_tool(call.function.name, json.loads(call.function.arguments))
        history.append({"role": "tool", "tool_call_id": call.id, "content": output})
    return None if message.tool_calls else message.content or ""


def ask_responses() -> str | None:
    tools = [{"type": "function", "strict": False, **tool} for tool in TOOLS]
    keeping = parent if CHAINS else {"store": False, "include": ["reasoning.encrypted_content"]}
    request = {"model": MODEL, "input": history, "tools": tools or openai.omit, **keeping}
    if STREAMS:
        with client.responses.stream(**request) as stream:
            response = stream.get_final_response()
    else:
        response = client.responses.create(**request)
    if response.error:
        raise RuntimeError(response.error.message)
    parent["previous_response_id"] = response.id
    history[:] = [] if CHAINS else [*history, *response.output]
    calls = [item for item in response.output if item.type == "function_call"]
    for call in calls:
        output = run_tool(call.name, json.loads(call.arguments))
        history.append({"type": "function_call_output", "call_id": call.call_id, "output": output})
    return None if calls else response.output_text


for prompt in PROMPTS:
    history.append({"role": "user", "content": prompt})
    while (answer := ask_chat() if PROTOCOL == "chat" else ask_responses()) is None:
        pass
    print(answer)
