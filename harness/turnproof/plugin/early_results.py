"""What a long run tells before its end: a first verdict on ordinary tool loops, and faults as they are found.

A fault is told by its effect alone. Its trigger, and which faults are one bug, are known only after diagnosis.
"""

from __future__ import annotations

import time
from dataclasses import replace

import pytest

from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.plugin.cases import CaseRunner
from turnproof.plugin.describing import RunDescriber
from turnproof.plugin.gathering import Gathering
from turnproof.plugin.ordering import is_first_loop
from turnproof.plugin.plan import Plan, read_plan
from turnproof.plugin.progress import MOST_DOTS, ProgressLine
from turnproof.report.terminal import effect_words, first_verdict_lines, found_line
from turnproof.results import CaseResult

# Further faults get a line as the run goes on, so that the first minute does not use up all the room.
_FAULTS_AT_FIRST = 3
_FAULTS_LATER = 5


class EarlyResults:
    def __init__(self, config: pytest.Config, runner: CaseRunner, gathering: Gathering, progress: ProgressLine) -> None:
        self._config = config
        self._strict = runner.settings.strict
        self._gathering = gathering
        self._progress = progress
        self._describer = RunDescriber(runner.settings, runner.session)
        self._state = runner.session.state
        self._plan: Plan | None = None
        self._done = 0
        self._awaited_loops: set[str] = set()  # by case id
        self._loop_results: list[CaseResult] = []
        self._effects_told: set[str] = set()

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if self._plan is None:  # under `pytest -n`, it is there only once the workers have collected
            self._plan = read_plan(self._config)
            self._awaited_loops = {case.id for case in self._plan.chosen.values() if is_first_loop(case)}
        chosen = self._plan.chosen
        if len(chosen) <= MOST_DOTS or nodeid not in chosen:
            return
        self._done += 1
        case_id = chosen[nodeid].id
        result = self._gathering.result_of(case_id)
        if result:
            self._tell_new_fault(result, share_done=self._done / len(chosen))
        if case_id not in self._awaited_loops:
            return
        self._awaited_loops.remove(case_id)
        if result:
            self._loop_results.append(result)
        if not self._awaited_loops and self._done < len(chosen):
            self._tell_first_verdict()

    def _tell_new_fault(self, result: CaseResult, share_done: float) -> None:
        if len(self._effects_told) >= _FAULTS_AT_FIRST + int(share_done * _FAULTS_LATER):
            return
        new = [each for each in result.findings if each.fails(strict=self._strict) and each.known is None]
        if not new:
            return
        effect = effect_words(new[0])  # a case's later findings may be further symptoms of the same bug
        if effect not in self._effects_told:
            self._effects_told.add(effect)
            self._progress.say(found_line(result, new[0]))

    def _tell_first_verdict(self) -> None:
        ready_at = self._state.ready_at
        if ready_at is None or not any(result.judged for result in self._loop_results):
            return
        run = diagnosed(replace(self._describer.at_start(), cases=tuple(self._loop_results)))
        for line in first_verdict_lines(run, seconds=time.monotonic() - ready_at):
            self._progress.say(line)
