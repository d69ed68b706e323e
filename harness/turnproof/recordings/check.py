"""Judging files and folders of recordings: one case for each file."""

from __future__ import annotations

import os
import shlex
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from turnproof.cassette.about import read_facts
from turnproof.cassette.loading import Malformed, Unreadable
from turnproof.cassette.readers import EMPTY, NotARecording, Recording, open_recording
from turnproof.cassette.readers.damage import has_another_name, is_named_as_recording, suffix_of
from turnproof.cassette.readers.wiremock import BODIES
from turnproof.cassette.redact import Redactor
from turnproof.conversation import Usage
from turnproof.diagnosis.case_conditions import conditions_of_recording
from turnproof.files import as_argument
from turnproof.judge.gaps import Gap
from turnproof.judge.verdict import Verdict, judge
from turnproof.recordings.scripts import find_script
from turnproof.report.wording import count
from turnproof.results import CaseResult, Run, TargetInfo
from turnproof.run.case_results import judged_result
from turnproof.run.hiding import without_secrets
from turnproof.transcript.model import Recorder, Transcript

_NEVER_SEARCHED = ("__pycache__", "node_modules")
_MOST_NAMED = 5


def check_paths(paths: Sequence[Path]) -> Run:
    """A recording that cannot be read is a case with the outcome `error`, and so is any other file that was named."""
    checker = _Checker()
    files = list(_files(paths, checker))
    # WireMock's bodies come last, once it is known which of them belong to a mapping.
    for path, named in sorted(files, key=lambda file: BODIES in file[0].parts):
        checker.add(path, named=named)
    checker.find_emptied_files()
    redact = Redactor().text
    return Run(
        TargetInfo("recordings"),
        "recordings",
        tuple(checker.cases),
        date=f"{datetime.now(UTC):%Y-%m-%d}",
        command=shlex.join(["turnproof", "check", *map(str, paths)]),
        incomplete=redact(checker.incomplete()) or None,
        notes=tuple(map(redact, checker.all_notes())),
    )


class _Checker:
    def __init__(self) -> None:
        self.cases: list[CaseResult] = []
        self.notes: list[str] = []
        self._unread: list[str] = []  # wholly or in part
        self._others: dict[Path, NotARecording] = {}
        self._without_script: list[str] = []
        self._passed_over: dict[str, Counter[str]] = {}  # by the reason, the number of exchanges in each file
        self._body_files: set[Path] = set()
        self._places: set[tuple[Path, str]] = set()  # the folder and the suffix of each recording

    def add(self, path: Path, *, named: bool) -> None:
        if BODIES in path.parts and path.resolve() in self._body_files:
            return
        try:
            recording = open_recording(path)
            self._body_files |= recording.body_files
            self._places.add((path.parent, suffix_of(path)))
            if recording.skipped and not recording.hops:
                self._add_without_exchanges(path, recording, named=named)
            else:
                self._judge(path, recording)
        except Unreadable as error:
            if isinstance(error, NotARecording) and not named:
                self._others[path] = error
            else:
                self.add_error(path, error)

    def add_error(self, path: Path, error: Unreadable) -> None:
        self.cases.append(CaseResult(str(path), "", "error", file=str(path)).with_gap(Gap("cannot-run", str(error))))
        self._unread.append(str(path))

    def _add_without_exchanges(self, path: Path, recording: Recording, *, named: bool) -> None:
        if named or recording.damage:
            self.add_error(path, Unreadable(path, recording.skipped[0]))
        else:
            self.notes.append(f"Skipped {path}: {recording.skipped[0]}.")

    def _judge(self, path: Path, recording: Recording) -> None:
        transcript = _transcript(path, recording)
        verdict = _verdict_on(transcript)
        self.cases.append(_case(path, recording, verdict))
        self.notes += (f"Skipped in {path}: {reason}." for reason in recording.skipped)
        if recording.damage:
            self._unread.append(str(path))
            self.notes.append(f"Only part of {path} was judged: {recording.damage}.")
        if "case" in recording.about and transcript.script is None:
            self._without_script.append(str(path))
        for reason, number in verdict.observed.skipped.items():
            self._passed_over.setdefault(reason, Counter())[str(path)] = number

    def find_emptied_files(self) -> None:
        """A recording may have any suffix. An empty file is one if a recording beside it has the same."""
        for path, error in list(self._others.items()):
            if error.reason == EMPTY and (path.parent, suffix_of(path)) in self._places and not has_another_name(path):
                self.add_error(path, self._others.pop(path))

    def incomplete(self) -> str:
        if not self._unread:
            return ""
        return f"{count(len(self._unread), 'file')} could not be read whole: {_listed(self._unread)}."

    def all_notes(self) -> Iterator[str]:
        yield from self.notes
        if self._without_script:
            yield (
                f"The scenario of {count(len(self._without_script), 'cassette')} was not found, so fewer rules were "
                f"checked: {_listed(self._without_script)}. "
                "Run this in the folder that has the scenarios, as they were when recorded."
            )
        for reason, files in self._passed_over.items():
            yield f"Skipped {count(files.total(), 'exchange')} ({reason}) in {_listed(list(files))}."
        if others := list(map(str, self._others)):
            yield f"Skipped {count(len(others), 'file')} in no format that turnproof reads: {_listed(others)}."


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _files(paths: Sequence[Path], checker: _Checker) -> Iterator[tuple[Path, bool]]:
    """Each file once, and whether it was named itself."""
    folders = {path for path in paths if os.path.isdir(path)}  # noqa: PTH112 (Path.is_dir raises on some bad names)
    named = {os.path.realpath(path) for path in paths if path not in folders}
    seen: set[str] = set()
    for given in paths:
        files = _walk(given, checker) if given in folders else [given]
        for path in files:
            real = os.path.realpath(path)
            if real not in seen:
                seen.add(real)
                yield path, real in named


