"""Verdicts that depend on what the target declares, on the vendor that the mock plays, or on a refusal's words."""

import json
import time
from types import SimpleNamespace

import pytest
from aiohttp import web

from faults.bench import THOROUGH, bench, cases_of
from gateway.core import ApiError
from gateway.faults import FAULTS
from gateway.switch import Switch, chat_calls
from servers import case, serving, session_for
from support import cases, rules_of
from turnproof.net.http import Client
from turnproof.target.ports import free_port

ORPHAN = "invalid/orphan-result[chat-plain-resent]"


def run_one(name, upstream, switches=(), **route):
    with bench(upstream, switches, **route) as run:
        return run(cases_of(name.split("[")[1].split("-")[0])[name]).result


def findings(result):
    return {(finding.rule, finding.level) for finding in result.findings}


def without_index(frame, _):
    for fragment in chat_calls(frame):
        del fragment["index"]


@pytest.fixture
def hooked(monkeypatch):
    """Plants a fault for one test, and gives its name."""

    def plant(**hooks):
        monkeypatch.setitem(FAULTS, "for-this-test", Switch(hooks))
        return ["for-this-test"]

    return plant


@pytest.mark.parametrize(
    ("vendor", "protocol"),
    [("openai", "responses"), ("openai", "chat"), ("anthropic", "messages"), ("mistral", "mistral-conversations")],
)
def test_the_suite_sends_nothing_that_its_protocols_vendor_refuses(vendor, protocol):
    chosen = [each for each in cases([protocol]) if "heavy" not in each.scenario.tags][:: 1 if THOROUGH else 3]
    with session_for("reference", upstream_vendor=vendor) as session:
        results = [session.run(each).result for each in chosen]
    assert rules_of(results) == set()
    refused = {result.id.partition("[")[0] for result in results if result.gap and result.gap.code == "vendor-refuses"}
    assert refused <= {"kinds/items/thoughts-brought-along"}  # it is for open models


@pytest.mark.parametrize(
    ("vendor", "finding"),
    [(None, ("upstream.vendor-would-refuse", "should")), ("openai", ("upstream.request-invalid", "must"))],
)
def test_what_a_vendor_refuses_is_a_must_only_where_the_mock_plays_it(vendor, finding):
    name = "linear/recall[responses-plain-resent]"
    result = run_one(name, "chat", ["empty-list-of-calls-upstream"], upstream_vendor=vendor)
    assert findings(result) == {finding}
    assert result.findings[0].message.startswith("OpenAI would refuse")
    assert "empty array" in result.findings[0].message


def test_a_gateway_to_mistral_has_to_suit_the_request_to_it():
    result = run_one("linear/recall[chat-stream-resent]", "pass", upstream_vendor="mistral")
    assert findings(result) == {("upstream.request-invalid", "must")}
    assert "stream_options" in result.findings[0].message


def test_a_gateway_is_not_blamed_for_what_the_scenario_itself_sends():
    text = "turns: [{user: Hello., request: {max_output_tokens: 5}, model: [{say: Hi.}]}]"
    for vendor, outcome in ((None, "passed"), ("openai", "unsupported")):
        with bench("responses", upstream_vendor=vendor) as run:
            result = run(case(text, "responses-plain-resent")).result
        assert (result.outcome, result.findings) == (outcome, ())


@pytest.mark.parametrize(("repairs", "found"), [(False, {("error.not-refused", "should")}), (True, set())])
def test_a_gateway_may_declare_that_it_repairs_a_history(repairs, found):
    assert findings(run_one(ORPHAN, "messages", ["orphan-result-dropped"], repairs_history=repairs)) == found


def test_a_refusal_for_another_cause_proves_nothing(hooked):
    result = run_one(ORPHAN, "chat", hooked(refusal=lambda error, _: error and ApiError(400, "The region is closed.")))
    assert (result.outcome, result.gap.code) == ("inconclusive", "refused-otherwise")


def test_a_request_that_the_model_refuses_for_another_cause_is_the_gateways_fault(hooked):
    def spoil(body, _):
        if len(body["messages"]) > 1:
            body["temperature"] = "warm"

    result = run_one(ORPHAN, "chat", hooked(refusal=lambda *_: False, upstream_body=spoil))
    assert findings(result) == {("upstream.request-invalid", "must")}


@pytest.mark.parametrize("status", [400, 422, 500])
def test_a_clear_refusal_of_compaction_is_unsupported(hooked, status):
    def refuse(*_):
        raise ApiError(status, "This provider does not support that operation." if status == 500 else "No compact.")

    assert (
        run_one("compaction/tool-loop[responses-plain-resent]", "chat", hooked(compactor=refuse)).outcome
        == "unsupported"
    )


@pytest.mark.parametrize(("delivery", "level"), [("no-usage", "must"), ("plain-stop", "must"), ("late-name", "should")])
def test_an_odd_delivery_lowers_only_what_it_can_bring_about(hooked, delivery, level):
    result = run_one(f"delivery/calls[chat-stream-resent-{delivery}]", "chat", hooked(frame=without_index))
    assert {finding.level for finding in result.findings} == {level}


