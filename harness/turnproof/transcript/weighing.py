"""Weighing: telling from counts of input tokens whether each part of a request reached a real model.

A *weighing* is a turn that is sent once more, with its history resent, only for its count. A probe has measured the
*unit*: how many tokens one padding adds to a user message. The client (`clients/weigher.py`) then sends:

1. The turn as it is, and the turn with all its parts padded. If that adds one unit for each part, all arrived.
2. Otherwise each part padded by itself, and at last the turn as it is once more.
3. For a part that added nothing: three times the padding, padding in another place of that part, and a question.

A part is *lost* if no padding moved the count, and *cut* if only that in another place did. Counts can mislead, so
there is no verdict on a part unless all of this holds:

- The turn as it is had the same count both times. With a cache that is not reported, or several backends, it has not.
- Another part of the same turn moved the count by one unit.
- The model, when asked, did not repeat the digits of the padding. If it does, the server only estimates its counts.

A server may report cached tokens as a part of the input or beside it. The counts are read in whichever way is steady.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from turnproof.conversation import Request, words_of
from turnproof.transcript.model import Hop
from turnproof.transcript.padding import Padding, Part, Way, paddings_in

_NOISE = 1  # tokens by which two counts may differ and still be the same
_SMALLEST_UNIT = 24  # a padding has 48 words


@dataclass(frozen=True)
class Weighing:
    hop: Hop

    @cached_property
    def paddings(self) -> dict[Part, Padding]:
        return paddings_in(self.hop.request)

    def tokens(self, *, plus_cached: bool) -> int | None:
        reply = self.hop.reading.reply
        if not (reply.finished and reply.usage and reply.usage.input + reply.usage.cached):
            return None
        return reply.usage.input + reply.usage.cached if plus_cached else reply.usage.input


@dataclass(frozen=True, slots=True)
class Scale:
    """One way to read the counts of a turn's weighings."""

    unpadded: Weighing
    unit: int
    plus_cached: bool

    def added(self, weighing: Weighing | None) -> int | None:
        """How many tokens more it has than the turn as it is."""
        before = self.unpadded.tokens(plus_cached=self.plus_cached)
        after = weighing.tokens(plus_cached=self.plus_cached) if weighing else None
        return None if before is None or after is None else after - before

    def adds_nothing(self, weighing: Weighing | None) -> bool:
        added = self.added(weighing)
        return added is not None and abs(added) <= _NOISE

    def adds_something(self, weighing: Weighing | None) -> bool:
        return (self.added(weighing) or 0) >= self.unit / 2

    def adds_one_unit_each(self, weighing: Weighing) -> bool:
        added = self.added(weighing)
        if added is None or not weighing.paddings:
            return False
        return abs(added - self.unit * len(weighing.paddings)) < self.unit / 2


def scales(unpadded: Weighing, unit: int) -> list[Scale]:
    return [Scale(unpadded, unit, plus_cached) for plus_cached in (False, True)]


def unit_of(unpadded: Weighing, padded: Weighing, unpadded_again: Weighing) -> int | None:
    """What one padding adds, if the counts of a probe are fit for weighing."""
    for scale in scales(unpadded, _SMALLEST_UNIT):
        added = scale.added(padded) or 0
        if scale.adds_nothing(unpadded_again) and added >= _SMALLEST_UNIT:
            return added
    return None


@dataclass(frozen=True, slots=True)
class Missing:
    """A part that did not reach the model, or not whole."""

    part: Part
    how: Literal["lost", "cut"]
    lines: tuple[str, ...]  # the counts that show it


@dataclass(frozen=True, slots=True)
class Weights:
    request: Request  # the turn as it is, which the indexes of parts refer to
    missing: tuple[Missing, ...] = ()


def read_weights(asides: Iterable[Hop], turn: int, unit: int | None) -> Weights | None:
    """None unless the turn's weighings show that some part is missing, or that none is."""
    weighings = [Weighing(hop) for hop in asides if hop.turn == turn and hop.protocol and not hop.malformed]
    if unit is None or len(weighings) < 2 or weighings[0].paddings:
        return None
    unpadded, all_padded, *further = weighings
    for scale in scales(unpadded, unit):
        if scale.adds_one_unit_each(all_padded):
            return Weights(unpadded.hop.request)
    for scale in scales(unpadded, unit):
        is_steady = bool(further) and not further[-1].paddings and scale.adds_nothing(further[-1])
        if is_steady and (weights := _one_by_one(list(all_padded.paddings), further, scale)):
            return weights
    return None


def _one_by_one(parts: Sequence[Part], weighings: Sequence[Weighing], scale: Scale) -> Weights | None:
    by_part: dict[Part, dict[Way, Weighing]] = {part: {} for part in parts}
    for weighing in weighings:
        for part, padding in weighing.paddings.items():
            by_part.setdefault(part, {})[padding.way] = weighing

    controls = [part for part, ways in by_part.items() if "end" in ways and scale.adds_one_unit_each(ways["end"])]
    if not controls:
        return None
    control = f"with the same padding in {controls[-1].noun}: {scale.added(by_part[controls[-1]]['end']):+}"
    missing = []
    for part, ways in by_part.items():
        how = _how_missing(ways, scale)
        if part.kind == "tool" and how == "lost" and ways["recall"].hop.reading.reply.calls:
            continue  # the model knows its tools, so it is the counts that leave them out
        if how:
            missing.append(Missing(part, how, _count_lines(ways, scale, control)))
    all_arrived = all(scale.adds_something(ways.get("end")) for ways in by_part.values())
    return Weights(scale.unpadded.hop.request, tuple(missing)) if missing or all_arrived else None


def _how_missing(ways: dict[Way, Weighing], scale: Scale) -> Literal["lost", "cut"] | None:
    if not (scale.adds_nothing(ways.get("end")) and scale.adds_nothing(ways.get("long"))):
        return None
    if "recall" not in ways or _may_have_recalled(ways["recall"]):
        return None
    if scale.added(ways.get("elsewhere")) is None:
        return None
    return "lost" if scale.adds_nothing(ways["elsewhere"]) else "cut"


def _may_have_recalled(weighing: Weighing) -> bool:
    reply = weighing.hop.reading.reply
    said = " ".join(map(words_of, reply.items))
    return not reply.finished or any(padding.digits in said for padding in weighing.paddings.values())


def _count_lines(ways: dict[Way, Weighing], scale: Scale, control: str) -> tuple[str, ...]:
    return (
        f"input tokens of the turn as it is, in two requests: {scale.unpadded.tokens(plus_cached=scale.plus_cached)}",
        f"with 48 words of padding at the end of this: {scale.added(ways['end']):+}",
        f"with three times as many: {scale.added(ways['long']):+}",
        f"with padding elsewhere in it: {scale.added(ways['elsewhere']):+}",
        control,
    )
