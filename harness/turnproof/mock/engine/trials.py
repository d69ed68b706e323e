"""Trials: replies that a request forbids. Whether its constraint admits them tells whether the server enforces that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Request, Tool
from turnproof.jsonio import as_list, as_object, dig, write
from turnproof.scenario.model import Turn
from turnproof.transcript.demands import Demand, demands_of

_WRONG_ARGUMENTS = '{"zq_unknown": 1}'


def trials_of(turn: Turn, request: Request, reply: Sequence[Item]) -> dict[Demand, list[Item]]:
    """For each demand of the turn, a reply that breaks it, if there can be one."""
    trials: dict[Demand, list[Item]] = {}
    for demand in demands_of(turn):
        item: Item | None
        if demand == "names":
            item = _call_to_another_tool(turn, request)
        elif demand == "strict":
            item = _call_with_wrong_arguments(turn, reply)
        else:  # a plain text is no call, and fits no JSON Schema
            item = Message("assistant", "No.")
        if item:
            trials[demand] = [item]
    return trials


def _call_to_another_tool(turn: Turn, request: Request) -> Call | None:
    choice = turn.options.tool_choice
    assert choice
    for tool in request.tools:
        if not tool.name.endswith(choice.names):  # the server may have put a prefix before each name
            return Call("", tool.name, _plain_arguments(tool))
    return None


def _call_with_wrong_arguments(turn: Turn, reply: Sequence[Item]) -> Call | None:
    strict_names = tuple(tool.name for tool in turn.tools if tool.strict)
    for item in reply:
        if isinstance(item, Call) and item.name.endswith(strict_names):
            return replace(item, arguments=_WRONG_ARGUMENTS)
    return None


def _plain_arguments(tool: Tool) -> str:
    """Arguments that fit a plain schema, so that only the tool's name can keep the call from being admitted."""
    arguments = {}
    for key in as_list(as_object(tool.parameters).get("required")):
        is_string = dig(tool.parameters, ["properties", key, "type"]) == "string"
        arguments[key] = "a" if is_string else 1
    return write(arguments)
