"""An agent of LangChain."""

from typing import Any

from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_core.tools import StructuredTool, ToolException
from task import HISTORY, INSTRUCTIONS, MODEL, PROMPTS, PROTOCOL, STREAMS, TOOLS, result_of

SETTINGS: dict[str, dict[str, Any]] = {
    "responses": {"model_provider": "openai", "use_responses_api": True},
    "chat": {"model_provider": "openai", "use_responses_api": False},
    "messages": {"model_provider": "anthropic"},
}


def tool_of(tool: dict[str, Any]) -> StructuredTool:
    def run(**arguments: object) -> object:
        result = result_of(tool["name"], arguments)
        if result.get("error"):
            raise ToolException(result["output"])
        if result.get("image"):
            image = {"type": "image", "base64": result["image"].partition(",")[2], "mime_type": "image/png"}
            return [{"type": "text", "text": result["output"]}, image]
        return result["output"]

    described = {"name": tool["name"], "description": tool["description"], "args_schema": tool["parameters"]}
    return StructuredTool(**described, func=run, handle_tool_error=True)


model = init_chat_model(MODEL, streaming=STREAMS, **SETTINGS[PROTOCOL])
agent = create_agent(model, list(map(tool_of, TOOLS)), system_prompt=INSTRUCTIONS)
history: list[Any] = HISTORY
for prompt in PROMPTS:
    if prompt:
        history.append({"role": "user", "content": prompt})
    history = agent.invoke({"messages": history})["messages"]
    print(history[-1].text)
