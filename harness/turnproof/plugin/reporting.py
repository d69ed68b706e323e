"""The main process's view of a run: gathering results, the exit status, the summary and the report."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import pytest

from turnproof.diagnosis.diagnosing import Diagnosis
from turnproof.errors import TurnproofError
from turnproof.files import shown, signals_held
from turnproof.jsonio import Object, clip
from turnproof.judge.gaps import Gap
from turnproof.plugin.cases import CaseRunner
from turnproof.plugin.experiments import Experiments
from turnproof.plugin.settings import without_key
from turnproof.plugin.sharing import read_plan
from turnproof.report.baseline import baseline_of, update_for
from turnproof.report.known_file import update_known
from turnproof.report.saving import save_report
from turnproof.report.terminal import count, heading, plain, summary_lines
from turnproof.results import CaseResult, ClientInfo, LeftOut, Reach, Run, TargetInfo, from_json
from turnproof.run.case_results import suite_version
from turnproof.run.session import Session
from turnproof.target.setup import setup_of

_OF_ITS_KIND = ("built_in", "route", "client", "tags", "features")
_COLOURS = {"must": {"red": True, "bold": True}, "should": {"yellow": True}}


def _recorded_origin(session: Session) -> Object:
    mode = session.options.cassette_mode
    try:
        return session.cassettes.about() if mode in ("replay", "missing") else {}
    except TurnproofError:
        if mode == "replay":
            raise
        return {}  # a damaged file is recorded again


class Reporting:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        settings, session, self._new_results = runner.settings, runner.session, runner.results
        self._config, self._settings, self._state = config, settings, session.state
        self._experiments = Experiments(config, runner)
        self._recorded = _recorded_origin(session)
        self._results: dict[str, CaseResult] = {}
        self._seen: dict[Any, Any] = {}
        self._died: dict[str, str] = {}  # why, by node id; it counts where the case left no result
        self._skipped: set[str] = set()
        self._uncollected = False
        self._run: Run | None = None
        self._problems: list[str] = []
        self._written: list[str] = []

    def pytest_report_header(self) -> str:
        return f"turnproof: {heading(self._describe(()))}"

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self) -> None:
        # What is tested, and above all that it is a replay, is told even where pytest's header is not.
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal and (terminal.no_header or not terminal.showheader) and not self._config.option.collectonly:
            terminal.write_line(self.pytest_report_header())

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._uncollected |= report.failed

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if from_worker := vars(report).pop("turnproof", None):  # pytest keeps each report to the end
            self._new_results += (
                self._with_shared_parts(from_json(CaseResult, data)) for data in json.loads(from_worker)
            )
        self._results |= {result.id: result for result in self._new_results}
        self._new_results.clear()
        if report.skipped:
            self._skipped.add(report.nodeid)
        elif report.failed and report.when not in ("setup", "call", "teardown"):  # xdist's word of a crash
            self._died[report.nodeid] = "The worker that ran this case crashed."
        elif report.failed and (crash := getattr(report.longrepr, "reprcrash", None)):
            cause = clip(self._settings.hide(crash.message), 300)
            self._died[report.nodeid] = f"An internal error, which is no fault of the target: {cause}"
        elif report.failed:
            self._died[report.nodeid] = "An internal error, which is no fault of the target."

    def _with_shared_parts(self, result: CaseResult) -> CaseResult:
        """Thousands of results have the same few values for these."""
        alike = {name: getattr(result, name) for name in ("unchecked", "tags", "features", "title", "file")}
        return replace(result, **{name: self._seen.setdefault(value, value) for name, value in alike.items()})

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        option = self._config.option
        if option.collectonly or getattr(option, "setuponly", False) or exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        self._results |= {result.id: result for result in self._new_results}  # they ended just before a signal
        left_out = self._account_for_the_rest()
        results = tuple(result for _, result in sorted(self._results.items()))
        cut_short = exitstatus in (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR)
        stopped = self._halted
        if self._uncollected:
            stopped = stopped or "A file could not be loaded."
        if cut_short or any(case.why == "unrun" for case in left_out):
            stopped = stopped or "The run was stopped early."
        run = self._describe(
            results,
            incomplete=stopped or None,
            deselected=tuple(sorted(left_out, key=lambda case: case.id)),
            notes=tuple(self._notes(results)),
            suite=suite_version(
                for_clients=bool(self._settings.run.clients), for_engine=self._settings.target.has_engine
            ),
        )
        if not any(result.judged for result in results):
            self._problems.append("Nothing was judged, so this run proves nothing.")
        try:
            self._run = self._diagnosed(run, session)
            with signals_held():
                self._finish(self._run, session)
        except KeyboardInterrupt:
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        except TurnproofError as error:
            self._problems.append(str(error))
        if self._problems and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @property
    def _halted(self) -> str:
        """Why the target cannot be tested further, without its log."""
        return (self._state.halted or "").partition("\n")[0]

    def _account_for_the_rest(self) -> list[LeftOut]:
        """Give an error to each case that died or that a halt kept from running, and return the others."""
        plan = read_plan(self._config)
        left_out = list(plan.left_out)
        for node, case in plan.chosen.items():
            if case.id in self._results:
                continue
            if reason := self._died.get(node) or self._halted:
                kind: dict[str, Any] = {key: getattr(case, key) for key in _OF_ITS_KIND}
                self._results[case.id] = CaseResult(case.id, case.protocol, "error", **kind).with_gap(
                    Gap("cannot-run", reason)
                )
            else:
                left_out.append(replace(case, why="deselected") if node in self._skipped else case)
        return left_out

    def _diagnosed(self, run: Run, session: pytest.Session) -> Run:
        diagnosis = Diagnosis(run, self._settings.known.causes(), is_new=self._experiments.is_due)
        notes: list[str] = []
        try:
            if not run.incomplete:
                notes = self._experiments.run(diagnosis)
        except KeyboardInterrupt:  # every case has its result, so the report is whole
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        with signals_held():
            run = diagnosis.finish()
            causes = tuple(map(self._experiments.without_secrets, run.causes))
            return replace(run, causes=causes, notes=(*run.notes, *notes))

    def _finish(self, run: Run, session: pytest.Session) -> None:
        settings = self._settings
        if settings.known_path and any(result.judged for result in run.cases):
            update = update_for(settings.known, run)
            if settings.write_known:
                entries = update_known(settings.known_path, update)
                self._written.append(
                    f"known failures: {shown(settings.known_path)} now has {count(entries, 'finding')}"
                )
            elif update.stale and session.exitstatus == pytest.ExitCode.OK:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
            if settings.known.entries or settings.known.unsupported:
                baseline = baseline_of(settings.known, update, run, is_written=settings.write_known)
                run = self._run = replace(run, baseline=baseline)
        if settings.report_dir:
            self._written.append(f"report: {shown(save_report(run, settings.report_dir))}")

    def _describe(self, results: tuple[CaseResult, ...], **more: Any) -> Run:
        settings, state, recorded = self._settings, self._state, self._recorded
        replayed = settings.run.cassette_mode == "replay" or any(
            result.replayed and result.judged for result in results
        )
        reach: Reach = "replay" if replayed else "gateway" if settings.target.mocked else "live"
        models = tuple(state.models.values()) or tuple(filter(None, [recorded.get("approach", {}).get("model")]))
        target, version = settings.target, state.version or recorded.get("version")
        url = without_key(target.url) if state.models and target.url and not target.start else None
        key_env = None if target.start else target.key_env
        return Run(
            target=TargetInfo(target.name, version, url, models, key_env, setup_of(target)),
            reach=reach,
            cases=results,
            date=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            recorded=recorded.get("recorded") if replayed else None,
            command=settings.whole_command,
            shard=settings.shard,
            strict=settings.strict,
            clients=tuple(ClientInfo(client.name, client.version) for client in settings.run.clients),
            **more,
        )

    def _notes(self, results: tuple[CaseResult, ...]) -> Iterator[str]:
        if self._state.budget.tokens:
            yield f"tokens used: {self._state.budget.tokens:,}"
        if self._settings.run.cassette_mode in ("record", "missing"):
            recorded = sum(result.recorded for result in results)
            yield f"{count(recorded, 'case')} recorded now, and {sum(result.replayed for result in results)} replayed"
            if kept := [each.id for each in results if each.disturbed and not (each.recorded or each.replayed)]:
                yield (
                    f"{count(len(kept), 'case')} met what may be an outage, and no cassette was replaced for that, as "
                    f"for {kept[0]}. If it is a fault of the server, delete the cassette and record it again."
                )
        if unmatched := self._state.unmatched:
            exchange = self._state.redactor.exchange(unmatched[0])
            first = f"{exchange.path} {clip(exchange.request_body.decode(errors='replace'), 200)}"
            yield f"The mock refused {count(len(unmatched), 'request')} of no case. The first: {first}"

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._run is None:
            return
        terminalreporter.section(f"turnproof: {heading(self._run)}")
        for line in summary_lines(self._run, whole=self._config.option.verbose > 0):
            terminalreporter.line(line, **_COLOURS.get(line.lstrip().partition(" ")[0], {}))
        for problem in self._problems:
            terminalreporter.line(plain(problem), red=True)
        for line in self._written:
            terminalreporter.line(plain(line))
