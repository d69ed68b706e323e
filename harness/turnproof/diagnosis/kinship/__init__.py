"""When two explanations are of one bug.

How it works. Explanations are sorted with the simplest trigger first, and each later one is held against the earlier
ones. Two can be one bug only if they blame the same party and share a route. Then one of four things has to hold.

1. **The same damage.** Both make the same change, and the later trigger is the earlier one with more, or in another
   form. A lost history loses its user messages, and its system messages where it has some.
2. **The same rare conditions.** Two bugs seldom need just the same rare input on the same side of a server. A stream
   that breaks at U+2028 loses text, and has arguments that are not JSON.
3. **A knock-on effect.** The later one is *never seen apart* from the earlier one: even its smallest conversation sets
   the earlier bug off. No experiment can then tell them apart, so we ask whether the one can lead to the other. A
   history that is stored wrongly upsets the turns that go on from it, but it cannot renumber the events of a stream.
4. **Cross-talk.** Both need requests that overlap in time. State that requests share does other damage each time.

If a finding that is folded into a cause outlives the fix, the next run gives it a cause of its own.
"""

from __future__ import annotations

from turnproof.diagnosis.conditions import (
    NOW_AND_THEN,
    Conditions,
    families,
    is_everyday,
    kind_of,
    leading,
    with_held,
)
from turnproof.diagnosis.inferring import ends_case
from turnproof.diagnosis.occurrences import Explanation, code_path_of, is_cross_talk
from turnproof.diagnosis.quoting import servers_message
from turnproof.diagnosis.subjects import is_of_an_item, needed_by, subject_of
from turnproof.judge.alterations import OF_WORDS
from turnproof.judge.catalogue import Rule, rules
from turnproof.judge.evidence import ERROR_IN_A_200
from turnproof.judge.findings import Finding, Symptom

_DEPTHS = {"earlier turn", "two earlier turns"}
_ANY_TOOL_LOOP = {"tool", "call", "result", "streamed", "stored history", *_DEPTHS}
_TELLING_MESSAGE = 4  # words; a shorter message of a server, such as "internal error", fits any bug


def is_same_bug(later: Explanation, earlier: Explanation) -> bool:
    if not _are_comparable(later, earlier):
        return False
    if _is_of_template(later) and _is_of_template(earlier) and later.symptom != earlier.symptom:
        return later.symptom in _consequences(earlier)  # the checks of a prompt name each fault exactly
    if _needs_overlap(later) and _needs_overlap(earlier) and _are_on_one_side(later, earlier):
        return True
    if _is_same_field_in_other_mode(later, earlier):
        return True
    if _is_same_change(later.symptom, earlier.symptom):
        return _is_same_damage(later, earlier)
    if _trip_on_other_characters(later, earlier):
        return False
    if _need_same_rare_conditions(later, earlier) or _is_its_side_effect(later, earlier):
        return True
    return _is_never_seen_apart(later, earlier) and _can_follow(later, earlier)


def _are_comparable(later: Explanation, earlier: Explanation) -> bool:
    """A report may have the rules of a later release. `crashes.py` ties a client's failure to a server's bug."""
    if later.symptom.rule not in rules() or earlier.symptom.rule not in rules():
        return False
    if later.symptom.party != earlier.symptom.party or _rule(later).party != _rule(earlier).party:
        return False
    # The code that writes to one upstream serves the clients of all protocols.
    if later.symptom == earlier.symptom and _rule(later).harm == "content":
        return not _routes(later).isdisjoint(_routes(earlier))
    return not later.protocol_routes.isdisjoint(earlier.protocol_routes)


def _is_of_template(explanation: Explanation) -> bool:
    return _rule(explanation).in_engines == "template" and explanation.example.case.upstream == "engine"


# 1. The same damage


def _is_same_change(first: Symptom, second: Symptom) -> bool:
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
    return are_items and rule.stage == other.stage and rule.harm == other.harm == "content"


def _topic(symptom: Symptom) -> str:
    """A server that does not enforce `tool_choice` has one bug, whichever choice is made."""
    return symptom.subject.partition(" ")[0] if symptom.change == "ignored" else symptom.subject


def _is_same_field_in_other_mode(later: Explanation, earlier: Explanation) -> bool:
    """The subject `outputs[].id` of a plain reply is `id` in the event that streams that output."""
    is_same_change = (later.symptom.rule, later.symptom.change) == (earlier.symptom.rule, earlier.symptom.change)
    is_same_field = earlier.symptom.subject.endswith(f".{later.symptom.subject}")
    return is_same_change and is_same_field and later.trigger == earlier.trigger | {"streamed"}


