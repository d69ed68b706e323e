"""Keeping pytest's own output short. The summary shows causes, and a first run may have thousands of failed cases."""

from __future__ import annotations

from collections.abc import Container, Generator
from typing import Any

import pytest

from turnproof.plugin.plan import read_plan
from turnproof.plugin.progress import MOST_DOTS, ProgressLine

_MOST_FAILURES_SHOWN = 3  # with more failed cases than this, pytest lists none of them


class Brevity:
    """With -v, pytest shows each case as it would any test. With --tb or -r, it shows each failure."""

    def __init__(self, config: pytest.Config, progress: ProgressLine) -> None:
        self._config = config
        self._progress = progress
        self._session: pytest.Session | None = None  # until the last test has run
        self._done = 0
        self._failed = 0

    @property
    def _is_verbose(self) -> bool:
        return bool(self._config.option.verbose > 0)

    @property
    def _hides_dots(self) -> bool:
        return self._session is not None and self._session.testscollected > MOST_DOTS and not self._is_verbose

    @property
    def _lists_each_failure(self) -> bool:
        option = self._config.option
        return self._is_verbose or option.tbstyle != "auto" or option.reportchars not in ("fE", "N")

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session
        terminal: Any = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal and not self._is_verbose:
            terminal.showfspath = False  # each scenario is a file, and would get a line of its own

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self) -> Generator[None, Any, Any]:
        status = yield
        if self._hides_dots:
            category = status[0]
            return category, "", ""
        return status

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self._failed += 1

    def pytest_runtest_logfinish(self) -> None:
        self._done += 1
        if self._session and self._hides_dots:
            total = self._session.testscollected
            self._progress.show(f"{self._done:,} of {total:,} cases, {self._failed:,} failed", self._done / total)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            self._progress.clear()
            self._session = None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, object, object]:
        """Take the failed cases out of `stats` while pytest lists failures. It counts them afterwards."""
        stats = terminalreporter.stats
        case_nodes = read_plan(self._config).chosen
        hidden = {}
        for outcome in ("failed", "error"):
            reports = stats.get(outcome, [])
            others = [report for report in reports if not _is_verdict(report, case_nodes)]
            if len(reports) - len(others) > _MOST_FAILURES_SHOWN and not self._lists_each_failure:
                hidden[outcome] = reports
                stats[outcome] = others
        try:
            return (yield)
        finally:
            stats.update(hidden)


def _is_verdict(report: pytest.TestReport, case_nodes: Container[str]) -> bool:
    """A verdict is plain text. An internal error in a case has a traceback, which is always shown."""
    return report.nodeid in case_nodes and isinstance(report.longrepr, str)
