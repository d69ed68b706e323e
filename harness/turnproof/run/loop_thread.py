"""The event loop of a run, on a thread of its own, so that the mock keeps answering between cases.

A signal arrives in the main thread, which then has to end the work on this one. `interrupt` cancels each task. A task
that computes without a pause, as when it judges a long history, never sees that, so the error is raised in its thread.
"""

from __future__ import annotations

import asyncio
import ctypes
import os
import threading
import time
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from turnproof.errors import InputError

T = TypeVar("T")

_SECONDS_TO_STOP = 1.5  # for all work that is interrupted
_SECONDS_TO_TIDY_UP = 0.2  # for a cancelled task, before it is cancelled again
_SECONDS_TO_ANSWER = 0.02  # for the loop, before a task is taken to be computing


class LoopThread:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._work: set[asyncio.Task[Any]] = set()  # the tasks of `start`, and not those of servers
        self._thread = threading.Thread(target=self._serve, name="turnproof", daemon=True)
        self._thread.start()
        self._process = os.getpid()

    def _serve(self) -> None:
        while True:
            with suppress(asyncio.CancelledError):  # `interrupt` meant it for a task that has just paused
                return self._loop.run_forever()

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        if os.getpid() != self._process:  # a fork has no copy of the thread, so the wait would never end
            work.close()
            raise InputError("turnproof cannot run in a forked process. Take `forked` off the test, and use -n N.")
        return asyncio.run_coroutine_threadsafe(self._tracked(work), self._loop)

    async def _tracked(self, work: Coroutine[Any, Any, T]) -> T:
        task = asyncio.current_task()
        assert task
        self._work.add(task)
        try:
            return await work
        finally:
            self._work.discard(task)

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        future = self.start(work)
        try:
            return future.result()
        except KeyboardInterrupt:
            self.interrupt()
            raise
        finally:
            future.cancel()  # matters only when something else ended the wait, such as a test's timeout

    def interrupt(self) -> None:
        """End all work that was started, whether it waits or computes. Servers go on."""
        give_up = time.monotonic() + _SECONDS_TO_STOP
        while time.monotonic() < give_up:
            self._cancel_work(give_up)
            cancel_again = time.monotonic() + _SECONDS_TO_TIDY_UP  # a case may wait for the target as it leaves
            while self._work and time.monotonic() < cancel_again:
                time.sleep(0.005)
            if not self._work:
                return

    def _cancel_work(self, give_up: float) -> None:
        cancelled = threading.Event()

        def cancel() -> None:
            for task in self._work:
                task.cancel()
            cancelled.set()

        self._loop.call_soon_threadsafe(cancel)
        patience = _SECONDS_TO_TIDY_UP
        while not cancelled.wait(patience) and time.monotonic() < give_up:
            patience = _SECONDS_TO_ANSWER
            if asyncio.current_task(self._loop) is not None:
                self._raise_in_running_task()

    def _raise_in_running_task(self) -> None:
        """Only the C API can raise an error in another thread."""
        thread = ctypes.c_ulong(self._thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(asyncio.CancelledError))

    def close(self) -> None:
        self.run(self._wind_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _wind_down(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        if others:
            await asyncio.wait(others, timeout=_SECONDS_TO_STOP)
        await self._loop.shutdown_asyncgens()
