"""Saving and loading cassettes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from turnproof.cassette.layout import heading_of, read_cassette, read_fields, steady
from turnproof.cassette.loading import Malformed, TooNew, Unreadable, parse_documents, read_file
from turnproof.cassette.model import Cassette, Hop
from turnproof.cassette.redact import Redactor, secrets_in
from turnproof.files import write_atomically
from turnproof.jsonio import Json, Object

_TRAFFIC_FROM = "traffic_from"  # the `about` of the run whose bytes the file holds, when a later run confirmed them


def load(path: Path) -> Cassette:
    return _load(path)[0]


def _load(path: Path) -> tuple[Cassette, Object]:
    try:
        document = next(iter(parse_documents(read_file(path))), None)
        return read_cassette(document), read_fields(heading_of(document).get(_TRAFFIC_FROM))
    except Malformed as error:
        raise Unreadable(path, str(error)) from error


def save(path: Path, cassette: Cassette, secrets: Iterable[str] = ()) -> None:
    """Write a cassette, redacted, whole or not at all.

    If the file already holds the same traffic but for ids, timestamps and chunk boundaries, that traffic stays.
    """
    from turnproof.cassette.sameness import same_markers, same_origin, same_traffic  # not needed to replay

    redactor = Redactor({*secrets}.union(*(secrets_in(entry.exchange) for entry in cassette.entries)))
    entries = [_clean(entry, redactor) for entry in cassette.entries]
    heading = {"about": redactor.value(cassette.about)}
    try:
        old, origin = _load(path)
    except Unreadable as error:
        if isinstance(error.__cause__, TooNew):  # a damaged file is replaced, but this one is whole
            raise
        old, origin = Cassette(()), {}
    kept = [_clean(entry, redactor) for entry in old.entries]
    if entries and same_traffic(kept, entries):
        if same_origin(old.about, heading["about"]) and tuple(kept) == old.entries:
            return
        if kept != entries and same_markers(old.about, heading["about"]):
            entries, heading[_TRAFFIC_FROM] = kept, redactor.value(origin or old.about)
    _write(path, [_text(entry, index, heading) for index, entry in enumerate(entries)], heading)


class Journal:
    """A cassette that grows, and is whole on disk after each addition. Earlier entries are not serialized again."""

    def __init__(self, path: Path, about: Mapping[str, Json], secrets: Iterable[str] = ()) -> None:
        self._path = path
        self._secrets = set(secrets)
        self._heading = {"about": Redactor(self._secrets).value(about)}
        self._entries: list[Hop] = []
        self._texts: list[str] = []

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, entry: Hop) -> None:
        if learnt := secrets_in(entry.exchange) - self._secrets:
            self._secrets |= learnt
            self._hide(Redactor(learnt), learnt)
        self._entries.append(_clean(entry, Redactor(self._secrets)))
        self._texts.append(_text(self._entries[-1], len(self._texts), self._heading))
        self.write()

    def _hide(self, redactor: Redactor, secrets: set[str]) -> None:
        """A key may pass in a body before any header shows that it is one."""
        for index, text in enumerate(self._texts):
            if any(secret in text for secret in secrets):
                self._entries[index] = _clean(self._entries[index], redactor)
                self._texts[index] = _text(self._entries[index], index, self._heading)

    def write(self) -> None:
        _write(self._path, self._texts, self._heading)


def _clean(entry: Hop, redactor: Redactor) -> Hop:
    return steady(replace(entry, exchange=redactor.exchange(entry.exchange), notes=redactor.value(entry.notes)))


def _text(entry: Hop, index: int, heading: Mapping[str, Json]) -> str:
    from turnproof.cassette.writing import interaction_text

    return interaction_text(entry, {} if index else heading)


def _write(path: Path, texts: Iterable[str], heading: Mapping[str, Json]) -> None:
    from turnproof.cassette.writing import file_text

    write_atomically(path, file_text(texts, heading))
