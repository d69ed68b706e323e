"""Packs of features as cases.

`_packs.yaml` has a row for each feature, with a column for each pack. On a protocol, a pack has those of its features
that the protocol can express.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from turnproof import documents, protocols
from turnproof.combining.features import FOLDER, features, features_on, in_order
from turnproof.combining.recipe import document_with
from turnproof.protocols.base import Protocol
from turnproof.results import CaseResult
from turnproof.scenario.cases import Case, History, expand
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import Scenario

PACKS_FILE = FOLDER / "_packs.yaml"
TAG = "combined"
_REST = "-rest"
_HAS, _LACKS = "x", "."


@cache
def packs() -> tuple[frozenset[str], ...]:
    rows = documents.load_bundled(PACKS_FILE)
    found = []
    for column in zip(*rows.values(), strict=True):
        found.append(frozenset(name for name, mark in zip(rows, column, strict=True) if mark == _HAS))
    return tuple(found)


def rows_of(planned: Sequence[Collection[str]]) -> dict[str, str]:
    return {name: "".join(_HAS if name in pack else _LACKS for pack in planned) for name in features()}


def packs_on(protocol: Protocol) -> dict[str, tuple[str, ...]]:
    """The features of each pack, by the id of its scenario."""
    expressible = features_on(protocol)
    return {f"{TAG}/{number:02}": in_order(pack & expressible) for number, pack in enumerate(packs(), 1)}


def rest_id(pack: str) -> str:
    return pack + _REST


def pack_id(scenario_id: str) -> str:
    return scenario_id.removesuffix(_REST)


def blocker_id(names: Collection[str]) -> str:
    """It names the features, so it is the same in whichever pack they were found."""
    return f"{TAG}/{'+'.join(in_order(names))}"


def features_in_id(scenario_id: str) -> frozenset[str]:
    """Empty for a pack and for its rest."""
    name = pack_id(scenario_id).removeprefix(f"{TAG}/")
    return frozenset() if name.isdecimal() else frozenset(name.split("+"))


def combined_cases(protocol: Protocol, route: str | None = None) -> list[Case]:
    """As outlines, since to write a scenario takes as long as to play it, and most runs choose only a few."""
    return [_outline(names, scenario_id, protocol, route) for scenario_id, names in packs_on(protocol).items()]


def _outline(names: tuple[str, ...], scenario_id: str, protocol: Protocol, route: str | None) -> Case:
    """A case that has its id and its way of sending, and no turns yet."""
    scenario = Scenario(scenario_id, PACKS_FILE, _title(names), batches=(), tags=(TAG,), packed=names)
    history = next((each for each in History if each.value in names), History.RESENT)
    return Case(
        scenario, protocol, stream="streamed" in names, history=history, socket="websocket" in names, route=route
    )


def written_out(case: Case) -> Case:
    """The whole case of an outline. Any other case stays as it is."""
    scenario = case.scenario
    if scenario.packed is None or scenario.batches:
        return case
    (whole,) = expand(_scenario_of_pack(scenario.packed, scenario.id), [case.protocol.name], [case.route])
    return whole


@lru_cache(maxsize=128)  # a cache of their own, since experiments would push them out before the next route comes
def _scenario_of_pack(names: tuple[str, ...], scenario_id: str) -> Scenario:
    return _scenario(names, scenario_id)


def case_of(result: CaseResult) -> Case | None:
    """The combined case that gave a result. None for any other."""
    if result.packed is None:
        return None
    scenario_id = result.id.partition("[")[0]
    return case_with(result.packed.features, scenario_id, protocols.by_name(result.protocol), result.route)


def case_with(names: Iterable[str], scenario_id: str, protocol: Protocol, route: str | None) -> Case:
    """The one case of a loop with these features."""
    (case,) = expand(_scenario(in_order(set(names)), scenario_id), [protocol.name], [route])
    return case


@lru_cache(maxsize=256)
def _scenario(names: tuple[str, ...], scenario_id: str) -> Scenario:
    heading = {"title": _title(names), "tags": [TAG]}
    text = json.dumps(heading | document_with(names))
    scenario = parse_scenario(text, PACKS_FILE, scenario_id)
    return replace(scenario, packed=names)


def _title(names: Sequence[str]) -> str:
    if len(names) > 8:
        return f"A tool loop with {len(names)} features at once"
    return f"A tool loop with {', '.join(names) or 'no further feature'}"
