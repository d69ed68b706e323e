"""The lifecycle of an Ollama stream: lines with pieces of one message, and then one that says `done`."""

from turnproof.protocols.lifecycle import CLOSED, START, Lifecycle

_MOVES = {"line": "open", "done": CLOSED, "error": "failed"}
REPLY = Lifecycle("reply", {START: _MOVES, "open": _MOVES})

LIFECYCLES = (REPLY,)
