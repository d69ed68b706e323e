"""A signal ends any run within five seconds, with its report. No key and no process is left, even after SIGKILL."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from clients.playing import SMALL_PROGRAM
from safety.stub import GREETING, PLAIN
from support import python_path, read_report

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# It answers probes from the mock, stalls on every other turn, and does not stop when it is asked to.
STALLING_GATEWAY = """
import os, pathlib, signal, time, urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(404)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if b"Say OK." not in body:
            pathlib.Path("stalled").touch()
            time.sleep(60)
        reply = urllib.request.urlopen(os.environ["UPSTREAM_URL"] + self.path, body).read()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(reply)

signal.signal(signal.SIGTERM, signal.SIG_IGN)
pathlib.Path("gateway.pid").write_text(str(os.getpid()))
ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
"""


def wait_for(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


@contextmanager
def started(folder, *arguments, output=subprocess.DEVNULL):
    (folder / "tmp").mkdir()
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    env |= {"TMPDIR": str(folder / "tmp"), "PYTHONPATH": python_path(folder), "MY_KEY": "made-up-key-7f3a9"}
    command = [sys.executable, "-m", "turnproof", *arguments]
    with subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output) as process:
        try:
            yield process
        finally:
            process.kill()


def stop(process, ending):
    process.send_signal(ending)
    return process.wait(5)


def leftovers(folder):
    found = [path.name for path in folder.glob("tmp/turnproof-*/state")]
    found += [path.name for path in folder.glob("tmp/turnproof-*/home")]
    for pid_file in folder.glob("*.pid"):
        status = Path("/proc", pid_file.read_text().strip(), "stat")
        if status.exists() and status.read_text().rpartition(")")[2].split()[0] != "Z":
            found.append(pid_file.name)
    return found


@pytest.fixture
def folder(tmp_path):
    """With a target that is given a key in a file, and a client that leaves a child in a session of its own."""
    (tmp_path / "gateway.py").write_text(STALLING_GATEWAY)
    (tmp_path / "config.txt").write_text("key: $MY_KEY")
    start = {"command": [sys.executable, "gateway.py"], "templates": ["config.txt"]}
    (tmp_path / "gateway.yaml").write_text(json.dumps({"protocols": ["chat"], "model": "m", "start": start}))
    small = shlex.join([sys.executable, "-S", str(SMALL_PROGRAM)])
    shell = f'setsid sleep 60 & echo $! > "$HERE/child-$!.pid"; exec {small}'
    (tmp_path / "mine.yaml").write_text(json.dumps({"command": shell, "protocols": ["chat"]}))
    return tmp_path


RUN = ("run", "--target=gateway.yaml", "--conformance-report=out", "-m", "core")


@pytest.mark.parametrize(
    ("ending", "more"),
    [(signal.SIGTERM, "--client=mine.yaml"), (signal.SIGHUP, "-n0"), (signal.SIGTERM, "-n2")],
    ids=["client", "hang-up", "workers"],
)
def test_a_stalled_run_ends_at_once_and_leaves_only_its_report(folder, ending, more):
    with (folder / "output").open("w") as output, started(folder, *RUN, more, output=output) as run:
        wait_for((folder / "stalled").exists)
        assert stop(run, ending) == pytest.ExitCode.INTERRUPTED
    assert leftovers(folder) == []
    assert read_report(folder / "out")["incomplete"]
    assert "Traceback" not in (folder / "output").read_text()


def test_a_run_whose_terminal_is_gone_still_writes_its_report(folder):
    ours, theirs = os.openpty()
    with started(folder, *RUN, output=theirs) as run:
        os.close(theirs)
        wait_for((folder / "stalled").exists)
        os.close(ours)
        stop(run, signal.SIGHUP)
    wait_for(lambda: not leftovers(folder), 5)  # pytest 8.0 skips its clean-up here, which leaves it to the watchdog
    assert read_report(folder / "out")["incomplete"]


@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_a_killed_run_leaves_no_key_and_no_process(folder, workers):
    with started(folder, *RUN, "--client=mine.yaml", workers) as run:
        wait_for((folder / "stalled").exists)
        assert {"state", "home", "gateway.pid"} < set(leftovers(folder))
        stop(run, signal.SIGKILL)
    wait_for(lambda: not leftovers(folder), 5)


def test_explore_ends_on_sigterm_as_on_ctrl_c(folder):
    with (
        (folder / "output").open("w") as output,
        started(folder, "explore", "--target=gateway.yaml", output=output) as run,
    ):
        wait_for((folder / "stalled").exists)
        assert stop(run, signal.SIGTERM) == 2
    assert leftovers(folder) == []
    assert "Nothing was judged" in (folder / "output").read_text()


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["serve", "greeting.yaml", "--port=0", "--report=out"], 2, "Report: "),
        (["record", "--url=http://127.0.0.1:1"], 0, "No request came"),
    ],
    ids=["serve", "record"],
)
def test_a_server_ends_on_sighup_as_on_sigterm(tmp_path, arguments, status, said):
    (tmp_path / "greeting.yaml").write_text(GREETING)
    with (tmp_path / "output").open("w") as output, started(tmp_path, *arguments, output=output) as run:
        wait_for(lambda: "Ctrl-C" in (tmp_path / "output").read_text())
        assert stop(run, signal.SIGHUP) == status
    assert said in (tmp_path / "output").read_text()


# A plugin that makes the reading of one reply compute for ever, as the judging of a huge history nearly does.
BUSY = """
import pathlib
from turnproof.transcript import model

