"""The real gateways, started here, show the faults that they are known to have, and pass the cases named here.

The cassettes stand in for the servers that have a real model. Each expected finding was read against the wire.
"""

from dataclasses import replace

import pytest

from faults.bench import THOROUGH
from support import ROOT, cases, command, read_report, require_server
from turnproof.judge.verdict import judge
from turnproof.recordings.check import check_paths
from turnproof.run.cassette_folder import CassetteFolder
from turnproof.target.ports import free_port
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import Script


def run(tmp_path, *arguments):
    done = command(
        "pytest", *arguments, "-q", "--tb=no", "-p", "no:cacheprovider", f"--conformance-report={tmp_path}", timeout=800
    )
    report = read_report(tmp_path)
    assert not report["incomplete"], done.stdout
    return done, {case["id"]: case for case in report["cases"]}


def rules(case, level="must"):
    return {finding["rule"] for finding in case["findings"] if finding["level"] == level}


def failing_scenarios(results):
    return {name.partition("[")[0] for name, case in results.items() if case["outcome"] in ("failed", "error")}


def test_agentic_api(tmp_path):
    require_server("agentic-api")
    left_out = "combined" if THOROUGH else "combined or kinds or agents or delivery or heavy"  # none is named below
    done, results = run(tmp_path, "--target=agentic-api", "-m", f"not ({left_out})")
    assert done.returncode == 1
    (resent_ids,) = [f for f in results["mixed/with-ids[responses-plain-resent]"]["findings"] if f["level"] == "must"]
    assert (resent_ids["rule"], resent_ids["evidence"][-1]) == ("turn.failed", "HTTP 500: failed to persist response")
    assert rules(results["faults/early-end[responses-stream-chained]"]) == {"error.as-success"}
    assert rules(results["mixed/encrypted-reasoning[responses-plain-chained]"]) == {"turn.failed"}
    should = rules(results["linear/three-turns[responses-plain-chained]"], "should")
    assert should == {"request.option-added", "wire.field-missing"}
    assert results["rehydration/list[responses-plain-chained]"]["outcome"] == "unsupported"
    sound = ("linear/", "branch/", "parallel/", "invalid/", "store/", "socket/", "rehydration/", "tool-output-only/")
    assert results["mcp/rounds[responses-stream-chained]"]["outcome"] == "passed"
    assert rules(results["mcp/call-limit[responses-plain-resent]"]) == {"tool.not-allowed"}
    assert "history.item-lost" in rules(results["mcp/one-call[responses-plain-resent]"])
    assert {name for name in failing_scenarios(results) if name.startswith(sound)} == set()


def test_a_served_call_is_recorded_with_the_tools_side_and_judged_alike_again(tmp_path):
    require_server("agentic-api")
    chosen = ("--target=agentic-api", "-k", "mcp/call-limit or mcp/one-call", f"--cassette-dir={tmp_path / 'kept'}")
    verdicts = []
    for mode in ("record", "replay"):
        _, results = run(tmp_path / mode, *chosen, f"--cassette-mode={mode}")
        verdicts.append({name: (case["outcome"], rules(case)) for name, case in results.items()})
    assert verdicts[0] == verdicts[1]
    assert verdicts[1]["mcp/call-limit[responses-plain-resent]"] == ("failed", {"tool.not-allowed"})
    (checked,) = check_paths(list((tmp_path / "kept").rglob("call-limit/responses-plain-resent.yaml"))).cases
    assert {finding.rule for finding in checked.findings if finding.level == "must"} == {"tool.not-allowed"}


@pytest.mark.gateways
def test_ogx(tmp_path):
    require_server("ogx")
    _, results = run(
        tmp_path, "--target=ogx", "-k", "(linear/ or mixed/text or two-calls or lenient or rate-limit) and not fifty"
    )
    assert rules(results["linear/result-with-user[responses-plain-chained]"]) == {"history.reordered"}
    assert rules(results["mixed/text-and-call[responses-plain-chained]"]) == {"reply.item-lost"}
    streamed = {each["rule"]: each for each in results["mixed/text-and-call[responses-stream-chained]"]["findings"]}
    (lost_text,) = streamed["stream.final-mismatch"]["consequences"]
    assert (lost_text["rule"], lost_text["level"]) == ("history.item-lost", "must")
    assert rules(results["parallel/two-calls[responses-stream-chained]"]) == {"stream.index-wrong"}
    assert "history.turn-regrouped" in rules(results["parallel/two-calls[responses-plain-resent]"], "should")
    assert rules(results["faults/rate-limit[responses-plain-resent]"]) == {"error.wrong-status"}
    assert "error.left-to-model" in rules(results["invalid/lenient-model[responses-plain-chained]"], "should")
    assert results["linear/three-turns[responses-stream-chained]"]["outcome"] == "passed"


