"""Diagnosis in whole runs: it agrees with itself, keeps to its time, spends on no real model, and loses no report."""

import re
import shlex
import shutil
import signal

import pytest

from safety.gateways import PATIENT, run_with_plugin, write_gateway
from safety.test_signals import started, stop, wait_for
from support import command, files_in, read_report

CHOICE = ("-k", "three-turns or two-calls or stop-sequences or linear/recall")
FAULTS = ("results-quoted-as-json", "stop-sequences-dropped")
# Plugins that change each experiment.
INSTEAD = """
import asyncio, pathlib
from turnproof.run.session import Session

async def experiment(*_, **__):
    pathlib.Path("experimenting").touch()
    {}

Session.experiment = experiment
"""
STALLING, BROKEN = INSTEAD.format("await asyncio.sleep(60)"), INSTEAD.format("raise KeyError('ours')")


def causes(folder):
    return [(each["id"], each["title"], each["cases"], each["inferred"]) for each in read_report(folder)["causes"]]


@pytest.fixture(scope="module")
def serial(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serial")
    write_gateway(folder, *FAULTS)
    done = run_with_plugin(folder, PATIENT, *CHOICE)
    assert [inferred for *_, inferred in causes(folder / "out")] == [False, False], done.stdout
    return folder


def test_two_workers_find_the_same_causes(serial):
    run_with_plugin(serial, PATIENT, *CHOICE, "-n2", report="workers")
    assert causes(serial / "workers") == causes(serial / "out")


def test_merged_shards_have_the_same_causes(serial):
    for number in "12":
        run_with_plugin(serial, PATIENT, *CHOICE, f"--conformance-shard={number}/2", report=number)
    command("turnproof", "report", "merge", "1", "2", "-o", "merged", cwd=serial)
    assert causes(serial / "merged") == causes(serial / "out")
    assert files_in(serial / "merged/bugs").keys() == files_in(serial / "out/bugs").keys()


def test_the_scenario_of_a_bug_report_fails_under_the_command_in_it(serial, tmp_path):
    (cause_id, *_), _ = causes(serial / "out")
    folder = shutil.copytree(serial / "out/bugs" / cause_id, tmp_path / "bug")
    assert files_in(folder).keys() == {"README.md", "reproduce.py", "reproducer.yaml"}
    write_gateway(folder, *FAULTS)
    (told,) = re.findall(r"(?m)^turnproof run .*", (folder / "README.md").read_text())
    assert command(*shlex.split(told), "--conformance-report=out", cwd=folder).returncode == 1
    assert [(name, len(cases)) for name, _, cases, _ in causes(folder / "out")] == [(cause_id, 1)]


@pytest.mark.parametrize(
    ("plugin", "told"),
    [(STALLING, "Then its time was up."), (BROKEN, "an internal error, which is no fault of the target (KeyError")],
    ids=["slow", "broken"],
)
def test_where_experiments_give_nothing_the_triggers_are_inferred_and_the_run_says_so(serial, tmp_path, plugin, told):
    write_gateway(tmp_path, *FAULTS)
    done = run_with_plugin(tmp_path, plugin, *CHOICE)
    assert (done.returncode, told in done.stdout) == (1, True), done.stdout
    assert float(re.search(r"Diagnosis ran 0 experiments in ([\d.]+) s", done.stdout)[1]) < 30
    assert "(inferred from which cases pass)" in done.stdout
    assert [each[2:] for each in causes(tmp_path / "out")] == [(each[2], True) for each in causes(serial / "out")]


@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_sigterm_during_diagnosis_still_writes_the_whole_report(tmp_path, workers):
    write_gateway(tmp_path, *FAULTS)
    (tmp_path / "meddling.py").write_text(PATIENT + STALLING)
    arguments = ["run", "--target=gateway.yaml", "-pmeddling", "--conformance-report=out", *CHOICE, workers]
    with (tmp_path / "output").open("w") as output, started(tmp_path, *arguments, output=output) as run:
        wait_for((tmp_path / "experimenting").exists)
        assert stop(run, signal.SIGTERM) == pytest.ExitCode.INTERRUPTED
    assert read_report(tmp_path / "out")["incomplete"] is None
    assert [inferred for *_, inferred in causes(tmp_path / "out")] == [True, True]
    assert "Traceback" not in (tmp_path / "output").read_text()


def test_a_real_model_gets_no_experiments(project):
    project.server.answer = lambda caller: caller.fail(400, "No.")
    assert project.run().returncode == 1
    assert [inferred for *_, inferred in causes(project.folder / "out")] == [True]
    turns = [body for body in project.server.posts if "Say OK." not in str(body)]
    assert len(turns) == sum(case["turns"] for case in project.cases())


def test_a_key_in_a_scenario_is_not_in_its_reproducer(tmp_path):
    key = "made-up-key-7f3a9"
    write_gateway(tmp_path, "stop-sequences-dropped", key_env="MY_KEY")
    (tmp_path / "own.yaml").write_text(f"turns: [{{user: Hi., request: {{stop: [{key}]}}, model: [{{say: Hello.}}]}}]")
    run_with_plugin(tmp_path, PATIENT, "own.yaml", env={"MY_KEY": key})
    files = files_in(tmp_path / "out")
    assert any(name.endswith("reproducer.yaml") for name in files)
    assert [name for name, content in files.items() if key.encode() in content] == []
