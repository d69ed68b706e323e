"""`turnproof record`."""

from __future__ import annotations

import shlex
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from turnproof.errors import InputError
from turnproof.files import as_argument


def record(
    url: Annotated[str, typer.Option(help="The server to relay to, with or without /v1.", show_default=False)],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The cassette to write.", show_default="recording-DATE-TIME.yaml"),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")] = 0,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    force: Annotated[bool, typer.Option("--force", help="Replace the cassette if it exists.")] = False,
) -> None:
    """Record any client's traffic with a server, through a streaming proxy."""
    import asyncio

    from turnproof.mock import proxy

    path = output or Path(f"recording-{datetime.now():%Y%m%d-%H%M%S}.yaml")
    if path.is_dir():
        raise InputError(f"{path} is a folder; --output names the file to write.")
    if path.exists() and not force:
        raise InputError(f"{path} exists. Name another file, or replace it with --force.")
    count = asyncio.run(proxy.record(url, path, host, port, _say))
    if count == 0:
        _say("No request came, so nothing was saved.")
        return
    exchanges = "1 exchange" if count == 1 else f"{count} exchanges"
    _say(f"Saved {exchanges}. Next: turnproof check {shlex.quote(as_argument(str(path)))}")


def _say(line: str) -> None:
    with suppress(BrokenPipeError):  # nobody reads the log any more, but the recording goes on
        typer.echo(line)
