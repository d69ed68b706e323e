"""Samples of the less usual tools and items, which a generated conversation takes from the built-in scenarios.

So each kind that gets a scenario is also tried beside other tools, in branches, and with every delivery.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path

from turnproof import documents, protocols
from turnproof.conversation import Tool
from turnproof.jsonio import Object
from turnproof.scenario.features import detail_features
from turnproof.scenario.loading import built_in_folder, find_scenarios, load_scenario
from turnproof.scenario.model import Scenario
from turnproof.scenario.tools import SharedFiles, read_tools


@dataclass(frozen=True, slots=True)
class Sample:
    """The first conversation of a scenario, up to its last turn with something unusual."""

    tools: dict[str, Tool]  # by their keys in the file
    turns: Sequence[Object]  # as the file has them
    raw: Object
    headers: Object
    features: frozenset[str]


@cache
def samples_of(protocol: str) -> list[Sample]:
    folder = protocols.by_name(protocol).extensions.samples
    if not folder:
        return []
    samples = []
    for path in find_scenarios(built_in_folder() / folder):
        scenario = load_scenario(path)
        if scenario.raw_protocol:
            samples.append(_sample(path, scenario))
    return samples


def _sample(path: Path, scenario: Scenario) -> Sample:
    root = documents.load(path)
    first, *rest = root.get("turns")
    turns = [first, *takewhile(lambda turn: "after" not in turn, rest)]
    while len(turns) > 1 and turns[-1].keys() == {"user", "model"}:
        turns.pop()
    tools = {}
    if "tools" in root:
        tools = dict(zip(root.get("tools"), read_tools(root["tools"], SharedFiles()), strict=True))
    protocol = protocols.by_name(scenario.raw_protocol or "")
    features = scenario.features
    for turn in scenario.turns:
        features |= detail_features(scenario, turn, protocol)
    return Sample(tools, turns, raw=root.get("raw", {}), headers=root.get("headers", {}), features=features)
