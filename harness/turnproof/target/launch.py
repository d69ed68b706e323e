"""Starting and stopping a target by its command."""

from __future__ import annotations

import asyncio
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from string import Template

from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.errors import TargetError
from turnproof.net.http import Client
from turnproof.target.model import Start, Target, root_url
from turnproof.target.secrets import secrets_of

_STARTUP_SECONDS = 120.0
_GRACE_SECONDS = 5.0
_LOG_LINES = 30
_LOG_CHARACTERS = 16_000
_LOG_BYTES_SEARCHED = 1_000_000  # far more than is shown, so that no secret is cut in two
# Stops the server when our end of the pipe closes, so that it does not outlive even a killed run.
_WATCHDOG = 'read -r _; kill -TERM "-$0"; sleep 5; kill -KILL "-$0"'


def servers_folder() -> Path:
    """Where real servers are installed, each in a virtual environment named after its target."""
    return Path(os.environ.get("TURNPROOF_SERVERS") or Path.home() / ".cache" / "turnproof" / "servers").absolute()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


class Launched:
    def __init__(self, target: Target, start: Start, upstream_url: str | None) -> None:
        self._target, self._start = target, start
        self._scratch = Path(tempfile.mkdtemp(prefix="turnproof-"))
        self._log = self._scratch / "server.log"
        self._processes: list[subprocess.Popen[bytes]] = []
        (self._scratch / "state").mkdir()
        self.env = {
            **os.environ,
            "PATH": os.pathsep.join([str(servers_folder() / target.name / "bin"), os.environ.get("PATH", "")]),
            "PORT": str(free_port()),
            "SCRATCH": str(self._scratch / "state"),
            "SECRET": secrets.token_hex(16),
            **({"UPSTREAM_URL": upstream_url} if upstream_url else {}),
        }
        self.env |= {name: self._filled(value) for name, value in start.env.items()}
        self.url = self._filled(target.url or "http://127.0.0.1:$PORT")
        self._redactor = Redactor(secrets_of(target, self.env))

    def _filled(self, text: str) -> str:
        return Template(text).safe_substitute(self.env)

    async def start(self, client: Client) -> None:
        start = self._start
        if start.program and not shutil.which(start.program, path=self.env["PATH"]):
            where = f"on PATH or in {servers_folder() / self._target.name / 'bin'}"
            advice = f" Install it with:\n\n{start.install}" if start.install else ""
            raise TargetError(f"`{start.program}` is not {where}.{advice}")
        self._spawn()
        patience = self._target.wait or _STARTUP_SECONDS
        ready, give_up = root_url(self.url, self._filled(start.ready or "/")), time.monotonic() + patience
        while True:
            answer = await client.send("GET", ready, deadline=5)
            if answer.ok or (answer.status and not start.ready):
                return
            if (code := self._processes[0].poll()) is not None:
                raise TargetError(
                    f"The target's command ended with status {code} before it was ready.{self.log_tail()}"
                )
            if time.monotonic() > give_up:
                last = f"HTTP {answer.status}" if answer.status else answer.detail
                raise TargetError(
                    f"The target was not ready at {public_url(ready)} after {patience:g} s ({last}).{self.log_tail()}"
                )
            await asyncio.sleep(0.05)

    def _spawn(self) -> None:
        command = self._start.command
        arguments = ["/bin/sh", "-c", command] if isinstance(command, str) else list(map(self._filled, command))
        try:
            with self._log.open("ab") as log:
                server = subprocess.Popen(
                    arguments,
                    cwd=self._start.folder,
                    env=self.env,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
        except (OSError, ValueError) as error:
            raise TargetError(f"The target's command `{arguments[0]}` cannot be run: {error}.") from error
        watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, str(server.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._processes = [server, watchdog]

    def log_tail(self) -> str:
        with self._log.open("rb") as log:
            log.seek(max(0, self._log.stat().st_size - _LOG_BYTES_SEARCHED))
            text = self._redactor.text(log.read().decode(errors="replace"), about_key=True)
        lines = text[-_LOG_CHARACTERS:].splitlines()[-_LOG_LINES:]
        return "\nIts log ends:\n" + "\n".join(f"  | {line}" for line in lines) if lines else " It printed nothing."

    def package_version(self, package: str) -> str | None:
        """The version of a Python package in the environment that the program is installed in."""
        program = shutil.which(self._start.program or package, path=self.env["PATH"])
        folders = Path(program).parents[1].glob("lib/python*/site-packages") if program else ()
        return next(
            (found.version for found in metadata.distributions(name=package, path=list(map(str, folders)))), None
        )

    def stop(self) -> None:
        """End the server and all that it started."""
        if not self._processes:
            return
        (server, watchdog), self._processes = self._processes, []
        give_up = time.monotonic() + _GRACE_SECONDS
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(server.pid, signal.SIGTERM)
            while time.monotonic() < give_up:
                server.poll()
                os.killpg(server.pid, 0)  # raises once the shell and all that it started are gone
                time.sleep(0.01)
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()
        watchdog.kill()
        watchdog.communicate()

    def remove(self) -> None:
        self.stop()
        shutil.rmtree(self._scratch, ignore_errors=True)
