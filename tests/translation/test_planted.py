"""On the way to Gemini, Bedrock and Ollama, each fault is caught by its rules, and what is legal by none."""

import socket
from contextlib import contextmanager

import pytest

from servers import serving, session_for
from support import cases, rules_of
from translation.planted import LEGAL, REVERSED, SIGNED, TRANSLATION_FAULTS
from translation.small_gateway import gateway

SCENARIOS = sorted({scenario for _, _, scenario, _ in TRANSLATION_FAULTS} | {"translation/one-tool-without-ids"})


@contextmanager
def behind(upstream, switch):
    """Gives a function that runs a scenario through the small gateway."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    protocol, mode = ("bedrock", "stream") if upstream == "relay" else ("chat", "plain")
    with (
        serving(gateway(f"http://127.0.0.1:{port}", upstream, switch)) as url,
        session_for(url, model="m", upstream_port=port, protocols=(protocol,)) as session,
    ):
        yield lambda name: [session.run(case).result for case in cases([protocol], f"{name}[{protocol}-{mode}*")]


@pytest.mark.parametrize(("upstream", "fault", "scenario", "broken"), TRANSLATION_FAULTS)
def test_a_fault_is_caught_by_its_rules_alone(upstream, fault, scenario, broken):
    with behind(upstream, fault) as run:
        assert rules_of(run(scenario)) == broken


@pytest.mark.parametrize(("upstream", "variant"), LEGAL)
def test_a_legal_translation_has_no_finding(upstream, variant):
    scenarios = [SIGNED, REVERSED] if upstream == "relay" else SCENARIOS
    with behind(upstream, variant) as run:
        results = [result for scenario in scenarios for result in run(scenario)]
    assert len(results) >= len(scenarios)
    assert [(each.id, each.reason, each.findings) for each in results if each.findings or not each.judged] == []


def test_a_signature_that_the_client_did_not_return_is_not_held_against_the_gateway():
    with behind("gemini", "signature-dropped") as run:
        assert [(each.outcome, each.findings) for each in run("linear/two-rounds")] == [("passed", ())]


def test_google_takes_neighbouring_contents_of_the_model_as_one_turn():
    with behind("gemini", "model-contents-apart") as run:
        assert [each.outcome for each in run("mixed/text-and-call") + run("parallel/two-calls")] == ["passed"] * 2


def test_an_older_model_takes_results_under_the_role_function():
    with behind("gemini", "role-function-on-older-model") as run:
        assert [(each.outcome, each.findings) for each in run("linear/two-rounds")] == [("passed", ())]
