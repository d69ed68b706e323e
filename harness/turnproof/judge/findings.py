"""Findings: breaches tied to a turn, with one finding for each fault however many turns repeat it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from turnproof.judge.catalogue import Level, rules
from turnproof.protocols.base import Breach


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    level: Level
    turn: int  # counted from 1
    message: str
    evidence: tuple[str, ...] = ()
    cause: str = ""  # tells apart different faults under one rule, and is the same in every case that has the fault
    also: tuple[int, ...] = ()  # later turns with the same fault
    line: int | None = None  # of the turn, in its scenario file
    known: str | None = None  # the reason, when the finding is listed as a known failure


class Findings:
    def __init__(self) -> None:
        self._found: dict[tuple[str, str, Level], Finding] = {}

    def add(self, turn: int, breaches: Iterable[Breach], *, line: int | None = None, lenient: bool = False) -> None:
        """Record the breaches of a turn. With `lenient`, none of them is more than `should`."""
        for breach in breaches:
            level: Level = "should" if lenient else rules()[breach.rule].level
            key = (breach.rule, breach.cause, level)
            first = self._found.get(key)
            if first is None:
                fields = (breach.message, breach.evidence, breach.cause.partition("#")[0])
                self._found[key] = Finding(breach.rule, level, turn, *fields, line=line)
            elif turn != first.turn and turn not in first.also:
                self._found[key] = replace(first, also=(*first.also, turn))

    def all(self) -> tuple[Finding, ...]:
        """`must` before `should`, and each in the order of the turns."""
        return tuple(sorted(self._found.values(), key=lambda finding: (finding.level != "must", finding.turn)))
