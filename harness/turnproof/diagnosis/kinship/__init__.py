"""When two explanations are of one bug.

How it works. Explanations are sorted with the simplest trigger first, and each later one is held against the earlier
ones. Two can be one bug only if they blame the same party. If they share a route, one of five things has to hold.

1. **The same damage.** Both make the same change, and the later trigger is the earlier one with more, or in another
   form. A lost history loses its user messages, and its system messages where it has some.
2. **The same rare conditions.** Two bugs seldom need just the same rare input on the same side of a server. A stream
   that breaks at U+2028 loses text, and has arguments that are not JSON.
3. **A knock-on effect.** The later one is *never seen apart* from the earlier one: even its smallest conversation sets
   the earlier bug off. No experiment can then tell them apart, so we ask whether the one can lead to the other. A
   history that is stored wrongly upsets the turns that go on from it, but it cannot renumber the events of a stream.
4. **Cross-talk.** Both need requests that overlap in time. State that requests share does other damage each time.
5. **One broken field.** A message without its `content` is malformed, and is also a text that the client does not get.

Whatever their routes, two may also meet the same code on one side of a gateway, as `other_routes.py` describes.

If a finding that is folded into a cause outlives the fix, the next run gives it a cause of its own.
"""

from __future__ import annotations

from turnproof.diagnosis.conditions import NOW_AND_THEN
from turnproof.diagnosis.kinship.broken_fields import come_from_one_field
from turnproof.diagnosis.kinship.knock_on import can_follow, consequences, is_never_seen_apart
from turnproof.diagnosis.kinship.other_routes import meet_same_code_on_one_side, need_made_up_ids
from turnproof.diagnosis.kinship.rare_conditions import (
    is_its_side_effect,
    need_other_options,
    need_same_rare_conditions,
    trip_on_other_characters,
)
from turnproof.diagnosis.kinship.same_damage import (
    have_same_wrong_status,
    is_refused_for_its_damage,
    is_same_change,
    is_same_damage,
    meet_same_reader,
)
from turnproof.diagnosis.kinship.traits import are_on_one_side, routes_of, rule_of
from turnproof.diagnosis.occurrences import Explanation, is_cross_talk
from turnproof.judge.catalogue import rules


def is_same_bug(later: Explanation, earlier: Explanation) -> bool:
    if not _blame_one_party(later, earlier):
        return False
    if need_made_up_ids(later, earlier):
        return True
    if not _share_a_route(later, earlier):
        return meet_same_code_on_one_side(later, earlier)
    if _is_of_template(later) and _is_of_template(earlier) and later.symptom != earlier.symptom:
        # The checks of a prompt name each fault exactly.
        is_same_line = later.symptom.rule == earlier.symptom.rule == "template.call-altered"  # it writes all arguments
        return is_same_line or later.symptom in consequences(earlier) or _lose_all_use_of_tools(later, earlier)
    if _needs_overlap(later) and _needs_overlap(earlier) and are_on_one_side(later, earlier):
        return True
    if come_from_one_field(later, earlier) or meet_same_reader(later, earlier):
        return True
    if is_refused_for_its_damage(later, earlier) or have_same_wrong_status(later, earlier):
        return True
    if is_same_change(later.symptom, earlier.symptom):
        return is_same_damage(later, earlier)
    if trip_on_other_characters(later, earlier) or need_other_options(later, earlier):
        return False
    if need_same_rare_conditions(later, earlier) or is_its_side_effect(later, earlier):
        return True
    return is_never_seen_apart(later, earlier) and can_follow(later, earlier)


def _blame_one_party(later: Explanation, earlier: Explanation) -> bool:
    """A report may have the rules of a later release. `crashes.py` ties a client's failure to a server's bug."""
    if later.symptom.rule not in rules() or earlier.symptom.rule not in rules():
        return False
    return later.symptom.party == earlier.symptom.party and rule_of(later).party == rule_of(earlier).party


def _share_a_route(later: Explanation, earlier: Explanation) -> bool:
    # The code that writes to one upstream serves the clients of all protocols.
    if later.symptom == earlier.symptom and (rule_of(later).harm == "content" or rule_of(later).stage == "request"):
        return not routes_of(later).isdisjoint(routes_of(earlier))
    return not later.protocol_routes.isdisjoint(earlier.protocol_routes)


def _is_of_template(explanation: Explanation) -> bool:
    return rule_of(explanation).in_engines == "template" and explanation.example.case.upstream == "engine"


def _lose_all_use_of_tools(later: Explanation, earlier: Explanation) -> bool:
    """A template that shows neither calls nor results was written without tools in mind."""
    losses = {(each.symptom.subject, each.symptom.change) for each in (later, earlier)}
    return losses == {("call", "lost"), ("result", "lost")} and is_never_seen_apart(later, earlier)


def _needs_overlap(explanation: Explanation) -> bool:
    finding = explanation.example.finding
    if rule_of(explanation).change == "failed":
        return False
    was_gone_in_experiment = NOW_AND_THEN in explanation.trigger and finding.frequency is None
    return "at once" in explanation.trigger or is_cross_talk(finding) or was_gone_in_experiment
