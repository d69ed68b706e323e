"""The end of a run, in the main process: diagnosis, known failures, the report, the summary and the exit status."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from turnproof.diagnosis.diagnosing import Diagnosis
from turnproof.errors import TurnproofError
from turnproof.files import shown, signals_held
from turnproof.plugin.cases import CaseRunner
from turnproof.plugin.describing import RunDescriber
from turnproof.plugin.experiments import Experiments
from turnproof.plugin.gathering import Gathering
from turnproof.report.baseline import baseline_of, update_for
from turnproof.report.known_file import update_known
from turnproof.report.saving import save_report
from turnproof.report.terminal import summary_lines
from turnproof.report.wording import count, heading, plain
from turnproof.results import Cause, Run

_COLOURS = {"must": {"red": True, "bold": True}, "should": {"yellow": True}}  # by a line's first word


class Reporting:
    def __init__(self, config: pytest.Config, runner: CaseRunner, gathering: Gathering) -> None:
        self._config = config
        self._settings = runner.settings
        self._gathering = gathering
        self._state = runner.session.state
        self._experiments = Experiments(config, runner)
        self._describer = RunDescriber(runner.settings, runner.session)
        # For the terminal's summary:
        self._run: Run | None = None
        self._problems: list[str] = []
        self._files_written: list[str] = []

    def pytest_report_header(self) -> str:
        return f"turnproof: {heading(self._describer.at_start())}"

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self) -> None:
        """Say what is tested, and above all that it is a replay, even where pytest shows no header."""
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal is None or self._config.option.collectonly:
            return
        if terminal.no_header or not terminal.showheader:
            terminal.write_line(self.pytest_report_header())

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        option = self._config.option
        if option.collectonly or getattr(option, "setuponly", False) or exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        was_interrupted = exitstatus in (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR)
        gathered = self._gathering.finish(was_interrupted=was_interrupted)
        run = self._describer.at_end(gathered)
        has_verdicts = any(result.judged for result in run.cases)
        if not has_verdicts:
            self._problems.append("Nothing was judged, so this run proves nothing.")
        if self._state.crashes:  # even if every case passed when it ran again
            _fail(session)
        try:
            self._run = self._diagnosed(run, session, may_experiment=not gathered.incomplete)
            with signals_held():
                if self._settings.known_path and has_verdicts:
                    self._run = self._compared_with_known(self._run, self._settings.known_path, session)
                if self._settings.report_dir:
                    report = save_report(self._run, self._settings.report_dir)
                    self._files_written.append(f"report: {shown(report)}")
        except KeyboardInterrupt:
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        except TurnproofError as error:
            self._problems.append(str(error))
        if self._problems:
            _fail(session)

    def _diagnosed(self, run: Run, session: pytest.Session, *, may_experiment: bool) -> Run:
        diagnosis = Diagnosis(run, self._settings.known.causes(), is_new=self._experiments.is_worth_explaining)
        notes: list[str] = []
        try:
            if may_experiment:
                notes = self._experiments.run(diagnosis)
        except KeyboardInterrupt:  # every case has its result, so the report is whole
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        with signals_held():
            run = diagnosis.finish()
            causes = tuple(self._without_secrets(cause) for cause in run.causes)
            return replace(run, causes=causes, notes=(*run.notes, *notes))

    def _without_secrets(self, cause: Cause) -> Cause:
        """A reproducer is cut from a scenario, and a user's own may hold a key."""
        reproducer = cause.reproducer
        if reproducer is None:
            return cause
        hide = self._settings.without_secrets
        controls = tuple(replace(control, scenario=hide(control.scenario)) for control in reproducer.controls)
        return replace(cause, reproducer=replace(reproducer, scenario=hide(reproducer.scenario), controls=controls))

    def _compared_with_known(self, run: Run, path: Path, session: pytest.Session) -> Run:
        """Write the known failures if that was asked for. Otherwise an entry that has stopped failing fails the run."""
        known, is_writing = self._settings.known, self._settings.write_known
        update = update_for(known, run)
        if is_writing:
            entries = update_known(path, update)
            self._files_written.append(f"known failures: {shown(path)} now has {count(entries, 'finding')}")
        elif update.stale:
            _fail(session)
        if known.entries or known.unsupported:
            return replace(run, baseline=baseline_of(known, update, run, is_written=is_writing))
        return run

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._run is None:
            return
        terminalreporter.section(f"turnproof: {heading(self._run)}")
        for line in summary_lines(self._run, whole=self._config.option.verbose > 0):
            first_word = line.lstrip().partition(" ")[0]
            terminalreporter.line(line, **_COLOURS.get(first_word, {}))
        for problem in self._problems:
            terminalreporter.line(plain(problem), red=True)
        for line in self._files_written:
            terminalreporter.line(plain(line))


def _fail(session: pytest.Session) -> None:
    """Any other status than OK says more, and stays."""
    if session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
