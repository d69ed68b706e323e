"""The stop reasons of Messages, which Bedrock Converse has too."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Call, Item, Stop, Unknown
from turnproof.protocols.base import Breach
from turnproof.protocols.common import Breaches
from turnproof.protocols.excerpts import value_lines

_STOPS: dict[str, Stop] = {
    "end_turn": "end",
    "stop_sequence": "end",
    "tool_use": "calls",
    "max_tokens": "limit",
    "model_context_window_exceeded": "limit",
}


def read_stop(reason: str, items: Sequence[Item], breaches: Breaches, *, any_model: bool = False) -> Stop | None:
    """A vendor that serves `any_model` may have one that gives `end_turn` beside a call, though none was recorded."""
    stop = _STOPS.get(reason, "other") if reason else None
    if stop == "end" and any(isinstance(item, Call) for item in items):
        message = f"The stop reason is `{reason}`, but the reply has a call."
        lines = value_lines("stop reason", "tool_use", reason)
        breaches.extend([Breach("stop.inconsistent", message, lines, "reason", may_be_meant=any_model)])
    if stop == "calls" and not any(isinstance(item, Call | Unknown) for item in items):
        breaches.add(
            "stop.inconsistent", "The stop reason is `tool_use`, but the reply has no call.", subject="no call"
        )
    return stop