def _is_same_damage(later: Explanation, earlier: Explanation) -> bool:
    if _rule(later).one_bug and _rule(earlier).one_bug:
        return True
    if _needs_all_of(later, earlier):
        is_same_subject = later.symptom.subject == earlier.symptom.subject
        if not is_same_subject or not later.code_paths.isdisjoint(earlier.code_paths):
            return True
    if later.symptom == earlier.symptom and _rare_conditions(later) & _rare_conditions(earlier):
        return True
    if _rule(later).change == "failed":  # any bug may give an error
        return _have_same_error(later, earlier)
    return _has_trigger_in_another_form(later, earlier)


def _have_same_error(later: Explanation, earlier: Explanation) -> bool:
    """A server's words may tie two causes together, although they are no part of an id."""
    message = servers_message(later.example.finding)
    is_telling = len(message.split()) >= _TELLING_MESSAGE
    share_a_condition = not set(leading(later.trigger)).isdisjoint(leading(earlier.trigger))
    return is_telling and share_a_condition and message == servers_message(earlier.example.finding)


def _has_trigger_in_another_form(later: Explanation, earlier: Explanation) -> bool:
    """Parallel calls to an MCP server are parallel calls too, and to a parser a list is brackets."""
    is_same_subject = later.symptom.subject == earlier.symptom.subject or "served call" in later.symptom.subject
    if not is_same_subject:
        return False
    if _level(later) != _level(earlier):  # an odd delivery has lowered one of them, and can explain no `must`
        has_delivery = any(condition.startswith("delivery") for condition in earlier.trigger)
        return _level(earlier) == "must" and (has_delivery or is_everyday(earlier.trigger))
    if later.example.case.parser and _has_brackets(later) and _has_brackets(earlier):
        return not later.code_paths.isdisjoint(earlier.code_paths)
    return any(kind_of(condition).opaque for condition in later.trigger ^ earlier.trigger)


def _has_brackets(explanation: Explanation) -> bool:
    return not explanation.trigger.isdisjoint({"brackets", "argument: a list", "argument: an object"})


# 2. The same rare conditions


def _need_same_rare_conditions(later: Explanation, earlier: Explanation) -> bool:
    rare, earlier_rare = _rare_conditions(later), _rare_conditions(earlier)
    if later.symptom.change == earlier.symptom.change == "lost":
        rare, earlier_rare = families(rare, later.symptom), families(earlier_rare, earlier.symptom)
    if not earlier_rare or not _reach_as_far(later, earlier):
        return False
    if not _are_on_one_side(later, earlier):
        is_same_rewrite = _have_one_subject(later, earlier) and later.symptom.change == earlier.symptom.change
        is_same_rewrite = is_same_rewrite and later.symptom.change in OF_WORDS
        return rare == earlier_rare and (is_same_rewrite or _is_of_record(later) or _is_of_record(earlier))
    if rare == earlier_rare:
        return True
    stages = {_rule(later).stage, _rule(earlier).stage}
    is_at_one_stage = len(stages) == 1 or stages == {"reply", "stream"}
    is_at_one_place = is_at_one_stage and later.protocol_routes == earlier.protocol_routes
    return rare > earlier_rare and is_at_one_place and not _is_graver(later, earlier)


def _trip_on_other_characters(later: Explanation, earlier: Explanation) -> bool:
    """A text that ends with `<` and an argument that holds `]` both have brackets, and nothing else in common."""
    characters, earlier_characters = _odd_characters(later), _odd_characters(earlier)
    are_alike = characters in earlier_characters or earlier_characters in characters
    return not are_alike and not _have_one_subject(later, earlier)


def _odd_characters(explanation: Explanation) -> str:
    odd_text = explanation.reproducer.odd_text if explanation.reproducer else ""
    return odd_text.partition("`")[2].removesuffix("`")


def _reach_as_far(later: Explanation, earlier: Explanation) -> bool:
    """A bug on the routes to two upstreams cannot explain what shows on the routes to all."""
    if later.protocol_routes <= earlier.protocol_routes:
        return True
    has_one_client = len({each.protocol for each in later.protocol_routes}) == 1
    return earlier.protocol_routes <= later.protocol_routes and (_routes(later) == _routes(earlier) or has_one_client)


def _is_its_side_effect(later: Explanation, earlier: Explanation) -> bool:
    """A harmless symptom that the earlier rule is known to bring about. The triggers share something unusual."""
    is_known = any(effect.rule == later.symptom.rule for effect in _rule(earlier).explains)
    return is_known and _is_of_record(later) and not is_everyday(later.trigger & earlier.trigger)


def _rare_conditions(explanation: Explanation) -> Conditions:
    rare = set()
    for condition in leading(explanation.trigger):
        if not (kind_of(condition).everyday or kind_of(condition).broad):
            rare.add(condition)
    return frozenset(rare)


# 3. A knock-on effect