@pytest.mark.gateways
def test_litellm(tmp_path):
    require_server("litellm")
    topics = "goes-on or arguments/large or mixed/text or rehydration/fetch or early-end[responses-stream-resent"
    topics += " or mcp/one-call or signed-steps[chat-plain or two-calls[chat-plain or two-rounds[gemini-plain"
    chosen = f"({topics}) and not websocket and not conversation"
    _, results = run(tmp_path, "--target=litellm", "--target-wait=300", "-k", chosen)
    for route in ("", "-bridge", "-anthropic"):
        for protocol in ("responses", "chat", "messages"):
            assert results[f"tool-output-only/goes-on-in-text[{protocol}-stream-resent{route}]"]["outcome"] == "passed"
        large_number = results[f"arguments/large-number[messages-plain-resent{route}]"]
        assert (large_number["outcome"], "value.number-rounded" in rules(large_number, "should")) == ("passed", True)
    for route in ("gemini", "bedrock", "ollama"):
        assert results[f"translation/signed-steps[chat-plain-resent-{route}]"]["outcome"] == "passed"
    assert results["tool-output-only/goes-on-in-text[chat-stream-resent-to-responses]"]["outcome"] == "passed"
    assert results["linear/two-rounds[gemini-plain-resent-gemini]"]["outcome"] == "passed"
    # It makes a call's id from the name of its tool.
    assert rules(results["linear/two-rounds[gemini-plain-resent-anthropic]"]) == {"upstream.request-invalid"}
    assert rules(results["parallel/two-calls[chat-plain-resent-ollama]"]) == {"history.result-mispaired"}
    assert "state.parent-not-echoed" in rules(
        results["tool-output-only/goes-on-in-text[responses-plain-chained]"], "should"
    )
    assert "state.fetch-renamed" in rules(results["rehydration/fetch[responses-plain-chained]"], "should")
    assert rules(results["mixed/text-and-call[messages-plain-resent]"]) == {"history.reordered"}
    assert "stream.blocks-overlap" in rules(results["mixed/text-and-call[messages-stream-resent-bridge]"], "should")
    assert "error.as-success" in rules(results["faults/early-end[responses-stream-resent-bridge]"])
    assert results["mcp/one-call[responses-stream-resent]"]["outcome"] == "passed"  # it hands the tool on
    assert "tool.call-not-shown" in rules(results["mcp/one-call[messages-plain-resent-bridge]"])  # it runs the tool
    assert "stream.no-event-name" in rules(results["mixed/text-and-call[responses-stream-resent]"], "should")
    assert results["tool-output-only/goes-on-in-text[responses-plain-chained-bridge]"]["outcome"] == "unsupported"


# For each gateway: cases with the `must` rules that they break. Those with none pass.
SAMPLES = {
    "portkey": {
        "parallel/two-calls[chat-plain-resent-bedrock]": set(),
        "linear/two-rounds[chat-plain-resent-gemini]": {
            "upstream.request-invalid",
            "history.result-mispaired",
            "stop.inconsistent",
        },
        "linear/two-rounds[chat-plain-resent-older-gemini]": {"history.result-mispaired", "stop.inconsistent"},
        "linear/three-turns[responses-stream-chained]": set(),
        "parallel/two-calls[chat-plain-resent-anthropic]": set(),
        "requests/usage-details[chat-plain-resent-anthropic]": {"reply.usage-altered"},
        "delivery/calls[chat-stream-resent-anthropic-comments]": {"stream.no-end"},
    },
    "tensorzero": {
        "branch/text-only[chat-stream-resent]": set(),
        "branch/sixteen-at-once[chat-plain-resent]": {"history.item-altered"},
        "branch/text-only[chat-stream-resent-to-responses]": {"reply.stop-wrong"},
        "faults/rate-limit[chat-plain-resent]": {"error.wrong-status"},
    },
    "llm-rosetta": {
        "linear/three-turns[messages-plain-resent]": set(),
        "invalid/orphan-result[chat-plain-resent]": set(),
        "arguments/none[chat-plain-resent-to-responses]": {"stop.inconsistent"},
        "arguments/none[chat-stream-resent-to-messages]": {"call.arguments-not-json"},
    },
    "nemo-switchyard": {
        "arguments/none[responses-plain-resent]": set(),
        "parallel/two-calls[chat-plain-resent-to-responses]": set(),
        "mixed/reasoning-and-call[messages-stream-resent]": set(),
        "requests/choice-allowed[chat-plain-resent-to-responses]": {"upstream.request-invalid"},
    },
}


