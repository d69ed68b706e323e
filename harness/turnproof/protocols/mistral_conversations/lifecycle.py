"""The lifecycle of a Mistral Conversations stream, as tables.

A stream is one response, which holds entries. A message or a function call is only its deltas, and ends with the
response. A tool that the server runs, and a handoff to another agent, start and are done. An event that is in no
table is ignored.
"""

from __future__ import annotations

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

RESPONSE = Lifecycle(
    "response",
    {
        START: {"started": "open", "error": "failed"},
        "open": {"entry events": "open", "done": CLOSED, "error": "failed"},
    },
)

OUTPUT = Lifecycle(
    "message or function call",
    {START: {"delta": "open"}, "open": {"delta": "open", "end of the response": CLOSED}},
)

EXECUTION = Lifecycle("tool execution", {START: {"started": "open"}, "open": {"delta": "open", "done": CLOSED}})

HANDOFF = Lifecycle("agent handoff", {START: {"started": "open"}, "open": {"done": CLOSED}})

LIFECYCLES = (RESPONSE, OUTPUT, EXECUTION, HANDOFF)

# An entry's events are named TYPE.STEP.
ENTRIES = {"message.output": OUTPUT, "function.call": OUTPUT, "tool.execution": EXECUTION, "agent.handoff": HANDOFF}

# For each event, its name in the RESPONSE table.
STEPS = {
    **{f"conversation.response.{step}": step for step in ("started", "done", "error")},
    **dict.fromkeys(("message.output.delta", "function.call.delta"), "entry events"),
    **{f"tool.execution.{step}": "entry events" for step in ("started", "delta", "done")},
    **{f"agent.handoff.{step}": "entry events" for step in ("started", "done")},
}
