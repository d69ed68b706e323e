"""Adding the options of a run to pytest.

Each is always there as `--turnproof-NAME`. Its short name is added only if the command uses it and no other plugin
or conftest has taken it, so that a project with its own `--target` keeps working.
"""

from __future__ import annotations

import argparse

import pytest

from turnproof.run_options import OPTIONS


def dest(name: str) -> str:
    return f"turnproof_{name.replace('-', '_')}"


def given(config: pytest.Config) -> list[str]:
    return [name for name in OPTIONS if config.getoption(dest(name)) not in (None, False)]


def add_prefixed(parser: pytest.Parser) -> None:
    group = parser.getgroup("turnproof", "turnproof: conformance of LLM APIs")
    for name, settings in OPTIONS.items():
        group.addoption(
            f"--turnproof-{name}", dest=dest(name), **{**settings, "help": f"{settings['help']} Also --{name}."}
        )
    # `turnproof run` gives its own name here, for the commands that a run prints.
    group.addoption("--turnproof-program", default="pytest", help=argparse.SUPPRESS)


def add_short(parser: pytest.Parser, args: list[str]) -> None:
    used = [name for name in OPTIONS if any(arg.partition("=")[0] == f"--{name}" for arg in args)]
    if not used:
        return
    # An unknown option whose value has a space would be taken for a path, so the real values are left out.
    samples = [f"--{name}" if OPTIONS[name].get("action") == "store_true" else f"--{name}=1" for name in used]
    unclaimed = {arg.partition("=")[0] for arg in parser.parse_known_and_unknown_args(samples)[1]}
    for name in (name for name in used if f"--{name}" in unclaimed):
        parser.getgroup("turnproof").addoption(
            f"--{name}", dest=dest(name), **{**OPTIONS[name], "help": argparse.SUPPRESS}
        )
