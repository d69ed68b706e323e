"""Several runs side by side, as Markdown."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from turnproof.report.answers import STATES
from turnproof.report.client_routes import ClientRoute
from turnproof.report.grids import Entry, Grid, client_grids, entries_of, overview
from turnproof.report.markdown import STATE_MARKS, parsers, provenance
from turnproof.report.markup import code, heading, name, names, paragraph, prose, table
from turnproof.report.scorecards import is_one_suite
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
    entries = entries_of(runs, _pages(runs, folders, "report.html"))
    legend = [f"- {STATE_MARKS[state]} {about}" for state, about in STATES.items()]

    lines = heading(1, "turnproof: which server carries my client to my model?")
    lines += overview_table(overview(entries))
    lines += paragraph(*legend)
    if not is_one_suite(runs):
        lines += paragraph("**The runs used different versions of the suite.**")
    for grid in client_grids(entries):
        lines += heading(2, name(grid.title))
        lines += _grid_table(grid, "To upstream", _answers_cell)
    for run in runs:
        lines += parsers(run, heading_level=2)
    lines += heading(2, "The runs")
    rows = map(_run_row, runs, _pages(runs, folders, "report.md"))
    lines += table(["Target", "Reached", "Cases", "Causes to fix", "Run"], rows)
    return "\n".join(lines)


def overview_table(grid: Grid) -> list[str]:
    return _grid_table(grid, "From client, to upstream", _servers_cell)


def _pages(runs: Sequence[Run], folders: Sequence[str], file_name: str) -> list[str]:
    if not folders:
        return [""] * len(runs)
    return [f"{folder}/{file_name}" for folder in folders]


def _run_row(run: Run, page: str) -> list[str]:
    how_reached = reach_words(run)
    if run.clients:
        how_reached += ", by real clients"
    if models := model_names(run):
        how_reached += f"; {name(models)}"
    musts = sum(cause.level == "must" for cause in run.causes)
    about = " ".join([f"{provenance(run)}.", *map(code, caveats(run))])
    return [_link(name(target_name(run)), page), how_reached, counts_line(run), str(musts), about]


def _grid_table(grid: Grid, corner: str, write_cell: Callable[[Sequence[Entry]], str]) -> list[str]:
    rows = []
    for row in grid.rows:
        cells = [write_cell(row.cells.get(upstream, ())) or "—" for upstream in grid.columns]
        rows.append([name(row.title), *cells])
    return table([corner, *grid.columns.values()], rows)


def _servers_cell(entries: Sequence[Entry]) -> str:
    """The servers, by how ordinary tool loops fare on their best route."""
    by_mark: dict[str, list[str]] = {}
    for entry in Grid.best_first(entries):
        by_mark.setdefault(STATE_MARKS[entry.answer.state], []).append(name(entry.short_server))
    return " ".join(f"{mark} {', '.join(servers)}" for mark, servers in by_mark.items())


def _answers_cell(entries: Sequence[Entry]) -> str:
    return " ".join(map(_answer, entries))


def _answer(entry: Entry) -> str:
    answer = entry.answer
    headline = _link(answer.headline, entry.link) if entry.page else answer.headline
    parts = [f"{STATE_MARKS[answer.state]} **{headline}**"]
    if details := _route_details(answer.client_route):
        parts.append(f"({name(details)})")
    if answer.worst_cause:
        parts.append(prose(answer.worst_cause.title) + party_note(answer.worst_cause.finding))
    if answer.reason:
        parts.append(code(answer.reason, 100))
    if answer.broken:
        parts.append(f"Broken: {some_of(_broken_topics(entry), _MOST_NAMED)}.")
    if answer.refused:
        parts.append(f"Refused: {some_of(names(answer.refused), _MOST_NAMED)}.")
    return " ".join(parts)


def _route_details(client_route: ClientRoute) -> str:
    """What the title of its table does not say."""
    details = []
    if client_route.client:
        details.append(protocol_title(client_route.protocol))
    if client_route.route:
        details.append(f"route {client_route.route}")
    return ", ".join(details)


def _broken_topics(entry: Entry) -> list[str]:
    if not entry.page:
        return names(entry.answer.broken)
    return [_link(name(topic), entry.page + view) for topic, view in entry.answer.broken.items()]


def _link(text: str, address: str) -> str:
    return f"[{text}]({address})" if address else text
