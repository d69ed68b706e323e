"""Whether two explanations need the same rare input. Two bugs seldom do, on the same side of a server."""

from __future__ import annotations

from turnproof.diagnosis.conditions import (
    Conditions,
    families,
    is_everyday,
    kind_of,
    leading,
    split,
)
from turnproof.diagnosis.kinship.traits import (
    are_on_one_side,
    have_one_subject,
    is_graver,
    is_of_record,
    level_of,
    routes_of,
    rule_of,
    shows_in_reproducer,
)
from turnproof.diagnosis.occurrences import Explanation
from turnproof.judge.alterations import OF_WORDS


def need_same_rare_conditions(later: Explanation, earlier: Explanation) -> bool:
    rare, earlier_rare = rare_conditions_of(later), rare_conditions_of(earlier)
    if later.symptom.change == earlier.symptom.change == "lost":
        rare, earlier_rare = families(rare, later.symptom), families(earlier_rare, earlier.symptom)
    if not earlier_rare or not _reach_as_far(later, earlier):
        return False
    if rare == earlier_rare and shows_in_reproducer(earlier, later) and shows_in_reproducer(later, earlier):
        return True
    if not are_on_one_side(later, earlier):
        is_same_rewrite = have_one_subject(later, earlier) and later.symptom.change == earlier.symptom.change
        is_same_rewrite = is_same_rewrite and later.symptom.change in OF_WORDS
        return rare == earlier_rare and (is_same_rewrite or is_of_record(later) or is_of_record(earlier))
    if rare == earlier_rare:
        return True
    stages = {rule_of(later).stage, rule_of(earlier).stage}
    is_at_one_stage = len(stages) == 1 or stages == {"reply", "stream"}
    is_at_one_place = is_at_one_stage and later.protocol_routes <= earlier.protocol_routes
    return rare > earlier_rare and is_at_one_place and not is_graver(later, earlier)


def trip_on_other_characters(later: Explanation, earlier: Explanation) -> bool:
    """A text that ends with `<` and an argument that holds `]` both have brackets, and nothing else in common."""
    characters, earlier_characters = _odd_characters(later), _odd_characters(earlier)
    are_alike = characters in earlier_characters or earlier_characters in characters
    return not are_alike and not have_one_subject(later, earlier)


def need_other_options(later: Explanation, earlier: Explanation) -> bool:
    """One bug drops each unknown option. But each option that a server translates has code of its own."""
    options, earlier_options = _options(later), _options(earlier)
    is_one_translated = rule_of(later).one_for_each_subject or rule_of(earlier).one_for_each_subject
    return is_one_translated and bool(options and earlier_options) and options.isdisjoint(earlier_options)


def _options(explanation: Explanation) -> set[str]:
    """Without the fields within them: `tool_choice.type` is `tool_choice`."""
    return {member.partition(".")[0] for kind, member in map(split, explanation.trigger) if kind == "option"}


def _odd_characters(explanation: Explanation) -> str:
    odd_text = explanation.reproducer.odd_text if explanation.reproducer else ""
    return odd_text.partition("`")[2].removesuffix("`")


def _reach_as_far(later: Explanation, earlier: Explanation) -> bool:
    """A bug on the routes to two upstreams cannot explain what shows on the routes to all."""
    if later.protocol_routes <= earlier.protocol_routes:
        return True
    adds_little = routes_of(earlier) <= routes_of(later) and len(routes_of(later) - routes_of(earlier)) <= 1
    if adds_little and level_of(earlier) == "must" and rare_conditions_of(later) == rare_conditions_of(earlier):
        return True
    has_one_client = len({each.protocol for each in later.protocol_routes}) == 1
    return earlier.protocol_routes <= later.protocol_routes and (
        routes_of(later) == routes_of(earlier) or has_one_client
    )


def is_its_side_effect(later: Explanation, earlier: Explanation) -> bool:
    """A harmless symptom that the earlier rule is known to bring about. The triggers share something unusual."""
    is_known = any(effect.rule == later.symptom.rule for effect in rule_of(earlier).explains)
    return is_known and is_of_record(later) and not is_everyday(later.trigger & earlier.trigger)


def rare_conditions_of(explanation: Explanation) -> Conditions:
    """Two bugs that need a vague condition may each need something else by it."""
    rare = set()
    for condition in leading(explanation.trigger):
        kind = kind_of(condition)
        if not (kind.everyday or kind.broad or kind.vague):
            rare.add(condition)
    return frozenset(rare)
