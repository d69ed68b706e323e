"""From bugs to causes: each one's trigger, title, impact and rank."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from turnproof.diagnosis.absences import ADDITIONS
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
from turnproof.diagnosis.places import ProtocolsInUse, place_in_engine, place_of
from turnproof.diagnosis.quoting import quote_of
from turnproof.diagnosis.specifics import joined_odd_texts, specific_clauses
from turnproof.diagnosis.titles import Details, title_of
from turnproof.diagnosis.wire_names import wire_name_in
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Symptom
from turnproof.results import CaseResult, Cause, Impact, Pattern, Reproducer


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
    trigger = [*leading(first.trigger | _absences_needed(first)), *_modes_needed(first, occurrences, cases)]
    if is_everyday(trigger) and not first.inferred and judged_cases.refutes(first):
        trigger.insert(0, UNNAMED)  # or it would count as a fault of ordinary loops
    patterns = dict.fromkeys(map(_pattern_of, [first, *bug.explanations]))
    title = title_of(list(patterns), _proven(trigger, first), _details_of(bug, trigger, cases, tested))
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


def _proven(trigger: Sequence[str], first: Explanation) -> list[str]:
    """A condition without a control may only have come along with one that has a control."""
    particular = {each for each in first.trigger.intersection(trigger) if not kind_of(each).broad}
    if particular.isdisjoint(_controlled(first)):
        return list(trigger)
    return [each for each in trigger if each not in particular - _controlled(first)]


def _details_of(bug: Bug, trigger: Sequence[str], cases: Mapping[str, CaseResult], tested: ProtocolsInUse) -> Details:
    first = bug.main
    showing = [cases[name] for name in _cases_that_title_fits(bug) if name in cases]
    place = place_in_engine(bug.components, showing) if bug.components else place_of(showing, tested)
    if not place and first.occurrences and not bug.lacks:  # with other triggers it shows on more routes
        showing = [each.case for each in first.occurrences]
        place = place_of(showing, tested)
    details = Details(place, quote=quote_of(first.example.finding))
    if first.reproducer is None:
        return details
    has_one_client = len(ProtocolsInUse.of(showing).clients) == 1
    return replace(
        details,
        clauses=specific_clauses(_with_odd_texts_of_all_parsers(first.reproducer, bug), trigger),
        damaged=_damaged_in(first.reproducer, first.symptom),
        wire_name=wire_name_in(first.reproducer) if has_one_client else "",
    )


def _with_odd_texts_of_all_parsers(reproducer: Reproducer, bug: Bug) -> Reproducer:
    if len(bug.components) < 2:
        return reproducer
    alike = [reproducer]
    for explanation in bug.explanations:
        if explanation.reproducer and explanation.symptom == bug.main.symptom:
            alike.append(explanation.reproducer)
    return replace(reproducer, odd_text=joined_odd_texts(alike))


def _damaged_in(reproducer: Reproducer, symptom: Symptom) -> list[str]:
    """The subjects of its findings that have this rule and this change."""
    subjects = []
    for finding in reproducer.case.findings:
        if (finding.rule, finding.change) == (symptom.rule, symptom.change):
            subjects.append(finding.subject)
    return subjects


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


def _controlled(first: Explanation) -> set[str]:
    """The conditions without which an experiment did not show the bug."""
    return {control.without for control in first.reproducer.controls} if first.reproducer else set()


def _absences_needed(first: Explanation) -> set[str]:
    return _controlled(first) & ADDITIONS.keys()


def _modes_needed(first: Explanation, occurrences: Sequence[Occurrence], cases: Mapping[str, CaseResult]) -> list[str]:
    """Whether a bug needs a plain reply or resent history. A control tells that, or else its cases' twins do."""
    own = {each.case.id for each in occurrences}
    controlled = _controlled(first)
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
