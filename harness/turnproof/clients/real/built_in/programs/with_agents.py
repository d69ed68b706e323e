"""An agent of OpenAI's Agents SDK."""

import asyncio
import json
from typing import Any

from agents import Agent, FunctionTool, OpenAIChatCompletionsModel, OpenAIResponsesModel, Runner
from openai import AsyncOpenAI
from task import CHAINS, INSTRUCTIONS, MODEL, PROMPTS, PROTOCOL, STREAMS, TOOLS, run_tool


def tool_of(tool: dict[str, Any]) -> FunctionTool:
    async def run(_context: object, arguments: str) -> str:
        return run_tool(tool["name"], json.loads(arguments or "{}"))

    return FunctionTool(tool["name"], tool["description"], tool["parameters"], run, strict_json_schema=False)


async def main() -> None:
    model = (OpenAIChatCompletionsModel if PROTOCOL == "chat" else OpenAIResponsesModel)(MODEL, AsyncOpenAI())
    agent = Agent(name="agent", instructions=INSTRUCTIONS, model=model, tools=list(map(tool_of, TOOLS)))
    history: list[Any] = []
    keeping: dict[str, Any] = {"auto_previous_response_id": CHAINS}
    for prompt in PROMPTS:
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
