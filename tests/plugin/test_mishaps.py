"""Runs that go wrong: they say so once, keep what they judged, and leave nothing running."""

import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from support import command, default_case_ids, read_report


@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_a_wrong_scenario_stops_the_run_before_any_request(gateway, workers):
    folder = gateway()
    (folder / "a.yaml").write_text("turns:\n  - user: Hello.\n    model: [{say: Hello.}]\n")
    (folder / "b.yaml").write_text("turns:\n  - usr: Hello.\n")
    done = command("turnproof", "run", "--target=gateway.yaml", "a.yaml", "b.yaml", workers, cwd=folder)
    assert done.returncode != 0
    assert "b.yaml:2: unknown key `usr`. Did you mean `user`?" in done.stdout
    assert "Traceback" not in done.stdout
    assert not (folder / "starts").exists()


@pytest.mark.parametrize("workers", ["-n0", "-n2"])
def test_a_target_that_is_down_gives_one_error_and_no_key(tmp_path, workers):
    with socket.socket() as held:  # ours, and not listening
        held.bind(("127.0.0.1", 0))
        target = f"--target=http://me:hunter2hunter2@127.0.0.1:{held.getsockname()[1]}/v1?token=0123456789abc"
        done = command("turnproof", "run", target, "-k", "linear", workers, "--conformance-report=.", cwd=tmp_path)
    assert done.returncode != 0
    assert " 1 error in " in done.stdout
    report = read_report(tmp_path)
    assert "cannot be reached" in report["incomplete"]
    assert {case["outcome"] for case in report["cases"]} == {"error"}
    assert {profile["verdict"] for profile in report["profiles"]} == {"not tested"}
    for text in (done.stdout, *(path.read_text() for path in tmp_path.glob("report.*"))):
        assert "hunter2" not in text
        assert "0123456789abc" not in text


@pytest.mark.parametrize(("ending", "workers"), [(signal.SIGINT, "-n1"), (signal.SIGTERM, "-n0")])
def test_an_interrupted_run_reports_what_it_judged_and_stops_the_target(gateway, ending, workers):
    folder = gateway()
    (folder / "watcher.py").write_text(
        "import os, pathlib, signal\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)  # as in a terminal\n"
        "passed = []\n"
        "def pytest_runtest_logreport(report):\n"
        "    passed.append(report.when == 'call' and report.passed)\n"
        "    if any(passed) and report.when == 'teardown' and 'PYTEST_XDIST_WORKER' not in os.environ:\n"
        "        pathlib.Path('judged').touch()\n"
    )
    arguments = [
        sys.executable,
        "-m",
        "pytest",
        "--target=gateway.yaml",
        "-pwatcher",
        workers,
        "--conformance-report=out",
    ]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    with subprocess.Popen(arguments, cwd=folder, env=env, stdout=subprocess.DEVNULL, start_new_session=True) as run:
        while not (folder / "judged").exists():
            assert run.poll() is None
            time.sleep(0.01)
        os.killpg(run.pid, ending)  # the whole group, as Ctrl-C does
    assert run.returncode == pytest.ExitCode.INTERRUPTED
    report = read_report(folder / "out")
    assert report["incomplete"] == "The run was stopped early."
    assert "passed" in {case["outcome"] for case in report["cases"]} <= {"passed", "unsupported"}
    assert len(report["cases"] + report["deselected"]) == len(default_case_ids("responses", "chat"))
    assert {case["why"] for case in report["deselected"]} == {"unrun"}
    with pytest.raises(ProcessLookupError):
        os.kill(int((folder / "starts").read_text().split()[0]), 0)


def test_a_crashed_worker_and_an_internal_error_are_errors_of_their_cases(tmp_path):
    (tmp_path / "saboteur.py").write_text(
        "import os\n"
        "def pytest_runtest_setup(item):\n"
        "    if 'stream-chained' in item.name: os._exit(1)\n"
        "    if 'plain-chained' in item.name: raise KeyError('ours')\n"
    )
    choice = ["--target=reference", "--target-protocol=responses", "-k", "linear/recall"]
    choice += ["-m", "not websocket and not conversation"]
    done = command("pytest", *choice, "-psaboteur", "-n1", "--conformance-report=.", cwd=tmp_path)
    assert done.returncode == 1
    report = read_report(tmp_path)
    assert {
        case["id"].removeprefix("linear/recall"): (case["outcome"], case["reason"]) for case in report["cases"]
    } == {
        "[responses-stream-chained]": ("error", "The worker that ran this case crashed."),
        "[responses-plain-chained]": ("error", "An internal error, which is no fault of the target: KeyError: 'ours'"),
        "[responses-stream-resent]": ("passed", ""),
        "[responses-plain-resent]": ("passed", ""),
    }
    assert next(each for each in report["profiles"] if each["profile"] == "chaining")["gaps"]["with an error"] == 2
