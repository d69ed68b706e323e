"""`turnproof report`."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from support import files_in
from turnproof.cli import app
from turnproof.errors import InputError
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Gap
from turnproof.report.changes import feature_change
from turnproof.report.loading import load_report
from turnproof.report.saving import save_report
from turnproof.results import Baseline, LeftOut, Shard, TargetInfo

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
        (["passed"], ["failed", LOST], 1, "A regression. Causes: 1 new, 0 fixed, 0 unchanged"),
        (["failed", LOST], ["passed"], 0, "0 new, 1 fixed, 0 unchanged. Of 2 cases judged in both runs, 1 now pass"),
        (["failed", LOST], ["failed", LOST], 0, "0 new, 0 fixed, 1 unchanged"),
        (["failed", LOST], ["failed", "history.reordered"], 1, "1 new, 1 fixed"),
        (["failed", LOST], ["inconclusive"], 0, "0 fixed, 0 unchanged. Of 1 case judged"),
        (["failed", LOST], ["unsupported"], 0, "0 fixed, 0 unchanged. Of 1 case judged"),
        (["failed", LOST], ["error"], 0, "0 fixed, 0 unchanged. Of 1 case judged"),
        (["failed", LOST], None, 0, "0 fixed, 0 unchanged. Of 1 case judged"),
        (["passed"], ["passed", SHOULD], 0, "No regression. Causes: 1 new"),
        (["passed"], ["inconclusive"], 0, "No regression."),
        (["passed"], ["unsupported"], 1, "No longer judged"),
        (["passed"], ["error"], 1, "No longer judged"),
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
    assert "1 new, 0 fixed" in report("compare", run(case("a", "failed", LOST)), sooner).output


def test_compare_leaves_out_the_cases_that_only_one_run_judged(report, case, run):
    before = run(case("both"), case("only before", "failed", "history.reordered"), case("unseen", "inconclusive"))
    after = run(case("both"), case("only after", "failed", LOST), case("unseen", "failed", LOST))
    done = report("compare", before, after)
    assert done.exit_code == 0
    assert done.output.startswith("No regression. Causes: 0 new, 0 fixed, 0 unchanged. Of 1 case judged in both runs")


def test_compare_tells_what_is_now_supported_and_does_not_call_its_faults_regressions(report, case, run):
    refused = {"gap": Gap("refused", "No.", feature="images"), "features": ("images",)}
    before = run(case("same"), case("a", "unsupported", **refused), case("b", "unsupported", **refused))
    done = report("compare", before, run(case("same"), case("a"), case("b", "failed", LOST)))
    assert done.exit_code == 0
    assert re.search(r"Now supported:\n  Images.*\(2 cases on responses; 1 of them fail\)", done.output), done.output


def test_compare_says_when_a_route_reaches_the_model_in_another_protocol(report, case, run):
    before = run(case("a", "failed", LOST, route="bridge", upstream="chat"))
    done = report("compare", before, run(case("a", route="bridge", upstream="responses")))
    assert "On responses via bridge, 1 case reached the model as Chat Completions before, and as Responses now." in (
        done.output
    )


def test_compare_shows_another_change_to_an_item_that_was_damaged_before(report, case, run):
    def with_result(change):
        finding = Finding("history.item-altered", "must", 2, f"The result is {change}.", (), "result", change)
        return run(replace(case("a", "failed"), findings=(finding,)))

    done = report("compare", with_result("quoted as JSON"), with_result("cut short"))
    assert done.exit_code == 1
    assert "The result is cut short." in done.output.partition("New:")[2].partition("Fixed:")[0]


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


def test_a_feature_that_one_shard_was_refused_is_not_now_supported(report, shards, case):
    both = (feature_change("images", ["responses"], 1), feature_change("mcp", ["responses"], 1))
    hopeful = replace(shards[0], baseline=Baseline(now_supported=both))
    refused = replace(shards[1], cases=(case("2", "unsupported", gap=Gap("refused", "No.", feature="images")),))
    report("merge", hopeful, refused, shards[2], "-o", "all")
    assert load_report(Path("all")).baseline.now_supported == both[1:]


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
    assert files_in(tmp_path / "again") == files_in(tmp_path / "run1")
    assert (
        report("render", "run1/report.json", "--markdown").output.strip()
        == (tmp_path / "run1/report.md").read_text().strip()
    )


def test_a_matrix_links_to_each_targets_report(report, sample, case, run, tmp_path):
    other = run(case("a"), target=TargetInfo("../Gateway"), reach="live")
    assert report("matrix", sample, other, "-o", "m", "--small").exit_code == 0
    text = (tmp_path / "m/README.md").read_text()
    assert (
        "| Responses | ❌ [gateway](gateway/routes.md#responses) | ✅ [`../Gateway (replies only)`](gateway-2/" in text
    )
    assert (
        "| gateway 1.2 | ❌ **[Tool loops fail when chained](gateway/routes.md#responses)**<br>Fault of gateway" in text
    )
    assert "| [gateway 1.2](gateway/report.md) |" in text
    assert "different versions of the suite" in text
    links = set(re.findall(r'<a [^>]*href="([^#"]+)', (tmp_path / "m/index.html").read_text()))
    assert links == {"gateway/report.html", "gateway-2/report.html"}
    assert all((tmp_path / "m" / link).is_file() for link in links)
    with pytest.raises(InputError, match="recordings"):
        report("matrix", replace(other, reach="recordings"))


def test_the_table_of_engines_has_the_verdict_of_one_protocol_for_each_family(report, case, run):
    def served(family, scenario, *outcome, protocol="chat", **more):
        about = {"protocol": protocol, "route": family.lower(), "family": family, "parser": "p", "tags": ("parsers",)}
        return case(f"parsers/{scenario}[{protocol}-{family}]", *outcome, **about, **more)

    made = run(
        served("Qwen3", "one-call", parser_only=True),
        served("Qwen3", "one-call", "failed", "turn.failed", protocol="responses"),
        served("GLM", "one-call"),
        served("GLM", "demanded-call", "failed", "request.option-ignored"),
        served("Kimi", "one-call", "failed", "turn.failed"),
        served("LFM", "one-call", "unsupported", reason="No such parser."),
    )
    rows = dict(re.findall(r"(?m)^\| (\w+) \| (.*) \|$", report("engines", made).output))
    assert rows["Qwen3"] == "✅ **Tool loops work** (parser only)"
    assert rows["GLM"].startswith("✅ **Tool loops work**<br>1 fault on rarer input.<br>The worst, a fault of server: ")
    assert rows["Kimi"].startswith("❌ **Tool loops fail**<br>Fault of server: ")
    assert rows["LFM"] == "⚪ **Not tested**<br>`No such parser.`"
    with pytest.raises(InputError, match="no cases for an engine's parsers on `messages`"):
        report("engines", made, "--protocol=messages")
