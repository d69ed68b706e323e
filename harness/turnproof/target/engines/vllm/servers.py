"""The servers of a scripted vLLM: one for each route, all of them children of one launcher."""

from __future__ import annotations

import asyncio
import json
import re
import shutil
import time
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from turnproof.errors import TargetError
from turnproof.files import write_atomically
from turnproof.net.http import Client
from turnproof.target.engines.base import RouteError, RouteUnsupported
from turnproof.target.engines.vllm.environment import QUIET, find_environment, own_folder, stand_in_tokenizer
from turnproof.target.engines.vllm.models import arguments_for
from turnproof.target.engines.vllm.settings import model_of
from turnproof.target.launch import Launched, free_port
from turnproof.target.model import Route, Start, Target

_SHIM = Path(__file__).with_name("shim")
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


class VllmServers:
    def __init__(self, target: Target, upstream_url: str | None, client: Client) -> None:
        self._vllm = find_environment()
        self.version = self._vllm.version
        self.advice = self._vllm.advice()
        command = (str(self._vllm.python), str(_SHIM / "launcher.py"))
        start = Start(
            command,
            model_of(target.routes[0]).folder,
            ready="/",
            env={**_SETTINGS, "VLLM_CACHE_ROOT": str(own_folder() / "cache")},
        )
        self._patience = target.wait or _STARTUP_SECONDS
        self.launcher = Launched(replace(target, wait=self._patience), start, upstream_url)
        self._client, self._scratch = client, Path(self.launcher.env["SCRATCH"])
        self._stand_in = cache(partial(stand_in_tokenizer, self._vllm.python))

    async def stop(self, route_name: str) -> None:
        await self._tell("DELETE", route_name)
        shutil.rmtree(self._scratch / route_name, ignore_errors=True)

    async def start(self, route: Route) -> str:
        name = route.name or ""
        port, log = free_port(), self.launcher.log
        folder, log_start = self._scratch / name, log.path.stat().st_size
        own = await asyncio.to_thread(arguments_for, route, folder, self._vllm, self._stand_in)
        arguments = [*own, "--host=127.0.0.1", f"--port={port}", f"--served-model-name={route.model}"]
        write_atomically(self._scratch / f"{name}.json", json.dumps(arguments))
        await self._tell("PUT", name)
        url, give_up = f"http://127.0.0.1:{port}", time.monotonic() + self._patience
        while not (await self._client.send("GET", f"{url}/health", deadline=5)).ok:
            if not await self._tell("GET", name) or time.monotonic() > give_up:
                await self._tell("DELETE", name)
                if _UNKNOWN_PARSER.search(log.text(log_start)):
                    raise RouteUnsupported(f"vLLM {self.version} does not have a parser of this route.")
                last_lines = "\n".join(log.last_lines(log_start)[-12:])
                raise RouteError(f"vLLM did not start for `{name}`.{self.advice} Its log ends:\n{last_lines}")
            await asyncio.sleep(0.05)
        return url

    async def _tell(self, method: str, name: str) -> bool:
        answer = await self._client.send(method, f"{self.launcher.url}/{name}", deadline=30)
        if not answer.status:
            raise TargetError(f"The process that starts vLLM's servers has ended: {answer.detail}.")
        return answer.ok
