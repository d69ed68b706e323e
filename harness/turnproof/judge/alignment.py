"""Lining up two lists of items: steps 3 and 4 of the comparison that `diff.py` describes."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from turnproof.conversation import Call, Item, Message, Result, Unknown, kind_of, words_of
from turnproof.jsonio import Json, parse_or_none
from turnproof.judge.equivalence import Features, equivalent, may_change_form

NO_SYMBOL = -1
_NEAREST = 16


class Symbols:
    """Numbers for items. Equivalent items share one: the place of the first expected item among them."""

    def __init__(self, expected: Sequence[Item], features: Features) -> None:
        self._expected, self._features = expected, features
        self._by_fingerprint: defaultdict[Hashable, list[int]] = defaultdict(list)
        self._changeable: list[int] = []
        self._next_changeable = 0
        self.of_expected = [self._add(place, item) for place, item in enumerate(expected)]
        self._of_same = dict(zip(expected, self.of_expected, strict=True))

    def of(self, item: Item) -> int:
        if not isinstance(item, Unknown) and (same := self._of_same.get(item)) is not None:
            return same
        for fingerprint in _fingerprints(item):
            for symbol in self._by_fingerprint.get(fingerprint, ()):
                if equivalent(self._expected[symbol], item, self._features):
                    return symbol
        return self._in_another_form(item)

    def _add(self, place: int, item: Item) -> int:
        fingerprints = list(_fingerprints(item))
        for symbol in self._by_fingerprint[fingerprints[0]]:
            if equivalent(self._expected[symbol], item, self._features):
                return symbol
        for fingerprint in fingerprints:
            self._by_fingerprint[fingerprint].append(place)
        if may_change_form(item):
            self._changeable.append(place)
        return place

    def _in_another_form(self, item: Item) -> int:
        """No fingerprint finds a result with a notice in it, so the next few items that may change form are tried.

        An item that this misses is still compared with the one in whose place it stands.
        """
        count = len(self._changeable)
        for step in range(min(count, _NEAREST)):
            index = (self._next_changeable + step) % count
            if equivalent(self._expected[self._changeable[index]], item, self._features):
                self._next_changeable = index + 1
                return self._changeable[index]
        return NO_SYMBOL


def _fingerprints(item: Item) -> Iterator[Hashable]:
    """What an item says, without its ids, its white space and the layout of its JSON."""
    if isinstance(item, Unknown):
        yield item.type, json.dumps(_evened(item.raw), sort_keys=True)
    elif isinstance(item, Call):
        yield item.name, item.namespace, gist_of(item.arguments)
    elif isinstance(item, Result):
        for output in (item.output, *item.other_outputs):
            yield gist_of(output), item.images
    else:
        yield kind_of(item), "".join(words_of(item).split()), isinstance(item, Message) and item.images


def gist_of(text: str) -> str:
    """The same for texts that differ only in white space, or in the layout of their JSON."""
    value = parse_or_none(text) if text.lstrip().startswith(("{", "[")) else None
    if value is not None:
        text = json.dumps(_evened(value, keep_ids=True), sort_keys=True)
    return "".join(text.split())


def _evened(value: Json, *, keep_ids: bool = False) -> Json:
    if isinstance(value, dict):
        names = [name for name in value if keep_ids or not name.endswith("id")]
        return {name: _evened(value[name], keep_ids=keep_ids) for name in names}
    if isinstance(value, list):
        return [_evened(entry, keep_ids=keep_ids) for entry in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def in_order(first: Sequence[int], second: Sequence[int]) -> list[tuple[int, int]]:
    """The places, on each side, of a longest common subsequence."""
    shortest = min(len(first), len(second))
    head = 0
    while head < shortest and first[head] == second[head]:
        head += 1
    tail = 0
    while head + tail < shortest and first[-1 - tail] == second[-1 - tail]:
        tail += 1
    shared = set(first[head : len(first) - tail]).intersection(second[head : len(second) - tail])
    heres = [here for here in range(head, len(first) - tail) if first[here] in shared]
    theres = [there for there in range(head, len(second) - tail) if second[there] in shared]
    middle = _common([first[here] for here in heres], [second[there] for there in theres])
    return [
        *((place, place) for place in range(head)),
        *((heres[here], theres[there]) for here, there in middle),
        *((len(first) - back, len(second) - back) for back in range(tail, 0, -1)),
    ]


def _common(first: list[int], second: list[int]) -> list[tuple[int, int]]:
    """The usual table, with each row held in one integer (Hyyrö, "Bit-parallel LCS-length computation revisited").

    `difflib` takes cubic time where many items are alike. Here a row costs five operations, whatever the items.
    The table is filled from the ends of both lists, so that it is read from their starts.
    """
    if first == second:
        return [(place, place) for place in range(len(first))]
    size = len(first)
    places: defaultdict[int, int] = defaultdict(int)
    for bit, symbol in enumerate(reversed(first)):
        places[symbol] |= 1 << bit
    full = (1 << size) - 1
    rows = [full]
    for symbol in reversed(second):
        matches = rows[-1] & places[symbol]
        rows.append(((rows[-1] + matches) | (rows[-1] - matches)) & full)
    pairs = []
    here = there = 0
    while here < size and there < len(second):
        if first[here] == second[there]:
            pairs.append((here, there))
            here, there = here + 1, there + 1
        elif rows[len(second) - there] >> (size - 1 - here) & 1:  # the subsequence is as long without this item
            here += 1
        else:
            there += 1
    return pairs
