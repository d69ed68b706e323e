"""`turnproof serve`."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from turnproof.errors import InputError


def serve(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Scenarios, cassettes or other recordings, or folders of them."),
    ] = None,
    port: Annotated[int, typer.Option(help="0 takes a free one. With --target, that of the script's upstream.")] = 8900,
    host: Annotated[str, typer.Option(help="The address to bind.")] = "127.0.0.1",
    upstream_vendor: Annotated[
        str | None, typer.Option(metavar="NAME", help="Refuse what this vendor refuses, such as openai or google.")
    ] = None,
    delivery: Annotated[
        str | None, typer.Option(metavar="NAME", help="Cut every reply in this way, in place of the scenario's own.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Judge the clients, and write the report here when stopped.")
    ] = None,
    target: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="Start this target for a bug report's script.")
    ] = None,
    target_route: Annotated[str | None, typer.Option(metavar="NAME", help="The route of that target.")] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="List every rule that could not be checked.")
    ] = False,
) -> None:
    """Run the mock as a server for tests in any language.

    With --report it exits with 1 on a `must` finding, and with 2 if nothing was judged.
    """
    import asyncio

    from turnproof.cli.judging import finish
    from turnproof.files import signals_held
    from turnproof.protocols.delivery import delivery_named
    from turnproof.protocols.vendors import vendor_named
    from turnproof.recordings import serving
    from turnproof.target.loading import Overrides, resolve_target

    paths = paths or []
    if not paths and (report or delivery or upstream_vendor or not target):
        raise InputError("Name the scenarios to serve, as in `turnproof serve scenarios`.")
    if (paths and target) or (target_route and not target):
        raise InputError("--target is for a bug report's script. It takes --target-route, and no paths.")
    if target:
        chosen = resolve_target(target, Overrides(routes=(target_route,) if target_route else ()))
        asyncio.run(serving.serve_with_target(chosen, port, _say))
        return
    vendor = vendor_named(upstream_vendor) if upstream_vendor else None
    chosen_delivery = delivery_named(delivery) if delivery else None
    if report is None:
        handler, what = serving.handler_for(paths, vendor, chosen_delivery, _log)
        asyncio.run(serving.serve_until_stopped(handler, what, host, port, _say))
        return
    _make_folder(report)  # a folder that cannot be written should fail now, not after the client's run
    visitors, what = serving.judging_visitors(paths, vendor, chosen_delivery, _log)
    asyncio.run(serving.serve_until_stopped(visitors.model.handle, what, host, port, _say))
    options = {"upstream-vendor": upstream_vendor, "delivery": delivery, "report": report}
    given = [f"--{name}={value}" for name, value in options.items() if value]
    command = shlex.join(["turnproof", "serve", *map(str, paths), *given])
    with signals_held():
        ending = finish(serving.run_of(visitors, command), report, verbose=verbose)
    raise ending


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write the report into {folder}: {error.strerror or error}.") from None


def _say(line: str) -> None:
    print(line, flush=True)


def _log(line: str) -> None:
    """Only for a person to watch: a pipe that nobody reads would fill up, and stop the server."""
    if sys.stderr.isatty():
        print(line, file=sys.stderr)
