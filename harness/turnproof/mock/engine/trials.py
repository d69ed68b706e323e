"""Trials: replies that a request forbids. Whether its constraint admits them tells whether the server enforces that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Request, Tool
from turnproof.jsonio import as_list, as_object, dig, write
from turnproof.scenario.model import Turn
from turnproof.transcript.demands import Demand, demands_of

_WRONG_ARGUMENTS = '{"zq_unknown": 1}'


def trials_of(plan: Turn, shown: Request, said: Sequence[Item]) -> dict[Demand, list[Item]]:
    """For each demand of the turn, a reply that breaks it."""
    choice, calls = plan.options.tool_choice, [item for item in said if isinstance(item, Call)]
    others = [tool for tool in shown.tools if choice and not tool.name.endswith(choice.names)]
    strict = [call for call in calls if any(tool.strict and call.name.endswith(tool.name) for tool in plan.tools)]
    replies: dict[Demand, list[Item]] = {
        "call": [Message("assistant", "No.")],
        "schema": [Message("assistant", "No.")],
        "names": [Call("", tool.name, _plain_arguments(tool)) for tool in others[:1]],
        "strict": [replace(call, arguments=_WRONG_ARGUMENTS) for call in strict[:1]],
    }
    return {demand: replies[demand] for demand in demands_of(plan) if replies[demand]}


def _plain_arguments(tool: Tool) -> str:
    """They fit a plain schema, so that only the tool's name can keep the call from being admitted."""
    required = as_list(as_object(tool.parameters).get("required"))
    return write({key: "a" if dig(tool.parameters, ["properties", key, "type"]) == "string" else 1 for key in required})
