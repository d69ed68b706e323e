"""`cache.prefix-broken` behind a gateway and an engine: what its findings show, and when it is not one of its own."""

import itertools

import pytest

from engine.small_server import session_with
from faults.bench import bench, cases_of
from faults.causes import diagnose, whole_run
from faults.test_no_false_alarms import MISS_THE_CACHE_AFTER_APPROVAL
from faults.test_reproducing import assert_exits, findings_of
from gateway.faults import PLANTINGS
from gateway.switch import Switch
from support import cases

RULE = "cache.prefix-broken"
THREE_TURNS = "linear/three-turns[chat-plain-resent]"
OF_THE_CACHE = [planting for planting in PLANTINGS if planting.rules == (RULE,)]
TITLES = {
    "tools-reordered-on-later-turns": "the tools change their order between turns",
    "schema-keys-reordered-on-later-turns": "the keys of a tool's schema change their order between turns",
    "call-ids-made-anew": "an earlier tool call gets a new id",
    "old-arguments-respelt": "the arguments of an earlier tool call are spelt anew",
    "late-system-message-put-first": "a system message is moved",
}


def findings_with(
    switches,
    case=THREE_TURNS,
    client="chat",
):
    with bench("chat", switches, probed_as=client) as run:
        return run(cases_of(client)[case]).result.findings


def telling_the_time():
    seconds = itertools.count(10)

    def tell(ask, turn):
        ask.instructions = f"It is 09:41:{next(seconds)}."

    return Switch({"ask": tell})


def name_of(planting):
    return f"{planting.fault}-{planting.client}-to-{planting.upstream}"


def test_a_finding_shows_both_sides_and_the_share():
    (finding,) = findings_with(["old-arguments-respelt"])
    assert (finding.party, finding.subject, finding.change) == ("server", "arguments", "respelt")
    assert (finding.level, finding.turn, finding.also) == ("should", 3, (4,))
    assert "does not begin with that of turn 2" in finding.message
    before, after = finding.evidence
    assert before.startswith('- call      get_status {"job": 382}')
    assert after.startswith('+ call      get_status {"job" : 382}')
    (finding,) = findings_with(["tools-reordered-on-later-turns"])
    assert "About 100% of the earlier prompt" in finding.message


@pytest.mark.parametrize("planting", OF_THE_CACHE, ids=name_of)
def test_a_planted_fault_is_one_cause(planting):
    scenarios = (
        "linear/three-turns",
        "linear/two-rounds",
        "requests/late-system-item",
        "found/result-with-system-item",
    )
    chosen = [case for case in cases([planting.client]) if case.scenario.id in scenarios and not case.extension]
    with bench(planting.upstream, [planting.fault], probed_as=planting.client) as run:
        (cause,) = diagnose(run.__self__, whole_run(run.__self__, chosen), chosen)[0].causes
    assert cause.title.startswith(f"The prompt cache is missed, since {TITLES[planting.fault]}")


@pytest.mark.parametrize("planting", OF_THE_CACHE, ids=name_of)
def test_its_script_tells_a_planted_fault_from_a_steady_rewrite(planting):
    (finding,) = findings_of(planting)
    assert_exits(1, finding.script, planting.upstream, [planting.fault])
    steady = ["tools-sorted", "cache-mark-on-last-block", "nine-character-ids-upstream", "reserialised-arguments"]
    assert_exits(0, finding.script, planting.upstream, steady)


def test_the_time_in_a_declared_system_prompt_is_a_finding():
    with bench("chat", [telling_the_time()], system_prompt=True) as run:
        (finding,) = run(cases_of("chat")[THREE_TURNS]).result.findings
    assert (finding.rule, finding.subject) == (RULE, "time")


def test_the_time_in_an_undeclared_system_prompt_follows_from_that():
    (finding,) = findings_with([telling_the_time()])
    assert (finding.rule, [each.rule for each in finding.consequences]) == ("history.item-added", [RULE])


@pytest.mark.parametrize("damaged_length", [3, 5], ids=["in the turn before", "in this turn"])
def test_it_follows_from_damage_in_either_turn(damaged_length):
    def damage(items, turn):
        if len(items) == damaged_length:
            items[2].text = "something else"

    (finding,) = findings_with([Switch({"history": damage})])
    assert (finding.rule, [each.rule for each in finding.consequences]) == ("history.item-altered", [RULE])


def test_it_does_not_follow_from_unrelated_damage():
    def damage(items, turn):
        items[-1].text += " And more."

    found = findings_with([Switch({"history": damage}), "tools-reordered-on-later-turns"])
    assert "tool order" in [finding.subject for finding in found if finding.rule == RULE]


@pytest.mark.parametrize("variant", sorted(MISS_THE_CACHE_AFTER_APPROVAL))
def test_a_rewrite_that_misses_an_approved_call_breaks_the_cache(variant):
    (finding,) = findings_with([variant], "mcp/approval[responses-stream-chained]", "responses")
    assert finding.rule == RULE
    assert all("jobs__restart_job" in line for line in finding.evidence)


def test_a_template_that_moves_the_tools_to_the_last_message_breaks_the_cache():
    (case,) = cases(["chat"], "linear/recall[chat-plain-resent]")
    with session_with("tools-last", written=True) as session:
        (finding,) = session.run(case).result.findings
    assert (finding.rule, finding.subject) == (RULE, "prompt")


def test_a_template_that_tells_the_time_is_said_to():
    (case,) = cases(["chat"], "linear/recall[chat-plain-resent]")
    with session_with("clock", written=True) as session:
        (finding,) = session.run(case).result.findings
    assert (finding.rule, finding.subject) == (RULE, "time")
