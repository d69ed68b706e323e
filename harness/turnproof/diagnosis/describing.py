"""From bugs to causes: each one's trigger, title, impact and rank."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import get_args

from turnproof.diagnosis.conditions import (
    NOT_STREAMED,
    RESENT,
    UNNAMED,
    is_delivery,
    is_everyday,
    kind_of,
    leading,
)
from turnproof.diagnosis.grouping import Bug
from turnproof.diagnosis.inferring import JudgedCases
from turnproof.diagnosis.lacking import loses_only_settings
from turnproof.diagnosis.occurrences import Explanation, Occurrence
from turnproof.diagnosis.quoting import quote_of
from turnproof.diagnosis.specifics import specific_clauses
from turnproof.diagnosis.titles import ProtocolsInUse, listed, place_of, title_of
from turnproof.judge.catalogue import rules
from turnproof.results import CaseResult, Cause, Impact, Pattern


def causes_of(bugs: Sequence[Bug], cases: Sequence[CaseResult]) -> tuple[Cause, ...]:
    """What to fix first comes first."""
    by_id = {case.id: case for case in cases}
    judged = [case for case in cases if case.judged]
    tested = ProtocolsInUse.of(judged)
    judged_cases = JudgedCases(judged)
    causes = [(_cause_of(bug, by_id, tested, judged_cases), bug) for bug in bugs]
    return tuple(cause for cause, _ in sorted(causes, key=lambda pair: _rank(*pair)))


def _cause_of(bug: Bug, cases: Mapping[str, CaseResult], tested: ProtocolsInUse, judged_cases: JudgedCases) -> Cause:
    first, occurrences = bug.main, bug.occurrences
    findings = [each.finding for each in occurrences] or [first.example.finding]
    trigger = [*leading(first.trigger), *_modes_needed(first, occurrences, cases)]
    if is_everyday(trigger) and not first.inferred and judged_cases.refutes(first):
        trigger.insert(0, UNNAMED)  # or it would count as a fault of ordinary loops
    patterns = dict.fromkeys(map(_pattern_of, [first, *bug.explanations]))
    specifics = {}
    if first.reproducer:
        specifics = specific_clauses(first.reproducer, trigger, of_several_parsers=len(bug.components) > 1)
    showing = ProtocolsInUse.of([cases[name] for name in _cases_that_title_fits(bug) if name in cases])
    place = listed(bug.components, "and") or place_of(showing, tested)
    quote = quote_of(first.example.finding)
    title = title_of(list(patterns), trigger, place, specifics, quote)
    return Cause(
        id=bug.id,
        title=title,
        level="must" if any(finding.level == "must" for finding in findings) else "should",
        party=first.symptom.party,
        trigger=tuple(trigger),
        cases=tuple(sorted(bug.case_ids)),
        impact=_impact(bug, trigger),
        inferred=first.inferred,
        component=", ".join(bug.components),
        patterns=tuple(patterns),
        reproducer=first.reproducer,
        hidden=not occurrences,
    )


def _cases_that_title_fits(bug: Bug) -> set[str]:
    """On other routes it may show only in a milder form, or with a delivery. Its title says nothing of those."""
    case_ids: set[str] = set()
    for explanation in bug.explanations:
        is_as_grave = explanation.example.finding.level == bug.main.example.finding.level
        if is_as_grave and not any(map(is_delivery, explanation.trigger - bug.main.trigger)):
            case_ids |= explanation.cases
    return case_ids or bug.case_ids


def _pattern_of(explanation: Explanation) -> Pattern:
    symptom, trigger = explanation.symptom, tuple(leading(explanation.trigger))
    return Pattern(symptom.rule, symptom.subject, symptom.change, symptom.party, trigger, explanation.inferred)


def _modes_needed(first: Explanation, occurrences: Sequence[Occurrence], cases: Mapping[str, CaseResult]) -> list[str]:
    """Whether a bug needs a plain reply or resent history. A control tells that, or else its cases' twins do."""
    own = {each.case.id for each in occurrences}
    controlled = {control.without for control in first.reproducer.controls} if first.reproducer else set()
    needed = []
    for condition, here, there in ((NOT_STREAMED, "-plain-", "-stream-"), (RESENT, "-resent", "-chained")):
        twins = [cases.get(there.join(name.rsplit(here, 1))) for name in own]
        has_passing_twin = condition in controlled or any(twin and twin.outcome == "passed" for twin in twins)
        if has_passing_twin and all(here in name for name in own):
            needed.append(condition)
    if RESENT in needed and "earlier turn" not in first.trigger:
        needed.remove(RESENT)  # a first turn has no history
    return needed


def _impact(bug: Bug, trigger: Sequence[str]) -> Impact:
    first = bug.main
    symptoms = {each.symptom for each in bug.explanations}
    harms = {rules()[symptom.rule].harm for symptom in symptoms if symptom.rule in rules()}
    if "danger" in harms:
        return "danger"
    if loses_only_settings(first):
        return "lacking"
    musts = [each for each in bug.occurrences if each.finding.level == "must"]
    meets_agents = any(each.case.client or each.case.id.startswith("agents/") for each in musts)
    is_ordinary = is_everyday(trigger) and (bool(first.trigger) or not first.inferred or len(musts) > 1)
    if (is_ordinary or meets_agents) and harms & {"break", "content"}:
        return "loop"
    if bug.lacks:
        return "lacking"
    return "content" if "content" in harms or is_everyday(trigger) else "rare"


def _rank(cause: Cause, bug: Bug) -> tuple[object, ...]:
    is_known = bool(bug.occurrences) and all(each.finding.known is not None for each in bug.occurrences)
    rarity = sum(not kind_of(condition).everyday for condition in cause.trigger)
    return cause.level != "must", is_known, get_args(Impact).index(cause.impact), rarity, -len(cause.cases), cause.id