def _is_never_seen_apart(later: Explanation, earlier: Explanation) -> bool:
    if not later.protocol_routes <= earlier.protocol_routes:
        return False
    if earlier.inferred and not earlier.known_as:  # its trigger may be too small
        return later.cases <= earlier.cases
    return _needs_all_of(later, earlier) or (not later.inferred and _shows_in_reproducer(earlier, later))


def _can_follow(later: Explanation, earlier: Explanation) -> bool:
    rule, earlier_rule = _rule(later), _rule(earlier)
    if _judge_has_linked(later, earlier) or _is_of_dropped_tool(later, earlier):
        return True
    if _is_of_spoilt_turn(later, earlier):
        return True
    if _is_graver(later, earlier):
        return _is_of_record(earlier) and _need_same_particular_conditions(later, earlier)
    if rule is earlier_rule and rule.one_for_each_subject and not _is_particular(earlier):
        return False
    if _level(earlier) == "must" and earlier_rule.harm != "record" and _is_aftermath(later, earlier):
        return True
    if not _are_on_one_side(later, earlier):  # as when the client's call goes to the model, and not to the client
        is_of_same_item = _have_one_subject(later, earlier) and _shows_in_reproducer(earlier, later)
        return is_of_same_item and not is_everyday(earlier.trigger)
    if not _shows_in_reproducer(earlier, later):
        return _takes_its_place(later, earlier)
    if earlier_rule.change == "failed" and rule.harm == "record":  # it is about that very error
        return later.trigger == earlier.trigger
    if rule is earlier_rule and later.trigger == earlier.trigger and not is_everyday(later.trigger):
        return True
    is_of_damaged_item = earlier_rule.harm == "content" and _have_one_subject(later, earlier) and rule.stage != "stream"
    return is_of_damaged_item or _need_same_particular_conditions(later, earlier)


def _is_of_spoilt_turn(later: Explanation, earlier: Explanation) -> bool:
    earlier_rule = _rule(earlier)
    if not earlier_rule.spoils_the_turn or _rule(later).harm == "danger":
        return False
    if earlier_rule.stage == "request":
        return True
    return _rule(later).stage != "request" and _shows_in_reproducer(earlier, later)


def _judge_has_linked(later: Explanation, earlier: Explanation) -> bool:
    """Whether the judge has put one under the other, in a case that shows both."""
    if later.symptom in _consequences(earlier):
        return True
    is_stall = ends_case(later.example.finding) and _rule(earlier).stage == "stream"
    return (is_stall or _is_of_record(earlier)) and earlier.symptom in _consequences(later)


def _consequences(explanation: Explanation) -> set[Symptom]:
    symptoms: set[Symptom] = set()
    for occurrence in (explanation.example, *explanation.occurrences):
        symptoms.update(finding.symptom for finding in occurrence.finding.consequences)
    return symptoms


def _is_of_dropped_tool(later: Explanation, earlier: Explanation) -> bool:
    """A server that drops a kind of tool altogether has no further bugs in how it handles that kind."""
    is_dropped = earlier.symptom.rule == "request.tool-lost" and len(leading(earlier.trigger)) == 1
    return is_dropped and not is_everyday(earlier.trigger) and _rule(later).harm != "danger"


def _is_aftermath(later: Explanation, earlier: Explanation) -> bool:
    """Whether the earlier bug has damaged what the later one's turn reads, waits for or goes on from."""
    earlier_rule = _rule(earlier)
    if _reads_damaged_reply(later, earlier):
        return True
    if earlier_rule.stage == "stream":
        return _follows_broken_stream(later, earlier)
    if "stored history" in earlier.trigger and earlier_rule.stage in ("request", "storage"):
        return _follows_damaged_store(later, earlier)
    # The upstream may be the one that stores the damaged request.
    is_read_back = earlier_rule.stage == "request" and _rule(later).stage == "storage"
    return is_read_back and _rule(later).change == earlier_rule.change and _shows_in_reproducer(earlier, later)


def _reads_damaged_reply(later: Explanation, earlier: Explanation) -> bool:
    """The reply of an earlier turn is damaged, and is then sent back or read from the store."""
    rule, earlier_rule = _rule(later), _rule(earlier)
    turns = [each.turn for each in _findings_beside(later) if each.symptom == earlier.symptom]
    if earlier_rule.stage not in ("reply", "stream") or rule.stage not in ("request", "storage"):
        return False
    if not any(turn < later.example.finding.turn for turn in turns):
        return False
    is_read_back = "stored history" in later.trigger and rule.change == earlier_rule.change
    if is_read_back or earlier_rule.change == rule.change == "malformed":
        return True
    # It would be chance if another bug needed what only the earlier one has a reason to need.
    return bool(earlier.trigger - _ANY_TOOL_LOOP - needed_by(later.symptom))