@pytest.mark.gateways
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_of_a_gateway(tmp_path, name):
    require_server(name)
    _, results = run(tmp_path, f"--target={name}", "-k", " or ".join(SAMPLES[name]))
    assert {case: rules(results[case]) for case in SAMPLES[name]} == SAMPLES[name]
    assert {results[case]["outcome"] for case in SAMPLES[name]} == {"passed", "failed"}
    assert read_report(tmp_path)["target"]["version"]


@pytest.fixture(scope="module")
def vllm(tmp_path_factory):
    return run(tmp_path_factory.mktemp("vllm"), "--target=vllm")


def test_the_main_job_replays_vllm_with_its_faults_known(vllm):
    done, results = vllm
    assert done.returncode == 0, done.stdout
    assert "REPLAY of vllm 0.35.0" in done.stdout
    assert all(case["known"] for case in results.values() if case["outcome"] == "failed")
    assert rules(results["rehydration/system-item[responses-plain-chained]"]) == {"history.item-lost"}
    assert rules(results["invalid/unknown-call-id[responses-plain-resent]"], "should") >= {"error.not-refused"}
    assert "reply.blank-item" in rules(results["parallel/two-calls[responses-stream-resent]"], "should")
    assert {case["protocol"] for case in results.values() if case["outcome"] == "passed"} == {
        "responses",
        "chat",
        "messages",
    }


def test_vllms_dropped_call_shows_by_the_prompt_and_by_token_counts_alone():
    (case,) = cases(only="linear/three-turns[responses-stream-chained]")
    cassette, facts = CassetteFolder(ROOT / "cassettes" / "vllm", "vllm").take(case)
    transcript = Transcript(cassette.hops, Script(case), facts)
    by_prompt = judge(transcript).findings[0]
    by_tokens = judge(replace(transcript, facts=replace(facts, prompt_path=[]))).findings[0]
    assert (by_prompt.rule, by_prompt.turn) == ("history.item-lost", 2)
    assert '- call      get_status {"job": 382}' in by_prompt.evidence
    assert (by_tokens.rule, by_tokens.turn, by_tokens.subject) == ("history.tokens-differ", 2, "less")


def test_a_url_makes_it_a_live_run_without_the_known_failures():
    done = command(
        "pytest",
        "--target=vllm",
        f"--target-url=http://127.0.0.1:{free_port()}",
        "-k",
        "recall",
        "-p",
        "no:cacheprovider",
    )
    assert done.returncode != 0
    assert "cannot be reached" in done.stdout
    assert "REPLAY" not in done.stdout


def test_llama_cpp_as_recorded(tmp_path):
    done, results = run(tmp_path, "--target=llama-cpp")
    assert done.returncode == 0, done.stdout
    assert rules(results["requests/choice-named[chat-plain-resent]"]) == {"request.option-ignored"}
    assert "reply.stop-wrong" in rules(results["faults/limit-in-arguments[responses-plain-resent]"])
    # The model talks until the tokens run out, so the missing call is not held against `tool_choice`.
    assert rules(results["requests/choice-required[responses-plain-resent]"]) == {"reply.stop-wrong"}
    assert "wire.shape" in rules(results["linear/recall[responses-stream-resent]"])
    assert results["linear/recall[responses-plain-chained]"]["outcome"] == "unsupported"
    assert results["tool-output-only/goes-on-in-text[chat-stream-resent]"]["outcome"] == "passed"
