"""The features that can be added to a plain tool loop, and which of them go together."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations

from turnproof import documents
from turnproof.jsonio import Json, Object, as_object
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DELIVERIES, can_be_mixed
from turnproof.scenario.client_spellings import client_spellings
from turnproof.scenario.loading import built_in_folder

FOLDER = built_in_folder() / "combined"
_FEW = 5  # features beside the ways


@dataclass(frozen=True, slots=True, eq=False)
class Feature:
    name: str
    dimension: str
    sets: Object  # its part of a recipe
    needs: Sequence[str] = ()  # other features
    apart: Sequence[str] = ()  # the features and dimensions that it cannot stand beside, or that would undo it
    daily: bool = False  # real agents use it all day
    adds_a_turn: bool = False
    protocol_has: str = ""
    protocol_lacks: str = ""
    only_on: Collection[str] = field(default_factory=tuple)  # the protocols for which it is written, if not for all

    @property
    def is_odd(self) -> bool:
        """Whether it is a delivery that lowers findings to `should` on some protocol."""
        return self.dimension == "deliveries" and bool(DELIVERIES[self.name].nonstandard_on)

    def fits(self, protocol: Protocol) -> bool:
        abilities = {*protocol.features, *(f"tool_choice: {mode}" for mode in protocol.choices)}
        if self.protocol_has and self.protocol_has not in abilities:
            return False
        if self.only_on and protocol.name not in self.only_on:
            return False
        return self.protocol_lacks not in abilities


@cache
def features() -> Mapping[str, Feature]:
    """By name. Each comes after those that it needs, and the more common come first."""
    listed = dict(documents.load_bundled(FOLDER / "_features.yaml"))
    places, values, deliveries = listed.pop("places"), listed.pop("values"), listed.pop("deliveries")
    found: list[Feature] = []
    for dimension, entries in listed.items():
        found += [_feature(name, dimension, entry) for name, entry in entries.items()]
    found += _values_in_places(values, places)
    found += [_feature(name, "deliveries", entry) for name, entry in deliveries.items()]
    return {feature.name: feature for feature in found}


def _feature(name: str, dimension: str, entry: Object) -> Feature:
    if "sets" in entry:
        written_for = as_object(entry["sets"].get("scenario")).get("raw", ())
        return Feature(name, dimension, only_on=written_for, **entry)
    written_for = client_spellings()[name].edits if dimension == "spellings" else ()
    return Feature(name, dimension, sets={"scenario": {dimension: [name]}}, only_on=written_for, **entry)


def _values_in_places(values: Object, places: Object) -> Iterator[Feature]:
    for value, entry in values.items():
        edit = {key: entry[key] for key in ("is", "as_json", "surrounds", "length") if key in entry}
        if "adds" in entry:
            edit["adds"] = [entry["adds"]]
        for place in entry.get("only_in", places):
            dimension = f"{place} values"
            apart = [f"{other}-{place}" for other in entry.get("apart", ())]
            yield Feature(
                name=f"{value}-{place}",
                dimension=dimension,
                sets={"texts": {place: edit}},
                needs=places[place].get("needs", ()),
                apart=[dimension] if "is" in entry else apart,
                daily=place in entry.get("daily_in", ()),
            )


@cache
def with_needed(name: str) -> frozenset[str]:
    """A feature, and all that it needs."""
    return with_all_needed(features()[name].needs) | {name}


def with_all_needed(names: Iterable[str]) -> frozenset[str]:
    return frozenset[str]().union(*map(with_needed, names))


def features_on(protocol: Protocol) -> frozenset[str]:
    fitting = {name for name, feature in features().items() if feature.fits(protocol)}
    return frozenset(name for name in fitting if with_needed(name) <= fitting)


def ways_among(names: Iterable[str]) -> frozenset[str]:
    """The features that say how a case is sent."""
    return frozenset(name for name in names if features()[name].dimension == "ways")


def is_crowded(names: Collection[str]) -> bool:
    """Whether a case has too many features for a reader to tell which of them matter."""
    return len(names) - len(ways_among(names)) > _FEW


def in_order(names: Collection[str]) -> tuple[str, ...]:
    return tuple(name for name in features() if name in names)


def go_together(names: Iterable[str]) -> bool:
    """Whether one conversation can have all of these features."""
    return not any(are_apart(*pair) for pair in combinations(with_all_needed(names), 2))


@cache
def are_apart(first_name: str, second_name: str) -> bool:
    """Whether these two exclude each other, whatever they need."""
    first, second = features()[first_name], features()[second_name]
    if {second.name, second.dimension}.intersection(first.apart):
        return True
    if {first.name, first.dimension}.intersection(second.apart):
        return True
    if first.dimension == second.dimension == "deliveries":
        return not can_be_mixed([DELIVERIES[first.name], DELIVERIES[second.name]])
    return _contradict(first.sets, second.sets)


def _contradict(first: Json, second: Json) -> bool:
    if isinstance(first, dict) and isinstance(second, dict):
        return any(_contradict(first[key], second[key]) for key in first.keys() & second.keys())
    return not isinstance(first, list) and first != second
