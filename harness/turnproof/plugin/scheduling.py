"""Starting the cases that pytest is about to come to, so that an item only waits for its result.

pytest runs one item at a time. Before each, the cases of the items that follow it go to the scheduler, which plays
several at once on the session's event loop.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import islice

import pytest

from turnproof.plugin.cases import CaseItem, CaseRunner
from turnproof.plugin.workers import Worker, this_worker
from turnproof.results import CaseResult
from turnproof.run.scheduler import Scheduler

_MARKERS_THAT_MAY_SKIP = {"skip", "skipif", "xfail"}


class Scheduling:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self._config = config
        self._runner = runner
        self._worker = this_worker(config)
        self._scheduler = runner.scheduler = Scheduler(runner.session, self._reaches_maxfail)
        self._positions: dict[pytest.Item, int] = {}  # in the session's items
        self._first_unseen = 0  # the position of the first item that was not looked at yet
        self._failures = 0

    def _reaches_maxfail(self, result: CaseResult) -> bool:
        """Whether pytest will stop at this result at the latest, for `-x` or `--maxfail`."""
        maxfail = self._config.option.maxfail
        if not maxfail:
            return False
        if not self._runner.settings.write_known:
            result = self._runner.with_known_marked(result)
            if result.outcome == "error" or (self._runner.fails(result) and not result.known):
                self._failures += 1
        return bool(self._failures >= maxfail)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        self._positions = {item: position for position, item in enumerate(session.items)}
        try:
            outcome = yield
        except KeyboardInterrupt:
            self._scheduler.cancel()
            self._keep_finished()
            raise
        except BaseException:
            self._wind_down()
            raise
        self._wind_down()
        return outcome

    def _wind_down(self) -> None:
        if self._runner.settings.target.mocked:
            self._scheduler.cancel()
        else:  # a case that ends by itself deletes what it has stored in the user's account
            self._scheduler.drain()

    def _keep_finished(self) -> None:
        """The cases that have ended behind one that stalls belong in the report."""
        for item, ran in self._scheduler.take_finished():
            assert isinstance(item, CaseItem)
            self._runner.keep(item, ran)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        if item not in self._positions:
            return
        for each in islice(self._coming(item, nextitem), self._scheduler.room):
            if not isinstance(each, CaseItem):  # a test of the user's own may count on having the target to itself
                break
            self._first_unseen = self._positions[each] + 1
            if each not in self._scheduler and not _may_be_skipped(each):
                self._scheduler.submit(each, each.case, reports_missing_storage=each.reports_missing_storage)

    def _coming(self, item: pytest.Item, nextitem: pytest.Item | None) -> Iterator[pytest.Item]:
        """The items that this process will run, from the present one on, without those that it has submitted."""
        if self._worker:
            yield from self._coming_in_worker(self._worker, item, nextitem)
            return
        items = item.session.items
        start = max(self._first_unseen, self._positions[item])
        for position in range(start, len(items)):
            yield items[position]

    def _coming_in_worker(
        self, worker: Worker, item: pytest.Item, nextitem: pytest.Item | None
    ) -> Iterator[pytest.Item]:
        coming = [item]
        if nextitem:
            coming.append(nextitem)
        if worker.distribution != "worksteal":  # where another worker may yet take what is queued here
            coming += [item.session.items[position] for position in self._queued_positions()]
        for each in coming:
            if each not in self._scheduler:
                yield each

    def _queued_positions(self) -> list[int]:
        """The items that xdist has given to this worker. Its queue also holds markers, such as that for the end."""
        for plugin in self._config.pluginmanager.get_plugins():
            if queue := getattr(plugin, "torun", None):
                with queue.lock() as entries:
                    return [entry for entry in entries if isinstance(entry, int)]
        return []


def _may_be_skipped(item: pytest.Item) -> bool:
    return any(marker.name in _MARKERS_THAT_MAY_SKIP for marker in item.iter_markers())
