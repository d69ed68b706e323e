"""The options of a run, read from pytest's configuration and checked."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping, Sequence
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
from turnproof.plugin.commands import Commands, commands_of
from turnproof.plugin.options import dest
from turnproof.plugin.workers import this_worker
from turnproof.report.known import KnownFailures, load_known
from turnproof.results import CaseResult, Shard
from turnproof.run.cassette_folder import default_folder
from turnproof.run.session import CassetteMode, RunOptions
from turnproof.run_options import OPTIONS
from turnproof.target.loading import Overrides, resolve_target
from turnproof.target.model import Route, Target
from turnproof.target.secrets import secrets_of
from turnproof.target.variables import fill_url

USUALLY_AT_ONCE = 4
_MOST_AT_ONCE = 256
_MOST_SHARDS = 1000
_MOST_REPEATS = 1000

Given = Mapping[str, Any]  # the value of each option, by its short name


@dataclass(frozen=True, slots=True)
class Settings:
    target: Target
    run: RunOptions
    known: KnownFailures
    known_path: Path | None
    write_known: bool
    report_dir: Path | None
    strict: bool  # whether a `should` fails a case too
    heavy: bool  # whether the scenarios with the tag `heavy` run
    shard: Shard | None
    names_routes: bool  # whether the command line chooses among the target's routes
    declared_routes: tuple[Route, ...]  # with the routes and protocols that the command line leaves out
    commands: Commands

    def options_for(self, case: CaseResult) -> list[str]:
        """The options that a command needs to run this case again, beside those that name the target and the case."""
        prefix = self.commands.option_prefix
        options = [f"{prefix}client={client.given}" for client in self.run.clients if client.name == case.client]
        if self.target.has_engine and not self.names_routes:  # or all routes would be collected
            options.append(f"{prefix}target-route={case.route}")
        return options

    def without_secrets(self, text: str) -> str:
        """For a text that no session has redacted, such as pytest's message on a crash."""
        return Redactor(secrets_of(self.target, os.environ)).text(text)


def read_settings(config: pytest.Config) -> Settings:
    given = {name: getattr(config.option, dest(name)) for name in OPTIONS}
    if getattr(config.option, "forked", False):
        raise InputError("--forked cannot be used with --target, since cases share one mock and one target. Use -n N.")
    _check_numbers(given)

    overrides = _overrides(given)
    target = resolve_target(given["target"], overrides)
    clients = resolve_clients(given["client"] or ())
    if clients:
        _check_clients(clients, target)

    mode: CassetteMode = given["cassette-mode"] or "off"
    usual_folder = default_folder(target.name, mode)
    cassette_dir = _path(config, given["cassette-dir"]) or usual_folder
    if mode == "replay" and not cassette_dir.is_dir():
        raise InputError(f"There are no cassettes in {cassette_dir}. Record them with --cassette-mode=record.")
    folder_in_commands = None if cassette_dir.absolute() == usual_folder else shown(cassette_dir)
    if "://" in given["target"] and not (target.mocked or overrides.protocols):
        from turnproof.run.discovery import with_served_protocols  # a replay should not wait for the network's code

        target = with_served_protocols(target, cassette_dir if mode == "replay" else None)

    run = RunOptions(
        cassette_mode=mode,
        cassette_dir=cassette_dir,
        max_tokens=given["target-max-tokens"],
        keep_steps=bool(given["conformance-report"]),
        clients=clients,
        at_once=_cases_at_once(config, target, mode, has_clients=bool(clients)),
        reruns=True,
        repeat=given["target-repeat"] or 1,
    )
    known_path = _known_failures_path(config, given, cassette_dir)
    return Settings(
        target=target,
        run=run,
        known=_known_failures(known_path, may_be_absent=given["write-known-failures"]),
        known_path=known_path,
        write_known=given["write-known-failures"],
        report_dir=_path(config, given["conformance-report"]),
        strict=given["conformance-strict"],
        heavy=given["conformance-heavy"] or target.mocked or "heavy" in config.option.markexpr,
        shard=_shard(given["conformance-shard"]),
        names_routes=bool(overrides.routes or overrides.model),
        declared_routes=_declared_routes(given["target"], target, overrides),
        commands=commands_of(config, {**given, "cassette-dir": folder_in_commands}, mode),
    )


