"""`turnproof check`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def check(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="PATH...",
            help="Recordings, or folders of them. Or chat templates: Jinja files, GGUFs, or models' folders.",
            readable=False,
        ),
    ],
    report: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the report into this folder.")] = None,
    gateway: Annotated[
        str | None,
        typer.Option(
            metavar="HOST|FILE", help="The gateway's side of a capture with both sides.", show_default="as it shows"
        ),
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="List every rule that could not be checked.")
    ] = False,
) -> None:
    """Judge recordings or chat templates offline.

    Exits with 1 on a `must` finding, and with 2 if nothing was judged, a recording is damaged or a named file is none.
    """
    from turnproof.chat_templates.finding import names_templates

    if any(map(names_templates, paths)):
        from turnproof.cli.check_templates import judge_templates

        raise judge_templates(paths, report)

    from turnproof.cli.judging import finish
    from turnproof.recordings.check import check_paths

    raise finish(check_paths(paths, gateway), report, verbose=verbose)
