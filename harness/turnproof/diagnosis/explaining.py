"""Giving every finding of a run an explanation: by experiment while there is time, and by inference after that.

How it works, for each symptom:

1. Take the simplest case that is not explained yet. For a combined case, `unpacking.py` finds a small one like it.
2. If it has the trigger of an explanation, and the run's other cases bear that explanation out on this route, it is
   explained. If they cannot tell, cut the case down to that trigger and run it. If the symptom stays, that explains it.
3. Otherwise reduce the case. Its reproducer gives a new explanation.

A control may show that the bug has a simpler form, with another victim or another change, which is then explained too.
At the end, cases with a condition that was never seen without some bug are run without that bug's trigger. What they
show then was hidden.
"""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from turnproof.combining.features import is_crowded
from turnproof.diagnosis.absences import controls_by_addition
from turnproof.diagnosis.conditions import NOW_AND_THEN, Conditions, is_everyday, leading
from turnproof.diagnosis.cuts import conditions_of, with_only, without
from turnproof.diagnosis.inferring import JudgedCases
from turnproof.diagnosis.lab import Lab, Trial
from turnproof.diagnosis.occurrences import (
    CodePath,
    Explanation,
    Occurrence,
    ProtocolRoute,
    code_path_of,
    is_cross_talk,
    occurrence_of,
    occurrences_in,
    protocol_route_of,
)
from turnproof.diagnosis.reducing import Reduction, Shrinker, fixed_conditions, leading_to
from turnproof.diagnosis.sketch import Sketch, sketch_of
from turnproof.diagnosis.unpacking import Unpacker
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Symptom
from turnproof.judge.leak_evidence import LEAKED
from turnproof.results import CaseResult, Control, Reproducer
from turnproof.scenario.cases import Case
from turnproof.scenario.writing import yaml_text

FindCase = Callable[[CaseResult], Case | None]  # None where a case cannot be run again

_CHECKS_ON_A_PATH = 3  # after this many cases that bear a trigger out, the others there are taken on trust
_PACKS_FOR_A_GUESS = 4
_TOO_SLOW_TO_REPEAT = ("wire.deadline", "wire.too-large", "turn.failed-under-load")


