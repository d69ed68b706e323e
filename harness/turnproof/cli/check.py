"""`turnproof check`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def check(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Recordings, or folders of them.", readable=False)
    ],
    report: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the report into this folder.")] = None,
) -> None:
    """Judge recordings offline.

    Exits with 1 on a `must` finding, and with 2 if nothing was judged or a named file cannot be read.
    """
    from turnproof.recordings.check import check_paths, exit_code
    from turnproof.report import terminal
    from turnproof.report.saving import save_report
    from turnproof.report.wording import unchecked_lines

    run = check_paths(paths)
    # With several files, those that only have `should` findings are left to the summary.
    shown = [case for case in run.cases if case.outcome == "failed" or (case.findings and len(run.cases) == 1)]
    alone = len(run.cases) == 1 and shown
    remarks = map(terminal.plain, [*unchecked_lines(run), *run.notes])
    summary = [*remarks, terminal.counts_line(run)] if alone else terminal.summary_lines(run)
    typer.echo("\n\n".join([*map(terminal.case_text, shown), "\n".join(summary).lstrip("\n")]))
    if report:
        typer.echo(f"Report: {terminal.plain(str(save_report(run, report)))}")
    for case in run.cases:
        if case.outcome == "error":
            typer.echo(f"turnproof: {terminal.plain(case.reason)}", err=True)
    if not any(case.judged or case.outcome == "error" for case in run.cases):
        typer.echo("turnproof: Nothing was judged.", err=True)
    raise typer.Exit(exit_code(run))
