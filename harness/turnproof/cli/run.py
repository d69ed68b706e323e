"""`turnproof run`."""

from __future__ import annotations

import os
from pathlib import Path

import typer

from turnproof.errors import InputError

EPILOG = """\b
It takes scenario paths, and the options of `pytest --target`. The commonest:
  --target-url=URL  --target-model=NAME  --target-key-env=VAR
  --target-protocol=P         responses, chat, messages or mistral-conversations
  --upstream-port=N           play the model there, behind a gateway
  --cassette-mode=M           off, replay, record or missing
  --conformance-report=DIR    write the report there
  -k TEXT  -m TAG  -x  -n N   choose cases, stop at a failure, run N at once
`pytest --help` lists them all."""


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
