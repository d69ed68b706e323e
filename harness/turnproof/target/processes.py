"""A command that turnproof starts, with its scratch folder and all that it starts in turn. None outlives the run.

The folder may hold keys. So that it goes even if the run is killed, a shell waits for our end of a pipe to close, and
then runs this file as a script. That is why it imports only the standard library.
"""

from __future__ import annotations

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import IO

_GRACE_SECONDS = 5.0
_MARK = "TURNPROOF_STARTED_BY"  # each process inherits a random value in this variable
# Each line on the pipe is the process group that runs now, or is empty.
_WATCHDOG = 'group=; while read -r line; do group=$line; done; exec "$@" $group'


def arguments_of(command: str | Sequence[str], env: Mapping[str, str]) -> list[str]:
    """A text is for the shell. In a list of words, each `$NAME` is filled in."""
    if isinstance(command, str):
        return ["/bin/sh", "-c", command]
    return [Template(word).safe_substitute(env) for word in command]


class Workspace:
    """A scratch folder, and one command at a time that uses it."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="turnproof-")).resolve()
        self._mark = secrets.token_hex(16)
        self._leader: subprocess.Popen[bytes] | None = None
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "sh", sys.executable, "-I", "-S", __file__, self.folder, self._mark],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )

    def start(
        self, arguments: Sequence[str], cwd: Path, env: Mapping[str, str], out: IO[bytes], err: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        """Raises OSError or ValueError if the command cannot be run."""
        self._leader = subprocess.Popen(
            arguments,
            cwd=cwd,
            env={**env, _MARK: self._mark},
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
        self._tell_watchdog(str(self._leader.pid))
        return self._leader

    def stop(self, grace: float = _GRACE_SECONDS) -> None:
        """End the command's process group. It has `grace` seconds to end by itself."""
        if leader := self._leader:
            _stop_group(leader.pid, grace, reap=leader.poll)
            leader.wait()
            self._leader = None
            self._tell_watchdog("")

    def remove(self, grace: float) -> None:
        self.stop(grace)
        _kill_marked(self._mark)
        shutil.rmtree(self.folder, ignore_errors=True)
        if self._watchdog.returncode is None:
            self._watchdog.kill()
            self._watchdog.communicate()

    def _tell_watchdog(self, line: str) -> None:
        assert self._watchdog.stdin
        with suppress(BrokenPipeError, ValueError):  # it has ended
            self._watchdog.stdin.write(f"{line}\n".encode())


def _stop_group(group: int, grace: float, reap: Callable[[], object] = lambda: None) -> None:
    give_up = time.monotonic() + grace
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGTERM)
        while time.monotonic() < give_up:
            reap()
            os.killpg(group, 0)  # raises once the shell and all that it started are gone
            time.sleep(0.01)
        os.killpg(group, signal.SIGKILL)


def _kill_marked(mark: str) -> None:
    """On Linux, end the processes that have left their group."""
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            if f"{_MARK}={mark}".encode() in environment.read_bytes().split(b"\0"):
                os.kill(int(environment.parent.name), signal.SIGKILL)


def _clean_up_after_killed_run(folder: str, mark: str, group: str = "") -> None:
    shutil.rmtree(folder, ignore_errors=True)  # the keys go first
    if group:
        _stop_group(int(group), grace=1)
    _kill_marked(mark)
    shutil.rmtree(folder, ignore_errors=True)  # what was written meanwhile


if __name__ == "__main__":
    _clean_up_after_killed_run(*sys.argv[1:])
