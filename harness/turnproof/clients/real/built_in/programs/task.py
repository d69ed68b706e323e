"""The task that turnproof gives a program. The programs here run in their clients' own environments."""

import json
import os
from pathlib import Path
from typing import Any

_TASK = json.loads(Path(os.environ["TASK_FILE"]).read_bytes())
INSTRUCTIONS: str | None = _TASK["instructions"]
HISTORY: list[dict[str, Any]] = _TASK["history"]  # as Chat Completions has it
# None stands for no message: the model is to go on from the results at the end of the history.
PROMPTS: list[Any] = [None] if HISTORY and HISTORY[-1]["role"] == "tool" else []
PROMPTS += _TASK["prompts"]
TOOLS: list[dict[str, Any]] = _TASK["tools"]
MODEL, PROTOCOL = os.environ["MODEL"], os.environ["PROTOCOL"]
STREAMS, CHAINS = os.environ["MODE"] == "stream", os.environ["HISTORY"] == "chained"


def result_of(name: str, arguments: object) -> dict[str, Any]:
    for result in _TASK["results"]:
        if (result["name"], result["arguments"]) == (name, arguments):
            _TASK["results"].remove(result)
            return dict(result)
    return {"output": f"The task has no call of {name} with these arguments."}


def run_tool(name: str, arguments: object) -> str:
    """For a plain loop, which tells the model of a failure in words, and leaves images out."""
    return str(result_of(name, arguments)["output"])
