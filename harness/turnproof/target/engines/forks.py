"""The servers of an engine that is written in Python. It takes long to import, so all are forks of one launcher."""

from __future__ import annotations

import asyncio
import json
import re
import shutil
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path

from turnproof.errors import TargetError
from turnproof.files import write_atomically
from turnproof.jsonio import Object
from turnproof.net.http import Client
from turnproof.target.engines.base import RouteError, RouteUnsupported
from turnproof.target.engines.programs import QUIET
from turnproof.target.engines.settings import model_of
from turnproof.target.launch import Launched
from turnproof.target.model import Route, Start, Target
from turnproof.target.ports import free_port

_LAUNCHER = Path(__file__).with_name("shim") / "launcher.py"
_STARTUP_SECONDS = 300.0
_ONE_THREAD = {"TOKENIZERS_PARALLELISM": "false", "OMP_NUM_THREADS": "1"}
# The `config.json` of a model that is never loaded.
TINY_LLAMA = {
    "architectures": ["LlamaForCausalLM"],
    "model_type": "llama",
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_attention_heads": 1,
    "num_hidden_layers": 1,
    "max_position_embeddings": 2**21,
}


def added_token(number: int, marker: str, *, special: bool) -> Object:
    """An entry of `added_tokens` in a `tokenizer.json`."""
    plain = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    return {"id": number, "content": marker, "special": special, **plain}


def tokenizer_config(end: str) -> Object:
    settings = {"tokenizer_class": "PreTrainedTokenizerFast", "clean_up_tokenization_spaces": False}
    return {**settings, "bos_token": end, "eos_token": end}


class ForkedServers(ABC):
    title: str
    version: str
    advice: str
    unknown_parser: re.Pattern[str]  # what the log then says

    def __init__(
        self, target: Target, mock_url: str, client: Client, *, python: Path, core: str, env: Mapping[str, str]
    ) -> None:
        """`core` is the module in `shim/` that serves a route."""
        folder = model_of(target.routes[0]).folder
        start = Start((str(python), str(_LAUNCHER), core), folder, ready="/", env={**QUIET, **_ONE_THREAD, **env})
        self._patience = target.wait or _STARTUP_SECONDS
        self._launcher = Launched(replace(target, wait=self._patience), start, mock_url)
        self._client = client
        self._scratch = Path(self._launcher.env["SCRATCH"])
        self.log = self._launcher.log

    @abstractmethod
    async def arguments_for(self, route: Route, folder: Path) -> list[str]:
        """Write the model into `folder`, and return the arguments of its server."""

    async def open(self) -> None:
        # A checkout keeps the version that it had when it was installed, which may be one that is known to work.
        moved = f" The scripted engine builds on private interfaces of {self.title}, which may have moved in this copy."
        await self._launcher.start(self._client, self.advice or moved)

    async def start(self, route: Route) -> str:
        name = route.name or ""
        log_start = self.log.path.stat().st_size
        own = await self.arguments_for(route, self._scratch / name)
        port = free_port()
        arguments = [*own, "--host=127.0.0.1", f"--port={port}", f"--served-model-name={route.model}"]
        write_atomically(self._scratch / f"{name}.json", json.dumps(arguments))
        await self._tell("PUT", name)
        url, give_up = f"http://127.0.0.1:{port}", time.monotonic() + self._patience
        while not (await self._client.send("GET", f"{url}/v1/models", deadline=5)).ok:
            if not await self._tell("GET", name) or time.monotonic() > give_up:
                await self.stop(name)
                if self.unknown_parser.search(self.log.text(log_start)):
                    raise RouteUnsupported(f"{self.title} {self.version} does not have a parser of this route.")
                last_lines = "\n".join(self.log.last_lines(log_start)[-12:])
                raise RouteError(f"{self.title} did not start for `{name}`.{self.advice} Its log ends:\n{last_lines}")
            await asyncio.sleep(0.1)
        return url

    async def crash(self, route_name: str) -> str | None:
        answer = await self._client.send("GET", f"{self._launcher.url}/{route_name}", deadline=30)
        return "its process ended" if answer.status == HTTPStatus.GONE else None

    async def stop(self, route_name: str) -> None:
        await self._tell("DELETE", route_name)
        shutil.rmtree(self._scratch / route_name, ignore_errors=True)

    async def close(self) -> None:
        await asyncio.to_thread(self._launcher.remove)

    async def _tell(self, method: str, name: str) -> bool:
        answer = await self._client.send(method, f"{self._launcher.url}/{name}", deadline=30)
        if not answer.status:
            raise TargetError(f"The process that starts {self.title}'s servers has ended: {answer.detail}.")
        return answer.ok
