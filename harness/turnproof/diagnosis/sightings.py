"""Sightings, which are findings with their cases, and explanations, which say when a symptom shows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from turnproof.diagnosis.conditions import Conditions
from turnproof.judge.findings import Finding, Symptom
from turnproof.results import CaseResult, Reproducer


class Lane(NamedTuple):
    """One way through the server's code."""

    route: str | None
    protocol: str


class Way(NamedTuple):
    """A server mostly has other code for streams than for plain replies."""

    lane: Lane
    streams: bool


def lane_of(case: CaseResult) -> Lane:
    return Lane(case.route, case.protocol)


def way_of(case: CaseResult) -> Way:
    return Way(lane_of(case), case.streams)


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    case: CaseResult
    finding: Finding
    conditions: Conditions  # those that the case has by the finding's turn

    @property
    def symptom(self) -> Symptom:
        return self.finding.symptom

    @property
    def complexity(self) -> tuple[object, ...]:
        return self.finding.level != "must", len(self.conditions), self.finding.turn, self.case.turns, self.case.id


def sighting_of(case: CaseResult, finding: Finding) -> Sighting:
    # A real client's turns are numbered as they came, and a finding outside any turn has the number 0.
    is_in_step = finding.turn and not case.client
    conditions = (name for name, step in case.conditions.items() if step <= finding.turn or not is_in_step)
    return Sighting(case, finding, frozenset(conditions))


def sightings_in(cases: Iterable[CaseResult]) -> list[Sighting]:
    """The simplest first."""
    found = [sighting_of(case, finding) for case in cases for finding in case.findings]
    return sorted(found, key=lambda sighting: sighting.complexity)


@dataclass(slots=True, eq=False)
class Explanation:
    """A symptom shows where a case has all the conditions of a trigger. A cause has one explanation, or several."""

    symptom: Symptom
    trigger: Conditions
    inferred: bool
    example: Sighting  # its reproducer's, or else the simplest
    sightings: list[Sighting] = field(default_factory=list)  # those of the run that it explains
    ways: set[Way] = field(default_factory=set)  # on which it is known to hold
    reproducer: Reproducer | None = None
    known_as: str = ""  # the id that a list of known failures has for its cause
    hidden_in: str = ""  # a case in which another bug keeps it from showing

    @property
    def lanes(self) -> set[Lane]:
        return {way.lane for way in self.ways}

    @property
    def cases(self) -> set[str]:
        return {sighting.case.id for sighting in self.sightings}

    def may_explain(self, sighting: Sighting) -> bool:
        is_same_program = sighting.case.parser == self.example.case.parser or bool(self.known_as)
        return is_same_program and sighting.symptom == self.symptom and self.trigger <= sighting.conditions

    def add(self, sighting: Sighting) -> None:
        self.sightings.append(sighting)
        self.ways.add(way_of(sighting.case))
