"""`turnproof check` of chat templates."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import typer

from turnproof.chat_templates.check import Checked, as_one_run, check_templates
from turnproof.chat_templates.finding import names_templates
from turnproof.chat_templates.summary import summary_lines
from turnproof.errors import InputError
from turnproof.report.saving import save_report
from turnproof.report.wording import plain


def judge_templates(paths: Sequence[Path], report: Path | None) -> typer.Exit:
    """Print the verdict on each as it comes, write the report, and return the exit for the caller to raise."""
    for path in paths:
        if not names_templates(path):
            raise InputError(f"{path} is no chat template. Check templates and recordings in separate commands.")
    all_checked: list[Checked] = []
    for checked in check_templates(paths, keep_steps=report is not None):
        first_case = checked.run.cases[0]
        if first_case.outcome == "error":
            typer.echo(f"turnproof: {plain(first_case.reason)}", err=True)
        else:
            lines = ["", *summary_lines(checked)] if all_checked else summary_lines(checked)
            typer.echo("\n".join(lines))
        all_checked.append(checked)

    run = as_one_run(all_checked, paths)
    if report:
        typer.echo(f"Report: {plain(str(save_report(run, report)))}")
    outcomes = {case.outcome for case in run.cases}
    if "error" in outcomes:
        return typer.Exit(2)
    if not any(case.judged for case in run.cases):
        typer.echo("turnproof: Nothing was judged.", err=True)
        return typer.Exit(2)
    return typer.Exit(1 if "failed" in outcomes else 0)
