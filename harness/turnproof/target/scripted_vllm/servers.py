"""The servers of a scripted vLLM: one for each route, started when it is needed, and a few at a time."""

from __future__ import annotations

import asyncio
import json
import re
import shutil
import time
from collections.abc import Collection
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from turnproof.errors import TargetError
from turnproof.files import write_atomically
from turnproof.net.http import Client
from turnproof.target.launch import Launched, free_port
from turnproof.target.model import Route, Start, Target
from turnproof.target.scripted_vllm.environment import QUIET, find_environment, own_folder, stand_in_tokenizer
from turnproof.target.scripted_vllm.models import NotInThisVllm, arguments_for

_SHIM = Path(__file__).with_name("shim")
_MOST_RUNNING = 3
_STARTUP_SECONDS = 300.0
_UNKNOWN_PARSER = re.compile(
    r"invalid (tool call|reasoning) parser|(Tool|Reasoning) parser '.*' not found|not been registered"
)
_SETTINGS = {
    **QUIET,
    "VLLM_TARGET_DEVICE": "cpu",
    "VLLM_HOST_IP": "127.0.0.1",
    "VLLM_ENABLE_RESPONSES_API_STORE": "1",
    "VLLM_LOGGING_LEVEL": "WARNING",
    "TOKENIZERS_PARALLELISM": "false",
    "OMP_NUM_THREADS": "1",
}


class RouteError(Exception):
    """One route's server does not start. The others may."""


class VllmServers:
    def __init__(self, target: Target, upstream_url: str | None, client: Client) -> None:
        self.vllm = find_environment()
        command = (str(self.vllm.python), str(_SHIM / "launcher.py"))
        assert target.routes[0].pair
        start = Start(
            command,
            target.routes[0].pair.folder,
            ready="/",
            env={**_SETTINGS, "VLLM_CACHE_ROOT": str(own_folder() / "cache")},
        )
        self._patience = target.wait or _STARTUP_SECONDS
        self.launcher = Launched(replace(target, wait=self._patience), start, upstream_url)
        self._client, self._scratch = client, Path(self.launcher.env["SCRATCH"])
        self._stand_in = cache(partial(stand_in_tokenizer, self.vllm.python))
        self._urls: dict[str, str] = {}  # of those that run, the one used last at the end
        self._starting = asyncio.Lock()

    async def url_of(self, route: Route, in_use: Collection[str | None]) -> str:
        """Start the route's server, unless it runs. Those that were idle longest make room for it."""
        name = route.name or ""
        if name not in self._urls:
            async with self._starting:
                idle = [other for other in self._urls if other not in in_use and other != name]
                for other in idle[: max(0, len(self._urls) + 1 - _MOST_RUNNING)]:
                    await self.stop(other)
                self._urls[name] = self._urls.get(name) or await self._start(route, name)
        self._urls[name] = self._urls.pop(name)
        return self._urls[name]

    async def stop(self, name: str) -> None:
        del self._urls[name]
        await self._tell("DELETE", name)
        shutil.rmtree(self._scratch / name, ignore_errors=True)

    async def _start(self, route: Route, name: str) -> str:
        assert route.pair
        port, log = free_port(), self.launcher.log
        folder, logged = self._scratch / name, log.path.stat().st_size
        own = await asyncio.to_thread(arguments_for, route.pair, route.syntax or {}, folder, self.vllm, self._stand_in)
        arguments = [*own, "--host=127.0.0.1", f"--port={port}", f"--served-model-name={route.model}"]
        write_atomically(self._scratch / f"{name}.json", json.dumps(arguments))
        await self._tell("PUT", name)
        url, give_up = f"http://127.0.0.1:{port}", time.monotonic() + self._patience
        while not (await self._client.send("GET", f"{url}/health", deadline=5)).ok:
            if not await self._tell("GET", name) or time.monotonic() > give_up:
                await self._tell("DELETE", name)
                if _UNKNOWN_PARSER.search(log.text(logged)):
                    raise NotInThisVllm(f"vLLM {self.vllm.version} does not have a parser of this route.")
                last_lines = "\n".join(log.last_lines(logged)[-12:])
                raise RouteError(f"vLLM did not start for `{name}`.{self.vllm.advice()} Its log ends:\n{last_lines}")
            await asyncio.sleep(0.05)
        return url

    async def _tell(self, method: str, name: str) -> bool:
        answer = await self._client.send(method, f"{self.launcher.url}/{name}", deadline=30)
        if not answer.status:
            raise TargetError(f"The process that starts vLLM's servers has ended: {answer.detail}.")
        return answer.ok
