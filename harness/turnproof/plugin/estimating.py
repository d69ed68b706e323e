"""Saying what a run on a real model will cost, once its cases are chosen and before it sends anything."""

from __future__ import annotations

from pathlib import Path

import pytest

from turnproof.files import write_atomically
from turnproof.plugin.cases import CaseItem
from turnproof.plugin.settings import Settings
from turnproof.plugin.workers import PLAN_FILE, this_worker
from turnproof.run.estimate import estimate_line


class Estimating:
    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self._config = config
        self._settings = settings
        self._is_said = False

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Under `pytest -n` only the workers collect, so they leave the line in a file. xdist's own hook is later."""
        run = self._settings.run
        cases = [item.case for item in session.items if isinstance(item, CaseItem)]
        line = estimate_line(cases, self._settings.target, repeat=run.repeat, cap=run.max_tokens)
        if line is None:
            return
        if run.cassette_mode == "missing":
            line += " A case whose cassette still fits costs nothing."
        worker = this_worker(self._config)
        if worker is None:
            self._say(line)
        elif worker.plan_file:
            write_atomically(_beside(worker.plan_file), line)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self) -> None:
        path = _beside(self._config.stash[PLAN_FILE])
        if path.is_file():
            self._say(path.read_text(encoding="utf-8"))

    def _say(self, line: str) -> None:
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal and not self._is_said:
            terminal.write_line(f"turnproof: {line}")
        self._is_said = True


def _beside(plan_file: Path) -> Path:
    return plan_file.with_name("estimate.txt")
