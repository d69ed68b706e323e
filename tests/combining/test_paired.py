"""A sample of `make paired-faults`, and the faults that only a proxy can play."""

import json

import pytest

from combining.paired import Fault, diagnosed_with, names_both, proxied
from faults.bench import bench
from gateway.core import ApiError, Item
from gateway.switch import Switch
from support import cases, rules_of
from turnproof import protocols
from turnproof.combining.features import with_all_needed
from turnproof.combining.packs import case_with


def test_a_fault_that_needs_two_features_is_one_cause_that_names_both():
    fault = Fault("ollama", frozenset(["blank-result", "parallel-calls"]), "crashes")
    (cause,) = [cause for cause in diagnosed_with(fault).causes if cause.level == "must"]
    assert names_both(cause, fault)
    assert all(case.startswith("combined/") for case in cause.cases)


def test_gemini_through_alias_is_caught():
    """A Gemini client's tools and system instruction are lost."""
    (case,) = cases(["gemini"], "rehydration/instructions[gemini-plain-*")
    (with_tools,) = cases(["gemini"], "mixed/text-and-call[gemini-plain-*")
    with proxied("gemini") as (session, proxy):
        session.run(case)
        proxy.edit_request = lambda body: json.dumps({"contents": json.loads(body)["contents"]}).encode()
        found = rules_of([session.run(case).result, session.run(with_tools).result], "must")
    assert found == {"history.item-lost", "request.tool-lost"}


def outcome_with_503(is_down):
    def answer(ask, turn):
        if is_down(ask):
            raise ApiError(503, "No provider is available.")

    (case,) = cases(["chat"], "requests/stop-sequences[chat-plain-*")
    with bench("chat", [Switch({"ask": answer})], probed_as="chat") as run:
        result = run(case).result
    return result.outcome, [finding.change for finding in result.findings]


def test_a_503_is_a_fault_only_if_plain_loops_are_answered_meanwhile():
    assert outcome_with_503(lambda ask: ask.stop) == ("failed", ["HTTP 503"])
    assert outcome_with_503(lambda ask: True) == ("error", [])
    comes_back = iter([True, False, False, False, False])
    assert outcome_with_503(lambda ask: next(comes_back)) == ("error", [])


def musts_and_shoulds(names, switch):
    case = case_with(with_all_needed(names), "alone", protocols.by_name("chat"), None)
    with bench("responses", [switch], probed_as="chat") as run:
        results = [run(case).result]
    return rules_of(results, "must"), rules_of(results, "should")


def test_calls_that_are_rounded_and_regrouped_are_not_lost():
    def each_call_before_its_result(items, turn):
        calls = [item for item in items if item.kind == "call"]
        for call in calls:
            call.text = call.text.replace("9400111899223197428490", "9.400111899223197e+21")
        results = [item for item in items if item.kind == "result"]
        return [items[0], *(item for pair in zip(calls, results, strict=True) for item in pair)]

    switch = Switch({"history": each_call_before_its_result})
    musts, shoulds = musts_and_shoulds(["large-number-argument", "repeated-call"], switch)
    assert (musts, "value.number-rounded" in shoulds) == (set(), True)


@pytest.mark.parametrize(("text", "musts"), [("Thought 1 is on memory.", set()), ("Made up.", {"history.item-added"})])
def test_a_gateway_may_put_back_only_the_models_own_reasoning(text, musts):
    def put_back(items, turn):
        return [items[0], Item("reasoning", text), *items[1:]] if items[1:] else None

    assert musts_and_shoulds(["without-reasoning"], Switch({"history": put_back}))[0] == musts
