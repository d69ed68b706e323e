"""Stream lifecycles as tables, which can be read against a specification and drawn in the docs.

Each reader steps through its tables. An event that a table does not allow is a finding, such as `stream.not-opened` or
`stream.out-of-order`. The reader then recovers and still adds up the items, so later turns can run. Unknown events and
fields are legal and ignored. A stream that reports an error is a failed turn, and is not also blamed for what it leaves
open.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

START = "start"
CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Lifecycle:
    """The states of one thing in a stream, from START to CLOSED: for each state, where each event leads."""

    name: str
    table: Mapping[str, Mapping[str, str]]

    def step(self, state: str, event: str) -> str | None:
        """The next state, or None if `event` may not happen in `state`."""
        moves = self.table.get(state)
        return moves.get(event) if moves else None

    def diagram(self) -> str:
        """The table as a Mermaid state diagram."""
        lines = ["stateDiagram-v2"]
        for state, moves in self.table.items():
            for goal in dict.fromkeys(moves.values()):
                events = ", ".join(event for event in moves if moves[event] == goal)
                lines.append(f"    {'[*]' if state == START else state} --> {goal}: {events}")
        return "\n".join(lines)
