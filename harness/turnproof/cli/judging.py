"""Showing the verdict on recorded or served traffic, for `check` and `serve`."""

from __future__ import annotations

from pathlib import Path

import typer

from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.report import terminal
from turnproof.report.saving import save_report
from turnproof.report.wording import caveats, unchecked_lines
from turnproof.results import Run


def finish(run: Run, report: Path | None) -> typer.Exit:
    """Write the report, print the findings, and give the exit."""
    run = diagnosed(run)
    written = [f"Report: {terminal.plain(str(save_report(run, report)))}"] if report else []
    # With several cases, those that only have `should` findings are left to the summary.
    shown = [case for case in run.cases if case.outcome == "failed" or (case.findings and len(run.cases) == 1)]
    alone = len(run.cases) == 1 and shown
    remarks = map(terminal.plain, [*caveats(run), *unchecked_lines(run), *run.notes])
    summary = [*remarks, terminal.counts_line(run)] if alone else terminal.summary_lines(run, whole=True)
    typer.echo("\n\n".join([*map(terminal.case_text, shown), "\n".join([*summary, *written]).lstrip("\n")]))
    errors = [case for case in run.cases if case.outcome == "error"]
    for case in errors:
        typer.echo(f"turnproof: {terminal.plain(case.reason)}", err=True)
    was_judged = any(case.judged for case in run.cases)
    if not (was_judged or errors):
        typer.echo("turnproof: Nothing was judged.", err=True)
    if errors or run.incomplete or not was_judged:
        return typer.Exit(2)
    return typer.Exit(1 if any(case.outcome == "failed" for case in run.cases) else 0)
