"""Several runs side by side, as Markdown."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from turnproof.report.answers import ORDINARY, STATES
from turnproof.report.grids import Entry, Grid, client_grids, entries_of, overview
from turnproof.report.markdown import STATE_MARKS, provenance
from turnproof.report.markdown_routes import ROUTES_FILE, anchor, fault_line
from turnproof.report.markup import code, heading, name, paragraph, table
from turnproof.report.models import ABOUT_PARSER_ONLY, MAIN_PROTOCOL, PARSER_ONLY, model_grids
from turnproof.report.parsers import LIMIT
from turnproof.report.scorecards import is_one_suite
from turnproof.report.wording import (
    caveats,
    counts_line,
    model_names,
    protocol_title,
    reach_words,
    target_name,
    why_unjudged,
)
from turnproof.results import Run

_MODELS_QUESTION = "Does my model work on this engine?"


def matrix(runs: Sequence[Run], folders: Sequence[str] = ()) -> str:
    """With `folders`, each verdict links to its evidence there."""
    entries = entries_of(runs, _pages(runs, folders, ROUTES_FILE))
    lines = heading(1, "turnproof: which server carries my client to my model?")
    lines += paragraph("Each server was sent conversations with tool calls, and is listed here under its best route.")
    lines += _grid_table(overview(entries), "From client, to upstream", _servers_cell)
    lines += _legend()
    if not is_one_suite(runs):
        lines += paragraph("**The runs used different versions of the suite.**")
    if models := _model_tables(entries, MAIN_PROTOCOL, heading_level=3):
        lines += heading(2, _MODELS_QUESTION) + models
    for grid in client_grids(entries):
        lines += heading(2, name(grid.title))
        if grid.note:
            lines += paragraph(grid.note)
        lines += _grid_table(grid, "To upstream", _routes_cell)
    lines += heading(2, "The runs")
    rows = map(_run_row, runs, _pages(runs, folders, "report.md"))
    lines += table(["Target", "Reached", "Cases", "Causes to fix", "Run"], rows)
    return "\n".join(lines)


def engines(runs: Sequence[Run], protocol: str) -> str:
    """The part of the matrix that is about models, on one protocol."""
    entries = entries_of(runs, [""] * len(runs))
    on_protocol = [entry for entry in entries if entry.answer.client_route.protocol == protocol]
    lines = heading(1, _MODELS_QUESTION) + _model_tables(on_protocol, protocol, heading_level=2) + _legend()
    rows = [[name(target_name(run)), name(run.date[:10]), counts_line(run)] for run in runs]
    lines += table(["Run", "Date", "Cases"], rows)
    return "\n".join(lines).rstrip()


def _legend() -> list[str]:
    return paragraph(ORDINARY) + paragraph(*(f"- {STATE_MARKS[state]} {about}" for state, about in STATES.items()))


def _model_tables(entries: Sequence[Entry], protocol: str, *, heading_level: int) -> list[str]:
    grids = model_grids(entries, protocol)
    if not grids:
        return []
    lines = paragraph(f"Each cell has the verdict on {protocol_title(protocol)}, and the worst fault. {LIMIT}")
    for grid in grids:
        if len(grids) > 1:
            lines += heading(heading_level, grid.title)
        corner = "Model" if grid.name == "families" else "Route"
        lines += _grid_table(grid, corner, lambda cell: _model_cell(cell, protocol))
    return lines + paragraph(
        f'Where a cell says "{PARSER_ONLY}": {ABOUT_PARSER_ONLY} A dash means that it was not run.'
    )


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
    title = name(target_name(run))
    return [f"[{title}]({page})" if page else title, how_reached, counts_line(run), str(musts), about]


def _grid_table(grid: Grid, corner: str, write_cell: Callable[[Sequence[Entry]], str]) -> list[str]:
    if not grid.rows:
        return []
    rows = []
    for row in grid.rows:
        cells = [write_cell(row.cells[column]) if column in row.cells else "—" for column in grid.columns]
        rows.append([name(row.title), *cells])
    return table([corner, *map(name, grid.columns.values())], rows)


def _servers_cell(entries: Sequence[Entry]) -> str:
    """The servers, by how ordinary tool loops fare on their best route."""
    by_mark: dict[str, list[str]] = {}
    for entry in Grid.best_first(entries):
        by_mark.setdefault(STATE_MARKS[entry.answer.state], []).append(_link(name(entry.short_server), entry))
    return "<br>".join(f"{mark} {', '.join(servers)}" for mark, servers in by_mark.items())


def _routes_cell(entries: Sequence[Entry]) -> str:
    return "<br><br>".join(_verdict(entry, entry.route_note) for entry in entries)


def _model_cell(entries: Sequence[Entry], protocol: str) -> str:
    first, *others = entries
    notes = [] if first.answer.client_route.protocol == protocol else [first.protocol]
    if first.answer.cases[0].parser_only:
        notes.append(PARSER_ONLY)
    words = _verdict(first, ", ".join(notes))
    if others:
        words += "<br>" + " ".join(
            f"{STATE_MARKS[each.answer.state]} {_link(name(each.protocol), each)}" for each in others
        )
    return words


def _verdict(entry: Entry, note: str) -> str:
    answer = entry.answer
    lines = [f"{STATE_MARKS[answer.state]} **{_link(answer.headline, entry)}**"]
    if note:
        lines[0] += f" ({name(note)})"
    if answer.proof and not answer.proof.judged:
        lines.append(code(why_unjudged(answer.proof)))
    if answer.is_faulty:
        lines.append(fault_line(answer.faults[0], entry.run))
    if answer.other_faults:
        lines.append(f"{answer.other_faults}.")
    if answer.worst and not answer.is_faulty:
        lines.append(fault_line(answer.worst, entry.run, "The worst, a fault"))
    return "<br>".join(lines)


def _link(text: str, entry: Entry) -> str:
    return f"[{text}]({entry.page}#{anchor(entry.answer.client_route)})" if entry.page else text
