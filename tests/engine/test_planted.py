"""Behind an engine, each fault of a template, a parser or a constraint is caught, and a correct server passes."""

from functools import cache

import pytest

from engine.planted import ENGINE_FAULTS, LEGAL
from engine.small_server import session_with
from servers import case
from support import cases, rules_of
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.judge.unsent import ruled_out
from turnproof.report import markdown, page
from turnproof.report.causes import causes
from turnproof.report.parsers import parser_table
from turnproof.results import Run, TargetInfo
from turnproof.run.session import RunOptions
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import built_in_suite, load_scenario
from turnproof.scenario.markup import markup_of
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.facts import TargetFacts


@cache
def parser_cases():
    scenarios = map(load_scenario, set(built_in_suite(for_engine=True)) - set(built_in_suite()))
    return {each.id: each for scenario in scenarios for each in expand(scenario, ["chat"])}


def run(session, scenario, mode="plain"):
    return session.run(parser_cases()[f"parsers/{scenario}[chat-{mode}-resent]"]).result


@pytest.mark.parametrize(("fault", "scenario", "mode", "rule"), ENGINE_FAULTS)
def test_a_fault_is_caught_by_its_rule_alone(fault, scenario, mode, rule):
    with session_with(fault, written=True) as session:
        result = run(session, scenario, mode)
    assert rules_of([result]) == {rule}, result.reason


@pytest.mark.parametrize("written", [False, True], ids=["derived", "written"])
def test_a_correct_server_passes_each_scenario_that_it_has_the_features_for(written):
    chosen = [*parser_cases().values(), *cases(["chat"], "linear/*"), *cases(["chat"], "arguments/types*")]
    with session_with(written=written) as session:
        results = [session.run(each).result for each in chosen if "reasoning" not in each.features]
    assert [
        (each.id, each.reason, each.findings) for each in results if each.outcome != "passed" or each.findings
    ] == []


@pytest.mark.parametrize("variant", LEGAL)
def test_what_a_template_may_do_is_no_fault(variant):
    with session_with(variant, written=True) as session:
        results = [
            run(session, name) for name in ("parallel-calls", "nested-arguments", "non-ascii", "text-before-call")
        ]
    assert [(each.outcome, each.findings) for each in results] == [("passed", ())] * 4


@pytest.mark.parametrize("mode", ["plain", "stream"])
def test_a_parser_may_use_up_the_marker_that_ends_a_text(mode):
    with session_with("marker-used-up", written=True) as session:
        result = run(session, "marker-at-end", mode)
    assert (result.outcome, result.findings) == ("passed", ())


@pytest.mark.parametrize(("faults", "broken"), [((), set()), (("only-the-schema",), {"request.tool-lost"})])
def test_a_schema_for_the_answer_has_to_leave_room_for_calls(faults, broken):
    with session_with(*faults) as session:
        result = session.run(cases(["chat"], "requests/response-schema[chat-plain*")[0]).result
    assert (rules_of([result]), result.judged) == (broken, True)


@pytest.mark.parametrize(
    ("faults", "outcome", "broken"),
    [
        ((), "passed", set()),
        (("marker-ends-reasoning",), "passed", set()),
        (("marker-ends-reasoning", "words-after-marker-lost"), "passed", {"reply.reasoning-dropped"}),
        (("marker-ends-reasoning", "words-made-up"), "failed", {"reply.item-added"}),
    ],
)
def test_a_call_within_reasoning_is_judged_only_on_the_words_that_are_lost_or_made_up(faults, outcome, broken):
    with session_with(*faults, written=True, thinks=True) as session:
        result = run(session, "markup-in-reasoning")
    assert (result.outcome, rules_of([result])) == (outcome, broken), result.reason


@pytest.mark.parametrize(("faults", "broken"), [((), set()), (("second-thought-leaks",), {"reply.markup-misread"})])
def test_a_second_span_of_reasoning_leaves_no_marker_in_the_text(faults, broken):
    with session_with(*faults, written=True, thinks=True) as session:
        results = [run(session, name) for name in ("several-thoughts", "reasoning-alone", "reasoning-marker-in-string")]
    assert (rules_of(results), {each.outcome for each in results}) == (broken, {"passed"})


def test_a_marker_in_a_string_is_the_models_own():
    with session_with("marker-ends-call") as session:
        result = run(session, "marker-in-string")
    assert "call.arguments-not-json" in rules_of([result])
    assert "Look for <call> or </call> in" in result.findings[0].evidence[0]


XML = "<calls>\n<f=notify>\n<p=text>\na first draft\n</p>\n</f>\n</calls>"


