"""Known failures, cassettes and reports lose nothing that was good."""

import pytest

from safety.stub import GREETING, PLAIN, STREAM
from support import command, python_path, read_report

WRITE = ("--known-failures=known.yaml", "--write-known-failures")
KNOWN = f"""\
# Owned by the platform team.
format: 1
known:
  # Fixed in the next release.
  - rule: turn.failed
    reason: Streams are refused.  # since March
    cases: ["greeting[{STREAM}]"]

  # Needs a new parser.
  - rule: turn.failed
    reason: 'Plain turns are refused.'
    cases:
      - greeting[{PLAIN}]
# The end.
"""


def rewritten(project, *arguments, text=KNOWN):
    path = project.folder / "known.yaml"
    path.write_bytes(text.encode())
    project.run(*WRITE, *arguments)
    return path.read_bytes().decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_entry_of_a_case_that_ran_and_passed_goes_and_every_comment_line_stays(project, newline):
    start, end = KNOWN.index("  # Needs a new parser.\n  - rule"), KNOWN.index("# The end.")
    left = KNOWN[:start] + "  # Needs a new parser.\n" + KNOWN[end:]
    assert rewritten(project, "-m", "plain", text=KNOWN.replace("\n", newline)) == left.replace("\n", newline)


def test_a_new_entry_is_added_and_nothing_else_changes(project):
    project.scenario()
    project.scenario(name="other")
    project.server.answer = lambda caller: caller.fail(400, "No.")
    after = rewritten(project)
    assert f"other[{PLAIN}]" in after
    assert [line for line in after.splitlines() if line in KNOWN.splitlines()][:13] == KNOWN.splitlines()[:13]
    assert "# The end." in after
    assert project.run("--known-failures=known.yaml").returncode == 0


def test_entries_stay_when_their_cases_met_only_an_outage(project):
    project.server.answer = lambda caller: caller.fail(503, "Down for maintenance.", x_should_retry="false")
    assert rewritten(project, text=KNOWN.replace("turn.failed", "wire.shape")).count("rule: wire.shape") == 2


@pytest.mark.parametrize(
    ("status", "message"),
    [(402, "Pay up."), (401, "Bad key."), (502, "Bad gateway."), (400, "Your credit balance is too low.")],
)
def test_recording_during_an_outage_leaves_good_cassettes(project, status, message):
    project.run("--cassette-mode=record")
    good = project.files("cassettes")
    project.server.answer = lambda caller: caller.fail(status, message, retry_after=0)
    assert project.run("--cassette-mode=record").returncode != 0
    kept = project.files("cassettes")
    changed = {path.parent.name for path in good if kept[path] != good[path]}
    assert kept.keys() == good.keys()
    assert changed == {"_probes"}  # which the server answered, and whose padding is new in each run
    project.server.answer_probe = project.server.answer
    assert project.run("--cassette-mode=record").returncode != 0
    assert project.files("cassettes") == kept


def test_missing_records_again_once_the_model_has_changed(project):
    project.run("--cassette-mode=record")
    project.target(model="larger")
    project.server.posts.clear()
    assert project.run("--cassette-mode=missing").returncode == 0
    assert {body["model"] for body in project.server.posts} == {"larger"}
    assert not any('"model":"tiny","messages"' in text for text in project.files("cassettes").values())


def test_a_cassette_that_is_cut_at_the_end_of_a_line_is_named_as_damaged(project):
    project.run("--cassette-mode=record", "-k", STREAM)
    (path,) = project.folder.glob(f"cassettes/**/{STREAM}.yaml")
    whole = path.read_text()
    path.write_text(whole[: whole.rindex("\n", 0, whole.rindex('"finish_reason": "stop"')) + 1])
    checked = command("turnproof", "check", path, cwd=project.folder)
    for done in (checked, project.run("--cassette-mode=replay", "-k", STREAM)):
        assert f"{STREAM}.yaml: it is damaged" in done.stdout
        assert "stream.no-end" not in done.stdout
    assert project.run("--cassette-mode=missing", "-k", STREAM).returncode == 0
    assert path.read_text().count("\n") == whole.count("\n")


def test_sigterm_while_reports_are_written_leaves_the_files_of_one_run(project):
    project.scenario(GREETING, "old")
    project.server.answer = lambda caller: caller.fail(400, "An error of the first run.")
    project.run()
    (project.folder / "stopper.py").write_text(
        "import os, signal, sys\n"
        "def stop(event, arguments):\n"
        "    if event == 'os.rename' and str(arguments[1]).endswith('report.md'):\n"
        "        os.kill(os.getpid(), signal.SIGTERM)\n"
        "sys.addaudithook(stop)\n"
    )
    project.server.answer = lambda caller: caller.fail(400, "An error of the second run.")
    project.env["PYTHONPATH"] = python_path(project.folder)
    assert project.run("-pstopper").returncode != 0
    reports = [text for path, text in project.files("out").items() if path.stem == "report"]
    assert ["second run" in text for text in reports] == [True] * 3
    assert read_report(project.folder / "out")["cases"]
    assert not list(project.folder.glob("out/.*"))
