"""Adding the options of a run to pytest.

Each is always there as `--turnproof-NAME`. Its short name is added only if the command uses it and no other plugin
or conftest has taken it, so that a project with its own `--target` keeps working.
"""

from __future__ import annotations

import argparse
from typing import Any

import pytest

from turnproof.run_options import OPTIONS


def dest(name: str) -> str:
    """The attribute of `config.option` that holds an option's value."""
    return f"turnproof_{name.replace('-', '_')}"


def given(config: pytest.Config) -> list[str]:
    return [name for name in OPTIONS if config.getoption(dest(name)) not in (None, False)]


def add_prefixed(parser: pytest.Parser) -> None:
    group = parser.getgroup("turnproof", "turnproof: conformance of LLM APIs")
    for name, definition in OPTIONS.items():
        with_help: dict[str, Any] = {**definition, "help": f"{definition['help']} Also --{name}."}
        group.addoption(f"--turnproof-{name}", dest=dest(name), **with_help)
    # `turnproof run` gives its own name here, for the commands that a run prints.
    group.addoption("--turnproof-program", default="pytest", help=argparse.SUPPRESS)


def add_short(parser: pytest.Parser, args: list[str]) -> None:
    typed = _option_names(args)
    used = [name for name in OPTIONS if f"--{name}" in typed]
    if not used:
        return
    _, unknown = parser.parse_known_and_unknown_args([_sample_argument(name) for name in used])
    unclaimed = _option_names(unknown)
    for name in used:
        if f"--{name}" in unclaimed:
            hidden: dict[str, Any] = {**OPTIONS[name], "help": argparse.SUPPRESS}
            parser.getgroup("turnproof").addoption(f"--{name}", dest=dest(name), **hidden)


def _option_names(args: list[str]) -> set[str]:
    return {argument.partition("=")[0] for argument in args}


def _sample_argument(name: str) -> str:
    """The real value is left out, since an unknown option whose value has a space would be taken for a path."""
    if OPTIONS[name].get("action") == "store_true":
        return f"--{name}"
    return f"--{name}=1"
