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
    # What it is about, such as a kind of item or a field. It holds no id, no value and no words of a server.
    subject: str = ""
    party: Party = "server"  # who is at fault
    change: str = ""  # what became of the subject, where that can be said more exactly than the rule does
    field: str = ""  # the part at fault, such as a misshapen field, where `explains` needs more than the subject
    instance: str = ""  # such as a call's id, where a case is to show each instance of a fault
    origin: int | None = None  # the turn that the item at fault comes from
    may_be_meant: bool = False  # somebody's tests may do this on purpose, so in their recording it is at most `should`
