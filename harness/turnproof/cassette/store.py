"""Saving and loading cassettes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from turnproof.cassette.layout import heading_of, read_cassette, read_fields, steady
from turnproof.cassette.loading import Malformed, TooNew, Unreadable, parse_documents, read_file
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import Redactor, searchable_text
from turnproof.files import insert_before_end, size_of, write_atomically
from turnproof.jsonio import Json, Object
from turnproof.transcript.model import Hop

_TRAFFIC_FROM = "traffic_from"  # the `about` of the run whose bytes the file holds, when a later run confirmed them


def load(path: Path) -> Cassette:
    cassette, _ = _load(path)
    return cassette


def _load(path: Path) -> tuple[Cassette, Object]:
    """The cassette, and its `traffic_from`."""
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
    old_hops = [_clean(hop, redactor) for hop in old.hops]
    if hops and same_traffic(old_hops, hops):
        if same_origin(old.about, heading["about"]) and tuple(old_hops) == old.hops:
            return  # the file is as it should be
        if old_hops != hops and same_markers(old.about, heading["about"]):
            hops, heading[_TRAFFIC_FROM] = old_hops, redactor.value(origin or old.about)
    _write(path, [_text(hop, index, heading) for index, hop in enumerate(hops)], heading)


class GrowingCassette:
    """A cassette that grows, and is whole on disk after each addition.

    A hop is written over the file's last line, and that line after it. Only a secret that turns out to be in an
    earlier hop has the whole file written anew.
    """

    def __init__(self, path: Path, about: Mapping[str, Json], secrets: Iterable[str] = ()) -> None:
        self._path = path
        self._redactor = Redactor(secrets)
        self._heading = {"about": self._redactor.value(about)}
        self._hops: list[Hop] = []
        self._searchable: list[str] = []  # for each hop
        self._saved = 0  # the first so many hops are in the file as they are here
        self._size = 0  # of that file

    def __len__(self) -> int:
        return len(self._hops)

    def add(self, hop: Hop) -> None:
        """Raises InputError if the file cannot be written. The hop is then written with the next."""
        knowing = self._redactor.knowing([hop.exchange])
        if knowing is not self._redactor:
            self._hide(knowing.beyond(self._redactor))
            self._redactor = knowing
        self._hops.append(_clean(hop, knowing))
        self._searchable.append(searchable_text(self._hops[-1].exchange))
        self.write()

    def _hide(self, learnt: Redactor) -> None:
        """A key may pass in a body before any header shows that it is one."""
        for index, hop in enumerate(self._hops):
            if learnt.has_secret_in(self._searchable[index]):
                self._hops[index] = _clean(hop, learnt)
                if self._hops[index] != hop:
                    self._saved = 0

    def write(self) -> None:
        """Bring the file up to date."""
        from turnproof.cassette.writing import LAST_LINE, file_text

        if size_of(self._path) != self._size:  # someone else has moved or changed it
            self._saved = 0
        texts = [_text(self._hops[index], index, self._heading) for index in range(self._saved, len(self._hops))]
        if not self._saved:
            write_atomically(self._path, file_text(texts, self._heading))
        elif texts:
            insert_before_end(self._path, "".join(texts), end=LAST_LINE)
        self._saved, self._size = len(self._hops), size_of(self._path)


def _clean(hop: Hop, redactor: Redactor) -> Hop:
    return steady(replace(hop, exchange=redactor.exchange(hop.exchange)))


def _text(hop: Hop, index: int, heading: Mapping[str, Json]) -> str:
    from turnproof.cassette.writing import interaction_text

    return interaction_text(hop, {} if index else heading)


def _write(path: Path, texts: Iterable[str], heading: Mapping[str, Json]) -> None:
    from turnproof.cassette.writing import file_text

    write_atomically(path, file_text(texts, heading))
