"""Choosing cases, and running them in one process, in several, in shards and from cassettes."""

import os
import re
import shlex
from xml.etree import ElementTree

import pytest

from support import cases, command, default_case_ids, read_report
from turnproof.protocols import NAMES


def essence(report):
    """A report without what differs between any two runs: the date, ports and random ids."""
    kept = ("id", "outcome", "turns", "findings", "tags", "features")
    results = [{key: case[key] for key in kept} for case in report["cases"]]
    for case in results:  # each process writes scripts only for the first findings of a kind that it meets
        case["findings"] = [{**finding, "script": None, "cause": None} for finding in case["findings"]]
    results = re.sub(r"(call|resp)_\w+", "ID", repr(results))
    causes = [cause["cases"] for cause in report["causes"]]
    return results, causes, *(report[key] for key in ("profiles", "deselected", "suite", "incomplete"))


def cause_ids(report):
    return [cause["id"] for cause in report["causes"]]


def verdicts(report, protocol="responses"):
    return {each["profile"]: each["verdict"] for each in report["profiles"] if each["protocol"] == protocol}


def test_a_narrowed_run_fails_where_the_fault_is_and_claims_no_more(serial):
    report = serial.report
    assert serial.done.returncode == 1
    assert {case["id"]: case["outcome"] for case in report["cases"]} == {
        case.id: "failed" if case.chained else "passed"
        for case in cases(only="parallel/two-calls[*") + cases(only="linear/three-turns[*")
        if not case.extension
    }
    everything = default_case_ids("responses", "chat")
    assert {case["id"] for case in report["cases"] + report["deselected"]} == everything
    assert verdicts(report).items() >= {"core": "partial", "chaining": "failing", "errors": "not tested"}.items()
    assert set(verdicts(report, "chat").values()) == {"not tested"}
    assert re.search(r"Responses +partial: core, streaming; failing: chaining\n", serial.done.stdout)
    assert "Not the whole suite" in serial.done.stdout
    assert report["command"] == shlex.join(["pytest", *serial.choice])
    assert report["target"]["version"] == "1.2"
    assert sorted(path.name for path in (serial.folder / "out").iterdir()) == [
        "badge.svg",
        "bugs",
        "report.html",
        "report.json",
        "report.md",
    ]


def test_the_printed_rerun_command_runs_exactly_that_case(serial, tmp_path):
    (printed,) = re.findall(r"(?m)^ +rerun  (.*)", serial.done.stdout)
    (failed,) = [case for case in serial.report["cases"] if case["rerun"] == printed]
    again = command(*shlex.split(failed["rerun"]), f"--conformance-report={tmp_path}", cwd=serial.folder)
    assert again.returncode == 1
    assert [case["id"] for case in read_report(tmp_path)["cases"]] == [failed["id"]]


def test_no_built_in_id_is_part_of_another_so_a_keyword_finds_one_case():
    ids = [case.id.lower() for case in cases(NAMES)]
    everything = "\n".join(ids)
    assert [case_id for case_id in ids if everything.count(case_id) != 1] == []


def test_last_failed_and_exit_first(serial, tmp_path):
    done = command(
        "pytest", "--target=gateway.yaml", "--lf", "-x", f"--conformance-report={tmp_path}", cwd=serial.folder
    )
    report = read_report(tmp_path)
    unrun = [case["id"] for case in report["deselected"] if case["why"] == "unrun"]
    assert (done.returncode, len(report["cases"]), report["incomplete"]) == (1, 1, "The run was stopped early.")
    assert {report["cases"][0]["id"], *unrun} == {c["id"] for c in serial.report["cases"] if c["outcome"] == "failed"}


def test_two_workers_give_the_serial_report_from_one_gateway_and_in_replay(serial, gateway):
    folder = gateway("state-calls-dropped")
    command("pytest", *serial.choice, "-n2", "--cassette-mode=record", "--conformance-report=live", cwd=folder)
    assert essence(read_report(folder / "live")) == essence(serial.report)
    assert cause_ids(read_report(folder / "live")) == cause_ids(serial.report)

    replay = ["--cassette-mode=replay", "--conformance-report=replay"]
    done = command("turnproof", "run", *serial.choice, "-n2", *replay, cwd=folder)
    report = read_report(folder / "replay")
    assert essence(report) == essence(serial.report)
    assert len((folder / "starts").read_text().splitlines()) == 1
    assert report["reach"] == "replay"
    assert [cause["inferred"] for cause in read_report(folder / "live")["causes"]] == [False]
    assert [(cause["inferred"], cause["reproducer"]) for cause in report["causes"]] == [(True, None)]
    assert "Diagnosis ran" not in done.stdout
    assert done.stdout.startswith("turnproof: REPLAY of gateway 1.2")
    assert f"[{len(report['cases'])}/{len(report['cases'])}]" in done.stdout
    again = "turnproof run --target=gateway.yaml --target-protocol=responses --cassette-mode=replay -k '"
    assert report["command"].startswith(again)
    assert f"rerun  {again}" in done.stdout


