"""Whether two explanations make the same change, under triggers of which one holds the other."""

from __future__ import annotations

import re

from turnproof.diagnosis.conditions import Conditions, is_delivery, is_everyday, kind_of, leading, split
from turnproof.diagnosis.kinship.rare_conditions import rare_conditions_of
from turnproof.diagnosis.kinship.traits import level_of, needs_all_of, particular_conditions_of, rule_of, side_of
from turnproof.diagnosis.occurrences import Explanation
from turnproof.diagnosis.quoting import servers_message
from turnproof.diagnosis.subjects import is_of_an_item
from turnproof.judge.alterations import CUT_SHORT, EMPTIED, OF_WORDS, PART_MISSING
from turnproof.judge.catalogue import rules
from turnproof.judge.evidence import ERROR_IN_A_200
from turnproof.judge.findings import Symptom

_ABOUT_ONE_FIELD = ("wrong value", "missing field", "unknown field")  # refusals whose change ends with the field's name
_TELLING_MESSAGE = 4  # words; a shorter message of a server, such as "internal error", fits any bug


def is_same_change(first: Symptom, second: Symptom) -> bool:
    rule, other = rules()[first.rule], rules()[second.rule]
    if rule.milder_form_of == other.id or other.milder_form_of == rule.id:
        return True
    if rule.one_for_each_subject and _topic(first) != _topic(second):
        return False
    if rule is other and ERROR_IN_A_200 in (first.change, second.change):  # a stream that has begun has no other way
        return True
    if first.change != second.change and not OF_WORDS.issuperset([first.change, second.change]):
        return False
    if rule is other:
        return True
    are_items = is_of_an_item(first) and is_of_an_item(second)
    return are_items and side_of(rule) == side_of(other) and rule.harm == other.harm == "content"


def _topic(symptom: Symptom) -> str:
    """A server that does not enforce `tool_choice` has one bug, whichever choice is made."""
    return symptom.subject.partition(" ")[0] if symptom.change == "ignored" else symptom.subject


def is_refused_for_its_damage(later: Explanation, earlier: Explanation) -> bool:
    """An upstream that refuses a damaged item never shows the damage. Both need the same particular input."""
    rule_ids = {later.symptom.rule, earlier.symptom.rule}
    is_input_known = not any(kind_of(condition).vague for condition in later.trigger)
    is_same_input = is_input_known and bool(particular_conditions_of(later)) and later.trigger == earlier.trigger
    return rule_ids == {"upstream.request-invalid", "history.item-altered"} and is_same_input


def have_same_wrong_status(later: Explanation, earlier: Explanation) -> bool:
    """A server's own refusals and its upstream's pass the same code, if both go wrong alike on just the same routes."""
    if not later.symptom.rule == earlier.symptom.rule == "error.wrong-status":
        return False
    statuses = {each.symptom.subject.partition(" as ")[2] for each in (later, earlier)}
    return len(statuses) == 1 and later.code_paths == earlier.code_paths


def is_same_damage(later: Explanation, earlier: Explanation) -> bool:
    if rule_of(later).one_bug and rule_of(earlier).one_bug:
        return True
    if needs_all_of(later, earlier):
        is_same_subject = later.symptom.subject == earlier.symptom.subject
        if not is_same_subject or not later.code_paths.isdisjoint(earlier.code_paths):
            return True
    if later.symptom == earlier.symptom and _meet_same_code(later, earlier):
        return True
    if rule_of(later).change == "failed":  # any bug may give an error
        return _have_same_error(later, earlier)
    return _has_trigger_in_another_form(later, earlier)


def _meet_same_code(later: Explanation, earlier: Explanation) -> bool:
    """Of two explanations with the very same symptom."""
    if rare_conditions_of(later) & rare_conditions_of(earlier):
        return True
    if rule_of(later).stage == "request" and particular_conditions_of(later) & particular_conditions_of(earlier):
        return True
    if later.symptom.rule == "wire.shape":  # its message says where the field stands, and what is wrong with it
        return later.example.finding.message == earlier.example.finding.message
    return later.symptom.change.startswith(_ABOUT_ONE_FIELD)


def meet_same_reader(later: Explanation, earlier: Explanation) -> bool:
    """Two deliveries that cost an item all or some of its words, on just the same routes, have something in common."""
    need_only_deliveries = _is_rare_only_by_delivery(later) and _is_rare_only_by_delivery(earlier)
    is_same_item = is_of_an_item(later.symptom) and later.symptom.subject == earlier.symptom.subject
    changes = {later.symptom.change, earlier.symptom.change}
    is_same_harm = later.symptom == earlier.symptom or changes <= {"lost", EMPTIED, CUT_SHORT, PART_MISSING}
    return need_only_deliveries and is_same_item and is_same_harm and later.protocol_routes == earlier.protocol_routes


def _is_rare_only_by_delivery(explanation: Explanation) -> bool:
    rare = rare_conditions_of(explanation)
    return bool(rare) and all(map(is_delivery, rare))


def _have_same_error(later: Explanation, earlier: Explanation) -> bool:
    """A server's words may tie two causes together, although they are no part of an id."""
    words = _words_of_error(later)
    shared = set(leading(later.trigger)) & set(leading(earlier.trigger))
    share_a_condition = bool(shared) or not is_everyday(later.trigger & earlier.trigger)
    return len(words) >= _TELLING_MESSAGE and share_a_condition and words == _words_of_error(earlier)


def _words_of_error(explanation: Explanation) -> list[str]:
    """Without its numbers, which may be places in the input."""
    return re.sub(r"\d+", "", servers_message(explanation.example.finding)).split()


def _has_trigger_in_another_form(later: Explanation, earlier: Explanation) -> bool:
    """Parallel calls to an MCP server are parallel calls too, and to a parser a list is brackets."""
    is_same_subject = later.symptom.subject == earlier.symptom.subject or "served call" in later.symptom.subject
    if not is_same_subject:
        return False
    if level_of(later) != level_of(earlier):  # an odd delivery has lowered one of them, and can explain no `must`
        has_delivery = any(map(is_delivery, earlier.trigger))
        return level_of(earlier) == "must" and (has_delivery or is_everyday(earlier.trigger))
    if later.example.case.parser and _has_brackets(later) and _has_brackets(earlier):
        return not later.code_paths.isdisjoint(earlier.code_paths)
    return _may_be_spelt_otherwise(later.trigger ^ earlier.trigger)


def _may_be_spelt_otherwise(differing: Conditions) -> bool:
    kinds = {split(condition)[0] for condition in differing}
    return any(kind_of(kind).opaque or not kinds.isdisjoint(kind_of(kind).spells) for kind in kinds)


def _has_brackets(explanation: Explanation) -> bool:
    """A marker is more than its brackets."""
    return not {"brackets", "argument: a list", "argument: an object"}.isdisjoint(leading(explanation.trigger))
