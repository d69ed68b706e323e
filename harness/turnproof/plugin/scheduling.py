"""Starting the cases that pytest is about to come to, so that an item only waits for its result."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import islice, takewhile

import pytest

from turnproof.plugin.cases import CaseItem, CaseRunner
from turnproof.report.known import mark_known
from turnproof.results import CaseResult
from turnproof.run.scheduler import Scheduler

_MAY_SKIP = {"skip", "skipif", "xfail"}


class Scheduling:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self._config, self._runner = config, runner
        self._scheduler = runner.scheduler = Scheduler(runner.session, self._is_last)
        self._places: dict[pytest.Item, int] = {}
        self._next_place = 0  # in the session's items: the first that was not looked at
        self._failures = 0

    def _is_last(self, result: CaseResult) -> bool:
        """Whether pytest will stop at this result at the latest, for `-x` or `--maxfail`."""
        settings, most = self._runner.settings, self._config.option.maxfail
        if most and not settings.write_known:
            result = mark_known(result, settings.known.entries, strict=settings.strict)
            self._failures += result.outcome == "error" or (self._runner.fails(result) and not result.known)
        return bool(most) and self._failures >= most

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        self._places = {item: place for place, item in enumerate(session.items)}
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
        # A case that ends by itself deletes what it has stored with a real model's server.
        if self._runner.settings.target.mocked:
            self._scheduler.cancel()
        else:
            self._scheduler.drain()

    def _keep_finished(self) -> None:
        """The cases that have ended behind one that stalls belong in the report."""
        for item, ran in self._scheduler.take_finished():
            assert isinstance(item, CaseItem)
            self._runner.note(item, ran)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        """Nothing is started past a test of the user's own, which may count on having the target to itself."""
        if item not in self._places:
            return
        coming = takewhile(lambda each: isinstance(each, CaseItem), self._coming(item, nextitem))
        for each in islice(coming, self._scheduler.room):
            assert isinstance(each, CaseItem)
            self._next_place = self._places[each] + 1
            if each not in self._scheduler and not any(mark.name in _MAY_SKIP for mark in each.iter_markers()):
                self._scheduler.submit(each, each.case, reports_missing_storage=each.reports_missing_storage)

    def _coming(self, item: pytest.Item, nextitem: pytest.Item | None) -> Iterator[pytest.Item]:
        items = item.session.items
        if not hasattr(self._config, "workerinput"):
            yield from (items[place] for place in range(max(self._next_place, self._places[item]), len(items)))
        else:
            given = [item, *filter(None, [nextitem]), *(items[place] for place in self._given_to_this_worker())]
            yield from (each for each in given if each not in self._scheduler)

    def _given_to_this_worker(self) -> list[int]:
        """With `worksteal`, another worker may yet take them."""
        queues = (getattr(plugin, "torun", None) for plugin in self._config.pluginmanager.get_plugins())
        queue = next(filter(None, queues), None)
        if queue is None or self._config.workerinput["turnproof_dist"] == "worksteal":  # type: ignore[attr-defined]
            return []
        with queue.lock() as waiting:
            return [place for place in waiting if isinstance(place, int)]
