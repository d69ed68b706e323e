"""What a real client is told to do: the user's messages, and the tools with what each call returns."""

from __future__ import annotations

from turnproof.conversation import Call, Item, Result, is_system, kind_of, words_of
from turnproof.jsonio import Object, parse_or_none
from turnproof.transcript.script import Script, marked


def task_of(script: Script) -> Object:
    first_turn, marker = script.turns[0], script.marker
    calls: dict[str, Call] = {}
    inputs: list[Item] = []
    for turn in script.turns:
        calls |= {call.call_id: call for call in turn.calls}
        inputs += turn.inputs

    instructions = [first_turn.instructions]
    prompts, results = [], []
    for item in inputs:
        if is_system(item):
            instructions.append(words_of(item))
        elif kind_of(item) == "user":
            prompts.append(marked(words_of(item), marker))
        elif isinstance(item, Result):
            call = calls[item.call_id]
            results.append({"name": call.name, "arguments": parse_or_none(call.arguments), "output": item.output})

    tools = [
        {"name": tool.name, "description": marked(tool.description, marker), "parameters": tool.parameters}
        for tool in first_turn.tools
    ]
    return {
        "instructions": "\n\n".join(filter(None, instructions)) or None,
        "prompts": prompts,
        "tools": tools,
        "results": results,
    }
