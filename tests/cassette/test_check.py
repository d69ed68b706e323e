import csv
import json
import os
import re
from dataclasses import replace

import pytest
import typer
from typer.testing import CliRunner

from cassette.traffic import RECORDINGS, say, tool_loop, turn
from turnproof.cassette.model import Cassette
from turnproof.cassette.store import save
from turnproof.cli.check import check
from turnproof.recordings.check import check_paths
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

GOOD = tool_loop(stream=True)
BAD = [GOOD[0], replace(GOOD[1], chunks=GOOD[1].chunks[:-1])]
UNRELATED = Exchange("GET", "https://weather.test/today", status=200, chunks=(b"sunny",))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command among some files, and gives its exit code, its output and its cases."""
    monkeypatch.chdir(tmp_path)
    files = {
        "all/good": [UNRELATED, *GOOD],
        "all/deep/bad": BAD,
        "all/.hidden/bad": BAD,
        "all/other": [UNRELATED],
        "refused": [replace(GOOD[0], status=400, chunks=(b"{}",))],
        "outage": [replace(GOOD[0], status=503, chunks=(b"{}",))],
    }
    for name, exchanges in files.items():
        save(tmp_path / f"{name}.yaml", Cassette(tuple(map(Hop, exchanges))))
    (tmp_path / "all/README").write_text("Recordings: of a: server")
    (tmp_path / "damaged.yaml").write_text("interactions: [")
    (tmp_path / "empty").mkdir()
    os.mkfifo(tmp_path / "all/pipe")
    app = typer.Typer()
    app.command()(check)

    def invoke(*paths):
        result = CliRunner().invoke(app, [*paths, "--report=out"], catch_exceptions=False)
        cases = json.loads((tmp_path / "out/report.json").read_text())["cases"]
        return result.exit_code, result.output, {case["id"]: case for case in cases}

    return invoke


def test_a_folder_gives_a_case_for_each_recording_and_says_what_it_skipped(run):
    code, text, cases = run("all", "all/good.yaml")
    assert code == 1
    assert {name: (case["outcome"], case["turns"]) for name, case in cases.items()} == {
        "all/good.yaml": ("passed", 2),
        "all/other.yaml": ("unsupported", 0),
        "all/deep/bad.yaml": ("failed", 2),
    }
    bad = cases["all/deep/bad.yaml"]
    assert bad["protocol"] == "responses"
    assert [(f["rule"], f["level"], f["turn"]) for f in bad["findings"]] == [("stream.no-end", "must", 2)]
    for said in ("must  stream.no-end", "all/README", "2 exchanges", "all/pipe"):
        assert said in text


@pytest.mark.parametrize(
    ("paths", "code", "said"),
    [
        (["all/good.yaml"], 0, "1 passed"),
        (["refused.yaml"], 0, "1 passed"),
        (["outage.yaml"], 2, "Nothing was judged"),
        (["all/other.yaml"], 2, "Nothing was judged"),
        (["empty"], 2, "Nothing was judged"),
        (["all/good.yaml", "absent.yaml"], 2, "Cannot read absent.yaml: no such file"),
        (["all/deep", "damaged.yaml"], 2, "not valid YAML"),
        (["all/README"], 2, "not a recording"),
    ],
)
def test_exit_codes(run, paths, code, said):
    result, text, _ = run(*paths)
    assert (result, said in text) == (code, True)


@pytest.mark.parametrize("path", ["all/good.yaml", "all/deep/bad.yaml"])
def test_the_rules_that_were_not_checked_are_all_listed_only_on_request(run, path):
    short, whole = (re.findall("(?m)^Not checked.*", run(path, *option)[1]) for option in ([], ["-v"]))
    assert len(short) == len(whole) > 0
    assert max(map(len, short)) <= 160 < max(map(len, whole))


def test_each_refused_turn_is_named_with_its_status_and_message_and_without_a_key(run, tmp_path):
    error = {"error": {"message": "No such tool_choice for f00d-cafe-1234.", "type": "x", "param": None, "code": None}}
    request = {"method": "POST", "url": "/v1/responses", "headers": {"x-api-key": "f00d-cafe-1234"}}
    refused = {"request": {**request, "body": {"input": "?"}}, "response": {"status": 400, "body": error}}
    (tmp_path / "r.json").write_text(json.dumps(refused))
    _, text, cases = run("r.json")
    assert "turn 1, was refused with HTTP 400: No such tool_choice for REDACTED." in text
    assert cases["r.json"]["refusals"] == [{"turn": 1, "status": 400, "message": "No such tool_choice for REDACTED."}]
    for name in ("report.md", "report.html"):
        assert "for REDACTED" in (tmp_path / "out" / name).read_text()


def test_no_part_of_a_key_reaches_a_finding(run, tmp_path):
    key = "f00d" * 30
    body = turn({"input": "?"}, say()).body.decode()[:130] + key + " " * 400
    request = {"method": "POST", "url": "/v1/responses", "headers": {"x-api-key": key}, "body": {"input": "?"}}
    (tmp_path / "r.json").write_text(json.dumps({"request": request, "response": {"status": 200, "body": body}}))
    code, text, cases = run("r.json")
    assert code == 1 and "REDACTED" in text
    assert "f00df00d" not in text + json.dumps(cases)


@pytest.fixture(scope="module")
def shared():
    """Each row of the index of real recordings, with its case."""
    cases = {case.id: case for case in check_paths([RECORDINGS]).cases}
    with (RECORDINGS / "INDEX.tsv").open() as index:
        return [(row, cases[str(RECORDINGS / row["file"])]) for row in csv.DictReader(index, delimiter="\t")]


def rules_of(case, level="must"):
    return [finding.rule for finding in case.findings if finding.level == level]


@pytest.mark.shared
def test_the_vendors_own_traffic_has_no_must_finding(shared):
    vendors = {"api.openai.com", "api.anthropic.com", "api.mistral.ai"}
    vendors |= {"(agentic-api:openai)", "(rig:openai)", "(rig:anthropic)", "(rig:mistral)"}
    own = [(row, case) for row, case in shared if set(row["host"].split(",")) <= vendors]
    own = [(row, case) for row, case in own if "not-vendor-shaped" not in row["caveat"]]  # written by hand
    assert len(own) > 100 and all(case.judged for _, case in own)
    assert [(row["file"], rules_of(case)) for row, case in own if rules_of(case)] == []


@pytest.mark.shared
def test_each_call_whose_id_vllm_changes_is_one_finding(shared):
    changed = [(row["host"], rules_of(case).count("stream.call-id-changed")) for row, case in shared]
    assert {host for host, calls in changed if calls} == {"(agentic-api:vllm)"}
    assert sorted(calls for _, calls in changed if calls) == [1, 2, 2, 2, 2, 3]


@pytest.mark.shared
def test_the_faults_of_compatible_providers_are_found(shared):
    def hosts(rule, level):
        return {row["host"] for row, case in shared if rule in rules_of(case, level)}

    assert hosts("stream.index-wrong", "must") >= {"generativelanguage.googleapis.com", "localhost:11434"}
    assert hosts("stream.finish-repeated", "should") == {"openrouter.ai", "(rig:openrouter)"}
    assert hosts("id.call-repeated", "must") == {"bedrock-mantle.us-east-1.api.aws"}


@pytest.mark.shared
def test_websocket_turns_are_judged_as_streams(shared):
    found = [
        (row["host"], case.turns, [f.rule for f in case.findings if f.level == "must"])
        for row, case in shared
        if "websocket" in row["format"]
    ]
    assert (
        found
        == [("(agentic-api:gateway+vllm)", 2, ["stream.delta-mismatch"])] * 2 + [("(agentic-api:openai)", 2, [])] * 2
    )
