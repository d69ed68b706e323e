"""The scenario of a cassette of release 0.1.0, which holds only that scenario's name and digest.

`earlier_scenarios/` has the built-in scenarios that have changed since, as that release had them.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path, PurePosixPath

from turnproof import documents
from turnproof.errors import InputError
from turnproof.files import is_file
from turnproof.scenario.loading import SUFFIXES, built_in_folder, load_scenario, parse_scenario
from turnproof.scenario.model import Scenario

_EARLIER = Path(__file__).with_name("earlier_scenarios")


def scenarios_on_disk(name: str, digest: object) -> Iterator[Scenario]:
    """Each scenario with this name and digest: in the built-in suite, in `scenarios/` and in the current folder."""
    if name.startswith("/") or ".." in PurePosixPath(name).parts:
        return
    for folder in (built_in_folder(), Path.cwd() / "scenarios", Path.cwd()):
        for suffix in SUFFIXES:
            scenario = _load_if_valid(folder / f"{name}{suffix}")
            if scenario is None:
                continue
            scenario = migrated_scenario(scenario, digest)
            if scenario.digest == digest:
                yield scenario


def migrated_scenario(scenario: Scenario, digest: object) -> Scenario:
    """A built-in scenario as release 0.1.0 had it, if it had this digest there. Any other stays as it is."""
    file = _EARLIER / scenario.path.name
    is_built_in = built_in_folder() in scenario.path.absolute().parents
    if scenario.digest == digest or not is_built_in or not is_file(file):
        return scenario
    earlier = parse_scenario(documents.read_text(file), scenario.path, scenario.id)
    return earlier if earlier.digest == digest else scenario


@lru_cache(maxsize=16)  # a scenario's cassettes lie together
def _load_if_valid(path: Path) -> Scenario | None:
    try:
        return load_scenario(path) if is_file(path) else None
    except InputError:
        return None
