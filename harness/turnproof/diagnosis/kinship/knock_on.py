"""Whether one explanation is never seen apart from another, and can follow from it."""

from __future__ import annotations

from turnproof.diagnosis.conditions import (
    DEPTHS,
    is_everyday,
    leading,
    split,
    with_held,
)
from turnproof.diagnosis.inferring import ends_case
from turnproof.diagnosis.kinship.traits import (
    are_on_one_side,
    findings_beside,
    have_one_subject,
    is_graver,
    is_of_record,
    level_of,
    need_same_particular_conditions,
    needs_all_of,
    particular_conditions_of,
    rule_of,
    shows_in_reproducer,
)
from turnproof.diagnosis.occurrences import Explanation, code_path_of
from turnproof.diagnosis.subjects import needed_by
from turnproof.judge.catalogue import Rule, rules
from turnproof.judge.findings import Symptom
from turnproof.results import CaseResult

_ANY_TOOL_LOOP = {"tool", "call", "result", "streamed", "stored history", *DEPTHS}
_PARTS_OF_AN_ITEM = {"field", "part"}
_DAMAGED_ITEM_RULES = {"history.item-lost", "history.item-altered", "reply.item-lost", "reply.item-altered"}
_VAGUE_RULES = {"turn.unexpected"}  # whatever goes wrong may break them


def is_never_seen_apart(later: Explanation, earlier: Explanation) -> bool:
    if not later.protocol_routes <= earlier.protocol_routes:
        return False
    if earlier.inferred and not earlier.known_as:  # its trigger may be too small
        others = [each.case for each in later.occurrences if each.case.id not in earlier.cases]
        return all(_has_as_consequence(case, earlier.symptom) for case in others)
    return needs_all_of(later, earlier) or (not later.inferred and shows_in_reproducer(earlier, later))


def _has_as_consequence(case: CaseResult, symptom: Symptom) -> bool:
    return any(each.symptom == symptom for root in case.findings for each in root.consequences)


def can_follow(later: Explanation, earlier: Explanation) -> bool:
    rule, earlier_rule = rule_of(later), rule_of(earlier)
    if _judge_has_linked(later, earlier) or _is_of_dropped_tool(later, earlier):
        return True
    if _is_named_as_its_effect(later, earlier):
        return True
    if _is_of_spoilt_turn(later, earlier) or _is_part_of_damaged_item(later, earlier):
        return True
    if later.symptom.rule in _VAGUE_RULES and shows_in_reproducer(earlier, later) and rule_of(earlier).harm != "record":
        return True
    if is_graver(later, earlier):
        return is_of_record(earlier) and need_same_particular_conditions(later, earlier)
    if rule is earlier_rule and rule.one_for_each_subject and not particular_conditions_of(earlier):
        return False
    if level_of(earlier) == "must" and earlier_rule.harm != "record" and _is_aftermath(later, earlier):
        return True
    if not are_on_one_side(later, earlier):  # as when the client's call goes to the model, and not to the client
        is_of_same_item = have_one_subject(later, earlier) and shows_in_reproducer(earlier, later)
        return is_of_same_item and not is_everyday(earlier.trigger)
    if not shows_in_reproducer(earlier, later):
        return _takes_its_place(later, earlier)
    if earlier_rule.change == "failed" and rule.harm == "record":  # it is about that very error
        return later.trigger == earlier.trigger
    if rule is earlier_rule and later.trigger == earlier.trigger and not is_everyday(later.trigger):
        return True
    is_of_damaged_item = not is_of_record(earlier) and have_one_subject(later, earlier) and rule.stage != "stream"
    return is_of_damaged_item or need_same_particular_conditions(later, earlier)


def _is_of_spoilt_turn(later: Explanation, earlier: Explanation) -> bool:
    earlier_rule = rule_of(earlier)
    if not earlier_rule.spoils_the_turn or rule_of(later).harm == "danger":
        return False
    if earlier_rule.stage == "request":
        return True
    return rule_of(later).stage != "request" and shows_in_reproducer(earlier, later)


def _is_part_of_damaged_item(later: Explanation, earlier: Explanation) -> bool:
    """A text's citations go where the text goes, and are not found on a text that has changed."""
    rule = rule_of(later)
    needs_a_part = any(split(condition)[0] in _PARTS_OF_AN_ITEM for condition in later.trigger)
    if not needs_a_part or rule.change != "lost" or not shows_in_reproducer(earlier, later):
        return False
    for symptom in (earlier.symptom, *consequences(earlier)):
        if symptom.rule in _DAMAGED_ITEM_RULES and rules()[symptom.rule].stage == rule.stage:
            return True
    return False


def _judge_has_linked(later: Explanation, earlier: Explanation) -> bool:
    """Whether the judge has put one under the other, in a case that shows both."""
    if later.symptom in consequences(earlier):
        return True
    is_stall = ends_case(later.example.finding) and rule_of(earlier).stage == "stream"
    return (is_stall or is_of_record(earlier)) and earlier.symptom in consequences(later)


