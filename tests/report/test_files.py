"""Writing and reading reports."""

import json
import os
import re
import subprocess
from dataclasses import fields, replace
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from markdown_it import MarkdownIt

from report_schema import report_schema
from support import files_in
from turnproof import results as model
from turnproof.errors import InputError
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.records import from_json, to_json
from turnproof.report import comparing, markdown, markdown_matrix, markdown_routes, terminal, traffic, wording
from turnproof.report.bug_report import bug_report
from turnproof.report.causes import causes
from turnproof.report.loading import SCHEMA, load_report
from turnproof.report.markup import prose
from turnproof.report.saving import save_matrix, save_report
from turnproof.report.trimming import trimmed
from turnproof.results import ClientInfo, StepView, WireView

SAMPLE = Path(__file__).with_name("format-1.json")


def test_the_first_format_is_still_read(sample):
    failed = [case for case in sample.cases if case.outcome == "failed"]
    assert (sample.target.name, sample.reach, len(sample.cases), len(failed)) == ("gateway", "gateway", 4, 2)
    assert {finding.rule for case in failed for finding in case.findings} == {"history.item-lost"}
    assert [view.side for step in failed[0].steps for view in step.wire] == ["client", "model"]
    assert sample.deselected[0].why == "deselected"
    (cause,) = sample.causes
    assert (cause.inferred, cause.cases) == (True, tuple(sorted(case.id for case in failed)))
    assert "stored history" in cause.trigger
    assert {(finding.subject, finding.cause) for case in failed for finding in case.findings} == {("call", cause.id)}


@pytest.mark.parametrize("small", [False, True])
@pytest.mark.parametrize("name", ["sample", "hostile"])
def test_what_is_written_fits_the_schema_and_is_read_back(request, name, small, tmp_path):
    run = request.getfixturevalue(name)
    save_report(run, tmp_path, small=small)
    data = json.loads((tmp_path / "report.json").read_bytes())
    jsonschema.validate(data, json.loads(SCHEMA.read_bytes()))
    assert load_report(tmp_path) == trimmed(run, small=small)


def test_the_terse_form_keeps_an_empty_field_that_has_no_default():
    view = WireView("client", "GET", "/", {}, "", 200, "", "complete")
    assert from_json(WireView, to_json(view, terse=True)) == view


def test_the_schema_is_the_one_that_the_types_give():
    assert SCHEMA.read_text(encoding="utf-8") == report_schema(), "run: python scripts/update_docs.py"


def test_the_schema_has_every_field():
    schema = json.loads(SCHEMA.read_bytes())
    parts = {"case": model.CaseResult, "left_out": model.LeftOut, "finding": Finding, "step": StepView}
    parts |= {"cause": model.Cause, "change": model.Change}
    described = {kind: schema["$defs"][name] for name, kind in {**parts, "exchange": WireView}.items()}
    described |= {model.Run: schema, model.TargetInfo: schema["properties"]["target"]}
    for kind, part in described.items():
        assert {field.name for field in fields(kind)} == part["properties"].keys() - {"format", "outline", "profiles"}


def test_unknown_fields_are_passed_over(sample, tmp_path):
    data = json.loads(SAMPLE.read_bytes())
    failed = next(case for case in data["cases"] if case["findings"])
    for part in (data, data["target"], failed, failed["findings"][0], failed["steps"][0], data["deselected"][0]):
        part["later"] = [{"x": 1}]
    (tmp_path / "report.json").write_text("\ufeff" + json.dumps(data), encoding="utf-8")
    assert load_report(tmp_path) == sample


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (None, "Cannot read .*report.json: No such file"),
        (lambda text: text[:500], "is not JSON: .* at character"),
        (lambda text: "[]", "no turnproof report"),
        (lambda text: '{"format": 2}', "is format 2, and this turnproof reads up to 1. Upgrade"),
        (lambda text: text.replace('"outcome": "failed"', '"outcome": "fine"', 1), r"at \$.cases\[0\].outcome, 'fine'"),
        (lambda text: text.replace('"turn": 2', '"turn": "\\ud800"', 1), r"at \$.cases\[0\].findings\[0\].turn"),
        (lambda text: text.replace("plain-chained", "plain-resent"), "has the case .* twice"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, change, told):
    if change:
        (tmp_path / "report.json").write_text(change(SAMPLE.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(InputError, match=told):
        load_report(tmp_path)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda causes: [], "has the cause `history-item-lost-.*`, which it does not list"),
        (lambda causes: [*causes, {**causes[0], "id": "other"}], "`other` has neither a finding nor a reproducer"),
        (lambda causes: [{**causes[0], "id": "../outside"}], r"at \$.causes\[0\].id"),
    ],
)
def test_a_report_whose_causes_do_not_fit_its_findings_is_refused(sample, tmp_path, change, told):
    save_report(sample, tmp_path)
    data = json.loads((tmp_path / "report.json").read_bytes())
    (tmp_path / "report.json").write_text(json.dumps({**data, "causes": change(data["causes"])}))
    with pytest.raises(InputError, match=told):
        load_report(tmp_path)


