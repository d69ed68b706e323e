"""Several runs side by side, as Markdown."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.report.answers import STATES
from turnproof.report.grids import Entry, Grid, client_grids, entries_of, overview
from turnproof.report.markdown import STATE_MARKS, parsers, provenance
from turnproof.report.markup import code, name, prose, table
from turnproof.report.profiles import is_one_suite
from turnproof.report.wording import (
    caveats,
    counts_line,
    model_names,
    party_note,
    protocol_title,
    reach_words,
    some_of,
    target_name,
)
from turnproof.results import Run

_MOST_NAMED = 3


def matrix(runs: Sequence[Run], folders: Sequence[str] = ()) -> str:
    """With `folders`, each answer links to its report there."""
    entries = entries_of(runs, [f"{folder}/report.html" for folder in folders] or [""] * len(runs))
    lines = ["# turnproof: which server carries my client to my model?", "", *overview_table(overview(entries))]
    lines += [*(f"- {STATE_MARKS[state]} {about}" for state, about in STATES.items()), ""]
    lines += [] if is_one_suite(runs) else ["**The runs used different versions of the suite.**", ""]
    for grid in client_grids(entries):
        lines += [f"## {name(grid.title)}", "", *_grid_table(grid)]
    lines += (line for run in runs for line in parsers(run, "##"))
    pages = [f"{folder}/report.md" for folder in folders] or [""] * len(runs)
    about = [
        [
            _link(name(target_name(run)), page),
            _how_reached(run),
            counts_line(run),
            str(sum(cause.level == "must" for cause in run.causes)),
            " ".join([f"{provenance(run)}.", *map(code, caveats(run))]),
        ]
        for page, run in zip(pages, runs, strict=True)
    ]
    return "\n".join([*lines, "## The runs", "", *table(["Target", "Reached", "Cases", "Causes to fix", "Run"], about)])


def _how_reached(run: Run) -> str:
    words = reach_words(run)
    if run.clients:
        words += ", by real clients"
    if models := model_names(run):
        words += f"; {name(models)}"
    return words


def overview_table(grid: Grid) -> list[str]:
    """In each cell, the servers by how ordinary tool loops fare on their best route."""

    def cell(entries: Sequence[Entry]) -> str:
        groups: dict[str, list[str]] = {}
        for entry in grid.best_first(entries):
            groups.setdefault(STATE_MARKS[entry.answer.state], []).append(name(entry.short_server))
        return " ".join(f"{mark} {', '.join(names)}" for mark, names in groups.items()) or "—"

    rows = [[name(row.title), *(cell(row.cells.get(column, ())) for column in grid.columns)] for row in grid.rows]
    return table(["From client, to upstream", *grid.columns.values()], rows)


def _grid_table(grid: Grid) -> list[str]:
    rows = [
        [name(row.title), *(" ".join(map(_answer, row.cells.get(column, ()))) or "—" for column in grid.columns)]
        for row in grid.rows
    ]
    return table(["To upstream", *grid.columns.values()], rows)


def _answer(entry: Entry) -> str:
    answer, lane = entry.answer, entry.answer.lane
    how = [*([protocol_title(lane.protocol)] if lane.client else []), *([f"route {lane.route}"] if lane.route else [])]
    words = [f"{STATE_MARKS[answer.state]} **{_link(answer.headline, entry.page and entry.link)}**"]
    words += [f"({name(', '.join(how))})"] if how else []
    words += [prose(answer.first.title) + party_note(answer.first.finding)] if answer.first else []
    words += [code(answer.reason, 100)] if answer.reason else []
    broken = [_link(name(t), entry.page and entry.page + view) for t, view in answer.broken.items()]
    words += [f"Broken: {some_of(broken, _MOST_NAMED)}."] if broken else []
    words += [f"Refused: {some_of(list(map(name, answer.refused)), _MOST_NAMED)}."] if answer.refused else []
    return " ".join(words)


def _link(text: str, address: str) -> str:
    return f"[{text}]({address})" if address else text
