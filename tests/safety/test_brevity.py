"""A run prints its causes, and each failed case only where there are few or the user asks."""

import re

import pytest

from faults.bench import THOROUGH
from safety.gateways import write_gateway
from safety.stub import PLAIN
from support import ROOT, command, read_report

MANY_BUGS = (
    *("state-calls-dropped", "results-quoted-as-json", "stop-sequences-dropped", "strict-flag-dropped"),
    *("response-schema-dropped", "reasoning-effort-dropped", "req-schema-keywords-stripped", "custom-tool-dropped"),
    *("allowed-tools-become-auto", "instructions-dropped", "event-names-missing", "usage-always-zero"),
    *("rate-limit-becomes-500", "cause-swallowed", "unknown-options-dropped", "images-put-first"),
    *("identical-messages-merged", "integers-become-floats", "malformed-arguments-crash", "calls-reversed"),
)


# The longest output is that of pytest with workers.
PROGRAMS = [("pytest", "-n2"), *([("pytest",), ("turnproof", "run", "-q")] if THOROUGH else [])]


@pytest.mark.parametrize("program", PROGRAMS, ids=" ".join)
def test_a_first_run_on_a_gateway_with_many_bugs_prints_under_100_lines_and_an_early_verdict(tmp_path, program):
    write_gateway(tmp_path, *MANY_BUGS, protocol="responses")
    left_out = "heavy or mcp or websocket or conversation or combined" + ("" if THOROUGH else " or kinds or agents")
    choice = ["-m", f"not ({left_out})"]
    done = command(*program, "--target=gateway.yaml", *choice, "--conformance-report=out", cwd=tmp_path)
    report = read_report(tmp_path / "out")
    failed = sum(case["outcome"] == "failed" for case in report["cases"])
    assert (done.returncode, failed > 200, len(report["causes"]) > 12) == (1, True, True), done.stdout
    assert len(done.stdout.splitlines()) < 100, done.stdout
    assert report["causes"][0]["title"] in done.stdout
    assert f"{failed} failed" in done.stdout.splitlines()[-1]

    first_quarter = re.split(r"(?m)^[\d,]+ of [\d,]+ cases, [\d,]+ failed", done.stdout, maxsplit=1)
    assert len(first_quarter) == 2, done.stdout
    assert re.search(
        r"First verdict, from 18 ordinary tool loops.*\n  Tool loops fail.*: Responses\n", first_quarter[0]
    )
    found = re.findall(r"(?m)^found   (.*)   \((\S+)\)$", done.stdout)
    assert 5 <= len(found) == len(dict(found)) <= 8, done.stdout
    outcomes = {case["id"]: case["outcome"] for case in report["cases"]}
    assert {outcomes[case_id] for _, case_id in found} == {"failed"}


def test_ordinary_tool_loops_of_all_routes_come_first(tmp_path):
    write_gateway(tmp_path, routes={"one": {}, "two": {}})
    files = [ROOT / "scenarios" / name for name in ("arguments/none.yaml", "linear/three-turns.yaml")]
    done = command("pytest", "--target=gateway.yaml", *files, "-m", "plain", "--collect-only", "-q", cwd=tmp_path)
    assert re.findall(r"::(.*)", done.stdout) == [
        "linear/three-turns[chat-plain-resent]",
        "linear/three-turns[chat-plain-resent-two]",
        "arguments/none[chat-plain-resent]",
        "arguments/none[chat-plain-resent-two]",
    ]


def with_failing_scenarios(project, number):
    project.server.answer = lambda caller: caller.fail(400, "No.")
    for each in range(number):
        project.scenario(name=f"greeting-{each}")


@pytest.mark.parametrize(
    ("failing", "options", "shown"), [(3, [], 3), (4, [], 0), (4, ["-v"], 4), (4, ["--tb=short"], 4)]
)
def test_failed_cases_are_shown_one_by_one_if_they_are_few_or_on_request(project, failing, options, shown):
    with_failing_scenarios(project, failing)
    done = project.run("-k", PLAIN, *options)
    assert (done.returncode, done.stdout.count("\nrerun:  ")) == (1, shown), done.stdout
    assert (project.folder / "out/junit.xml").read_text().count("<failure") == failing


@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_a_users_own_failing_test_is_still_shown(project, workers):
    with_failing_scenarios(project, 4)
    (project.folder / "test_mine.py").write_text("def test_mine():\n    assert 'wanted' == 'got'\n")
    done = command("pytest", "--target=stub.yaml", "scenarios", "test_mine.py", workers, cwd=project.folder)
    assert "assert 'wanted' == 'got'" in done.stdout
    assert re.findall(r"(?m)^FAILED (\S+)", done.stdout) == ["test_mine.py::test_mine"]
    assert "rerun:  " not in done.stdout
    assert "9 failed" in done.stdout.splitlines()[-1]
