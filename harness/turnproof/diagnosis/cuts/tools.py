"""Cuts in the tools that a request offers. A tool changes in all turns at once."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from turnproof.conversation import Call, Item, Result, Tool
from turnproof.diagnosis.cuts.base import SHORTENING, Cut
from turnproof.diagnosis.cuts.raw_details import without_detail
from turnproof.diagnosis.cuts.schemas import oddly_named_properties, simpler_schemas, without_properties
from turnproof.diagnosis.cuts.values import simpler_texts
from turnproof.diagnosis.sketch import Sketch, undeclared_tools, with_items
from turnproof.jsonio import Json, Object, as_object, parse_or_none, without_none, write
from turnproof.protocols.base import Protocol, Refusal
from turnproof.scenario.model import Turn

# It takes the place of a tool that cannot be made simpler bit by bit, such as one that is spelt out.
PLAIN_TOOL = Tool("look_up", "Look up a job.", {"type": "object", "properties": {"job": {"type": "integer"}}})

_TAKES_A_TEXT = {"type": "object", "properties": {"input": {"type": "string"}}}
_LONG_NAME = 40
# What is unusual in a tool's name, in words, each with a pattern that finds it.
IN_UNUSUAL_NAMES = {"a dash": "_*-_*", "a dot": r"_*\._*", "capitals": "[A-Z]", "`__`": "__+"}


def cuts(sketch: Sketch) -> Iterator[Cut]:
    turns = sketch.turns
    calls: list[Call] = []
    for turn in turns:
        calls += [item for item in turn.inputs if isinstance(item, Call)]
        calls += turn.calls

    yield from _changes_between_turns(sketch)
    turns_with_tools = [turn for turn in turns if turn.tools]
    if turns_with_tools:
        yield Cut("tool", turns_with_tools[0].number, partial(_with_tools, sketch, ()))
    yield from _spare_tools(sketch, calls)
    yield from _unknown_tools(sketch)
    for tool, first_turn in _distinct_tools(turns):
        for condition, simpler in _simpler_tools(tool, sketch.protocol, calls):
            yield Cut(condition, first_turn.number, partial(_with_tool, sketch, tool, simpler))
        for condition, names in oddly_named_properties(tool.parameters or {}):
            yield Cut(condition, first_turn.number, partial(_without_parameters, sketch, tool, names))


def _distinct_tools(turns: Sequence[Turn]) -> Iterator[tuple[Tool, Turn]]:
    """Each tool, with the first turn that offers it."""
    seen = set()  # by identity: turns share their tools, and to compare their schemas would take long
    for turn in turns:
        for tool in turn.tools:
            if id(tool) not in seen:
                seen.add(id(tool))
                yield tool, turn


def _changes_between_turns(sketch: Sketch) -> Iterator[Cut]:
    """Where a turn offers other tools than its parent, the cut has all turns offer the tools of both."""
    turns: dict[int | None, Turn] = {turn.number: turn for turn in sketch.turns}
    for turn in turns.values():
        parent = turns.get(turn.parent)
        if parent is None or turn.tools is parent.tools or _names(turn.tools) == _names(parent.tools):
            continue
        by_name = {tool.name: tool for tool in (*parent.tools, *turn.tools)}
        yield Cut("tools change", turn.number, partial(_with_tools, sketch, tuple(by_name.values())))


def _names(tools: Sequence[Tool]) -> list[str]:
    return [tool.name for tool in tools]


def _spare_tools(sketch: Sketch, calls: Sequence[Call]) -> Iterator[Cut]:
    """The tools that are never called, of the first turn that offers several."""
    turns_with_several = [turn for turn in sketch.turns if len(turn.tools) > 1]
    if not turns_with_several:
        return
    turn = turns_with_several[0]
    called = {call.name for call in calls} | {call.namespace for call in calls}
    for tool in reversed(turn.tools):
        if tool.name not in called:
            yield Cut("spare tool", turn.number, partial(_with_tool, sketch, tool, None))


def _unknown_tools(sketch: Sketch) -> Iterator[Cut]:
    """The cut offers the tool that the model calls."""
    unknown = undeclared_tools(sketch)
    for turn in sketch.turns:
        for call in turn.calls:
            if call.name in unknown:
                tools = (*turn.tools, Tool(call.name, parameters={"type": "object"}))
                yield Cut("unknown tool", turn.number, partial(_with_tools, sketch, tools))


def _with_tools(sketch: Sketch, tools: tuple[Tool, ...]) -> Sketch:
    return sketch.with_turns(lambda turn: replace(turn, tools=tools))


def _with_tool(sketch: Sketch, old: Tool, new: Tool | None) -> Sketch:
    """With `new` in the place of `old`, or without `old`. A tool of another name or kind takes over its calls."""

    def edit(turn: Turn) -> Turn:
        turn = replace(turn, tools=_replaced(turn.tools, old, new))
        if new is None or (new.name, new.kind) == (old.name, old.kind):
            return turn
        for item in (*turn.inputs, *turn.calls):
            turn = with_items(turn, [item], [_taken_over(item, old, new)])
        if choice := turn.options.tool_choice:
            names = tuple(new.name if name == old.name else name for name in choice.names)
            turn = replace(turn, options=replace(turn.options, tool_choice=replace(choice, names=names)))
        return turn

    return sketch.with_turns(edit)


def _without_parameters(sketch: Sketch, tool: Tool, names: list[str]) -> Sketch:
    """They go from the tool's schema and from its calls."""
    if tool.raw_protocol:
        return _with_tool(sketch, tool, PLAIN_TOOL)

    def edit(turn: Turn) -> Turn:
        for call in turn.calls:
            arguments = as_object(parse_or_none(call.arguments))
            if call.name == tool.name and not call.raw_protocol and arguments.keys() & names:
                kept = {name: value for name, value in arguments.items() if name not in names}
                turn = with_items(turn, [call], [replace(call, arguments=write(kept or {"query": "plain"}))])
        return turn

    schema = without_properties(tool.parameters or {}, names)
    schema["properties"].setdefault("query", {"type": "string"})  # or the bug may seem to need any other parameter
    simpler = replace(tool, parameters=schema)
    return _with_tool(sketch, tool, simpler).with_turns(edit)


