"""A fault that comes and goes fails the run, at any concurrency, and every form of the report has its evidence."""

import base64
import gzip
import html
import json
import re
import shlex
import sys
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

from faults.bench import THOROUGH
from support import command, read_report

GATEWAY = Path(__file__).with_name("careless_gateway.py")
WAYS = ["--target-concurrency=1", "--target-concurrency=4", "--target-concurrency=16", "-n2"]
USUAL_WAYS = WAYS if THOROUGH else [WAYS[0], WAYS[2], WAYS[3]]  # alone, side by side, and in several processes
DEATHS = ["dies-in-its-reply", "dies-at-once"]
LOOP = """
instructions: You answer for the team number {0}.
tools:
  look_up_{0}: {{description: Look up a job of team {0}.}}
turns:
  - {{user: How is job {0}?, model: [{{call: look_up_{0}}}]}}
  - {{results: {{look_up_{0}: The job {0} has failed twice.}}, model: [{{say: It failed twice for team {0}.}}]}}
"""


def run(folder, habit, *arguments, loops=0, **settings):
    start = {"command": shlex.join(["exec", sys.executable, "-S", str(GATEWAY), habit]), "ready": "/health"}
    target = {"model": "mock-model", "protocols": ["chat"], "start": start, **settings}
    (folder / "gateway.yaml").write_text(json.dumps(target))
    (folder / "scenarios").mkdir(exist_ok=True)
    for number in range(loops):
        (folder / "scenarios" / f"t{number:02}.yaml").write_text(LOOP.format(number))
    outputs = ["--conformance-report=out", "--junitxml=out/junit.xml"]
    chosen = ["scenarios"] if loops else []
    return command("turnproof", "run", "--target=gateway.yaml", *chosen, *outputs, *arguments, cwd=folder)


def forms(folder, done):
    """The terminal, Markdown, HTML and JUnit, as text."""
    page = (folder / "out/report.html").read_text()
    if packed := re.search(r'data-packed="([^"]+)"', page):
        page += gzip.decompress(base64.b64decode(packed[1])).decode()
    failures = ElementTree.parse(folder / "out/junit.xml").iter("failure")
    junit = "\n".join(failure.text for failure in failures)
    return [done.stdout, (folder / "out/report.md").read_text(), html.unescape(page), junit]


def findings(folder, level="must"):
    cases = read_report(folder / "out")["cases"]
    return [(case, finding) for case in cases for finding in case["findings"] if finding["level"] == level]


@pytest.mark.parametrize(
    ("habit", "way", "receiver"),
    [
        *(("shares-tools", way, "model") for way in USUAL_WAYS),
        ("shares-replies", WAYS[0], "client"),
        ("shares-results", WAYS[0], "model"),
    ],
)
def test_the_suite_overlaps_conversations_on_purpose(tmp_path, habit, way, receiver):
    done = run(tmp_path, habit, way, "-k", "strangers or linear/two-rounds")
    assert done.returncode == 1, done.stdout
    for text in forms(tmp_path, done):
        assert "got a part of another conversation." in text
        assert "this conversation sent  POST /v1/chat/completions with the tools" in text
        assert "the other conversation sent  POST /v1/chat/completions with the tools" in text
    # A leak is one cause, with one example, although it may reach both the model and the client.
    told = {(finding["rule"], finding["message"]) for _, finding in findings(tmp_path)}
    assert ("conversation.leaked", f"The {receiver} got a part of another conversation.") in told


@pytest.mark.parametrize(
    ("habit", "way"),
    [
        ("shares-tools", "-n2"),
        ("shares-tools", WAYS[1]),
        ("shares-replies", WAYS[1]),
        ("shares-results", WAYS[1]),
        ("keeps-first-instructions", WAYS[0]),
    ],
)
def test_a_leak_between_cases_has_the_traffic_of_both(tmp_path, habit, way):
    done = run(tmp_path, habit, way, loops=8)
    assert done.returncode == 1, done.stdout
    leaks = [(case, finding) for case, finding in findings(tmp_path) if finding["rule"] == "conversation.leaked"]
    wires = [step["wire"] for case, finding in leaks for step in case["steps"] if step["number"] == finding["turn"]]
    requests = next({view["side"]: view["request"] for view in wire} for wire in wires if wire)
    assert {"client", "other-client", "other-model"} <= requests.keys()
    assert requests["client"] != requests["other-client"]
    if habit != "keeps-first-instructions":
        assert all("and only beside other cases (in 0 of" in text for text in forms(tmp_path, done))


