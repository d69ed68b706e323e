"""A run's causes as reports show them: each with the cases that have it, and with its best example."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial

from turnproof.diagnosis.conditions import NOT_STREAMED, RESENT
from turnproof.diagnosis.titles import Details, clause_of, is_telling, title_of
from turnproof.judge.findings import Finding, Symptom
from turnproof.judge.harm import Measure, in_words, measures
from turnproof.report.client_routes import ClientRoute, client_route_of, route_words
from turnproof.report.profiles import ALL_PROFILES, is_ordinary, profile_of
from turnproof.report.wording import protocol_title
from turnproof.results import CaseResult, Cause, Pattern, Run, StepView

_PROFILE_ORDER = {profile: place for place, profile in enumerate(ALL_PROFILES)}
# The controls that take nothing away.
_TWINS = {
    NOT_STREAMED: "as a stream",
    RESENT: "with a stored history",
    "no system prompt": "with a system prompt",
    "no reasoning": "with reasoning",
    "no text": "with text before the call",
    "same tool": "with calls to two tools",
}


@dataclass(frozen=True, slots=True)
class ShownOccurrence:
    """A cause as one case has it."""

    case: CaseResult
    finding: Finding
    scenario: str = ""  # the YAML of a reproducer, which is no case of the run

    @property
    def step(self) -> StepView | None:
        for step in self.case.steps:
            if step.number == self.finding.turn:
                return step
        return None

    @property
    def has_traffic(self) -> bool:
        return bool(self.step and self.step.wire)

    @property
    def shell_script(self) -> str:
        return self.step.reproduction if self.step else ""


@dataclass(frozen=True)
class ShownCause:
    cause: Cause
    occurrences: tuple[ShownOccurrence, ...]  # the plainest first; none if the cause is hidden

    @property
    def id(self) -> str:
        return self.cause.id

    @property
    def title(self) -> str:
        return self.cause.title

    @property
    def level(self) -> str:
        return self.cause.level

    @property
    def plainest(self) -> ShownOccurrence:
        return self.occurrences[0]

    @cached_property
    def example(self) -> ShownOccurrence:
        """Its reproducer, if that is on a client route of these occurrences, and else the plainest of them."""
        reproducer = self.cause.reproducer
        if reproducer and (not self.occurrences or client_route_of(reproducer.case) in self.by_client_route):
            return ShownOccurrence(reproducer.case, reproducer.case.findings[0], reproducer.scenario)
        return self.plainest

    @property
    def finding(self) -> Finding:
        return self.example.finding

    @cached_property
    def cases(self) -> tuple[CaseResult, ...]:
        by_id = {occurrence.case.id: occurrence.case for occurrence in self.occurrences}
        return tuple(by_id.values())

    @property
    def known(self) -> str | None:
        """The reason, if all its findings are listed as known failures."""
        reasons = [occurrence.finding.known for occurrence in self.occurrences]
        if not reasons or None in reasons:
            return None
        return reasons[0]

    @cached_property
    def by_client_route(self) -> dict[ClientRoute, ShownOccurrence]:
        """The plainest occurrence on each client route."""
        plainest: dict[ClientRoute, ShownOccurrence] = {}
        for occurrence in self.occurrences:
            plainest.setdefault(client_route_of(occurrence.case), occurrence)
        return plainest

    @property
    def examples(self) -> dict[ClientRoute, ShownOccurrence]:
        """One for each client route, the main example first."""
        examples = {client_route_of(self.example.case): self.example}
        for client_route, occurrence in self.by_client_route.items():
            examples.setdefault(client_route, occurrence)
        return examples

    @property
    def routes_in_words(self) -> list[str]:
        """A recording whose protocol is unknown has no route."""
        return [route_words(example.case) for example in self.examples.values() if example.case.protocol]

    @property
    def trigger_words(self) -> str:
        words = " and ".join(map(clause_of, self.cause.trigger)) or "any request is sent"
        if self.cause.inferred:
            words += " (inferred from which cases pass)"
        return words

    @property
    def control_words(self) -> str:
        """The conversations that were seen not to have the bug. Empty if none is worth naming."""
        if self.cause.reproducer is None:
            return ""
        withouts = []
        for control in self.cause.reproducer.controls:
            if is_telling(control.without, self.cause.patterns):
                withouts.append(_TWINS.get(control.without, f"without `{control.without}`"))
        return f"the same conversation {' or '.join(withouts)}" if withouts else ""

    @cached_property
    def other_forms(self) -> list[str]:
        """The title of each further symptom that is as grave, with its simplest trigger."""
        as_grave = {each.finding.symptom for each in self.occurrences if each.finding.level == self.cause.level}
        simplest: dict[Symptom, Pattern] = {}
        for pattern in self.cause.patterns:
            simplest.setdefault(pattern.symptom, pattern)
        others = [pattern for pattern in list(simplest.values())[1:] if pattern.symptom in as_grave]
        return list(dict.fromkeys(title_of([pattern], pattern.trigger, Details()) for pattern in others))

    @property
    def other_rules(self) -> list[str]:
        """The further rules that it makes its cases break."""
        broken: set[str] = set()
        for occurrence in self.occurrences:
            broken.update(finding.rule for finding in occurrence.finding.with_consequences)
        return sorted(broken - {self.finding.rule})

    @cached_property
    def measured(self) -> list[Measure]:
        """What this very kind of fault did to real clients, on the protocols and in the modes that it shows in."""
        if self.cause.party != "server":
            return []
        found = []
        for measure in measures().get(self.finding.rule, ()):
            shows_there = (measure.protocol, measure.mode) in self._protocols_and_modes
            if shows_there and measure.subject == self.finding.subject:
                found.append(measure)
        return found

    @cached_property
    def _protocols_and_modes(self) -> set[tuple[str, str]]:
        cases = self.cases or [self.example.case]
        return {(case.protocol, "stream" if case.streams else "plain") for case in cases}

    @property
    def harm(self) -> str:
        """What was measured, for each protocol, since a client may cope on one and not on another."""
        by_protocol: dict[str, list[Measure]] = {}
        for measure in self.measured:
            by_protocol.setdefault(measure.protocol, []).append(measure)
        return " ".join(f"On {protocol_title(name)}: {in_words(measured)}" for name, measured in by_protocol.items())


def causes(run: Run) -> list[ShownCause]:
    """What to fix first comes first."""
    occurrences = _occurrences_by_cause(run, run.cases)
    return [ShownCause(cause, occurrences.get(cause.id, ())) for cause in run.causes]


def causes_in(run: Run, cases: Iterable[CaseResult]) -> list[ShownCause]:
    """The causes that these cases have, with only their occurrences."""
    occurrences = _occurrences_by_cause(run, cases)
    return [ShownCause(cause, occurrences[cause.id]) for cause in run.causes if cause.id in occurrences]


def split_by_level(found: Iterable[ShownCause]) -> tuple[list[ShownCause], list[ShownCause]]:
    """The `must` causes, and the `should` causes."""
    musts, shoulds = [], []
    for shown in found:
        if shown.level == "must":
            musts.append(shown)
        else:
            shoulds.append(shown)
    return musts, shoulds


def _occurrences_by_cause(run: Run, cases: Iterable[CaseResult]) -> dict[str, tuple[ShownOccurrence, ...]]:
    groups: dict[str, list[ShownOccurrence]] = {}
    for case in cases:
        for finding in case.findings:
            assert finding.cause, "the run was not diagnosed"
            groups.setdefault(finding.cause, []).append(ShownOccurrence(case, finding))
    ordered = {}
    for cause in run.causes:
        if cause.id in groups:
            ordered[cause.id] = tuple(sorted(groups[cause.id], key=partial(_plainest_first, cause)))
    return ordered


def _plainest_first(cause: Cause, occurrence: ShownOccurrence) -> tuple[object, ...]:
    """A cause shows best in a short, ordinary case that fails for nothing else, and that has a script."""
    case, finding = occurrence.case, occurrence.finding
    has_symptom_of_title = bool(cause.patterns) and finding.symptom == cause.patterns[0].symptom
    fails_otherwise = any(other.level == "must" and other is not finding for other in case.findings)
    return (
        finding.level != "must",
        finding.known is not None,
        not has_symptom_of_title,
        finding.frequency is None,  # only one case on each route was run often enough to tell it
        # What a report has trimmed away sorts last, so that its examples stay the same when it is read again.
        not (finding.script or occurrence.shell_script),
        not occurrence.has_traffic,
        not is_ordinary(case),
        fails_otherwise,
        _PROFILE_ORDER[profile_of(case)],
        finding.turn,
        case.turns,
        not finding.evidence,
        sum(map(len, finding.evidence)),
        case.id,
    )
