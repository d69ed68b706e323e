"""A tool loop on Anthropic's SDK. It sends back whatever the SDK's stream helper puts together."""

from typing import Any

import anthropic
from task import INSTRUCTIONS, MODEL, PROMPTS, STREAMS, TOOLS, run_tool

client = anthropic.Anthropic()
history: list[Any] = []
tools = [{"name": t["name"], "description": t["description"], "input_schema": t["parameters"]} for t in TOOLS]
settings = {"model": MODEL, "max_tokens": 1024, "system": INSTRUCTIONS or anthropic.omit}


def ask() -> str | None:
    """Take one turn. Returns the answer, or None if the model called tools."""
    request = {**settings, "messages": history, "tools": tools or anthropic.omit}
    if STREAMS:
        with client.messages.stream(**request) as stream:
            message = stream.get_final_message()
    else:
        message = client.messages.create(**request)
    history.append({"role": message.role, "content": message.content})
    calls = [block for block in message.content if block.type == "tool_use"]
    if not calls:
        return "".join(block.text for block in message.content if block.type == "text")
    results = [{"type": "tool_result", "tool_use_id": c.id, "content": run_tool(c.name, c.input)} for c in calls]
    history.append({"role": "user", "content": results})
    return None


for prompt in PROMPTS:
    history.append({"role": "user", "content": prompt})
    while (answer := ask()) is None:
        pass
    print(answer)
