"""`turnproof run`."""

from __future__ import annotations

import os
import textwrap
from itertools import starmap
from pathlib import Path

import typer

from turnproof.errors import InputError
from turnproof.run_options import OPTIONS

_INDENT = " " * 6
_OF_PYTEST = """\b
It also takes scenario paths, and pytest's own options:
  -k TEXT, -m TAG    Choose cases.
  -x                 Stop at the first failure.
  -n N               Run cases in N processes."""


def _help_of(name: str, settings: dict[str, str]) -> str:
    option = f"--{name}={settings['metavar']}" if "metavar" in settings else f"--{name}"
    meaning = textwrap.fill(settings["help"], 76, initial_indent=_INDENT, subsequent_indent=_INDENT)
    return f"  {option}\n{meaning}"


# pytest parses these, so Typer only shows them. `\b` keeps it from joining the lines.
EPILOG = "\b\nOptions of the run:\n" + "\n".join(starmap(_help_of, OPTIONS.items())) + f"\n\n{_OF_PYTEST}"


def run(context: typer.Context) -> None:
    """Run the suite against --target=NAME|FILE|URL, with no Python project around."""
    import pytest

    if not any(argument.partition("=")[0] in ("--target", "--turnproof-target") for argument in context.args):
        raise InputError("Say what to test, as in `turnproof run --target=reference`.")
    # Whatever pytest settings, plugins, conftest files and tests lie around are another project's.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    isolated = ["-c", os.devnull, f"--rootdir={Path.cwd()}", "--noconftest", "-o", "python_files="]
    plugins = ["-p", "turnproof.plugin", "-p", "xdist.plugin", "-p", "no:cacheprovider", "--assert=plain"]
    looks = ["--turnproof-program=turnproof run", "--no-header", "-rN", "-o", "console_output_style=count"]
    raise typer.Exit(int(pytest.main([*isolated, *plugins, *looks, *context.args])))
