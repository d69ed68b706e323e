"""When two explanations are of one bug.

They have to show on one route. Then they are one bug if one of these holds, where the later one is the less simple:

- It is the same change, with all that the earlier one needs and at most another victim. A lost history loses its user
  messages, and its system messages where it has some.
- It is the same symptom, and the later trigger may hold the earlier one in another form. Parallel calls to an MCP
  server are parallel calls too.
- Both are on one side of the server, and need the same rare conditions.
- The later one needs all that the earlier one does, never shows on a route without it, and follows from it. A stream
  whose frame is broken breaks further rules, a history that is stored wrongly upsets the turns that go on from it, and
  richer input may turn one symptom into another.
"""

from __future__ import annotations

from turnproof.diagnosis.conditions import Conditions, families, is_everyday, kind_of, leading, with_implied
from turnproof.diagnosis.inferring import ends_case
from turnproof.diagnosis.sightings import Explanation, way_of
from turnproof.judge.alterations import OF_WORDS
from turnproof.judge.catalogue import Rule, rules
from turnproof.judge.findings import Symptom

_DEPTHS = {"earlier turn", "two earlier turns"}
_SUBJECTS = {"call.arguments-not-json": "call", "value.number-rounded": "call"}  # of rules whose findings name none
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
    "served error": ["mcp event: tool error", "earlier turn"],
    "summary": ["compaction", "earlier turn"],
}


def needed_by(symptom: Symptom) -> Conditions:
    """The conditions that go without saying, since the symptom's subject is not there without them."""
    return with_implied(_TO_EXIST.get(symptom.subject, ()))


def is_same_bug(later: Explanation, earlier: Explanation) -> bool:
    rule, earlier_rule = rules().get(later.symptom.rule), rules().get(earlier.symptom.rule)
    if not (rule and earlier_rule) or later.symptom.party != earlier.symptom.party:
        return False
    if rule.party != earlier_rule.party or later.lanes.isdisjoint(earlier.lanes):  # `crashes.py` places a client's
        return False
    if _is_same_change(later.symptom, earlier.symptom):
        return _has_another_victim(later, earlier) or _has_trigger_in_another_form(later, earlier)
    if _is_known_consequence(later, earlier) or _is_aftermath(later, earlier) or _is_of_lost_feature(later, earlier):
        return True
    levels = later.example.finding.level, earlier.example.finding.level
    is_graver = levels == ("must", "should") or (earlier_rule.harm == "record" and rule.harm != "record")
    if is_graver or rule.harm == "danger":
        return False
    if _sides(rule).isdisjoint(_sides(earlier_rule)):
        return levels == ("should", "must") and rule.harm == "record" and _rare(later) == _rare(earlier) != set()
    if rule is earlier_rule and rule.one_for_each_subject and not _is_particular(earlier):
        return False
    return _has_same_rare_conditions(later, earlier) or _follows_from(later, earlier)


def _is_same_change(first: Symptom, second: Symptom) -> bool:
    rule, other = rules()[first.rule], rules()[second.rule]
    if rule.one_for_each_subject and first.subject != second.subject:
        return False
    is_of_content = (rule.stage, rule.harm) == (other.stage, other.harm) == (rule.stage, "content")
    are_victims = is_of_content and first.subject in _TO_EXIST and second.subject in _TO_EXIST
    is_alike = first.change == second.change or OF_WORDS.issuperset([first.change, second.change])
    return is_alike and (rule is other or are_victims)


def _has_another_victim(later: Explanation, earlier: Explanation) -> bool:
    needs, earlier_needs = families(later.trigger, later.symptom), families(earlier.trigger, later.symptom)
    if not earlier_needs - _DEPTHS <= needs:
        return False
    if later.symptom.subject == earlier.symptom.subject:
        return not later.ways.isdisjoint(earlier.ways)
    if later.symptom.subject not in _TO_EXIST:  # such as a type of part, which its trigger names
        return True
    to_exist = set(needed_by(later.symptom))
    if later.symptom.subject == "assistant" and "call" in earlier.trigger:
        to_exist.add("text before a call")
    return needs - earlier_needs <= families(to_exist, later.symptom)


def _has_trigger_in_another_form(later: Explanation, earlier: Explanation) -> bool:
    """Any bug may give an error, so the same error is no sign of the same bug."""
    is_opaque = any(kind_of(condition).opaque for condition in later.trigger ^ earlier.trigger)
    is_same_thing = later.symptom.subject == earlier.symptom.subject or "served call" in later.symptom.subject
    is_same_thing |= _is_particular(earlier) and earlier.trigger <= later.trigger
    is_opaque |= later.example.finding.level != earlier.example.finding.level  # an odd delivery has lowered one
    is_error = rules()[later.symptom.rule].change == "failed"
    return is_opaque and is_same_thing and not is_error


def _is_particular(explanation: Explanation) -> bool:
    return not all(kind_of(condition).broad for condition in explanation.trigger)


def _rare(explanation: Explanation) -> set[str]:
    kinds = ((condition, kind_of(condition)) for condition in leading(explanation.trigger))
    return {condition for condition, kind in kinds if not (kind.everyday or kind.broad)}


