"""The script of a bug report exits with 1 on its planted fault, and with 0 on a correct gateway."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest

from faults.bench import LIVE, THOROUGH, bench, cases_of, reserved_port
from faults.test_no_false_alarms import FIRST, SECOND, SOCKET, WIRE
from gateway import Gateway
from gateway.faults import FAULTS, PLANTINGS
from gateway.variants import VARIANTS
from plugin.conftest import write_gateway
from report.reproducing import run_script
from servers import serving, session_for
from support import cases, command, read_report
from translation.planted import LEGAL, TRANSLATION_FAULTS
from translation.small_gateway import gateway as small_gateway
from turnproof.judge.catalogue import rules
from turnproof.run.session import RunOptions

KEY = "made-up-key-of-the-client"
# The faults for which no script can be written.
WITHOUT_SCRIPT = {
    # Turns run at the same time.
    *("added-items-not-kept", "argument-buffer-shared", "conc-parser-state-shared", "conc-update-erases-append"),
    "results-quoted-as-json",
    # The traffic is too long, or has no end.
    *("endless-padding", "large-result-truncated", "long-history-trimmed", "sse-line-over-64k", "stream-stalls"),
    "long-and-large-history",
    # The upstream would have to keep state, or to take a WebSocket.
    *("conversation-restart-appends", "delete-unknown-gives-500", "ws-call-reinserted"),
    # The MCP server would have to check requests, or to answer in one of its styles.
    *("mcp-accepts-only-json", "mcp-arguments-as-text", "mcp-first-block-only", "mcp-first-page-only"),
    "mcp-session-forgotten",
    # No check fits.
    *("compaction-seals-an-orphan", "conversations-mixed-up", "credential-sent-to-model", "listed-results-missing"),
    *("live-stored-calls-dropped", "loop-ends-in-silence", "other-calls-renamed-alone", "websearch-choice-mismatch"),
    *("async-flag-not-kept", "ws-model-needed-in-url"),
    "call-inside-message-content",
}
# A script has the upstream's replies in the mode that was recorded, so it cannot test a gateway that always streams.
GROUPS = [[name for name in (*SOCKET, *FIRST) if name != "always-streams-upstream"], SECOND]
LEFT_OUT = {
    "prompt-added-undeclared": "declared-system-prompt",  # it does the very thing that the script looks for
    "req-custom-tool-broken": "custom-tools-as-functions",  # the recorded call does not fit, so it exits with 2
}


@pytest.fixture
def port():
    with reserved_port() as reserved:
        yield reserved


def sample(plantings, every):
    return plantings[:: 1 if THOROUGH else every]


def findings_of(planting):
    probed_as = None if planting.upstream == LIVE else planting.client
    timeout = 1 if "wire.deadline" in planting.rules else None
    with bench(planting.upstream, [planting.fault], timeout=timeout, probed_as=probed_as, keep_steps=True) as run:
        return run(cases_of(planting.client)[planting.case]).result.findings


@contextmanager
def gateway_for_scripts(upstream, switches):
    """Gives the variables that a script needs."""
    if upstream == LIVE:
        with bench(LIVE, switches) as run:
            yield {"BASE_URL": run.__self__.target.url, "API_KEY": KEY}
        return
    hooks = [{**FAULTS, **VARIANTS}[each] if isinstance(each, str) else each for each in switches]
    with reserved_port() as port, Gateway(f"http://127.0.0.1:{port}", upstream, hooks).in_thread() as gateway:
        yield {"BASE_URL": gateway.url, "UPSTREAM_PORT": str(port), "API_KEY": KEY}


def assert_exits(status, script, upstream, switches):
    with gateway_for_scripts(upstream, switches) as variables:
        done = run_script(script, variables)
    assert done.returncode == status, f"with {switches[:3]}: {done.stdout}"
    assert done.stdout.startswith("Could not test" if status == 2 else "Expected: ")


@pytest.mark.parametrize("planting", sample(PLANTINGS, 26), ids=lambda p: f"{p.fault}-{p.client}-{p.upstream}")
def test_a_script_tells_a_planted_fault_from_a_correct_gateway(planting, monkeypatch):
    monkeypatch.setattr("turnproof.mock.replying._SLOW_SECONDS", 0.2)
    found = findings_of(planting)
    musts = [finding.script for finding in found if finding.level == "must"]
    assert not musts or any(musts) == (planting.fault not in WITHOUT_SCRIPT)
    findings = [finding for finding in found if finding.script]
    groups = [WIRE] if planting.upstream == "pass" else GROUPS
    for finding in findings:
        assert_exits(1, finding.script, planting.upstream, [planting.fault])
        for group in [[], *groups]:
            variants = [name for name in group if name != LEFT_OUT.get(planting.fault)]
            assert_exits(0, finding.script, planting.upstream, variants)


@pytest.mark.parametrize(("upstream", "fault", "scenario", "broken"), sample(TRANSLATION_FAULTS, 5))
def test_a_script_tells_a_faulty_translation_from_the_legal_ones(upstream, fault, scenario, broken, port):
    protocol, mode = ("bedrock", "stream") if upstream == "relay" else ("chat", "plain")
    with (
        serving(small_gateway(f"http://127.0.0.1:{port}", upstream, fault)) as url,
        session_for(url, RunOptions(keep_steps=True), model="m", upstream_port=port, protocols=(protocol,)) as session,
    ):
        results = [session.run(case).result for case in cases([protocol], f"{scenario}[{protocol}-{mode}*")]
    scripts = [finding.script for result in results for finding in result.findings if finding.script]
    has_to_have_one = any(rules()[rule].level == "must" for rule in broken) and fault not in WITHOUT_SCRIPT
    assert scripts or not has_to_have_one
    for switch in [fault, *(variant for name, variant in LEGAL if name == upstream)]:
        with serving(small_gateway(f"http://127.0.0.1:{port}", upstream, switch)) as url:
            for script in scripts:
                done = run_script(script, {"BASE_URL": url, "UPSTREAM_PORT": str(port)})
                assert done.returncode == int(switch == fault), f"with {switch!r}: {done.stdout}"


def planted(fault):
    return next(planting for planting in PLANTINGS if planting.fault == fault)


def test_a_script_says_why_it_could_not_test(port):
    script = findings_of(planted("state-calls-dropped"))[0].script
    with gateway_for_scripts(planted("state-calls-dropped").upstream, []) as variables:
        astray = run_script(script, {**variables, "UPSTREAM_PORT": str(port)})
        keyless = run_script(script, {**variables, "API_KEY": ""})
    gone = run_script(script, variables)
    assert [done.returncode for done in (astray, keyless, gone)] == [2, 2, 2]
    assert "A request that should succeed got 'HTTP 502" in astray.stdout
    assert "Set the environment variable API_KEY." in keyless.stdout
    assert "cannot be reached" in gone.stdout


def test_a_script_does_not_judge_a_reply_that_it_could_not_give():
    planting = planted("calls-reversed")
    script = findings_of(replace(planting, case=planting.case.replace("-stream-", "-plain-")))[0].script
    assert_exits(2, script, planting.upstream, ["always-streams-upstream"])
    planting = planted("req-custom-tool-broken")
    assert_exits(2, findings_of(planting)[0].script, planting.upstream, ["custom-tools-as-functions"])


def test_a_script_looks_for_its_own_bug_alone():
    planting = planted("calls-reversed")
    script = findings_of(planting)[0].script
    others = ["sse-done-marker-missing", "response-id-changes", "content-type-plain-text", "call-type-missing"]
    assert_exits(0, script, planting.upstream, others)
    assert_exits(1, script, planting.upstream, [*others, planting.fault])


def test_a_script_counts_what_an_upstream_has_stored():
    forgetful = SimpleNamespace(hooks={"body": lambda body, turn: {**body, "previous_response_id": None}})
    with bench("pass", [forgetful], probed_as="responses", keep_steps=True) as run:
        findings = run(cases_of("responses")["linear/recall[responses-plain-chained]"]).result.findings
    script = next(finding.script for finding in findings if finding.rule == "history.item-lost")
    assert_exits(1, script, "pass", [forgetful])
    assert_exits(0, script, "pass", [])


def test_only_the_first_and_shorter_cases_get_a_script_and_every_reproducer():
    known = cases_of("chat")
    long, short = known["parallel/five-calls[chat-stream-resent]"], known["linear/recall[chat-stream-resent]"]
    reproducer = replace(long, scenario=replace(long.scenario, id="reproducer-1"))
    with bench("chat", ["sse-done-marker-missing"], probed_as="chat", keep_steps=True) as run:
        has_script = [bool(run(case).result.findings[0].script) for case in (long, long, long, short, long, reproducer)]
    assert has_script == [True, True, False, True, False, True]


OWN_SCENARIO = r"""
tools: {echo: {description: Echoes., parameters: {type: object, properties: {text: {type: string}}}}}
turns:
  - user: "Say ''' \"\"\" \\ ${API_KEY} \n\"); open('ran', 'w'); (\" 東京"
    model: [{call: echo, arguments: {text: "'); open('ran', 'w'); ('"}}]
  - results: {echo: done}
    model: [{say: Done.}]
