"""An agent of pydantic-ai."""

from collections.abc import AsyncIterable
from typing import Any

from pydantic_ai import Agent, BinaryContent, ModelRetry, Tool, messages
from task import HISTORY, INSTRUCTIONS, MODEL, PROMPTS, PROTOCOL, STREAMS, TOOLS, result_of

PROVIDERS = {"responses": "openai-responses", "chat": "openai-chat", "messages": "anthropic"}


def tool_of(tool: dict[str, Any]) -> Tool:
    def run(**arguments: object) -> object:
        result = result_of(tool["name"], arguments)
        if result.get("error"):
            raise ModelRetry(result["output"])
        if result.get("image"):
            return [result["output"], BinaryContent.from_data_uri(result["image"])]
        return result["output"]

    return Tool.from_schema(run, tool["name"], tool["description"], tool["parameters"])


def given_history() -> list[Any]:
    history: list[Any] = []
    names = {}
    for message in HISTORY:
        if message["role"] == "user":
            history.append(messages.ModelRequest([messages.UserPromptPart(message["content"])]))
        elif message["role"] == "tool":
            call_id = message["tool_call_id"]
            part = messages.ToolReturnPart(names[call_id], message["content"], call_id)
            earlier = history.pop().parts if isinstance(history[-1], messages.ModelRequest) else []
            history.append(messages.ModelRequest([*earlier, part]))
        else:
            parts: list[Any] = [messages.TextPart(message["content"])] if message["content"] else []
            for call in message.get("tool_calls", ()):
                names[call["id"]] = call["function"]["name"]
                parts.append(messages.ToolCallPart(names[call["id"]], call["function"]["arguments"], call["id"]))
            history.append(messages.ModelResponse(parts))
    return history


async def watch(_context: object, events: AsyncIterable[object]) -> None:
    """With a handler of events, the agent streams."""
    async for _ in events:
        pass


agent = Agent(f"{PROVIDERS[PROTOCOL]}:{MODEL}", instructions=INSTRUCTIONS, tools=list(map(tool_of, TOOLS)))
history = given_history()
for prompt in PROMPTS:
    result = agent.run_sync(prompt, message_history=history, event_stream_handler=watch if STREAMS else None)
    print(result.output)
    history = result.all_messages()
