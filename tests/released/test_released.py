"""What users rely on from a release still holds: its ids, its options, its files and its verdicts."""

import csv
import lzma
import shutil
import tarfile
from pathlib import Path

import pytest
import yaml
from typer.main import get_command
from typer.testing import CliRunner

from support import ROOT, cases, command, commands
from turnproof import protocols
from turnproof.cli import app
from turnproof.judge.catalogue import rules
from turnproof.migrations.split_rules import FORMER_RULES
from turnproof.recordings.check import check_paths
from turnproof.report.known import load_known
from turnproof.report.loading import load_report
from turnproof.run_options import OPTIONS

RELEASE = Path(__file__).with_name("0.1.0")


def lines(name):
    return set((RELEASE / name).read_text().splitlines())


def table(name):
    with (RELEASE / name).open() as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    return {key: (outcome, set(musts.split()) - {"-"}) for key, outcome, musts in rows}


def pinned_verdicts(name):
    """For each case or cassette, its outcome and its `must` rules: the release's, or else those that it has today."""
    return table(f"{name}.tsv") | table(f"{name}-changed.tsv")


def verdict_of(case):
    return case.outcome, {finding.rule for finding in case.findings if finding.level == "must"}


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
def test_a_replay_has_its_pinned_verdicts_and_keeps_its_known_failures(target, tmp_path):
    """Two scenarios have changed since, and their cassettes are judged against what they were then."""
    folder = tmp_path / "cassettes" / target
    shutil.copytree(ROOT / "cassettes" / target, folder, ignore=shutil.ignore_patterns("strangers-at-once"))
    with tarfile.open(RELEASE / "replaced-cassettes.tar.xz") as archive:
        archive.extractall(folder.parent, filter="data")
    known = f"--known-failures={RELEASE / f'{target}-known-failures.yaml'}"
    options = [known, f"--cassette-dir={folder}", f"--conformance-report={tmp_path}", "-pno:cacheprovider"]
    done = command("pytest", f"--target={target}", *options)
    assert done.returncode == 0, done.stdout
    replayed = {case.id: verdict_of(case) for case in load_report(tmp_path).cases}
    pinned = pinned_verdicts(target)
    assert {case_id: replayed[case_id] for case_id in pinned} == pinned


def test_check_gives_each_cassette_its_pinned_verdict(tmp_path):
    with tarfile.open(RELEASE / "cassettes.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    checked = {
        Path(case.id).relative_to(tmp_path).as_posix(): verdict_of(case) for case in check_paths([tmp_path]).cases
    }
    assert checked == pinned_verdicts("cassettes")


def test_each_former_rule_and_each_rule_that_took_over_exists():
    assert set(FORMER_RULES).union(*FORMER_RULES.values()) <= rules().keys()
