"""The table that answers "does my model work on this engine?": a row for each model family, a column for each engine.

A cell is about the scenarios for parsers on one protocol, so that an engine's faults on its other protocols do not
hide how it treats a family.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal

from turnproof.report.causes import ShownCause, causes_in
from turnproof.report.markup import heading, name, paragraph, prose, table
from turnproof.report.parsers import LIMIT, is_for_parsers
from turnproof.report.wording import count, counts_line, protocol_title, target_name
from turnproof.results import CaseResult, Run

Verdict = Literal["works", "has faults", "fails", "not tested"]
VERDICTS: dict[Verdict, str] = {
    "works": "No `must` rule is broken in any case that could be judged.",
    "has faults": "A plain tool loop works, and something else breaks a `must` rule.",
    "fails": "A plain tool loop with one call breaks a `must` rule, streamed or not.",
    "not tested": "The plain tool loop could not be judged.",
}
_PLAIN_LOOP = "parsers/one-call["
_PARSER_ONLY = "parser only"


@dataclass(frozen=True, slots=True)
class Column:
    run: Run
    parser_only: Set[str] = frozenset()  # the routes whose template is not the model's own


@dataclass(frozen=True, slots=True)
class Cell:
    verdict: Verdict
    detail: str = ""  # the worst fault, or why nothing was judged
    faults: int = 0


def cell_of(run: Run, route: str, protocol: str) -> Cell | None:
    """None if the run has no such cases."""
    cases = [case for case in run.cases if case.route == route and case.protocol == protocol and is_for_parsers(case)]
    if not cases:
        return None
    faults = [shown for shown in causes_in(run, cases) if shown.plainest.finding.level == "must"]
    plain_loops = list(filter(_is_plain_loop, cases))
    if fatal := [shown for shown in faults if any(map(_is_plain_loop, shown.cases))]:
        return Cell("fails", fatal[0].title, len(faults))
    if not any(case.judged for case in plain_loops):
        return Cell("not tested", plain_loops[0].reason.partition("\n")[0] if plain_loops else "It was not run.")
    if not faults:
        return Cell("works")
    return Cell("has faults", min(faults, key=_lightness).title, len(faults))


def _is_plain_loop(case: CaseResult) -> bool:
    return case.id.startswith(_PLAIN_LOOP)


def _lightness(shown: ShownCause) -> int:
    """Causes come ranked by harm. Here a fault with calls goes before a lost option, and that before a changed text."""
    finding = shown.plainest.finding
    if finding.rule == "reply.item-altered" and finding.subject == "assistant":
        return 2
    return 1 if finding.rule.startswith("request.option-") else 0


def family_table(columns: Sequence[Column], titles: Mapping[str, str], protocol: str) -> str:
    """`titles` has the families by their routes' names. Other routes get a row if their run has no family."""
    rows = []
    for route in _routes(columns, titles):
        cells = [_in_words(column, route, protocol) for column in columns]
        rows.append([name(titles.get(route, route)), *cells])
    lines = heading(1, "Does my model work on this engine?")
    lines += paragraph(f"Each cell has the verdict on {protocol_title(protocol)}, and the worst fault. {LIMIT}")
    lines += table(["Family", *(name(target_name(column.run)) for column in columns)], rows)
    legend = [f"- **{verdict}**: {meaning}" for verdict, meaning in VERDICTS.items()]
    legend.append(f"- {_PARSER_ONLY}: The template was a stand-in, so the cell says nothing of the model's own.")
    lines += paragraph(*legend, "- An empty cell: The run has no route for the family.")
    runs = [[name(target_name(each.run)), each.run.date[:10], counts_line(each.run)] for each in columns]
    lines += table(["Run", "Date", "Cases"], runs)
    return "\n".join(lines).rstrip()


def _routes(columns: Sequence[Column], titles: Mapping[str, str]) -> list[str]:
    families: set[str] = set()
    others: list[str] = []
    for column in columns:
        routes = dict.fromkeys(case.route for case in column.run.cases if case.route and is_for_parsers(case))
        families |= routes.keys() & titles.keys()
        if routes.keys().isdisjoint(titles):
            others += routes
    return [*(route for route in titles if route in families), *dict.fromkeys(others)]


def _in_words(column: Column, route: str, protocol: str) -> str:
    cell = cell_of(column.run, route, protocol)
    if cell is None:
        return ""
    notes = [count(cell.faults, "cause")] if cell.faults else []
    if route in column.parser_only:
        notes.append(_PARSER_ONLY)
    words = f"**{cell.verdict}**"
    if notes:
        words += f" ({', '.join(notes)})"
    return f"{words}<br>{prose(cell.detail)}" if cell.detail else words
