"""Neutral tools, items and options as the entries of a scenario file.

Diagnosis, `import` and `explore` each choose their own turns and labels, and write the parts of a turn with these.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields

from turnproof.conversation import Call, Message, Options, Reasoning, Result, Tool, ToolChoice
from turnproof.jsonio import Json, Object, without_none
from turnproof.scenario.items import without_padding

UNKNOWN: Object = {"unknown": True}  # in place of a turn's id or a call's label: one that the server never gave
EMPTY: Object = {"empty": True}  # in place of a call's label: an empty call id


def tool_entry(tool: Tool) -> Object:
    if tool.spelt_in:
        return {tool.spelt_in: tool.raw}
    entry = {
        "type": None if tool.kind == "function" else tool.kind,
        "description": tool.description or None,
        "parameters": tool.parameters,
        "strict": tool.strict,
    }
    return without_none(entry)


def qualified_name(named: Call | Tool) -> str:
    return f"{named.namespace}.{named.name}" if named.namespace else named.name


def request_entry(options: Options) -> Object:
    entry = {option.name: getattr(options, option.name) for option in fields(Options)}
    if options.tool_choice:
        entry["tool_choice"] = _choice_entry(options.tool_choice)
    if options.stop is not None:
        entry["stop"] = list(options.stop)
    return without_none(entry)


def _choice_entry(choice: ToolChoice) -> Json:
    if not choice.names:
        return choice.mode
    if choice.mode == "named":
        return {"name": choice.names[0]}
    return {"allow": list(choice.names), "mode": choice.mode}


def say_entry(message: Message) -> Object:
    entry = _text_under("say", message.text)
    if message.phase:
        entry["phase"] = message.phase
    return entry


def think_entry(reasoning: Reasoning) -> Object:
    """For reasoning whose text can be read."""
    entry = _text_under("think", reasoning.text)
    if not reasoning.signature:
        entry["signed"] = False
    return entry


def result_entry(result: Result, call: Json) -> Object:
    """`call` is a tool's name, a call's label, `UNKNOWN` or `EMPTY`."""
    entry = {"call": call, **_text_under("output", result.output)}
    if result.error:
        entry["error"] = True
    if images := [url for url in result.images if url]:
        entry["images"] = images
    return entry


def shortest_results(entries: Sequence[Object]) -> Json:
    """A turn's `results`: a mapping from each call to its output if that says it all, and else the list."""
    for entry in entries:
        if entry.keys() != {"call", "output"} or not isinstance(entry["call"], str):
            return list(entries)
    return {entry["call"]: entry["output"] for entry in entries}


def _text_under(key: str, text: str) -> Object:
    """A text that `pad_to` made is written short again."""
    short = without_padding(text)
    if short == text:
        return {key: text}
    return {key: short, "pad_to": len(text)}