def test_a_delivery_is_not_odd_in_a_protocol_that_it_does_not_change(hooked):
    result = run_one("delivery/calls[chat-stream-resent-no-index]", "messages", hooked(frame=without_index))
    assert result.outcome == "failed"


@pytest.mark.parametrize(
    ("from_turn", "other_path", "outcome"),
    [
        (0, "/model/claude/invoke", "error"),
        (1, "/v1beta/cachedContents", "inconclusive"),  # Google has this path
        (1, "/v1beta/models/gemini:cachedContents", "failed"),
    ],
)
def test_a_request_at_a_path_that_the_mock_lacks_fails_only_if_the_vendor_lacks_it_too(from_turn, other_path, outcome):
    port, statuses = free_port(), []

    async def gateway(request, body, path):
        if request.method == "GET":
            return web.json_response({})
        is_probe = b"Say OK." in body
        path = path if is_probe and from_turn else other_path
        client = Client()
        answer = await client.send("POST", f"http://127.0.0.1:{port}{path}", body=body, deadline=5)
        await client.close()
        statuses.append(answer.status)
        return web.json_response(json.loads(answer.body), status=answer.status)

    with serving(gateway) as url, session_for(url, upstream_port=port, protocols=("chat",)) as session:
        result = session.run(case("turns: [{user: Hello.}]", "chat-plain-resent")).result
    told = result.findings[0].message if result.findings else result.reason
    assert (result.outcome, statuses[-1], f"`POST {other_path}`" in told) == (outcome, 404, True)
    assert "never called" not in told
    assert [finding.rule for finding in result.findings] == ["upstream.not-reached"] * (outcome == "failed")


@pytest.mark.parametrize("mode", ["plain", "stream"])
def test_reasoning_that_mistral_gave_as_a_part_goes_back_as_one(hooked, mode):
    def suit_to_mistral(body, _):
        body.pop("stream_options", None)
        body["max_tokens"] = body.pop("max_completion_tokens", None)

    name = f"mixed/reasoning-and-call[chat-{mode}-resent]"
    result = run_one(name, "pass", hooked(body=suit_to_mistral), upstream_vendor="mistral")
    assert (result.outcome, result.findings, result.turns) == ("passed", (), 3)


def test_a_history_that_the_gateway_multiplies_is_judged_quickly():
    multiplying = SimpleNamespace(hooks={"history": lambda items, turn: items * 2000})
    with bench("chat", [multiplying]) as run:
        began = time.process_time()
        result = run(cases_of("chat")["branch/text-only[chat-plain-resent]"]).result
    assert "history.item-duplicated" in {finding.rule for finding in result.findings}
    assert time.process_time() - began < 20


def test_a_try_that_an_outage_ended_early_does_not_make_a_later_fault_come_and_go():
    outages = [ApiError(500, "Locked.")]

    def fails_once(ask, _):
        if outages and ask.tools:
            raise outages.pop()

    with bench(
        "chat", [Switch({"ask": fails_once}), "tools-dropped-after-results"], probed_as="chat", reruns=True
    ) as run:
        result = run(cases_of("chat")["parallel/two-calls[chat-plain-resent]"]).result
    comes_and_goes = {finding.rule: finding.frequency is not None for finding in result.findings}
    assert comes_and_goes == {"turn.failed": True, "request.tool-lost": False}


def test_a_call_may_lack_the_namespace_functions_and_no_other():
    def lost_namespaces(name):
        result = run_one(name, "responses", ["namespace-left-off-calls"])
        return [
            line
            for finding in result.findings
            if finding.level == "must"
            for line in finding.evidence
            if line[0] == "-"
        ]

    assert lost_namespaces("kinds/items/namespaces[responses-stream-resent]")
    assert not any("functions." in line for line in lost_namespaces("agents/codex-default[responses-stream-resent]"))


@pytest.mark.parametrize(("stop_reason", "expected"), [("end_turn", {("reply.item-lost", "must")}), ("refusal", set())])
def test_a_call_that_the_protocol_cannot_carry_may_give_way_to_a_failure_only(hooked, stop_reason, expected):
    def drop_call(document, turn):
        if document.get("stop_reason") == "tool_use":
            document.update(content=[], stop_reason=stop_reason)

    switches = ["malformed-arguments-repaired", *hooked(document=drop_call)]
    assert findings(run_one("arguments/malformed[messages-plain-resent]", "chat", switches)) == expected


def test_a_request_on_the_side_is_no_damaged_history_where_the_model_fails():
    names = [
        name
        for name in cases_of("responses")
        if name.startswith(("faults/error-midway", "faults/outage")) and "-plain-chained" in name
    ]
    with bench("chat", ["title-generated-on-the-side"]) as run:
        found = set().union(*(findings(run(cases_of("responses")[name]).result) for name in names))
    assert found == {("upstream.request-unplaced", "should")}
