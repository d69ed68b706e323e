"""Whatever a field of a real exchange holds, the mock answers, the judge decides, and the report is written."""

from random import Random

import pytest

from robustness.damage import damaging
from servers import session_for
from support import cases, read_report
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.protocols import NAMES
from turnproof.recordings.check import check_paths
from turnproof.report.saving import save_report
from turnproof.report.terminal import case_text, summary_lines
from turnproof.results import Run, TargetInfo
from turnproof.run.session import RunOptions


def quick_cases():
    """Those over HTTP in which no turn waits for another, or for the client."""
    return [
        case
        for case in cases(NAMES)
        if not case.socket and "heavy" not in case.scenario.tags and case.delivery.name == "default"
        if all(len(batch) == 1 for batch in case.scenario.batches)
        if not any(turn.upstream.slow for turn in case.scenario.turns)
    ]


def run_damaged(side, seeds, mode="off", folder=None):
    chosen, results = quick_cases(), []
    with session_for("reference", RunOptions(mode, folder, keep_steps=True)) as session:
        for seed in seeds:
            random = Random(seed)
            case = random.choice(chosen)
            session.loop_thread.run(
                session.services.endpoint(None, case.protocol.name, case.extension)
            )  # probed undamaged
            with damaging(side, random):
                results.append(session.run(case).result)
    return tuple(results)


def write_out(run, folder):
    run = diagnosed(run)
    save_report(run, folder)
    "".join([*map(case_text, run.cases), *summary_lines(run)]).encode()
    assert len(read_report(folder)["cases"]) == len(run.cases)


@pytest.mark.parametrize("side", ["reply", "request"])
def test_a_damaged_exchange_is_judged_and_reported(side, tmp_path, caplog):
    results = run_damaged(side, range(60))
    write_out(Run(TargetInfo("damaged"), "gateway", results), tmp_path)
    assert [record.exc_info for record in caplog.records if record.exc_info] == []  # as the mock's server logs them
    assert {result.outcome for result in results} <= {"passed", "failed", "unsupported", "inconclusive"}
    assert sum(result.outcome == "failed" for result in results) > len(results) / 4


def test_damaged_traffic_is_recorded_and_checked(tmp_path):
    results = run_damaged("reply", range(100, 112), "record", tmp_path / "cassettes")
    run = check_paths([tmp_path / "cassettes"])
    write_out(run, tmp_path / "report")
    assert not any(result.outcome == "error" for result in (*results, *run.cases))
    assert any(case.outcome == "failed" for case in run.cases)