def _has_same_rare_conditions(later: Explanation, earlier: Explanation) -> bool:
    rare, earlier_rare = _rare(later), _rare(earlier)
    if later.symptom.change == earlier.symptom.change == "lost":
        rare, earlier_rare = set(families(rare, later.symptom)), set(families(earlier_rare, earlier.symptom))
    if not (earlier_rare and (later.lanes <= earlier.lanes or earlier.lanes <= later.lanes)):
        return False
    is_at_one_place = later.example.finding.stage == earlier.example.finding.stage and later.lanes == earlier.lanes
    return rare == earlier_rare or (rare > earlier_rare and is_at_one_place)


def _is_known_consequence(later: Explanation, earlier: Explanation) -> bool:
    """Whether the judge has one under the other, in the cases that show both."""
    could_hold_it = earlier.trigger <= later.trigger or any(kind_of(each).opaque for each in later.trigger)
    if not (could_hold_it and later.lanes <= earlier.lanes):
        return False
    is_its_stall = ends_case(later.example.finding) and earlier.example.finding.stage == "stream"
    return later.symptom in _consequences(earlier) or (is_its_stall and earlier.symptom in _consequences(later))


def _consequences(explanation: Explanation) -> set[Symptom]:
    sightings = [explanation.example, *explanation.sightings]
    return {each.symptom for sighting in sightings for each in sighting.finding.consequences}


def _is_of_lost_feature(later: Explanation, earlier: Explanation) -> bool:
    """A server that drops a kind of tool altogether has no further bugs in how it handles that kind."""
    is_dropped = earlier.symptom.rule == "request.tool-lost" and len(leading(earlier.trigger)) == 1
    is_optional = not is_everyday(earlier.trigger) and rules()[later.symptom.rule].harm != "danger"
    return is_dropped and is_optional and earlier.trigger <= later.trigger and later.lanes <= earlier.lanes


def _is_aftermath(later: Explanation, earlier: Explanation) -> bool:
    """Whether the earlier bug has harmed what the later one's turn goes on from, or waits for."""
    rule, earlier_rule = rules()[later.symptom.rule], rules()[earlier.symptom.rule]
    needs, earlier_needs = (families(each.trigger, later.symptom) - _DEPTHS for each in (later, earlier))
    if not (earlier_needs <= needs and later.lanes <= earlier.lanes) or rule.harm == "danger":
        return False
    if earlier.example.finding.level != "must" or earlier_rule.harm == "record":
        return False
    if rule.id == "wire.deadline":
        return earlier_rule.stage == "stream"
    turns = [each.turn for each in later.example.case.findings if each.symptom == earlier.symptom]
    is_of_refusal = rule.change in ("failed", "malformed", "accepted", "ignored") and rule.stage != "stream"
    if "stored history" in earlier_needs and earlier_rule.stage in ("request", "storage"):
        is_same_damage = bool(turns) and (rule.stage, rule.change) == (earlier_rule.stage, earlier_rule.change)
        reads_the_store = rule.stage == "storage" and rule.harm != "record"
        return reads_the_store or is_same_damage or (is_of_refusal and later.trigger != earlier.trigger)
    is_sent_on = is_of_refusal and rule.stage == "request" and earlier_rule.change == "malformed"
    return is_sent_on and any(turn < later.example.finding.turn for turn in turns)


def _follows_from(later: Explanation, earlier: Explanation) -> bool:
    if not (earlier.trigger <= later.trigger and later.lanes <= earlier.lanes):
        return False
    rule, earlier_rule = rules()[later.symptom.rule], rules()[earlier.symptom.rule]
    beside = [each for root in later.example.case.findings for each in root.with_consequences]
    is_particular = _is_particular(earlier)
    if any(finding.symptom == earlier.symptom for finding in beside):
        has_knock_on_effects = earlier_rule.stage == "stream" and bool(earlier_rule.explains)
        is_of_broken_stream = has_knock_on_effects and rule.stage == "stream" and rule.harm != "record"
        is_its_error = earlier_rule.change == "failed" and rule.harm == "record" and later.trigger == earlier.trigger
        return is_of_broken_stream or is_its_error or (is_particular and later.trigger == earlier.trigger)
    # The earlier symptom ought to show in the later one's example, and does not.
    is_its_stream = bool(earlier.trigger) and later.trigger - earlier.trigger == {"streamed"}
    would_show = is_its_stream or way_of(later.example.case) in earlier.ways
    is_of_one_thing = _subject_of(later.symptom) == _subject_of(earlier.symptom) != ""
    is_twin = is_its_stream and earlier_rule.change == "failed"
    return would_show and (is_particular or is_of_one_thing or is_twin) and not any(map(ends_case, beside))


def _subject_of(symptom: Symptom) -> str:
    return symptom.subject or _SUBJECTS.get(symptom.rule, "")


def _sides(rule: Rule) -> set[str]:
    """An error may come from either, and a number may be rounded on either."""
    if rule.change in ("failed", "rounded"):
        return {"towards the model", "towards the client"}
    return {"towards the model" if rule.stage in ("request", "storage") else "towards the client"}
