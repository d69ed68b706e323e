"""The `tool_loop` fixture: a tool loop on the run's target, judged and reported like any case."""

from __future__ import annotations

import re

import pytest

from turnproof.clients.scripted import Hooks
from turnproof.loop.tool_loop import ToolLoop
from turnproof.plugin.cases import CaseFailure, CaseRunner
from turnproof.report.terminal import case_text
from turnproof.report.wording import plain
from turnproof.run.session import Ran
from turnproof.scenario.cases import Case


class FixtureLoop(ToolLoop):
    def __init__(self, item: pytest.Item, runner: CaseRunner) -> None:
        self._session = runner.session
        self._item = item
        self._runner = runner
        self._runs = 0

    def close(self) -> None:
        """The run owns the session."""

    def _next_scenario_id(self) -> str:
        """The test's own name, as a path that is safe for a cassette. A test's later loops are numbered."""
        self._runs += 1
        parts = []
        for part in re.split(r"\.py::|::|/", self._item.nodeid):
            if safe := re.sub(r"[^\w-]+", "-", part).strip("-"):
                parts.append(safe)
        path = "/".join(parts)
        return path if self._runs == 1 else f"{path}-{self._runs}"

    def _play(self, case: Case, hooks: Hooks) -> Ran:
        ran = self._session.run(case, hooks=hooks)
        (result,) = self._runner.keep(self._item, ran)
        if result.outcome == "error":
            raise CaseFailure(plain(result.reason))
        if self._runner.fails(result):
            if self._runner.is_expected_to_fail(result):
                pytest.xfail("a known failure of the target")
            raise CaseFailure(case_text(result))
        if not result.judged:
            pytest.skip(plain(f"{result.outcome}: {result.reason}"))
        return ran
