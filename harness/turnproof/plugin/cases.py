"""A case as a pytest item: running it, and turning its outcome into pytest's."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from turnproof.files import as_argument, shown
from turnproof.plugin.settings import Settings
from turnproof.report.known import mark_known
from turnproof.report.terminal import case_text, plain
from turnproof.results import CaseResult, to_json
from turnproof.run.scheduler import Scheduler
from turnproof.run.session import Ran, Session
from turnproof.scenario.cases import Case


class CaseFailure(Exception):
    """A case failed or could not run. Its text is shown as it is."""


class CaseRunner:
    def __init__(self, settings: Settings, session: Session) -> None:
        self.settings, self.session = settings, session
        self.results: list[
            CaseResult
        ] = []  # until `Reporting` takes them, or a report carries them to the main process
        self.scheduler: Scheduler | None = None  # where several cases run at once

    def run(self, item: CaseItem) -> Ran:
        ran = self.scheduler.take(item) if self.scheduler else None
        return ran or self.session.run(item.case, reports_missing_storage=item.reports_missing_storage)

    def note(self, item: pytest.Item, ran: Ran) -> CaseResult:
        """Keep a result for the run's report."""
        result = mark_known(ran.result, self.settings.known.entries, strict=self.settings.strict)
        if result.findings or result.outcome == "error":
            result = replace(result, rerun=f"{self.settings.command} {shlex.join(self._choice(item, result))}")
        self.results.append(result)
        return result

    def _choice(self, item: pytest.Item, result: CaseResult) -> list[str]:
        """The arguments that choose this case and no other."""
        if not isinstance(item, CaseItem):
            return [f"{as_argument(shown(item.path))}::{item.nodeid.partition('::')[2]}"]
        more = ["-m", "heavy"] if "heavy" in result.tags and not self.settings.target.mocked else []
        more += self.settings.options_for(result)
        if result.built_in:
            return ["-k", result.id, *more]
        # The grammar of -k has no place for spaces and most symbols, which a user's file name may hold.
        is_plain = re.fullmatch(r"\w[\w:+./\[\]-]+", result.id)
        # pytest takes no path with a bracket or `::` in it, so then a folder above it has to do.
        path = next(path for path in (item.path, *item.path.parents) if not re.search(r"\[|::", shown(path)))
        return [as_argument(shown(path)), "-k", result.id if is_plain else f"[{item.case.variant}]", *more]

    def fails(self, result: CaseResult) -> bool:
        return any(finding.fails(strict=self.settings.strict) for finding in result.findings)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if self.results and hasattr(item.config, "workerinput"):
            # As ASCII JSON, since xdist cannot send every string.
            report.turnproof = json.dumps(to_json(tuple(self.results), terse=True))
            self.results.clear()
        if call.excinfo and isinstance(call.excinfo.value, CaseFailure):
            report.longrepr = str(call.excinfo.value)
        elif report.skipped and isinstance(item, CaseItem) and isinstance(report.longrepr, tuple):
            report.longrepr = (str(item.path), 1, report.longrepr[2])  # not the line of this plugin that skipped it
        return report


class CaseItem(pytest.Item):
    fixturenames: tuple[str, ...] = ()  # hooks in a project's conftest take every item to have these

    def __init__(self, *, case: Case, runner: CaseRunner, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case = case
        self.reports_missing_storage = False
        self._runner = runner
        self._result: CaseResult | None = None

    def setup(self) -> None:
        # The case runs here because pytest counts only a failed set-up as an error.
        if self.config.getoption("setuponly", False):
            return
        ran = self._runner.run(self)
        result = self._result = self._runner.note(self, ran)
        self.user_properties += [
            (finding.level, plain(f"{finding.rule}: {finding.message}")) for finding in result.findings
        ]
        if ran.halted == "again":
            pytest.skip("the target cannot be tested further")
        if result.outcome == "error":
            raise CaseFailure(plain(result.reason))
        if not (result.judged or self._runner.fails(result)):  # here, pytest spares itself the next phase
            pytest.skip(plain(f"{result.outcome}: {result.reason}"))

    def runtest(self) -> None:
        result, self._result = self._result, None
        assert result
        if self._runner.fails(result):
            if result.known or self._runner.settings.write_known:
                pytest.xfail(
                    plain("; ".join(dict.fromkeys(f"{f.rule}: {f.known}" for f in result.findings if f.known)))
                )
            raise CaseFailure(case_text(result))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # For a known failure pytest would lay out a traceback of its own frames, which takes longer than the case.
        told = isinstance(excinfo.value, CaseFailure | pytest.xfail.Exception)
        return str(excinfo.value) if told else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
