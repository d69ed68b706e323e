"""What a real client is told to do: the user's messages, and the tools with what each call returns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof import protocols
from turnproof.conversation import Call, Item, Message, Request, Result, is_system, kind_of, words_of
from turnproof.jsonio import Json, Object, parse_or_none
from turnproof.transcript.script import Script, marked


def task_of(script: Script) -> Object:
    first_turn, marker = script.turns[0], script.marker
    calls: dict[str, Call] = {}
    inputs: list[Item] = []
    for turn in script.turns:
        calls |= {call.call_id: call for call in turn.calls}
        inputs += turn.inputs

    history = script.given_history
    instructions = [first_turn.instructions]
    prompts, results = [], []
    for item in inputs:
        if is_system(item):
            instructions.append(words_of(item))
        elif any(item is given for given in history):
            continue
        elif kind_of(item) == "user":
            prompts.append(marked(words_of(item), marker))
        elif isinstance(item, Result):
            results.append(_result_entry(calls[item.call_id], item))

    tools = [
        {"name": tool.name, "description": marked(tool.description, marker), "parameters": tool.parameters}
        for tool in first_turn.tools
    ]
    return {
        "instructions": "\n\n".join(filter(None, instructions)) or None,
        "history": _as_chat_messages(history, marker),
        "prompts": prompts,
        "tools": tools,
        "results": results,
    }


def _result_entry(call: Call, result: Result) -> Object:
    entry = {"name": call.name, "arguments": parse_or_none(call.arguments), "output": result.output}
    if result.error:
        entry["error"] = True
    if result.images:
        entry["image"] = result.images[0]
    return entry


def _as_chat_messages(history: Sequence[Item], marker: str) -> Json:
    """The form that every author of a client knows. The call ids have nine characters, which all vendors accept."""
    ids: dict[str, str] = {}
    items: list[Item] = []
    for item in history:
        if isinstance(item, Call | Result):
            items.append(replace(item, call_id=ids.setdefault(item.call_id, f"given{len(ids):04}")))
        elif isinstance(item, Message) and item.role == "user":
            items.append(replace(item, text=marked(item.text, marker)))
        else:
            items.append(item)
    body = protocols.by_name("chat").client_side.write_request(Request("", tuple(items))).body or {}
    return body["messages"]
