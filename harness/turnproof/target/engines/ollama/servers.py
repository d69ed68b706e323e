"""A scripted Ollama: one `ollama serve`, in which each route is a model.

Ollama starts a runner for a model as `ITS_OWN_PATH runner --model BLOB --port N`. So a copy of its program is started,
and then a small script takes that copy's place. The script only tells its arguments, and `runner.py` takes the port.
"""

from __future__ import annotations

import asyncio
import hashlib
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

from aiohttp import web

from turnproof.errors import TargetError
from turnproof.files import write_atomically
from turnproof.jsonio import Object, as_object, parse_or_none
from turnproof.net.http import Client
from turnproof.net.server import Server
from turnproof.target.engines import gguf
from turnproof.target.engines.base import RouteError, RouteUnsupported, advice_on_version
from turnproof.target.engines.bridge import Bridge, new_session
from turnproof.target.engines.ollama.runner import Runner
from turnproof.target.engines.ollama.settings import creation_of
from turnproof.target.engines.programs import find_program, output_of
from turnproof.target.engines.settings import model_of
from turnproof.target.launch import Launched
from turnproof.target.model import Route, Start, Target
from turnproof.target.ports import free_port
from turnproof.wire import Exchange

KNOWN_TO_WORK = ("0.24.0",)
_STAND_IN = Path(__file__).parents[1] / "shim" / "ollama_runner.py"
_SETTINGS = {
    "HOME": "$SCRATCH",
    "OLLAMA_HOST": "127.0.0.1:$PORT",
    "OLLAMA_NO_CLOUD": "1",
    "OLLAMA_KEEP_ALIVE": "-1",
    "OLLAMA_NUM_PARALLEL": "1024",  # a request whose call it cannot parse may keep its place for good
    "OLLAMA_MAX_LOADED_MODELS": "8",
    "OLLAMA_CONTEXT_LENGTH": str(gguf.CONTEXT),
}


class OllamaServers:
    def __init__(self, target: Target, mock_url: str, client: Client) -> None:
        program = find_program("ollama", "ollama").resolve()
        self.version = _version_of(program)
        self.advice = advice_on_version("Ollama", self.version, KNOWN_TO_WORK)
        self._mock_url, self._client = mock_url, client
        folder = model_of(target.routes[0]).folder
        start = Start(("$SCRATCH/bin/ollama", "serve"), folder, "/api/version", _SETTINGS, without=("OLLAMA_",))
        self._server = Launched(target, start, None)
        self.log = self._server.log
        self._copy = Path(self._server.env["SCRATCH"], "bin", "ollama")
        self._copy.parent.mkdir()
        shutil.copy(program, self._copy)
        (self._copy.parents[1] / "lib").symlink_to(program.parents[1] / "lib")  # its libraries, if it has any
        self._control = Server(self._take_runners_port)
        self._bridges: dict[str, Bridge] = {}  # by the digest of the model's file
        self._runners: dict[int, Server] = {}  # by their port
        self._models: dict[str, str] = {}  # by route

    async def open(self) -> None:
        self._session = new_session()
        await self._control.start()
        await self._server.start(self._client, self.advice)
        command = shlex.join([sys.executable, "-I", "-S", str(_STAND_IN), str(self._control.port)])
        self._copy.unlink()
        write_atomically(self._copy, f'#!/bin/sh\nexec {command} "$@"\n')
        self._copy.chmod(0o700)

    async def start(self, route: Route) -> str:
        name, model = route.name or "", route.model or ""
        bridge = Bridge(route, self._mock_url, self._session)
        file = gguf.model_file(name, bridge.vocabulary, head_size=0)
        digest = hashlib.sha256(file).hexdigest()
        self._bridges[digest], self._models[name] = bridge, model
        await self._client.send("POST", f"{self._server.url}/api/blobs/sha256:{digest}", body=file, deadline=30)
        answer = await self._post("create", model=model, files={"model.gguf": f"sha256:{digest}"}, **creation_of(route))
        if answer.ok:
            answer = await self._post("chat", model=model, **_ONLY_RENDER)
        error = str(as_object(parse_or_none(answer.body)).get("error", answer.detail))
        if "unknown renderer" in error:
            raise RouteUnsupported(f"Ollama {self.version} does not have the renderer of this route.")
        if not answer.ok:
            raise RouteError(f"Ollama did not load `{name}`: {error}.{self.advice}")
        return self._server.url

    async def crash(self, route_name: str) -> str | None:
        """No route has a process of its own. If the one that they share ends, so does the run."""
        return None

    async def stop(self, route_name: str) -> None:
        await self._post("generate", model=self._models.pop(route_name), keep_alive=0)

    async def close(self) -> None:
        await asyncio.to_thread(self._server.remove)
        for server in (self._control, *self._runners.values()):
            await server.stop()
        await self._session.close()

    async def _post(self, path: str, **fields: object) -> Exchange:
        body = json.dumps({"stream": False, **fields}).encode()
        return await self._client.send("POST", f"{self._server.url}/api/{path}", body=body, deadline=60)

    async def _take_runners_port(self, _request: web.BaseRequest, body: bytes, _path: str) -> web.StreamResponse:
        told = json.loads(body)
        digest = told["model"].rpartition("-")[2]
        runner = Server(Runner(self._bridges[digest]).handle, port=told["port"])
        if earlier := self._runners.pop(runner.port, None):
            await earlier.stop()
        await runner.start()
        self._runners[runner.port] = runner
        return web.Response()


# This loads the model and tries its renderer, and asks for no reply.
_ONLY_RENDER: Object = {"messages": [{"role": "user", "content": "Hello."}], "_debug_render_only": True}


def _version_of(program: Path) -> str:
    """The program would tell the version of a server that is running, so it is pointed at none."""
    nowhere = {"OLLAMA_HOST": f"127.0.0.1:{free_port()}"}
    found = re.search(r"version is (\S+)", output_of("ask Ollama for its version", program, "-v", env=nowhere).stdout)
    if found is None:
        raise TargetError(f"{program} is no Ollama: it tells no version.")
    return found[1]
