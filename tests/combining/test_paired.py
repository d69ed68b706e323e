"""A sample of `make paired-faults`, and the faults that only a proxy can play."""

import json

from combining.paired import Fault, diagnosed_with, names_both, proxied
from faults.bench import bench
from gateway.core import ApiError
from gateway.switch import Switch
from support import cases, rules_of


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
