"""Keeping pytest's own output short. The summary shows causes, and a first run may have thousands of failed cases."""

from __future__ import annotations

import sys
import time
from collections.abc import Generator
from typing import Any

import pytest

from turnproof.plugin.sharing import read_plan

_MOST_DOTS = 300  # a larger run shows its progress in a line of words
_MOST_FAILURES = 3  # that are each shown in full
_SECONDS_BETWEEN_UPDATES = 0.2
_STEPS_IN_A_LOG = 4


class ProgressLine:
    """A terminal gets one line that changes. A log gets a line for each quarter of the work."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._shown_at = 0.0
        self._steps = 0
        self._width = 0

    @property
    def _terminal(self) -> Any:
        return self._config.pluginmanager.get_plugin("terminalreporter")

    def show(self, words: str, share: float) -> None:
        if self._terminal is None:
            return
        if sys.__stdout__ is None or not sys.__stdout__.isatty():
            if (steps := int(share * _STEPS_IN_A_LOG)) > self._steps:
                self._steps = steps
                self._terminal.write_line(words)
                self._terminal.flush()
        elif time.monotonic() - self._shown_at > _SECONDS_BETWEEN_UPDATES:
            self._terminal.write(("\r" if self._width else "\n") + words.ljust(self._width), flush=True)
            self._shown_at, self._width = time.monotonic(), len(words)

    def clear(self) -> None:
        if self._width:
            self._terminal.write(f"\r{'':{self._width}}\r", flush=True)
            self._width = 0


class Brevity:
    """With -v, pytest shows each case as it would any test. With --tb or -r, it shows each failure."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._progress = ProgressLine(config)
        self._session: pytest.Session | None = None
        self._done = self._failed = 0

    @property
    def _is_large(self) -> bool:
        return self._config.option.verbose <= 0 and bool(self._session and self._session.testscollected > _MOST_DOTS)

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session
        terminal: Any = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal and self._config.option.verbose <= 0:
            terminal.showfspath = False  # each scenario is a file

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self) -> Generator[None, Any, Any]:
        status = yield
        return (status[0], "", "") if self._is_large else status

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._failed += report.failed

    def pytest_runtest_logfinish(self) -> None:
        self._done += 1
        if self._session and self._is_large:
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
        """pytest lists the failures that it finds in `stats`, and counts them afterwards."""
        stats, cases = terminalreporter.stats, read_plan(self._config).chosen
        all_reports = {outcome: stats[outcome] for outcome in ("failed", "error") if outcome in stats}
        for outcome, reports in all_reports.items():
            others = [report for report in reports if report.nodeid not in cases or _is_internal_error(report)]
            if len(reports) - len(others) > _MOST_FAILURES and not self._asks_for_each_failure:
                stats[outcome] = others
        try:
            return (yield)
        finally:
            stats.update(all_reports)

    @property
    def _asks_for_each_failure(self) -> bool:
        option = self._config.option
        return self._config.option.verbose > 0 or option.tbstyle != "auto" or option.reportchars not in ("fE", "N")


def _is_internal_error(report: pytest.TestReport) -> bool:
    return not isinstance(report.longrepr, str)
