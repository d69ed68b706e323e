"""The measured harm is current, and shows in findings."""

from faults.bench import bench, cases_of
from gateway.faults import FAULTS
from turnproof.clients.real.loading import built_in_names, resolve_clients
from turnproof.judge.catalogue import rules
from turnproof.judge.harm import harm_of, measures
from turnproof.report.terminal import case_text

MEASURES = [each for of_rule in measures().values() for each in of_rule]


def test_each_measure_is_of_a_planted_fault_and_of_a_client_at_its_version():
    versions = {(client.title, client.version) for client in resolve_clients(built_in_names())}
    assert {(each.client, each.version) for each in MEASURES} == versions, "run: make harm"
    assert {each.fault for each in MEASURES} <= FAULTS.keys() and measures().keys() <= rules().keys()


def test_a_finding_says_which_clients_it_breaks():
    with bench("chat", ["role-never-streamed"]) as run:
        result = run(cases_of("chat")["linear/two-rounds[chat-stream-resent]"]).result
    (finding,) = result.findings
    assert "OpenAI's JavaScript SDK" in finding.harm.partition(" throw")[0]
    assert f"Measured: {finding.harm}" in case_text(result)


def test_nothing_is_claimed_of_a_kind_of_fault_that_was_not_measured():
    assert harm_of("stream.no-role", "", "chat", stream=True)
    assert harm_of("stream.no-role", "another cause", "chat", stream=True) == ""
