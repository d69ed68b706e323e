"""The cassettes of one target: where each case's is, and what it was recorded with."""

from __future__ import annotations

import json
from contextlib import suppress
from datetime import UTC, datetime
from os.path import isdir
from pathlib import Path

from turnproof import __version__
from turnproof.cassette import store
from turnproof.cassette.about import about_script, about_target, read_facts
from turnproof.cassette.loading import Malformed, Unreadable
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import fits_masked
from turnproof.clients.link import CaseError
from turnproof.clients.services import Endpoint
from turnproof.files import bundled, is_file, shown
from turnproof.jsonio import Object, without_none
from turnproof.judge.outages import possible_outages
from turnproof.run.case_results import is_built_in, suite_version
from turnproof.run.probing import declared_facts
from turnproof.scenario.cases import Case
from turnproof.target.model import Route, Target
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Transcript

_PROBES = "_probes"
_SETTINGS = (
    "model",
    "body",
    "mocked",
    "flavour",
    "system_prompt",
    "upstream_vendor",
    "repairs_history",
    "reasoning_body",
)
_ADVICE = "Record it with --cassette-mode=missing."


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

    def predates(self, case: Case) -> bool:
        """Whether a built-in scenario has no cassettes, and the suite has changed since the others were recorded."""
        if not is_built_in(case.scenario.path) or isdir(self._path(case).parent):  # noqa: PTH112
            return False
        probes = self._probe_path(case)
        return is_file(probes) and store.load(probes).about.get("suite") != suite_version()

    def take(self, case: Case) -> tuple[Cassette, TargetFacts]:
        path = self._path(case)
        if not is_file(path):
            raise CaseError(f"There is no cassette {shown(path)}. {_ADVICE}")
        cassette = store.load(path)
        return cassette, _facts_of(cassette, path)

    def stale(self, case: Case, detail: str = "") -> CaseError:
        changed = f"The cassette {shown(self._path(case))} is stale: its scenario has changed since it was recorded."
        return CaseError(f"{changed} {_ADVICE}", detail)

    def put(self, endpoint: Endpoint, transcript: Transcript) -> bool:
        assert transcript.script
        about = self._about(endpoint, about_target(transcript.facts) | about_script(transcript.script))
        return self._save(self._path(transcript.script.case), Cassette(transcript.cassette_hops, about), endpoint)

    def _save(self, path: Path, cassette: Cassette, endpoint: Endpoint) -> bool:
        """False if the old cassette stays, because the new traffic may show an outage that it does not."""
        outages = possible_outages(cassette.hops)
        with suppress(Unreadable):
            if outages and not outages <= possible_outages(store.load(path).hops):
                return False
        store.save(path, cassette, endpoint.secrets)
        return True

    def put_probes(self, case: Case, endpoint: Endpoint) -> None:
        path = self._probe_path(case)
        if path not in self._saved:
            self._saved.add(path)
            self._save(path, Cassette(endpoint.probes, self._about(endpoint, {"suite": suite_version()})), endpoint)

    def _about(self, endpoint: Endpoint, own: Object) -> Object:
        where = {"target": self._target, "version": endpoint.version, "recorded": f"{datetime.now(UTC):%Y-%m-%d}"}
        return without_none({**where, "turnproof": __version__, **about_target(endpoint.facts), **own})


def fits_target(recorded: TargetFacts, target: Target, route: Route, protocol: str) -> bool:
    """Whether a target still has the settings that a cassette was recorded with. Secrets in them do not count."""
    declared = declared_facts(target, route, protocol, route.model or recorded.model)
    then, now = ([getattr(facts, name) for name in _SETTINGS] for facts in (recorded, declared))
    same_limit = recorded.max_output_tokens in (None, target.max_output_tokens)
    return same_limit and fits_masked(json.dumps(then, sort_keys=True), json.dumps(now, sort_keys=True))


def _facts_of(cassette: Cassette, path: Path) -> TargetFacts:
    try:
        return read_facts(cassette.about)
    except Malformed as error:
        raise CaseError(f"Cannot read {shown(path)}: {error}. {_ADVICE}") from error
