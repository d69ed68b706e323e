"""Running the experiments of diagnosis at the end of a run, within their share of its time."""

from __future__ import annotations

import asyncio
import shlex
import time
from dataclasses import replace
from pathlib import Path

import pytest

from turnproof.diagnosis.diagnosing import Diagnosis
from turnproof.diagnosis.lab import Lab
from turnproof.errors import InputError, TargetError
from turnproof.jsonio import clip
from turnproof.judge.findings import Finding
from turnproof.plugin.brevity import ProgressLine
from turnproof.plugin.cases import CaseRunner
from turnproof.report.bug_report import SCENARIO
from turnproof.report.wording import count
from turnproof.results import CaseResult, Cause
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import built_in_folder, load_scenario

_SHARE = 0.45  # of the time that the run has taken. Inference and the report's causes come on top of it.
_LEAST_SECONDS = 2.0
_USUALLY_AT_ONCE = 4


class Experiments:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self._config, self._settings, self._session = config, runner.settings, runner.session
        self._began = time.monotonic()
        self._cases: dict[tuple[str, str, str | None], dict[str, Case]] = {}  # by file, protocol and route

    def is_due(self, finding: Finding) -> bool:
        """Beside known failures, a `should` would cost its experiments in every run, since no list has it."""
        return finding.fails(strict=self._settings.strict or not self._settings.known.entries)

    def run(self, diagnosis: Diagnosis) -> list[str]:
        """Returns notes for the report."""
        settings, total = self._settings, diagnosis.symptoms_left
        if not (total and settings.target.mocked) or settings.run.cassette_mode == "replay":
            return []
        began = time.monotonic()
        seconds = max(_LEAST_SECONDS, _SHARE * (began - self._began))
        progress = ProgressLine(self._config)

        def show() -> None:
            done = total - diagnosis.symptoms_left
            words = f"diagnosis: {done} of {count(total, 'symptom')} explained, {count(lab.experiments, 'experiment')}"
            progress.show(words, share=(time.monotonic() - began) / seconds)

        lab = Lab(self._play, show)
        try:
            cut_short = self._session.loop_thread.run(self._within(seconds, diagnosis, lab))
        finally:
            progress.clear()
        note = f"Diagnosis ran {count(lab.experiments, 'experiment')} in {time.monotonic() - began:.1f} s."
        if cut_short:
            note += f" {cut_short} The triggers that were left are inferred."
        return [note] if lab.experiments or cut_short else []

    async def _within(self, seconds: float, diagnosis: Diagnosis, lab: Lab) -> str:
        """Returns why the experiments ended early, if they did."""
        settings, reason = self._settings, ""
        at_once = settings.target.concurrency or (1 if settings.run.clients else _USUALLY_AT_ONCE)
        try:
            async with asyncio.timeout(seconds):
                await diagnosis.experiment(lab, self._find_case, at_once)
        except* TimeoutError:
            reason = "Then its time was up."
        except* TargetError as errors:
            reason = f"Then the target could not be tested further: {self._first_line(str(errors.exceptions[0]))}"
        except* Exception as errors:  # every case has its result, and that must not be lost
            error = errors.exceptions[0]
            why = self._first_line(f"{type(error).__name__}: {error}")
            reason = f"Then it met an internal error, which is no fault of the target ({why})."
        return reason

    def _first_line(self, message: str) -> str:
        return clip(self._settings.hide(message).partition("\n")[0], 300)

    def without_secrets(self, cause: Cause) -> Cause:
        """A reproducer is cut from a scenario, and a user's own may hold a key."""
        if cause.reproducer is None:
            return cause
        hide, reproducer = self._settings.hide, cause.reproducer
        controls = tuple(replace(each, scenario=hide(each.scenario)) for each in reproducer.controls)
        return replace(cause, reproducer=replace(reproducer, scenario=hide(reproducer.scenario), controls=controls))

    async def _play(self, case: Case, *, for_report: bool) -> CaseResult:
        result = await self._session.experiment(case, for_report=for_report)
        choice = [SCENARIO, "-k", f"[{case.variant}]", *self._settings.options_for(result)]
        return replace(result, file=SCENARIO, rerun=f"{self._settings.command} {shlex.join(choice)}")

    def _find_case(self, result: CaseResult) -> Case | None:
        """Under `-n`, only the workers have collected the cases. A tool loop of the user's own test has no file."""
        key = result.file, result.protocol, result.route
        if key not in self._cases:
            self._cases[key] = {case.id: case for case in self._cases_like(result)}
        return self._cases[key].get(result.id)

    def _cases_like(self, result: CaseResult) -> list[Case]:
        path = built_in_folder().parent / result.file if result.built_in else Path(result.file)
        try:
            cases = expand(load_scenario(path, self._config.rootpath), [result.protocol], [result.route])
        except InputError:
            return []
        return [*cases, *(case for client in self._settings.run.clients for case in client.cases_among(cases))]