def test_a_leak_is_still_one_in_a_replay_and_under_check(tmp_path):
    options = [WAYS[0], "-m", "plain"]
    assert run(tmp_path, "keeps-first-instructions", *options, "--cassette-mode=record", loops=2).returncode == 1
    recorded = [(case["id"], finding["rule"], finding["evidence"]) for case, finding in findings(tmp_path)]
    assert [each[:2] for each in recorded] == [("t01[chat-plain-resent]", "conversation.leaked")]
    assert run(tmp_path, "none", *options, "--cassette-mode=replay", loops=2).returncode == 1
    assert [(case["id"], finding["rule"], finding["evidence"]) for case, finding in findings(tmp_path)] == recorded
    assert "must  conversation.leaked" in command("turnproof", "check", "cassettes", cwd=tmp_path).stdout


def test_a_leak_cannot_pass_as_the_gateways_own_system_prompt(tmp_path):
    assert run(tmp_path, "adds-a-sentence", loops=4, system_prompt=True).returncode == 0
    assert run(tmp_path, "keeps-first-instructions", WAYS[0], loops=2, system_prompt=True).returncode == 1
    assert {finding["rule"] for _, finding in findings(tmp_path)} == {"conversation.leaked"}


@pytest.mark.parametrize("way", USUAL_WAYS)
def test_a_history_that_is_damaged_now_and_then_fails_and_says_how_often(tmp_path, way):
    done = run(tmp_path, "drops-every-13th", way, loops=12)
    assert done.returncode == 1, done.stdout
    assert {finding["rule"] for _, finding in findings(tmp_path)} == {"history.item-lost"}
    for text in forms(tmp_path, done):
        assert re.search(r'- user +"How is job \d+\?"', text)
        assert re.search(r"it showed in [2-4] of \d+ runs of this case, also while no other case ran", text)


def test_an_outage_under_load_is_settled_and_still_shows(tmp_path):
    done = run(tmp_path, "fails-under-load", loops=4)
    assert done.returncode == 0, done.stdout
    assert {finding["rule"] for _, finding in findings(tmp_path, "should")} == {"turn.failed-under-load"}
    assert "A turn got HTTP 500 while other cases ran" in done.stdout
    assert "The store is locked." in (tmp_path / "out/report.html").read_text()
    assert run(tmp_path, "fails-under-load", "--conformance-strict", loops=4).returncode == 1


@pytest.mark.parametrize(("habit", "way"), list(product(DEATHS, [WAYS[0], WAYS[1], WAYS[3]]))[:: 1 if THOROUGH else 2])
def test_the_case_that_crashed_the_target_keeps_its_finding(tmp_path, habit, way):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios/t02-fatal.yaml").write_text("turns: [{user: Crash now., model: [{say: Bye.}]}]")
    done = run(tmp_path, habit, way, "-m", "plain", loops=8)
    assert done.returncode == 1, done.stdout
    (finding,) = (finding for case, finding in findings(tmp_path) if case["id"].startswith("t02-fatal"))
    assert finding["rule"] == "wire.connection-broken"
    assert "panic: out of luck" in finding["log"][-1]
    others = [case for case in read_report(tmp_path / "out")["cases"] if not case["id"].startswith("t02-fatal")]
    assert [case["outcome"] for case in others] == ["passed"] * 8


@pytest.mark.parametrize(("request_number", "way"), [(1, WAYS[0]), (6, WAYS[1]), (6, WAYS[3])])
def test_a_crash_that_no_case_repeats_fails_the_run_and_blames_no_case(tmp_path, request_number, way):
    done = run(tmp_path, f"dies-once-at-{request_number}", way, "-m", "plain", loops=8)
    assert done.returncode == 1, done.stdout
    report = read_report(tmp_path / "out")
    assert [case["outcome"] for case in report["cases"]] == ["passed"] * 8
    for text in (done.stdout, (tmp_path / "out/report.md").read_text()):
        assert "The target crashed 1 time, and was started again." in text
    assert re.search(r"(?ms)its command ended with status 3.*^  \| [^\n]*panic: out of luck", done.stdout)


def test_a_sound_gateway_has_no_finding(tmp_path):
    assert run(tmp_path, "none", WAYS[2], "-m", "core and not heavy", "--conformance-strict").returncode == 0
