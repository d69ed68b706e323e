"""What a real model was not shown is found by counts of tokens or by the server's rendering, and nothing else is."""

import pytest

from run.provider import LOOP, Provider
from servers import case, serving
from turnproof.run.session import RunOptions, Session
from turnproof.target.model import Route, Target

RENDERS = {"chat": {"route": "/apply-template", "path": ["prompt"]}}


def played(provider, options=None, **settings):
    with serving(provider) as url:
        target = Target("provider", "provider", url=url, routes=(Route(model="m", protocols=("chat",)),), **settings)
        with Session(target, options) as session:
            return session.run(case(LOOP, "chat-plain-resent")).result


def found(result):
    return {(finding.rule, finding.subject) for finding in result.findings}


def was_seen(result):
    return not any("history.item-lost" in each.rules for each in result.unchecked)


FAULTS = {
    "results-blank": ("history.item-lost", "result"),
    "last-result-only": ("history.item-lost", "result"),
    "results-cut": ("history.item-altered", "result"),
    "calls-dropped": ("history.item-lost", "call"),
    "arguments-dropped": ("history.item-lost", "call"),
    "system-dropped": ("history.item-lost", "system"),
    "tools-dropped": ("request.tool-lost", "function"),
    "descriptions-dropped": ("request.tool-altered", "description"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_part_that_weighs_nothing_fails_the_case(fault):
    result = played(Provider(fault))
    assert (result.outcome, found(result)) == ("failed", {FAULTS[fault]})
    assert "with 48 words of padding at the end of this: +0" in result.findings[0].evidence


@pytest.mark.parametrize("fault", ["results-blank", "calls-dropped", None])
def test_where_the_model_leaves_the_script_the_scenarios_own_history_is_weighed(fault):
    result = played(Provider("never-calls", "poor-model", fault))
    assert (result.outcome, found(result)) == (("failed", {FAULTS[fault]}) if fault else ("inconclusive", set()))


@pytest.mark.parametrize("cache", ["cached-within", "cached-beside"])
def test_cached_tokens_hide_no_fault_and_make_none(cache):
    assert found(played(Provider(cache, "results-blank"))) == {FAULTS["results-blank"]}
    intact = played(Provider(cache, "poor-model"))
    assert (intact.outcome, intact.findings, was_seen(intact)) == ("passed", (), True)


def test_a_sound_server_costs_two_further_requests():
    provider, unweighed = Provider(), Provider()
    assert was_seen(played(provider))
    assert not was_seen(played(unweighed, weigh=False))
    assert len(provider.prompts) - len(unweighed.prompts) == 3 + 2  # the first three are a probe


@pytest.mark.parametrize(
    ("switches", "is_seen"),
    [
        (["tools-twice", "poor-model"], True),
        (["reasons", "poor-model"], True),
        (["cached-unreported", "poor-model"], False),
        (["several-backends", "poor-model"], False),
        (["small-context", "poor-model"], False),
        (["refuses-padding"], False),
        (["counts-only-messages"], False),
        (["rounded-counts", "poor-model"], None),
    ],
    ids=str,
)
def test_odd_counts_of_a_sound_server_raise_no_alarm(switches, is_seen):
    result = played(Provider(*switches))
    assert (result.outcome, result.findings) == ("passed", ())
    assert is_seen in (None, was_seen(result))


def test_reasoning_is_owed_only_while_its_loop_goes_on():
    within = played(Provider("reasons", "reasoning-dropped"))
    assert (within.outcome, found(within)) == ("passed", {("history.reasoning-dropped", "reasoning")})
    later = LOOP + "  - {user: Thank you., request: {tool_choice: none}, model: [{say: Fine.}]}"
    with serving(Provider("reasons", "reasoning-dropped")) as url:
        target = Target("provider", "provider", url=url, routes=(Route(model="m", protocols=("chat",)),))
        with Session(target) as session:
            result = session.run(case(later, "chat-plain-resent")).result
    assert (result.outcome, result.findings, was_seen(result)) == ("passed", (), True)


@pytest.mark.parametrize("fault", ["results-blank", "calls-dropped", "tools-dropped", None])
def test_a_servers_own_rendering_takes_the_place_of_weighing(fault):
    provider = Provider(fault)
    result = played(provider, prompt=RENDERS)
    assert (found(result), was_seen(result)) == ({FAULTS[fault]} if fault else set(), True)
    assert not any("padding" in "".join(prompt) for prompt in provider.prompts)


def test_a_server_without_the_route_for_rendering_is_weighed():
    result = played(Provider("results-blank"), prompt={"chat": {"route": "/render", "path": ["prompt"]}})
    assert found(result) == {FAULTS["results-blank"]}


@pytest.mark.parametrize("settings", [{}, {"prompt": RENDERS}])
def test_a_replay_has_the_same_findings_and_the_report_has_the_requests(tmp_path, settings):
    live, replayed = (
        played(Provider("calls-dropped"), RunOptions(mode, tmp_path, keep_steps=True), **settings)
        for mode in ("record", "replay")
    )
    assert (replayed.replayed, replayed.findings) == (True, live.findings)
    assert found(live) == {FAULTS["calls-dropped"]}
    assert len(live.steps[1].wire) > 1
