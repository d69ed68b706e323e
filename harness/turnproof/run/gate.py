"""The gate that each try passes to run. Most run side by side, and some need the target to themselves."""

from __future__ import annotations

import asyncio
import math

from turnproof.clients.services import TryId


class Gate:
    """It lets in any number of tries until the target says that it is busy.

    Then it lets in half as many as were inside. That limit grows again slowly, by one for every four rounds of tries.
    """

    def __init__(self) -> None:
        self.inside: set[TryId] = set()
        self.alone: TryId | None = None  # the one inside, if it asked to be alone
        self._had_company: set[TryId] = set()
        self._limit = math.inf
        self._queue = asyncio.Lock()  # first come, first served
        self._someone_left = asyncio.Event()

    def ran_beside_others(self, try_id: TryId) -> bool:
        return try_id in self._had_company

    async def enter(self, try_id: TryId, *, alone: bool) -> None:
        async with self._queue:
            while not self._has_room(alone=alone):
                self._someone_left.clear()
                await self._someone_left.wait()
            self.inside.add(try_id)
            if alone:
                self.alone = try_id
            if len(self.inside) > 1:
                self._had_company |= self.inside

    def _has_room(self, *, alone: bool) -> bool:
        if not self.inside:
            return True
        if alone or self.alone:
            return False
        return len(self.inside) + 1 <= self._limit

    def leave(self, try_id: TryId) -> None:
        self.inside.discard(try_id)
        self._had_company.discard(try_id)
        if try_id == self.alone:
            self.alone = None
        self._limit += 1 / (4 * self._limit)
        self._someone_left.set()

    def slow_down(self) -> None:
        self._limit = min(self._limit, max(1, len(self.inside) // 2))
