"""One way to make a sketch simpler."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from turnproof.diagnosis.sketch import Sketch

SHORTENING = ""  # in place of a condition, for a cut that only makes a sketch shorter


@dataclass(frozen=True, slots=True)
class Cut:
    condition: str  # of which it takes away one instance
    step: int  # the first at which that shows
    make: Callable[[], Sketch]  # most cuts are only ever counted, so the simpler sketch is made on demand
