"""Reading recordings, whichever tool made them. A format is known by its content, never by the file's name."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from turnproof.cassette.compression import Undecodable
from turnproof.cassette.layout import heading_of, read_fields
from turnproof.cassette.loading import Malformed, Unreadable, parse_documents, read_file
from turnproof.cassette.readers import agentic_api, dump, har, httpmock, httprr, nock, own, pairs, vcr, wiremock
from turnproof.cassette.readers.parts import Format, Pending
from turnproof.cassette.redact import Redactor
from turnproof.jsonio import Object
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

# A file that fails to parse and has none of these is something else, rather than a damaged recording.
_SIGN = re.compile(
    rb"""^[\s{\[-]{0,40}"?(?:(?:http_)?interactions|turns|requests?|when|log|mappings|scope)"?:""", re.MULTILINE
)


class NotARecording(Unreadable):
    def __init__(self, path: Path, reason: str = "it is not a recording in a format that turnproof reads") -> None:
        super().__init__(path, reason)


@dataclass(frozen=True, slots=True)
class Recording:
    format: Format
    hops: tuple[Hop, ...]
    skipped: tuple[str, ...] = ()  # for each exchange that could not be read, why
    about: Object = field(default_factory=dict)  # what one of our own cassettes says of itself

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
    data = read_file(path)
    if not data.strip():
        raise NotARecording(path, "it is empty")
    if data.startswith(b"version https://git-lfs"):
        raise Unreadable(path, "it is a Git LFS pointer; fetch the file with `git lfs pull`")
    if traced := httprr.read(data):
        return _collect(httprr.HTTPRR, traced)
    if dumped := dump.read(data):
        return _collect(dump.DUMP, dumped)
    try:
        documents = parse_documents(data)
    except Malformed as error:
        raise (Unreadable(path, str(error)) if _SIGN.search(data[:4096]) else NotARecording(path)) from None
    if documents and wiremock.WIREMOCK.recognises(documents[0]):
        return _collect(wiremock.WIREMOCK, wiremock.read(documents[0], path))
    for candidate in FORMATS if documents else ():
        if candidate.recognises(documents[0]):
            try:
                found = _collect(candidate, (each for document in documents for each in candidate.read(document)))
                about = read_fields(heading_of(documents[0]).get("about")) if len(documents) == 1 else {}
                return replace(found, about=about)
            except Malformed as error:
                raise Unreadable(path, str(error)) from None
    raise NotARecording(path)


def _collect(found: Format, pending: Iterable[Pending]) -> Recording:
    hops, skipped = [], []
    for number, build in enumerate(pending, 1):
        try:
            built = build()
            hops.append(built if isinstance(built, Hop) else Hop(built))
        except Undecodable as error:
            skipped.append(f"exchange {number} has a body that {error}")
        except Malformed as error:
            skipped.append(f"exchange {number} {error}")
    return Recording(found, tuple(hops), tuple(skipped))
