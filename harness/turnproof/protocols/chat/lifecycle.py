"""The lifecycle of a Chat Completions stream, as tables.

Chunks have no types. What one holds makes its events: a delta with text, reasoning or fragments of calls, then a
finish reason. A chunk with neither, such as the one with the usage, may come anywhere before `[DONE]`. Calls may
be open at the same time, and each fragment names its call by `index`.
"""

from __future__ import annotations

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

COMPLETION = Lifecycle(
    "completion",
    {
        START: {"delta": "open", "finish_reason": "finished", "error": "failed"},
        "open": {"delta": "open", "finish_reason": "finished", "error": "failed"},
        "finished": {"error": "failed", "DONE": CLOSED},
        "failed": {"error": "failed", "DONE": CLOSED},
    },
)

CALL = Lifecycle(
    "call",
    {
        START: {"id": "unnamed"},
        "unnamed": {"arguments": "unnamed", "name": "open"},
        "open": {"arguments": "open", "finish_reason": CLOSED},
    },
)

LIFECYCLES = (COMPLETION, CALL)
