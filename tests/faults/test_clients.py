"""Each party is charged with its own faults, and with none of the other's."""

import asyncio
from dataclasses import replace

import pytest

from clients.planted import CLIENT_FAULTS, LEGAL, TROUBLE_FAULTS
from clients.playing import PROTOCOLS, case_for, client_suite, playing, small
from faults.bench import CLIENTS, THOROUGH, cases_of
from gateway.faults import PLANTINGS
from gateway.switch import Switch, remove
from servers import serving
from turnproof.cassette.redact import Redactor
from turnproof.clients.network import NetworkLink
from turnproof.clients.scripted import ScriptedClient
from turnproof.judge.blame import BROKEN_BY_SERVER
from turnproof.judge.catalogue import rules
from turnproof.net.http import Client
from turnproof.recordings.visitors import Visitors
from turnproof.run.services import RunServices
from turnproof.scenario.cases import History, expand
from turnproof.target.model import Target
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script

PLANTED = [(fault, rule, name, protocol) for fault, rule, name, on in CLIENT_FAULTS for protocol in on]


def charges(result):
    return {(finding.party, finding.rule) for finding in result.findings}


@pytest.mark.parametrize("upstream", [None, "pass", "own"], ids=["alone", "passed-through", "translated"])
@pytest.mark.parametrize(("fault", "rule", "name", "protocol"), PLANTED)
def test_a_clients_fault_is_the_clients(fault, rule, name, protocol, upstream):
    client = small(fault)
    # A gateway that reads the reply tells of its end, and then no client can take it for the answer.
    expected = set() if upstream and fault == "takes-cut-reply" else {("client", rule)}
    with playing(client, protocol if upstream == "own" else upstream, probed_as=protocol) as run:
        result = run(case_for(client, name, protocol)).result
    assert charges(result) == expected, result.findings
    assert all(finding.evidence for finding in result.findings)
    assert result.outcome == ("failed" if expected and rules()[rule].level == "must" else "passed")


def test_every_rule_of_clients_catches_a_fault():
    planted = {rule for _, rule, _, _ in CLIENT_FAULTS + TROUBLE_FAULTS} | {BROKEN_BY_SERVER}
    planted.add("client.request-unplaced")  # only under `serve`; see `clients/test_serving.py`
    assert planted == {rule for rule in rules() if rule.startswith(("client.", "cache."))}


@pytest.mark.parametrize("upstream", [None, "chat"])
@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("variant", LEGAL)
def test_what_real_clients_may_do_is_no_fault(variant, protocol, upstream):
    client = small(variant)
    with playing(client, upstream, probed_as=protocol) as run:
        for name in ("two-rounds", "parallel-calls" if upstream else "reasoning"):
            ran = run(case_for(client, name, protocol))
            assert (ran.result.outcome, ran.result.findings) == ("passed", ())
            reached = {turn.plan.number for turn in ran.observed.turns.values()}
            assert reached == {turn.number for turn in client_suite()[f"clients/{name}"].turns}


@pytest.mark.parametrize("upstream", [None, "pass"])
def test_a_correct_client_passes_the_whole_suite(upstream):
    client = small()
    scenarios = [
        each for each in client_suite().values() if "trouble" not in each.tags
    ]  # those have a file of their own
    cases = [case for scenario in scenarios for case in client.cases_among(expand(scenario, PROTOCOLS))]
    with playing(client, upstream) as run:
        results = [run(case).result for case in cases[:: 1 if THOROUGH or upstream is None else 5]]
    assert [(each.id, each.findings) for each in results if each.outcome != "passed" or each.findings] == []


@pytest.mark.parametrize(
    ("fault", "name", "delivery", "rule"),
    [
        ("ignores-index", "chat-streams", "interleaved", "client.failed"),
        ("reads-latin-1", "any-stream", "whole", "client.item-altered"),
    ],
)
def test_a_client_has_to_put_any_stream_together(fault, name, delivery, rule):
    client = small(fault)
    with playing(client) as run:
        assert ("client", rule) in charges(run(case_for(client, name, "chat", delivery=delivery)).result)


