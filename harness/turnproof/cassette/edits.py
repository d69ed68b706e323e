"""Replacing pieces of a text, also of one that arrived in chunks."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


def merged(edits: Iterable[Edit]) -> list[Edit]:
    """In order, and with those that overlap joined into one."""
    result: list[Edit] = []
    for edit in sorted(edits):
        if result and edit.start < result[-1].end:
            last = result.pop()
            edit = Edit(last.start, max(edit.end, last.end), edit.replacement or last.replacement)
        result.append(edit)
    return result


def apply(text: str, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for edit in merged(edits):
        pieces += [text[position : edit.start], edit.replacement]
        position = edit.end
    pieces.append(text[position:])
    return "".join(pieces)


def apply_to_chunks(chunks: Sequence[bytes], text: str, edits: Iterable[Edit]) -> tuple[bytes, ...]:
    """The edited body, split where it was before. A boundary inside an edit moves to the end of its replacement.

    `text` is the joined chunks, decoded with `surrogateescape`. Edits count its characters, and chunks count bytes.
    """
    edits = merged(edits)
    byte_starts, byte_ends = [], []
    growths = [0]  # by how many bytes the first so many edits lengthen the body
    position, byte_position = 0, 0
    for edit in edits:
        byte_start = byte_position + len(_encoded(text[position : edit.start]))
        old_size = len(_encoded(text[edit.start : edit.end]))
        position, byte_position = edit.end, byte_start + old_size
        byte_starts.append(byte_start)
        byte_ends.append(byte_position)
        growths.append(growths[-1] + len(_encoded(edit.replacement)) - old_size)

    boundaries = [0]
    for boundary in accumulate(map(len, chunks)):
        edits_before = bisect_left(byte_starts, boundary)
        if edits_before:
            boundary = max(boundary, byte_ends[edits_before - 1])
        boundaries.append(boundary + growths[edits_before])
    edited = _encoded(apply(text, edits))
    return tuple(edited[start:end] for start, end in pairwise(boundaries) if end > start)


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