"""


def test_a_reader_runs_the_script_of_a_scenario_of_ones_own_as_its_top_says(tmp_path):
    write_gateway(tmp_path, "state-calls-dropped")
    (tmp_path / "own.yaml").write_text(OWN_SCENARIO, encoding="utf-8")
    choice = ["own.yaml", "-k", "responses-plain-chained", "--conformance-report=out"]
    ran = command("turnproof", "run", "--target=gateway.yaml", *choice, cwd=tmp_path)
    assert "history.item-lost" in ran.stdout
    report = read_report(tmp_path / "out")
    script = report["cases"][0]["findings"][0]["script"]
    assert "-m gateway --upstream chat state-calls-dropped" in report["target"]["setup"]
    serve = [sys.executable, "-m", *re.search(r"`(turnproof\sserve\s--target=.*?)`", script)[1].split(), "--port=0"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            export = next(line for line in server.stdout if line.startswith("export "))
            done = run_script(script, dict(word.split("=") for word in export.split()[1:]), cwd=tmp_path)
        finally:
            server.send_signal(signal.SIGTERM)
    assert done.returncode == 1
    assert done.stdout.startswith("Expected: The upstream gets the call 'echo ")
    assert "${API_KEY}" in done.stdout
    assert (server.returncode, (tmp_path / "ran").exists()) == (0, False)
