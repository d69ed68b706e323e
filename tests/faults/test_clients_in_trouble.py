"""Clients meet tools that fail, wrong calls, cut replies, errors, given histories and long sessions."""

import sys
from dataclasses import replace

import pytest

from clients.planted import LEGAL_IN_TROUBLE, TROUBLE_FAULTS
from clients.playing import PROTOCOLS, case_for, client_suite, playing, small
from faults.bench import THOROUGH
from turnproof.clients.real.loading import resolve_clients
from turnproof.judge.catalogue import rules
from turnproof.scenario.cases import expand

TROUBLE = [scenario for scenario in client_suite().values() if "trouble" in scenario.tags]
PLANTED = [(fault, rule, name, protocol) for fault, rule, name, on in TROUBLE_FAULTS for protocol in on]


def play(client, name, protocol="chat", mode="stream"):
    with playing(client) as run:
        return run(case_for(client, name, protocol, mode))


def all_but_passes(client, protocols, upstream=None, step=1):
    cases = [case for scenario in TROUBLE for case in client.cases_among(expand(scenario, protocols))]
    with playing(client, upstream) as run:
        results = [run(case).result for case in cases[:: 1 if THOROUGH else step]]
    return [each for each in results if each.outcome != "passed" or each.findings]


@pytest.mark.parametrize(("fault", "rule", "name", "protocol"), PLANTED)
def test_a_planted_fault_is_caught(fault, rule, name, protocol):
    result = play(small(fault), name, protocol).result
    found = {(each.party, each.rule) for each in result.findings if each.rule != "cache.prefix-broken"}
    assert found == {("client", rule)}, result.findings
    assert all(each.evidence for each in result.findings)
    is_must = rules()[rule].level == "must" and not name.endswith("plain-stop")  # no major vendor sends that
    assert (result.outcome == "failed") == is_must


@pytest.mark.parametrize(("upstream", "step"), [(None, 5), ("pass", 13)])
def test_a_sound_client_passes(upstream, step):
    protocols = PROTOCOLS if upstream else (*PROTOCOLS, "ollama")
    assert [(each.id, each.reason, each.findings) for each in all_but_passes(small(), protocols, upstream, step)] == []


@pytest.mark.parametrize(("variant", "name"), LEGAL_IN_TROUBLE)
def test_there_are_other_ways_to_cope(variant, name):
    for protocol in PROTOCOLS if THOROUGH else ["messages"]:
        ran = play(small(variant), name, protocol)
        assert (ran.result.outcome, ran.result.findings) == ("passed", ())
        assert ran.observed.exit.status == (variant == "gives-up"), ran.observed.exit


@pytest.mark.parametrize(
    ("variant", "lacks", "name", "said"),
    [
        ("drops-images", {}, "image-result", "does not hand a tool's image on"),
        ("has-step-limit", {}, "long-loop", "ended a long session early"),
        ("", {"resumes": False}, "resume-at-answer", "`resumes`"),
        ("", {"follows_up": False}, "long-chat", "`follows_up`"),
        ("", {"modes": ("plain",)}, "ends-in-text", "`stream` among the `modes`"),
    ],
)
def test_a_client_does_not_pass_what_it_has_not_played(variant, lacks, name, said):
    client = small(variant)
    result = play(replace(client, abilities=replace(client.abilities, **lacks)), name).result
    assert (result.outcome, result.findings) == ("unsupported", ()) and said in result.reason


def test_a_client_may_give_up_where_a_gateway_cannot_translate_the_models_mistake():
    client = small()
    with playing(client, "messages", probed_as="chat") as run:
        ran = run(case_for(client, "arguments-malformed", "chat"))
    assert (ran.observed.exit.status, ran.result.findings) == (1, ())


OWN_TOOLS = """
import json, os, uuid
from http.client import HTTPConnection

tools = [{"type": "function", "function": {"name": "refund", "parameters": {"type": "object", "required": ["order"]}}}]
messages = [{"role": "user", "content": os.environ["TASK"]}]
while True:
    connection = HTTPConnection(os.environ["ROOT_URL"].removeprefix("http://"))
    connection.request("POST", "/v1/chat/completions", json.dumps({"model": "m", "messages": messages, "tools": tools}))
    messages.append(message := json.load(connection.getresponse())["choices"][0]["message"])
    if not message.get("tool_calls"):
        break
    for call in message["tool_calls"]:
        output = f"refunded as {uuid.uuid4()}" if "7" in call["function"]["arguments"] else "no such order"
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": output})
print(message["content"])
"""


@pytest.mark.parametrize(
    ("keys", "name", "outcome"),
    [
        ("}", "two-rounds", "passed"),
        ("}", "long-loop", "passed"),
        ("}", "unknown-tool", "passed"),
        ("}", "argument-missing", "passed"),
        ("}", "tool-fails", "unsupported"),
        ("}\nfailing_call: {name: refund, arguments: {order: 0}}", "tool-fails", "passed"),
        (", returns: refunded}", "two-rounds", "passed"),
        (", returns: shipped}", "two-rounds", "failed"),
    ],
)
def test_an_application_needs_no_tool_that_echoes(tmp_path, keys, name, outcome):
    (tmp_path / "shop.py").write_text(OWN_TOOLS)
    (tmp_path / "shop.yaml").write_text(
        f"command: [{sys.executable}, -S, $HERE/shop.py]\nprotocols: [chat]\nmodes: [plain]\n"
        f"call: {{name: refund, arguments: {{order: 7}}{keys}"
    )
    (client,) = resolve_clients([str(tmp_path / "shop.yaml")])
    result = play(client, name, mode="plain").result
    assert result.outcome == outcome, result.reason or result.findings
