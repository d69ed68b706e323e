"""Experiments: running sketches against the target, each at most once."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from turnproof.diagnosis.conditions import Conditions
from turnproof.diagnosis.cuts import conditions_of
from turnproof.diagnosis.sketch import Sketch, sketch_of
from turnproof.diagnosis.sketch_writing import case_of, document_of
from turnproof.jsonio import Object
from turnproof.judge.findings import Finding, Symptom
from turnproof.results import CaseResult
from turnproof.scenario.cases import Case


class Play(Protocol):
    def __call__(self, case: Case, *, for_report: bool) -> Awaitable[CaseResult]:
        """Runs a case once. A result `for_report` has its traffic. Raises TargetError if the target is gone."""


@dataclass(frozen=True, slots=True)
class Trial:
    """A sketch that was run."""

    sketch: Sketch
    document: Object  # its scenario
    case: Case
    conditions: Conditions
    result: CaseResult

    def finding(self, symptom: Symptom) -> Finding | None:
        return next((finding for finding in self.result.findings if finding.symptom == symptom), None)

    def is_clear_of(self, symptom: Symptom) -> bool:
        """Whether it was judged, and has the symptom not even as a consequence of another."""
        shown = (each for root in self.result.findings for each in root.with_consequences)
        return self.result.judged and all(each.symptom != symptom for each in shown)

    def new_faults_beside(self, other: Trial) -> list[Finding]:
        """Its `must` findings that the other one does not have."""
        return [each for each in self.result.findings if each.level == "must" and not other.finding(each.symptom)]


class Lab:
    def __init__(self, play: Play, on_experiment: Callable[[], None] = lambda: None) -> None:
        self.play = play
        self.experiments = 0
        self._on_experiment = on_experiment
        self._trials: dict[tuple[object, ...], Trial | None] = {}

    async def run(self, sketch: Sketch) -> Trial | None:
        """None if the sketch is no valid conversation."""
        document = document_of(sketch)
        key = sketch.route, sketch.client, json.dumps(document)
        if key not in self._trials:
            case = case_of(sketch, document)
            self._trials[key] = await self._trial(case, document) if case else None
        return self._trials[key]

    async def play_case(self, case: Case) -> CaseResult:
        result = await self.play(case, for_report=False)
        self.experiments += 1
        self._on_experiment()
        return result

    async def _trial(self, case: Case, document: Object) -> Trial:
        result = await self.play_case(case)
        as_loaded = sketch_of(case)
        return Trial(as_loaded, document, case, conditions_of(as_loaded), result)
