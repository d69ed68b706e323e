"""Finding the script that one of our own cassettes followed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from turnproof.cassette.about import About, case_as_recorded, read_client, read_player, read_scenario
from turnproof.errors import InputError
from turnproof.files import is_file
from turnproof.jsonio import as_text
from turnproof.scenario.cases import case_of_variant
from turnproof.scenario.loading import SUFFIXES, built_in_folder, earlier_version, load_scenario
from turnproof.scenario.model import Scenario
from turnproof.transcript.script import Script


def find_script(about: About) -> Script | None:
    """From the cassette itself, or else from a scenario file that has its name and its digest. Raises Malformed."""
    name, _, variant = as_text(about.get("case")).removesuffix("]").rpartition("[")
    player = read_player(about) if name else None
    for scenario in _scenarios(about, name) if name else ():
        if case := case_of_variant(scenario, variant.removesuffix(f"-{player.name}") if player else variant):
            case = replace(case_as_recorded(case, about), client=player)
            return Script(case, as_text(about.get("marker")), client=read_client(about))
    return None


def _scenarios(about: About, name: str) -> Iterator[Scenario]:
    with suppress(InputError):  # redaction may have spoilt it
        yield from filter(None, [read_scenario(about, name)])
    if name.startswith("/") or ".." in PurePosixPath(name).parts:
        return
    for folder in (built_in_folder(), Path.cwd() / "scenarios", Path.cwd()):
        for scenario in filter(None, (_load(folder / f"{name}{suffix}") for suffix in SUFFIXES)):
            if scenario.digest == about.get("scenario"):
                yield scenario
            elif earlier := earlier_version(scenario, about.get("scenario")):
                yield earlier


@lru_cache(maxsize=16)  # a scenario's cassettes lie together
def _load(path: Path) -> Scenario | None:
    try:
        return load_scenario(path) if is_file(path) else None
    except InputError:
        return None
