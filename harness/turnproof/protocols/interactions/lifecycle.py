"""The lifecycle of an Interactions stream, as tables.

A stream is one interaction, which holds steps. Its last event has the status and the usage, and no steps. An event
that is in no table, such as `interaction.status_update`, may come at any time and is ignored. So is `[DONE]`.
"""

from __future__ import annotations

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

INTERACTION = Lifecycle(
    "interaction",
    {
        START: {"interaction.created": "open", "error": "failed"},
        "open": {"step events": "open", "interaction.completed": CLOSED, "error": "failed"},
    },
)

STEP = Lifecycle("step", {START: {"step.start": "open"}, "open": {"step.delta": "open", "step.stop": CLOSED}})

LIFECYCLES = (INTERACTION, STEP)

# For each event, its name in the INTERACTION table.
EVENTS = {
    **{name: name for name in ("interaction.created", "interaction.completed", "error")},
    **dict.fromkeys(("step.start", "step.delta", "step.stop"), "step events"),
}

# The names that the revision before May 2026 had for them.
OLDER_EVENTS = {
    "interaction.start": "interaction.created",
    "interaction.complete": "interaction.completed",
    **{f"content.{name}": f"step.{name}" for name in ("start", "delta", "stop")},
}

# For each type of delta, the type of step that it belongs in.
DELTAS = {
    "text": "model_output",
    "thought_summary": "thought",
    "thought_signature": "thought",
    "arguments_delta": "function_call",
}
