"""What a real client is told to do: the user's messages, and the tools with what each call returns."""

from __future__ import annotations

from turnproof.conversation import Result, is_system, kind_of, words_of
from turnproof.jsonio import Object, parse_or_none
from turnproof.transcript.script import Script, marked


def task_of(script: Script) -> Object:
    turns, marker = script.turns, script.marker
    inputs = [item for turn in turns for item in turn.inputs]
    calls = {call.call_id: call for turn in turns for call in turn.calls}
    answered = ((calls[item.call_id], item) for item in inputs if isinstance(item, Result))
    instructions = filter(None, [turns[0].instructions, *map(words_of, filter(is_system, inputs))])
    return {
        "instructions": "\n\n".join(instructions) or None,
        "prompts": [marked(words_of(item), marker) for item in inputs if kind_of(item) == "user"],
        "tools": [
            {"name": tool.name, "description": marked(tool.description, marker), "parameters": tool.parameters}
            for tool in turns[0].tools
        ],
        "results": [
            {"name": call.name, "arguments": parse_or_none(call.arguments), "output": result.output}
            for call, result in answered
        ],
    }
