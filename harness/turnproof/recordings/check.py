"""Judging files and folders of recordings: one case for each file."""

from __future__ import annotations

import os
import shlex
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain, islice
from pathlib import Path

from turnproof.cassette.loading import Unreadable
from turnproof.cassette.readers import EMPTY, NotARecording, Recording, open_recording
from turnproof.cassette.readers.damage import has_another_name, is_named_as_recording, suffix_of
from turnproof.cassette.readers.wiremock import BODIES
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.conversation import Usage
from turnproof.diagnosis.case_conditions import conditions_of_recording
from turnproof.files import as_argument
from turnproof.judge.gaps import Gap
from turnproof.judge.verdict import Verdict, judge
from turnproof.recordings.capture import Capture, capture_of
from turnproof.recordings.incident import evidence_of_refusals, repeated_calls
from turnproof.report.wording import count
from turnproof.results import CaseResult, Run, TargetInfo
from turnproof.run.case_results import judged_result
from turnproof.run.hiding import without_secrets

_NEVER_SEARCHED = ("__pycache__", "node_modules")
_MOST_NAMED = 5


def check_paths(paths: Sequence[Path], gateway: str | None = None) -> Run:
    """A recording that cannot be read is a case with the outcome `error`, and so is any other file that was named.

    `gateway` says which side of a capture is the gateway's, where the capture does not show that.
    """
    checker = _Checker(gateway)
    files = list(_files(paths, checker))
    # WireMock's bodies come last, once it is known which of them belong to a mapping.
    checker.judge_all(checker.opened(sorted(files, key=lambda file: BODIES in file[0].parts)))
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
    def __init__(self, gateway: str | None) -> None:
        self._gateway = gateway
        self.cases: list[CaseResult] = []
        self.notes: list[str] = []
        self._unread: list[str] = []  # wholly or in part
        self._others: dict[Path, NotARecording] = {}
        self._without_script: list[str] = []
        self._passed_over: dict[str, Counter[str]] = {}  # by the reason, the number of exchanges in each file
        self._body_files: set[Path] = set()
        self._places: set[tuple[Path, str]] = set()  # the folder and the suffix of each recording

    def opened(self, files: Iterable[tuple[Path, bool]]) -> Iterator[tuple[Path, Recording]]:
        """The files that can be judged. Each comes with whether it was named itself."""
        for path, named in files:
            if BODIES in path.parts and path.resolve() in self._body_files:
                continue
            try:
                recording = open_recording(path)
            except Unreadable as error:
                if isinstance(error, NotARecording) and not named:
                    self._others[path] = error
                else:
                    self.add_error(path, error)
                continue
            if not named and _may_be_an_example(recording):
                self.notes.append(f"Skipped {path}: it is no more than a request. Name it to have it judged.")
                continue
            self._body_files |= recording.body_files
            self._places.add((path.parent, suffix_of(path)))
            if recording.skipped and not recording.hops:
                self._add_without_exchanges(path, recording, named=named)
            else:
                yield path, recording

    def add_error(self, path: Path, error: Unreadable) -> None:
        self.cases.append(CaseResult(str(path), "", "error", file=str(path)).with_gap(Gap("cannot-run", error.summary)))
        self.notes += [line for line in error.advice.splitlines() if line not in self.notes]
        self._unread.append(str(path))

    def _add_without_exchanges(self, path: Path, recording: Recording, *, named: bool) -> None:
        if named or recording.damage:
            self.add_error(path, Unreadable(path, recording.skipped[0]))
        else:
            self.notes.append(f"Skipped {path}: {recording.skipped[0]}.")

    def judge_all(self, recordings: Iterator[tuple[Path, Recording]]) -> None:
        """Two alone may be the two sides of a gateway."""
        first = dict(islice(recordings, 3))
        if len(first) == 2 and (together := self._as_two_sides(first)):
            self._judge(together)
            return
        for path, recording in chain(first.items(), recordings):
            try:
                self._judge(capture_of({path: recording}, self._gateway))
            except Unreadable as error:
                self.add_error(path, error)

    def _as_two_sides(self, recordings: dict[Path, Recording]) -> Capture | None:
        if any("case" in each.about for each in recordings.values()):  # the cassette of a run is whole by itself
            return None
        capture = capture_of(recordings, self._gateway)
        return capture if capture.joins_files else None

    def _judge(self, capture: Capture) -> None:
        verdict = judge(capture.transcript)
        self.notes += [note for note in capture.notes(verdict.observed) if note not in self.notes]
        self.cases.append(_case(capture, verdict, self._gateway))
        for path, recording in capture.recordings.items():
            self.notes += (f"Skipped in {path}: {reason}." for reason in recording.skipped)
            if recording.damage:
                self._unread.append(str(path))
                self.notes.append(f"Only part of {path} was judged: {recording.damage}.")
            if "case" in recording.about and capture.transcript.script is None:
                self._without_script.append(str(path))
        for reason, number in verdict.observed.skipped.items():
            self._passed_over.setdefault(reason, Counter())[capture.name] = number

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


def _may_be_an_example(recording: Recording) -> bool:
    """In a folder, such a file is as likely a test's input or a page of its docs."""
    has_no_reply = all(hop.exchange.ending == "unrecorded" for hop in recording.hops)
    return recording.format.from_production and has_no_reply and not recording.damage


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


def _case(capture: Capture, verdict: Verdict, gateway: str | None) -> CaseResult:
    has_refusal = any(turn.reply.failure for turn in verdict.observed.turns.values())
    repeated = repeated_calls(verdict.observed)
    if verdict.findings or verdict.gap or has_refusal or repeated:  # only then is any of the traffic shown
        verdict = without_secrets(capture.transcript, verdict, capture.secrets()).verdict
        repeated = repeated_calls(verdict.observed)
    if capture.gap and verdict.outcome == "passed":
        verdict = replace(verdict, gap=capture.gap)

    paths = [as_argument(str(path)) for path in capture.recordings]
    formats = dict.fromkeys(each.format.name for each in capture.recordings.values())
    rerun = ["turnproof", "check", *paths, *([f"--gateway={public_url(gateway)}"] if gateway else [])]
    turns = verdict.observed.turns.values()
    protocols = [turn.protocol.name for turn in turns]
    protocol = statistics.mode(protocols) if protocols else ""
    usage = sum((turn.reply.usage for turn in turns if turn.reply.usage), Usage())
    result = judged_result(capture.name, protocol, verdict, ())
    return replace(
        result,
        # A line is that of a scenario, and the file here is the recording.
        findings=tuple(finding.edited(lambda each: replace(each, line=None)) for finding in result.findings),
        turns=len(turns),
        conditions=conditions_of_recording(verdict.observed),
        title=f"A recording ({', '.join(formats)})",
        file=str(next(iter(capture.recordings))),
        refusal_evidence=evidence_of_refusals(verdict.observed),
        repeated=repeated,
        input_tokens=usage.input,
        output_tokens=usage.output,
        rerun=shlex.join(rerun) if result.judged else "",
    )
