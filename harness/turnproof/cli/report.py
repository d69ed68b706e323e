"""`turnproof report`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from turnproof.errors import InputError

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Render, merge and compare saved reports.")

_ONE = "A report.json, or the folder that holds it."
Reports = Annotated[list[Path], typer.Argument(metavar="REPORT...", help=f"Each: {_ONE.lower()}", readable=False)]
Small = Annotated[
    bool, typer.Option("--small", help="For publishing: only examples keep their turns, and bodies are shortened.")
]


def _say(text: str) -> None:
    typer.echo(text.encode("utf-8", "backslashreplace"))  # whatever the terminal's encoding, it has to be no error


@app.command()
def render(
    report: Annotated[Path, typer.Argument(help=_ONE, readable=False)],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Write all forms of the report here.")
    ] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    small: Small = False,
) -> None:
    """Print a saved report's summary, or write its files again."""
    from turnproof.report import terminal, wording
    from turnproof.report.loading import load_report
    from turnproof.report.markdown import summary
    from turnproof.report.saving import save_report

    run = load_report(report)
    _say(summary(run) if markdown else "\n".join([wording.heading(run), *terminal.summary_lines(run, whole=True)]))
    if output:
        typer.echo(f"report: {wording.plain(str(save_report(run, output, small=small)))}", err=markdown)


@app.command()
def merge(
    reports: Reports,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Write the whole report here.")],
) -> None:
    """Join the reports of a run's shards. Exits with 1 if a shard is missing or incomplete."""
    from turnproof.report import merging, terminal, wording
    from turnproof.report.loading import load_report
    from turnproof.report.saving import save_report

    run = merging.merge([(path, load_report(path)) for path in reports])
    written = f"report: {wording.plain(str(save_report(run, output)))}"
    _say("\n".join([wording.heading(run), *terminal.summary_lines(run), written]))
    raise typer.Exit(0 if run.whole else 1)


@app.command()
def matrix(
    reports: Reports,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Write README.md, index.html and each report here."),
    ] = None,
    small: Small = False,
) -> None:
    """Set the verdicts of several targets side by side. Without --output it prints Markdown."""
    from turnproof.report import markdown_matrix, wording
    from turnproof.report.loading import load_report
    from turnproof.report.saving import save_matrix

    runs = [load_report(path) for path in reports]
    for path, run in zip(reports, runs, strict=True):
        if not run.is_of_suite:
            about = "recordings" if run.reach == "recordings" else "chat templates"
            raise InputError(f"{path} is about {about}, which have no verdicts to put in a matrix.")
    if output:
        _say(f"matrix: {wording.plain(str(save_matrix(runs, output, small=small)))}")
    else:
        _say(markdown_matrix.matrix(runs))


@app.command()
def engines(
    reports: Reports,
    protocol: Annotated[str, typer.Option(help="The protocol whose cases count.")] = "chat",
) -> None:
    """Print whether each model family works on each engine, from runs of scripted engines, as Markdown."""
    from turnproof.report import markdown_matrix
    from turnproof.report.loading import load_report
    from turnproof.report.parsers import is_for_parsers

    runs = [load_report(path) for path in reports]
    for path, run in zip(reports, runs, strict=True):
        if not any(case.parser and is_for_parsers(case) and case.protocol == protocol for case in run.cases):
            raise InputError(f"{path} has no cases for an engine's parsers on `{protocol}`. Run with `-m parsers`.")
    _say(markdown_matrix.engines(runs, protocol))


@app.command()
def rates(
    reports: Reports,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
) -> None:
    """Set providers side by side: how often each passed, needed steering, and broke each rule."""
    from turnproof.report.loading import load_report
    from turnproof.report.rates import side_by_side

    table = side_by_side([load_report(path) for path in reports])
    _say(table.as_markdown() if markdown else table.as_text())


@app.command()
def compare(
    before: Annotated[Path, typer.Argument(help="The earlier report.", readable=False)],
    after: Annotated[Path, typer.Argument(help="The later report.", readable=False)],
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="A new `should` finding is a regression too.")] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="List every change, and not only the first.")
    ] = False,
) -> None:
    """List what is new, fixed and now supported. Exits with 1 on a regression, and with 2 if it cannot tell."""
    from turnproof.report import comparing, terminal
    from turnproof.report.loading import load_report
    from turnproof.report.markdown import comparison

    compared = comparing.compare(load_report(before), load_report(after), strict=strict)
    _say(comparison(compared) if markdown else "\n".join(terminal.comparison_lines(compared, whole=verbose)))
    raise typer.Exit(compared.status)
