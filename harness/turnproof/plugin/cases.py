"""A case as a pytest item: running it, and turning its outcome into pytest's."""

from __future__ import annotations

import json
import re
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from turnproof.files import as_argument, shown
from turnproof.plugin.settings import Settings
from turnproof.plugin.workers import this_worker
from turnproof.records import to_json
from turnproof.report.known import mark_known
from turnproof.report.terminal import case_text
from turnproof.report.wording import plain
from turnproof.results import CaseResult
from turnproof.run.scheduler import Scheduler
from turnproof.run.session import Ran, Session
from turnproof.scenario.cases import Case

# The grammar of -k has no place for spaces and most symbols, which a user's file name may hold.
_KEYWORD = re.compile(r"\w[\w:+./\[\]-]+")


class CaseFailure(Exception):
    """A case failed or could not run. Its text is shown as it is."""


class CaseRunner:
    """Runs the cases of this process, and keeps their results."""

    def __init__(self, settings: Settings, session: Session) -> None:
        self.settings = settings
        self.session = session
        # They wait here until `Gathering` takes them. In a worker, the next test report carries them away.
        self.new_results: list[CaseResult] = []
        self.scheduler: Scheduler | None = None  # where several cases run at once

    def run(self, item: CaseItem) -> Ran:
        if self.scheduler and (ran := self.scheduler.take(item)):
            return ran
        return self.session.run(item.case, reports_missing_storage=item.reports_missing_storage)

    def keep(self, item: pytest.Item, ran: Ran) -> list[CaseResult]:
        """Keep the results for the report, with their known failures marked and the command that runs them again."""
        kept = []
        for result in map(self.with_known_marked, (ran.result, *ran.further)):
            if result.findings or not result.judged or any(step.wire for step in result.steps):
                result = replace(result, rerun=self.settings.commands.rerun(self._arguments_choosing(item, ran.result)))
            kept.append(result)
        self.new_results += kept
        return kept

    def with_known_marked(self, result: CaseResult) -> CaseResult:
        return mark_known(result, self.settings.known.entries, strict=self.settings.strict)

    def fails(self, result: CaseResult) -> bool:
        return any(finding.fails(strict=self.settings.strict) for finding in result.findings)

    def is_expected_to_fail(self, result: CaseResult) -> bool:
        """Whether its failure is in the list of known failures, or is about to be written there."""
        return result.known or self.settings.write_known

    def _arguments_choosing(self, item: pytest.Item, result: CaseResult) -> list[str]:
        """The arguments that choose this case and no other."""
        if not isinstance(item, CaseItem):  # a test of the user's own, with the `tool_loop` fixture
            test_name = item.nodeid.partition("::")[2]
            return [f"{as_argument(shown(item.path))}::{test_name}"]

        options = self.settings.options_for(result)
        if "heavy" in result.tags and not self.settings.target.mocked:
            options = ["-m", "heavy", *options]
        if result.built_in:
            return ["-k", result.id, *options]
        keyword = result.id if _KEYWORD.fullmatch(result.id) else f"[{item.case.variant}]"
        return [_path_argument(item.path), "-k", keyword, *options]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if self.new_results and this_worker(item.config):
            # As ASCII JSON, since xdist cannot send every string.
            report.turnproof = json.dumps(to_json(tuple(self.new_results), terse=True))
            self.new_results.clear()
        if call.excinfo and isinstance(call.excinfo.value, CaseFailure):
            report.longrepr = str(call.excinfo.value)
        elif report.skipped and isinstance(item, CaseItem) and isinstance(report.longrepr, tuple):
            _, _, reason = report.longrepr
            report.longrepr = (str(item.path), 1, reason)  # not the line of this plugin that skipped it
        return report


def _path_argument(path: Path) -> str:
    """pytest takes no path with a bracket or `::` in it, so then a folder above it has to do."""
    while re.search(r"\[|::", shown(path)) and path != path.parent:
        path = path.parent
    return as_argument(shown(path))


class CaseItem(pytest.Item):
    """The case runs in `setup`, since only a failed set-up is an error to pytest. `runtest` gives the verdict."""

    fixturenames: tuple[str, ...] = ()  # hooks in a project's conftest take every item to have these

    def __init__(self, *, case: Case, runner: CaseRunner, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case = case
        self.reports_missing_storage = False
        self._runner = runner
        self._failing: list[CaseResult] = []

    def setup(self) -> None:
        if self.config.getoption("setuponly", False):
            return
        ran = self._runner.run(self)
        results = self._runner.keep(self, ran)
        self._failing = list(filter(self._runner.fails, results))
        for result in results:
            for finding in result.findings:
                self.user_properties.append((finding.level, plain(f"{finding.rule}: {finding.message}")))

        result = results[0]
        if ran.halted == "again":
            pytest.skip("the target cannot be tested further")
        if result.outcome == "error":
            raise CaseFailure(plain(result.reason))
        if not (self._failing or results[-1].judged):
            pytest.skip(plain(f"{result.outcome}: {result.reason}"))

    def runtest(self) -> None:
        failing, self._failing = self._failing, []  # pytest keeps each item to the end of the run
        if unexpected := [result for result in failing if not self._runner.is_expected_to_fail(result)]:
            raise CaseFailure("\n\n".join(map(case_text, unexpected)))
        if failing:
            pytest.xfail("; ".join(map(_known_reasons, failing)))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # For a known failure pytest would lay out a traceback of its own frames, which takes longer than the case.
        if isinstance(excinfo.value, CaseFailure | pytest.xfail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _known_reasons(result: CaseResult) -> str:
    reasons = [f"{finding.rule}: {finding.known}" for finding in result.findings if finding.known]
    return plain("; ".join(dict.fromkeys(reasons)))
