"""What users rely on from a release still holds: its ids, its options, its files and its verdicts."""

import csv
import lzma
import tarfile
from pathlib import Path

import pytest
import yaml
from typer.main import get_command
from typer.testing import CliRunner

from support import ROOT, cases, command, commands, read_report
from turnproof import protocols
from turnproof.cli import app
from turnproof.judge.catalogue import rules
from turnproof.recordings.check import check_paths
from turnproof.report.known import load_known
from turnproof.report.loading import load_report
from turnproof.run_options import OPTIONS

RELEASE = Path(__file__).with_name("0.1.0")

# Rules that had findings which were harmless, and which are now `should`.
LOWERED = {"error.not-refused", "wire.shape", "stream.blocks-overlap"}
# The planted faults whose findings have since moved to another level or rule.
RERANKED = {
    *("big-integer-rounded", "big-integer-rounded-in-history", "compaction-needs-no-model"),
    *("hist-parallel-results-split", "hist-text-and-call-split", "id-function-item-has-no-id", "id-null-in-item-done"),
    *("orphan-result-dropped", "unanswered-call-dropped", "socket-never-evicts"),
    *("unknown-conversation-made-up", "unknown-parent-ignored", "deltas-missing"),
    *("argument-buffer-shared", "conversations-mixed-up"),
    *("state-previous-id-not-echoed", "finish-before-last-delta", "sse-done-marker-missing", "blocks-overlap"),
    "last-event-unterminated",
}


def was_only_lowered(musts, outcome):
    return bool(musts) and musts <= LOWERED and outcome in ("passed", "inconclusive")


def musts_but_for_thinking(case):
    """The gateway that these cassettes were recorded with dropped `thinking`, which that release did not notice."""
    return {finding.rule for finding in case.findings if finding.level == "must" and finding.subject != "thinking"}


def lines(name):
    return set((RELEASE / name).read_text().splitlines())


def verdicts(name):
    """For each case or cassette, its outcome and its `must` rules."""
    with (RELEASE / name).open() as table:
        rows = list(csv.reader(table, delimiter="\t"))[1:]
    return {key: (outcome, set(musts.split()) - {"-"}) for key, outcome, musts in rows}


def test_no_rule_id_is_gone():
    assert lines("rules.txt") <= rules().keys()


def test_no_case_id_is_gone():
    assert lines("cases.txt") <= {case.id for case in cases(protocols.NAMES)}


def test_no_option_is_gone():
    options = {f"pytest --{name}" for name in OPTIONS}
    for name, each in commands(get_command(app), "turnproof"):
        options |= {f"{name} {option}" for parameter in each.params for option in parameter.opts}
    assert lines("options.txt") <= options


def test_a_report_opens_compares_and_joins_a_matrix(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "report.json").write_bytes(lzma.decompress((RELEASE / "report.json.xz").read_bytes()))
    run = load_report(tmp_path)
    for arguments in (["render", ".", "-o", "again"], ["compare", ".", "again"], ["matrix", ".", "again", "-o", "m"]):
        assert CliRunner().invoke(app, ["report", *arguments], catch_exceptions=False).exit_code == 0
    assert "Tool loops" in (tmp_path / "m/index.html").read_text(encoding="utf-8")
    assert (len(run.cases), sum(case.outcome == "failed" for case in run.cases)) == (20, 8)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("cassettes/*/known-failures.yaml")), ids=lambda path: path.parent.name
)
def test_the_known_failures_beside_the_cassettes_open_whole(path):
    written = yaml.safe_load(path.read_bytes())["known"]
    assert [(each.rule, each.subject, list(each.cases)) for each in load_known(path).entries] == [
        (each["rule"], each.get("subject", each.get("cause")), each["cases"]) for each in written
    ]


@pytest.mark.parametrize("target", ["vllm", "llama-cpp"])
def test_a_replay_keeps_its_outcomes_and_its_known_failures(target, tmp_path):
    known = f"--known-failures={RELEASE / f'{target}-known-failures.yaml'}"
    options = [known, "-k", "not strangers-at-once", f"--conformance-report={tmp_path}", "-pno:cacheprovider"]
    done = command("pytest", f"--target={target}", *options)  # that release's list cannot name a later scenario
    assert done.returncode == 0, done.stdout
    outcomes = {case["id"]: case["outcome"] for case in read_report(tmp_path)["cases"]}
    released = verdicts(f"{target}.tsv")
    changed = {case_id for case_id in released if outcomes[case_id] != released[case_id][0]}
    assert {case_id for case_id in changed if not was_only_lowered(released[case_id][1], outcomes[case_id])} == set()


def test_check_gives_a_cassette_the_verdict_of_the_run_that_recorded_it(tmp_path):
    with tarfile.open(RELEASE / "cassettes.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    checked = {
        Path(case.id).relative_to(tmp_path).as_posix(): (case.outcome, musts_but_for_thinking(case))
        for case in check_paths([tmp_path]).cases
    }
    released = verdicts("cassettes.tsv")
    changed = (name.split("/")[0] for name in released if checked[name] != released[name])
    assert {folder.rsplit("-", 2)[0] for folder in changed} == RERANKED
