"""The table of parsers: for each pair of parser and template, what holds and what does not."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof.judge.catalogue import rules
from turnproof.protocols.delivery import DELIVERIES
from turnproof.report.causes import ShownCause, causes_in
from turnproof.results import CaseResult, Run

Fate = Literal["holds", "steps", "stream", "plain", "fails", "untested"]
FATES: dict[Fate, str] = {
    "holds": "It holds wherever it was judged.",
    "steps": "It fails only in streams whose engine steps are not one token each.",
    "stream": "It fails only in streams.",
    "plain": "It fails only in plain replies.",
    "fails": "It fails in both modes.",
    "untested": "It was not judged, as where the model's syntax cannot say it.",
}
# How the ids end of the cases in which an engine step is not one token.
_OTHER_STEPS = tuple(f"-{delivery.name}]" for delivery in DELIVERIES.values() if delivery.of_engine)
TEMPLATE = "template"  # the column of the template's faults, which count in no other
LIMIT = (
    "Where a model's syntax is taken from its template, a template and a parser that are wrong in the same way pass. "
    "No model ran, so nothing here tells how often a real one writes such a text."
)


@dataclass(frozen=True, slots=True)
class Cell:
    fate: Fate
    example: CaseResult | None  # the plainest case that fails, or one that tells why it was not judged
    turn: int | None = None  # at which it fails


@dataclass(frozen=True, slots=True)
class ParserTable:
    columns: dict[str, str]  # each name with its meaning
    rows: dict[str, list[Cell]]  # by route


def parser_table(run: Run) -> ParserTable | None:
    by_route: dict[str, list[CaseResult]] = {}
    for case in filter(is_for_parsers, run.cases):
        by_route.setdefault(case.route or "", []).append(case)
    if not by_route or not run.is_of_suite:
        return None
    titles = {}
    for cases in by_route.values():
        for case in cases:
            titles[_scenario_name(case)] = case.title
    titles = dict(sorted(titles.items()))
    rows = {route: _row(run, by_route[route], list(titles)) for route in sorted(by_route)}
    return ParserTable({TEMPLATE: "The template shows the model its history and its tools", **titles}, rows)


def is_for_parsers(case: CaseResult) -> bool:
    return case.built_in and "parsers" in case.tags


def _scenario_name(case: CaseResult) -> str:
    return case.id.partition("[")[0].rpartition("/")[2]


def _row(run: Run, cases: Sequence[CaseResult], scenario_names: Sequence[str]) -> list[Cell]:
    cells = [_cell(run, cases, of_template=True)]
    for name in scenario_names:
        of_scenario = [case for case in cases if _scenario_name(case) == name]
        cells.append(_cell(run, of_scenario, of_template=False))
    return cells


def _cell(run: Run, cases: Sequence[CaseResult], *, of_template: bool) -> Cell:
    faults = []
    for shown in causes_in(run, cases):
        if shown.plainest.finding.level == "must" and _is_of_template(shown) == of_template:
            faults.append(shown)
    if faults:
        example = faults[0].plainest
        return Cell("fails" if of_template else _where_it_fails(faults), example.case, example.finding.turn)
    if any(map(_reached_parser, cases)):
        return Cell("holds", None)
    return Cell("untested", cases[0] if cases else None)


def _is_of_template(shown: ShownCause) -> bool:
    rule = rules().get(shown.plainest.finding.rule)
    return rule is not None and rule.in_engines == "template"


def _where_it_fails(faults: Sequence[ShownCause]) -> Fate:
    failed: list[CaseResult] = []
    for shown in faults:
        failed += shown.cases
    streamed = [case for case in failed if "streaming" in case.features]
    if not streamed:
        return "plain"
    if len(streamed) < len(failed):
        return "fails"
    if all(case.id.endswith(_OTHER_STEPS) for case in failed):
        return "steps"
    return "stream"


def _reached_parser(case: CaseResult) -> bool:
    """A case may fail for its template, although the model never said its part."""
    was_unsaid = any(each.needs == "scripted-reply" for each in case.unchecked)
    return case.judged and not was_unsaid and all(finding.rule != "template.failed" for finding in case.findings)
