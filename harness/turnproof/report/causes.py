"""A run's causes as reports show them: each with the cases that have it, and with its best example."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from turnproof.diagnosis.titles import clause_of, is_telling
from turnproof.judge.findings import Finding
from turnproof.judge.harm import Measure, in_words, measures
from turnproof.report.profiles import OWN, PROFILES, LaneKey, is_ordinary, lane_of, profile_of
from turnproof.report.wording import protocol_title
from turnproof.results import CaseResult, Cause, Run, StepView

_ORDER = {profile: place for place, profile in enumerate((*PROFILES, OWN))}


@dataclass(frozen=True, slots=True)
class Occurrence:
    """A cause as one case has it."""

    case: CaseResult
    finding: Finding
    scenario: str = ""  # the YAML of a reproducer, which is no case of the run

    @property
    def step(self) -> StepView | None:
        return next((step for step in self.case.steps if step.number == self.finding.turn), None)

    @property
    def has_traffic(self) -> bool:
        return bool(self.step and self.step.wire)

    @property
    def shell_script(self) -> str:
        return self.step.reproduction if self.step else ""


@dataclass(frozen=True)
class ShownCause:
    cause: Cause
    occurrences: tuple[Occurrence, ...]  # the plainest first; none if the cause is hidden

    @property
    def id(self) -> str:
        return self.cause.id

    @property
    def title(self) -> str:
        return self.cause.title

    @property
    def level(self) -> str:
        return self.cause.level

    @cached_property
    def example(self) -> Occurrence:
        """Its reproducer, if that is on a route of these occurrences, and else the plainest of them."""
        reproducer = self.cause.reproducer
        if reproducer and (not self.occurrences or lane_of(reproducer.case) in self.by_lane):
            return Occurrence(reproducer.case, reproducer.case.findings[0], reproducer.scenario)
        return self.occurrences[0]

    @property
    def finding(self) -> Finding:
        return self.example.finding

    @cached_property
    def cases(self) -> tuple[CaseResult, ...]:
        return tuple({each.case.id: each.case for each in self.occurrences}.values())

    @property
    def known(self) -> str | None:
        """The reason, if all its findings are listed as known failures."""
        reasons = [each.finding.known for each in self.occurrences]
        return reasons[0] if reasons and None not in reasons else None

    @cached_property
    def by_lane(self) -> dict[LaneKey, Occurrence]:
        """The plainest occurrence on each protocol and route."""
        plainest: dict[LaneKey, Occurrence] = {}
        for each in self.occurrences:
            plainest.setdefault(lane_of(each.case), each)
        return plainest

    @property
    def examples(self) -> dict[LaneKey, Occurrence]:
        """One for each protocol and route, the main example first."""
        main = {lane_of(self.example.case): self.example}
        return main | {lane: each for lane, each in self.by_lane.items() if lane not in main}

    @property
    def when(self) -> str:
        """Its trigger in words."""
        clauses = " and ".join(map(clause_of, self.cause.trigger)) or "any request is sent"
        return f"{clauses} (inferred from which cases pass)" if self.cause.inferred else clauses

    @property
    def fine(self) -> str:
        """The controls that pass, in words."""
        controls = self.cause.reproducer.controls if self.cause.reproducer else ()
        names = [each.without for each in controls if is_telling(each.without, self.cause.patterns)]
        return f"the same conversation without {' or without '.join(f'`{name}`' for name in names)}" if names else ""

    @property
    def other_symptoms(self) -> list[str]:
        """The further rules that it makes its cases break."""
        broken = {each.rule for occurrence in self.occurrences for each in occurrence.finding.with_consequences}
        return sorted(broken - {self.finding.rule})

    @cached_property
    def measured(self) -> list[Measure]:
        """What this very kind of fault did to real clients, on the protocols and in the modes that it shows in."""
        found = []
        for measure in measures().get(self.finding.rule, ()) if self.cause.party == "server" else ():
            if measure.subject == self.finding.subject and (measure.protocol, measure.mode) in self._ways:
                found.append(measure)
        return found

    @property
    def all_clients_cope(self) -> bool:
        is_measured_everywhere = {(each.protocol, each.mode) for each in self.measured} == self._ways
        return is_measured_everywhere and all(each.effect == "copes" for each in self.measured)

    @cached_property
    def _ways(self) -> set[tuple[str, str]]:
        cases = self.cases or [self.example.case]
        return {(case.protocol, "stream" if case.streams else "plain") for case in cases}

    @property
    def harm(self) -> str:
        """What was measured, for each protocol, since a client may cope on one and not on another."""
        sentences = []
        for name in dict.fromkeys(each.protocol for each in self.measured):
            words = in_words(each for each in self.measured if each.protocol == name)
            sentences.append(f"On {protocol_title(name)}: {words}")
        return " ".join(sentences)


def causes(run: Run) -> list[ShownCause]:
    """What to fix first comes first."""
    occurrences = _by_cause(run.cases)
    return [ShownCause(cause, occurrences.get(cause.id, ())) for cause in run.causes]


def causes_in(run: Run, cases: Iterable[CaseResult]) -> list[ShownCause]:
    """Only as these cases have them."""
    occurrences = _by_cause(cases)
    return [ShownCause(cause, occurrences[cause.id]) for cause in run.causes if cause.id in occurrences]


def _by_cause(cases: Iterable[CaseResult]) -> dict[str, tuple[Occurrence, ...]]:
    groups: dict[str, list[Occurrence]] = {}
    for case in cases:
        for finding in case.findings:
            assert finding.cause, "the run was not diagnosed"
            groups.setdefault(finding.cause, []).append(Occurrence(case, finding))
    return {name: tuple(sorted(group, key=_plainness)) for name, group in groups.items()}


def _plainness(occurrence: Occurrence) -> tuple[object, ...]:
    """A cause shows best in a short, ordinary case that fails for nothing else, and that has a script."""
    case, finding = occurrence.case, occurrence.finding
    fails_otherwise = any(other.level == "must" and other is not finding for other in case.findings)
    return (
        finding.level != "must",
        finding.known is not None,
        finding.frequency is None,  # only one case on each route was run often enough to tell it
        # What a report has trimmed away sorts last, so that its examples stay the same when it is read again.
        not (finding.script or occurrence.shell_script),
        not occurrence.has_traffic,
        not is_ordinary(case),
        fails_otherwise,
        _ORDER[profile_of(case)],
        (finding.turn, case.turns, not finding.evidence, sum(map(len, finding.evidence))),
        case.id,
    )
