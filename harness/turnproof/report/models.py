"""The tables that answer "does my model work on this engine?": a row for each model, and a column for each engine."""

from __future__ import annotations

from collections.abc import Iterable

from turnproof.report.grids import Entry, Grid, Row
from turnproof.report.wording import target_name

MAIN_PROTOCOL = "chat"  # every engine speaks it
PARSER_ONLY = "parser only"
ABOUT_PARSER_ONLY = "The chat template was a stand-in, so the verdict says nothing about the model's own template."


def model_grids(entries: Iterable[Entry], protocol: str = MAIN_PROTOCOL) -> list[Grid]:
    """One for the model families, and one for the other routes. A cell has each protocol, with this one first."""
    by_route: dict[tuple[int, str], list[Entry]] = {}
    engines: dict[int, str] = {}  # by the run's identity, since two runs may be of one engine
    for entry in entries:
        if entry.answer.cases[0].parser and not entry.answer.client_route.client:
            by_route.setdefault((id(entry.run), entry.answer.client_route.route or ""), []).append(entry)
            engines[id(entry.run)] = target_name(entry.run)

    families: dict[str, Row] = {}
    others: dict[str, Row] = {}
    for (engine, route), cell in by_route.items():
        case, column = cell[0].answer.cases[0], str(list(engines).index(engine))
        cell.sort(key=lambda entry: entry.answer.client_route.protocol != protocol)
        if case.family and column not in families.setdefault(case.family, Row(case.family, "", {})).cells:
            families[case.family].cells[column] = cell
        else:
            title = route or str(case.parser)
            note = f"parser {case.parser}" if case.parser != title else ""
            others.setdefault(title, Row(title, "", {}, note)).cells[column] = cell

    columns = {str(place): title for place, title in enumerate(engines.values())}
    grids = [_grid("families", "Model families", columns, families), _grid("parsers", "Other parsers", columns, others)]
    return [grid for grid in grids if grid.rows]


def _grid(name: str, title: str, columns: dict[str, str], rows: dict[str, Row]) -> Grid:
    used = {column: engine for column, engine in columns.items() if any(column in row.cells for row in rows.values())}
    return Grid(name, title, used, [rows[key] for key in sorted(rows, key=str.lower)])