def _check_numbers(given: Given) -> None:
    for name in ("target-wait", "target-timeout", "target-max-tokens", "upstream-port"):
        if given[name] is not None and not 0 <= given[name] < math.inf:
            raise InputError(f"--{name} cannot be {given[name]}.")
    concurrency = given["target-concurrency"]
    if concurrency is not None and not 1 <= concurrency <= _MOST_AT_ONCE:
        raise InputError(f"--target-concurrency cannot be {concurrency}. Give 1 to {_MOST_AT_ONCE}.")
    repeat = given["target-repeat"]
    if repeat is not None and not 1 <= repeat <= _MOST_REPEATS:
        raise InputError(f"--target-repeat cannot be {repeat}. Give 1 to {_MOST_REPEATS}.")
    if (repeat or 1) > 1 and given["cassette-mode"] in ("replay", "missing"):
        raise InputError("--target-repeat needs every case to run live, and a cassette gives the same each time.")


def _overrides(given: Given) -> Overrides:
    return Overrides(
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


def _path(config: pytest.Config, typed: str | None) -> Path | None:
    if not typed:
        return None
    return config.invocation_params.dir / Path(typed).expanduser()


def _check_clients(clients: Sequence[ClientFile], target: Target) -> None:
    if target.has_engine:
        raise InputError(f"--client cannot be used with `{target.name}`, whose mock is behind an engine.")
    if not target.mocked:
        raise InputError(
            f"--client needs the mock model, and `{target.name}` has a real one. Add --upstream-port for a gateway, "
            "or use `turnproof record` and `turnproof check`."
        )
    served: set[str] = set()
    for route in target.routes:
        served.update(route.protocols)
    spoken: set[str] = set()
    for client in clients:
        spoken.update(client.protocols)
    if not served & spoken:
        raise InputError(
            f"The target is tested on {', '.join(sorted(served))}, and the client speaks {', '.join(sorted(spoken))}. "
            "If the target has that too, name it with --target-protocol."
        )


def _cases_at_once(config: pytest.Config, target: Target, mode: CassetteMode, *, has_clients: bool) -> int:
    """How many cases this process runs side by side."""
    if mode == "replay":  # it waits for nothing
        return 1
    if target.concurrency:
        return target.concurrency
    if has_clients or _has_local_model(target):  # either needs the machine for itself
        return 1
    if this_worker(config):
        return 1
    return USUALLY_AT_ONCE


def _has_local_model(target: Target) -> bool:
    if target.mocked:
        return False
    if target.is_started:
        return True
    try:
        url = fill_url(target.url or "", os.environ)
    except TargetError:  # the first case that needs the target reports it
        return False
    return is_this_machine(urlsplit(url).hostname or "")


def _known_failures_path(config: pytest.Config, given: Given, cassette_dir: Path) -> Path | None:
    path = _path(config, given["known-failures"])
    is_writing = given["write-known-failures"]
    # The list beside the cassettes is about the recorded server, so no live run gets it.
    beside_cassettes = cassette_dir / "known-failures.yaml"
    if path is None and given["cassette-mode"] == "replay" and (is_writing or beside_cassettes.is_file()):
        path = beside_cassettes
    if is_writing and path is None:
        raise InputError("--write-known-failures needs --known-failures=FILE, to know which file to write.")
    if is_writing and given["conformance-shard"]:
        raise InputError("--write-known-failures needs a run that is not sharded, since each shard sees only a part.")
    return path


def _known_failures(path: Path | None, *, may_be_absent: bool) -> KnownFailures:
    if path is None or (may_be_absent and not path.exists()):
        return KnownFailures()
    return load_known(path)


def _shard(typed: str | None) -> Shard | None:
    if typed is None:
        return None
    if found := re.fullmatch(r"(\d{1,4})/(\d{1,4})", typed.strip(), re.ASCII):
        number, total = int(found[1]), int(found[2])
        if 1 <= number <= total <= _MOST_SHARDS:
            return Shard(numbers=(number,), of=total)
    raise InputError(
        f"--conformance-shard cannot be `{typed}`. Write K/N, such as 1/4, with K from 1 to N and N up to "
        f"{_MOST_SHARDS}."
    )


def _declared_routes(typed_target: str, target: Target, overrides: Overrides) -> tuple[Route, ...]:
    """What the target's file says that it serves. A bare URL says nothing."""
    is_narrowed = overrides.protocols or overrides.model or overrides.routes
    if "://" in typed_target or not is_narrowed:
        return target.routes
    whole = resolve_target(typed_target, replace(overrides, protocols=(), model=None, routes=()))
    return (*whole.routes, *target.routes)
