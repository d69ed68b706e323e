"""An agent of pydantic-ai."""

from collections.abc import AsyncIterable
from typing import Any

from pydantic_ai import Agent, Tool
from task import INSTRUCTIONS, MODEL, PROMPTS, PROTOCOL, STREAMS, TOOLS, run_tool

PROVIDERS = {"responses": "openai-responses", "chat": "openai-chat", "messages": "anthropic"}


def tool_of(tool: dict[str, Any]) -> Tool:
    def run(**arguments: object) -> str:
        return run_tool(tool["name"], arguments)

    return Tool.from_schema(run, tool["name"], tool["description"], tool["parameters"])


async def watch(_context: object, events: AsyncIterable[object]) -> None:
    """With a handler of events, the agent streams."""
    async for _ in events:
        pass


agent = Agent(f"{PROVIDERS[PROTOCOL]}:{MODEL}", instructions=INSTRUCTIONS, tools=list(map(tool_of, TOOLS)))
history = None
for prompt in PROMPTS:
    result = agent.run_sync(prompt, message_history=history, event_stream_handler=watch if STREAMS else None)
    print(result.output)
    history = result.all_messages()
