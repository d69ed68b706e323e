"""Finding an engine's program, and installing one in a folder that holds nothing else."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from turnproof.errors import InputError, TargetError
from turnproof.files import write_atomically
from turnproof.target.launch import search_path, servers_folder

QUIET = {"VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
_CONDAS = ("micromamba", "mamba", "conda")
_PYTHON_IN_FIRST_LINE = re.compile(r"#! *(?:\S*/env +)?(\S*python[\d.]*)\s")


def own_folder(engine: str) -> Path:
    """Where `turnproof install` puts an engine."""
    return servers_folder() / f"{engine}-scripted"


def find_program(name: str, engine: str) -> Path:
    """On PATH, or else beside turnproof, or else where `turnproof install` put it."""
    program = shutil.which(name, path=search_path(Path(sys.executable).parent, own_folder(engine) / "bin"))
    if program is None:
        raise TargetError(f"There is no `{name}`. Put your own build on PATH, or run `turnproof install {engine}`.")
    return Path(program).absolute()


def python_of(program: Path) -> Path:
    """The one that its first line names. Where that is a shell, as in a shim of pyenv, it is the one beside it."""
    named = _PYTHON_IN_FIRST_LINE.match(program.read_text(errors="replace"))
    python = shutil.which(named[1] if named else program.resolve().with_name("python"))
    if python is None:
        raise TargetError(f"Cannot tell which Python runs {program}. Put its environment's `bin` folder first on PATH.")
    return Path(python).absolute()


def output_of(purpose: str, *command: str | Path, env: Mapping[str, str] = {}) -> subprocess.CompletedProcess[str]:
    """Run a short command. `purpose` follows "Cannot" in an error."""
    try:
        done = subprocess.run(
            command,
            cwd=Path(__file__).with_name("shim"),  # no module there has the name of an engine's package
            env={**os.environ, **QUIET, **env},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise TargetError(f"Cannot {purpose}: `{command[0]}` cannot be run: {error.strerror}.") from None
    if done.returncode:
        raise TargetError(f"Cannot {purpose}: {''.join(done.stderr.strip().splitlines()[-1:])}")
    return done


def run_python(python: Path, purpose: str, code: str, *arguments: str) -> str:
    """The last line that the code prints."""
    return "".join(output_of(purpose, python, "-c", code, *arguments).stdout.splitlines()[-1:])


def run_installer(*command: str | Path, env: Mapping[str, str] = {}) -> None:
    words = list(map(str, command))
    if subprocess.run(words, env={**os.environ, **env}, stdin=subprocess.DEVNULL).returncode:
        raise InputError(f"Cannot install: `{shlex.join(words[:8])}` failed. Its messages are above.")


def check_version(version: str, example: str) -> None:
    if not re.fullmatch(r"\d[\w.+]*", version):
        raise InputError(f"`{version}` is no version. Write it like {example}.")


def is_installed(folder: Path, what: str | Path) -> bool:
    note = folder / "installed"
    return note.is_file() and note.read_text() == what


@contextmanager
def installing(folder: Path, what: str | Path) -> Iterator[None]:
    """An installation that breaks off does not count as one."""
    (folder / "installed").unlink(missing_ok=True)
    yield
    write_atomically(folder / "installed", str(what))


def install_from_conda(engine: str, package: str, version: str | Path, say: Callable[[str], None]) -> Path:
    """Install conda-forge's build for CPUs."""
    folder = own_folder(engine)
    if isinstance(version, Path):
        raise InputError(f"{package} takes no --checkout. Build it, and put its program on PATH.")
    if is_installed(folder, version):
        return folder
    conda = next(filter(None, map(shutil.which, _CONDAS)), None)
    if conda is None:
        raise InputError(
            f"{package} comes from conda-forge, and none of {', '.join(_CONDAS)} is on PATH. "
            f"Install one of them, or put your own build of {package} on PATH."
        )
    say(f"Installing {package} {version} in {folder}.")
    with installing(folder, version):
        shutil.rmtree(folder, ignore_errors=True)
        channel = ("--override-channels", "--channel=conda-forge")
        run_installer(conda, "create", "--yes", "--quiet", f"--prefix={folder}", *channel, f"{package}={version}=cpu*")
    return folder
