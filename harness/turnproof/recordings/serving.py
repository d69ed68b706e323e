"""The mock as a server of its own, playing scenarios or recordings to any client."""

from __future__ import annotations

import asyncio
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from aiohttp import web

from turnproof.cassette.model import Cassette
from turnproof.cassette.readers import NotARecording, read_recording
from turnproof.cassette.redact import Redactor
from turnproof.errors import InputError
from turnproof.files import shown
from turnproof.mock.model import MODEL, MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.replay import Replayer
from turnproof.mock.standalone import ScenarioMatcher, Visit
from turnproof.net.server import Handler, Server
from turnproof.protocols.base import Vendor
from turnproof.protocols.delivery import Delivery
from turnproof.recordings.reproducing import export_line, started_for_script
from turnproof.recordings.visitors import Visitors
from turnproof.report.wording import count, one_line
from turnproof.results import Run, TargetInfo
from turnproof.scenario.loading import load_scenario, looks_like_scenario
from turnproof.scenario.model import Scenario
from turnproof.target.model import Target
from turnproof.transcript.model import Hop
from turnproof.transcript.script import NO_TURN

_MOST_NOTES = 10


def _read_served(paths: Sequence[Path]) -> tuple[list[Scenario], list[Hop]]:
    """The scenarios in these files and folders, or else the recorded exchanges."""
    scenarios: list[Scenario] = []
    hops: list[Hop] = []
    for path in paths:
        files = sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]
        for file in files:
            try:
                hops += map(Hop, read_recording(file))
            except InputError as error:
                if looks_like_scenario(file):
                    scenarios.append(load_scenario(file))
                elif file is path or not isinstance(error, NotARecording):
                    raise
    if scenarios and hops:
        raise InputError("Serve scenarios or recordings, not both. `turnproof import` makes a scenario of a recording.")
    if not (scenarios or hops):
        raise InputError(f"There is no scenario and no recording in {', '.join(map(shown, paths))}.")
    return scenarios, hops


def handler_for(
    paths: Sequence[Path],
    vendor: Vendor | None = None,
    delivery: Delivery | None = None,
    say: Callable[[str], None] = lambda _: None,
) -> tuple[Handler, str]:
    """What serves these files and folders, and a few words on it."""
    scenarios, hops = _read_served(paths)
    if hops:
        return _replaying(Replayer(Cassette(tuple(hops)), repeat=True)), count(len(hops), "recorded exchange")
    matcher = ScenarioMatcher(scenarios, delivery=delivery, keep=lambda visit: say(_log_line(visit)))
    return MockModel(OpenTurns(), matcher, vendor).handle, _served(scenarios)


def _served(scenarios: Sequence[Scenario]) -> str:
    return f"{count(len(scenarios), 'scenario')} as `{MODEL}`"


def _log_line(visit: Visit) -> str:
    place = "on the side" if visit.turn is None else "no turn"
    if visit.scenario and visit.turn != NO_TURN:
        place = f"turn {visit.turn} of {visit.scenario.id}"
    return one_line(f"POST {Redactor().text(visit.exchange.path)} {visit.exchange.status}: {place}")


def _replaying(replayer: Replayer) -> Handler:
    async def handle(request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        if request.method == "GET" and path == "/health":  # so that a script can wait for the server
            return web.json_response({"status": "ok"})
        return await replayer.handle(request, body, path)

    return handle


def _set_by_signal() -> asyncio.Event:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    return stopped


async def serve_with_target(target: Target, port: int, say: Callable[[str], None]) -> None:
    serving = asyncio.current_task()
    assert serving
    for number in (signal.SIGINT, signal.SIGTERM):  # also while the target is still starting
        asyncio.get_running_loop().add_signal_handler(number, lambda: serving.cancelling() or serving.cancel())
    with suppress(asyncio.CancelledError):
        async with started_for_script(target, port) as variables:
            say(f"Serving {one_line(target.name)} (Ctrl-C stops it). Set these for the script of a bug report:")
            say(export_line(variables))
            await asyncio.Event().wait()


async def serve_until_stopped(handler: Handler, what: str, host: str, port: int, say: Callable[[str], None]) -> None:
    server, stopped = Server(handler, host, port), _set_by_signal()
    await server.start()
    say(f"Serving {what} at {server.url}/v1 (Ctrl-C stops it)")
    await stopped.wait()
    await server.stop()


def judging_visitors(
    paths: Sequence[Path], vendor: Vendor | None, delivery: Delivery | None, say: Callable[[str], None]
) -> tuple[Visitors, str]:
    scenarios, hops = _read_served(paths)
    if hops:
        raise InputError("--report needs scenarios. `turnproof import` makes a scenario of a recording.")
    return Visitors(scenarios, vendor, delivery, lambda visit: say(_log_line(visit))), _served(scenarios)


def run_of(visitors: Visitors, command: str) -> Run:
    """The verdict on all who have called."""
    notes = list(visitors.unreached())[:_MOST_NOTES]
    return Run(
        TargetInfo("clients"),
        "recordings",
        tuple(sorted(visitors.results(), key=lambda case: case.id)),
        date=f"{datetime.now(UTC):%Y-%m-%d}",
        command=command,
        notes=tuple(map(Redactor().text, notes)),
    )
