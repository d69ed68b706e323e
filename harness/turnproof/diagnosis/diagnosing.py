"""Diagnosis, between the judge and the reports. It gives a run its causes, and each finding its cause's id.

How it works. A gateway answers `tool_choice: none` with HTTP 500, and six cases fail.

1. Each case has *conditions*, such as `streamed`, `tool` and `tool_choice: none`. `cuts/` knows how to take each away.
2. `explaining.py` takes the simplest of the six, and has `reducing.py` cut it down for as long as the HTTP 500 stays.
   The conditions that are left are the *trigger*. A symptom with its trigger is an *explanation*, and this one fits
   the other five cases too. Where no experiment can run, `inferring.py` guesses the trigger from the cases that pass.
3. One bug may have several symptoms. `kinship/` says which explanations belong together, and `grouping.py` joins
   them into a bug with an id. `describing.py` makes that a cause with a rank, and `titles.py` puts it in words.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from turnproof.diagnosis.conditions import with_implied
from turnproof.diagnosis.crashes import is_crash, open_crashes, place_crashes, place_crashes_by_experiment
from turnproof.diagnosis.describing import causes_of
from turnproof.diagnosis.explaining import Experimenter, Explainer, FindCase
from turnproof.diagnosis.grouping import bugs_of
from turnproof.diagnosis.lab import Lab
from turnproof.diagnosis.occurrences import Explanation, Occurrence, code_path_of, occurrence_of
from turnproof.judge.catalogue import Level
from turnproof.judge.findings import Finding
from turnproof.results import Cause, Pattern, Run

IsNew = Callable[[Finding], bool]


@dataclass(frozen=True, slots=True)
class KnownCause:
    """What a list of known failures says of a cause."""

    id: str
    pattern: Pattern


class Diagnosis:
    """Call `experiment` for as long as there is time, if there is a live mock, and then `finish`."""

    def __init__(self, run: Run, known: Iterable[KnownCause] = (), is_new: IsNew = lambda _: True) -> None:
        """The causes that `run` has already, as from its shards, keep what experiments found of them.

        Experiments are only for findings that are no known failures, and for which `is_new` holds.
        """
        self._is_new = is_new
        self._run = run
        self._explainer = Explainer(run.cases)
        self._take_known(list(known))
        for cause in run.causes:
            self._take_earlier(cause)
        self._explainer.set_apart_what_comes_and_goes()

    @property
    def symptoms_left(self) -> int:
        """Those that experiments may yet explain."""
        return sum(any(map(self._is_due, occurrences)) for occurrences in self._explainer.open.values())

    def _is_due(self, occurrence: Occurrence) -> bool:
        return occurrence.finding.known is None and not occurrence.case.replayed and self._is_new(occurrence.finding)

    def _take_known(self, known: Sequence[KnownCause]) -> None:
        for entry in known:
            listed = [
                each for each in self._open_occurrences(entry.id, entry.pattern) if each.finding.known is not None
            ]
            if listed:
                explanation = _explanation_of(entry.pattern, listed[0])
                explanation.known_as = entry.id
                for occurrence in listed:
                    self._explainer.explain(explanation, occurrence)

    def _take_earlier(self, cause: Cause) -> None:
        for pattern in (each for each in cause.patterns if not each.inferred):
            own = self._open_occurrences(cause.id, pattern)
            if cause.reproducer and pattern is cause.patterns[0]:
                case = cause.reproducer.case
                explanation = _explanation_of(pattern, occurrence_of(case, case.findings[0]))
                explanation.reproducer, explanation.code_paths = cause.reproducer, {code_path_of(case)}
                explanation.hidden_in = cause.cases[0] if cause.hidden else ""
            elif own:
                explanation = _explanation_of(pattern, own[0])
            else:
                continue
            self._explainer.explanations.append(explanation)
            for occurrence in own:
                self._explainer.explain(explanation, occurrence)
            self._take_crashes(cause.id, explanation)

    def _take_crashes(self, cause_id: str, explanation: Explanation) -> None:
        """Only an experiment could put them under this cause, and a merge can run none."""
        cases = {each.case.id for each in explanation.occurrences}
        for crash in open_crashes(self._explainer):
            if crash.finding.cause == cause_id and crash.case.id in cases:
                self._explainer.explain(explanation, crash)

    def _open_occurrences(self, cause_id: str, pattern: Pattern) -> list[Occurrence]:
        trigger = with_implied(pattern.trigger)
        of_symptom = self._explainer.open.get(pattern.symptom, {})
        return [each for each in of_symptom if each.finding.cause == cause_id and trigger <= each.conditions]

    async def experiment(self, lab: Lab, find_case: FindCase, at_once: int) -> None:
        """It may be cancelled at any moment, so the gravest findings come first."""
        experimenter = Experimenter(self._explainer, lab, find_case, at_once)
        # Each route of a model server is a process that takes long to start, so they are taken one by one.
        routes = dict.fromkeys(case.route if case.parser else None for case in self._run.cases)
        for route in routes:
            await experimenter.explain(partial(self._is_due_on, route, ("must",)))
        for route in routes:
            is_due = partial(self._is_due_on, route, ("must", "should"))
            await experimenter.explain(is_due)
            await place_crashes_by_experiment(self._explainer, lab, find_case)
            await experimenter.look_behind(is_due)

    def _is_due_on(self, route: str | None, levels: tuple[Level, ...], occurrence: Occurrence) -> bool:
        """None stands for all routes."""
        is_chosen = route in (None, occurrence.case.route) and occurrence.finding.level in levels
        return is_chosen and self._is_due(occurrence) and not is_crash(occurrence)

    def finish(self) -> Run:
        self._explainer.infer_the_rest(lambda each: not is_crash(each))
        place_crashes(self._explainer)
        self._explainer.infer_the_rest(is_crash)
        cases = self._run.cases
        bugs = bugs_of(self._explainer.explanations, cases)
        ids = {}
        for bug in bugs:
            for occurrence in bug.occurrences:
                ids[occurrence.case.id, id(occurrence.finding)] = bug.id
        labelled = []
        for case in cases:
            findings = tuple(replace(finding, cause=ids[case.id, id(finding)]) for finding in case.findings)
            labelled.append(replace(case, findings=findings) if findings else case)
        return replace(self._run, cases=tuple(labelled), causes=causes_of(bugs, cases))


def diagnosed(run: Run) -> Run:
    """Without any experiment."""
    return Diagnosis(run).finish()


def _explanation_of(pattern: Pattern, example: Occurrence) -> Explanation:
    return Explanation(pattern.symptom, with_implied(pattern.trigger), pattern.inferred, example)
