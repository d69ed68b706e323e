"""What a reader or a check finds wrong."""

from __future__ import annotations

from dataclasses import dataclass

from turnproof.wire import Party


@dataclass(frozen=True, slots=True)
class Breach:
    """A rule broken, before it is tied to a turn of a case."""

    rule: str
    message: str
    evidence: tuple[str, ...] = ()
    # Tells apart different faults under one rule. Free of ids and values: breaches that share it are one fault.
    cause: str = ""
    party: Party = "server"  # who is at fault
    field: str = ""  # the part at fault, such as a misshapen field, where `explains` needs more than the cause
    instance: str = ""  # such as a call's id: a case shows each instance of a cause, and a report shows the cause
    origin: int | None = None  # the turn that the item at fault comes from
    may_be_meant: bool = False  # somebody's tests may do this on purpose, so in their recording it is at most `should`
