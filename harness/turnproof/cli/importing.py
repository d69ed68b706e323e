"""`turnproof import`."""

from __future__ import annotations

import math
import shlex
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnproof.errors import InputError
from turnproof.registry import VENDOR_NAMES, one_of
from turnproof.signals import signals_interrupt

if TYPE_CHECKING:
    from turnproof.recordings.importing import Imported
    from turnproof.target.loading import Overrides
    from turnproof.target.model import Target


def import_(
    recording: Annotated[Path, typer.Argument(help="A recording, in any format that `check` reads.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The scenario file to write.", show_default="standard output")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the scenario file if it exists.")] = False,
    any_protocol: Annotated[
        bool, typer.Option("--any-protocol", help="Leave out what only the recording's protocol can say.")
    ] = False,
    other_side: Annotated[
        Path | None, typer.Argument(help="The recording of the gateway's requests to its model, if that is apart.")
    ] = None,
    gateway: Annotated[str | None, typer.Option(metavar="HOST|FILE", help="As for `check`.")] = None,
    target: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE|URL", help="Reproduce the fault on this gateway, and shrink the scenario."),
    ] = None,
    target_url: Annotated[str | None, typer.Option(metavar="URL", help="The target's base URL.")] = None,
    target_model: Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask for.")] = None,
    target_key_env: Annotated[
        str | None, typer.Option(metavar="VAR", help="The environment variable that holds the key.")
    ] = None,
    target_route: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Try only this route. Repeatable.")
    ] = None,
    upstream_port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Play the model here, behind a gateway that points here."),
    ] = None,
    upstream_vendor: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"{one_of(VENDOR_NAMES)}.", show_default="as the recording shows it"),
    ] = None,
    rule: Annotated[
        str | None, typer.Option(metavar="ID", help="The fault to reproduce.", show_default="the first `must`")
    ] = None,
    seconds: Annotated[float, typer.Option(metavar="N", help="The time budget for shrinking.")] = 120,
) -> None:
    """Write a scenario from a recorded conversation. Its mock model gives the recorded replies.

    With --target, write the smallest one that still shows the fault there. Exits with 1 if the fault does not show.
    """
    from turnproof.recordings.importing import import_recording
    from turnproof.target.loading import Overrides

    overrides = Overrides(
        url=target_url,
        model=target_model,
        key_env=target_key_env,
        routes=tuple(target_route or ()),
        upstream_port=upstream_port,
        upstream_vendor=upstream_vendor,
    )
    if target is None and (rule or overrides != Overrides()):
        raise InputError("Name the gateway to reproduce the fault on with --target.")
    if not 0 <= seconds < math.inf:
        raise InputError(f"--seconds cannot be {seconds:g}.")
    output = _file_to_write(output, [recording, *filter(None, [other_side])], force=force)
    imported = import_recording(recording, other_side, any_protocol=any_protocol, gateway=gateway)
    if target:
        _reproduce(imported, target, overrides, output, rule=rule, seconds=seconds)
        return
    for note in imported.notes:
        _say(note)
    if imported.faults_for(None):
        _say("The recording shows a fault of the server. Add --target to get the smallest scenario that shows it.")
    _write(imported.text, imported.turns, output, "pytest --target=reference")


def _file_to_write(output: Path | None, recordings: list[Path], *, force: bool) -> Path | None:
    if output is None:
        return None
    if output.is_dir():
        name = recordings[0].name
        output /= f"{name.removesuffix('.gz').rpartition('.')[0] or name}.yaml"
    if output.exists() and any(each.exists() and output.samefile(each) for each in recordings):
        raise InputError(f"{output} is the recording itself. Name another file.")
    if output.exists() and not force:
        raise InputError(f"{output} exists. Name another file, or replace it with --force.")
    return output


def _reproduce(
    imported: Imported, given: str, overrides: Overrides, output: Path | None, *, rule: str | None, seconds: float
) -> None:
    from turnproof.cli.explore import pytest_command
    from turnproof.recordings.minimising import NotReproduced, minimise
    from turnproof.recordings.regression_test import lines_on_failure, lines_on_success, scenario_text

    target, overrides = _target_for(imported, given, overrides)
    with signals_interrupt():
        outcome = minimise(imported, target, rule=rule, seconds=seconds)
    if isinstance(outcome, NotReproduced):
        for line in (*imported.notes, *lines_on_failure(outcome, imported.faults_for(rule), target.name)):
            _say(line)
        _write(imported.text, imported.turns, output, pytest_command(given, overrides, strict=False))
        raise typer.Exit(1)

    if outcome.vendor:
        overrides = replace(overrides, upstream_vendor=outcome.vendor)
    if len(target.routes) > 1:
        route = target.route(outcome.case.route)
        overrides = replace(overrides, routes=tuple(filter(None, [route.name or route.label])))
    command = pytest_command(given, overrides, strict=outcome.finding.level != "must")
    for line in lines_on_success(outcome, imported, rule, target.name):
        _say(line)
    _write(scenario_text(outcome, imported), len(outcome.case.scenario.turns), output, command)


def _target_for(imported: Imported, given: str, overrides: Overrides) -> tuple[Target, Overrides]:
    """With the recording's protocol, if the target file does not list it."""
    from turnproof.target.loading import resolve_target

    target, protocol = resolve_target(given, overrides), imported.case.protocol.name
    if not target.mocked:
        raise InputError(
            f"import needs the mock model to give the recorded replies, and `{target.name}` has a real one. "
            "For a gateway, point its upstream at 127.0.0.1:N and add --upstream-port=N."
        )
    if any(protocol in route.protocols for route in target.routes):
        return target, overrides
    overrides = replace(overrides, protocols=(protocol,))
    return resolve_target(given, overrides), overrides


def _say(line: str) -> None:
    typer.echo(line if line.isprintable() else ascii(line), err=True)


def _write(text: str, turns: int, output: Path | None, pytest: str) -> None:
    from turnproof.files import as_argument, write_atomically
    from turnproof.report.wording import count

    if output is None:
        typer.echo(text.encode(), nl=False)
        return
    write_atomically(output, text)
    typer.echo(f"Wrote {output}, with {count(turns, 'turn')}. Next: {pytest} {shlex.quote(as_argument(str(output)))}")
