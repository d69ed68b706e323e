"""The table of parsers: for each pair of parser and template, what holds and what does not."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof.judge.catalogue import rules
from turnproof.protocols.delivery import DELIVERIES
from turnproof.report.causes import ShownCause, causes_in
from turnproof.report.profiles import Lane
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
    titles = {_column(case): case.title for cases in by_route.values() for case in cases}
    rows = {
        route: [
            _cell(run, cases, of_template=True),
            *(_cell(run, [c for c in cases if _column(c) == name]) for name in sorted(titles)),
        ]
        for route, cases in sorted(by_route.items())
    }
    columns = {TEMPLATE: "The template shows the model its history and its tools", **dict(sorted(titles.items()))}
    return ParserTable(columns, rows) if rows else None


def says_more(lane: Lane) -> bool:
    """Whether a lane has a verdict that the table of parsers does not show."""
    return any(grade.profile.id != "parsers" for grade in lane.grades)


def is_for_parsers(case: CaseResult) -> bool:
    return case.built_in and "parsers" in case.tags


def _column(case: CaseResult) -> str:
    return case.id.partition("[")[0].rpartition("/")[2]


def _cell(run: Run, cases: Sequence[CaseResult], *, of_template: bool = False) -> Cell:
    found = (cause for cause in causes_in(run, cases) if cause.occurrences[0].finding.level == "must")
    own = [cause for cause in found if _is_of_template(cause) == of_template]
    if own:
        fate = "fails" if of_template else _where([case for cause in own for case in cause.cases])
        return Cell(fate, own[0].occurrences[0].case, own[0].occurrences[0].finding.turn)
    return Cell("holds", None) if any(map(_reached_parser, cases)) else Cell("untested", next(iter(cases), None))


def _is_of_template(cause: ShownCause) -> bool:
    rule = rules().get(cause.occurrences[0].finding.rule)
    return rule is not None and rule.in_engines == "template"


def _where(failed: Sequence[CaseResult]) -> Fate:
    streamed = [case for case in failed if "streaming" in case.features]
    if len(streamed) < len(failed):
        return "fails" if streamed else "plain"
    return "steps" if all(case.id.endswith(_OTHER_STEPS) for case in failed) else "stream"


def _reached_parser(case: CaseResult) -> bool:
    """A case may fail for its template, although the model never said its part."""
    was_unsaid = any(each.needs == "scripted-reply" for each in case.unchecked)
    return case.judged and not was_unsaid and all(finding.rule != "template.failed" for finding in case.findings)
