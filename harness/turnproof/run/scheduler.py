"""Running several cases at once, ahead of the caller, who takes their results one by one."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future

from turnproof.results import CaseResult
from turnproof.run.session import Ran, Session
from turnproof.scenario.cases import Case

# While the caller waits for a long case, those behind it go on. Each takes a few kB once it has ended.
_CASES_AHEAD_PER_SLOT = 32


class Scheduler:
    def __init__(self, session: Session, is_last: Callable[[CaseResult], bool]) -> None:
        """`is_last` sees each result as it comes, and tells whether no case should begin after it."""
        self._session = session
        self._is_last = is_last
        self._slots = asyncio.Semaphore(session.options.at_once)
        self._untaken: dict[Hashable, Future[Ran | None]] = {}
        self._running: set[asyncio.Task[object]] = set()
        self._stopped = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._untaken

    @property
    def room(self) -> int:
        """How many more cases may be submitted."""
        if self._stopped:
            return 0
        return self._session.options.at_once * _CASES_AHEAD_PER_SLOT - len(self._untaken)

    def submit(self, key: Hashable, case: Case, *, reports_missing_storage: bool) -> None:
        """Cases begin in the order in which they are submitted."""
        self._untaken[key] = self._session.loop_thread.start(self._run(case, reports_missing_storage))

    def take(self, key: Hashable) -> Ran | None:
        """Wait for a result. None if the case was not submitted, or the scheduler stopped before it began."""
        if key not in self._untaken:
            return None
        ran = self._untaken.pop(key).result()
        return self._session.mark_first_halt(ran) if ran else None

    def take_finished(self) -> Iterator[tuple[Hashable, Ran]]:
        """The results that are there, and that nobody has taken."""
        for key, future in list(self._untaken.items()):
            if not future.done() or future.cancelled() or future.exception():
                continue
            if ran := future.result():
                del self._untaken[key]
                yield key, ran

    def cancel(self) -> None:
        """Begin no further case, and end those that are under way."""
        self._stopped = True
        if not all(future.done() for future in self._untaken.values()):
            self._session.loop_thread.interrupt()

    def drain(self) -> None:
        """Begin no further case, and wait for those that are under way."""
        self._stopped = True
        self._session.loop_thread.run(self._wait_for_running())

    async def _wait_for_running(self) -> None:
        if self._running:
            await asyncio.wait(self._running)

    async def _run(self, case: Case, reports_missing_storage: bool) -> Ran | None:
        async with self._slots:
            if self._stopped:
                return None
            task = asyncio.current_task()
            assert task
            self._running.add(task)
            try:
                ran = await self._session.play(case, reports_missing_storage=reports_missing_storage)
            finally:
                self._running.discard(task)
            if self._is_last(ran.result):
                self._stopped = True
            return Ran(ran.result, halted=ran.halted, further=ran.further)  # without its turns, which are large
