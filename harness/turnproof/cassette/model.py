"""A cassette: the exchanges of one recording, and where they came from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from turnproof.jsonio import Json
from turnproof.wire import Exchange

Side = Literal["client", "model"]


@dataclass(frozen=True, slots=True)
class Hop:
    exchange: Exchange
    side: Side = "client"  # "model": between a gateway and the mock model
    notes: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Cassette:
    entries: tuple[Hop, ...]
    about: Mapping[str, Json] = field(default_factory=dict)  # where and when it was recorded
