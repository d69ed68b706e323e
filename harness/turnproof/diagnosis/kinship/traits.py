"""What the tests of kinship ask of an explanation, or of two."""

from __future__ import annotations

from turnproof.diagnosis.conditions import (
    DEPTHS,
    families,
    kind_of,
    leading,
    with_held,
)
from turnproof.diagnosis.occurrences import Explanation
from turnproof.diagnosis.subjects import subject_of
from turnproof.judge.catalogue import Rule, rules
from turnproof.judge.findings import Finding


def rule_of(explanation: Explanation) -> Rule:
    return rules()[explanation.symptom.rule]


def routes_of(explanation: Explanation) -> set[str | None]:
    return {each.route for each in explanation.protocol_routes}


def level_of(explanation: Explanation) -> str:
    return explanation.example.finding.level


def have_one_subject(later: Explanation, earlier: Explanation) -> bool:
    subject = subject_of(later.symptom)
    return bool(subject) and subject == subject_of(earlier.symptom)


def needs_all_of(later: Explanation, earlier: Explanation) -> bool:
    needs = families(with_held(later.trigger), later.symptom)
    return families(earlier.trigger, later.symptom) - DEPTHS <= needs


def findings_beside(explanation: Explanation) -> list[Finding]:
    """All those of its reproducer."""
    findings: list[Finding] = []
    for root in explanation.example.case.findings:
        findings += root.with_consequences
    return findings


def shows_in_reproducer(earlier: Explanation, later: Explanation) -> bool:
    return any(finding.symptom == earlier.symptom for finding in findings_beside(later))


def particular_conditions_of(explanation: Explanation) -> set[str]:
    return {condition for condition in leading(explanation.trigger) if not kind_of(condition).broad}


def need_same_particular_conditions(later: Explanation, earlier: Explanation) -> bool:
    particular = {condition for condition in earlier.trigger if not kind_of(condition).broad}
    return bool(particular) and all(kind_of(each).broad for each in later.trigger - particular)


def is_of_record(explanation: Explanation) -> bool:
    """It does no harm but to a record, such as a token count."""
    return level_of(explanation) == "should" and rule_of(explanation).harm == "record"


def is_graver(later: Explanation, earlier: Explanation) -> bool:
    harm, earlier_harm = rule_of(later).harm, rule_of(earlier).harm
    if harm == "danger" or (earlier_harm == "record" and harm != "record"):
        return True
    return level_of(later) == "must" and level_of(earlier) == "should"


def are_on_one_side(later: Explanation, earlier: Explanation) -> bool:
    return not _sides(later).isdisjoint(_sides(earlier))


def _sides(explanation: Explanation) -> set[str]:
    """An error may come from either, and a number may be rounded on either."""
    rule = rule_of(explanation)
    if explanation.symptom.subject == "at the client":  # of a leak
        return {"towards the client"}
    if rule.change in ("failed", "rounded"):
        return {"towards the model", "towards the client"}
    return {side_of(rule)}


def side_of(rule: Rule) -> str:
    return "towards the model" if rule.stage in ("request", "storage") else "towards the client"
