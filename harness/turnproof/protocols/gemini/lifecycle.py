"""The lifecycle of a Gemini stream: chunks with parts, of which one has the finish reason. Usage may follow it."""

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

_MOVES = {"parts": "open", "finishReason": CLOSED, "error": "failed"}
REPLY = Lifecycle("reply", {START: _MOVES, "open": _MOVES})

LIFECYCLES = (REPLY,)
