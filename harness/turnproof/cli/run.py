"""`turnproof run`."""

from __future__ import annotations

import os
from pathlib import Path

import typer

from turnproof.errors import InputError

EPILOG = "It takes scenario paths and every option of `pytest --target`, such as -k and -n; see `pytest --help`."


def run(context: typer.Context) -> None:
    """Run the suite against --target=NAME|FILE|URL, with no Python project around."""
    import pytest

    if not any(argument.partition("=")[0] in ("--target", "--turnproof-target") for argument in context.args):
        raise InputError("Say what to test, as in `turnproof run --target=reference`.")
    # Whatever pytest settings and conftest files lie around are another project's.
    isolated = ["-c", os.devnull, f"--rootdir={Path.cwd()}", "--noconftest", "-p", "no:cacheprovider", "--no-header"]
    raise typer.Exit(int(pytest.main([*isolated, *context.args])))
