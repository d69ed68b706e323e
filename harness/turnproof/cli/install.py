"""`turnproof install`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnproof.errors import InputError, suggest

if TYPE_CHECKING:
    from turnproof.target.engines.base import Engine

Checkout = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Install this checkout of vLLM or SGLang, so that edits to it take effect."),
]


def install(
    engines: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ENGINE]...", help="`vllm`, `llama-cpp`, `ollama`, `sglang`, or `all`."),
    ] = None,
    version: Annotated[str | None, typer.Option(help="By default, one that is known to work.")] = None,
    checkout: Checkout = None,
) -> None:
    """Fetch the real chat templates, and set up engines for `--target=ENGINE-scripted`.

    They need no GPU and no weights. For a build of your own that is on PATH, name no engine.
    """
    from turnproof.report.wording import plain
    from turnproof.target.engines.templates import fetch_templates

    chosen = _engines_named(engines or [])
    if checkout and version:
        raise InputError("Give a version or --checkout, and not both.")
    if (checkout or version) and len(chosen) != 1:
        raise InputError("--version and --checkout are for one engine, as in `turnproof install vllm --checkout=.`.")
    for engine in chosen:
        folder = engine.install(checkout.resolve() if checkout else version, typer.echo)
        command = f"turnproof run --target={engine.command_name}-scripted"
        typer.echo(plain(f"{engine.title} is in {folder}. To test it: {command}"))
    typer.echo(plain(f"The chat templates are in {fetch_templates(typer.echo)}."))


def install_vllm(version: Annotated[str | None, typer.Argument()] = None, checkout: Checkout = None) -> None:
    """The same as `turnproof install vllm`."""
    install(["vllm"], version, checkout)


def _engines_named(names: list[str]) -> list[Engine]:
    from turnproof.target import engines

    known = {engine.command_name: engine for engine in map(engines.by_name, engines.NAMES)}
    if "all" in names:
        return list(known.values())
    chosen = []
    for name in dict.fromkeys(name.lower().replace(".", "-").removesuffix("-scripted") for name in names):
        if name not in known:
            raise InputError(f"There is no engine `{name}`. {suggest(name, known)}")
        chosen.append(known[name])
    return chosen
