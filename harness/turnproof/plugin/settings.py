"""The options of a run, read from pytest's configuration and checked."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pytest

from turnproof.cassette.redact import Redactor
from turnproof.clients.real.loading import ClientFile, resolve_clients
from turnproof.errors import InputError, TargetError
from turnproof.files import shown
from turnproof.net.routing import is_this_machine
from turnproof.plugin.options import dest
from turnproof.report.known import KnownFailures, load_known
from turnproof.results import CaseResult, Shard
from turnproof.run.cassette_folder import default_folder
from turnproof.run.session import CassetteMode, RunOptions
from turnproof.run_options import OPTIONS
from turnproof.target.loading import Overrides, resolve_target
from turnproof.target.model import Route, Target
from turnproof.target.secrets import secrets_of
from turnproof.target.variables import fill_url, public_template

# The options that say what is tested and how, and so belong in a command that runs one case again.
_OF_THE_TARGET = ("target", "upstream", "cassette", "conformance-strict", "conformance-heavy")
_MOST_SHARDS = 1000
_MOST_AT_ONCE = 256
_USUALLY_AT_ONCE = 4


@dataclass(frozen=True, slots=True)
class Settings:
    target: Target
    run: RunOptions
    known: KnownFailures
    known_path: Path | None
    write_known: bool
    report_dir: Path | None
    strict: bool
    heavy: bool
    shard: Shard | None
    names_routes: bool
    declared: tuple[Route, ...]  # with the routes and protocols that the command line leaves out
    command: str  # up to the choice of cases
    whole_command: str

    def options_for(self, case: CaseResult) -> list[str]:
        """Those that `command` needs to run this case, beside the choice of it."""
        prefix = "--turnproof-" if "--turnproof-target" in self.command else "--"
        options = [f"{prefix}client={each.given}" for each in self.run.clients if each.name == case.client]
        if self.target.has_engine and not self.names_routes:  # or all routes would be collected
            options.append(f"{prefix}target-route={case.route}")
        return options

    def hide(self, text: str) -> str:
        """A message from outside the run, such as pytest's on a crash, without the target's secrets."""
        return Redactor(secrets_of(self.target, os.environ)).text(text)


def read_settings(config: pytest.Config) -> Settings:
    given: dict[str, Any] = {name: getattr(config.option, dest(name)) for name in OPTIONS}
    if getattr(config.option, "forked", False):
        raise InputError("--forked cannot be used with --target, since cases share one mock and one target. Use -n N.")
    for name in ("target-wait", "target-timeout", "target-max-tokens", "upstream-port"):
        if given[name] is not None and not 0 <= given[name] < float("inf"):
            raise InputError(f"--{name} cannot be {given[name]}.")
    if given["target-concurrency"] is not None and not 1 <= given["target-concurrency"] <= _MOST_AT_ONCE:
        raise InputError(f"--target-concurrency cannot be {given['target-concurrency']}. Give 1 to {_MOST_AT_ONCE}.")

    def path(name: str) -> Path | None:
        return config.invocation_params.dir / Path(given[name]).expanduser() if given[name] else None

    overrides = Overrides(
        url=given["target-url"],
        model=given["target-model"],
        key_env=given["target-key-env"],
        protocols=tuple(given["target-protocol"] or ()),
        routes=tuple(given["target-route"] or ()),
        wait=given["target-wait"],
        timeout=given["target-timeout"],
        upstream_port=given["upstream-port"],
        upstream_host=given["upstream-host"],
        upstream_vendor=given["upstream-vendor"],
        concurrency=given["target-concurrency"],
    )
    target = resolve_target(given["target"], overrides)
    clients = resolve_clients(given["client"] or ())
    _check_clients(clients, target)
    mode: CassetteMode = given["cassette-mode"] or "off"
    cassettes = path("cassette-dir") or default_folder(target.name, mode)
    if mode == "replay" and not cassettes.is_dir():
        raise InputError(f"There are no cassettes in {cassettes}. Record them with --cassette-mode=record.")
    known_path, write_known = path("known-failures"), given["write-known-failures"]
    beside = cassettes / "known-failures.yaml"  # these are about the recorded server, so no live run gets them
    known_path = known_path or (beside if mode == "replay" and (write_known or beside.is_file()) else None)
    if write_known and known_path is None:
        raise InputError("--write-known-failures needs --known-failures=FILE, to know which file to write.")
    if write_known and given["conformance-shard"]:
        raise InputError("--write-known-failures needs a run that is not sharded, since each shard sees only a part.")
    own_folder = None if cassettes.absolute() == default_folder(target.name, mode) else shown(cassettes)
    at_once = _at_once(config, target, mode, has_clients=bool(clients))
    command, whole_command = _commands(config, {**given, "cassette-dir": own_folder}, mode)
    return Settings(
        target=target,
        run=RunOptions(
            mode,
            cassettes,
            given["target-max-tokens"],
            bool(given["conformance-report"]),
            clients,
            at_once,
            reruns=True,
        ),
        known=load_known(known_path) if known_path and (known_path.exists() or not write_known) else KnownFailures(),
        known_path=known_path,
        write_known=write_known,
        report_dir=path("conformance-report"),
        strict=given["conformance-strict"],
        heavy=given["conformance-heavy"] or target.mocked or "heavy" in config.option.markexpr,
        shard=None if given["conformance-shard"] is None else _shard(given["conformance-shard"]),
        names_routes=bool(overrides.routes or overrides.model),
        declared=_declared(given["target"], target, overrides),
        command=command,
        whole_command=whole_command,
    )


def _at_once(config: pytest.Config, target: Target, mode: CassetteMode, *, has_clients: bool) -> int:
    """A replay waits for nothing, and a model on this machine or a real client needs the machine for itself."""
    if mode == "replay":
        return 1
    is_local_model = not target.mocked and (target.is_started or is_this_machine(_host_of(target)))
    has_workers = hasattr(config, "workerinput")
    return target.concurrency or (1 if is_local_model or has_clients or has_workers else _USUALLY_AT_ONCE)


def _host_of(target: Target) -> str:
    try:
        return urlsplit(fill_url(target.url or "", os.environ)).hostname or ""
    except TargetError:  # the first case that needs the target tells of it
        return ""


def _check_clients(clients: Sequence[ClientFile], target: Target) -> None:
    if clients and target.has_engine:
        raise InputError(f"--client cannot be used with `{target.name}`, whose mock is behind an engine.")
    if clients and not target.mocked:
        raise InputError(
            f"--client needs the mock model, and `{target.name}` has a real one. Add --upstream-port for a gateway, "
            "or use `turnproof record` and `turnproof check`."
        )
    served = {name for route in target.routes for name in route.protocols}
    spoken = {name for client in clients for name in client.protocols}
    if clients and not served & spoken:
        raise InputError(
            f"The target is tested on {', '.join(sorted(served))}, and the client speaks {', '.join(sorted(spoken))}. "
            "If the target has that too, name it with --target-protocol."
        )


def _shard(text: str) -> Shard:
    found = re.fullmatch(r"(\d{1,4})/(\d{1,4})", text.strip(), re.ASCII)
    if not (found and 1 <= int(found[1]) <= int(found[2]) <= _MOST_SHARDS):
        raise InputError(
            f"--conformance-shard cannot be `{text}`. Write K/N, such as 1/4, with K from 1 to N and N up to "
            f"{_MOST_SHARDS}."
        )
    return Shard((int(found[1]),), int(found[2]))


def _declared(given: str, target: Target, overrides: Overrides) -> tuple[Route, ...]:
    """What the target says that it serves. A bare URL says nothing."""
    if "://" in given or not (overrides.protocols or overrides.model or overrides.routes):
        return target.routes
    return (*resolve_target(given, replace(overrides, protocols=(), model=None, routes=())).routes, *target.routes)


def named_paths(config: pytest.Config) -> list[str]:
    """The paths on the command line. Those of `testpaths` and `addopts` are the project's own tests."""
    typed = [str(argument) for argument in config.invocation_params.args]
    from_file = any(argument.startswith("@") for argument in typed)
    is_given = config.args_source == pytest.Config.ArgsSource.ARGS
    return [path for path in config.args if is_given and (from_file or path in typed)]


