"""The cassettes of one target.

Each case has the file `SCENARIO/VARIANT.yaml`. The folder `_probes` has one file for each route and protocol, with
what probing found there.
"""

from __future__ import annotations

import json
from contextlib import suppress
from datetime import UTC, datetime
from os.path import isdir
from pathlib import Path

from turnproof import __version__, protocols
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

RECORD_IT = "Record it with --cassette-mode=missing."

_PROBES = "_probes"
# The facts that come from a target's settings. A cassette that has others is of another target.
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


def default_folder(target: str, mode: str) -> Path:
    """`cassettes/<target>`, or for a replay that has none there, the cassettes that ship with turnproof."""
    own = Path("cassettes") / _safe_path(target)
    shipped = bundled("cassettes") / _safe_path(target)
    if mode == "replay" and not _is_folder(own) and _is_folder(shipped):
        return shipped
    return own.absolute()


def _safe_path(name: str) -> Path:
    """A name as a path that leads only downwards. A file called `...yaml` gives the name `..`."""
    path = Path()
    for part in name.split("/"):
        path /= part if part.strip(".") else f"_{part}"
    return path


def _is_folder(path: Path) -> bool:
    """`Path.is_dir` raises on a name that is too long, or in a folder that is closed to us."""
    return isdir(path)  # noqa: PTH112


class CassetteFolder:
    def __init__(self, folder: Path, target: str) -> None:
        self.folder = folder
        self._target = target
        self._probed_facts: dict[Path, TargetFacts | None] = {}
        self._saved_probes: set[Path] = set()

    def _path(self, case: Case) -> Path:
        return self.folder / _safe_path(case.scenario.id) / f"{case.variant}.yaml"

    def _probe_path(self, case: Case) -> Path:
        name = "-".join(part for part in (case.protocol.name, case.route, case.extension) if part)
        return self.folder / _PROBES / f"{name}.yaml"

    def about(self) -> Object:
        """Where and when the cassettes were recorded, if there are any."""
        if not _is_folder(self.folder):
            return {}
        first = min(self.folder.glob(f"{_PROBES}/*.yaml"), default=None)
        if first is None:
            return {}
        probes, _ = _load(first)
        return dict(probes.about)

    def recorded_protocols(self) -> tuple[str, ...]:
        """Those of the default route."""
        return tuple(name for name in protocols.NAMES if is_file(self.folder / _PROBES / f"{name}.yaml"))

    def probed_facts(self, case: Case) -> TargetFacts | None:
        """What probing found when this case's route and protocol were recorded."""
        path = self._probe_path(case)
        if path not in self._probed_facts:
            self._probed_facts[path] = _load(path)[1] if is_file(path) else None
        return self._probed_facts[path]

    def predates(self, case: Case) -> bool:
        """Whether a built-in scenario has no cassettes, and the suite has changed since the others were recorded."""
        if not is_built_in(case.scenario.path) or _is_folder(self._path(case).parent):
            return False
        probes = self._probe_path(case)
        return is_file(probes) and store.load(probes).about.get("suite") != suite_version()

    def take(self, case: Case) -> tuple[Cassette, TargetFacts]:
        path = self._path(case)
        if not is_file(path):
            raise CaseError(f"There is no cassette {shown(path)}. {RECORD_IT}")
        return _load(path)

    def stale(self, case: Case, detail: str) -> CaseError:
        changed = f"The cassette {shown(self._path(case))} is stale: its scenario has changed since it was recorded."
        return CaseError(f"{changed} {RECORD_IT}", detail)

    def save(self, transcript: Transcript, endpoint: Endpoint) -> bool:
        """False if the old cassette stays, because the new traffic may show an outage that the old one does not."""
        assert transcript.script
        about = self._about(endpoint, about_target(transcript.facts) | about_script(transcript.script))
        return _save(self._path(transcript.script.case), Cassette(transcript.cassette_hops, about), endpoint)

    def save_probes(self, case: Case, endpoint: Endpoint) -> None:
        path = self._probe_path(case)
        if path in self._saved_probes:
            return
        self._saved_probes.add(path)
        about = self._about(endpoint, {"suite": suite_version()})
        _save(path, Cassette(endpoint.probes, about), endpoint)

    def _about(self, endpoint: Endpoint, more: Object) -> Object:
        origin = {
            "target": self._target,
            "version": endpoint.version,
            "recorded": f"{datetime.now(UTC):%Y-%m-%d}",
            "turnproof": __version__,
        }
        return without_none({**origin, **about_target(endpoint.facts), **more})


def _load(path: Path) -> tuple[Cassette, TargetFacts]:
    cassette = store.load(path)
    try:
        return cassette, read_facts(cassette.about)
    except Malformed as error:
        raise CaseError(f"Cannot read {shown(path)}: {error}. {RECORD_IT}") from error


def _save(path: Path, cassette: Cassette, endpoint: Endpoint) -> bool:
    outages = possible_outages(cassette.hops)
    with suppress(Unreadable):  # there is no old cassette worth keeping
        if outages and not outages <= possible_outages(store.load(path).hops):
            return False
    store.save(path, cassette, endpoint.secrets)
    return True


def fits_target(recorded: TargetFacts, target: Target, route: Route, protocol: str) -> bool:
    """Whether a target still has the settings that a cassette was recorded with. Secrets in them do not count."""
    if recorded.max_output_tokens not in (None, target.max_output_tokens):
        return False
    declared = declared_facts(target, route, protocol, route.model or recorded.model)
    return fits_masked(_settings_as_text(recorded), _settings_as_text(declared))


def _settings_as_text(facts: TargetFacts) -> str:
    return json.dumps([getattr(facts, name) for name in _SETTINGS], sort_keys=True)
