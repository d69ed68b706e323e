"""The `tool_loop` fixture: a tool loop on the run's target, judged and reported like any case."""

from __future__ import annotations

import re

import pytest

from turnproof.clients.scripted import Hooks
from turnproof.loop.tool_loop import ToolLoop
from turnproof.plugin.cases import CaseFailure, CaseRunner
from turnproof.report.terminal import case_text, plain
from turnproof.run.session import Ran
from turnproof.scenario.cases import Case


class FixtureLoop(ToolLoop):
    def __init__(self, item: pytest.Item, runner: CaseRunner) -> None:
        self._session = runner.session
        self._item, self._runner = item, runner
        self._runs = 0

    def close(self) -> None:
        """The run owns the session."""

    def _name(self) -> str:
        """The test's own name, as a path that is safe for a cassette."""
        self._runs += 1
        parts = (re.sub(r"[^\w-]+", "-", part).strip("-") for part in re.split(r"\.py::|::|/", self._item.nodeid))
        return "/".join(filter(None, parts)) + (f"-{self._runs}" if self._runs > 1 else "")

    def _play(self, case: Case, hooks: Hooks) -> Ran:
        ran = self._session.run(case, hooks=hooks)
        result = self._runner.note(self._item, ran)
        if result.outcome == "error":
            raise CaseFailure(plain(result.reason))
        if self._runner.fails(result):
            if result.known or self._runner.settings.write_known:
                pytest.xfail("a known failure of the target")
            raise CaseFailure(case_text(result))
        if not result.judged:
            pytest.skip(plain(f"{result.outcome}: {result.reason}"))
        return ran
