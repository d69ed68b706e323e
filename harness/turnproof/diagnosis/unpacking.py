"""From a combined case to a small one that has its symptom.

To cut sixty features out of a conversation one by one would take hundreds of experiments. A combined case can be
written anew from any of its features, and the run's other packs tell which of them are likely. So this takes about ten,
and none at all where another case or another symptom of the same bug has led the way.
"""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement

from turnproof import protocols
from turnproof.combining.bisecting import needed_among
from turnproof.combining.features import in_order, is_crowded, ways_among
from turnproof.combining.packs import case_with
from turnproof.diagnosis.lab import Lab
from turnproof.diagnosis.occurrences import Occurrence, ProtocolRoute, occurrence_of, protocol_route_of
from turnproof.judge.findings import Symptom
from turnproof.results import CaseResult

Features = frozenset[str]


class Unpacker:
    def __init__(self, lab: Lab, cases: Sequence[CaseResult]) -> None:
        self._lab = lab
        # Those of the run and of experiments, by their features.
        self._results: defaultdict[ProtocolRoute, dict[Features, CaseResult]] = defaultdict(dict)
        for case in cases:
            if case.packed:
                self._results[protocol_route_of(case)][frozenset(case.packed.features)] = case
        self._searching: defaultdict[ProtocolRoute, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._enough: defaultdict[Symptom, list[Features]] = defaultdict(list)  # without ways, and on any route

    async def smallest_like(self, occurrence: Occurrence) -> Occurrence:
        """The occurrence itself, unless a case with fewer of its features has its symptom."""
        assert occurrence.case.packed
        route, symptom = protocol_route_of(occurrence.case), occurrence.symptom
        pack = frozenset(occurrence.case.packed.features)
        async with self._searching[route]:
            smallest = self._smallest_so_far(pack, route, symptom)
            ways = ways_among(smallest)
            if is_crowded(smallest):
                await self._search(smallest - ways, ways, route, symptom)
                smallest = self._smallest_so_far(pack, route, symptom)
        if smallest - ways not in self._enough[symptom]:
            self._enough[symptom].append(smallest - ways)
        return _occurrence_in(self._results[route][smallest], symptom) or occurrence

    def _smallest_so_far(self, pack: Features, route: ProtocolRoute, symptom: Symptom) -> Features:
        showing = [pack]
        for names, result in self._results[route].items():
            if names < pack and _occurrence_in(result, symptom):
                showing.append(names)
        return min(showing, key=len)

    async def _search(self, candidates: Features, ways: Features, route: ProtocolRoute, symptom: Symptom) -> None:
        async def is_enough(names: Features) -> bool:
            return _occurrence_in(await self._result_with(names | ways, route), symptom) is not None

        for known in self._enough[symptom]:
            if known < candidates and await is_enough(known):
                return
        await needed_among(self._likeliest_first(candidates, route, symptom), is_enough)

    async def _result_with(self, names: Features, route: ProtocolRoute) -> CaseResult:
        if names not in self._results[route]:
            case = case_with(names, "experiment", protocols.by_name(route.protocol), route.route)
            self._results[route][names] = await self._lab.play_case(case)
        return self._results[route][names]

    def _likeliest_first(self, names: Features, route: ProtocolRoute, symptom: Symptom) -> list[str]:
        """A pair is likely if no case that is clear of the symptom has it, and many with the symptom do."""
        showing, clear = dict.fromkeys(names, 0), dict.fromkeys(names, 0)  # the cases with each feature, one bit each
        for place, (pack, result) in enumerate(self._results[route].items()):
            is_showing = _occurrence_in(result, symptom) is not None
            if is_showing or (result.packed and result.packed.whole):
                cases_with = showing if is_showing else clear
                for name in pack & names:
                    cases_with[name] |= 1 << place

        def doubt(pair: tuple[str, str]) -> tuple[int, int]:
            first, second = pair
            return (clear[first] & clear[second]).bit_count(), -(showing[first] & showing[second]).bit_count()

        ranked: dict[str, None] = {}
        for pair in sorted(combinations_with_replacement(in_order(names), 2), key=doubt):
            ranked |= dict.fromkeys(pair)
        return list(ranked)


def _occurrence_in(result: CaseResult, symptom: Symptom) -> Occurrence | None:
    for finding in result.findings:
        if finding.symptom == symptom:
            return occurrence_of(result, finding)
    return None
