"""The lifecycle of a Messages stream, as tables.

A stream is one message. A message holds blocks, one after another. An event that is in no table, such as `ping`,
may come at any time and is ignored.
"""

from __future__ import annotations

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

MESSAGE = Lifecycle(
    "message",
    {
        START: {"message_start": "open", "error": "failed"},
        "open": {"block events": "open", "message_delta": "ending", "message_stop": CLOSED, "error": "failed"},
        "ending": {"message_delta": "ending", "message_stop": CLOSED, "error": "failed"},
    },
)

BLOCK = Lifecycle(
    "block",
    {
        START: {"content_block_start": "open"},
        "open": {"content_block_delta": "open", "content_block_stop": CLOSED},
    },
)

LIFECYCLES = (MESSAGE, BLOCK)

# For each event, its name in the MESSAGE table.
STEPS = {
    **{name: name for name in ("message_start", "message_delta", "message_stop", "error")},
    **{f"content_block_{name}": "block events" for name in ("start", "delta", "stop")},
}

# For each type of delta: the type of block that it belongs in, and its field that carries the text.
DELTAS = {
    "text_delta": ("text", "text"),
    "thinking_delta": ("thinking", "thinking"),
    "signature_delta": ("thinking", "signature"),
    "input_json_delta": ("tool_use", "partial_json"),
}
