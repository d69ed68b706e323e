"""Whose bug it is, in a run on many parsers of one engine."""

from dataclasses import replace

import pytest

from turnproof.diagnosis.conditions import with_implied
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.judge.findings import Finding
from turnproof.report.causes import causes
from turnproof.results import CaseResult, Run, TargetInfo

PARSERS = ["one", "two", "three", "four", "five", "six", "seven"]
SCENARIOS = {
    "answer": [],
    "call": ["call"],
    "parallel": ["parallel calls"],
    "reference": ["call", "schema: $ref"],
    "markup": ["brackets"],
}


def case(scenario, parser, *, fails):
    subject = "call" if "call" in with_implied(SCENARIOS[scenario]) else "assistant"
    findings = (Finding("reply.item-lost", "must", 1, "Lost.", subject=subject, change="lost"),) if fails else ()
    return CaseResult(
        id=f"{scenario}[chat-plain-resent-{parser}]",
        file=scenario,
        protocol="chat",
        outcome="failed" if fails else "passed",
        route=parser,
        parser=parser,
        conditions=dict.fromkeys(with_implied(SCENARIOS[scenario]), 1),
        findings=findings,
    )


def components(broken_scenario, broken_parsers, *, runs_on=PARSERS):
    cases = []
    for scenario in SCENARIOS:
        for parser in runs_on if scenario == broken_scenario else PARSERS:
            cases.append(case(scenario, parser, fails=scenario == broken_scenario and parser in broken_parsers))
    return {
        cause.component: cause.title
        for cause in diagnosed(Run(TargetInfo("engine", "1.0"), "gateway", tuple(cases))).causes
    }


def test_a_fault_on_rare_input_in_three_parsers_is_one_cause_that_names_them():
    ((component, title),) = components("reference", PARSERS[:3]).items()
    assert sorted(component.split(", ")) == sorted(PARSERS[:3])
    assert title.startswith("one, three and two: the client does not get a tool call")


@pytest.mark.parametrize(("scenario", "broken"), [("reference", 2), ("parallel", 3), ("markup", 2)])
def test_each_parser_has_its_own_cause_if_they_are_few_or_fail_on_everyday_input(scenario, broken):
    assert components(scenario, PARSERS[:broken]).keys() == set(PARSERS[:broken])


def test_a_fault_of_most_parsers_is_the_servers():
    assert list(components("parallel", PARSERS[:4])) == [""]


def test_a_parser_is_not_blamed_for_a_case_without_tools_that_ran_on_no_other():
    assert list(components("markup", PARSERS[:1], runs_on=PARSERS[:1])) == [""]


def test_a_fault_of_the_prompt_that_spares_most_routes_is_named_after_its_route():
    cases = [case("call", parser, fails=False) for parser in PARSERS]
    dropped = Finding("request.tool-lost", "must", 1, "Dropped.", subject="function", change="lost", stage="request")
    cases[0] = replace(cases[0], route="its-template", outcome="failed", findings=(dropped,))
    (cause,) = diagnosed(Run(TargetInfo("engine", "1.0"), "gateway", tuple(cases))).causes
    assert cause.title.startswith("its-template: a tool is silently dropped")


def test_a_causes_first_case_has_the_symptom_that_its_title_tells():
    lost, malformed = case("parallel", "one", fails=True), case("call", "one", fails=True)
    other = replace(malformed.findings[0], rule="call.arguments-not-json", cause="the-cause")
    cases = (
        replace(lost, findings=(replace(lost.findings[0], cause="the-cause"),)),
        replace(malformed, findings=(other,)),
    )
    (cause,) = diagnosed(Run(TargetInfo("engine", "1.0"), "gateway", (lost,))).causes
    (shown,) = causes(Run(TargetInfo("engine", "1.0"), "gateway", cases, causes=(replace(cause, id="the-cause"),)))
    assert [each.case.id for each in shown.occurrences] == [lost.id, malformed.id]


@pytest.mark.parametrize(("second_parser", "expected"), [("one", 1), ("two", 2)])
def test_the_same_fault_in_two_templates_is_one_cause_if_they_are_for_one_syntax(second_parser, expected):
    fine = [case("call", parser, fails=False) for parser in PARSERS]
    dropped = Finding("request.tool-lost", "must", 1, "Dropped.", subject="function", change="lost", stage="request")
    broken = [
        replace(fine[0], id=f"call[{route}]", route=route, parser=parser, outcome="failed", findings=(dropped,))
        for route, parser in (("a-template", "one"), ("its-copy", second_parser))
    ]
    assert len(diagnosed(Run(TargetInfo("engine", "1.0"), "gateway", (*fine, *broken))).causes) == expected
