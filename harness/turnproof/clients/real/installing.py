"""Installing a client's packages, from its makers, in a folder that holds nothing else."""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from turnproof.cassette.redact import Redactor
from turnproof.clients.real.loading import ClientFile
from turnproof.errors import InputError

_LONGEST_INSTALL = 900  # seconds


def folder_of(client: ClientFile) -> Path:
    """Clients with the same packages share it, and another version gets another."""
    root = Path(os.environ.get("TURNPROOF_CLIENTS") or Path.home() / ".cache" / "turnproof" / "clients").absolute()
    packages = (*client.pip, *client.npm)
    name = re.sub(r"\W+", "-", packages[0]).strip("-")[:60] if packages else "none"
    digest = hashlib.sha256(repr((client.pip, client.npm)).encode()).hexdigest()[:8]
    return root / f"{name}-{digest}"


def install(client: ClientFile, say: Callable[[str], None]) -> None:
    import fcntl  # Windows has none, and needs none until a client is run

    folder = folder_of(client)
    done = folder / "installed"
    if done.exists() or not (client.pip or client.npm):
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # another run may be installing it
            if not done.exists():
                say(f"turnproof: installing {' '.join((*client.pip, *client.npm))} in {folder}")
                for command in _commands(client, folder):
                    _run(client, command, folder)
                done.touch()
    except OSError as error:
        raise InputError(f"Cannot install `{client.name}` in {folder}: {error.strerror or error}.") from None


def _commands(client: ClientFile, folder: Path) -> list[list[str]]:
    commands = []
    if client.pip:
        commands.append([sys.executable, "-m", "venv", str(folder)])
        commands.append([str(folder / "bin" / "python"), "-m", "pip", "install", "-q", *client.pip])
    if client.npm:
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefix", str(folder)]
        commands.append(["npm", "install", *options, *client.npm])
    return commands


def _run(client: ClientFile, command: Sequence[str], folder: Path) -> None:
    problem = f"Cannot install `{client.name}`"
    if not shutil.which(command[0]):
        raise InputError(f"{problem}: `{command[0]}` is not on PATH. It comes with Node.js.")
    try:
        subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=_LONGEST_INSTALL
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{problem}: `{shlex.join(command)}` did not end in {_LONGEST_INSTALL} s.") from None
    except subprocess.CalledProcessError as failed:
        output = Redactor().text((failed.stdout + failed.stderr).decode(errors="replace"))
        lines = output.splitlines()[-10:]
        raise InputError("\n  | ".join([f"{problem}: `{shlex.join(command)}` failed.", *lines])) from None
