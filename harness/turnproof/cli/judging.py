"""Showing the verdict on recorded or served traffic, for `check` and `serve`."""

from __future__ import annotations

import textwrap
from dataclasses import replace
from pathlib import Path

import typer

from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.report import terminal, wording
from turnproof.report.saving import save_report
from turnproof.report.wording import caveats, unchecked_lines
from turnproof.results import Run

_LONGEST_LIST_OF_RULES = 160  # characters


def finish(run: Run, report: Path | None, *, verbose: bool = False) -> typer.Exit:
    """Write the report, print the findings, and return the exit for the caller to raise."""
    run = diagnosed(run)
    report_lines = []
    if report:
        report_lines.append(f"Report: {wording.plain(str(save_report(run, report)))}")

    # What was refused or repeated comes first, and is not told again below.
    paragraphs = ["\n".join(map(wording.one_line, lines)) for lines in wording.incidents(run.cases)]
    run = replace(run, cases=tuple(replace(case, refusals=(), repeated=()) for case in run.cases))
    if len(run.cases) == 1 and (run.cases[0].outcome == "failed" or run.cases[0].findings):
        # A single case is shown in full, so a summary of its causes would only repeat it.
        shown = list(run.cases)
        remarks = [*caveats(run), *unchecked_lines(run), *run.notes]
        summary = [*map(wording.plain, remarks), wording.counts_line(run)]
    else:
        # Cases that only have `should` findings are left to the summary.
        shown = [case for case in run.cases if case.outcome == "failed"]
        summary = list(terminal.summary_lines(run, whole=True))
    if not verbose:
        lists_of_rules = set(unchecked_lines(run))
        summary = [_shortened(line) if line in lists_of_rules else line for line in summary]
    paragraphs += [terminal.case_text(case) for case in shown]
    paragraphs.append("\n".join([*summary, *report_lines]).lstrip("\n"))
    typer.echo("\n\n".join(paragraphs))
    return _exit_for(run)


def _exit_for(run: Run) -> typer.Exit:
    """It also prints why a run proves nothing."""
    errors = [case.reason for case in run.cases if case.outcome == "error"]
    if not errors and not any(case.judged for case in run.cases):
        errors.append("Nothing was judged.")
    for error in errors:
        typer.echo(f"turnproof: {wording.plain(error)}", err=True)
    if errors or run.incomplete:
        return typer.Exit(2)
    has_failed = any(case.outcome == "failed" for case in run.cases)
    return typer.Exit(1 if has_failed else 0)


def _shortened(rules: str) -> str:
    return textwrap.shorten(rules, _LONGEST_LIST_OF_RULES, placeholder=" … (-v lists all)", break_on_hyphens=False)
