"""A `must` needs a stated duty, a measured break, or changed content. The rules' own data has to show which."""

from collections import defaultdict
from dataclasses import replace

import pytest

from turnproof.judge.catalogue import SOURCES, rules
from turnproof.judge.harm import measures

MUSTS = [rule for rule in rules().values() if rule.level == "must"]
# These show what somebody has seen or thinks. Every other source is a document that can state a duty.
SEEN = {SOURCES[key][0] for key in ("recorded", "sdk", "report")}
OURS = SOURCES["ours"][0]


def has_stated_duty(rule, protocol=None):
    documents = [source for source in rule.sources if source.name not in {*SEEN, OURS}]
    return any(protocol is None or protocol in (source.protocols or (protocol,)) for source in documents)


def changes_content(rule):
    return rule.harm in ("content", "danger")


def effects_by_kind(rule):
    """For each subject and protocol that was measured, what became of the clients."""
    effects = defaultdict(set)
    for each in measures().get(rule.id, ()):
        effects[each.subject, each.protocol].add(each.effect)
    return effects


def has_known_break(rule):
    """Where clients were measured, that decides. Else the turn itself fails, or a source has seen a client break."""
    if measured := effects_by_kind(rule):
        return any(effects != {"copes"} for effects in measured.values())
    return rule.harm == "break" and (rule.change == "failed" or any(each.name in SEEN for each in rule.sources))


def lacking_grounds(rule):
    """The rule as a whole, and each kind of its faults with which all clients cope, where nothing makes it a must."""
    if changes_content(rule):
        return []
    lacking = [] if has_stated_duty(rule) or has_known_break(rule) else ["the rule"]
    for (subject, protocol), effects in effects_by_kind(rule).items():
        if effects == {"copes"} and not has_stated_duty(rule, protocol):
            lacking.append(f"`{subject}` on {protocol}")
    return lacking


@pytest.mark.parametrize("rule", MUSTS, ids=lambda rule: rule.id)
def test_a_must_has_a_stated_duty_a_measured_break_or_changed_content(rule):
    assert lacking_grounds(rule) == []


@pytest.mark.parametrize(
    "rule_id", ["stream.no-done-marker", "stream.blocks-overlap", "stream.finish-early", "state.fetch-renamed"]
)
def test_the_criterion_refuses_what_has_no_such_ground(rule_id):
    assert lacking_grounds(replace(rules()[rule_id], level="must"))


def test_a_rule_whose_fault_harms_a_measured_client_is_a_must():
    shoulds = [rule for rule in rules().values() if rule.level == "should" and effects_by_kind(rule)]
    assert [rule.id for rule in shoulds if has_known_break(rule)] == []
