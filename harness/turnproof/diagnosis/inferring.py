"""What the run itself tells of a trigger, by which of its cases show a symptom and which do not.

A trigger is grown one condition at a time. The next is the one that best keeps the cases with the symptom and sheds
those without it, by the information gain of Quinlan's FOIL. Sets of cases are integers, with one bit for each case.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from turnproof.diagnosis.conditions import NOT_STREAMED, RESENT, Conditions, implied_by, kind_of, split, with_implied
from turnproof.diagnosis.occurrences import Explanation, Occurrence, ProtocolRoute, protocol_route_of
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding, Symptom
from turnproof.results import CaseResult

_RELIABLE = 0.8  # the share of the cases with a trigger that have to show its symptom
_REFUTING = 10  # so many cases without the symptom, for each case with it, refute a trigger
_LEAST_GAIN = 0.3  # in bits, for each case with the symptom
# By a finding's stage and subject: what any experiment would find to be needed.
_CERTAIN = {
    ("request", "call"): ["result"],
    ("request", "result"): ["result"],
    ("request", "system"): ["system message"],
    ("request", "developer"): ["developer message"],
    ("request", "reasoning"): ["reasoning", "earlier turn"],
    ("reply", "call"): ["call"],
    ("reply", "reasoning"): ["reasoning"],
}


class JudgedCases:
    """The judged cases of a run, by their protocol and route."""

    def __init__(self, cases: Iterable[CaseResult]) -> None:
        by_route: defaultdict[ProtocolRoute, list[CaseResult]] = defaultdict(list)
        for case in cases:
            if case.judged:
                by_route[protocol_route_of(case)].append(case)
        self._by_route = defaultdict(lambda: _Cases([]), {route: _Cases(own) for route, own in by_route.items()})

    def likely_trigger(self, occurrence: Occurrence, alike: Iterable[Occurrence]) -> Conditions:
        """`alike` are the occurrences of the same symptom that still lack an explanation."""
        route = protocol_route_of(occurrence.case)
        cases = self._by_route[route]
        failing = cases.named(each.case for each in alike if protocol_route_of(each.case) == route)
        passing = cases.clear_of(occurrence.symptom)
        candidates = occurrence.conditions | _opposites(occurrence.case)
        trigger = with_implied(_CERTAIN.get((occurrence.finding.stage, occurrence.finding.subject), ())) & candidates
        failing, passing = failing & cases.with_all(trigger), passing & cases.with_all(trigger)
        while failing and passing:
            gains = {each: _gain(failing, passing, cases.having[each]) for each in candidates - trigger}
            best = max(gains, key=lambda each: (round(gains[each], 6), *_preference(each, occurrence)), default=None)
            if best is None or gains[best] < _LEAST_GAIN * (failing & cases.having[best]).bit_count():
                break
            trigger |= with_implied([best])
            failing, passing = failing & cases.having[best], passing & cases.having[best]
        return trigger - {NOT_STREAMED, RESENT}

    def supports(self, explanation: Explanation, case: CaseResult) -> bool:
        """Whether the cases that are sent like this one, and that have the trigger, mostly show the symptom."""
        cases = self._by_route[protocol_route_of(case)]
        mode = "streamed" if case.streams else NOT_STREAMED
        failing, passing = cases.count_with([*explanation.trigger, mode], explanation.symptom)
        return failing >= _RELIABLE * (failing + passing)

    def refutes(self, explanation: Explanation) -> bool:
        """Whether nearly all cases with the trigger are clear of the symptom. The bug then needs something more."""
        example = explanation.example.case
        cases = self._by_route[protocol_route_of(example)]
        failing, passing = cases.count_with([*explanation.trigger, *_opposites(example)], explanation.symptom)
        return passing > _REFUTING * max(failing, 1)

    def pass_with(self, condition: str, routes: Iterable[ProtocolRoute]) -> bool:
        """Whether any case that has the condition passes."""
        return any(self._by_route[route].having[condition] & self._by_route[route].passed for route in routes)

    def only_beside(self, symptom: Symptom, case: CaseResult) -> Conditions:
        """The conditions of a case that its protocol and route have never had without the symptom."""
        cases = self._by_route[protocol_route_of(case)]
        return frozenset(each for each in case.conditions if not cases.having[each] & ~cases.showing[symptom])


class _Cases:
    def __init__(self, cases: Sequence[CaseResult]) -> None:
        self._bits = {case.id: 1 << place for place, case in enumerate(cases)}
        self._all = (1 << len(cases)) - 1
        self.passed = self.named(case for case in cases if case.outcome == "passed")
        self.having: defaultdict[str, int] = defaultdict(int)  # by condition
        self.showing: defaultdict[Symptom, int] = defaultdict(int)
        self._breaking: defaultdict[str, int] = defaultdict(int)  # by rule
        self._cut_short = 0
        for case in cases:
            bit = self._bits[case.id]
            for condition in (*case.conditions, *_opposites(case)):
                self.having[condition] |= bit
            for root in case.findings:
                for finding in root.with_consequences:
                    self.showing[finding.symptom] |= bit
                    self._breaking[finding.rule] |= bit
                    if ends_case(finding):
                        self._cut_short |= bit

    def named(self, cases: Iterable[CaseResult]) -> int:
        return sum({self._bits.get(case.id, 0) for case in cases})

    def with_all(self, conditions: Iterable[str]) -> int:
        found = self._all
        for condition in conditions:
            found &= self.having[condition]
        return found

    def count_with(self, conditions: Iterable[str], symptom: Symptom) -> tuple[int, int]:
        """Of the cases with all these conditions: how many show the symptom, and how many are clear of it."""
        holding = self.with_all(conditions)
        return (holding & self.showing[symptom]).bit_count(), (holding & self.clear_of(symptom)).bit_count()

    def clear_of(self, symptom: Symptom) -> int:
        """Those that would have shown it. One that ended early, or broke the rule in another way, may hide it."""
        rule = rules().get(symptom.rule)
        is_apart = rule is not None and rule.one_for_each_subject
        akin = self.showing[symptom] if is_apart else self._breaking[symptom.rule]
        return self._all & ~akin & ~self._cut_short


def ends_case(finding: Finding) -> bool:
    rule = rules().get(finding.rule)
    return (
        rule is not None
        and finding.level == "must"
        and (rule.change == "failed" or rule.id == "upstream.request-invalid")
    )


def _opposites(case: CaseResult) -> Conditions:
    """No cut takes these away, and yet a bug may need them."""
    found = set()
    if "streamed" not in case.conditions:
        found.add(NOT_STREAMED)
    if "stored history" not in case.conditions:
        found.add(RESENT)
    return frozenset(found)


def _gain(failing: int, passing: int, having: int) -> float:
    kept = (failing & having).bit_count()
    if not kept:
        return 0.0
    share_before = failing.bit_count() / (failing | passing).bit_count()
    share_after = kept / ((failing | passing) & having).bit_count()
    return kept * math.log2(share_after / share_before)


def _preference(condition: str, occurrence: Occurrence) -> tuple[object, ...]:
    """Among conditions that always come together: one that the finding names, or else the more general."""
    finding, member = occurrence.finding, split(condition)[1]
    is_named = bool(member) and (member == finding.subject or f"`{member}`" in finding.message)
    return is_named, not kind_of(condition).everyday, -len(implied_by(condition)), condition
