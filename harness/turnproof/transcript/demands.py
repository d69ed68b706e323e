"""What a request demands of the model's output. Behind an engine, only a constraint on its tokens can enforce that."""

from __future__ import annotations

from typing import Literal

from turnproof.scenario.model import Turn

# Some call; only calls to the named tools; a text that fits a schema; arguments that fit a strict tool's schema.
Demand = Literal["call", "names", "schema", "strict"]


def demands_of(plan: Turn) -> list[Demand]:
    choice, called = plan.options.tool_choice, {call.name for call in plan.calls}
    there: dict[Demand, object] = {
        "call": choice and choice.mode in ("required", "named"),
        "names": choice and choice.names,
        "schema": plan.options.response_schema,
        "strict": any(tool.strict and tool.name in called for tool in plan.tools),
    }
    return [demand for demand, is_there in there.items() if is_there]
