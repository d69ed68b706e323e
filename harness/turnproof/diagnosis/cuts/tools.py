"""Cuts in the tools that a request offers. A tool changes in all turns at once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from turnproof.conversation import Call, Item, Result, Tool
from turnproof.diagnosis.cuts.base import SHORTENING, Cut
from turnproof.diagnosis.cuts.spelt import without_detail
from turnproof.diagnosis.cuts.values import simpler_values
from turnproof.diagnosis.sketch import Sketch, with_items
from turnproof.jsonio import Json, Object, as_list, as_object, parse_or_none, without_none, write
from turnproof.protocols.base import Protocol, Refusal
from turnproof.scenario.model import Turn

PLAIN_TOOL = Tool("look_up", "Look up a job.", {"type": "object", "properties": {"job": {"type": "integer"}}})

_LONG_NAME = 40
_PLAIN_KEYWORDS = ("type", "properties", "required", "items")
_KEYWORD_NAMES = (*_PLAIN_KEYWORDS, "title", "description", "default", "enum", "format", "const", "$ref", "pattern")
_HOLD_SCHEMAS = ("items", "additionalProperties", "not")
_HOLD_LISTS = ("anyOf", "oneOf", "allOf", "prefixItems")
_HOLD_NAMES = ("properties", "$defs", "definitions")


def cuts(sketch: Sketch) -> Iterator[Cut]:
    turns = sketch.turns
    tools: dict[int, tuple[Tool, Turn]] = {}  # turns share their tools, and to compare those would take long
    for turn in turns:
        for tool in turn.tools:
            tools.setdefault(id(tool), (tool, turn))
    calls = [item for turn in turns for item in (*turn.inputs, *turn.calls) if isinstance(item, Call)]
    yield from _of_all_tools(sketch, calls)
    for tool, turn in tools.values():
        for condition, simpler in _simpler_tools(tool, sketch.protocol, calls):
            yield Cut(condition, turn.number, partial(_with_tool, sketch, tool, simpler))


def _of_all_tools(sketch: Sketch, calls: list[Call]) -> Iterator[Cut]:
    called = {call.name for call in calls} | {call.namespace for call in calls}
    turns = {turn.number: turn for turn in sketch.turns}
    for turn in turns.values():
        if turn.parent in turns and turn.tools is not turns[turn.parent].tools:
            earlier = turns[turn.parent].tools
            if [tool.name for tool in turn.tools] != [tool.name for tool in earlier]:
                both = tuple({tool.name: tool for tool in (*earlier, *turn.tools)}.values())
                yield Cut("tools change", turn.number, partial(_with_tools, sketch, both))
    first = next((turn for turn in turns.values() if turn.tools), None)
    if first:
        yield Cut("tool", first.number, partial(_with_tools, sketch, ()))
    crowded = next((turn for turn in turns.values() if len(turn.tools) > 1), None)
    for tool in reversed(crowded.tools) if crowded else ():
        if crowded and tool.name not in called:
            yield Cut("spare tool", crowded.number, partial(_with_tool, sketch, tool, None))


def _with_tools(sketch: Sketch, tools: tuple[Tool, ...]) -> Sketch:
    return sketch.with_turns(lambda turn: replace(turn, tools=tools))


def _with_tool(sketch: Sketch, old: Tool, new: Tool | None) -> Sketch:
    """If the plain tool takes its place, it also takes its calls."""

    def edit(turn: Turn) -> Turn:
        tools = [new if (tool.name, tool.kind) == (old.name, old.kind) else tool for tool in turn.tools]
        turn = replace(turn, tools=tuple({id(tool): tool for tool in tools if tool}.values()))
        for item in (*turn.inputs, *turn.calls) if new is PLAIN_TOOL else ():
            turn = with_items(turn, [item], [_as_of_plain_tool(item, old)])
        return turn

    return sketch.with_turns(edit)


def _as_of_plain_tool(item: Item, old: Tool) -> Item:
    if isinstance(item, Call) and item.name == old.name and not item.spelt_in:
        return plain_call(item)
    if isinstance(item, Result) and old.kind == "custom":
        return replace(item, custom=False)
    return item


def plain_call(call: Call) -> Call:
    """Its argument differs from that of other calls, as its id does."""
    job = "".join(filter(str.isdecimal, call.call_id)) or "1"
    return Call(call.call_id, PLAIN_TOOL.name, write({"job": int(job[:6])}))


def _simpler_tools(tool: Tool, protocol: Protocol, calls: list[Call]) -> Iterator[tuple[str, Tool | None]]:
    if not tool.is_plain:
        yield f"built-in tool: {tool.kind}", None
        return
    if tool.kind == "custom":
        yield "custom tool", PLAIN_TOOL
    if len(tool.name) > _LONG_NAME:
        yield "long name", PLAIN_TOOL
    if tool.spelt_in:
        details = protocol.kinds.of_tool(tool)
        for detail in details:
            yield f"field: {detail.name}", _read_again(tool, without_detail(tool.raw, detail), protocol)
        if None in as_object(tool.raw).values():
            yield "null field", _read_again(tool, without_none(as_object(tool.raw)), protocol)
        yield SHORTENING if details else "own spelling", replace(tool, spelt_in=None, raw=None)
    if tool.strict is not None:
        yield "strict tool", _edited(tool, protocol, strict=None)
    given = [as_object(parse_or_none(call.arguments)) for call in calls if call.name == tool.name]
    for condition, schema in _simpler_parameters(tool.parameters or {}, {name for each in given for name in each}):
        yield condition, _edited(tool, protocol, parameters=schema)
    if any(name in _KEYWORD_NAMES for name in as_object((tool.parameters or {}).get("properties"))):
        yield "keyword as name", PLAIN_TOOL


def _edited(tool: Tool, protocol: Protocol, **changes: Json) -> Tool | None:
    """A tool that is spelt out keeps the rest of its spelling."""
    if not tool.spelt_in:
        return replace(tool, **changes)

    def edit(spelt: Mapping[str, Json]) -> Object:
        edited = {}
        for key, value in spelt.items():
            name = "parameters" if key == "input_schema" else key
            edited[key] = edit(value) if key == "function" else changes.get(name, value)
        return {key: value for key, value in edited.items() if not (key in changes and value is None)}

    return _read_again(tool, edit(tool.raw or {}), protocol)


def _read_again(tool: Tool, edited: Object, protocol: Protocol) -> Tool | None:
    assert protocol.spellings
    try:
        return replace(protocol.spellings.tool(edited), spelt_in=tool.spelt_in)
    except Refusal:
        return None


def _simpler_parameters(schema: Mapping[str, Json], used: set[str]) -> Iterator[tuple[str, Object]]:
    properties = as_object(schema.get("properties"))
    unused = [name for name in properties if name not in used]
    if len(properties) > 1:
        if used and len(unused) > 1:
            yield SHORTENING, _without_properties(schema, unused)
        for name in unused:
            yield SHORTENING, _without_properties(schema, [name])
    for keyword in dict.fromkeys(_keywords_in(schema)):
        yield f"schema: {keyword}", _without_keyword(schema, keyword)
    for condition, simpler in simpler_values(dict(schema)):
        if condition == "large number":
            yield condition, as_object(simpler)


def _without_properties(schema: Mapping[str, Json], names: list[str]) -> Object:
    simpler = dict(schema)
    simpler["properties"] = {name: each for name, each in schema["properties"].items() if name not in names}
    if "required" in schema:
        simpler["required"] = [name for name in as_list(schema["required"]) if name not in names]
    return simpler


def _keywords_in(schema: Json) -> Iterator[str]:
    for key, value in as_object(schema).items():
        if key == "type" and isinstance(value, list):
            yield "several types"
        elif key not in _PLAIN_KEYWORDS and key not in _HOLD_NAMES:
            yield key
        inner = as_object(value).values() if key in _HOLD_NAMES else as_list(value) if key in _HOLD_LISTS else [value]
        for each in inner if key in (*_HOLD_NAMES, *_HOLD_LISTS, *_HOLD_SCHEMAS) else ():
            yield from _keywords_in(each)


def _without_keyword(schema: Json, keyword: str) -> Json:
    if not isinstance(schema, Mapping):
        return schema
    simpler: Object = {}
    for key, value in schema.items():
        is_definitions = keyword == "$ref" and key in ("$defs", "definitions")
        if key == keyword or is_definitions:
            continue
        if key == "type" and isinstance(value, list) and keyword == "several types":
            continue
        if key in _HOLD_NAMES:
            value = {name: _without_keyword(each, keyword) for name, each in as_object(value).items()}
        elif key in _HOLD_LISTS:
            value = [_without_keyword(each, keyword) for each in as_list(value)]
        elif key in _HOLD_SCHEMAS:
            value = _without_keyword(value, keyword)
        simpler[key] = value
    return simpler
