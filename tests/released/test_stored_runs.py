"""The cassettes, known failures and report of one run, as the commits bdba822 and 770edcf wrote them."""

import json
import tarfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from support import command
from turnproof.recordings.check import check_paths
from turnproof.report.comparing import compare
from turnproof.report.loading import load_report


@dataclass
class StoredRun:
    release: str
    fault: str
    cause: str  # the id that the stored report's one cause gets
    today: list[str]  # the findings of each case in turn, when its cassette is judged today


LOST_WHEN_CHAINED = ["must history.item-lost", "", "must history.item-lost", ""]
REFUSED = ["must turn.failed"] * 2
REGROUPED = ["should history.turn-regrouped"] * 2
ROUNDED = ["should value.number-rounded"] * 2
RUNS = [
    StoredRun("0.1.0", "state-calls-dropped", "history-item-lost-b75885a4", LOST_WHEN_CHAINED),
    StoredRun("0.1.0", "hist-two-system-messages", "turn-failed-4127485f", REFUSED),
    StoredRun("0.1.0", "hist-text-and-call-split", "history-turn-split-8c03f0a3", REGROUPED),
    StoredRun("0.1.0", "big-integer-rounded", "reply-item-altered-fdf0cb37", ROUNDED),
    StoredRun("0.1.0-770edcf", "state-calls-dropped", "history-item-lost-b75885a4", LOST_WHEN_CHAINED),
    StoredRun("0.1.0-770edcf", "hist-two-system-messages", "turn-failed-4127485f", REFUSED),
    StoredRun("0.1.0-770edcf", "hist-text-and-call-split", "history-turn-regrouped-b7ca55e7", REGROUPED),
    StoredRun("0.1.0-770edcf", "big-integer-rounded", "value-number-rounded-e9970d81", ROUNDED),
]

pytestmark = pytest.mark.parametrize("stored", RUNS, ids=lambda stored: f"{stored.release}-{stored.fault}")


@pytest.fixture
def folder(stored, tmp_path):
    with tarfile.open(Path(__file__).with_name(stored.release) / "runs.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / stored.fault


def findings_of(cases):
    by_id = sorted(cases, key=lambda case: case.id)
    return [", ".join(f"{finding.level} {finding.rule}" for finding in case.findings) for case in by_id]


def test_the_report_opens_whole_and_gets_its_cause(stored, folder):
    written = json.loads((folder / "report.json").read_bytes())["cases"]
    run = load_report(folder)
    assert [cause.id for cause in run.causes] == [stored.cause]
    for case, as_written in zip(run.cases, written, strict=True):
        assert (case.id, case.outcome) == (as_written["id"], as_written["outcome"])
        assert [(each.rule, each.message, list(each.evidence)) for each in case.findings] == [
            (each["rule"], each["message"], each["evidence"]) for each in as_written["findings"]
        ]


def test_check_judges_the_cassettes_by_their_scenario(stored, folder):
    cassettes = sorted(folder.glob("cassettes/gateway/*/*/*.yaml"))
    assert findings_of(check_paths(cassettes).cases) == stored.today


def test_a_replay_fits_the_known_failures_and_differs_from_the_report_in_no_cause(stored, folder):
    before = load_report(folder)
    options = ["--target=gateway.yaml", "--cassette-mode=replay", "--known-failures=known-failures.yaml"]
    chosen = " or ".join(case.id for case in before.cases)
    done = command("pytest", *options, "-k", chosen, "--conformance-report=today", cwd=folder)
    assert done.returncode == 0, done.stdout
    after = load_report(folder / "today")
    assert findings_of(after.cases) == stored.today
    assert after.baseline is None or after.baseline.fixed == ()  # an empty list gives no baseline
    assert "0 new, 0 fixed, 1 unchanged" in compare(before, after).changes.verdict
