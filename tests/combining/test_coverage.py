"""The pairs and triples of features are counted in what crossed the wire, and not in the list of packs."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from combining.seeing import SHOWS, seen_in
from servers import session_for
from support import cases
from turnproof import protocols
from turnproof.combining.features import features, features_on, go_together, in_order
from turnproof.combining.packs import case_of, case_with, combined_cases, written_out

# Our own client cannot go on from such a reply. Behind a gateway that mends it, it can.
ENDS_THE_CASE = {"chat": {"blank-arguments"}, "mistral-conversations": {"blank-arguments"}}
# This holds only in a turn without calls, so it shares a case with what is about calls, and no turn.
WITHOUT_CALLS = "none-choice"


@cache
def traffic(name):
    """For each combined case, the features that each of its turns shows."""
    found = []
    with session_for("reference") as session:
        for outline in combined_cases(protocols.by_name(name)):
            ran = session.run(outline)
            results = (ran.result, *ran.further)
            assert [
                (each.id, each.outcome, each.findings) for each in results if each.findings or not each.judged
            ] == []
            assert results[0].id == outline.id
            found.append(features_of_turns(ran))
            if ran.further:
                found.append(features_of_turns(session.run(case_of(results[-1]))))
    return found


def features_of_turns(ran):
    """A turn that goes on from stored ones also has what their requests had."""
    found, stored = [], frozenset()
    for turn in seen_in(ran):
        found.append(turn.features | stored if turn.request.continues else turn.features)
        stored |= replace(turn, answered=False).features
    return found


def shown_on(name):
    """A feature may change no byte in a protocol, as an error flag in Chat, or another protocol's delivery."""
    shown = {feature for case in traffic(name) for turn in case for feature in turn}
    return in_order(shown & features_on(protocols.by_name(name)) - ENDS_THE_CASE.get(name, set()))


def never_together(wanted, groups):
    places = {name: sum(1 << place for place, group in enumerate(groups) if name in group) for name in features()}
    missing = []
    for names in wanted:
        shared = -1
        for name in names:
            shared &= places[name]
        if not shared and go_together(names):
            missing.append(names)
    return missing


@pytest.mark.parametrize("name", protocols.NAMES)
def test_every_pair_and_every_daily_triple_meets_in_one_turn(name):
    shown = shown_on(name)
    daily = [each for each in shown if features()[each].daily]
    wanted = [*combinations(shown, 2), *combinations(daily, 3)]
    turns = [turn for case in traffic(name) for turn in case]
    assert len(wanted) > 5_000
    assert never_together([each for each in wanted if WITHOUT_CALLS not in each], turns) == []
    assert never_together(wanted, [frozenset().union(*case) for case in traffic(name)]) == []


def test_every_feature_shows_on_some_protocol():
    shown = {feature for name in protocols.NAMES for case in traffic(name) for turn in case for feature in turn}
    assert features().keys() - shown == {"split-bytes"}  # the network decides whether a reader sees two writes as two


@pytest.mark.parametrize("name", ["chat", "responses"])
def test_the_plain_loop_shows_no_feature(name):
    with session_for("reference") as session:
        turns = seen_in(session.run(case_with((), "plain", protocols.by_name(name), None)))
    assert {feature for turn in turns for feature in turn.features} == {"plain", "resent"}
    assert SHOWS.keys() >= features().keys() - {"split-bytes"}


@pytest.mark.parametrize("name", protocols.NAMES)
def test_the_combined_cases_add_at_most_a_third_to_the_turns(name):
    written = sum(len(case.scenario.turns) for case in cases([name]))
    combined = sum(len(written_out(case).scenario.turns) for case in combined_cases(protocols.by_name(name)))
    assert combined <= written / 3
