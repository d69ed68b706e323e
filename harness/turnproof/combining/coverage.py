"""Which pairs of features a run has judged, and which results tell of a combined case that it did not play."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence

from turnproof import protocols
from turnproof.combining.packs import TAG, features_in_id, pack_id, packs_on
from turnproof.results import CaseResult, PairsJudged

_WAY = re.compile(r"-(stream|plain|chained|resent|conversation|websocket)\b")


def pairs_judged(cases: Iterable[CaseResult]) -> tuple[PairsJudged, ...]:
    """A pair is judged if a case that holds both features came to its end."""
    whole_packs: dict[tuple[str | None, str], list[Sequence[str]]] = {}
    for case in cases:
        if case.packed:
            on_route = whole_packs.setdefault((case.route, case.protocol), [])
            if case.packed.whole:
                on_route.append(case.packed.features)

    counts = []
    for (route, protocol), packs in whole_packs.items():
        planned = packs_on(protocols.by_name(protocol)).values()
        counts.append(PairsJudged(protocol, route, judged=_count_pairs(packs), of=_count_pairs(planned)))
    return tuple(counts)


def _count_pairs(packs: Collection[Sequence[str]]) -> int:
    beside: dict[str, set[str]] = {}
    for pack in packs:
        for name in pack:
            beside.setdefault(name, set()).update(pack)
    return sum(len(others) - 1 for others in beside.values()) // 2


def stand_ins(case_ids: Iterable[str], cases: Sequence[CaseResult]) -> dict[str, CaseResult]:
    """For each blocker or rest that a run had no need to play, a result in which its features came to their end."""
    combined_ids = {case_id for case_id in case_ids if case_id.startswith(f"{TAG}/")}
    if not combined_ids:
        return {}
    whole = [case for case in cases if case.packed and case.packed.whole]
    found = {}
    for case_id in combined_ids.difference(case.id for case in cases):
        for case in whole:
            if _stands_for(case, case_id):
                found[case_id] = case
    return found


def _stands_for(case: CaseResult, case_id: str) -> bool:
    assert case.packed
    scenario_id, _, variant = case_id.partition("[")
    own_id, _, own_variant = case.id.partition("[")
    if needed := features_in_id(scenario_id):
        return variant == own_variant and needed.issubset(case.packed.features)
    return pack_id(scenario_id) == pack_id(own_id) and _WAY.sub("", variant) == _WAY.sub("", own_variant)
