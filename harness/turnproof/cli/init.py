"""`turnproof init`."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from typing import Annotated

import typer

from turnproof.errors import InputError
from turnproof.registry import PROTOCOL_NAMES

_TEMPLATES = Path(__file__).with_name("templates")
_FILES = {
    "target.yaml": "conformance/target.yaml",
    "example.yaml": "conformance/scenarios/example.yaml",
    "known-failures.yaml": "conformance/known-failures.yaml",
    "workflow.yml": ".github/workflows/conformance.yml",
}
_FILES_FOR_VLLM = {
    "known-failures.yaml": "conformance/known-failures.yaml",
    "vllm-workflow.yml": ".github/workflows/conformance.yml",
}
_FROM_VARIABLE = "${{ vars.TURNPROOF_SOURCE }}"


def init(
    folder: Annotated[Path, typer.Argument(help="The top of the repository.")] = Path(),
    install_from: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="The git URL or the wheel that the workflow installs turnproof from."),
    ] = None,
    vllm: Annotated[
        bool, typer.Option("--vllm", help="Write a workflow for a checkout of vLLM. In one, that is the default.")
    ] = False,
    litellm: Annotated[
        Path | None,
        typer.Option(
            metavar="CONFIG", help="Write only a target for this LiteLLM configuration, with the mock as its models."
        ),
    ] = None,
) -> None:
    """Write a target file, a scenario, known failures and a GitHub Actions workflow. Files that exist are kept."""
    if litellm:
        _init_litellm(folder / "conformance", litellm)
        return
    source = _FROM_VARIABLE if install_from is None else json.dumps(_source(install_from), ensure_ascii=False)
    vllm = vllm or (folder / "vllm" / "tool_parsers").is_dir()
    files = _FILES_FOR_VLLM if vllm else _FILES
    for template, name in files.items():
        text = (_TEMPLATES / template).read_text(encoding="utf-8")
        text = text.replace("{all protocols}", ", ".join(PROTOCOL_NAMES))
        _write_new(folder / name, text.replace(_FROM_VARIABLE, source))
    target = "vllm-scripted" if vllm else _FILES["target.yaml"]
    if not vllm:
        typer.echo(f"\nDescribe your server in {target}, and then:")
        typer.echo(f"  turnproof run --target={target} --conformance-report=conformance-report")
    typer.echo("\nTo list today's findings as known, so that only new ones fail the workflow:")
    known = _FILES["known-failures.yaml"]
    typer.echo(f"  turnproof run --target={target} --known-failures={known} --write-known-failures")
    if install_from is None:
        typer.echo("For the workflow, set the repository variable TURNPROOF_SOURCE to turnproof's git URL or wheel.")


def _init_litellm(folder: Path, config: Path) -> None:
    import shlex

    from turnproof.report.wording import one_line
    from turnproof.scenario.writing import yaml_text
    from turnproof.target.litellm_config import CONFIG_NAME, convert

    made = convert(config)
    for each in made.left_out:
        typer.echo(one_line(f"left out  {each}"))
    _write_new(folder / CONFIG_NAME, yaml_text(made.config))
    _write_new(target := folder / "litellm.yaml", yaml_text(made.target))
    typer.echo("\nWith `litellm` on PATH, run:")
    typer.echo(one_line(f"  turnproof run {shlex.quote(f'--target={target}')} -m core --conformance-report=report"))


def _write_new(path: Path, text: str) -> None:
    from turnproof.files import write_atomically
    from turnproof.report.wording import plain

    if os.path.lexists(path):
        typer.echo(plain(f"kept   {path}, which exists"))
    else:
        write_atomically(path, text)
        typer.echo(plain(f"wrote  {path}"))


def _source(given: str) -> str:
    """What pip is to install. Never a bare name, which in a registry would be someone else's package."""
    if re.search(r"https?://[^/]*@|://[^/]*:[^/]*@", given):
        raise InputError("--install-from holds a password or token, which would be committed with the workflow.")
    if given.isprintable() and "${{" not in given and not given.startswith("-"):
        if given.endswith(".whl") or re.match(r"git\+\w+://\S+$", given):
            return given
        if re.match(r"(https?|ssh)://\S+$", given) and not given.endswith((".zip", ".tar.gz")):
            return f"git+{given}"
    raise InputError(
        f"--install-from cannot be `{given}`. Give a git URL, such as git+https://HOST/turnproof.git@TAG, or a wheel."
    )
