"""With known failures, the terminal, report.md, `report compare` and the exit status tell one story."""

import re
import shutil

import pytest

from safety.gateways import PATIENT, run_with_plugin, write_gateway
from support import command, read_report

CHOICE = ("-k", "two-calls or stop-sequences or image-in-input or huge-result", "--known-failures=known.yaml")
KNOWN_FAULT, FIXED_FAULT = "results-quoted-as-json", "stop-sequences-dropped"
HEADINGS = "New|Fixed|Now supported"


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    write_gateway(folder, KNOWN_FAULT, FIXED_FAULT, unsupported=["images"])
    assert run_with_plugin(folder, PATIENT, *CHOICE, "--write-known-failures", report="before").returncode == 0
    return folder


@pytest.fixture
def folder(first, tmp_path):
    return shutil.copytree(first, tmp_path / "copy")


def in_terminal(text):
    """The titles under each heading."""
    sections = re.findall(rf"(?m)^({HEADINGS}):\n((?:  .*\n)*)", text)
    return {name: re.findall(r"(?m)^  (?:must +)?(\S.*?)   \(\d", lines) for name, lines in sections}


def in_markdown(text):
    sections = re.findall(rf"(?ms)^### ({HEADINGS})\n(.*?)(?=^###|^\*\*)", text)
    return {name: re.findall(r"(?m)^- (?:must: )?(\S.*?) \(\d+ case", lines) for name, lines in sections}


def told(folder, *more):
    """The exit status, the verdict and the changes, which are the same wherever they are told."""
    done = run_with_plugin(folder, PATIENT, *CHOICE, *more)
    (verdict,), summary = re.findall(r"(?m)^Against the known.*", done.stdout), (folder / "out/report.md").read_text()
    assert summary.splitlines()[2] == f"**{verdict}**"
    assert in_markdown(summary) == in_terminal(done.stdout), done.stdout
    return done.returncode, verdict, in_terminal(done.stdout)


def titles(folder):
    return {cause["patterns"][0]["rule"]: cause["title"] for cause in read_report(folder)["causes"]}


def test_an_unchanged_server_passes_with_the_same_ids_and_no_experiments(folder):
    assert told(folder) == (0, "Against the known failures: nothing new, and nothing fixed.", {})
    before, after = read_report(folder / "before"), read_report(folder / "out")
    assert [cause["id"] for cause in after["causes"]] == [cause["id"] for cause in before["causes"]]
    assert ["Diagnosis ran" in str(each["notes"]) for each in (before, after)] == [True, False]


def test_a_fix_fails_the_run_until_the_list_is_written(folder):
    write_gateway(folder, KNOWN_FAULT, unsupported=["images"])
    fixed = {"Fixed": [titles(folder / "before")["request.option-lost"]]}
    status, verdict, changes = told(folder)
    assert (status, changes) == (1, fixed)
    assert "0 new, 1 fixed. The run fails until --write-known-failures" in verdict
    assert told(folder, "--write-known-failures") == (
        0,
        "Against the known failures: 0 new, 1 fixed. The list is now up to date.",
        fixed,
    )
    assert "request.option-lost" not in (folder / "known.yaml").read_text()


def test_a_feature_that_is_now_supported_is_told_and_fails_nothing(folder):
    write_gateway(folder, KNOWN_FAULT, FIXED_FAULT)
    status, _, changes = told(folder)
    assert (status, list(changes), len(changes["Now supported"])) == (0, ["Now supported"], 1)


def test_a_new_bug_a_fix_and_a_new_feature_are_told_as_compare_tells_them(folder):
    write_gateway(folder, KNOWN_FAULT, "idx-always-zero")
    status, verdict, changes = told(folder)
    assert (status, verdict) == (1, "Against the known failures: 1 new, 1 fixed. That fails the run.")
    assert changes["New"] == [titles(folder / "out")["stream.index-wrong"]]
    compared = command("turnproof", "report", "compare", "before", "out", cwd=folder)
    assert (compared.returncode, in_terminal(compared.stdout)) == (1, changes)
    assert list(changes) == HEADINGS.split("|")


def test_a_known_cause_does_not_hide_another_change_to_the_same_item(folder):
    write_gateway(folder, "large-result-truncated", FIXED_FAULT, unsupported=["images"])
    status, _, changes = told(folder)
    before, after = (titles(folder / name)["history.item-altered"] for name in ("before", "out"))
    assert (status, changes) == (1, {"New": [after], "Fixed": [before]})
    assert before != after
