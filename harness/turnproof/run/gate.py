"""The gate that cases pass to run. Most run side by side, and some need the target to themselves."""

from __future__ import annotations

import asyncio


class Gate:
    def __init__(self) -> None:
        self._running: dict[str, bool] = {}  # who is in a case, and whether it needs to be alone
        self._changed = asyncio.Condition()

    def is_alone(self, runner: str) -> bool:
        return self._running.get(runner, False)

    @property
    def only_runner(self) -> str:
        return next(runner for runner, alone in self._running.items() if alone)

    async def enter(self, runner: str, *, alone: bool) -> None:
        async with self._changed:
            await self._changed.wait_for(lambda: not any(self._running.values()))
            self._running[runner] = alone
            await self._changed.wait_for(lambda: not alone or len(self._running) == 1)

    async def leave(self, runner: str) -> None:
        async with self._changed:
            self._running.pop(runner, None)
            self._changed.notify_all()
