"""`turnproof explore`."""

from __future__ import annotations

import math
import os
import secrets
import shlex
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnproof.errors import InputError
from turnproof.registry import PROTOCOL_NAMES, one_of
from turnproof.signals import signals_interrupt

if TYPE_CHECKING:
    from turnproof.explore.search import Search
    from turnproof.target.loading import Overrides


def explore(
    target: Annotated[
        str, typer.Option(metavar="NAME|FILE|URL", help="A built-in target, a target file, or a base URL.")
    ],
    target_url: Annotated[str | None, typer.Option(metavar="URL", help="The target's base URL.")] = None,
    target_model: Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask for.")] = None,
    target_key_env: Annotated[
        str | None, typer.Option(metavar="VAR", help="The environment variable that holds the key.")
    ] = None,
    target_protocol: Annotated[
        list[str] | None, typer.Option(metavar="P", help=f"{one_of(PROTOCOL_NAMES)}. Repeatable.")
    ] = None,
    target_wait: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Start the mock, then wait for a target that is coming up.")
    ] = None,
    target_timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="How long a turn may take.", show_default="20")
    ] = None,
    upstream_port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Play the model here, behind a gateway that points here."),
    ] = None,
    upstream_host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The address that the mock binds.", show_default="127.0.0.1")
    ] = None,
    known_failures: Annotated[Path | None, typer.Option(metavar="FILE", help="Findings to pass over.")] = None,
    seconds: Annotated[float, typer.Option(metavar="N", help="The time budget, from when the target is up.")] = 60,
    examples: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Generate at most this many conversations.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat the run that printed this seed.", show_default="random")
    ] = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the scenario files.")
    ] = Path("found"),
    strict: Annotated[
        bool, typer.Option("--conformance-strict", "--strict", help="Look for `should` findings too.")
    ] = False,
    target_route: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Explore only this route. Repeatable.")
    ] = None,
) -> None:
    """Generate conversations, and shrink each new finding to a scenario file.

    Exits with 1 on a new finding, and with 2 if nothing could be judged or the target stopped working.
    """
    from turnproof.explore.search import Search, SearchPlan
    from turnproof.explore.summary import exit_code, summary_lines
    from turnproof.report.known import load_known
    from turnproof.report.wording import plain
    from turnproof.run.session import Session
    from turnproof.target.loading import Overrides, resolve_target

    for name, value in {"seconds": seconds, "target-wait": target_wait, "target-timeout": target_timeout}.items():
        if value is not None and not 0 <= value < math.inf:
            raise InputError(f"--{name} cannot be {value:g}.")
    _check_folder(output)
    overrides = Overrides(
        url=target_url,
        model=target_model,
        key_env=target_key_env,
        protocols=tuple(target_protocol or ()),
        wait=target_wait,
        timeout=target_timeout,
        upstream_port=upstream_port,
        upstream_host=upstream_host,
        routes=tuple(target_route or ()),
    )
    resolved = resolve_target(target, overrides)
    if resolved.has_engine and not target_route:  # each route has a server of its own, and only a few run at once
        resolved = replace(resolved, routes=resolved.routes[:1])
        overrides = replace(overrides, routes=(resolved.routes[0].name or "",))
    if not resolved.mocked:
        raise InputError(
            f"explore needs the mock model to play its conversations, and `{resolved.name}` has a real one. "
            "For a gateway, point its upstream at 127.0.0.1:N and add --upstream-port=N."
        )
    plan = SearchPlan(
        seed=secrets.randbelow(1_000_000) if seed is None else seed,
        folder=output,
        command=pytest_command(target, overrides, strict=strict),
        seconds=seconds,
        examples=examples,
        strict=strict,
        known=load_known(known_failures).entries if known_failures else (),
    )
    typer.echo(f"Exploring {plain(resolved.name)} for up to {seconds:g} s with --seed={plan.seed}\n")
    with signals_interrupt(), Session(resolved) as session:
        first = resolved.routes[0]
        # The target is started first, so that this takes nothing from the time budget.
        session.loop_thread.run(session.services.endpoint(first.name, first.protocols[0]))
        search = Search(resolved, session.run, plan)
        _explore_with_bar(search)
        typer.echo("\n".join(summary_lines(search)))
    if search.halted or not search.judged:
        typer.echo(f"turnproof: {plain(search.halted or 'Nothing was judged.')}", err=True)
    raise typer.Exit(exit_code(search))


def pytest_command(target: str, overrides: Overrides, *, strict: bool) -> str:
    """The command that runs a scenario on the same target."""
    from turnproof.target.variables import public_template

    options = [
        ("target", target),
        ("target-url", overrides.url),
        ("target-model", overrides.model),
        *(("target-route", name) for name in overrides.routes),
        ("target-key-env", overrides.key_env),
        *(("target-protocol", name) for name in overrides.protocols),
        ("target-wait", overrides.wait),
        ("target-timeout", overrides.timeout),
        ("upstream-port", overrides.upstream_port),
        ("upstream-host", overrides.upstream_host),
        ("upstream-vendor", overrides.upstream_vendor),
    ]
    words = ["pytest"]
    for name, value in options:
        if value is not None:
            words.append(f"--{name}={public_template(str(value))}")
    if strict:
        words.append("--conformance-strict")
    return shlex.join(words)


def _check_folder(folder: Path) -> None:
    """The folder is made only for the first finding, and then it would be too late to learn that it cannot be."""
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"--output names a folder to write into, and {nearest} is not one.")


def _explore_with_bar(search: Search) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    console, plan = Console(stderr=True), search.plan
    columns = BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}")
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=1)

        def show() -> None:
            tried = search.outcomes.total()
            done = max(search.elapsed / plan.seconds, tried / (plan.examples or math.inf))
            text = f"conversations: {tried:,}  findings: {len(search.found)}"
            progress.update(task, completed=min(done, 0.99), description=text)

        search.explore(show)