def _follows_broken_stream(later: Explanation, earlier: Explanation) -> bool:
    rule = _rule(later)
    if rule.id == "wire.deadline":
        return True
    breaks_the_frame = bool(_rule(earlier).explains) and _shows_in_reproducer(earlier, later)
    return breaks_the_frame and rule.stage == "stream" and (rule.harm != "record" or not is_everyday(later.trigger))


def _follows_damaged_store(later: Explanation, earlier: Explanation) -> bool:
    rule, earlier_rule = _rule(later), _rule(earlier)
    if rule.stage == "storage" and rule.harm != "record":
        return True
    if _is_about_refusal(rule) and later.trigger != earlier.trigger:
        return True
    if rule.stage != earlier_rule.stage:
        return False
    if rule.change == earlier_rule.change:
        return _shows_in_reproducer(earlier, later)
    # What is left of a damaged history looks out of place, as does a result whose call is gone.
    is_damaged_there = any(finding.rule == earlier_rule.id for finding in _findings_beside(later))
    return earlier_rule.change == "lost" and rule.change == "added" and is_damaged_there


def _is_about_refusal(rule: Rule) -> bool:
    """A valid request is refused, or an invalid one is not."""
    return rule.change in ("failed", "malformed", "accepted", "ignored") and rule.stage != "stream"


def _takes_its_place(later: Explanation, earlier: Explanation) -> bool:
    """The earlier symptom ought to show in the later one's reproducer and does not: richer input has changed it."""
    if any(map(ends_case, _findings_beside(later))):  # an error may simply hide it
        return False
    if _rule(later).stage == "stream" and not earlier.trigger <= with_held(later.trigger):
        return False  # another kind of item may well pass where the earlier one's does not
    is_its_stream = bool(earlier.trigger) and later.trigger - earlier.trigger == {"streamed"}
    if is_its_stream and _rule(earlier).change == "failed":
        return True
    if not (is_its_stream or code_path_of(later.example.case) in earlier.code_paths):
        return False
    return _is_particular(earlier) or _have_one_subject(later, earlier)


# 4. Cross-talk


def _needs_overlap(explanation: Explanation) -> bool:
    finding = explanation.example.finding
    if _rule(explanation).change == "failed":
        return False
    was_gone_in_experiment = NOW_AND_THEN in explanation.trigger and finding.frequency is None
    return "at once" in explanation.trigger or is_cross_talk(finding) or was_gone_in_experiment


# What they all have in common


def _rule(explanation: Explanation) -> Rule:
    return rules()[explanation.symptom.rule]


def _routes(explanation: Explanation) -> set[str | None]:
    return {each.route for each in explanation.protocol_routes}


def _level(explanation: Explanation) -> str:
    return explanation.example.finding.level


def _have_one_subject(later: Explanation, earlier: Explanation) -> bool:
    subject = subject_of(later.symptom)
    return bool(subject) and subject == subject_of(earlier.symptom)


def _needs_all_of(later: Explanation, earlier: Explanation) -> bool:
    needs = families(with_held(later.trigger), later.symptom)
    return families(earlier.trigger, later.symptom) - _DEPTHS <= needs


def _findings_beside(explanation: Explanation) -> list[Finding]:
    """All those of its reproducer."""
    findings: list[Finding] = []
    for root in explanation.example.case.findings:
        findings += root.with_consequences
    return findings


def _shows_in_reproducer(earlier: Explanation, later: Explanation) -> bool:
    return any(finding.symptom == earlier.symptom for finding in _findings_beside(later))


def _is_particular(explanation: Explanation) -> bool:
    return not all(kind_of(condition).broad for condition in explanation.trigger)


def _need_same_particular_conditions(later: Explanation, earlier: Explanation) -> bool:
    particular = {condition for condition in earlier.trigger if not kind_of(condition).broad}
    return bool(particular) and all(kind_of(each).broad for each in later.trigger - particular)


def _is_of_record(explanation: Explanation) -> bool:
    """It does no harm but to a record, such as a token count."""
    return _level(explanation) == "should" and _rule(explanation).harm == "record"


def _is_graver(later: Explanation, earlier: Explanation) -> bool:
    harm, earlier_harm = _rule(later).harm, _rule(earlier).harm
    if harm == "danger" or (earlier_harm == "record" and harm != "record"):
        return True
    return _level(later) == "must" and _level(earlier) == "should"


def _are_on_one_side(later: Explanation, earlier: Explanation) -> bool:
    return not _sides(later).isdisjoint(_sides(earlier))


def _sides(explanation: Explanation) -> set[str]:
    """An error may come from either, and a number may be rounded on either."""
    rule = _rule(explanation)
    if explanation.symptom.subject == "at the client":  # of a leak
        return {"towards the client"}
    if rule.change in ("failed", "rounded"):
        return {"towards the model", "towards the client"}
    return {"towards the model" if rule.stage in ("request", "storage") else "towards the client"}
