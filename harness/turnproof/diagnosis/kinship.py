"""When two explanations are of one bug.

The later one has to need all that the earlier needs, and to show on a route where the earlier does. Then it is the
same bug if it is one of these:

- the same change to another victim, which needs no more than that victim. A lost history loses its user messages,
  and its system messages where it has some;
- a companion: both have one particular trigger, and come together on the same side of the server;
- the form that the bug takes with richer input, where the earlier symptom ought to show and does not.
"""

from __future__ import annotations

from turnproof.diagnosis.conditions import Conditions, families, kind_of, with_implied
from turnproof.diagnosis.inferring import ends_case
from turnproof.diagnosis.sightings import Explanation, way_of
from turnproof.judge.alterations import OF_WORDS
from turnproof.judge.catalogue import Rule, rules
from turnproof.judge.findings import Symptom

# By the subject of a finding: the conditions without which there is no such thing to damage.
_TO_EXIST = {
    "user": ["earlier turn"],
    "assistant": ["earlier turn"],
    "assistant text": ["earlier turn"],
    "call": ["result"],
    "custom call": ["custom tool", "result"],
    "result": ["result"],
    "system": ["system message", "earlier turn"],
    "developer": ["developer message", "earlier turn"],
    "instructions": ["instructions"],
    "reasoning": ["signed reasoning", "earlier turn"],
    "other item": ["item", "built-in tool", "earlier turn"],
    "other part": ["part", "earlier turn"],
    "references": ["resend"],
    "served call": ["mcp call", "earlier turn"],
    "summary": ["compaction", "earlier turn"],
}


def needed_by(symptom: Symptom) -> Conditions:
    """The conditions that go without saying, since the symptom's subject is not there without them."""
    return with_implied(_TO_EXIST.get(symptom.subject, ()))


def is_loss(symptom: Symptom) -> bool:
    return symptom.change == "lost"


def is_same_bug(later: Explanation, earlier: Explanation) -> bool:
    rule, earlier_rule = rules().get(later.symptom.rule), rules().get(earlier.symptom.rule)
    if not (rule and earlier_rule) or later.symptom.party != earlier.symptom.party:
        return False
    loses = is_loss(earlier.symptom)
    needs, earlier_needs = families(later.trigger, is_loss=loses), families(earlier.trigger, is_loss=loses)
    if not earlier_needs <= needs or later.lanes.isdisjoint(earlier.lanes):
        return False
    if rule is earlier_rule and _is_same_change(later, earlier, rule, needs - earlier_needs):
        return True
    if rule.harm == "danger" or _side(rule) != _side(earlier_rule):
        return False
    beside = [each for root in later.example.case.findings for each in root.with_consequences]
    is_particular = not all(kind_of(condition).broad for condition in earlier.trigger)
    if any(finding.symptom == earlier.symptom for finding in beside):
        return is_particular and needs == earlier_needs and rule is not earlier_rule
    is_of_one_thing = later.symptom.subject == earlier.symptom.subject != ""
    would_show = way_of(later.example.case) in earlier.ways or needs - earlier_needs <= {"streamed"}
    is_masked = any(map(ends_case, beside))
    is_graver = later.example.finding.level == "must" and earlier.example.finding.level != "must"
    return (is_particular or is_of_one_thing) and would_show and not (is_masked or is_graver or rule is earlier_rule)


def _is_same_change(later: Explanation, earlier: Explanation, rule: Rule, further_needs: Conditions) -> bool:
    first, second = earlier.symptom, later.symptom
    if first.change != second.change and not OF_WORDS.issuperset([first.change, second.change]):
        return False
    if first.subject == second.subject:
        return not later.ways.isdisjoint(earlier.ways)
    return not rule.one_for_each_subject and further_needs <= needed_by(second)


def _side(rule: Rule) -> str:
    return "towards the model" if rule.stage in ("request", "storage") else "towards the client"
