"""The cassettes of one target: where each case's is, whether it is fresh, and playing it."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from os.path import isdir
from pathlib import Path

from aiohttp import web

from turnproof import __version__
from turnproof.cassette import store
from turnproof.cassette.model import Cassette, Hop
from turnproof.clients.link import CaseError
from turnproof.clients.services import Endpoint
from turnproof.files import bundled, is_file, shown
from turnproof.jsonio import Object, as_object, without_none
from turnproof.mock.replay import Replayer
from turnproof.net.server import Server
from turnproof.scenario.cases import Case
from turnproof.transcript.facts import TargetFacts

_PROBES = "_probes"
_ADVICE = "Record it with --cassette-mode=missing."
# What a replay builds its requests from, in a cassette's heading and its target facts.
_TYPES = {
    **dict.fromkeys(("marker", "model", "force_field"), str),
    **dict.fromkeys(("approach", "body", "prompt_body", "syntax"), dict),
    "prompt_path": list,
    "max_output_tokens": int,
}


def default_folder(target: str, mode: str) -> Path:
    """`cassettes/<target>`, or for a replay that has none there, the cassettes that ship with turnproof."""
    own, shipped = Path("cassettes") / _below(target), bundled("cassettes") / _below(target)
    return shipped if mode == "replay" and not isdir(own) and isdir(shipped) else own.absolute()  # noqa: PTH112


def _below(name: str) -> Path:
    """A name as a path that leads only downwards. A file called `...yaml` gives the name `..`."""
    return Path(*(part if part.strip(".") else "_" + part for part in name.split("/")))


class CassetteFolder:
    def __init__(self, folder: Path, target: str) -> None:
        self.folder = folder
        self._target = target
        self._probed: dict[Path, TargetFacts | None] = {}
        self._saved: set[Path] = set()
        self._server: Server | None = None
        self._replayer: Replayer | None = None

    def _path(self, case: Case) -> Path:
        return self.folder / _below(case.scenario.id) / f"{case.variant}.yaml"

    def _probe_path(self, case: Case) -> Path:
        return (
            self.folder / _PROBES / f"{'-'.join(filter(None, [case.protocol.name, case.route, case.extension]))}.yaml"
        )

    def about(self) -> Object:
        """Where and when the cassettes were recorded, if there are any."""
        first = min(self.folder.glob(f"{_PROBES}/*.yaml"), default=None) if isdir(self.folder) else None  # noqa: PTH112
        if first is None:
            return {}
        probes = store.load(first)
        _facts_of(probes, first)
        return dict(probes.about)

    def probed(self, case: Case) -> TargetFacts | None:
        """What probing found when this route and protocol were recorded."""
        path = self._probe_path(case)
        if path not in self._probed:
            self._probed[path] = _facts_of(store.load(path), path) if is_file(path) else None
        return self._probed[path]

    def take(self, case: Case) -> tuple[Cassette, TargetFacts]:
        path = self._path(case)
        if not is_file(path):
            raise CaseError(f"There is no cassette {shown(path)}. {_ADVICE}")
        cassette = store.load(path)
        return cassette, _facts_of(cassette, path)

    def stale(self, case: Case, detail: str = "") -> CaseError:
        changed = f"The cassette {shown(self._path(case))} is stale: its scenario has changed since it was recorded."
        return CaseError(f"{changed} {_ADVICE} {detail}".strip())

    def put(self, case: Case, endpoint: Endpoint, entries: Sequence[Hop], marker: str) -> None:
        own = {"case": case.id, "scenario": case.scenario.digest, "marker": marker or None}
        store.save(self._path(case), Cassette(tuple(entries), self._about(endpoint, own)), endpoint.secrets)

    def put_probes(self, case: Case, endpoint: Endpoint) -> None:
        path = self._probe_path(case)
        if path not in self._saved:
            self._saved.add(path)
            store.save(path, Cassette(endpoint.probes, self._about(endpoint, {})), endpoint.secrets)

    def _about(self, endpoint: Endpoint, own: Object) -> Object:
        where = {"target": self._target, "version": endpoint.version, "recorded": f"{datetime.now(UTC):%Y-%m-%d}"}
        return without_none({**where, "turnproof": __version__, **own, "approach": endpoint.facts.to_json()})

    @asynccontextmanager
    async def serving(self, cassette: Cassette) -> AsyncIterator[str]:
        """The URL at which the mock server plays a cassette."""
        if self._server is None:
            self._server = Server(self._serve)
            await self._server.start()
        # A request that got no reply is answered with a stand-in here, so that the client learns which entry it was.
        entries = [
            e if e.exchange.status else replace(e, exchange=replace(e.exchange, ending="deadline"))
            for e in cassette.entries
        ]
        self._replayer = Replayer(replace(cassette, entries=tuple(entries)))
        try:
            yield self._server.url
        finally:
            self._replayer = None

    async def _serve(self, request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        assert self._replayer
        return await self._replayer.handle(request, body, path)

    async def close(self) -> None:
        if self._server:
            await self._server.stop()


def _facts_of(cassette: Cassette, path: Path) -> TargetFacts:
    given = {**as_object(cassette.about.get("approach")), **cassette.about}
    if wrong := [key for key, kind in _TYPES.items() if key in given and not isinstance(given[key], kind)]:
        raise CaseError(f"{shown(path)} is damaged: `{wrong[0]}` has a value of the wrong type. {_ADVICE}")
    try:
        return TargetFacts.from_json(cassette.about["approach"])
    except (KeyError, TypeError) as error:
        raise CaseError(f"{shown(path)} was not recorded by a run of this case. {_ADVICE}") from error
