"""A command that turnproof starts, with all that it starts in turn."""

from __future__ import annotations

import os
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import IO

_GRACE_SECONDS = 5.0
# Stops the group when our end of the pipe closes, so that it does not outlive even a killed run.
_WATCHDOG = 'read -r _; kill -TERM "-$0"; sleep 5; kill -KILL "-$0"'


def arguments_of(command: str | Sequence[str], env: Mapping[str, str]) -> list[str]:
    """A text is for the shell. In a list of words, each `$NAME` is filled in."""
    if isinstance(command, str):
        return ["/bin/sh", "-c", command]
    return [Template(word).safe_substitute(env) for word in command]


class ProcessGroup:
    def __init__(
        self, arguments: Sequence[str], folder: Path, env: Mapping[str, str], out: IO[bytes], err: IO[bytes]
    ) -> None:
        """Raises OSError or ValueError if the command cannot be run."""
        self.leader = subprocess.Popen(
            arguments, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=err, start_new_session=True
        )
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, str(self.leader.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def stop(self, grace: float = _GRACE_SECONDS) -> None:
        leader, give_up = self.leader, time.monotonic() + grace
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader.pid, signal.SIGTERM)
            while time.monotonic() < give_up:
                leader.poll()
                os.killpg(leader.pid, 0)  # raises once the shell and all that it started are gone
                time.sleep(0.01)
            os.killpg(leader.pid, signal.SIGKILL)
        leader.wait()
        self._watchdog.kill()
        self._watchdog.communicate()


def kill_heirs(variable: str, value: str) -> None:
    """On Linux, end the processes that left their group, known by a random value that they inherited from us."""
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            if f"{variable}={value}".encode() in environment.read_bytes().split(b"\0"):
                os.kill(int(environment.parent.name), signal.SIGKILL)
