"""The main process's view of a run: gathering results, the exit status, the summary and the report."""

from __future__ import annotations

import json
import shlex
import signal
import threading
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import pytest

from turnproof.cassette.redact import Redactor
from turnproof.errors import TurnproofError
from turnproof.files import shown
from turnproof.jsonio import clip
from turnproof.plugin.collection import PLAN, Plan
from turnproof.plugin.settings import Settings
from turnproof.report.model import CaseResult, Reach, Run, TargetInfo, case_from_json
from turnproof.report.saving import save_report
from turnproof.report.terminal import count, heading, plain, summary_lines
from turnproof.runner.known import outdated, write_known
from turnproof.runner.session import Session

_COLOURS = {"must": {"red": True, "bold": True}, "should": {"yellow": True}}


class Reporting:
    def __init__(self, config: pytest.Config, settings: Settings, session: Session) -> None:
        self._config, self._settings, self._hub = config, settings, session.hub
        self._recorded = session.shelf.about() if settings.run.cassette_mode in ("replay", "missing") else {}
        self._results: dict[str, CaseResult] = {}
        self._run: Run | None = None
        self._problems: list[str] = []
        self._written: list[str] = []
        if threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            # So that a cancelled CI job ends as Ctrl-C does: with a report, and with the target stopped.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            config.add_cleanup(self._restore_signal)

    def _restore_signal(self) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def pytest_report_header(self) -> str:
        return f"turnproof: {heading(self._describe(()))}"

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for data in json.loads(getattr(report, "turnproof", "[]")):
            self._results[data["id"]] = case_from_json(data)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if plan := getattr(node, "workeroutput", {}).get("turnproof_plan"):
            self._config.stash[PLAN] = plan

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        option = self._config.option
        if option.collectonly or getattr(option, "setuponly", False) or exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        plan: Plan = self._config.stash.get(PLAN, {"chosen": [], "deselected": []})
        unrun = [(case_id, protocol) for case_id, protocol in plan["chosen"] if case_id not in self._results]
        stopped = self._hub.halted or (
            "The run was stopped early." if unrun or exitstatus == pytest.ExitCode.INTERRUPTED else None
        )
        if self._hub.halted:
            reason = self._hub.halted.splitlines()[0]
            self._results |= {
                case_id: CaseResult(case_id, protocol, "error", reason=reason) for case_id, protocol in unrun
            }
        results = tuple(result for _, result in sorted(self._results.items()))
        deselected = tuple(sorted(case_id for case_id, _ in plan["deselected"]))
        self._run = self._describe(
            results, incomplete=stopped, deselected=deselected, notes=tuple(self._notes(results))
        )
        if not any(result.judged for result in results):
            self._problems.append("Nothing was judged, so this run proves nothing.")
        try:
            self._finish(self._run)
        except TurnproofError as error:
            self._problems.append(str(error))
        if self._problems and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _finish(self, run: Run) -> None:
        settings = self._settings
        if settings.write_known and settings.known_path and any(result.judged for result in run.cases):
            entries = write_known(settings.known_path, settings.known, run.cases, strict=settings.strict)
            self._written.append(f"known failures: {shown(settings.known_path)} now has {count(entries, 'finding')}")
        else:
            for entry, pattern in outdated(settings.known, run.cases):
                self._problems.append(
                    f"{entry.where}: {entry.rule} no longer occurs in {pattern}. Remove it from the list."
                )
        if settings.report_dir:
            self._written.append(f"report: {shown(save_report(run, settings.report_dir))}")

    def _describe(self, results: tuple[CaseResult, ...], **more: Any) -> Run:
        settings, hub, recorded = self._settings, self._hub, self._recorded
        replayed = settings.run.cassette_mode == "replay" or any(
            result.replayed and result.judged for result in results
        )
        reach: Reach = "replay" if replayed else "gateway" if settings.target.mocked else "live"
        models = tuple(hub.models.values()) or tuple(filter(None, [recorded.get("approach", {}).get("model")]))
        hide, own_url = (
            Redactor().text,
            hub.url if hub.models and not settings.target.start and settings.target.url else None,
        )
        arguments = [str(argument) for argument in self._config.invocation_params.args]
        return Run(
            target=TargetInfo(
                settings.target.name, hub.version or recorded.get("version"), own_url and hide(own_url), models
            ),
            reach=reach,
            cases=results,
            date=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            recorded=recorded.get("recorded") if replayed else None,
            command=hide(shlex.join(["pytest", *arguments])),
            strict=settings.strict,
            **more,
        )

    def _notes(self, results: tuple[CaseResult, ...]) -> Iterator[str]:
        if self._hub.tokens:
            yield f"tokens used: {self._hub.tokens:,}"
        if self._settings.run.cassette_mode in ("record", "missing"):
            recorded = sum(result.turns > 0 and not result.replayed and result.outcome != "error" for result in results)
            yield f"{count(recorded, 'case')} recorded now, and {sum(result.replayed for result in results)} replayed"
        if strays := self._hub.stage.strays:
            first = f"{strays[0].path} {clip(strays[0].request_body.decode(errors='replace'), 200)}"
            yield f"The mock refused {count(len(strays), 'request')} of no case. The first: {Redactor().text(first)}"

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._run is None:
            return
        terminalreporter.section(f"turnproof: {heading(self._run)}")
        for line in summary_lines(self._run):
            terminalreporter.line(line, **_COLOURS.get(line.partition(" ")[0], {}))
        for problem in self._problems:
            terminalreporter.line(plain(problem), red=True)
        for line in self._written:
            terminalreporter.line(plain(line))
