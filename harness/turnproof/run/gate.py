"""The gate that cases pass to run. Most run side by side, and some need the target to themselves."""

from __future__ import annotations

import asyncio
import math

from turnproof.clients.services import Runner


class Gate:
    """Once the target has said that it is busy, only so many are let in. That number grows again slowly."""

    def __init__(self) -> None:
        self._running: dict[Runner, bool] = {}  # who is in a case, and whether it needs to be alone
        self._not_alone: set[Runner] = set()  # those of them that have run beside another
        self._most = math.inf
        self._queue = asyncio.Lock()  # first come, first served
        self._someone_left = asyncio.Event()

    def is_alone(self, runner: Runner) -> bool:
        return self._running.get(runner, False)

    def had_company(self, runner: Runner) -> bool:
        return runner in self._not_alone

    @property
    def runners(self) -> list[Runner]:
        return list(self._running)

    async def enter(self, runner: Runner, *, alone: bool) -> None:
        async with self._queue:
            while self._running and (alone or any(self._running.values()) or len(self._running) + 1 > self._most):
                self._someone_left.clear()
                await self._someone_left.wait()
            self._running[runner] = alone
            if len(self._running) > 1:
                self._not_alone.update(self._running)

    def leave(self, runner: Runner) -> None:
        self._running.pop(runner, None)
        self._not_alone.discard(runner)
        self._most += 1 / (4 * self._most)
        self._someone_left.set()

    def slow_down(self) -> None:
        self._most = min(self._most, max(1, len(self._running) // 2))
