"""`turnproof explore`, as a user runs it."""

import json
import shlex
import sys

import pytest
from typer.testing import CliRunner

from support import ROOT, command, require_server
from turnproof.cli import app
from turnproof.conversation import Message, Result
from turnproof.errors import InputError
from turnproof.scenario.loading import load_scenario


def test_the_written_file_reproduces_the_finding_under_the_command_in_it(tmp_path):
    start = {
        "command": [sys.executable, "-m", "gateway", "--upstream", "chat", "instructions-dropped"],
        "env": {"PYTHONPATH": str(ROOT / "tests")},
        "ready": "/health",
    }
    target = {"routes": {"first": {"model": "mock-model"}, "second": {"model": "mock-model"}}, "start": start}
    (tmp_path / "gateway.yaml").write_text(json.dumps(target))
    done = command("turnproof", "explore", "--target=gateway.yaml", "--examples=20", "--seed=1", cwd=tmp_path)
    assert done.returncode == 1, done.stdout
    assert "seed 1: 1 new finding" in done.stdout
    written = tmp_path / "found" / "history-item-lost-instructions.yaml"
    assert set(tmp_path.rglob("*")) == {tmp_path / "gateway.yaml", written.parent, written}
    (rerun,) = (line[1:] for line in written.read_text().splitlines() if line.startswith("#   pytest"))
    again = command(*shlex.split(rerun), cwd=tmp_path)
    assert "history.item-lost" in again.stdout
    assert "1 failed, 1 deselected" in again.stdout


@pytest.mark.parametrize(("budget", "code", "says"), [("--examples=4", 0, "(4 judged)"), ("--seconds=0", 2, "Nothing")])
def test_the_reference_passes_only_if_something_was_judged(budget, code, says, tmp_path):
    done = CliRunner().invoke(app, ["explore", "--target=reference", "--seed=1", budget, f"--output={tmp_path}"])
    assert done.exit_code == code
    assert says in done.output


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--target=http://127.0.0.1:9"], "needs the mock model"),
        (["--target=reference", "--seconds=nan"], "--seconds cannot be nan"),
        (["--target=reference", f"--output={__file__}/found"], "is not one"),
    ],
)
def test_what_cannot_work_is_refused_before_any_request(arguments, says):
    with pytest.raises(InputError, match=says):
        CliRunner().invoke(app, ["explore", *arguments], catch_exceptions=False)


@pytest.mark.gateways
def test_it_finds_that_ogx_puts_a_user_message_before_a_result(tmp_path):
    require_server("ogx")
    budget = ["--examples=24", "--seconds=400"]
    done = command("turnproof", "explore", "--target=ogx", "--seed=1", *budget, cwd=tmp_path, timeout=600)
    assert done.returncode == 1, done.stdout
    shapes = [
        [[type(item) for item in turn.inputs] for turn in load_scenario(path).turns]
        for path in (tmp_path / "found").glob("history-reordered*")
    ]
    assert [[Message], [Result, Message]] in shapes, done.stdout
