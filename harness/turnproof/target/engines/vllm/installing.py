"""Setting up a vLLM that can run without a GPU, kernels or weights, in a folder that holds nothing else."""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from itertools import takewhile
from pathlib import Path

from turnproof.errors import InputError
from turnproof.files import write_atomically
from turnproof.target.engines.programs import (
    check_version,
    installing,
    is_installed,
    own_folder,
    run_installer,
    run_python,
)
from turnproof.target.engines.templates import templates_in
from turnproof.target.engines.vllm.environment import INSTALLED_VERSION, stand_in_tokenizer

_COMMON = "requirements/common.txt"
# PyTorch, and what vLLM's `setup.py` imports.
_TOOLS = ("torch==2.13.0", "setuptools", "setuptools-scm", "setuptools-rust", "wheel")
_REQUIREMENTS = "import importlib.metadata; print('\\t'.join(importlib.metadata.requires('vllm')))"


def install(source: str | Path | None, say: Callable[[str], None]) -> Path:
    source = source or INSTALLED_VERSION
    folder = own_folder("vllm")
    python = folder / "bin" / "python"
    if isinstance(source, str):
        check_version(source, INSTALLED_VERSION)
    elif not (source / _COMMON).is_file():
        raise InputError(f"{source} is no checkout of vLLM: it has no {_COMMON}.")
    if is_installed(folder, source):
        return folder
    say(f"Installing vLLM {source} in {folder}. That takes a few minutes.")
    with installing(folder, source):
        run_installer(sys.executable, "-m", "venv", folder)
        shutil.rmtree(folder / "source", ignore_errors=True)
        if isinstance(source, Path):
            _install_checkout(python, source)
        else:
            _install_release(python, source, folder / "source")
        stand_in_tokenizer(python)
    return folder


def _install_checkout(python: Path, checkout: Path) -> None:
    _pip(python, "install", *_TOOLS, f"--requirement={checkout / _COMMON}")
    _pip(python, "install", "--no-deps", "--no-build-isolation", f"--editable={checkout}")


def _install_release(python: Path, version: str, templates: Path) -> None:
    _pip(python, "install", "--no-deps", f"vllm=={version}")
    required = run_python(python, "read vLLM's requirements", _REQUIREMENTS).split("\t")
    common = takewhile(lambda line: not line.startswith("torch=="), required)  # the rest is for a GPU
    _pip(python, "install", "--no-warn-conflicts", *_TOOLS, *common)
    with tempfile.TemporaryDirectory() as downloads:
        only_source = ("--no-deps", "--no-binary=vllm", "--no-build-isolation", f"--dest={downloads}")
        _pip(python, "download", *only_source, f"vllm=={version}", env={"VLLM_VERSION_OVERRIDE": version})
        _keep_templates(next(Path(downloads).iterdir()), templates)


def _pip(python: Path, *arguments: str, env: Mapping[str, str] = {}) -> None:
    no_kernels = {"VLLM_TARGET_DEVICE": "empty"}
    run_installer(python, "-m", "pip", "-q", *arguments, env={**no_kernels, **env})


def _keep_templates(archive: Path, folder: Path) -> None:
    for path, text in templates_in(archive):
        if ".." not in path.parts:
            write_atomically(folder.joinpath(*path.parts[1:]), text)
