"""`turnproof install-vllm`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from turnproof.errors import InputError


def install_vllm(
    version: Annotated[str | None, typer.Argument(help="By default, one that is known to work.")] = None,
    checkout: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Install this checkout of vLLM, so that edits to it take effect.")
    ] = None,
) -> None:
    """Set up a vLLM for `--target=vllm-scripted`. It needs no GPU and no weights."""
    from turnproof.report.wording import plain
    from turnproof.target.engines.vllm import installing
    from turnproof.target.engines.vllm.environment import INSTALLED_VERSION

    if checkout and version:
        raise InputError("Give a version or --checkout, and not both.")
    folder = installing.install_vllm(checkout.resolve() if checkout else version or INSTALLED_VERSION, typer.echo)
    typer.echo(plain(f"vLLM is in {folder}. To test it: pytest --target=vllm-scripted"))
