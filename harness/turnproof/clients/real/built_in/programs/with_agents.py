"""An agent of OpenAI's Agents SDK."""

import asyncio
import json
from typing import Any

from agents import (
    Agent,
    FunctionTool,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    Runner,
    ToolOutputImage,
    ToolOutputText,
)
from openai import AsyncOpenAI
from task import CHAINS, HISTORY, INSTRUCTIONS, MODEL, PROMPTS, PROTOCOL, STREAMS, TOOLS, result_of


def tool_of(tool: dict[str, Any]) -> FunctionTool:
    async def run(_context: object, arguments: str) -> object:
        result = result_of(tool["name"], json.loads(arguments or "{}"))
        if result.get("image"):
            return [ToolOutputText(text=result["output"]), ToolOutputImage(image_url=result["image"])]
        return result["output"]  # a FunctionTool has to put a failure into words itself

    return FunctionTool(tool["name"], tool["description"], tool["parameters"], run, strict_json_schema=False)


def given_history() -> list[Any]:
    items: list[Any] = []
    for message in HISTORY:
        if message["role"] == "tool":
            call_id = message["tool_call_id"]
            items.append({"type": "function_call_output", "call_id": call_id, "output": message["content"]})
        elif message["content"]:
            items.append({"role": message["role"], "content": message["content"]})
        for call in message.get("tool_calls", ()):
            items.append({"type": "function_call", "call_id": call["id"], **call["function"]})
    return items


async def main() -> None:
    model = (OpenAIChatCompletionsModel if PROTOCOL == "chat" else OpenAIResponsesModel)(MODEL, AsyncOpenAI())
    agent = Agent(name="agent", instructions=INSTRUCTIONS, model=model, tools=list(map(tool_of, TOOLS)))
    history = given_history()
    keeping: dict[str, Any] = {"auto_previous_response_id": CHAINS}
    for prompt in PROMPTS:
        if prompt:
            history.append({"role": "user", "content": prompt})
        if STREAMS:
            result = Runner.run_streamed(agent, history, max_turns=None, **keeping)
            async for _ in result.stream_events():
                pass
        else:
            result = await Runner.run(agent, history, max_turns=None, **keeping)
        print(result.final_output)
        history = [] if CHAINS else result.to_input_list()
        keeping |= {"previous_response_id": result.last_response_id} if CHAINS else {}


asyncio.run(main())
