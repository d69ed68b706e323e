"""The task that turnproof gives a program. The programs here run in their clients' own environments."""

import json
import os
from pathlib import Path
from typing import Any

_TASK = json.loads(Path(os.environ["TASK_FILE"]).read_bytes())
INSTRUCTIONS: str | None = _TASK["instructions"]
PROMPTS: list[str] = _TASK["prompts"]
TOOLS: list[dict[str, Any]] = _TASK["tools"]
MODEL, PROTOCOL = os.environ["MODEL"], os.environ["PROTOCOL"]
STREAMS, CHAINS = os.environ["MODE"] == "stream", os.environ["HISTORY"] == "chained"


def run_tool(name: str, arguments: object) -> str:
    for result in _TASK["results"]:
        if (result["name"], result["arguments"]) == (name, arguments):
            _TASK["results"].remove(result)
            return str(result["output"])
    return f"The task has no call of {name} with these arguments."