@pytest.mark.parametrize(
    ("raw_text", "pieces"),
    [
        (
            f"<think>\n\n</think>\n\n{XML}",
            {
                "call": XML,
                "call_close": "</calls>",
                "call_markers": "<calls> or </f> or </calls>",
                "broken_call": "<calls>\n<f=notify>\n<p=text>\na first draft</f>\n</calls>",
            },
        ),
        ('[CALLS]notify[ARGS]{"text": "a first draft"}', {"call_markers": "[CALLS]", "call_close": None}),
        ('[notify(text="a first draft")]', {"call": '[notify(text="a first draft")]', "call_markers": None}),
        ("There is nothing that I can say.", {"call": None, "think_open": None}),
    ],
)
def test_the_markers_of_a_case_are_cut_from_the_models_own_call(raw_text, pieces):
    markup = markup_of(CallSyntax(), raw_text)
    assert {name: markup.get(name) for name in pieces} == pieces


def test_a_case_whose_marker_the_syntax_lacks_is_not_judged():
    facts = TargetFacts(
        "small", mocked=True, engine=True, markup=markup_of(CallSyntax(), '[notify(text="a first draft")]')
    )
    verdict = ruled_out(
        parser_cases()["parsers/marker-in-string[chat-plain-resent]"], facts, "", reports_missing_storage=False
    )
    assert verdict.outcome == "unsupported"


def test_a_refusal_by_the_template_is_the_servers_fault_if_the_server_split_the_turn():
    with session_with("refuses-results") as session:
        refused = run(session, "one-call")
    with session_with("refuses-two-in-a-row", "server-splits-turns") as session:
        split = run(session, "text-before-call")
    assert (refused.outcome, refused.gap.code) == ("unsupported", "template-refuses")
    assert rules_of([split], "must") == {"turn.failed"}


@pytest.mark.parametrize("fault", ["integers-as-strings", "no-calls"])
def test_a_parser_is_not_blamed_for_a_syntax_that_a_wrong_template_would_give(fault):
    with session_with(fault) as session:
        result = run(session, "one-call")
    assert not any(rule.startswith("reply.") for rule in rules_of([result]))
    assert result.outcome != "passed"


def test_a_finding_has_the_raw_text_beside_what_the_client_got():
    text = "tools: {notify: {}}\nturns:\n- user: Hi.\n  model: [{call: notify, arguments: {text: a</call>b}}]"
    with session_with("marker-ends-call") as session:
        (finding, *_) = session.run(case(text, "chat-plain-resent")).result.findings
    wrote, got = finding.evidence[:2]
    assert (
        wrote
        == r"""model wrote  "<call>{\"name\": \"notify\", \"arguments\": {\"text\": \"a</call>b\"}}</call>" """.strip()
    )
    assert "client got" in got
    assert any(line.endswith('notify {"text": "a') for line in finding.evidence)


def test_what_only_a_models_api_can_do_is_not_sent():
    with session_with() as session:
        result = session.run(cases(["chat"], "faults/rate-limit*")[0]).result
    assert (result.outcome, result.turns) == ("unsupported", 0)


def test_a_run_behind_an_engine_is_recorded_and_judged_alike_again(tmp_path):
    found = []
    for mode in ("record", "replay"):
        with session_with("plain-gives-markup", "no-results", options=RunOptions(mode, tmp_path)) as session:
            found.append([run(session, name, "stream").findings for name in ("one-call", "cut-by-model")])
    assert found[0] == found[1]
    assert all(found[0])


def test_the_table_of_parsers_tells_the_template_from_the_parser_and_one_mode_from_the_other():
    with session_with("plain-gives-markup", "closes-cut-call", "no-results", "text-after-call-lost") as session:
        names = ("one-call", "cut-by-model", "text-after-call", "text-between-calls", "reasoning")
        results = tuple(run(session, name, mode) for name in names for mode in ("stream", "plain"))
    whole = diagnosed(Run(TargetInfo("small"), "gateway", results))
    table = parser_table(whole)
    assert dict(zip(table.columns, (cell.fate for cell in table.rows[""]), strict=True)) == {
        "template": "fails",
        "cut-by-model": "stream",
        "one-call": "holds",
        "reasoning": "untested",
        "text-after-call": "fails",
        "text-between-calls": "fails",
    }
    (text_lost,) = [cause for cause in causes(whole) if cause.finding.message.startswith("The model gave text")]
    assert {case.id.partition("[")[0] for case in text_lost.cases} == {
        "parsers/text-after-call",
        "parsers/text-between-calls",
    }
    assert "wrong in the same way" in markdown.summary(whole)
    assert "wrong in the same way" in page.report(whole)
