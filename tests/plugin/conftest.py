"""A gateway with a planted fault, and one run against it that several tests look at."""

import json
import shlex
import sys
from types import SimpleNamespace

import pytest

from support import ROOT, command, python_path, read_report


def write_gateway(folder, *switches):
    """A target file that starts the test gateway. Each start adds its process id and upstream to `starts`."""
    serve = shlex.join([sys.executable, "-m", "gateway", "--upstream", "chat", *switches])
    start = {
        "command": f'echo "$$ $UPSTREAM_URL" >> starts; exec {serve}',
        "ready": "/health",
        "env": {"PYTHONPATH": python_path(ROOT / "tests")},
    }
    target = {"model": "mock-model", "version": "1.2", "protocols": ["responses", "chat"], "start": start}
    (folder / "gateway.yaml").write_text(json.dumps(target))
    return folder


@pytest.fixture
def gateway(tmp_path):
    return lambda *switches: write_gateway(tmp_path, *switches)


@pytest.fixture(scope="session")
def serial(tmp_path_factory):
    """The gateway drops the calls from the history that it keeps, so chained cases fail and resent ones pass."""
    folder = write_gateway(tmp_path_factory.mktemp("serial"), "state-calls-dropped")
    choice = ["--target=gateway.yaml", "--target-protocol=responses", "-k", "two-calls or three-turns"]
    choice += ["-m", "not websocket and not conversation"]
    done = command("pytest", *choice, "--conformance-report=out", cwd=folder)
    return SimpleNamespace(folder=folder, choice=choice, done=done, report=read_report(folder / "out"))
