"""All of a long history is judged, at a cost that grows as the traffic does."""

import cProfile
import json
import pstats
import sys
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cassette.traffic import say, turn
from judge.scripted import ASKED, CHAT, through_gateway, verdict_on
from support import ROOT
from turnproof.conversation import Call, Message, Reasoning, Result
from turnproof.judge.alignment import in_order
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.in_prompt import end_of, is_readable
from turnproof.judge.verdict import judge
from turnproof.judge.wrapping import stands_for

sys.path.append(str(ROOT))
from benchmarks.damage import DAMAGES, conversation

ONE_TURN = "turns: [{user: 'How is job 382?', model: [{say: It failed.}]}]"


def steps(function, *arguments):
    """The number of function calls, which unlike time is the same in every run."""
    profile = cProfile.Profile()
    profile.runcall(function, *arguments)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("by_gateway", [True, False], ids=["run", "recording"])
@pytest.mark.parametrize("name", DAMAGES)
def test_judging_grows_as_the_traffic_does(name, by_gateway):
    judge(conversation(name, 3, by_gateway=by_gateway))  # loads the rules and shapes
    per_byte = []
    for turns in (15, 45):
        transcript = conversation(name, turns, by_gateway=by_gateway)
        traffic = sum(len(hop.exchange.request_body) + len(hop.exchange.body) for hop in transcript.hops)
        per_byte.append(steps(judge, transcript) / traffic)
    assert per_byte[1] < 1.15 * per_byte[0]


def rounds(count, think, result):
    items = []
    for number in range(count):
        call = Call(f"call_{number}", "look", "{}")
        items += [*think(f"I should look at page {number} next."), call, result(call.call_id, number)]
    return items


def plain(call_id, number):
    return Result(call_id, f"Page {number}.")


REWRITTEN = {
    "reasoning dropped": (plain, lambda text: [], plain, {"lost"}),
    "reasoning wrapped": (plain, lambda text: [Reasoning(f"<think>{text}</think>")], plain, set()),
    "reasoning exposed": (plain, lambda text: [Message("assistant", text)], plain, {"exposed"}),
    "errors as prefixes": (
        lambda call_id, number: Result(call_id, f"No page {number}.", error=True),
        lambda text: [],
        lambda call_id, number: Result(call_id, f"Error: No page {number}."),
        {"lost"},
    ),
}


@pytest.mark.parametrize("name", REWRITTEN)
def test_one_comparison_grows_as_the_history_does(name):
    result, think, arrived_result, kinds = REWRITTEN[name]
    per_round = []
    for count in (50, 500):
        expected = [ExpectedItem(item) for item in rounds(count, lambda text: [Reasoning(text)], result)]
        arrived = rounds(count, think, arrived_result)
        per_round.append(steps(compare, expected, arrived, frozenset()) / count)
        assert {change.kind for change in compare(expected, arrived, frozenset()).changes} == kinds
    assert per_round[1] < 1.5 * per_round[0]


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(*[st.lists(st.integers(0, 3), max_size=10)] * 2)
def test_what_is_kept_is_a_longest_common_subsequence(first, second):
    @cache
    def longest(here, there):
        if here == len(first) or there == len(second):
            return 0
        if first[here] == second[there]:
            return 1 + longest(here + 1, there + 1)
        return max(longest(here + 1, there), longest(here, there + 1))

    kept = in_order(first, second)
    assert len(kept) == longest(0, 0)
    assert all(first[here] == second[there] for here, there in kept)
    assert all(list(side) == sorted(set(side)) for side in zip(*kept, strict=True))


def history(arguments, results=None):
    calls = [
        {"id": f"call_{number}", "type": "function", "function": {"name": "f", "arguments": json.dumps(each)}}
        for number, each in enumerate(arguments)
    ]
    answers = [{"role": "tool", "tool_call_id": call["id"], "content": results or "done"} for call in calls]
    return turn({"messages": [ASKED, {"role": "assistant", "tool_calls": calls}, *answers]}, say(), path=CHAT)


@pytest.mark.parametrize("rounded", [8, 40])
def test_many_minor_changes_hide_no_grave_one(rounded):
    numbers = [2**60 + 1024 * step + 1 for step in range(rounded)]
    sent = history([*({"id": number} for number in numbers), {"path": "/srv/old"}])
    shown = history([*({"id": number - 1} for number in numbers), {"path": "/"}])
    findings = verdict_on(through_gateway(1, sent, shown), scenario=ONE_TURN).findings
    assert [finding.rule for finding in findings] == ["history.item-altered", "value.number-rounded"]
    assert any("/srv/old" in line for line in findings[0].evidence)


def test_a_change_to_a_call_hides_none_to_a_result():
    hops = through_gateway(1, history([{"job": 1}]), history([{"job": 2}], "failed"))
    assert [finding.subject for finding in verdict_on(hops, scenario=ONE_TURN).findings] == ["call", "result"]


LOG = "\n".join(f"line {number} of the log has nothing new" for number in range(60))


@pytest.mark.parametrize(
    ("sent", "is_right"),
    [
        (f"<output>{LOG}</output>", True),
        (LOG[:900], True),
        (f"{LOG[:900]}\n[900 characters truncated]\n{LOG[-200:]}", True),
        ("\n".join(f"{number}: {line}" for number, line in enumerate(LOG.splitlines())), True),
        (LOG.replace("line 50 of the log has nothing", "line 50 of the log has something"), False),
        ("\n".join(f"{number}: {line}" for number, line in enumerate(LOG.replace("50", "5").splitlines())), False),
    ],
    ids=["wrapped", "cut", "cut in the middle", "numbered", "changed late", "numbered and changed late"],
)
def test_a_client_may_cut_a_long_result_but_not_change_its_end(sent, is_right):
    assert stands_for(Result("a", sent), Result("a", LOG)) is is_right


def test_a_prompt_has_to_hold_all_of_a_long_text():
    assert end_of(LOG, f"<user>{LOG}</user>") is not None
    assert end_of(LOG, f"<user>{LOG[:900]}</user>") is None


def test_a_call_is_found_behind_any_number_of_braces():
    assert is_readable(Call("a", "f", '{"job": 382}'), "{} " * 300 + '{"job": 382}')


@pytest.mark.parametrize(("shown", "rules"), [(LOG, []), (LOG[:900], ["history.item-altered"])])
def test_a_rendered_prompt_is_judged_beyond_the_start_of_a_text(shown, rules):
    answered = turn({"messages": [{"role": "user", "content": LOG}]}, say(), path=CHAT)
    document = {**json.loads(answered.body), "prompt": f"<user>{shown}</user>"}
    hops = through_gateway(1, replace(answered, chunks=(json.dumps(document).encode(),)))
    verdict = verdict_on(hops, scenario=ONE_TURN, mocked=False, prompt_path=("prompt",))
    assert [finding.rule for finding in verdict.findings] == rules
