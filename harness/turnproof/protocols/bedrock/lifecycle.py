"""The lifecycle of a Converse stream, as tables. Only a call has to begin with `contentBlockStart`."""

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

MESSAGE = Lifecycle(
    "message",
    {
        START: {"messageStart": "open", "exception": "failed"},
        "open": {"block events": "open", "messageStop": "stopped", "metadata": "open", "exception": "failed"},
        "stopped": {"metadata": CLOSED, "exception": "failed"},
    },
)

BLOCK = Lifecycle(
    "block",
    {
        START: {"contentBlockStart": "open", "contentBlockDelta": "open", "contentBlockStop": CLOSED},
        "open": {"contentBlockDelta": "open", "contentBlockStop": CLOSED},
    },
)

LIFECYCLES = (MESSAGE, BLOCK)

# For each event, its name in the MESSAGE table.
STEPS = {
    **{name: name for name in ("messageStart", "messageStop", "metadata")},
    **{f"contentBlock{name}": "block events" for name in ("Start", "Delta", "Stop")},
}