def _can_be_played(planting):
    case = cases_of(planting.client)[planting.case]
    is_ordinary = planting.client in PROTOCOLS and planting.upstream != "live" and not case.extension
    return is_ordinary and replace(case, client=small().abilities).played and "wire.deadline" not in planting.rules


PLAYABLE = list(filter(_can_be_played, PLANTINGS))


@pytest.mark.parametrize(
    "planting", PLAYABLE[:: 1 if THOROUGH else 3], ids=lambda p: f"{p.fault}-{p.client}-to-{p.upstream}"
)
def test_a_gateways_fault_is_never_the_clients(planting):
    client = small()
    case = replace(cases_of(planting.client)[planting.case], client=client.abilities, history=History.RESENT)
    with playing(client, planting.upstream, [planting.fault], probed_as=planting.client) as run:
        result = run(case).result
    assert [each for each in result.findings if each.party == "client" and each.level == "must"] == []


def test_a_crash_is_shown_under_the_gateways_fault_with_the_clients_own_error():
    client = small()
    without_ids = Switch({"frame": lambda frame, turn: remove(frame, "call_id")})
    with playing(client, "chat", [without_ids], probed_as="responses") as run:
        (finding,) = run(case_for(client, "parallel-calls", "responses")).result.findings
    assert (finding.party, finding.rule) == ("server", "wire.shape")
    (crash,) = [each for each in finding.consequences if each.rule == "client.failed"]
    assert crash.party == "server" and "KeyError: 'call_id'" in crash.message


def test_a_small_departure_that_breaks_a_client_fails_the_case():
    client = small("needs-created")
    without_time = Switch({"document": lambda document, turn: remove(document, "created")})
    with playing(client, "chat", [without_time], probed_as="chat") as run:
        result = run(case_for(client, "parallel-calls", "chat", "plain")).result
    assert result.outcome == "failed"
    (must,) = [each for each in result.findings if each.level == "must"]
    assert (must.party, must.rule) == ("server", BROKEN_BY_SERVER)
    assert "KeyError: 'created'" in must.consequences[0].message


@pytest.mark.parametrize("protocol", CLIENTS)
def test_the_scripted_clients_traffic_keeps_its_place_and_breaks_no_rule_of_clients(protocol):
    """It sends every kind of tool and item, chains, branches and spells its history in many ways."""
    problems = []
    for case in list(cases_of(protocol).values())[:: 1 if THOROUGH else 11]:
        turns = case.scenario.turns
        is_valid = not any(turn.flaw or turn.expect.rejected or turn.servers or turn.upstream.slow for turn in turns)
        is_dead_end = "malformed-arguments" in case.features or case.delivery.blank_arguments
        differs_only_in_tools = case.scenario.id.endswith("other-versions")
        if (
            not is_valid
            or is_dead_end
            or differs_only_in_tools
            or case.features & {"restart", "large-items", "compaction", "remove"}
        ):
            continue
        visitors = Visitors([case.scenario], delivery=case.delivery)
        with serving(visitors.model.handle) as url:
            play_unmarked(case, url)
        findings = [
            (each.rule, each.message)
            for result in visitors.results()
            for each in result.findings
            if each.level == "must"
        ]
        if found := [*findings, *visitors.refusals(), *visitors.unreached()]:
            problems.append((case.id, found))
    assert problems == []


def play_unmarked(case, url):
    async def play():
        client = Client()
        link = NetworkLink(client, RunServices(Target("mock", "mock")), url, {}, 20, Redactor())
        await ScriptedClient(Script(case), TargetFacts("m", mocked=True), Unannounced(link)).play()
        await client.close()

    asyncio.run(play())


class Unannounced:
    """A link that opens no turn at the mock, as no other client does."""

    def __init__(self, link):
        self._link = link

    def __getattr__(self, name):
        return getattr(self._link, name)

    async def send(self, number, outgoing, *_):
        return await self._link.send(number, outgoing)
