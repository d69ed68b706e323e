"""Finding the script that one of our own cassettes followed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from turnproof.cassette.about import About, case_as_recorded, read_abilities, read_client, read_scenario
from turnproof.errors import InputError
from turnproof.jsonio import as_text
from turnproof.migrations.scenarios import scenarios_on_disk
from turnproof.scenario.cases import case_of_variant
from turnproof.scenario.model import Scenario
from turnproof.transcript.script import Script


def find_script(about: About) -> Script | None:
    """From the cassette itself, or else from a scenario file that has its name and its digest. Raises Malformed."""
    name, _, variant = as_text(about.get("case")).removesuffix("]").rpartition("[")
    if not name:
        return None
    abilities = read_abilities(about)
    if abilities:
        variant = variant.removesuffix(f"-{abilities.name}")
    for scenario in _scenarios(about, name):
        if case := case_of_variant(scenario, variant):
            case = replace(case_as_recorded(case, about), client=abilities)
            return Script(case, as_text(about.get("marker")), client=read_client(about))
    return None


def _scenarios(about: About, name: str) -> Iterator[Scenario]:
    with suppress(InputError):  # redaction may have spoilt it
        if held := read_scenario(about, name):
            yield held
    yield from scenarios_on_disk(name, about.get("scenario"))