def _is_named_as_its_effect(later: Explanation, earlier: Explanation) -> bool:
    """The earlier rule's `explains` has this very rule and subject, so no case has to show both."""
    for effect in rule_of(earlier).explains:
        fits_the_earlier = not effect.when or earlier.symptom.subject in effect.when
        if fits_the_earlier and effect.rule == later.symptom.rule and later.symptom.subject in effect.about:
            return True
    return False


def consequences(explanation: Explanation) -> set[Symptom]:
    symptoms: set[Symptom] = set()
    for occurrence in (explanation.example, *explanation.occurrences):
        symptoms.update(finding.symptom for finding in occurrence.finding.consequences)
    return symptoms


def _is_of_dropped_tool(later: Explanation, earlier: Explanation) -> bool:
    """A server that drops a kind of tool altogether has no further bugs in how it handles that kind."""
    is_dropped = earlier.symptom.rule == "request.tool-lost" and len(leading(earlier.trigger)) == 1
    return is_dropped and not is_everyday(earlier.trigger) and rule_of(later).harm != "danger"


def _is_aftermath(later: Explanation, earlier: Explanation) -> bool:
    """Whether the earlier bug has damaged what the later one's turn reads, waits for or goes on from."""
    earlier_rule = rule_of(earlier)
    if _reads_damaged_reply(later, earlier):
        return True
    if later.symptom.rule == "cache.prefix-broken" and earlier_rule.stage == "request":
        return shows_in_reproducer(earlier, later)
    if earlier_rule.stage == "stream":
        return _follows_broken_stream(later, earlier)
    if "stored history" in earlier.trigger and earlier_rule.stage in ("request", "storage"):
        return _follows_damaged_store(later, earlier)
    # The upstream may be the one that stores the damaged request.
    is_read_back = earlier_rule.stage == "request" and rule_of(later).stage == "storage"
    return is_read_back and rule_of(later).change == earlier_rule.change and shows_in_reproducer(earlier, later)


def _reads_damaged_reply(later: Explanation, earlier: Explanation) -> bool:
    """The reply of an earlier turn is damaged, and is then sent back or read from the store."""
    rule, earlier_rule = rule_of(later), rule_of(earlier)
    turns = [each.turn for each in findings_beside(later) if each.symptom == earlier.symptom]
    if earlier_rule.stage not in ("reply", "stream") or not any(turn < later.example.finding.turn for turn in turns):
        return False
    if rule.stage not in ("request", "storage"):  # the server may refuse what it has written itself
        is_sent_back = any(split(condition)[0] == "resend" for condition in later.trigger)
        is_malformed = is_sent_back and earlier_rule.change == "malformed"
        needs_only_its_reply = not is_everyday(earlier.trigger) and later.trigger - DEPTHS == earlier.trigger
        return rule.change == "failed" and (is_malformed or needs_only_its_reply)
    is_read_back = "stored history" in later.trigger and rule.change == earlier_rule.change
    if is_read_back or earlier_rule.change == rule.change == "malformed":
        return True
    # It would be chance if another bug needed what only the earlier one has a reason to need.
    return bool(earlier.trigger - _ANY_TOOL_LOOP - needed_by(later.symptom))


def _follows_broken_stream(later: Explanation, earlier: Explanation) -> bool:
    rule = rule_of(later)
    if rule.id == "wire.deadline":
        return True
    breaks_the_frame = bool(rule_of(earlier).explains) and shows_in_reproducer(earlier, later)
    return breaks_the_frame and rule.stage == "stream" and (rule.harm != "record" or not is_everyday(later.trigger))


def _follows_damaged_store(later: Explanation, earlier: Explanation) -> bool:
    rule, earlier_rule = rule_of(later), rule_of(earlier)
    if rule.stage == "storage" and rule.harm != "record":
        return True
    if _is_about_refusal(rule) and later.trigger != earlier.trigger:
        return True
    if rule.stage != earlier_rule.stage:
        return False
    if rule.change == earlier_rule.change:
        return shows_in_reproducer(earlier, later)
    # What is left of a damaged history looks out of place, as does a result whose call is gone.
    is_damaged_there = any(finding.rule == earlier_rule.id for finding in findings_beside(later))
    return earlier_rule.change == "lost" and rule.change == "added" and is_damaged_there


def _is_about_refusal(rule: Rule) -> bool:
    """A valid request is refused, or an invalid one is not."""
    return rule.change in ("failed", "malformed", "accepted", "ignored") and rule.stage != "stream"


def _takes_its_place(later: Explanation, earlier: Explanation) -> bool:
    """The earlier symptom ought to show in the later one's reproducer and does not: richer input has changed it."""
    if any(map(ends_case, findings_beside(later))):  # an error may simply hide it
        return False
    if rule_of(later).stage == "stream" and not earlier.trigger <= with_held(later.trigger):
        return False  # another kind of item may well pass where the earlier one's does not
    is_its_stream = bool(earlier.trigger) and later.trigger - earlier.trigger == {"streamed"}
    if is_its_stream and rule_of(earlier).change == "failed":
        return True
    if not (is_its_stream or code_path_of(later.example.case) in earlier.code_paths):
        return False
    return bool(particular_conditions_of(earlier)) or have_one_subject(later, earlier)