class Explainer:
    def __init__(self, cases: Sequence[CaseResult]) -> None:
        self.cases = cases
        self.judged_cases = JudgedCases(cases)
        self.explanations: list[Explanation] = []
        self._unsteady: dict[Symptom, Explanation] = {}
        # Those still to explain, the simplest first. The inner dictionary is an ordered set.
        self.open: dict[Symptom, dict[Occurrence, None]] = {}
        for occurrence in occurrences_in(cases):
            self.open.setdefault(occurrence.symptom, {})[occurrence] = None
        # Where requests that overlap in time disturb each other, so would experiments.
        self.routes_with_cross_talk: set[ProtocolRoute] = set()
        for case in cases:
            if any(map(is_cross_talk, case.findings)):
                self.routes_with_cross_talk.add(protocol_route_of(case))

    def explain(self, explanation: Explanation, occurrence: Occurrence) -> None:
        if explanation not in self.explanations:
            self.explanations.append(explanation)
        explanation.add(occurrence)
        del self.open[occurrence.symptom][occurrence]

    def fitting(self, occurrence: Occurrence) -> list[Explanation]:
        """The one with the smallest trigger first. A new finding never goes under a known failure unseen."""
        is_known = occurrence.finding.known is not None
        found = [each for each in self.explanations if each.may_explain(occurrence) and (is_known or not each.known_as)]
        return sorted(found, key=lambda each: len(each.trigger))

    def conditions_beside(self, reduced: Occurrence) -> Conditions:
        """All those of the open occurrences that a reproducer may explain."""
        conditions: set[str] = set()
        for occurrence in self.open.get(reduced.symptom, ()):
            if occurrence.case.parser == reduced.case.parser and reduced.conditions <= occurrence.conditions:
                conditions |= occurrence.conditions
        return frozenset(conditions)

    def set_apart_what_comes_and_goes(self) -> None:
        """An experiment proves nothing of a fault that shows only at times, or that needs other cases."""
        for symptom, occurrences in self.open.items():
            routes = {protocol_route_of(each.case) for each in occurrences if each.finding.frequency}
            needs_others = symptom.rule == LEAKED
            unsteady = [each for each in occurrences if needs_others or protocol_route_of(each.case) in routes]
            for occurrence in unsteady:
                self.explain(self.as_unsteady(occurrence), occurrence)

    def as_unsteady(self, occurrence: Occurrence) -> Explanation:
        """The one explanation of its symptom for all the times at which no experiment can bring that about."""
        symptom = occurrence.symptom
        if symptom not in self._unsteady:
            trigger = frozenset[str]() if symptom.rule == LEAKED else frozenset([NOW_AND_THEN])
            self._unsteady[symptom] = Explanation(symptom, trigger, inferred=True, example=occurrence)
        return self._unsteady[symptom]

    def infer_the_rest(self, is_due: Callable[[Occurrence], bool]) -> None:
        for symptom, occurrences in self.open.items():
            for occurrence in list(filter(is_due, occurrences)):
                self.explain(self._inferred(symptom, occurrence), occurrence)

    def _inferred(self, symptom: Symptom, occurrence: Occurrence) -> Explanation:
        fitting = self.fitting(occurrence)
        if occurrence.case.packed and is_crowded(occurrence.case.packed.features):
            return fitting[0] if fitting else self._inferred_of_packs(occurrence)
        for explanation in fitting:
            is_proven_here = code_path_of(occurrence.case) in explanation.code_paths
            if is_proven_here or self.judged_cases.supports(explanation, occurrence.case):
                return explanation
        trigger = self._trigger_of_other_parser(occurrence)
        if trigger is None:
            trigger = self.judged_cases.likely_trigger(occurrence, self.open[symptom])
        for explanation in fitting:
            if explanation.trigger >= trigger:
                return explanation
        return Explanation(symptom, trigger, inferred=True, example=occurrence)

    def _trigger_of_other_parser(self, occurrence: Occurrence) -> Conditions | None:
        """What experiments found for the same symptom elsewhere is the best guess, if the cases here bear it out."""
        for other in self.explanations:
            fits = not other.inferred and other.symptom == occurrence.symptom and other.trigger <= occurrence.conditions
            if fits and self.judged_cases.supports(other, occurrence.case):
                return other.trigger
        return None

    def _inferred_of_packs(self, occurrence: Occurrence) -> Explanation:
        """A few packs share many conditions by chance. So a guess is made only where something else bears it out."""
        alike = list(self.open[occurrence.symptom])
        shared = frozenset.intersection(*(each.conditions for each in alike))
        trigger: Conditions = frozenset()
        if len(alike) >= _PACKS_FOR_A_GUESS:
            trigger = self.judged_cases.likely_trigger(replace(occurrence, conditions=shared), alike)
        for other in self.explanations:  # it may be one more symptom of a bug whose trigger is known
            is_in_same_cases = not other.cases.isdisjoint(each.case.id for each in alike)
            if not other.inferred and is_in_same_cases and other.trigger <= shared and not is_everyday(other.trigger):
                trigger = other.trigger
        return Explanation(occurrence.symptom, trigger, inferred=True, example=occurrence)


