"""The mock as a server of its own, playing scenarios or recordings to any client."""

from __future__ import annotations

import asyncio
import signal
from collections.abc import Callable, Sequence
from pathlib import Path

from aiohttp import web

from turnproof.cassette.model import Cassette
from turnproof.cassette.readers import NotARecording, read_recording
from turnproof.errors import InputError
from turnproof.files import shown
from turnproof.mock.model import MODEL, MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.replay import Replayer
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.net.server import Handler, Server
from turnproof.protocols.base import Vendor
from turnproof.report.terminal import count
from turnproof.scenario.loading import load_scenario, looks_like_scenario
from turnproof.scenario.model import Scenario
from turnproof.transcript.model import Hop


def handler_for(paths: Sequence[Path], vendor: Vendor | None = None) -> tuple[Handler, str]:
    """What serves these files and folders, and a few words on it."""
    scenarios: list[Scenario] = []
    hops: list[Hop] = []
    for path in paths:
        for file in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]:
            try:
                hops += map(Hop, read_recording(file))
            except InputError as error:
                if looks_like_scenario(file):
                    scenarios.append(load_scenario(file))
                elif file is path or not isinstance(error, NotARecording):
                    raise
    if scenarios and hops:
        raise InputError("Serve scenarios or recordings, not both. `turnproof import` makes a scenario of a recording.")
    if scenarios:
        model = MockModel(OpenTurns(), ScenarioMatcher(scenarios), vendor)
        return model.handle, f"{count(len(scenarios), 'scenario')} as `{MODEL}`"
    if not hops:
        raise InputError(f"There is no scenario and no recording in {', '.join(map(shown, paths))}.")
    return _replaying(Replayer(Cassette(tuple(hops)), repeat=True)), count(len(hops), "recorded exchange")


def _replaying(replayer: Replayer) -> Handler:
    async def handle(request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        if request.method == "GET" and path == "/health":  # so that a script can wait for the server
            return web.json_response({"status": "ok"})
        return await replayer.handle(request, body, path)

    return handle


async def serve_until_stopped(
    paths: Sequence[Path], host: str, port: int, vendor: Vendor | None, say: Callable[[str], None]
) -> None:
    handler, what = handler_for(paths, vendor)
    server, stopped = Server(handler, host, port), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    await server.start()
    say(f"Serving {what} at {server.url}/v1 (Ctrl-C stops it)")
    await stopped.wait()
    await server.stop()
