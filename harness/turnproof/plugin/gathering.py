"""Gathering the results of a run in the main process, and accounting for each chosen case that has none."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Any

import pytest

from turnproof.jsonio import clip
from turnproof.judge.gaps import Gap
from turnproof.plugin.cases import CaseRunner
from turnproof.plugin.plan import read_plan
from turnproof.records import from_json
from turnproof.results import CaseResult, LeftOut

_PHASES = ("setup", "call", "teardown")
# Thousands of results have the same few values in these fields.
_REPEATED_FIELDS = ("unchecked", "tags", "features", "title", "file")


@dataclass(frozen=True, slots=True)
class Gathered:
    results: tuple[CaseResult, ...]
    left_out: tuple[LeftOut, ...]
    incomplete: str | None  # why the run ended before all its cases had run


class Gathering:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self._config = config
        self._runner = runner
        self._results: dict[str, CaseResult] = {}  # by case id
        self._shared_values: dict[Any, Any] = {}
        self._crashes: dict[str, str] = {}  # the reason, by node id. It counts only where the case left no result.
        self._skipped_nodes: set[str] = set()
        self._has_unloaded_file = False

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._has_unloaded_file = True

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        from_worker = vars(report).pop("turnproof", "[]")  # taken off, since pytest keeps each report to the end
        for data in json.loads(from_worker):
            result = self._with_shared_values(from_json(CaseResult, data))
            self._results[result.id] = result
        self._take_new_results()
        if report.skipped:
            self._skipped_nodes.add(report.nodeid)
        elif report.failed:
            self._crashes[report.nodeid] = self._reason_for_crash(report)

    def result_of(self, case_id: str) -> CaseResult | None:
        return self._results.get(case_id)

    def _take_new_results(self) -> None:
        for result in self._runner.new_results:
            self._results[result.id] = result
        self._runner.new_results.clear()

    def _with_shared_values(self, result: CaseResult) -> CaseResult:
        """Equal values become one object, which saves memory."""
        shared = {}
        for name in _REPEATED_FIELDS:
            value = getattr(result, name)
            shared[name] = self._shared_values.setdefault(value, value)
        return replace(result, **shared)

    def _reason_for_crash(self, report: pytest.TestReport) -> str:
        if report.when not in _PHASES:  # xdist made this report up
            return "The worker that ran this case crashed."
        if crash := getattr(report.longrepr, "reprcrash", None):
            message = clip(self._runner.settings.without_secrets(crash.message), 300)
            return f"An internal error, which is no fault of the target: {message}"
        return "An internal error, which is no fault of the target."

    def finish(self, *, was_interrupted: bool) -> Gathered:
        """A case with no result gets an error if it crashed or the run was halted, and is left out otherwise."""
        self._take_new_results()  # they ended just before a signal
        halt = (self._runner.session.state.halted or "").partition("\n")[0]  # the other lines are the target's log
        plan = read_plan(self._config)
        left_out = list(plan.left_out)
        for node_id, case in plan.chosen.items():
            if case.id in self._results:
                continue
            if reason := self._crashes.get(node_id) or halt:
                self._results[case.id] = _error_result(case, reason)
            elif node_id in self._skipped_nodes:
                left_out.append(replace(case, why="deselected"))
            else:
                left_out.append(case)

        incomplete = None
        if halt:
            incomplete = halt
        elif self._has_unloaded_file:
            incomplete = "A file could not be loaded."
        elif was_interrupted or any(case.why == "unrun" for case in left_out):
            incomplete = "The run was stopped early."
        return Gathered(
            results=tuple(sorted(self._results.values(), key=lambda result: result.id)),
            left_out=tuple(sorted(left_out, key=lambda case: case.id)),
            incomplete=incomplete,
        )


def _error_result(case: LeftOut, reason: str) -> CaseResult:
    result = CaseResult(
        id=case.id,
        protocol=case.protocol,
        outcome="error",
        built_in=case.built_in,
        route=case.route,
        client=case.client,
        tags=case.tags,
        features=case.features,
    )
    return result.with_gap(Gap("cannot-run", reason))
