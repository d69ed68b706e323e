"""From an imported scenario to the smallest one that still shows the capture's fault on a target.

1. The fault is the first of the capture's `must` findings that shows. A capture of one side may show none.
   Then it is what the target does wrong in the turn that was refused, or else in any turn.
2. The scenario is played until the fault shows: the turns that lead to it alone, and then all of them. A fault in a
   reply may need the model's way of cutting its stream into chunks, so then each delivery is tried too.
3. If the fault does not show, step 2 is done again with the mock refusing what the vendor behind the gateway does.
4. The client's spelling is cut down, then the conversation by the shrinker of diagnosis, and then the spelling again.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.diagnosis.lab import Trial
from turnproof.diagnosis.reducing import Shrinker, fixed_conditions, leading_to
from turnproof.diagnosis.sketch import Sketch, mended
from turnproof.errors import TargetError
from turnproof.judge.findings import Finding, Symptom
from turnproof.protocols.base import Vendor
from turnproof.protocols.delivery import DELIVERIES
from turnproof.recordings.importing import Imported, is_refusal, likeliest_incident_first
from turnproof.recordings.spelt_sketches import SpeltLab, spelling_cuts, spelt_sketch_of
from turnproof.results import CaseResult
from turnproof.run.session import Session
from turnproof.scenario.cases import Case
from turnproof.target.model import Target

_MOST_FAULTS = 4
_Wanted = Finding | str | None  # a finding of the capture, or else a rule, or else any `must`


@dataclass(frozen=True, slots=True)
class Reproduced:
    finding: Finding
    case: Case
    trial: Trial | None  # None: only the whole imported scenario shows it
    vendor: Vendor | None = None  # that the mock has to play, where the target does not say so
    is_minimal: bool = True


@dataclass(frozen=True, slots=True)
class NotReproduced:
    results: tuple[CaseResult, ...]  # of the imported scenario, on each route


class _OutOfTime(Exception):
    pass


def minimise(imported: Imported, target: Target, *, rule: str | None, seconds: float) -> Reproduced | NotReproduced:
    """`rule` chooses among several faults. `seconds` is for shrinking, and counts from when the fault has shown."""
    outcome: Reproduced | NotReproduced = NotReproduced(())
    wanted: list[_Wanted] = [*imported.faults_for(rule)[:_MOST_FAULTS]]
    for fault in wanted or [rule]:
        outcome = _minimise_one(imported, target, fault, seconds)
        if isinstance(outcome, Reproduced):
            break
    return outcome


def _minimise_one(imported: Imported, target: Target, fault: _Wanted, seconds: float) -> Reproduced | NotReproduced:
    with Session(target) as session:
        outcome = _Minimiser(imported, session, fault, seconds).run()
    if isinstance(outcome, Reproduced) or not _refused_turns(imported.case):
        return outcome
    if any(route.upstream_vendor for route in target.routes):
        return outcome
    for vendor in imported.vendors or _vendors_behind(outcome.results):
        routes = tuple(replace(route, upstream_vendor=vendor) for route in target.routes)
        with Session(replace(target, routes=routes)) as session:
            as_vendor = _Minimiser(imported, session, fault, seconds).run()
        if isinstance(as_vendor, Reproduced):
            return replace(as_vendor, vendor=vendor)
    return outcome


def _refused_turns(case: Case) -> set[int]:
    return {turn.number for turn in case.scenario.turns if turn.once_refused}


def _vendors_behind(results: Sequence[CaseResult]) -> list[Vendor]:
    return list(dict.fromkeys(protocols.by_name(each.upstream).vendor for each in results if each.upstream))


class _Minimiser:
    def __init__(self, imported: Imported, session: Session, wanted: _Wanted, seconds: float) -> None:
        self._imported, self._session, self._seconds = imported, session, seconds
        self._fault = wanted if isinstance(wanted, Finding) else None
        self._rule = wanted if isinstance(wanted, str) else None
        self._lab = SpeltLab(self._play)
        self._deadline = float("inf")

    def run(self) -> Reproduced | NotReproduced:
        return asyncio.run(self._run())

    async def _run(self) -> Reproduced | NotReproduced:
        results = []
        for route in self._session.target.routes:
            if self._imported.case.protocol.name not in route.protocols:
                continue
            case = replace(self._imported.case, route=route.name)
            for sketch in self._short_sketches(case):
                trial = await self._lab.run(sketch)
                if trial and (finding := self._finding_in(trial.result, trial.case)):
                    return await self._shrink(trial, finding)
            results.append(await self._play(case, for_report=False))
            if finding := self._finding_in(results[-1], case):
                trial = await self._lab.run(spelt_sketch_of(case))
                if trial and trial.finding(finding.symptom):
                    return await self._shrink(trial, finding)
                return Reproduced(finding, case, None, is_minimal=False)
        return NotReproduced(tuple(results))

    def _short_sketches(self, case: Case) -> Iterator[Sketch]:
        """A long session is slow to play, and the turn of the fault with the one before it is mostly enough."""
        number = self._fault.turn if self._fault else min(_refused_turns(case), default=0)
        if not number:
            return
        path = leading_to(spelt_sketch_of(case), number)
        short = mended(path.without_steps(set(path.path_to(number)[:-2])))
        yield from (short, path)
        if self._fault and self._fault.stage in ("reply", "stream"):
            for delivery in DELIVERIES.values():
                if not delivery.of_engine:
                    yield replace(short, delivery=delivery)

    def _finding_in(self, result: CaseResult, case: Case) -> Finding | None:
        """The finding of a run that stands for the capture's fault."""
        findings = [each for each in result.findings if each.party == "server"]
        if self._fault:
            return _same_fault(self._fault, findings)
        if self._rule:
            return next((each for each in findings if each.rule == self._rule), None)
        refused = _refused_turns(case)
        for finding in sorted(findings, key=likeliest_incident_first):
            is_that_refusal = is_refusal(finding) and not refused.isdisjoint([finding.turn, *finding.also])
            if finding.level == "must" and (is_that_refusal or not refused):
                return finding
        return None

    async def _shrink(self, trial: Trial, finding: Finding) -> Reproduced:
        self._deadline = time.monotonic() + self._seconds
        self._best, symptom = trial, finding.symptom
        shrinker = Shrinker(self._lab, symptom, fixed_conditions(trial.result))
        is_minimal = True
        try:
            await self._cut_spelling(symptom)
            try:
                await shrinker.reduce(self._best.sketch, finding.turn, frozenset())
            finally:
                self._best = shrinker.best or self._best
            await self._cut_spelling(symptom)
        except _OutOfTime:
            is_minimal = False
        best = self._best
        return Reproduced(best.finding(symptom) or finding, best.case, best, is_minimal=is_minimal)

    async def _cut_spelling(self, symptom: Symptom) -> None:
        has_shrunk = True
        while has_shrunk:
            has_shrunk = False
            for sketch in spelling_cuts(self._best.sketch):
                trial = await self._lab.run(sketch)
                if trial and trial is not self._best and trial.finding(symptom):
                    self._best, has_shrunk = trial, True
                    break

    async def _play(self, case: Case, *, for_report: bool) -> CaseResult:
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        ran = self._session.run(case)
        if ran.halted:
            raise TargetError(ran.result.reason)
        return ran.result


def _same_fault(fault: Finding, findings: Sequence[Finding]) -> Finding | None:
    """The mock words a refusal in its own way, so only there may the subject differ."""
    same_rule = [each for each in findings if each.rule == fault.rule and each.level in ("must", fault.level)]
    for finding in sorted(same_rule, key=lambda each: each.symptom != fault.symptom):
        if finding.subject == fault.subject or is_refusal(finding):
            return finding
    return None