@pytest.mark.parametrize(("small", "kept"), [(False, 2), (True, 1)])
def test_only_the_examples_of_a_cause_keep_traffic(sample, small, kept):
    many = tuple(replace(sample.cases[0], id=str(number)) for number in range(20))
    cases = trimmed(replace(sample, cases=many), small=small).cases
    assert sum(any(step.wire for step in case.steps) for case in cases) == kept
    assert sum(bool(case.steps) for case in cases) == (1 if small else 20)
    assert all(case.findings[0].evidence for case in cases)
    (cause,) = causes(replace(sample, cases=cases))
    assert cause.finding.evidence and cause.example.has_traffic


def test_each_route_of_a_cause_keeps_traffic(sample):
    many = tuple(replace(sample.cases[0], id=str(number), route="ab"[number % 2]) for number in range(20))
    cases = trimmed(replace(sample, cases=many), small=True).cases
    assert [case.route for case in cases if any(step.wire for step in case.steps)] == ["a", "b"]


def test_a_large_small_report_is_packed_and_its_outline_still_compares(sample, tmp_path):
    run = replace(sample, cases=tuple(replace(sample.cases[0], id=str(number)) for number in range(1500)))
    save_report(run, tmp_path, small=True)
    assert load_report(tmp_path) == trimmed(run, small=True)
    (tmp_path / "report.json.gz").write_bytes((tmp_path / "report.json.gz").read_bytes()[:100])
    with pytest.raises(InputError, match=r"Cannot read .*report\.json\.gz"):
        load_report(tmp_path)
    (tmp_path / "report.json.gz").unlink()
    outline = load_report(tmp_path)
    assert not outline.cases[0].findings[0].evidence
    assert "0 new, 0 fixed, 1 unchanged. Of 1,500 cases" in comparing.compare(run, outline).changes.verdict


def test_a_published_report_has_the_form_of_a_real_clients_traffic_and_not_its_prompts(sample):
    body = json.dumps({"instructions": 'You are a "coding" agent.\n' * 9, "input": "Hello."})
    step = StepView(2, None, ("the prompt",), (), (WireView("client", "POST", "/", {}, body, 200, body, "complete"),))
    run = replace(sample, cases=(replace(sample.cases[0], client="agent", steps=(step,)),))
    (kept,) = trimmed(run, small=True).cases[0].steps
    assert kept.sent == ()
    for text in (kept.wire[0].request, kept.wire[0].response):
        assert json.loads(text) == {"instructions": "(261 characters left out)", "input": "Hello."}


def test_a_published_report_does_not_have_the_home_folder_from_a_servers_traceback(sample, monkeypatch):
    monkeypatch.setenv("HOME", "/home/someone")
    finding = replace(sample.cases[0].findings[0], evidence=('File "/home/someone/server.py"',), log=("a line",))
    (case,) = trimmed(replace(sample, cases=(replace(sample.cases[0], findings=(finding,)),)), small=True).cases
    assert case.findings == (replace(finding, evidence=('File "~/server.py"',), log=()),)
    assert trimmed(replace(sample, notes=finding.evidence), small=True).notes == ('File "~/server.py"',)


def test_a_full_disk_leaves_the_old_report_whole(sample, tmp_path, monkeypatch):
    save_report(sample, tmp_path)
    before = files_in(tmp_path)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save_report(replace(sample, cases=(), causes=()), tmp_path)
    assert files_in(tmp_path) == before


