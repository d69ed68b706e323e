"""Judging files and folders of recordings: one case for each file."""

from __future__ import annotations

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from turnproof.cassette.about import read_facts
from turnproof.cassette.loading import Malformed, Unreadable
from turnproof.cassette.readers import NotARecording, Recording, open_recording
from turnproof.cassette.redact import Redactor
from turnproof.conversation import Usage
from turnproof.files import as_argument
from turnproof.judge.gaps import Gap
from turnproof.judge.verdict import Verdict, judge
from turnproof.recordings.scripts import find_script
from turnproof.report.model import CaseResult, Run, TargetInfo
from turnproof.report.terminal import count
from turnproof.run.hiding import without_secrets
from turnproof.run.results import judged_result
from turnproof.transcript.model import Recorder, Transcript

_NEVER_SEARCHED = ("__pycache__", "node_modules")
_MOST_NAMED = 5


def check_paths(paths: Sequence[Path]) -> Run:
    """A file that was named and cannot be read is a case with the outcome `error`. In a folder it is skipped."""
    cases: list[CaseResult] = []
    notes: list[str] = []
    others: list[str] = []
    without_script: list[str] = []
    passed_over: dict[str, Counter[str]] = {}
    for path, named in _files(paths, notes):
        try:
            recording = open_recording(path)
            if recording.skipped and not recording.hops:
                raise Unreadable(path, recording.skipped[0])
            transcript = _transcript(path, recording)
        except Unreadable as error:
            if named:
                cases.append(CaseResult(str(path), "", "error", file=str(path)).with_gap(Gap("cannot-run", str(error))))
            elif isinstance(error, NotARecording):
                others.append(str(path))
            else:
                notes.append(f"Skipped {path}: {error.reason}.")
            continue
        verdict = _verdict_on(transcript)
        cases.append(_case(path, recording, verdict))
        notes += (f"Skipped in {path}: {reason}." for reason in recording.skipped)
        if "case" in recording.about and transcript.script is None:
            without_script.append(str(path))
        for reason, number in verdict.observed.skipped.items():
            passed_over.setdefault(reason, Counter())[str(path)] = number
    if without_script:
        notes.append(
            f"The scenario of {count(len(without_script), 'cassette')} was not found, so fewer rules were checked: "
            f"{_listed(without_script)}. Run this in the folder that has the scenarios, as they were when recorded."
        )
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


def _transcript(path: Path, recording: Recording) -> Transcript:
    is_own = "approach" in recording.about and "client" not in recording.about
    recorder = Recorder(recording.format.faithful, recording.format.excerpt, own_client=is_own)
    try:
        script = find_script(recording.about)
        if script is None:
            return Transcript(recording.hops, recorder=recorder)
        return Transcript(recording.hops, script, read_facts(recording.about), recorder)
    except Malformed as error:
        raise Unreadable(path, str(error)) from None


def _verdict_on(transcript: Transcript) -> Verdict:
    verdict = judge(transcript)
    return without_secrets(transcript, verdict, ()).verdict if verdict.findings or verdict.gap else verdict


def _case(path: Path, recording: Recording, verdict: Verdict) -> CaseResult:
    turns = verdict.observed.turns.values()
    protocol = next((name for name, _ in Counter(turn.protocol.name for turn in turns).most_common(1)), "")
    usage = sum((turn.reply.usage for turn in turns if turn.reply.usage), Usage())
    result = judged_result(str(path), protocol, verdict, (), keep_steps=False)
    return replace(
        result,
        # A line is that of a scenario, and the file here is the recording.
        findings=tuple(finding.edited(lambda each: replace(each, line=None)) for finding in result.findings),
        turns=len(turns),
        title=f"A recording ({recording.format.name})",
        file=str(path),
        input_tokens=usage.input,
        output_tokens=usage.output,
        rerun=shlex.join(["turnproof", "check", as_argument(str(path))]) if result.judged else "",
    )
