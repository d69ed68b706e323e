"""Saving and loading cassettes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from turnproof.cassette.layout import heading_of, read_cassette, read_fields, steady
from turnproof.cassette.loading import Malformed, TooNew, Unreadable, parse_documents, read_file
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import secrets_in
from turnproof.files import write_atomically
from turnproof.jsonio import Json, Object
from turnproof.transcript.model import Hop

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

    redactor = Redactor(secrets).knowing(hop.exchange for hop in cassette.hops)
    hops = [_clean(hop, redactor) for hop in cassette.hops]
    heading = {"about": redactor.value(cassette.about)}
    try:
        old, origin = _load(path)
    except Unreadable as error:
        if isinstance(error.__cause__, TooNew):  # a damaged file is replaced, but this one is whole
            raise
        old, origin = Cassette(()), {}
    kept = [_clean(hop, redactor) for hop in old.hops]
    if hops and same_traffic(kept, hops):
        if same_origin(old.about, heading["about"]) and tuple(kept) == old.hops:
            return
        if kept != hops and same_markers(old.about, heading["about"]):
            hops, heading[_TRAFFIC_FROM] = kept, redactor.value(origin or old.about)
    _write(path, [_text(hop, index, heading) for index, hop in enumerate(hops)], heading)


class Journal:
    """A cassette that grows, and is whole on disk after each addition. Earlier hops are not serialized again."""

    def __init__(self, path: Path, about: Mapping[str, Json], secrets: Iterable[str] = ()) -> None:
        self._path = path
        self._secrets = set(secrets)
        self._heading = {"about": Redactor(self._secrets).value(about)}
        self._hops: list[Hop] = []
        self._texts: list[str] = []

    def __len__(self) -> int:
        return len(self._hops)

    def add(self, hop: Hop) -> None:
        if learnt := secrets_in(hop.exchange) - self._secrets:
            self._secrets |= learnt
            self._hide(Redactor(learnt), learnt)
        self._hops.append(_clean(hop, Redactor(self._secrets)))
        self._texts.append(_text(self._hops[-1], len(self._texts), self._heading))
        self.write()

    def _hide(self, redactor: Redactor, secrets: set[str]) -> None:
        """A key may pass in a body before any header shows that it is one."""
        for index, text in enumerate(self._texts):
            if any(secret in text for secret in secrets):
                self._hops[index] = _clean(self._hops[index], redactor)
                self._texts[index] = _text(self._hops[index], index, self._heading)

    def write(self) -> None:
        _write(self._path, self._texts, self._heading)


def _clean(hop: Hop, redactor: Redactor) -> Hop:
    return steady(replace(hop, exchange=redactor.exchange(hop.exchange)))


def _text(hop: Hop, index: int, heading: Mapping[str, Json]) -> str:
    from turnproof.cassette.writing import interaction_text

    return interaction_text(hop, {} if index else heading)


def _write(path: Path, texts: Iterable[str], heading: Mapping[str, Json]) -> None:
    from turnproof.cassette.writing import file_text

    write_atomically(path, file_text(texts, heading))
