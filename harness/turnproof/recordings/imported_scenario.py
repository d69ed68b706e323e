"""A tree of recorded turns as a scenario file that people can read and edit."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Tool, is_system
from turnproof.jsonio import Json, Object, as_text, objects, parse_or_none, without_none
from turnproof.protocols.shapes import argument_problem
from turnproof.scenario.writing import yaml_text
from turnproof.transcript.rounds import Round
from turnproof.transcript.turns import ObservedTurn


@dataclass(slots=True, eq=False)
class Node:
    """A turn of the scenario. Turns whose histories begin alike share their first nodes."""

    step: Round
    parent: Node | None
    source: ObservedTurn  # the request whose tools and options it takes
    answers: list[int | None]  # for each result, the position of its call in the parent's reply
    recorded: bool  # False for a step that the recording has only as another turn's history
    rejected: bool
    children: dict[object, Node] = field(default_factory=dict)


def scenario_text(title: str, nodes: Sequence[Node]) -> str:
    return yaml_text(_document(title, nodes))


def preamble(turn: ObservedTurn) -> list[Item]:
    return list(takewhile(is_system, turn.history))


def _settings_of(turn: ObservedTurn) -> ObservedTurn:
    """The request that gave a turn its tools and instructions."""
    return list(turn.chain())[-1] if "sticky" in turn.protocol.features else turn


def _instructions(turn: ObservedTurn) -> str | None:
    texts = [item.text for item in preamble(turn) if isinstance(item, Message)]
    return "\n\n".join(filter(None, [_settings_of(turn).request.instructions, *texts])) or None


def _tool_name(name: str) -> str:
    return re.sub(r"[^a-zA-Z0-9_-]", "_", name)[:64] or "unnamed"


def _tools(node: Node) -> dict[str, Tool]:
    """The client's own tools, those in namespaces too. One that the model calls undeclared takes any arguments."""
    turn = _settings_of(node.source)
    members = [member for tool in objects(turn.attempt.hop.body.get("tools")) for member in objects(tool.get("tools"))]
    nested = [
        Tool(
            as_text(raw.get("name")), as_text(raw.get("description")), raw.get("parameters"), kind=as_text(raw["type"])
        )
        for raw in members
        if raw.get("type") and isinstance(raw.get("parameters"), dict | None)
    ]
    tools = {_tool_name(t.name): t for t in (*turn.request.tools, *nested) if t.kind in ("function", "custom")}
    for call in node.step.calls:
        name, kind = _tool_name(call.name), "custom" if call.custom else "function"
        tools[name] = replace(tools.get(name, Tool(name, parameters={"type": "object"})), kind=kind)
    return tools


def _write_tool(tool: Tool) -> Object:
    if tool.kind == "custom":
        return without_none({"type": "custom", "description": tool.description or None})
    return without_none({"description": tool.description or None, "parameters": tool.parameters, "strict": tool.strict})


def _options(node: Node, tools: dict[str, Tool]) -> Object:
    if not node.recorded:
        return {}  # the source's options were meant for a later reply
    options, choice = node.source.request.options, node.source.request.options.tool_choice
    written: Json = None
    if choice and tools and all(name in tools for name in choice.names):
        allowed = {"allow": list(choice.names), "mode": choice.mode} if choice.names else choice.mode
        written = {"name": choice.names[0]} if choice.mode == "named" else allowed
    serial = options.parallel_tool_calls is False and bool(tools) and len(node.step.calls) < 2
    fields = {"tool_choice": None if written == "auto" else written, "parallel_tool_calls": False if serial else None}
    return without_none(fields)


def _labels(node: Node, number: int) -> list[str]:
    """How results name the calls of a turn: by the tool, or by a label where it was called more than once."""
    names = [_tool_name(call.name) for call in node.step.calls]
    return [name if names.count(name) == 1 else f"{name}.{number}.{place}" for place, name in enumerate(names, 1)]


def _write_output(node: Node, tools: dict[str, Tool], labels: Iterator[str]) -> Iterator[Object]:
    for item in node.step.output:
        if isinstance(item, Message) and item.text.strip():
            phase = item.phase if item.phase in ("commentary", "final_answer") else None
            yield without_none({"say": item.text, "phase": phase})
        elif isinstance(item, Reasoning) and (item.text.strip() or item.signature):
            readable = without_none({"think": item.text, "signed": None if item.signature else False})
            yield readable if item.text.strip() else {"think": "not shown", "encrypted": True}
        elif isinstance(item, Call):
            name, label, arguments = _tool_name(item.name), next(labels), parse_or_none(item.arguments or "{}")
            schema = tools[name].parameters or {}
            fits = not item.custom and isinstance(arguments, dict) and not argument_problem(schema, arguments)
            given = {"arguments": arguments or None} if fits else {"raw_arguments": item.arguments}
            yield without_none({"call": name, "as": None if label == name else label, **given})


def _write_inputs(node: Node, labels: Sequence[str]) -> Object:
    inputs = node.step.inputs
    results = [
        without_none(
            {
                "call": {"unknown": True} if place is None else labels[place],
                "output": result.output,
                "error": result.error or None,
                "images": list(filter(None, result.images)) or None,
            }
        )
        for place, result in zip(node.answers, (item for item in inputs if isinstance(item, Result)), strict=True)
    ]
    simple = not node.rejected and all(len(result) == 2 for result in results)
    messages = [item for item in inputs if isinstance(item, Message)]
    texts = {role: [item.text for item in messages if item.role == role] for role in ("system", "developer", "user")}
    fields = {
        "results": {result["call"]: result["output"] for result in results} if simple else results,
        "system": "\n\n".join(texts["system"]),
        "developer": "\n\n".join(texts["developer"]),
        "user": texts["user"][0] or [""] if len(texts["user"]) == 1 else texts["user"],
        "images": [url for item in messages if item.role == "user" for url in item.images if url],
    }
    return {key: value for key, value in fields.items() if value}


def _document(title: str, nodes: Sequence[Node]) -> Object:
    numbers = {node: number for number, node in enumerate(nodes, 1)}
    tools = {node: _tools(node) for node in nodes}
    written = {node: {name: _write_tool(tool) for name, tool in tools[node].items()} for node in nodes}
    instructions, shared = _instructions(nodes[0].source), written[nodes[0]]
    turns: dict[Node, Object] = {}
    above = None
    for node, number in numbers.items():
        turn: Object = {}
        if node.parent is not above:
            turn["after"] = node.parent and f"turn-{numbers[node.parent]}"
            if node.parent:
                turns[node.parent] = {"id": turn["after"], **turns[node.parent]}
        if _instructions(node.source) != instructions:
            turn["instructions"] = _instructions(node.source)
        if written[node] != shared:
            turn["tools"] = written[node]
        turn |= _write_inputs(node, _labels(node.parent, numbers[node.parent]) if node.parent else ())
        rest = {
            "request": _options(node, tools[node]),
            "model": list(_write_output(node, tools[node], iter(_labels(node, number)))),
            "expect": {"rejected": True} if node.rejected else None,
        }
        turns[node] = turn | {key: value for key, value in rest.items() if value}
        above = above if node.rejected else node
    fields = {"title": title, "tools": shared or None, "instructions": instructions, "turns": list(turns.values())}
    return without_none(fields)