read_exchange = model.read_exchange

def read_slowly(protocol, request, exchange):
    if b"Greet me." in exchange.request_body:
        pathlib.Path("busy").touch()
        while True:
            pass
    return read_exchange(protocol, request, exchange)

model.read_exchange = read_slowly
"""


@pytest.mark.parametrize("more", ["--target-concurrency=1", "--target-concurrency=8", "-n2"])
def test_a_signal_does_not_wait_for_the_judge(project, more):
    (project.folder / "computing.py").write_text(BUSY)
    for number in range(8):
        project.scenario(name=f"greeting-{number}")
    arguments = ["run", "--target=stub.yaml", "scenarios", "-k", PLAIN, "-pcomputing", "--conformance-report=out", more]
    with started(project.folder, *arguments) as run:
        wait_for((project.folder / "busy").exists)
        assert stop(run, signal.SIGTERM) == pytest.ExitCode.INTERRUPTED
    assert read_report(project.folder / "out")["incomplete"]


def test_cases_that_ended_behind_a_stalled_one_are_in_the_report(project):
    def answer(caller):
        if "Wait." in str(caller.body):
            time.sleep(30)
        caller.fail(400, "No.")

    project.server.answer = answer
    project.scenario(GREETING.replace("Greet me.", "Wait."), "a-stalls")
    for name in ("b-fails", "c-follows"):
        project.scenario(GREETING.replace("Greet me.", name), name)
    arguments = ["--target=stub.yaml", "scenarios", "-k", PLAIN, "--target-concurrency=2", "--conformance-report=out"]
    with started(project.folder, "run", *arguments) as run:
        wait_for(lambda: "c-follows" in str(project.server.posts))
        stop(run, signal.SIGTERM)
    assert project.outcomes()[0] == "failed"


def test_serve_ends_while_its_target_is_still_starting(folder):
    start = {"command": "echo $$ > gateway.pid; touch starting; exec sleep 60", "templates": ["config.txt"]}
    (folder / "slow.yaml").write_text(json.dumps({"start": start}))
    with started(folder, "serve", "--target=slow.yaml") as run:
        wait_for((folder / "starting").exists)
        assert stop(run, signal.SIGTERM) == 0
    assert leftovers(folder) == []
