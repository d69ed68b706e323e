"""Playing the rest of a pack whose case has ended early, so that one feature cannot mask those beside it.

How it works. A *blocker* is a smallest set of features with which a case does not come to its end, such as `image` on a
server that refuses images. The *rest* of a pack has its features in their order, but for each that would complete a
blocker. If the rest ends early too, it holds a further blocker, and the search goes on.

Blockers are remembered for each route, protocol and way of sending. The rest is the same whichever of them were known
before, so the order in which cases run does not change it.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from turnproof.combining.bisecting import needed_among
from turnproof.combining.features import features, in_order, ways_among, with_all_needed
from turnproof.combining.packs import blocker_id, case_with, rest_id
from turnproof.results import CaseResult
from turnproof.scenario.cases import Case

Play = Callable[[Case], Awaitable[CaseResult]]
Features = frozenset[str]

_MOST_BLOCKERS = 30  # that one pack may bring to light. A server that fails at random would have no end of them.

_USUAL_WAYS = frozenset({"plain", "resent"})  # a case without any way is sent like this too


class _Sending(NamedTuple):
    route: str | None
    protocol: str
    ways: Features


@dataclass(slots=True)
class _Known:
    """What is known of one `_Sending`."""

    blockers: dict[Features, CaseResult] = field(default_factory=dict)
    # The sets with which a case came to its end. A part of one may still be a blocker, since one feature can undo
    # another, as a client that sends no reasoning back does.
    harmless: set[Features] = field(default_factory=set)
    searching: asyncio.Lock = field(default_factory=asyncio.Lock)

    def blocker_in(self, names: Features) -> Features | None:
        return min((blocker for blocker in self.blockers if blocker <= names), key=in_order, default=None)

    def rest_of(self, names: Iterable[str]) -> tuple[Features, list[CaseResult]]:
        """With the results of the blockers that have kept a feature out."""
        rest: Features = frozenset()
        met: dict[Features, CaseResult] = {}
        for name in names:
            if not rest.issuperset(features()[name].needs):
                continue
            if blocker := self.blocker_in(rest | {name}):
                met[blocker] = self.blockers[blocker]
            else:
                rest |= {name}
        return rest, list(met.values())


def came_to_its_end(result: CaseResult) -> bool:
    return result.packed is not None and result.packed.whole


class Unmasker:
    def __init__(self, try_out: Play, play: Play) -> None:
        """`try_out` plays a case once and for the search alone. The results of `play` go into the report."""
        self.try_out, self.play = try_out, play
        self.known: dict[_Sending, _Known] = {}

    async def further_results(self, case: Case, result: CaseResult) -> list[CaseResult]:
        """If a combined case has ended early: the results of its blockers, and then that of its rest."""
        search = _Search(self, case)
        if came_to_its_end(result):
            search.note_harmless_pack()
            return []
        return await search.run()


class _Search:
    def __init__(self, unmasker: Unmasker, case: Case) -> None:
        self._unmasker, self._case = unmasker, case
        self._pack = case.scenario.packed or ()
        self._ways: Features = frozenset()

    @property
    def _known(self) -> _Known:
        sending = _Sending(self._case.route, self._case.protocol.name, self._ways - _USUAL_WAYS)
        return self._unmasker.known.setdefault(sending, _Known())

    def _case_with(self, names: Features, scenario_id: str) -> Case:
        return case_with(names | self._ways, scenario_id, self._case.protocol, self._case.route)

    def note_harmless_pack(self) -> None:
        self._ways = ways_among(self._pack)
        self._known.harmless.add(frozenset(self._pack))

    async def run(self) -> list[CaseResult]:
        if await self._is_blocked(frozenset()):
            return []  # not even the plain loop works, which the written scenarios show
        await self._keep_the_ways_that_work()
        failing_ways = ways_among(self._pack) - self._ways
        names = tuple(name for name in self._pack if name not in failing_ways)
        ended_early = frozenset(names) if names == self._pack else None

        for _ in range(_MOST_BLOCKERS):
            if ended_early and not await self._learn_a_blocker_in(ended_early):
                break
            rest, blockers = self._known.rest_of(names)
            result = await self._unmasker.play(self._case_with(rest, rest_id(self._case.scenario.id)))
            if came_to_its_end(result):
                self._known.harmless.add(rest)
                return [*blockers, result]
            ended_early = rest
        return self._known.rest_of(names)[1]

    async def _keep_the_ways_that_work(self) -> None:
        """Where the plain loop fails in a way, as when nothing is stored, the rest is sent without that way."""
        for name in in_order(ways_among(self._pack)):
            if not self._ways.issuperset(features()[name].needs):
                continue
            without = self._ways
            self._ways = without | {name}
            if await self._is_blocked(frozenset()):
                self._ways = without

    async def _is_blocked(self, names: Features) -> bool:
        names = with_all_needed(names) | self._ways
        if names - _USUAL_WAYS in self._known.harmless:
            return False
        result = await self._unmasker.try_out(self._case_with(names, "experiment"))
        if came_to_its_end(result):
            self._known.harmless.add(names - _USUAL_WAYS)
        return not came_to_its_end(result)

    async def _learn_a_blocker_in(self, names: Features) -> bool:
        """False if no part of these features ends a case early every time."""
        async with self._known.searching:
            if self._known.blocker_in(names):
                return True
            blocker = await self._blocker_from_elsewhere(names) or await self._bisect(names)
            if not blocker:
                return False
            result = await self._unmasker.play(self._case_with(blocker, blocker_id(blocker - ways_among(blocker))))
            if came_to_its_end(result):
                return False
            self._known.blockers[blocker - ways_among(blocker)] = result
            return True

    async def _blocker_from_elsewhere(self, names: Features) -> Features | None:
        """What blocks one route or way mostly blocks others, and to try it is quicker than to search."""
        for known in list(self._unmasker.known.values()):
            for blocker in list(known.blockers):
                if blocker <= names and await self._is_blocked(blocker):
                    return await self._bisect(blocker)
        return None

    async def _bisect(self, names: Features) -> Features | None:
        """A feature that has seldom come to the end of a case is the likelier."""
        harmless = self._known.harmless
        candidates = sorted(in_order(names - self._ways), key=lambda name: sum(name in each for each in harmless))
        return await needed_among(candidates, self._is_blocked)
