"""The options of a run, read from pytest's configuration and checked."""

from __future__ import annotations

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from turnproof.errors import InputError
from turnproof.plugin.options import OPTIONS, dest
from turnproof.runner.known import Known, load_known
from turnproof.runner.session import CassetteMode, RunOptions
from turnproof.runner.shelf import default_folder
from turnproof.runner.target import Target
from turnproof.runner.target_file import Overrides, resolve_target

# The options that say what is tested and how, and so belong in a command that runs one case again.
_OF_THE_TARGET = ("target", "upstream", "cassette")


@dataclass(frozen=True, slots=True)
class Settings:
    target: Target
    run: RunOptions
    known: tuple[Known, ...]
    known_path: Path | None
    write_known: bool
    report_dir: Path | None
    strict: bool
    heavy: bool
    command: str  # up to the choice of cases


def read_settings(config: pytest.Config) -> Settings:
    given: dict[str, Any] = {name: getattr(config.option, dest(name)) for name in OPTIONS}
    for name in ("target-wait", "target-timeout", "target-max-tokens", "upstream-port"):
        if given[name] is not None and not 0 <= given[name] < float("inf"):
            raise InputError(f"--{name} cannot be {given[name]}.")

    def path(name: str) -> Path | None:
        return config.invocation_params.dir / Path(given[name]).expanduser() if given[name] else None

    overrides = Overrides(
        url=given["target-url"],
        model=given["target-model"],
        key_env=given["target-key-env"],
        protocols=tuple(given["target-protocol"] or ()),
        wait=given["target-wait"],
        timeout=given["target-timeout"],
        upstream_port=given["upstream-port"],
        upstream_host=given["upstream-host"],
    )
    target = resolve_target(given["target"], overrides)
    mode: CassetteMode = given["cassette-mode"] or "off"
    cassettes = path("cassette-dir") or default_folder(target.name, mode)
    if mode == "replay" and not cassettes.is_dir():
        raise InputError(f"There are no cassettes in {cassettes}. Record them with --cassette-mode=record.")
    known_path, write_known = path("known-failures"), given["write-known-failures"]
    beside = cassettes / "known-failures.yaml"  # these are about the recorded server, so no live run gets them
    known_path = known_path or (beside if mode == "replay" and (write_known or beside.is_file()) else None)
    if write_known and known_path is None:
        raise InputError("--write-known-failures needs --known-failures=FILE, to know which file to write.")
    return Settings(
        target=target,
        run=RunOptions(mode, cassettes, given["target-max-tokens"], keep_steps=bool(given["conformance-report"])),
        known=load_known(known_path) if known_path and (known_path.exists() or not write_known) else (),
        known_path=known_path,
        write_known=write_known,
        report_dir=path("conformance-report"),
        strict=given["conformance-strict"],
        heavy=given["conformance-heavy"] or target.mocked or "heavy" in config.option.markexpr,
        command=_command(config, {**given, "cassette-mode": {"replay": "replay"}.get(mode)}),
    )


def _command(config: pytest.Config, given: dict[str, Any]) -> str:
    prefixed = any(str(arg).startswith("--turnproof-target") for arg in config.invocation_params.args)
    words = ["pytest"]
    for name, value in given.items():
        flag = f"--turnproof-{name}" if prefixed else f"--{name}"
        if name.startswith(_OF_THE_TARGET) and value is not None:
            words += (f"{flag}={each}" for each in (value if isinstance(value, list) else [value]))
        elif name in ("conformance-strict", "conformance-heavy") and value:
            words.append(flag)
    return shlex.join(words)
