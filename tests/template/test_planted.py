"""A template with one fault gets one cause, whose title tells it, and a correct template gets none."""

import pytest

from support import read_report
from template.planted import BROKEN, DROPS_OLD_REASONING, INTACT, LEGAL, SUBTLE, source_of, write_template
from template.test_files import NO_TOOLS, check, write
from turnproof.chat_templates.check import check_templates
from turnproof.chat_templates.summary import summary_lines
from turnproof.report.loading import load_report

TITLES = {
    "blank-results": "The chat template leaves out a tool result",
    "no-tools": "The chat template leaves out a tool",
    "first-call-only": (
        "The chat template leaves out an earlier tool call when the model makes several tool calls at once"
    ),
    "arguments-as-string": (
        "The chat template shows the model its earlier tool call with its arguments in one JSON string: "
        r'`{"note":"out of memory"}` is shown as `{"name": "rerun", "arguments": "{\"note\": \"out of memory\"}"}`'
    ),
    "results-first": "The chat template shows a tool result in the wrong place",
    "crashes-on-results": (
        "The chat template crashes when the history has a tool result: "
        "it raises UndefinedError: 'dict object' has no attribute 'output' (line 24)"
    ),
}


def checked(path):
    (result,) = check_templates([path], keep_steps=False)
    return result


def with_source(planted, folder):
    path = folder / "template.jinja"
    path.write_text(source_of(planted))
    return checked(path)


def test_the_intact_template_passes_every_case():
    result = checked(INTACT)
    assert {(case.outcome, case.findings) for case in result.run.cases} == {("passed", ())}
    assert result.syntax.parsers["vLLM"] == ["hermes"]


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_template_fails_with_one_cause(name, tmp_path):
    run = checked(write_template(name, tmp_path)).run
    assert [(cause.level, cause.patterns[0].rule, cause.title) for cause in run.causes] == [
        ("must", BROKEN[name].rule, TITLES[name])
    ]
    assert any(case.outcome == "failed" and case.id.startswith(BROKEN[name].scenario) for case in run.cases)


@pytest.mark.parametrize("words", SUBTLE)
def test_a_subtler_fault_has_one_cause_too(words, tmp_path):
    causes = with_source(SUBTLE[words], tmp_path).run.causes
    assert [cause.patterns[0].rule for cause in causes] == [SUBTLE[words].rule], [cause.title for cause in causes]
    assert words in causes[0].title


@pytest.mark.parametrize("name", LEGAL)
def test_what_a_template_may_do_is_no_fault(name, tmp_path):
    run = with_source(LEGAL[name], tmp_path).run
    assert [cause.title for cause in run.causes] == []
    assert sum(case.outcome == "passed" for case in run.cases) >= len(run.cases) - 1
    assert not any(case.excused for case in run.cases)


def test_dropping_the_reasoning_before_a_new_user_message_is_told_as_design(tmp_path):
    result = with_source(DROPS_OLD_REASONING, tmp_path)
    assert result.run.causes == ()
    assert any(line.startswith("By design, it drops the model's reasoning") for line in summary_lines(result))


def test_two_faults_are_two_causes(tmp_path):
    source = source_of(BROKEN["blank-results"]).replace(BROKEN["no-tools"].old, "")
    (tmp_path / "both.jinja").write_text(source)
    titles = {cause.title for cause in checked(tmp_path / "both.jinja").run.causes}
    assert titles == {TITLES["blank-results"], TITLES["no-tools"]}


def test_a_template_that_takes_arguments_only_as_text_fails_for_that_and_is_judged_on_the_rest(tmp_path):
    source = source_of(BROKEN["blank-results"]).replace(
        "call.function.arguments | tojson", "'' + call.function.arguments"
    )
    (tmp_path / "both.jinja").write_text(source)
    run = checked(tmp_path / "both.jinja").run
    assert sorted(cause.patterns[0].rule for cause in run.causes) == ["template.failed", "template.item-lost"]
    assert "takes only JSON text" in run.notes[0]


def test_each_template_of_a_folder_has_its_own_causes_in_the_report(tmp_path):
    write(tmp_path, {"all/chat-only.jinja": NO_TOOLS})
    broken = write_template("first-call-only", tmp_path / "all")
    write(tmp_path, {"all/copy.jinja": broken.read_text()})
    done = check(tmp_path / "all", "--report", tmp_path / "report")
    assert done.exit_code == 1, done.output
    report = read_report(tmp_path / "report")
    assert [cause["component"].rpartition("/")[2] for cause in report["causes"]] == ["copy.jinja", broken.name]
    assert len({cause["id"] for cause in report["causes"]}) == 2
    assert load_report(tmp_path / "report").reach == "template"
