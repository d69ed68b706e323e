"""Reports of release 0.1.0, which have no causes. They get what diagnosis needs, and are then diagnosed."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache

from turnproof import protocols
from turnproof.diagnosis.case_conditions import conditions_of_case
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.errors import InputError
from turnproof.jsonio import Object
from turnproof.judge.catalogue import Rule, rules
from turnproof.judge.findings import Finding, Symptom
from turnproof.judge.gaps import Gap
from turnproof.migrations.known_failures import ERROR_PREFIX, subject_in
from turnproof.records import from_json
from turnproof.results import CaseResult, Run
from turnproof.scenario.cases import case_of_variant
from turnproof.scenario.loading import built_in_folder, load_scenario
from turnproof.scenario.model import Scenario
from turnproof.wire import Exchange

# The earliest reports told why a case was unsupported in words alone. These are the gaps, by how those words began.
_GAP_CODES = {
    "The case needs a": "needs-mock",
    "The target has no route": "no-route",
    "The target declares": "declared",
    "The target refuses": "refused",
    "The target stores nothing": "storage-off",
    "Only a target that turnproof starts": "needs-restart",
}
# Each finding of these rules has a change of its own, which an old report does not tell.
_RULES_WITH_MANY_CHANGES = (
    "history.item-altered",
    "reply.item-altered",
    "request.tool-altered",
    "template.call-altered",
    "tool.call-not-shown",
    "upstream.request-invalid",
    "upstream.vendor-would-refuse",
)
_SCENARIO_ID = re.compile(r"[\w-]+(/[\w-]+)*")


def migrated_run(report: Object) -> Run:
    """The run in a report of any release. The report has to fit the schema."""
    run = from_json(Run, report)
    if "causes" in report:
        return run
    run = _with_traffic_for_each_cause(diagnosed(replace(run, cases=tuple(map(_migrated_case, run.cases)))))
    # Only a few cases have kept their traffic. Diagnosis would take their upstream for what sets them apart.
    return replace(run, cases=tuple(map(_with_upstream, run.cases)))


def _with_traffic_for_each_cause(run: Run) -> Run:
    """An old report has the traffic of a few examples of each symptom. A cause with none of them joins one with some.

    Only a guessed trigger had set it apart, and it would have nothing to show.
    """
    examples: dict[tuple[Symptom, str, str | None], list[tuple[CaseResult, Finding]]] = {}
    causes_with_traffic = set()
    for case in run.cases:
        turns_with_traffic = {step.number for step in case.steps if step.wire}
        for finding in case.findings:
            if finding.turn in turns_with_traffic:
                examples.setdefault((finding.symptom, finding.level, case.parser), []).append((case, finding))
                causes_with_traffic.add(finding.cause)

    def with_cause_that_has_traffic(finding: Finding, case: CaseResult) -> Finding:
        alike = examples.get((finding.symptom, finding.level, case.parser))
        if finding.cause in causes_with_traffic or not alike:
            return finding
        _, example = min(alike, key=lambda pair: pair[0].route != case.route)
        return replace(finding, cause=example.cause)

    cases = []
    case_ids: dict[str, set[str]] = {}  # by cause
    for case in run.cases:
        findings = tuple(with_cause_that_has_traffic(finding, case) for finding in case.findings)
        cases.append(replace(case, findings=findings))
        for finding in findings:
            case_ids.setdefault(finding.cause, set()).add(case.id)
    causes = [replace(cause, cases=tuple(sorted(case_ids[cause.id]))) for cause in run.causes if cause.id in case_ids]
    return replace(run, cases=tuple(cases), causes=tuple(causes))


def _migrated_case(case: CaseResult) -> CaseResult:
    return replace(
        case,
        findings=tuple(finding.edited(_migrated_finding) for finding in case.findings),
        gap=case.gap or _gap_in(case.reason),
        conditions=_conditions(case),
        parser=case.route if case.upstream == "engine" else None,
    )


def _migrated_finding(finding: Finding) -> Finding:
    finding = replace(finding, subject=subject_in(finding.rule, finding.cause), cause="")
    rule = rules().get(finding.rule)
    if rule is None:
        return finding
    return replace(finding, change=_change(finding, rule), stage=rule.stage)


def _change(finding: Finding, rule: Rule) -> str:
    if rule.id in _RULES_WITH_MANY_CHANGES:
        return ""
    if rule.id != "turn.failed":
        return rule.change
    if finding.evidence and (status := ERROR_PREFIX.match(finding.evidence[-1])):
        return status[1]
    return ""


def _gap_in(reason: str) -> Gap | None:
    for start, code in _GAP_CODES.items():
        if reason.startswith(start):
            summary, separator, rest = reason.partition(" HTTP ")
            return Gap(code, summary, f"{separator}{rest}".strip())
    return None


def _conditions(case: CaseResult) -> dict[str, int]:
    """Those that the built-in case of this name has today."""
    name, _, variant = case.id.removesuffix("]").rpartition("[")
    if case.built_in and case.judged and (scenario := _built_in_scenario(name)):
        today = case_of_variant(scenario, variant.removesuffix(f"-{case.client}"))
        if today:
            return conditions_of_case(today)
    return {"streamed": 1} if case.streams else {}


@cache
def _built_in_scenario(name: str) -> Scenario | None:
    if not _SCENARIO_ID.fullmatch(name):
        return None
    try:
        return load_scenario(built_in_folder() / f"{name}.yaml")
    except InputError:
        return None


def _with_upstream(case: CaseResult) -> CaseResult:
    """The earliest reports show the upstream's protocol only in the paths of the requests to the mock."""
    if case.upstream:
        return case
    for step in case.steps:
        for view in step.wire:
            if view.side == "model" and (protocol := protocols.for_path(Exchange("", view.url).path)):
                return replace(case, upstream=protocol.name)
    return case