def _replaced(tools: Sequence[Tool], old: Tool, new: Tool | None) -> tuple[Tool, ...]:
    kept = {}  # by identity, so that the plain tool is offered once even if it replaces several
    for tool in tools:
        if (tool.name, tool.kind) != (old.name, old.kind):
            kept[id(tool)] = tool
        elif new is not None:
            kept[id(new)] = new
    return tuple(kept.values())


def _taken_over(item: Item, old: Tool, new: Tool) -> Item:
    stops_being_custom = old.kind == "custom" and new.kind != "custom"
    if isinstance(item, Result) and stops_being_custom:
        return replace(item, custom=False)
    if not isinstance(item, Call) or item.name != old.name or item.raw_protocol:
        return item
    if new is PLAIN_TOOL:
        return plain_call(item)
    if stops_being_custom:
        return Call(item.call_id, new.name, write({"input": item.arguments}))
    return replace(item, name=new.name)


def plain_call(call: Call) -> Call:
    """A call to the plain tool with the same id. Its argument is made of the id's digits, so that calls differ."""
    digits = "".join(filter(str.isdecimal, call.call_id)) or "1"
    return Call(call.call_id, PLAIN_TOOL.name, write({"job": int(digits[:6])}))


def _simpler_tools(tool: Tool, protocol: Protocol, calls: Sequence[Call]) -> Iterator[tuple[str, Tool | None]]:
    """Each condition, with the tool that is left without it. None means that the whole tool goes."""
    if not tool.is_plain:
        yield f"built-in tool: {tool.kind}", None
        return
    if tool.kind == "custom":
        as_function = replace(tool, kind="function", parameters=_TAKES_A_TEXT)
        yield "custom tool", PLAIN_TOOL if tool.raw_protocol else as_function
    if len(tool.name) > _LONG_NAME:
        yield "long name", _renamed(tool, tool.name[:_LONG_NAME])
    for pattern in (*IN_UNUSUAL_NAMES.values(), "[^A-Za-z0-9_.-]"):
        if re.search(pattern, tool.name):
            yield "unusual name", _renamed(tool, re.sub(pattern, _plain_character, tool.name))
    if tool.raw_protocol:
        yield from _simpler_spellings(tool, protocol)
    if tool.description:
        for condition, description in simpler_texts(tool.description):
            yield condition, _with_fields(tool, protocol, description=description)
    if tool.strict is not None:
        yield "strict tool", _with_fields(tool, protocol, strict=None)
    parameters = tool.parameters or {}
    if tool.kind == "function" and not parameters:
        yield "no schema", _with_fields(tool, protocol, parameters=PLAIN_TOOL.parameters)
    for condition, schema in simpler_schemas(parameters, _used_properties(tool, calls)):
        yield condition, _with_fields(tool, protocol, parameters=schema)


def _plain_character(found: re.Match[str]) -> str:
    return found[0].lower() if found[0].isupper() and found[0].isascii() else "_"


def _renamed(tool: Tool, name: str) -> Tool:
    return PLAIN_TOOL if tool.raw_protocol else replace(tool, name=name)


def _simpler_spellings(tool: Tool, protocol: Protocol) -> Iterator[tuple[str, Tool | None]]:
    """For a tool that the scenario spells out in the protocol's own JSON."""
    details, raw = protocol.kinds.of_tool(tool), as_object(tool.raw)
    for detail in details:
        yield f"field: {detail.name}", _read_again(tool, without_detail(tool.raw, detail), protocol)
    if None in raw.values():
        yield "null field", _read_again(tool, without_none(raw), protocol)
    has_another_condition = bool(details) or not tool.parameters
    condition = SHORTENING if has_another_condition else "own spelling"
    yield condition, replace(tool, raw_protocol=None, raw=None)


def _used_properties(tool: Tool, calls: Sequence[Call]) -> Object:
    """Each with a value that a call gives it."""
    used: Object = {}
    for call in calls:
        if call.name == tool.name:
            used.update(as_object(parse_or_none(call.arguments)))
    return used


def _with_fields(tool: Tool, protocol: Protocol, **changes: Json) -> Tool | None:
    """The tool with other values in some of its fields. If it is spelt out, it keeps the rest of its spelling."""
    if not tool.raw_protocol:
        return replace(tool, **changes)
    return _read_again(tool, _raw_with_fields(tool.raw or {}, changes), protocol)


def _raw_with_fields(raw: Mapping[str, Json], changes: Mapping[str, Json]) -> Object:
    """A field that is changed to None is left out."""
    edited = {}
    for key, value in raw.items():
        field = "parameters" if key == "input_schema" else key  # as Messages calls them
        if key == "function":  # Chat has the tool's fields in here
            edited[key] = _raw_with_fields(value, changes)
        elif field not in changes:
            edited[key] = value
        elif changes[field] is not None:
            edited[key] = changes[field]
    return edited


def _read_again(tool: Tool, edited: Object, protocol: Protocol) -> Tool | None:
    """The tool that the edited JSON stands for, or None if the protocol refuses it."""
    assert protocol.extensions.spellings
    try:
        return replace(protocol.extensions.spellings.tool(edited), raw_protocol=tool.raw_protocol)
    except Refusal:
        return None