def test_shards_merge_into_the_serial_report_and_a_missing_one_shows(serial, gateway):
    folder = gateway("state-calls-dropped")
    # The cases of the pattern that a shard runs do not show that the finding is gone from the others.
    known = "known: [{rule: history.item-added, cases: 'linear/*', reason: in a case that is left out}]"
    (folder / "known.yaml").write_text(known)
    for number in (1, 2):
        shard = [f"--conformance-shard={number}/2", f"--conformance-report={number}", "--known-failures=known.yaml"]
        assert "1 new, 0 fixed" in command("turnproof", "run", *serial.choice, *shard, cwd=folder).stdout
    first, second = ({case["id"] for case in read_report(folder / name)["cases"]} for name in "12")
    assert first and second and not first & second
    # Users' caches and partial reruns rely on a case keeping its shard.
    assert "parallel/two-calls[responses-stream-chained]" in first

    assert command("turnproof", "report", "merge", "2", "1", "-o", "whole", cwd=folder).returncode == 0
    assert essence(read_report(folder / "whole")) == essence(serial.report)
    assert cause_ids(read_report(folder / "whole")) == cause_ids(serial.report)
    assert "shard" not in read_report(folder / "whole")["command"]
    assert "Shard 2 of 2 is missing" in (folder / "1/report.html").read_text()


def test_strict_fails_on_should_and_a_marker_chooses_cases(gateway):
    folder = gateway("event-names-missing")
    choice = ["-k", "linear/recall", "-m", "responses and resent and not websocket", "--conformance-report=out"]
    done = command("turnproof", "run", "--target=gateway.yaml", *choice, "--conformance-strict", cwd=folder)
    assert done.returncode == 1
    assert "1 failed, 1 passed" in done.stdout
    assert re.search(r"rerun: .* --conformance-strict -k 'linear/recall\[responses-stream-resent\]'", done.stdout)
    assert {case["outcome"] for case in read_report(folder / "out")["cases"]} == {"passed"}


def test_a_run_that_judges_nothing_does_not_exit_0(tmp_path):
    (tmp_path / "t.yaml").write_text("{start: {command: touch started}, unsupported: [streaming]}")
    done = command(
        "turnproof",
        "run",
        "--target=t.yaml",
        "-k",
        "linear/recall",
        "-m",
        "stream and not websocket and not conversation",
        cwd=tmp_path,
    )
    assert done.returncode == 1
    assert "2 unsupported" in done.stdout
    assert "Nothing was judged" in done.stdout


def test_own_scenarios_are_not_the_suite_and_hostile_text_stays_text_in_junit(gateway):
    folder = gateway("arg-emptied-on-responses")
    (folder / "this and that.yaml").write_text(
        r"""
tags: [core]
modes: [stream]
tools: {note: {parameters: {type: object}}}
turns:
  - user: Take a note.
    model: [{call: note, arguments: {text: "]]></failure><b a='&amp;'>\e[31m\x9b\uffff"}}]
"""
    )
    options = ["--target=gateway.yaml", "--target-protocol=responses", "--conformance-report=out"]
    done = command("pytest", *options, "this and that.yaml", "--junitxml=junit.xml", cwd=folder)
    assert not re.search("[\x1b\x9b]", done.stdout)
    report = read_report(folder / "out")
    assert {name for name, verdict in verdicts(report).items() if verdict != "not tested"} == {"own"}
    assert report["cases"][0]["rerun"].endswith("'this and that.yaml' -k '[responses-stream-resent]'")
    (case,) = ElementTree.parse(folder / "junit.xml").iter("testcase")
    (finding,) = (each.get("value") for each in case.iter("property") if each.get("name") == "must")
    assert finding.startswith("reply.item-altered: ")
    assert r"]]></failure><b a='&amp;'>\u001b[31m\x9b\uffff" in case.find("failure").text


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "", "1/2000", "one/two"])
def test_a_wrong_shard_is_refused(shard, tmp_path, capsys):
    isolated = ["-c", os.devnull, "--noconftest", "-p", "no:cacheprovider", str(tmp_path)]
    assert pytest.main(["--target=reference", f"--conformance-shard={shard}", *isolated]) == pytest.ExitCode.USAGE_ERROR
    assert f"--conformance-shard cannot be `{shard}`. Write K/N" in capsys.readouterr().err


def test_naming_a_real_model_does_not_choose_the_cases_that_need_the_mock(tmp_path):
    options = ["--target=vllm", "--cassette-mode=replay", "--target-protocol=chat", "--target-model=granite-4.0-350m"]
    listed = command("turnproof", "run", *options, "--collect-only", "-q", cwd=tmp_path).stdout
    assert "linear/recall[" in listed
    assert "faults/reset[" not in listed
