"""The commands that a report shows: one that makes the whole run again, and one for each case.

They are built from the options that we know, since another plugin's option may hold a key.
"""

from __future__ import annotations

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pytest

from turnproof.run.session import CassetteMode
from turnproof.target.variables import public_template

# An option that begins with one of these says what is tested and how, so every command needs it.
_ABOUT_THE_TARGET = ("target", "upstream", "cassette", "conformance-strict", "conformance-heavy")
_ABOUT_THE_WHOLE_RUN = ("client", "known-failures", "conformance-shard")
_ABOUT_CASSETTES = ("cassette-mode", "cassette-dir")


@dataclass(frozen=True, slots=True)
class Commands:
    option_prefix: str  # `--` or `--turnproof-`, as the user typed it
    start: str  # the program and the options about the target
    whole_run: str

    def rerun(self, choice: Sequence[str]) -> str:
        return f"{self.start} {shlex.join(choice)}"


def commands_of(config: pytest.Config, given: Mapping[str, Any], mode: CassetteMode) -> Commands:
    """A replay's commands replay. No command records, but for that of a whole run in the mode `missing`."""
    typed_options = {str(argument).partition("=")[0] for argument in config.invocation_params.args}
    prefix = "--turnproof-" if "--turnproof-target" in typed_options else "--"

    for_target = [name for name in given if name.startswith(_ABOUT_THE_TARGET)]
    if mode != "replay":
        for_target = [name for name in for_target if name not in _ABOUT_CASSETTES]
    for_whole_run = list(_ABOUT_THE_WHOLE_RUN)
    if mode == "missing":
        for_whole_run += _ABOUT_CASSETTES

    start = [*config.option.turnproof_program.split(), *_as_arguments(prefix, for_target, given)]
    whole_run = [*start, *_as_arguments(prefix, for_whole_run, given), *_choice_of_cases(config)]
    return Commands(option_prefix=prefix, start=shlex.join(start), whole_run=shlex.join(whole_run))


def _as_arguments(prefix: str, names: Sequence[str], given: Mapping[str, Any]) -> list[str]:
    """The named options, where they are set, without any key that their values hold."""
    arguments = []
    for name in names:
        value = given[name]
        if value is None or value is False:
            continue
        if value is True:
            arguments.append(f"{prefix}{name}")
            continue
        values = value if isinstance(value, list) else [value]
        for each in values:
            arguments.append(f"{prefix}{name}={public_template(str(each))}")
    return arguments


def _choice_of_cases(config: pytest.Config) -> list[str]:
    arguments = []
    if config.option.keyword:
        arguments += ["-k", config.option.keyword]
    if config.option.markexpr:
        arguments += ["-m", config.option.markexpr]
    for node_id in config.option.deselect or ():
        arguments.append(f"--deselect={node_id}")
    return arguments + named_paths(config)


def named_paths(config: pytest.Config) -> list[str]:
    """The paths on the command line. Those of `testpaths` and `addopts` are the project's own tests."""
    if config.args_source != pytest.Config.ArgsSource.ARGS:
        return []
    typed = [str(argument) for argument in config.invocation_params.args]
    if any(argument.startswith("@") for argument in typed):  # a file of arguments, which may name any of them
        return list(config.args)
    return [path for path in config.args if path in typed]