def test_hostile_text_stays_text_in_markdown_xml_and_the_terminal(hostile, sample, tmp_path):
    save_matrix([hostile, hostile], tmp_path)
    assert len(list(tmp_path.glob("*/report.html"))) == 2
    assert ElementTree.parse(next(tmp_path.glob("*/badge.svg"))).getroot().get("role") == "img"
    passed = replace(sample, cases=(replace(hostile.cases[0], outcome="passed", findings=()),), causes=())
    compared = comparing.compare(passed, hostile)
    texts = [markdown.summary(hostile), markdown_matrix.matrix([hostile]), markdown.comparison(compared)]
    texts.append(markdown_routes.routes(hostile))
    texts += (bug_report(cause, cause.example, hostile) for cause in causes(hostile))
    sources = {source.link for rule in rules().values() for source in rule.sources} | {"../README.md", "report.md"}
    for text in texts:
        blocks = MarkdownIt().enable("table").parse(text)
        tokens = [*blocks, *(child for token in blocks for child in token.children or ())]
        tokens = [token for token in tokens if not re.fullmatch(r'<br>|<a id="[\w.-]+">|</a>', token.content)]  # ours
        assert not {token.type for token in tokens} & {"html_block", "html_inline", "image"}
        assert {token.attrs["href"] for token in tokens if token.type == "link_open"} <= sources
        words = "".join(token.content for token in tokens if token.type == "text")
        assert "owned" in text
        assert not any(word in words for word in ("owned", "@someone", "heading", "script"))
    lines = [wording.heading(hostile), *terminal.summary_lines(hostile, whole=True)]
    lines += terminal.comparison_lines(compared)
    assert all(line.isprintable() for line in (*lines, *(line for text in texts for line in text.split("\n"))))


@pytest.mark.parametrize(
    ("title", "spans"),
    [
        ('qwen3.5: `status` is "error"', ["status"]),
        ("`status` is <b>odd</b> in `done`", ["status", "is <b>odd</b> in", "done"]),
        ("see www.1.2", ["see www.1.2"]),
    ],
)
def test_a_title_has_code_spans_only_for_code_and_for_what_could_be_markup(title, spans):
    (line,) = MarkdownIt().parseInline(prose(title))
    assert [token.content for token in line.children if token.type == "code_inline"] == spans


def test_a_clients_table_names_each_version_that_was_run(servers):
    older = servers[1]
    newer = replace(older, target=replace(older.target, name="other"), clients=(ClientInfo("codex", "0.2"),))
    assert "\n## codex 0.1 and codex 0.2\n" in markdown_matrix.matrix([older, newer])


def test_indenting_changes_only_white_space():
    body = '{"a":1.10,"a":"\\u00e9, {\\"x\\": []}","b":[ ],"c":[1e400]}'
    wanted = '{\n  "a": 1.10,\n  "a": "\\u00e9, {\\"x\\": []}",\n  "b": [ ],\n  "c": [\n    1e400\n  ]\n}'
    assert traffic.indented(body) == wanted
    assert traffic.indented('data: {"a":1}\n\n') == 'data: {"a":1}\n\n'


def test_a_tree_goes_deeper_only_at_a_fork():
    steps = [StepView(number, parent, (), ()) for number, parent in enumerate([None, 1, 2, 2, 3, 6], 1)]
    assert [(step.number, depth) for step, depth in traffic.tree(steps)] == [
        (1, 0),
        (2, 0),
        (3, 1),
        (5, 1),
        (4, 1),
        (6, 0),
    ]


def test_the_curl_command_gives_a_shell_the_very_request_and_takes_the_key_from_its_variable():
    body, headers = '{"a":"it\'s $(echo x) `echo y`"}', {"x-api-key": "REDACTED", "anthropic-version": "1"}
    view = WireView("client", "POST", "http://127.0.0.1:1/v1/messages?a=b&c", headers, body, 200, "", "complete")
    script = "curl() { printf '%s\\n' \"$@\"; }\n" + traffic.curl(view, "messages", "MY_KEY")
    given = subprocess.check_output(["/bin/sh", "-c", script], env={"BASE_URL": "base", "MY_KEY": "k"}, text=True)
    assert given.splitlines() == [
        *("-sSN", "-X", "POST", "base/v1/messages?a=b&c"),
        *("-H", "x-api-key: k", "-H", "anthropic-version: 1", "--data-raw", body),
    ]
    assert traffic.curl(replace(view, shortened=True), "messages", None) is None
    assert traffic.curl(replace(view, request_headers={"upgrade": "websocket"}), "responses", None) is None
