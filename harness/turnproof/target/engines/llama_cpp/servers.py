"""The servers of a scripted llama.cpp: one `llama-server` for each route, with `hook.cpp` in the model's place."""

from __future__ import annotations

import asyncio
import hashlib
import os
import re
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from turnproof.cassette.redact import Redactor
from turnproof.errors import TargetError
from turnproof.files import write_atomically
from turnproof.jsonio import objects, parse_or_none
from turnproof.net.http import Client
from turnproof.target.engines import gguf
from turnproof.target.engines.base import RouteError, RouteUnsupported
from turnproof.target.engines.bridge import Bridge, new_session
from turnproof.target.engines.programs import find_program, output_of
from turnproof.target.engines.relay import Relay
from turnproof.target.engines.settings import model_of
from turnproof.target.engines.vocabulary import PADDING
from turnproof.target.launch import Launched, servers_folder
from turnproof.target.log import Log
from turnproof.target.model import Route, Start, Target
from turnproof.target.processes import Workspace

_HOOK = Path(__file__).with_name("hook.cpp")
_HOOK_GREETING = "turnproof's hook is in place"
_TEMPLATE_REFUSED = "chat template is not supported"
_MOST_TOKENS = 4096  # of a reply whose request sets no limit
_SECONDS_BETWEEN_LOOKS = 0.2
_ARGUMENTS = (
    *("--host", "127.0.0.1", "--port", "$PORT", "--offline", "--jinja", "--parallel", "1", "--threads", "1"),
    *("--ctx-size", str(gguf.CONTEXT), "--n-predict", str(_MOST_TOKENS), "--ubatch-size", "32", "--device", "none"),
    *("--no-cache-prompt", "--cache-ram", "0", "--no-warmup", "--fit", "off"),  # the hook computes nothing to keep
)


class LlamaCppServers:
    def __init__(self, target: Target, mock_url: str, client: Client) -> None:
        if sys.platform != "linux":
            raise TargetError("The scripted llama.cpp needs Linux, since it preloads a library into the server.")
        self._program = find_program("llama-server", "llama-cpp")
        self.version = _version_of(self._program)
        self.advice = ""  # it builds on llama.h alone
        self._hook = _compiled_hook()
        self._target, self._mock_url, self._client = target, mock_url, client
        self._workspace = Workspace()
        self.log = Log(self._workspace.folder / "servers.log", Redactor(()))
        self._running: dict[str, tuple[Launched, Relay]] = {}

    async def open(self) -> None:
        self.log.path.touch()
        self._session = new_session()

    async def start(self, route: Route) -> str:
        name, model = route.name or "", model_of(route)
        bridge = Bridge(route, self._mock_url, self._session)
        relay = Relay(bridge, partial(self._until_idle, name))
        env = {
            "LD_PRELOAD": str(self._hook),
            "TURNPROOF_RELAY_PORT": str(await relay.start()),
            "TURNPROOF_VOCABULARY_SIZE": str(len(bridge.vocabulary)),
            "TURNPROOF_PADDING": str(bridge.vocabulary.id_of(PADDING)),
            "TURNPROOF_MOST_TOKENS": str(_MOST_TOKENS),
            "HOME": "$SCRATCH",  # so that no file of the user's configures it
        }
        files = ("--model", "$SCRATCH/model.gguf", "--chat-template-file", "$SCRATCH/template.jinja")
        command = (str(self._program), *_ARGUMENTS, *files, "--alias", route.model or name, *model.args)
        start = Start(command, model.folder, ready="/health", env=env, without=("LLAMA_",))
        server = Launched(self._target, start, None, self.log)
        self._running[name] = server, relay
        scratch = Path(server.env["SCRATCH"])
        write_atomically(scratch / "template.jinja", bridge.template_text)
        write_atomically(scratch / "model.gguf", gguf.model_file(name, bridge.vocabulary))
        log_start = self.log.path.stat().st_size
        try:
            await server.start(self._client)
        except TargetError as error:
            await self.stop(name)
            if _TEMPLATE_REFUSED in self.log.text(log_start):
                raise RouteUnsupported("llama.cpp refuses to start with this chat template.") from None
            raise RouteError(f"llama.cpp did not start for `{name}`. {error}") from None
        if _HOOK_GREETING not in self.log.text(log_start):
            raise TargetError(
                f"{self._program} is linked statically, so the scripted model cannot be put into it. "
                "Build it with -DBUILD_SHARED_LIBS=ON."
            )
        return server.url

    async def crash(self, route_name: str) -> str | None:
        server, _ = self._running[route_name]
        return server.crash()

    async def stop(self, route_name: str) -> None:
        server, relay = self._running.pop(route_name)
        await relay.stop()
        await asyncio.to_thread(server.remove)

    async def close(self) -> None:
        await asyncio.gather(*map(self.stop, list(self._running)))
        await self._session.close()
        self._workspace.remove(grace=0)

    async def _until_idle(self, route_name: str) -> None:
        """The hook is not told when the server drops a request whose client has left."""
        server, _ = self._running[route_name]
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            answer = await self._client.send("GET", f"{server.url}/slots", deadline=30)
            if [slot.get("is_processing") for slot in objects(parse_or_none(answer.body))] == [False]:
                return


def _version_of(program: Path) -> str:
    """Its build number and commit. Only the commit counts in a build that knows no number."""
    said = output_of("ask llama.cpp for its version", program, "--version")
    found = re.search(r"version: (.*)", said.stderr + said.stdout)
    version = found[1].strip() if found else "unknown"
    for package in (program.resolve().parents[1] / "conda-meta").glob("llama.cpp-*.json"):
        return re.sub(r"^\d+", package.name.split("-")[1], version)  # conda-forge's builds all have the number 1
    return version


def _compiled_hook() -> Path:
    """It is compiled once."""
    digest = hashlib.sha256(_HOOK.read_bytes()).hexdigest()[:12]
    library = servers_folder() / "hooks" / f"llama-cpp-{digest}.so"
    if library.is_file():
        return library
    compiler, *compiler_options = os.environ.get("CXX", "").split() or ["c++"]
    if shutil.which(compiler) is None:
        raise TargetError(
            f"The scripted llama.cpp needs a C++ compiler for one small file, and there is no `{compiler}` on PATH. "
            "Install one, as with `apt install g++`, or name it in CXX."
        )
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch, library.name)
        options = (*compiler_options, "-std=c++17", "-O1", "-shared", "-fPIC")
        output_of("compile the hook for llama.cpp", compiler, *options, "-o", built, _HOOK, "-ldl")
        write_atomically(library, built.read_bytes())
    return library
