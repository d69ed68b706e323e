"""The `turnproof` command. Each subcommand imports what it needs when it runs."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from turnproof import __version__
from turnproof.cli import check, explore, importing, init, install, record, report, rules, run, serve
from turnproof.errors import TurnproofError
from turnproof.signals import hang_up_as_terminate

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True}, epilog=run.EPILOG)(run.run)
app.command()(check.check)
app.command()(serve.serve)
app.command()(record.record)
app.command("import")(importing.import_)
app.command()(explore.explore)
app.add_typer(report.app, name="report")
app.command()(rules.rules)
app.command()(init.init)
app.command()(install.install)
app.command(hidden=True)(install.install_vllm)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"turnproof {__version__}")
        raise typer.Exit


@app.callback()
def _turnproof(
    _version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Prove that an LLM server or gateway carries multi-turn tool calls faithfully."""


def main() -> None:
    try:
        with hang_up_as_terminate():
            app(prog_name="turnproof")
    except TurnproofError as error:
        from turnproof.report.wording import plain

        print(f"turnproof: {plain(str(error))}", file=sys.stderr)
        sys.exit(2)
