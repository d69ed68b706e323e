"""Values, such as secrets, that a model spells out over several events of a stream.

A client joins the strings of one field, such as `delta`, from event to event. So do we, without knowing the protocol:
a series is the strings of one field, either in the whole stream or in the events that have the same indexes. A value
in a joined series is then traced back to the deltas that hold its pieces.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from turnproof.cassette.edits import Edit, merged

_Series = tuple[tuple[int, int], ...]  # where each of its strings starts and ends in the stream

_STRING_FIELD = re.compile(r'"(\w+)": ?"((?:[^"\\]++|\\.)*+)"')
_NEVER_IN_PIECES = {
    "type",
    "id",
    "object",
    "model",
    "role",
    "item_id",
    "status",
    "obfuscation",
    "system_fingerprint",
    "p",
}
# What tells apart the texts and calls whose deltas a stream interleaves.
_INDEX = re.compile(r'"\w*[iI]ndex": ?\d+')


def joined_deltas(stream: str) -> list[str]:
    return [_joined(stream, series) for series in _all_series(stream)]


def edits_across_deltas(stream: str, find_edits: Callable[[str], Iterable[Edit]]) -> Iterator[Edit]:
    """A value's first delta gets the replacement, and the others lose their pieces, so the deltas still add up."""
    for series in _all_series(stream):
        offsets = [0, *accumulate(end - start for start, end in series)]  # of each delta in the joined text
        for edit in merged(find_edits(_joined(stream, series))):
            first = bisect_right(offsets, edit.start) - 1
            last = bisect_right(offsets, edit.end - 1) - 1
            if first == last:  # it lies within one delta
                continue
            for index in range(first, last + 1):
                shift = series[index][0] - offsets[index]  # from the joined text to the stream
                start = max(edit.start, offsets[index]) + shift
                end = min(edit.end, offsets[index + 1]) + shift
                yield Edit(start, end, edit.replacement if index == first else "")


def _all_series(stream: str) -> set[_Series]:
    places: defaultdict[object, list[tuple[int, int]]] = defaultdict(list)
    for line in re.finditer(r"[^\r\n]+", stream):
        indexes = tuple(_INDEX.findall(line[0]))
        for found in _STRING_FIELD.finditer(stream, *line.span()):
            field = found[1]
            if field not in _NEVER_IN_PIECES:
                places[field].append(found.span(2))
                places[field, indexes].append(found.span(2))
    return {tuple(series) for series in places.values() if len(series) > 1}


def _joined(stream: str, series: _Series) -> str:
    return "".join(stream[start:end] for start, end in series)