class Experimenter:
    def __init__(self, explainer: Explainer, lab: Lab, find_case: FindCase, at_once: int) -> None:
        self._explainer, self._lab, self._find_case = explainer, lab, find_case
        self._unpacker = Unpacker(lab, explainer.cases)
        self._of_small_packs: dict[tuple[int, Symptom], Explanation | None] = {}  # by the identity of the result
        self._slots = asyncio.Semaphore(1 if explainer.routes_with_cross_talk else at_once)
        self._checks: Counter[tuple[Explanation, CodePath]] = Counter()
        self._elusive: Counter[Symptom] = Counter()  # how often it did not show again
        self._tried_for_hidden: set[tuple[Explanation, Conditions]] = set()

    async def explain(self, is_due: Callable[[Occurrence], bool]) -> None:
        """Symptoms are worked on side by side, and each by itself in a fixed order, so the outcome never varies."""
        async with asyncio.TaskGroup() as tasks:
            for occurrences in self._explainer.open.values():
                due = [occurrence for occurrence in occurrences if is_due(occurrence)]
                if due:
                    tasks.create_task(self._explain_symptom(due))

    async def _explain_symptom(self, occurrences: Iterable[Occurrence]) -> None:
        async with self._slots:
            for occurrence in occurrences:
                if explanation := await self._explanation_after_unpacking(occurrence):
                    self._explainer.explain(explanation, occurrence)
                elif self._needs_other_cases(occurrence):
                    self._explainer.explain(self._explainer.as_unsteady(occurrence), occurrence)

    def _needs_other_cases(self, occurrence: Occurrence) -> bool:
        """Its symptom did not show in a case that ran alone, on a route where cases disturb each other."""
        has_cross_talk = protocol_route_of(occurrence.case) in self._explainer.routes_with_cross_talk
        return has_cross_talk and self._elusive[occurrence.symptom] > 0

    async def _explanation_after_unpacking(self, occurrence: Occurrence) -> Explanation | None:
        """A pack has the conditions of many triggers by chance, so only a small case like it is matched to one."""
        if not occurrence.case.packed or not self._can_be_repeated(occurrence):
            return await self._explanation_of(occurrence)
        small = await self._unpacker.smallest_like(occurrence)
        key = id(small.case), small.symptom
        if key not in self._of_small_packs:
            self._of_small_packs[key] = await self._explanation_of(small)
        return self._of_small_packs[key]

    async def _explanation_of(self, occurrence: Occurrence) -> Explanation | None:
        judged_cases = self._explainer.judged_cases
        code_path = code_path_of(occurrence.case)
        fitting = self._explainer.fitting(occurrence)
        for explanation in fitting:
            is_trusted = self._checks[explanation, code_path] >= _CHECKS_ON_A_PATH
            is_borne_out = judged_cases.supports(explanation, occurrence.case)
            if is_trusted or (is_borne_out and not _may_have_other_trigger(occurrence, explanation)):
                return explanation
        sketch, step = self._sketch_of(occurrence), occurrence.finding.turn
        if sketch is None:
            return None
        for explanation in fitting:
            allowed = explanation.trigger | fixed_conditions(occurrence.case)
            trial = await self._lab.run(with_only(leading_to(sketch, step), allowed))
            if trial and trial.finding(occurrence.symptom) and trial.conditions <= allowed:
                self._checks[explanation, code_path] += 1
                return explanation
        suspected = judged_cases.likely_trigger(occurrence, self._explainer.open[occurrence.symptom])
        return await self._by_reduction(occurrence, sketch, suspected)

    def _can_be_repeated(self, occurrence: Occurrence) -> bool:
        symptom = occurrence.symptom
        return symptom.rule not in _TOO_SLOW_TO_REPEAT and self._elusive[symptom] < _CHECKS_ON_A_PATH

    def _sketch_of(self, occurrence: Occurrence) -> Sketch | None:
        if not self._can_be_repeated(occurrence):
            return None
        case = self._find_case(occurrence.case)
        return sketch_of(case) if case else None

    async def _by_reduction(self, occurrence: Occurrence, sketch: Sketch, suspected: Conditions) -> Explanation | None:
        symptom = occurrence.symptom
        shrinker = Shrinker(self._lab, symptom, fixed_conditions(occurrence.case))
        reduction = await shrinker.reduce(sketch, occurrence.finding.turn, suspected)
        if reduction is None:
            self._elusive[symptom] += 1
            return None
        result = reduction.reproducer.result
        code_path = code_path_of(result)
        seen = Occurrence(result, next(each for each in result.findings if each.symptom == symptom), reduction.trigger)
        for explanation in self._explainer.explanations:
            if explanation.may_explain(seen) and explanation.trigger == reduction.trigger and not explanation.inferred:
                explanation.code_paths.add(code_path)
                self._checks[explanation, code_path] += 1
                return explanation
        if seen.finding.level == "must":
            beside = self._explainer.conditions_beside(seen)
            additions = await controls_by_addition(self._lab, reduction.reproducer, symptom, beside)
            reduction = replace(reduction, controls=reduction.controls | additions)
        reproducer = await self._reproducer(reduction, symptom)
        example = occurrence_of(reproducer.case, reproducer.case.findings[0])
        explanation = Explanation(
            symptom, reduction.trigger, inferred=False, example=example, code_paths={code_path}, reproducer=reproducer
        )
        self._explainer.explanations.append(explanation)
        await self._explain_simpler_forms(explanation, reduction)
        return explanation

    async def _reproducer(self, reduction: Reduction, symptom: Symptom) -> Reproducer:
        trial = reduction.reproducer
        result = await self._lab.play(trial.case, for_report=True)
        if all(finding.symptom != symptom for finding in result.findings):
            result = trial.result
        findings = sorted(result.findings, key=lambda finding: finding.symptom != symptom)
        controls = tuple(Control(name, yaml_text(each.document)) for name, each in reduction.controls.items())
        case = replace(result, findings=tuple(findings))
        return Reproducer(yaml_text(trial.document), case, controls, reduction.odd_text)

    async def _explain_simpler_forms(self, explanation: Explanation, reduction: Reduction) -> None:
        """So a cause has the same id whether or not the run holds a case with its simplest form."""
        rule = explanation.symptom.rule
        if rules()[rule].one_for_each_subject:
            return
        for control in reduction.controls.values():
            for occurrence in self._unexplained_in(control):
                if occurrence.symptom.rule == rule and not self._explainer.open.get(occurrence.symptom):
                    await self._by_reduction(occurrence, control.sketch, control.conditions)

    def _unexplained_in(self, trial: Trial) -> list[Occurrence]:
        unexplained = []
        for occurrence in occurrences_in([trial.result]):
            if not any(explanation.may_explain(occurrence) for explanation in self._explainer.explanations):
                unexplained.append(occurrence)
        return unexplained

    def _may_be_known(self, occurrence: Occurrence) -> bool:
        """Whether the case has the rare trigger of a bug that the run shows, so that this may be one more symptom."""
        for explanation in self._explainer.explanations:
            is_rare = bool(explanation.occurrences) and not is_everyday(explanation.trigger)
            is_at_same_stage = explanation.example.finding.stage == occurrence.finding.stage
            if is_rare and is_at_same_stage and explanation.trigger <= occurrence.conditions:
                return True
        return False

    async def look_behind(self, is_due: Callable[[Occurrence], bool]) -> None:
        """Find the bugs that those which are explained may hide."""
        for explanation in list(self._explainer.explanations):
            if explanation.inferred:
                continue
            for occurrence in explanation.occurrences:
                if occurrence.finding.level == "must" and is_due(occurrence) and not occurrence.case.packed:
                    await self._look_behind(explanation, occurrence)

    async def _look_behind(self, explanation: Explanation, occurrence: Occurrence) -> None:
        untested = self._explainer.judged_cases.only_beside(occurrence.symptom, occurrence.case) - explanation.trigger
        if not untested or (explanation, untested) in self._tried_for_hidden:
            return
        self._tried_for_hidden.add((explanation, untested))
        sketch = self._sketch_of(occurrence)
        if sketch is None or not explanation.trigger:
            return
        without_trigger = [without(sketch, [condition]) for condition in leading(explanation.trigger)]
        richest = max(without_trigger, key=lambda each: len(conditions_of(each) & untested))
        if conditions_of(richest).isdisjoint(untested):
            return
        trial = await self._lab.run(richest)
        if trial is None:
            return

        seen_already = {finding.symptom for finding in occurrence.case.findings if finding is not occurrence.finding}
        for behind in self._unexplained_in(trial):
            if behind.finding.level != "must" or behind.symptom in seen_already or self._may_be_known(behind):
                continue
            hidden = await self._by_reduction(behind, trial.sketch, frozenset())
            if hidden is None or hidden.occurrences or hidden.hidden_in:
                continue
            if not hidden.trigger.isdisjoint(untested):
                hidden.hidden_in = occurrence.case.id


def _may_have_other_trigger(occurrence: Occurrence, explanation: Explanation) -> bool:
    """Two rare conditions may always come together, and another upstream may stumble on the other one."""
    is_on_new_route = all(occurrence.case.route != each.route for each in explanation.protocol_routes)
    has_two_rare = not is_everyday(explanation.trigger) and not is_everyday(occurrence.conditions - explanation.trigger)
    return is_on_new_route and has_two_rare and occurrence.finding.level == "must"
