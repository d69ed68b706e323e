"""Every built-in case can be an experiment, and whatever diagnosis may say of it has words."""

import re
from functools import cache

import pytest

from turnproof.diagnosis.case_conditions import conditions_of_case
from turnproof.diagnosis.conditions import kinds, split
from turnproof.diagnosis.cuts import conditions_of, without
from turnproof.diagnosis.sketch import mended, sketch_of
from turnproof.diagnosis.sketch_writing import case_of, document_of
from turnproof.diagnosis.titles import clause_of, effect_of
from turnproof.judge.catalogue import rules
from turnproof.protocols import NAMES
from turnproof.protocols.delivery import DEFAULT, DELIVERIES
from turnproof.results import Pattern
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import built_in_suite, load_scenario


@cache
def built_in_cases():
    paths = sorted({*built_in_suite(for_engine=True), *built_in_suite(), *built_in_suite(for_clients=True)})
    return [case for path in paths for case in expand(load_scenario(path), NAMES)]


def one_case_of_each_conversation():
    """A scenario is another conversation on each protocol that it spells out. The last case has the richest way."""
    chosen = {}
    for case in built_in_cases():
        is_spelt_out = case.scenario.raw_protocol or any(turn.raw for turn in case.scenario.turns)
        if is_spelt_out or case.protocol.name == "responses" or (case.scenario.id, "") not in chosen:
            chosen[case.scenario.id, case.protocol.name if is_spelt_out else ""] = case
    return list(chosen.values())


def test_each_built_in_scenario_is_written_from_its_sketch_and_loads_with_the_same_conditions():
    cases, differing = one_case_of_each_conversation(), {}
    for case in cases:
        sketch = sketch_of(case)
        loaded = case_of(sketch, document_of(sketch))
        if loaded is None:
            differing[case.id] = "does not load"
        elif difference := conditions_of(sketch_of(loaded)) ^ conditions_of(sketch):
            differing[case.id] = sorted(difference)
    assert len(cases) > 200
    assert differing == {}


def test_each_condition_of_a_built_in_case_is_listed():
    conditions = {condition for case in built_in_cases() for condition in conditions_of_case(case)}
    assert len(conditions) > 100
    assert {split(condition)[0] for condition in conditions} - kinds().keys() == set()
    # Where a member is the whole clause, its bare name would be no sentence.
    whole_clauses = [split(condition) for condition in conditions if kinds()[split(condition)[0]].when == "{}"]
    assert [(kind, member) for kind, member in whole_clauses if member not in kinds()[kind].words] == []


def test_a_condition_implies_only_listed_ones():
    assert {split(implied)[0] for kind in kinds().values() for implied in kind.implies} - kinds().keys() == set()


def test_each_delivery_has_words():
    worded = kinds()["delivery"].words.keys() | kinds()["several tokens in a step"].words.keys()
    assert worded == DELIVERIES.keys() - {DEFAULT.name}
    assert clause_of("delivery: crlf") == kinds()["delivery"].words["crlf"]


@pytest.mark.parametrize("condition", ["parallel calls", "result", "tool", "streamed", "stored history"])
def test_a_case_without_a_condition_is_still_a_valid_conversation(condition):
    (case,) = [each for each in built_in_cases() if each.id == "parallel/two-calls[responses-stream-chained]"]
    assert condition in conditions_of(sketch_of(case))
    simpler = without(sketch_of(case), [condition])
    assert condition not in conditions_of(sketch_of(case_of(simpler, document_of(simpler))))


def test_each_title_of_each_rule_is_filled_in():
    for rule in rules().values():
        for key in ("", "call", *rule.titles):
            for subject, change in ((key, rule.change), ("call", key)):
                title = effect_of(Pattern(rule.id, subject, change, rule.party, ()), [subject])
                assert title and not re.search(r"\{(subject|words|field|change)", title), rule.id


def test_a_reply_without_its_call_keeps_its_reasoning():
    (case,) = [each for each in built_in_cases() if each.id == "mixed/reasoning-and-call[responses-stream-resent]"]
    assert "reasoning" in conditions_of(without(sketch_of(case), ["call"]))


@pytest.mark.parametrize(
    ("case_id", "taken_away", "gone_with_it"),
    [
        ("mcp/call-limit", "option: max_tool_calls", "mcp event: forbidden call"),
        ("mcp/allowed-tools", "mcp setting: allowed tools", "mcp event: forbidden call"),
        ("kinds/items/other-versions", "tool", "option: tool_choice.type"),
    ],
)
def test_no_cut_leaves_a_demand_that_a_correct_server_would_not_meet(case_id, taken_away, gone_with_it):
    (case,) = [each for each in built_in_cases() if each.id == f"{case_id}[responses-plain-resent]"]
    assert gone_with_it in conditions_of(mended(sketch_of(case)))
    simpler = without(sketch_of(case), [taken_away])
    assert gone_with_it not in conditions_of(sketch_of(case_of(simpler, document_of(simpler))))


def test_no_experiment_sends_a_running_result_without_the_tool_that_it_needs():
    case = next(each for each in built_in_cases() if each.scenario.id == "open-calls/running-results")
    without_tool = without(sketch_of(case), ["built-in tool: wait_20261101"])
    assert "field: status" in conditions_of(without_tool)
    assert case_of(without_tool, document_of(without_tool)) is None