def without_key(text: str) -> str:
    """An option's value as it may be published."""
    return public_template(text)


def _words(prefix: str, given: dict[str, Any]) -> Iterator[str]:
    for name, value in given.items():
        if value is True:
            yield f"{prefix}{name}"
        elif value is not None and value is not False:
            values = value if isinstance(value, list) else [value]
            yield from (f"{prefix}{name}={without_key(str(each))}" for each in values)


def _commands(config: pytest.Config, given: dict[str, Any], mode: CassetteMode) -> tuple[str, str]:
    """The start of a command that runs one case again, and the command that makes the whole run again.

    They are built from what we know, since another plugin's option may hold a key. Neither records.
    """
    typed = {str(argument).partition("=")[0] for argument in config.invocation_params.args}
    prefix = "--turnproof-" if "--turnproof-target" in typed else "--"
    how = {name: value for name, value in given.items() if name.startswith(_OF_THE_TARGET)}
    how["cassette-mode"] = "replay" if mode == "replay" else None
    how["cassette-dir"] = given["cassette-dir"] if mode == "replay" else None
    which = {name: given[name] for name in ("client", "known-failures", "conformance-shard")}
    if mode == "missing":
        which |= {name: given[name] for name in ("cassette-mode", "cassette-dir")}
    option = config.option
    choice = [
        *(["-k", option.keyword] if option.keyword else []),
        *(["-m", option.markexpr] if option.markexpr else []),
        *(f"--deselect={node}" for node in option.deselect or ()),
        *named_paths(config),
    ]
    start = [*option.turnproof_program.split(), *_words(prefix, how)]
    return shlex.join(start), shlex.join([*start, *_words(prefix, which), *choice])