def _walk(folder: Path, checker: _Checker) -> Iterator[Path]:
    def cannot_list(error: OSError) -> None:
        path = Path(error.filename)
        checker.add_error(path, Unreadable(path, (error.strerror or "it cannot be listed").lower()))

    for parent, folders, names in os.walk(folder, onerror=cannot_list):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NEVER_SEARCHED)
        for name in sorted(names):
            if name.startswith("."):
                continue
            path = Path(parent, name)
            if os.path.isfile(path):  # noqa: PTH113
                yield path
            elif not os.path.exists(path) and is_named_as_recording(path):  # noqa: PTH110
                checker.add_error(path, Unreadable(path, "it is a link to nothing"))
            else:  # reading a pipe would wait for ever
                checker.notes.append(f"Skipped {path}: it is not a regular file.")


def _transcript(path: Path, recording: Recording) -> Transcript:
    is_own = "approach" in recording.about and "client" not in recording.about
    recorder = Recorder(recording.format.faithful, recording.format.excerpt, own_client=is_own)
    try:
        script = find_script(recording.about)
        if script is None:
            return Transcript(recording.hops, recorder=recorder)
        return replace(Transcript.of_cassette(recording.hops, script, read_facts(recording.about)), recorder=recorder)
    except Malformed as error:
        raise Unreadable(path, str(error)) from None


def _verdict_on(transcript: Transcript) -> Verdict:
    verdict = judge(transcript)
    has_refusal = any(turn.reply.failure for turn in verdict.observed.turns.values())
    if verdict.findings or verdict.gap or has_refusal:  # only then is any of the traffic shown
        return without_secrets(transcript, verdict, ()).verdict
    return verdict


def _case(path: Path, recording: Recording, verdict: Verdict) -> CaseResult:
    turns = verdict.observed.turns.values()
    protocols = [turn.protocol.name for turn in turns]
    protocol = statistics.mode(protocols) if protocols else ""
    usage = sum((turn.reply.usage for turn in turns if turn.reply.usage), Usage())
    result = judged_result(str(path), protocol, verdict, (), keep_steps=False)
    return replace(
        result,
        # A line is that of a scenario, and the file here is the recording.
        findings=tuple(finding.edited(lambda each: replace(each, line=None)) for finding in result.findings),
        turns=len(turns),
        conditions=conditions_of_recording(verdict.observed),
        title=f"A recording ({recording.format.name})",
        file=str(path),
        input_tokens=usage.input,
        output_tokens=usage.output,
        rerun=shlex.join(["turnproof", "check", as_argument(str(path))]) if result.judged else "",
    )
