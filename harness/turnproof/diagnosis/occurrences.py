"""Occurrences, which are findings with their cases, and explanations, which say when a symptom shows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from turnproof.diagnosis.conditions import Conditions
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding, Symptom
from turnproof.judge.leak_evidence import LEAKED
from turnproof.results import CaseResult, Reproducer


class ProtocolRoute(NamedTuple):
    """A client's protocol with a route. Each such pair runs other code in the server."""

    route: str | None
    protocol: str


class CodePath(NamedTuple):
    """A server mostly has other code for streams than for plain replies."""

    protocol_route: ProtocolRoute
    streams: bool


def protocol_route_of(case: CaseResult) -> ProtocolRoute:
    return ProtocolRoute(case.route, case.protocol)


def code_path_of(case: CaseResult) -> CodePath:
    return CodePath(protocol_route_of(case), case.streams)


@dataclass(frozen=True, slots=True, eq=False)
class Occurrence:
    case: CaseResult
    finding: Finding
    conditions: Conditions  # those that the case has by the finding's turn

    @property
    def symptom(self) -> Symptom:
        return self.finding.symptom

    @property
    def complexity(self) -> tuple[object, ...]:
        return self.finding.level != "must", len(self.conditions), self.finding.turn, self.case.turns, self.case.id


def occurrence_of(case: CaseResult, finding: Finding) -> Occurrence:
    # A real client's turns are numbered as they came, and a finding outside any turn has the number 0.
    is_in_step = finding.turn and not case.client
    conditions = (name for name, step in case.conditions.items() if step <= finding.turn or not is_in_step)
    return Occurrence(case, finding, frozenset(conditions))


def is_cross_talk(finding: Finding) -> bool:
    """Whether it is a leak, or damage that showed only while other cases ran. An error under load is neither."""
    if finding.rule == LEAKED:
        return True
    is_damage = finding.rule in rules() and rules()[finding.rule].change != "failed"
    return is_damage and finding.frequency is not None and not finding.frequency.seen_alone


def occurrences_in(cases: Iterable[CaseResult]) -> list[Occurrence]:
    """The simplest first."""
    found = [occurrence_of(case, finding) for case in cases for finding in case.findings]
    return sorted(found, key=lambda occurrence: occurrence.complexity)


@dataclass(slots=True, eq=False)
class Explanation:
    """A symptom shows where a case has all the conditions of a trigger. A cause has one explanation, or several."""

    symptom: Symptom
    trigger: Conditions
    inferred: bool
    example: Occurrence  # its reproducer's, or else the simplest
    occurrences: list[Occurrence] = field(default_factory=list)  # those of the run that it explains
    code_paths: set[CodePath] = field(default_factory=set)  # on which it is known to hold
    reproducer: Reproducer | None = None
    known_as: str = ""  # the id that a list of known failures has for its cause
    hidden_in: str = ""  # a case in which another bug keeps it from showing

    @property
    def protocol_routes(self) -> set[ProtocolRoute]:
        return {path.protocol_route for path in self.code_paths}

    @property
    def cases(self) -> set[str]:
        return {occurrence.case.id for occurrence in self.occurrences}

    def may_explain(self, occurrence: Occurrence) -> bool:
        is_same_program = occurrence.case.parser == self.example.case.parser or bool(self.known_as)
        return is_same_program and occurrence.symptom == self.symptom and self.trigger <= occurrence.conditions

    def add(self, occurrence: Occurrence) -> None:
        self.occurrences.append(occurrence)
        self.code_paths.add(code_path_of(occurrence.case))
