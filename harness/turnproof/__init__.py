"""A record/replay conformance harness for the multi-turn tool-call flows of LLM APIs."""

from __future__ import annotations

TYPE_CHECKING = False  # pytest imports this package in every run, so it loads nothing until a name is used
if TYPE_CHECKING:
    from turnproof.conversation import Usage
    from turnproof.errors import TurnproofError
    from turnproof.judge.findings import Finding
    from turnproof.loop.tool_loop import LoopResult, LoopTurn, ToolCall, ToolLoop

__version__ = "0.2.0"
__all__ = ["Finding", "LoopResult", "LoopTurn", "ToolCall", "ToolLoop", "TurnproofError", "Usage"]

_HOMES = {"Usage": "conversation", "TurnproofError": "errors", "Finding": "judge.findings"}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'loop.tool_loop')}"), name)
