"""The search: it runs generated conversations, and shrinks each new finding with the shrinker of diagnosis."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from turnproof.diagnosis.conditions import Conditions
from turnproof.diagnosis.cuts import conditions_of
from turnproof.diagnosis.lab import Lab
from turnproof.diagnosis.occurrences import occurrence_of
from turnproof.diagnosis.reducing import Shrinker, fixed_conditions
from turnproof.diagnosis.sketch import Sketch, sketch_of
from turnproof.diagnosis.sketch_writing import document_of
from turnproof.errors import TargetError
from turnproof.explore.document import document
from turnproof.explore.draft import Draft, TargetApi, apis_of
from turnproof.explore.generation import generate
from turnproof.explore.known import KnownCauses
from turnproof.explore.saving import Saver, case_of
from turnproof.judge.findings import Finding, Symptom
from turnproof.report.known import Known
from turnproof.results import CaseResult
from turnproof.run.session import Ran
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import load_scenario
from turnproof.scenario.writing import yaml_text
from turnproof.target.model import Target

_CONFIRMATIONS = 3


@dataclass(frozen=True, slots=True)
class SearchPlan:
    seed: int
    folder: Path
    command: str  # the pytest command for this target, up to the choice of cases
    seconds: float = 60
    examples: int | None = None
    strict: bool = False
    known: Sequence[Known] = ()


@dataclass(slots=True)
class Discovery:
    """A distinct finding, in the simplest conversation that has shown it so far."""

    finding: Finding
    sketch: Sketch
    variant: str  # of its case
    minimal: bool = False
    reproduced: bool | None = None  # by its file; None if the run ended before that was tried
    path: Path | None = None

    @property
    def trigger(self) -> Conditions:
        """Empty until it has been shrunk, so that until then it stands for every finding of its symptom."""
        return conditions_of(self.sketch) if self.minimal else frozenset()


class _OutOfTime(Exception):
    pass


class Search:
    def __init__(self, target: Target, run: Callable[[Case], Ran], plan: SearchPlan) -> None:
        self.plan = plan
        self.found: list[Discovery] = []
        self.passed_over: set[Symptom] = set()  # known failures
        self.outcomes: Counter[str] = Counter()  # of the generated conversations
        self.unjudged: Counter[str] = Counter()  # why not
        self.requests = 0
        self.halted: str | None = None  # why the target could not be tested to the end
        self.interrupted = False
        self._run_case = run
        apis = apis_of(target)
        self._drafts = generate(apis, plan.seed, odd=plan.strict)
        self._known = KnownCauses(plan.known, apis, plan.folder, self._run)
        self._saver = Saver(plan.folder, plan.command, plan.seed, routed=len(target.routes) > 1)
        self._lab = Lab(self._experiment)
        # A feature that is refused twice is left out after that.
        self._refusals: Counter[tuple[TargetApi, str]] = Counter()
        self._on_step: Callable[[], None] = lambda: None
        self._began = time.monotonic()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def judged(self) -> int:
        return self.outcomes["passed"] + self.outcomes["failed"]

    def explore(self, on_step: Callable[[], None] = lambda: None) -> None:
        """Use up the budget. However that ends, all that was found has its file."""
        self._on_step = on_step
        try:
            while self.elapsed < self.plan.seconds and self.outcomes.total() != self.plan.examples:
                self._try_a_conversation()
        except KeyboardInterrupt:
            self.interrupted = True
        except TargetError as error:
            self.halted = str(error)
        finally:
            for found in self.found:
                if found.reproduced is None:
                    self._save(found)

    def _try_a_conversation(self) -> None:
        draft = self._without_refused_features(next(self._drafts))
        case = case_of(draft, yaml_text(document(draft)))
        result = self._run(case).result
        self.outcomes[result.outcome] += 1
        if result.gap:
            self.unjudged[result.gap.summary] += 1
            if result.gap.feature:
                self._refusals[draft.api, result.gap.feature] += 1
        new = {finding.symptom: finding for finding in result.findings if self._is_new(finding, case, result)}
        waiting = [Discovery(finding, sketch_of(case), case.variant) for finding in new.values()]
        self.found += waiting
        for found in waiting:
            self._shrink(found, fixed_conditions(result))
            if self._is_repeat(found):
                self.found.remove(found)
            else:
                self._confirm(found)

    def _without_refused_features(self, draft: Draft) -> Draft:
        lacks = set(draft.api.lacks)
        for (api, feature), times in self._refusals.items():
            if api == draft.api and times > 1:
                lacks.add(feature)
        return replace(draft, api=replace(draft.api, lacks=frozenset(lacks)))

    def _is_new(self, finding: Finding, case: Case, result: CaseResult) -> bool:
        if not finding.fails(strict=self.plan.strict):
            return False
        if self._known.knows(finding, case):
            self.passed_over.add(finding.symptom)
            return False
        held = occurrence_of(result, finding).conditions
        return not any(found.finding.symptom == finding.symptom and found.trigger <= held for found in self.found)

    def _is_repeat(self, new: Discovery) -> bool:
        others = (found for found in self.found if found is not new and found.finding.symptom == new.finding.symptom)
        return any(found.trigger <= new.trigger for found in others)

    def _shrink(self, found: Discovery, fixed: Conditions) -> None:
        symptom = found.finding.symptom
        shrinker = Shrinker(self._lab, symptom, fixed)
        try:
            found.minimal = asyncio.run(shrinker.reduce(found.sketch, found.finding.turn, frozenset())) is not None
        except _OutOfTime:
            pass
        finally:
            if best := shrinker.best:
                found.finding = best.finding(symptom) or found.finding
                found.sketch, found.variant = best.sketch, best.case.variant

    async def _experiment(self, case: Case, *, for_report: bool) -> CaseResult:
        if self.elapsed >= self.plan.seconds:
            raise _OutOfTime
        return self._run(case).result

    def _run(self, case: Case) -> Ran:
        ran = self._run_case(case)
        if ran.halted:
            raise TargetError(ran.result.reason)
        self.requests += ran.result.turns
        self._on_step()
        return ran

    def _save(self, found: Discovery) -> Path:
        notes = []
        if found.reproduced is False:
            notes.append(
                "This did not happen again when the file was run. It may depend on timing or on earlier requests."
            )
        elif not found.minimal:
            notes.append("The run ended before this was fully shrunk.")
        found.path = self._saver.save(found.finding, document_of(found.sketch), found.variant, notes, found.path)
        return found.path

    def _confirm(self, found: Discovery) -> None:
        """Write the file, and run it as pytest will."""
        (case,) = expand(load_scenario(self._save(found)), [found.sketch.protocol.name], [found.sketch.route])
        for _ in range(_CONFIRMATIONS):
            for finding in self._run(case).result.findings:
                if finding.symptom == found.finding.symptom:
                    found.finding = finding
                    found.reproduced = True
                    return
        found.reproduced = False
        self._save(found)

    def rerun(self, found: Discovery) -> str:
        assert found.path
        return self._saver.command(found.path, found.variant)
