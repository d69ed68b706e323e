"""An agent of LangChain."""

from typing import Any

from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_core.tools import StructuredTool
from task import INSTRUCTIONS, MODEL, PROMPTS, PROTOCOL, STREAMS, TOOLS, run_tool

SETTINGS: dict[str, dict[str, Any]] = {
    "responses": {"model_provider": "openai", "use_responses_api": True},
    "chat": {"model_provider": "openai", "use_responses_api": False},
    "messages": {"model_provider": "anthropic"},
}


def tool_of(tool: dict[str, Any]) -> StructuredTool:
    def run(**arguments: object) -> str:
        return run_tool(tool["name"], arguments)

    return StructuredTool(name=tool["name"], description=tool["description"], args_schema=tool["parameters"], func=run)


model = init_chat_model(MODEL, streaming=STREAMS, **SETTINGS[PROTOCOL])
agent = create_agent(model, list(map(tool_of, TOOLS)), system_prompt=INSTRUCTIONS)
history: list[Any] = []
for prompt in PROMPTS:
    history = agent.invoke({"messages": [*history, {"role": "user", "content": prompt}]})["messages"]
    print(history[-1].text)
