"""turnproof's own cassettes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from turnproof.cassette.layout import heading_of, read_cassette
from turnproof.cassette.readers.parts import Format, Pending
from turnproof.jsonio import Json


def _read(document: Json) -> Iterator[Pending]:
    return (partial(replace, hop) for hop in read_cassette(document).hops)


CASSETTE = Format("turnproof", lambda document: "format" in heading_of(document), _read, faithful=True)
