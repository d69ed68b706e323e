"""`turnproof import`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from turnproof.errors import InputError


def import_(
    recording: Annotated[Path, typer.Argument(help="A recording, in any format that `check` reads.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The scenario file to write.", show_default="standard output")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the scenario file if it exists.")] = False,
    any_protocol: Annotated[
        bool, typer.Option("--any-protocol", help="Leave out what only the recording's protocol can say.")
    ] = False,
) -> None:
    """Write a scenario from a recorded conversation. Its mock model gives the recorded replies."""
    from turnproof.files import write_atomically
    from turnproof.recordings.importing import import_recording

    if output and output.is_dir():
        output /= f"{recording.name.removesuffix('.gz').rpartition('.')[0] or recording.name}.yaml"
    if output and output.exists() and recording.exists() and output.samefile(recording):
        raise InputError(f"{output} is the recording itself. Name another file.")
    if output and output.exists() and not force:
        raise InputError(f"{output} exists. Name another file, or replace it with --force.")
    imported = import_recording(recording, any_protocol=any_protocol)
    for note in imported.notes:
        typer.echo(note if note.isprintable() else ascii(note), err=True)
    if output is None:
        typer.echo(imported.text.encode(), nl=False)
        return
    write_atomically(output, imported.text)
    turns = f"{imported.turns} turn{'s' * (imported.turns != 1)}"
    typer.echo(f"Wrote {output}, with {turns}. Next: pytest --target=reference {output}")
