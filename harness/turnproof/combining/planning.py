"""Choosing packs that hold every valid pair of features, and every valid triple of the daily ones.

How it works. This is a local search, in the manner of TCA (Lin and others, 2015). It draws a combination that no pack
holds, and puts it into the pack where that gains the most pairs. Features that cannot stand beside it leave that pack,
and what is lost with them is drawn again later. When the search has stopped getting closer, it gets one more pack. A
feature never leaves a pack that had it at the start, so the cases of an earlier release keep all that they had.

An odd delivery lowers findings to `should`. So the combinations with one get packs of their own.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from turnproof.combining.features import features, go_together, with_all_needed, with_needed

_FIRST_PACKS = 22  # of each kind, where there are none yet
_FIRST_SHARE = 0.3  # of the features, which a new pack gets by chance
_PATIENCE = 300  # steps without getting closer
_COST_OF_A_TURN = 12  # counted in pairs
_STAYS_FOR = 8  # steps, for which a feature that has just come into a pack may not leave it

Combination = tuple[str, ...]


def wanted_combinations() -> list[Combination]:
    daily = [name for name, feature in features().items() if feature.daily]
    candidates = [*combinations(features(), 2), *combinations(daily, 3)]
    return [names for names in candidates if go_together(names)]


def is_odd(names: Iterable[str]) -> bool:
    return any(features()[name].is_odd for name in names)


def completed(earlier: Sequence[Iterable[str]]) -> list[set[str]]:
    """The earlier packs, with as many more features and packs as it takes to hold every combination."""
    packs = [set(pack) for pack in earlier]
    wanted = wanted_combinations()
    for odd in (False, True):
        own_packs = [pack for pack in packs if is_odd(pack) == odd]
        search = _Search(own_packs, [each for each in wanted if is_odd(each) == odd])
        packs += search.run()[len(own_packs) :]
    return packs


@cache
def _excluded_by(name: str) -> frozenset[str]:
    return frozenset(other for other in features() if other != name and not go_together([name, other]))


class _Search:
    def __init__(self, packs: Sequence[set[str]], wanted: Sequence[Combination]) -> None:
        self._packs = list(packs)
        self._chance = random.Random(0)
        self._step = 0
        self._stays_until: dict[tuple[int, str], float] = {}  # the step, by a pack's place and a feature
        self._places = dict.fromkeys(features(), 0)  # the packs that have each feature, with one bit for each pack
        for place, pack in enumerate(packs):
            for name in pack:
                self._places[name] |= 1 << place
                self._stays_until[place, name] = float("inf")

        self._wanted_with: dict[str, list[Combination]] = {name: [] for name in features()}
        self._partners: dict[str, set[str]] = {name: set() for name in features()}
        for combination in wanted:
            for name in combination:
                self._wanted_with[name].append(combination)
                self._partners[name].update(combination)
        self._missing = {each: None for each in wanted if not self._is_held(each)}  # as an ordered set
        if not packs:
            for _ in range(_FIRST_PACKS):
                self._add_pack()

    def _add_pack(self) -> None:
        candidates = [name for name, partners in self._partners.items() if partners]
        pack: frozenset[str] = frozenset()
        for name in self._chance.sample(candidates, round(_FIRST_SHARE * len(candidates))):
            adds_a_turn = any(features()[needed].adds_a_turn for needed in with_needed(name))
            if _excluded_by(name).isdisjoint(pack) and not adds_a_turn:
                pack |= with_needed(name)
        self._packs.append(set())
        self._change(len(self._packs) - 1, coming=pack, leaving=frozenset())

    def run(self) -> list[set[str]]:
        fewest_missing, closest_step = len(self._missing), 0
        while self._missing:
            self._step += 1
            self._put_in(self._chance.choice(list(self._missing)))
            if len(self._missing) < fewest_missing:
                fewest_missing, closest_step = len(self._missing), self._step
            elif self._step - closest_step > _PATIENCE:
                self._add_pack()
                fewest_missing, closest_step = len(self._missing), self._step
        return self._packs

    def _is_held(self, combination: Combination) -> bool:
        places = -1
        for name in combination:
            places &= self._places[name]
        return places != 0

    def _put_in(self, combination: Combination) -> None:
        needed = with_all_needed(combination)
        excluded = frozenset[str]().union(*map(_excluded_by, needed))
        gains = {}
        for place, pack in enumerate(self._packs):
            if all(self._stays_until.get((place, name), 0) < self._step for name in excluded & pack):
                gains[place] = self._gain(place, needed - pack, excluded & pack) + self._chance.random()
        if gains:
            place = max(gains, key=gains.__getitem__)
            self._change(place, needed - self._packs[place], excluded & self._packs[place])

    def _gain(self, place: int, coming: frozenset[str], leaving: frozenset[str]) -> int:
        """The pairs that no pack holds yet, less those that only this pack holds."""
        pack, places = self._packs[place], self._places
        staying = pack - leaving
        gain = 0
        for name in coming:
            gain += sum(not places[name] & places[other] for other in self._partners[name] & staying)
            gain -= _COST_OF_A_TURN * features()[name].adds_a_turn
        for name in leaving:
            gain -= sum(places[name] & places[other] == 1 << place for other in self._partners[name] & pack)
        return gain

    def _change(self, place: int, coming: frozenset[str], leaving: frozenset[str]) -> None:
        self._packs[place] -= leaving
        self._packs[place] |= coming
        for name in coming | leaving:
            self._places[name] ^= 1 << place
        for name in coming:
            self._stays_until[place, name] = self._step + _STAYS_FOR
        for name in sorted(coming | leaving):
            for combination in self._wanted_with[name]:
                if self._is_held(combination):
                    self._missing.pop(combination, None)
                else:
                    self._missing[combination] = None
