"""Setting up a vLLM that can run without a GPU, kernels or weights, in a folder that holds nothing else."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from itertools import takewhile
from pathlib import Path

from turnproof.errors import InputError
from turnproof.files import write_atomically
from turnproof.target.engines.vllm.environment import INSTALLED_VERSION, own_folder, run_python, stand_in_tokenizer

_COMMON = "requirements/common.txt"
# PyTorch, and what vLLM's `setup.py` imports.
_TOOLS = ("torch==2.13.0", "setuptools", "setuptools-scm", "setuptools-rust", "wheel")
_REQUIREMENTS = "import importlib.metadata; print('\\t'.join(importlib.metadata.requires('vllm')))"


def install_vllm(source: str | Path, say: Callable[[str], None]) -> Path:
    """`source` is a version, or the folder of a checkout."""
    folder = own_folder()
    done, python = folder / "installed", folder / "bin" / "python"
    if isinstance(source, Path) and not (source / _COMMON).is_file():
        raise InputError(f"{source} is no checkout of vLLM: it has no {_COMMON}.")
    if isinstance(source, str) and not re.fullmatch(r"\d[\w.+]*", source):
        raise InputError(
            f"`{source}` is no version. Write it like {INSTALLED_VERSION}, or give a folder as --checkout."
        )
    if done.is_file() and done.read_text() == source:
        return folder
    say(f"Installing vLLM {source} in {folder}. That takes a few minutes.")
    _run(sys.executable, "-m", "venv", folder)
    done.unlink(missing_ok=True)
    shutil.rmtree(folder / "source", ignore_errors=True)
    if isinstance(source, Path):
        _install_checkout(python, source)
    else:
        _install_release(python, source, folder / "source")
    stand_in_tokenizer(python)
    write_atomically(done, str(source))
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
    _run(python, "-m", "pip", "-q", *arguments, env={"VLLM_TARGET_DEVICE": "empty", **env})  # so no kernel is built


def _keep_templates(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as source:
        for member in source:
            below_top = Path(member.name).parts[1:]
            if member.name.endswith(".jinja") and ".." not in below_top and (file := source.extractfile(member)):
                write_atomically(folder.joinpath(*below_top), file.read())


def _run(*command: str | Path, env: Mapping[str, str] = {}) -> None:
    words = list(map(str, command))
    if subprocess.run(words, env={**os.environ, **env}, stdin=subprocess.DEVNULL).returncode:
        raise InputError(f"Cannot install vLLM: `{shlex.join(words[:8])}` failed. Its messages are above.")
