"""A cassette: the hops of one recording, and where they came from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from turnproof.jsonio import Json
from turnproof.transcript.model import Hop


@dataclass(frozen=True, slots=True)
class Cassette:
    hops: tuple[Hop, ...]
    about: Mapping[str, Json] = field(default_factory=dict)  # where and when it was recorded
