"""Judging files and folders of recordings: one case for each file."""

from __future__ import annotations

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from turnproof.cassette.loading import Unreadable
from turnproof.cassette.readers import NotARecording, Recording, open_recording
from turnproof.cassette.redact import Redactor, secrets_in
from turnproof.conversation import Usage
from turnproof.judge.findings import Finding
from turnproof.judge.recording import Recorder, judge_recording, was_judged
from turnproof.report.model import CaseResult, Run, TargetInfo
from turnproof.report.terminal import count
from turnproof.transcript.unscripted import Chains, rebuild

_NEVER_SEARCHED = ("__pycache__", "node_modules")
_MOST_NAMED = 5


def check_paths(paths: Sequence[Path]) -> Run:
    """A file that was named and cannot be read is a case with the outcome `error`. In a folder it is skipped."""
    cases: list[CaseResult] = []
    notes: list[str] = []
    others: list[str] = []
    passed_over: dict[str, Counter[str]] = {}
    for path, named in _files(paths, notes):
        try:
            recording = open_recording(path)
        except Unreadable as error:
            if named:
                cases.append(CaseResult(str(path), "", "error", reason=str(error), file=str(path)))
            elif isinstance(error, NotARecording):
                others.append(str(path))
            else:
                notes.append(f"Skipped {path}: {error.reason}.")
            continue
        chains = rebuild(recording.exchanges)
        case = _case(path, recording, chains)
        if case.outcome != "error" or named:
            cases.append(case)
        notes += (
            f"Skipped in {path}: {reason}." for reason in recording.skipped if case.outcome != "error" or not named
        )
        for reason, number in chains.skipped.items():
            passed_over.setdefault(reason, Counter())[str(path)] = number
    for reason, files in passed_over.items():
        notes.append(f"Skipped {count(files.total(), 'exchange')} ({reason}) in {_listed(list(files))}.")
    if others:
        notes.append(f"Skipped {count(len(others), 'file')} in no format that turnproof reads: {_listed(others)}.")
    redact = Redactor().text
    return Run(
        TargetInfo("recordings"),
        "recordings",
        tuple(cases),
        date=f"{datetime.now(UTC):%Y-%m-%d}",
        command=shlex.join(["turnproof", "check", *map(str, paths)]),
        notes=tuple(map(redact, notes)),
    )


def exit_code(run: Run) -> int:
    outcomes = {case.outcome for case in run.cases}
    if "error" in outcomes or not any(case.judged for case in run.cases):
        return 2
    return 1 if "failed" in outcomes else 0


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _files(paths: Sequence[Path], notes: list[str]) -> Iterator[tuple[Path, bool]]:
    """Each file once, and whether it was named itself."""
    folders = {path for path in paths if os.path.isdir(path)}  # noqa: PTH112 (Path.is_dir raises on some bad names)
    named = {os.path.realpath(path) for path in paths if path not in folders}
    seen: set[str] = set()
    for given in paths:
        for path in _walk(given, notes) if given in folders else [given]:
            if (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                yield path, real in named


def _walk(folder: Path, notes: list[str]) -> Iterator[Path]:
    def note(error: OSError) -> None:
        notes.append(f"Skipped {error.filename}: {(error.strerror or 'it cannot be listed').lower()}.")

    for parent, folders, names in os.walk(folder, onerror=note):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NEVER_SEARCHED)
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if os.path.isfile(path):  # noqa: PTH113
                yield path
            else:  # reading a pipe would wait for ever
                notes.append(f"Skipped {path}: it is not a regular file.")


def _case(path: Path, recording: Recording, chains: Chains) -> CaseResult:
    turns = chains.turns
    usage = sum((turn.reply.usage for turn in turns if turn.reply.usage), Usage())
    case = CaseResult(
        id=str(path),
        protocol=next((name for name, _ in Counter(turn.protocol.name for turn in turns).most_common(1)), ""),
        outcome="passed",
        turns=len(turns),
        title=f"A recording ({recording.format.name})",
        file=str(path),
        input_tokens=usage.input,
        output_tokens=usage.output,
    )
    if recording.skipped and not recording.exchanges:
        return replace(case, outcome="error", reason=str(Unreadable(path, recording.skipped[0])))
    if not turns:
        reason = "The recording has no answered turn of a protocol that turnproof knows."
        return replace(case, outcome="unsupported", reason=reason)
    if not any(map(was_judged, turns)):
        reason = "Every turn met an outage, a rate limit or a refused key."
        return replace(case, outcome="inconclusive", reason=reason)
    recorder = Recorder(recording.format.faithful, recording.format.excerpt)
    findings = judge_recording(chains, recorder)
    if findings:
        findings = _without_secrets(findings, recording, recorder)
    failed = any(finding.level == "must" for finding in findings)
    rerun = shlex.join(["turnproof", "check", str(path)])
    return replace(case, outcome="failed" if failed else "passed", findings=findings, rerun=rerun)


def _without_secrets(findings: tuple[Finding, ...], recording: Recording, recorder: Recorder) -> tuple[Finding, ...]:
    """The findings, in words that hold no key.

    Evidence is clipped, and half a key would be missed, so the words come from judging the redacted traffic.
    """
    redactor = Redactor(secret for exchange in recording.exchanges for secret in secrets_in(exchange))
    redacted = [redactor.exchange(exchange) for exchange in recording.exchanges]
    if all(
        a.body == b.body and a.request_body == b.request_body
        for a, b in zip(redacted, recording.exchanges, strict=True)
    ):
        return tuple(replace(finding, evidence=tuple(map(redactor.text, finding.evidence))) for finding in findings)
    return judge_recording(rebuild(redacted), recorder)
