"""What a request demands of the model's output. Behind an engine, only a constraint on its tokens can enforce that."""

from __future__ import annotations

from typing import Literal

from turnproof.scenario.model import Turn

Demand = Literal[
    "call",  # some call
    "names",  # only calls to the named tools
    "schema",  # a text that fits a schema
    "strict",  # arguments that fit a strict tool's schema
]


def demands_of(plan: Turn) -> list[Demand]:
    choice = plan.options.tool_choice
    called = {call.name for call in plan.calls}
    demands: list[Demand] = []
    if choice and choice.mode in ("required", "named"):
        demands.append("call")
    if choice and choice.names:
        demands.append("names")
    if plan.options.response_schema:
        demands.append("schema")
    if any(tool.strict and tool.name in called for tool in plan.tools):
        demands.append("strict")
    return demands
