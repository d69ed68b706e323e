"""The search: generated conversations and the shrinking of each finding take turns at the target."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from turnproof.errors import TargetError
from turnproof.explore.document import document
from turnproof.explore.draft import Draft, Lane, lanes_of
from turnproof.explore.generation import generate
from turnproof.explore.known import KnownCauses
from turnproof.explore.saving import Saver, case_of
from turnproof.explore.shrinking import complexity, simpler
from turnproof.judge.findings import Finding
from turnproof.report.known import Known
from turnproof.results import CaseResult
from turnproof.run.session import Ran
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import load_scenario
from turnproof.scenario.writing import yaml_text
from turnproof.target.model import Target

Key = tuple[str, str, str]  # the level, rule and subject of a finding

_SHRINKING_SHARE = 2  # while there is something to shrink, that gets this many times the effort of the search
_LAST_CALL = 0.7  # after this share of the time, shrinking goes first
# Effort is counted in requests, so that a seed repeats a run. Only a run that stalls is charged for its time too.
_STALL_SECONDS, _STALL_EFFORT = 5, 100
_CONFIRMATIONS = 3


@dataclass(frozen=True, slots=True)
class Plan:
    seed: int
    folder: Path
    command: str  # the pytest command for this target, up to the choice of cases
    seconds: float = 60
    examples: int | None = None
    strict: bool = False
    known: Sequence[Known] = ()


@dataclass(slots=True)
class Found:
    """A distinct finding, in the simplest conversation that has shown it so far."""

    finding: Finding
    draft: Draft
    features: frozenset[str]  # those that its scenario uses
    effort: int = 0
    minimal: bool = False
    reproduced: bool | None = None  # by its file; None if the run ended before that was tried
    path: Path | None = None
    cuts: Iterator[Draft] = field(default_factory=lambda: iter(()))


@dataclass(frozen=True, slots=True)
class _Sighting:
    finding: Finding
    draft: Draft
    features: frozenset[str]


def _key(finding: Finding) -> Key:
    return finding.level, finding.rule, finding.subject


def _size(draft: Draft) -> tuple[int, int]:
    return len(draft.steps), complexity(draft)


class Search:
    def __init__(self, target: Target, run: Callable[[Case], Ran], plan: Plan) -> None:
        self.plan = plan
        self.found: list[Found] = []
        self.passed_over: set[Key] = set()  # known failures
        self.outcomes: Counter[str] = Counter()  # of the generated conversations
        self.unjudged: Counter[str] = Counter()  # why not
        self.requests = 0
        self.halted: str | None = None  # why the target could not be tested to the end
        self.interrupted = False
        self._run_case, lanes = run, lanes_of(target)
        self._drafts = generate(lanes, plan.seed, odd=plan.strict)
        self._known = KnownCauses(plan.known, lanes, plan.folder, self._run)
        self._saver = Saver(plan.folder, plan.command, plan.seed, routed=len(target.routes) > 1)
        self._seen: dict[tuple[str | None, str], Sequence[_Sighting]] = {}  # for each conversation that was run
        self._refusals: Counter[tuple[Lane, str]] = Counter()  # a feature that is refused twice is left out after that
        self._lead = 0  # how far the search is ahead of its share of the effort
        self._began = time.monotonic()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def judged(self) -> int:
        return self.outcomes["passed"] + self.outcomes["failed"]

    def explore(self, on_step: Callable[[], None] = lambda: None) -> None:
        """Use up the budget. However that ends, all that was found has its file."""
        try:
            while self.elapsed < self.plan.seconds and self._step():
                on_step()
            for found in self.found:
                if found.reproduced is None:
                    self._confirm(found)
        except KeyboardInterrupt:
            self.interrupted = True
        except TargetError as error:
            self.halted = str(error)
        finally:
            for found in self.found:
                if found.reproduced is None:
                    self._save(found)

    def _step(self) -> bool:
        waiting = [found for found in self.found if not found.minimal]
        searching = self.plan.examples is None or self.outcomes.total() < self.plan.examples
        late = self.elapsed > _LAST_CALL * self.plan.seconds
        began, before = time.monotonic(), self.requests

        def effort() -> int:
            return self.requests - before + _STALL_EFFORT * int((time.monotonic() - began) / _STALL_SECONDS)

        if waiting and (self._lead > 0 or late or not searching):
            found = min(waiting, key=lambda found: found.effort)
            self._shrink(found)
            found.effort += effort()
            self._lead -= effort()
        elif searching:
            self._generated()
            self._lead = self._lead + _SHRINKING_SHARE * effort() if waiting else 0
        return bool(waiting or searching)

    def _shrink(self, found: Found) -> None:
        if cut := next(found.cuts, None):
            self._try(cut)
        else:
            found.minimal = True
            for sighting in chain.from_iterable(self._seen.values()):
                if _key(sighting.finding) == _key(found.finding):
                    self._note(sighting)
            self._confirm(found)

    def _cuts(self, found: Found) -> Iterator[Draft]:
        """After a cut that works, go on from the same place, and end with a round in which none does."""
        while True:
            start = current = found.draft
            cuts, place = list(simpler(current)), 0
            while place < len(cuts):
                if _size(cuts[place]) < _size(current):
                    yield cuts[place]
                if found.draft is current:
                    place += 1
                else:
                    place = place if found.draft is cuts[place] else 0  # else another run found a simpler one
                    current = found.draft
                    cuts = list(simpler(current))
            if current is start:
                return

    def _generated(self) -> None:
        draft = next(self._drafts)
        refused = {feature for (lane, feature), times in self._refusals.items() if lane == draft.lane and times > 1}
        result = self._try(replace(draft, lane=replace(draft.lane, lacks=draft.lane.lacks | refused)))
        if result:
            self.outcomes[result.outcome] += 1
        if result and result.gap:
            self.unjudged[result.gap.summary] += 1
            if result.gap.feature:
                self._refusals[draft.lane, result.gap.feature] += 1

    def _try(self, draft: Draft) -> CaseResult | None:
        """Run a draft, unless the same conversation has been run. Every run can find, and simplify, any finding."""
        text, result = yaml_text(document(draft)), None
        if (draft.lane.route, text) not in self._seen:
            case = case_of(draft, text)
            result = self._run(case).result
            findings = [finding for finding in result.findings if self._is_new(finding, case)]
            self._seen[draft.lane.route, text] = [_Sighting(f, draft, case.scenario.features) for f in findings]
        for sighting in self._seen[draft.lane.route, text]:
            self._note(replace(sighting, draft=draft))
        return result

    def _note(self, sighting: _Sighting) -> None:
        """Two faults can share a rule and a subject. One that does without what the other needs is another finding."""
        alike = [found for found in self.found if _key(found.finding) == _key(sighting.finding)]
        if any(found.minimal and found.features <= sighting.features for found in alike):
            return
        found = next((found for found in alike if not found.minimal), None)
        if found is None:
            found = Found(sighting.finding, sighting.draft, sighting.features)
            found.cuts = self._cuts(found)
            self.found.append(found)
        elif _size(sighting.draft) < _size(found.draft):
            found.finding, found.draft, found.features = sighting.finding, sighting.draft, sighting.features

    def _is_new(self, finding: Finding, case: Case) -> bool:
        if not finding.fails(strict=self.plan.strict):
            return False
        if known := self._known.knows(finding, case):
            self.passed_over.add(_key(finding))
        return not known

    def _run(self, case: Case) -> Ran:
        ran = self._run_case(case)
        if ran.halted:
            raise TargetError(ran.result.reason)
        self.requests += ran.result.turns
        return ran

    def _save(self, found: Found) -> Path:
        notes = {
            "The run ended before this was fully shrunk.": not found.minimal,
            "This did not happen again when the file was run. It may depend on timing or on earlier requests.": (
                found.reproduced is False
            ),
        }
        found.path = self._saver.save(
            found.finding, found.draft, [n for n, holds in notes.items() if holds], found.path
        )
        return found.path

    def _confirm(self, found: Found) -> None:
        """Write the file, and run it as pytest will."""
        lane = found.draft.lane
        (case,) = expand(load_scenario(self._save(found)), [lane.protocol], [lane.route])
        for _ in range(_CONFIRMATIONS):
            result = self._run(case).result
            if again := next((f for f in result.findings if _key(f) == _key(found.finding)), None):
                found.finding, found.reproduced = again, True
                return
        found.reproduced = False
        self._save(found)

    def rerun(self, found: Found) -> str:
        assert found.path
        return self._saver.command(found.path, found.draft)
