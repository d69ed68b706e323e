"""Reading recordings, whichever tool made them. A format is known by its content, never by the file's name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from turnproof.cassette.compression import Undecodable
from turnproof.cassette.layout import heading_of, read_fields
from turnproof.cassette.loading import BrokenJson, CutShort, Malformed, Unreadable, parse_documents, read_file
from turnproof.cassette.readers import (
    advice,
    agentic_api,
    curl,
    damage,
    dump,
    har,
    httpmock,
    httprr,
    json_lines,
    nock,
    otel,
    own,
    pairs,
    vcr,
    wiremock,
)
from turnproof.cassette.readers.parts import Format, NoReply, Pending
from turnproof.cassette.redact import Redactor
from turnproof.jsonio import Json, Object, as_list
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

FORMATS = (
    own.CASSETTE,
    vcr.VCRPY,
    vcr.VCRPY_LISTS,
    vcr.RUBY_VCR,
    agentic_api.TURNS,
    agentic_api.SESSIONS,
    agentic_api.EVENTS,
    httpmock.HTTPMOCK,
    har.HAR,
    nock.NOCK,
    pairs.PAIRS,
    dump.REPLY,
)
# These are read from all the records of a file together: its lines, or the entries of its one list.
FORMATS_OF_RECORDS = (otel.SPANS, json_lines.JSON_LINES)

EMPTY = "it is empty"
_FENCED = re.compile(rb"```\w*\r?\n(.*\n)```", re.DOTALL)  # as it was pasted into an issue or a chat
_END_MISSING = "it is damaged: its end is missing"


class NotARecording(Unreadable):
    """Some other file, such as a README or a scenario."""

    def __init__(
        self, path: Path, reason: str = "it is not a recording in a format that turnproof reads", advice: str = ""
    ) -> None:
        super().__init__(path, reason, advice)


@dataclass(frozen=True, slots=True)
class Recording:
    format: Format
    hops: tuple[Hop, ...]
    skipped: tuple[str, ...] = ()  # for each exchange that could not be read, why
    about: Object = field(default_factory=dict)  # what one of our own cassettes says of itself
    damage: str | None = None  # what shows that part of it is gone. `hops` are what is left.
    body_files: frozenset[Path] = frozenset()  # the other files that hold its replies

    @property
    def exchanges(self) -> list[Exchange]:
        """Those of the client."""
        return [hop.exchange for hop in self.hops if hop.callee == "server"]

    def redacted(self) -> Recording:
        return replace(self, hops=Redactor().knowing(hop.exchange for hop in self.hops).hops(self.hops))


def read_recording(path: Path) -> list[Exchange]:
    """The exchanges of a recording. One whose request was not recorded has an empty request body."""
    recording = open_recording(path)
    if recording.skipped and not recording.exchanges:
        raise Unreadable(path, recording.skipped[0])
    return recording.exchanges


def open_recording(path: Path) -> Recording:
    """Raises `NotARecording` for some other file. Any other `Unreadable` is about a file that should be a recording."""
    data = _content(path)
    if data.startswith(b"version https://git-lfs"):
        raise _problem(path, "it is a Git LFS pointer; fetch the file with `git lfs pull`")
    if damage.has_conflict(data) and damage.was_a_recording(path, data, parses=False):
        raise Unreadable(path, "it has the marks of a merge conflict")
    if (traced := httprr.read(data)) is not None:
        return _collect(httprr.HTTPRR, traced)
    if dumped := dump.read(data):
        return _pasted(data) or _collect(dump.DUMP, dumped)
    try:
        documents = parse_documents(data)
    except Malformed as error:
        return _read_broken(path, data, error)
    try:
        recording = _read_documents(documents, path) if documents else None
    except Malformed as error:
        raise Unreadable(path, str(error)) from None
    if recording := recording or _pasted(data):
        return recording
    if damage.was_a_recording(path, data, parses=True):
        raise Unreadable(path, "it is damaged: it has no whole exchange")
    raise NotARecording(path, advice=advice.on(data))


def _pasted(data: bytes) -> Recording | None:
    commands = curl.read(data)
    return _collect(curl.CURL, commands) if commands else None


def _read_broken(path: Path, data: bytes, error: Malformed) -> Recording:
    """A file that is neither JSON nor YAML. Of JSON lines, those before the broken one are read."""
    if isinstance(error, BrokenJson) and (recording := _read_records(error.documents)):
        return replace(recording, damage=str(error))
    if damage.was_a_recording(path, data, parses=False):
        raise Unreadable(path, str(error)) from None
    if recording := _pasted(data):
        return recording
    if isinstance(error, BrokenJson) and not error.documents and data.lstrip().startswith(b"{"):
        raise NotARecording(path, str(error)) from None
    raise NotARecording(path, advice=advice.on(data)) from None


def _read_records(documents: Sequence[Json]) -> Recording | None:
    is_one_list = len(documents) == 1 and isinstance(documents[0], list)
    records = as_list(documents[0]) if is_one_list else documents
    for candidate in FORMATS_OF_RECORDS:
        if candidate.recognises(records):
            return _collect(candidate, candidate.read(records))
    return None


def _content(path: Path) -> bytes:
    try:
        data = read_file(path)
    except Unreadable as error:
        raise _problem(path, error.reason) from None
    if not data.strip():
        raise _problem(path, EMPTY)
    fenced = _FENCED.fullmatch(data.strip())
    return fenced[1] if fenced else data


def _problem(path: Path, reason: str) -> Unreadable:
    """For a file whose content does not show what it is."""
    return Unreadable(path, reason) if damage.is_named_as_recording(path) else NotARecording(path, reason)


def _read_documents(documents: Sequence[Json], path: Path) -> Recording | None:
    first = documents[0]
    if wiremock.WIREMOCK.recognises(first):
        recording = _collect(wiremock.WIREMOCK, wiremock.read(first, path))
        return replace(recording, body_files=wiremock.body_files(first, path))
    found = next((candidate for candidate in FORMATS if candidate.recognises(first)), None)
    # Lines of pairs are a log, and a log has more spellings. Lines of replies may be the chunks of one stream.
    if found is None or (found in (pairs.PAIRS, dump.REPLY) and len(documents) > 1):
        return _read_records(documents)
    recording = _collect(found, chain.from_iterable(map(found.read, documents)))
    if found.is_cut(documents[-1]):
        recording = replace(recording, damage=_END_MISSING)
    if len(documents) == 1:
        recording = replace(recording, about=read_fields(heading_of(first).get("about")))
    return recording


def _collect(found: Format, pending: Iterable[Pending]) -> Recording:
    hops, skipped = [], []
    lost, ends_without_reply = None, False
    for number, build in enumerate(pending, 1):
        ends_without_reply = False
        try:
            built = build()
            hops.append(built if isinstance(built, Hop) else Hop(built))
        except Undecodable as error:
            skipped.append(f"exchange {number} has a body that {error}")
        except Malformed as error:
            skipped.append(f"exchange {number} {error}")
            ends_without_reply = isinstance(error, NoReply)
            if isinstance(error, CutShort):
                lost = skipped[-1]
    return Recording(found, tuple(hops), tuple(skipped), damage=_END_MISSING if ends_without_reply else lost)
