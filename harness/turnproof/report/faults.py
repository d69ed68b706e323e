"""A fault is a cause as some cases have it, with the one case that shows it best.

Evidence is never borrowed. The example of a cause on a client route and transport is always a case of just those.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from turnproof.diagnosis.conditions import NOT_STREAMED, split
from turnproof.diagnosis.specifics import specific_clauses
from turnproof.diagnosis.titles import Details, title_of
from turnproof.report.causes import ShownCause, ShownOccurrence, causes_in
from turnproof.report.client_routes import Channel, channel_of
from turnproof.report.severity import Severity, fatal_consequence, rank, severity_of
from turnproof.results import CaseResult, Cause, Pattern, Run

_MODES = ("streamed", NOT_STREAMED)


@dataclass(frozen=True, slots=True)
class Fault:
    cause: Cause
    example: ShownOccurrence
    severity: Severity

    @property
    def words(self) -> str:
        """What goes wrong in this example, and when. It names no route, and quotes no difference or error."""
        words = self._title()
        result = fatal_consequence(self.example)
        if result is None:
            return words
        if result.is_of_client:
            return f"{words}, and then the client does not finish"
        pattern = Pattern(result.rule, result.subject, result.change, result.party, trigger=())
        effect = title_of([pattern], [], Details())
        return f"{words}, and then {effect[0].lower()}{effect[1:]}"

    def _title(self) -> str:
        patterns = [pattern for pattern in self.cause.patterns if pattern.symptom == self.example.finding.symptom]
        patterns = patterns or list(self.cause.patterns)  # a client's crash is put under the cause of another symptom
        if not patterns:
            return self.cause.title
        is_main_form = patterns[0] is self.cause.patterns[0]
        trigger = self.cause.trigger if is_main_form else patterns[0].trigger
        conditions = [each for each in trigger if split(each)[0] not in ("client", *_MODES)]
        clauses = {}
        is_of_several_parsers = ", " in self.cause.component  # each may stumble on other characters
        if is_main_form and self.cause.reproducer and not is_of_several_parsers:
            clauses = specific_clauses(self.cause.reproducer, conditions)
        words = title_of(patterns, conditions, Details(clauses=clauses))
        modes = [mode for mode in _MODES if mode in trigger]
        if modes and not self.example.case.client and "stream" not in words:  # an agent's user has no choice of mode
            words += f" ({modes[0]})"
        return words

    def culprit(self, run: Run) -> str:
        """Whose fault it is, by name."""
        case, finding = self.example.case, self.example.finding
        if finding.party == "client" and case.client:
            return case.client
        if finding.party != "server":
            return f"the {finding.party}"
        if finding.rule.startswith("template."):
            return "the chat template"
        server = run.target.name.removesuffix("-scripted")
        if case.parser and finding.rule.startswith(("history.", "request.tool-")):  # both have made the prompt
            return f"{server} or the chat template"
        return server


def faults_in(run: Run, cases: Iterable[CaseResult]) -> list[Fault]:
    """The causes that fail any of these cases, the worst first."""
    faults = []
    for shown in causes_in(run, cases):
        failing = [each for each in shown.occurrences if each.finding.fails(strict=False)]
        if failing:
            example = _gravest(shown.cause, failing)
            faults.append(Fault(shown.cause, example, severity_of(shown.cause, example)))
    return sorted(faults, key=_worst_first)


def _worst_first(fault: Fault) -> tuple[int, bool, bool]:
    """Where all else is equal, a server's fault tells more than one that the client has with every server."""
    return rank(fault.severity), not _upsets_client(fault.example), fault.example.finding.party != "server"


def _gravest(cause: Cause, occurrences: Iterable[ShownOccurrence]) -> ShownOccurrence:
    """Of equally grave ones the first, which is the plainest."""
    return min(occurrences, key=lambda each: (rank(severity_of(cause, each)), not _upsets_client(each)))


def _upsets_client(occurrence: ShownOccurrence) -> bool:
    """Whether a real client went wrong through no fault of its own."""
    return any(each.is_of_client and each.party == "server" for each in occurrence.finding.with_consequences)


def cases_by_channel(shown: ShownCause) -> dict[Channel, ShownOccurrence]:
    """The case that shows a cause best, on each channel that has it."""
    by_channel: dict[Channel, list[ShownOccurrence]] = {}
    for occurrence in shown.occurrences:
        by_channel.setdefault(channel_of(occurrence.case), []).append(occurrence)
    return {channel: _gravest(shown.cause, occurrences) for channel, occurrences in by_channel.items()}


def examples_by_channel(shown: ShownCause) -> dict[Channel, ShownOccurrence]:
    """The same, with the main example first. That may be a reproducer, unless it leaves out a client's failure."""
    cases = cases_by_channel(shown)
    main = channel_of(shown.example.case)
    examples = {main: shown.example} | cases
    if shown.example.scenario and not _upsets_client(examples[main]):
        examples[main] = shown.example
    return examples
