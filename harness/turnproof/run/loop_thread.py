"""The event loop of a run, on a thread of its own, so that the mock keeps answering between cases."""

from __future__ import annotations

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

from turnproof.errors import InputError

T = TypeVar("T")


class LoopThread:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="turnproof", daemon=True)
        self._thread.start()
        self._process = os.getpid()

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        if os.getpid() != self._process:  # the thread is not there, so the wait would never end
            work.close()
            raise InputError("turnproof cannot run in a forked process. Take `forked` off the test, and use -n N.")
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        future = self.start(work)
        try:
            return future.result()
        finally:
            future.cancel()  # matters only when the wait was interrupted

    def close(self) -> None:
        self.run(self._wind_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _wind_down(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self._loop.shutdown_asyncgens()
