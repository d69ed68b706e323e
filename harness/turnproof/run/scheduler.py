"""Running several cases at once, ahead of the caller, who takes their results one by one."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future

from turnproof.results import CaseResult
from turnproof.run.session import Ran, Session
from turnproof.scenario.cases import Case

# While the caller waits for a long case, those behind it go on. Each is a few kB once it has ended.
_AHEAD_FOR_EACH = 32


class Scheduler:
    def __init__(self, session: Session, is_last: Callable[[CaseResult], bool]) -> None:
        """`is_last` sees each result as it comes, and tells whether no case should begin after it."""
        self._session, self._is_last = session, is_last
        self._slots = asyncio.Semaphore(session.options.at_once)
        self._ahead: dict[Hashable, Future[Ran | None]] = {}
        self._running: set[asyncio.Task[object]] = set()
        self._stopped = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._ahead

    @property
    def room(self) -> int:
        """How many more cases may be started."""
        return 0 if self._stopped else self._session.options.at_once * _AHEAD_FOR_EACH - len(self._ahead)

    def start(self, key: Hashable, case: Case, *, tells_of_storage: bool) -> None:
        """Cases begin in the order in which they are started."""
        self._ahead[key] = self._session.loop_thread.start(self._run(case, tells_of_storage))

    def take(self, key: Hashable) -> Ran | None:
        """Wait for a result. None if the case was not started, or was not to begin."""
        ran = self._ahead.pop(key).result() if key in self._ahead else None
        return ran and self._session.as_told(ran)

    def stop(self, *, at_once: bool) -> None:
        """No further case begins. Those under way are ended `at_once`, or else waited for."""
        self._stopped = True
        if not at_once:
            self._session.loop_thread.run(self._wait_for_running())
        elif not all(future.done() for future in self._ahead.values()):
            self._session.loop_thread.interrupt()

    async def _wait_for_running(self) -> None:
        if self._running:
            await asyncio.wait(self._running)

    def take_finished(self) -> Iterator[tuple[Hashable, Ran]]:
        """The results that are there, and that nobody has taken."""
        for key, future in list(self._ahead.items()):
            if future.done() and not future.cancelled() and not future.exception() and (ran := future.result()):
                del self._ahead[key]
                yield key, ran

    async def _run(self, case: Case, tells_of_storage: bool) -> Ran | None:
        async with self._slots:
            if self._stopped or (task := asyncio.current_task()) is None:
                return None
            self._running.add(task)
            try:
                ran = await self._session.play(case, tells_of_storage)
            finally:
                self._running.discard(task)
            self._stopped |= self._is_last(ran.result)
            return Ran(ran.result, halted=ran.halted)  # without its traffic, which nobody here needs
