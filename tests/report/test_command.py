"""`turnproof report`."""

import re
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from turnproof.cli import app
from turnproof.errors import InputError
from turnproof.report.loading import load_report
from turnproof.report.saving import save_report
from turnproof.results import LeftOut, Shard, TargetInfo

LOST, SHOULD = "history.item-lost", "stream.no-event-name"


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Run a subcommand. A run among its arguments is saved, and named by its folder."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments):
        names = [each if isinstance(each, str) else f"run{place}" for place, each in enumerate(arguments)]
        for name, each in zip(names, arguments, strict=True):
            if name is not each:
                save_report(each, tmp_path / name)
        return CliRunner().invoke(app, ["report", *names], catch_exceptions=False)

    return invoke


@pytest.mark.parametrize(
    ("before", "after", "status", "told"),
    [
        (["passed"], ["failed", LOST], 1, "1 new, 0 fixed, 0 not rechecked, 0 unchanged"),
        (["failed", LOST], ["passed"], 0, "0 new, 1 fixed, 0 not rechecked, 0 unchanged"),
        (["failed", LOST], ["failed", LOST], 0, "0 new, 0 fixed, 0 not rechecked, 1 unchanged"),
        (["failed", LOST], ["failed", "history.reordered"], 1, "1 new, 1 fixed"),
        (["failed", LOST], ["inconclusive"], 0, "0 fixed, 1 not rechecked"),
        (["failed", LOST], ["unsupported"], 0, "0 fixed, 1 not rechecked"),
        (["failed", LOST], ["error"], 0, "0 fixed, 1 not rechecked"),
        (["failed", LOST], None, 0, "0 fixed, 1 not rechecked"),
        (["passed"], ["passed", SHOULD], 0, "No regression. Findings: 1 new"),
        (["passed"], ["inconclusive"], 0, "No regression."),
        (["passed"], ["unsupported"], 1, "Passed before, and not judged now"),
        (["passed"], ["error"], 1, "Passed before, and not judged now"),
    ],
)
def test_compare(report, case, run, before, after, status, told):
    later = run(case("same"), *([case("a", *after)] if after else []))
    done = report("compare", run(case("same"), case("a", *before)), later)
    assert (done.exit_code, told in done.output) == (status, True), done.output
    assert told in report("compare", "run1", "run2", "--markdown").output


def test_compare_does_not_pass_what_it_cannot_tell(report, case, run):
    assert report("compare", run(case("a")), run(case("b"))).exit_code == 2
    assert report("compare", run(case("a")), run(case("a"), incomplete="Stopped.")).exit_code == 2
    assert report("compare", run(case("a")), run(case("a", "passed", SHOULD)), "--strict").exit_code == 1
    sooner = run(case("a", "failed", "turn.failed", turns=1))
    assert "0 fixed, 1 not rechecked" in report("compare", run(case("a", "failed", LOST)), sooner).output


@pytest.fixture
def shards(case, run):
    def shard(number):
        others = tuple(LeftOut(name, "responses", "shard", True) for name in "123" if name != str(number))
        return run(case(str(number)), shard=Shard((number,), 3), deselected=others, suite="s")

    return [shard(number) for number in (1, 2, 3)]


def test_a_missing_shard_shows_until_it_is_merged_in(report, shards):
    done = report("merge", shards[0], shards[2], "-o", "some")
    assert done.exit_code == 1
    assert "Shard 2 of 3 is missing" in done.output
    assert "partial: core" in done.output
    done = report("merge", "some", shards[1], "-o", "all")
    assert (done.exit_code, "conformant: core" in done.output) == (0, True)


def test_a_merged_run_is_a_replay_or_incomplete_if_any_shard_is(report, shards, tmp_path):
    down = replace(shards[0], target=TargetInfo("server"), incomplete="Down.")
    assert report("merge", down, replace(shards[1], reach="replay"), shards[2], "-o", "all").exit_code == 1
    merged = load_report(tmp_path / "all")
    assert (merged.reach, merged.incomplete, merged.target.version) == ("replay", "Down.", "1.0")


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"shard": None}, "run2 is not the report of a shard"),
        ({"shard": Shard((1,), 3)}, "both hold shard 1"),
        ({"shard": Shard((2,), 4)}, "number of shards is 3 in one and 4"),
        ({"suite": "t"}, "suite version is s in one and t"),
        ({"target": TargetInfo("server", "2.0")}, "target version is 1.0 in one and 2.0"),
        ({"reach": "live"}, "is gateway in one and live"),
    ],
)
def test_reports_of_different_runs_are_not_merged(report, shards, change, told, tmp_path):
    with pytest.raises(InputError, match=told):
        report("merge", shards[0], replace(shards[1], **change), "-o", "all")
    assert not (tmp_path / "all").exists()


def test_render_writes_the_same_files_again(report, sample, tmp_path):
    assert "failing: chaining" in report("render", sample, "-o", "again").output
    for path in (tmp_path / "run1").iterdir():
        assert (tmp_path / "again" / path.name).read_bytes() == path.read_bytes()
    assert (
        report("render", "run1/report.json", "--markdown").output.strip()
        == (tmp_path / "run1/report.md").read_text().strip()
    )


def test_a_matrix_links_to_each_targets_report(report, sample, case, run, tmp_path):
    other = run(case("a"), target=TargetInfo("../Gateway"), reach="live")
    assert report("matrix", sample, other, "-o", "m", "--small").exit_code == 0
    text = (tmp_path / "m/README.md").read_text()
    assert "| Responses | 🟡 gateway | ✅ `../Gateway (replies only)` |" in text
    assert "| gateway 1.2 | 🟡 **[Tool loops fail when chained](gateway/report.html#cause=history-item-lost-" in text
    assert "| [gateway 1.2](gateway/report.md) |" in text
    assert "different versions of the suite" in text
    links = set(re.findall(r'<a [^>]*href="([^#"]+)', (tmp_path / "m/index.html").read_text()))
    assert links == {"gateway/report.html", "gateway-2/report.html"}
    assert all((tmp_path / "m" / link).is_file() for link in links)
    with pytest.raises(InputError, match="recordings"):
        report("matrix", replace(other, reach="recordings"))
