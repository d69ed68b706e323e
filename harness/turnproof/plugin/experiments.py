"""Running the experiments of diagnosis at the end of a run, within their share of its time."""

from __future__ import annotations

import asyncio
import time
from dataclasses import replace
from pathlib import Path

import pytest

from turnproof.combining.packs import case_of
from turnproof.diagnosis.diagnosing import Diagnosis
from turnproof.diagnosis.lab import Lab
from turnproof.errors import InputError, TargetError
from turnproof.jsonio import clip
from turnproof.judge.findings import Finding
from turnproof.plugin.cases import CaseRunner
from turnproof.plugin.progress import ProgressLine
from turnproof.plugin.settings import USUALLY_AT_ONCE
from turnproof.report.bug_report import SCENARIO
from turnproof.report.wording import count
from turnproof.results import CaseResult
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import built_in_folder, load_scenario

_SHARE = 0.45  # of the time that the run has taken. Inference and the report's causes come on top of it.
_LEAST_SECONDS = 2.0


def seconds_for_experiments(seconds_of_run: float) -> float:
    return max(_LEAST_SECONDS, _SHARE * seconds_of_run)


class Experiments:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self._config = config
        self._settings = runner.settings
        self._session = runner.session
        self._run_began = time.monotonic()
        self._cases: dict[tuple[str, str, str | None], dict[str, Case]] = {}  # by file, protocol and route, then by id

    def is_worth_explaining(self, finding: Finding) -> bool:
        """No list of known failures holds a `should`, so with such a list it would cost experiments in every run."""
        has_known_failures = bool(self._settings.known.entries)
        return finding.fails(strict=self._settings.strict or not has_known_failures)

    def run(self, diagnosis: Diagnosis) -> list[str]:
        """Returns notes for the report."""
        symptoms = diagnosis.symptoms_left
        has_live_mock = self._settings.target.mocked and self._settings.run.cassette_mode != "replay"
        if not symptoms or not has_live_mock:
            return []
        began = time.monotonic()
        seconds_allowed = seconds_for_experiments(began - self._run_began)
        progress = ProgressLine(self._config)

        def show_progress() -> None:
            explained = f"{symptoms - diagnosis.symptoms_left} of {count(symptoms, 'symptom')} explained"
            words = f"diagnosis: {explained}, {count(lab.experiments, 'experiment')}"
            progress.show(words, share_done=(time.monotonic() - began) / seconds_allowed)

        lab = Lab(self._play, show_progress)
        try:
            why_cut_short = self._session.loop_thread.run(self._experiment(diagnosis, lab, seconds_allowed))
        finally:
            progress.clear()

        note = f"Diagnosis ran {count(lab.experiments, 'experiment')} in {time.monotonic() - began:.1f} s."
        if why_cut_short:
            return [f"{note} {why_cut_short} The triggers that were left are inferred."]
        return [note] if lab.experiments else []

    async def _experiment(self, diagnosis: Diagnosis, lab: Lab, seconds_allowed: float) -> str:
        """Returns why the experiments ended early, if they did."""
        reason = ""
        try:
            async with asyncio.timeout(seconds_allowed):
                await diagnosis.experiment(lab, self._find_case, self._experiments_at_once())
        except* TimeoutError:
            reason = "Then its time was up."
        except* TargetError as errors:
            reason = f"Then the target could not be tested further: {self._first_line(str(errors.exceptions[0]))}"
        except* Exception as errors:  # every case has its result, and that must not be lost
            error = errors.exceptions[0]
            summary = self._first_line(f"{type(error).__name__}: {error}")
            reason = f"Then it met an internal error, which is no fault of the target ({summary})."
        return reason

    def _experiments_at_once(self) -> int:
        if self._settings.target.concurrency:
            return self._settings.target.concurrency
        return 1 if self._settings.run.clients else USUALLY_AT_ONCE

    def _first_line(self, message: str) -> str:
        return clip(self._settings.without_secrets(message).partition("\n")[0], 300)

    async def _play(self, case: Case, *, for_report: bool) -> CaseResult:
        result = await self._session.experiment(case, for_report=for_report)
        choice = [SCENARIO, "-k", f"[{case.variant}]", *self._settings.options_for(result)]
        return replace(result, file=SCENARIO, rerun=self._settings.commands.rerun(choice))

    def _find_case(self, result: CaseResult) -> Case | None:
        """The case is loaded again, since under `-n` only workers have it. A user's own tool loop has no file."""
        if combined := case_of(result):
            return combined
        key = result.file, result.protocol, result.route
        if key not in self._cases:
            self._cases[key] = {case.id: case for case in self._load_cases_beside(result)}
        return self._cases[key].get(result.id)

    def _load_cases_beside(self, result: CaseResult) -> list[Case]:
        """All cases of the result's scenario on its protocol and route."""
        path = Path(result.file)
        if result.built_in:
            path = built_in_folder().parent / path
        try:
            scripted = expand(load_scenario(path, self._config.rootpath), [result.protocol], [result.route])
        except InputError:
            return []
        cases = list(scripted)
        for client in self._settings.run.clients:
            cases += client.cases_among(scripted)
        return cases
