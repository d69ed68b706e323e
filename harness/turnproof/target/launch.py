"""Starting and stopping a target by its command."""

from __future__ import annotations

import asyncio
import os
import re
import secrets
import shutil
import signal
import subprocess
import time
from importlib import metadata
from pathlib import Path
from string import Template

from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.documents import read_text
from turnproof.errors import TargetError
from turnproof.files import is_file, write_atomically
from turnproof.jsonio import as_object, as_text, parse_or_none
from turnproof.net.http import Client
from turnproof.target.log import Log
from turnproof.target.model import Start, Target, root_url
from turnproof.target.ports import free_port
from turnproof.target.processes import Workspace, arguments_of
from turnproof.target.secrets import secrets_of
from turnproof.target.variables import fill_url

_STARTUP_SECONDS = 120.0
_LAST_GRACE_SECONDS = 1.5  # its state is thrown away, and a run that is told to stop has 5 s in all


def servers_folder() -> Path:
    """Where real servers are installed, each in a folder named after its target."""
    return Path(os.environ.get("TURNPROOF_SERVERS") or Path.home() / ".cache" / "turnproof" / "servers").absolute()


def search_path(*folders: Path) -> str:
    """PATH and then these folders, so that the user's own build of a server comes before one that was installed."""
    return os.pathsep.join([os.environ.get("PATH") or os.defpath, *map(str, folders)])


class Launched:
    def __init__(self, target: Target, start: Start, upstream_url: str | None, log: Log | None = None) -> None:
        """Several may share a `log`."""
        self._target, self._start = target, start
        self._workspace = Workspace()
        self._scratch = self._workspace.folder
        self._installed = servers_folder() / target.name
        (self._scratch / "state").mkdir()
        self.env = {
            **{name: value for name, value in os.environ.items() if not name.startswith(start.without)},
            "PATH": search_path(self._installed / "bin"),
            "PORT": str(free_port()),
            "SCRATCH": str(self._scratch / "state"),
            "SERVER_FOLDER": str(self._installed),
            "SECRET": secrets.token_hex(16),
        }
        if upstream_url:
            self.env["UPSTREAM_URL"] = upstream_url
        self.env |= {name: self._filled(value) for name, value in start.env.items()}
        self.log = log or Log(self._scratch / "server.log", Redactor(secrets_of(target, self.env)))
        self.log.path.touch()
        self._process: subprocess.Popen[bytes] | None = None  # from when it is ready until it is stopped

    @property
    def url(self) -> str:
        return fill_url(self._target.url or "http://127.0.0.1:$PORT", self.env)

    def _filled(self, text: str) -> str:
        return Template(text).safe_substitute(self.env)

    async def start(self, client: Client, advice: str = "") -> None:
        """`advice` is for a command that ends too soon."""
        start, logged = self._start, self.log.path.stat().st_size
        if start.program and not self._which(start.program):
            where = "there" if "/" in start.program else f"on PATH or in {self._installed / 'bin'}"
            remedy = f"\nInstall it with:\n\n{start.install}" if start.install else ""
            raise TargetError(f"`{self._filled(start.program)}` is not {where}.{remedy}")
        for template in (start.folder / name for name in start.templates):
            write_atomically(Path(self.env["SCRATCH"], template.name), self._filled(read_text(template)))
        process = self._spawn()
        patience = self._target.wait or _STARTUP_SECONDS
        began = time.monotonic()
        while problem := await self._not_ready(client, logged):
            if (code := process.poll()) is not None:
                ended = f"The target's command ended with status {code} before it was ready."
                raise TargetError(ended + advice + self.log.tail())
            waited = time.monotonic() - began
            if waited > patience:
                raise TargetError(f"The target was not ready after {patience:g} s: {problem}.{self.log.tail()}")
            await asyncio.sleep(0.05 if waited < 2 else 0.25)  # a slow start needs the CPU for itself
        self._process = process

    def crash(self) -> str | None:
        """How its command has ended by itself, if it has. With status 0, it may have left a daemon running."""
        status = self._process.poll() if self._process else None
        if not status:
            return None
        if status < 0:
            return f"it got signal {-status} ({signal.strsignal(-status)})"
        return f"its command ended with status {status}"

    def _which(self, program: str) -> str | None:
        return shutil.which(self._filled(program), path=self.env["PATH"])

    async def _not_ready(self, client: Client, logged: int) -> str | None:
        """How the server fails to be ready, if it does. Its log had `logged` bytes when it was started."""
        start = self._start
        if start.port_in_log:
            whole_lines = self.log.text(logged).rpartition("\n")[0]
            if not (named := re.search(start.port_in_log, whole_lines)):
                return "no line of its log fits `port_in_log`"
            self.env["PORT"] = named[1]
        ready = root_url(self.url, self._filled(start.ready or "/"))
        answer = await client.send("GET", ready, deadline=5)
        if answer.ok or (answer.status and not start.ready):
            return None
        outcome = f"HTTP {answer.status}" if answer.status else answer.detail
        return f"{public_url(ready)} gives {outcome}"

    def _spawn(self) -> subprocess.Popen[bytes]:
        arguments = arguments_of(self._start.command, self.env)
        try:
            with self.log.path.open("ab") as log:
                return self._workspace.start(arguments, self._start.folder, self.env, log, log)
        except (OSError, ValueError) as error:
            raise TargetError(f"The target's command `{arguments[0]}` cannot be run: {error}.") from error

    def package_version(self, package: str) -> str | None:
        """The version of a package in the Python environment or the npm folder that the program is installed in."""
        program = self._which(self._start.program or package)
        if program is None:
            return None
        root = Path(program).parents[1]
        if is_file(manifest := root / package / "package.json"):
            return as_text(as_object(parse_or_none(manifest.read_bytes())).get("version")) or None
        folders = list(map(str, root.glob("lib/python*/site-packages")))
        return next((found.version for found in metadata.distributions(name=package, path=folders)), None)

    def stop(self) -> None:
        """End the server, so that it can be started again."""
        self._process = None
        self._workspace.stop()

    def remove(self) -> None:
        """End the server and all that it started, and delete its files."""
        self._workspace.remove(_LAST_GRACE_SECONDS)
