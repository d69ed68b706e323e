"""Lining up two lists of items: step 3 of the comparison that `diff.py` describes.

`Symbols` turns each list into numbers, so that the costly test of equivalence runs about once for each item.
`in_order` then finds a longest common subsequence of the numbers.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Hashable, Sequence

from turnproof.conversation import Call, Item, Message, Result, Unknown, kind_of, words_of
from turnproof.jsonio import Json, parse_or_none
from turnproof.judge.equivalence import Features, equivalent, may_change_form

NO_SYMBOL = -1
_MOST_TRIES = 16  # for an item that no fingerprint finds


class Symbols:
    """Numbers for items. Equivalent items share one: the index of the first expected item among them.

    Each expected item is filed under its fingerprints. Items with one fingerprint are only likely to be equivalent,
    so `equivalent` has the last word.
    """

    def __init__(self, expected: Sequence[Item], features: Features) -> None:
        self._expected, self._features = expected, features
        self._by_fingerprint: defaultdict[Hashable, list[int]] = defaultdict(list)
        self._changeable: list[int] = []  # the symbols of the items that may arrive with another fingerprint
        self._next_changeable = 0
        self.of_expected = [self._add(index, item) for index, item in enumerate(expected)]
        self._by_equal_item = dict(zip(expected, self.of_expected, strict=True))

    def of(self, item: Item) -> int:
        """The symbol of an item that arrived, or `NO_SYMBOL`."""
        if not isinstance(item, Unknown):  # `==` does not look at the content of those
            symbol = self._by_equal_item.get(item)
            if symbol is not None:
                return symbol
        for fingerprint in _fingerprints(item):
            symbol = self._look_up(fingerprint, item)
            if symbol != NO_SYMBOL:
                return symbol
        return self._try_changeable(item)

    def _add(self, index: int, item: Item) -> int:
        fingerprints = _fingerprints(item)
        symbol = self._look_up(fingerprints[0], item)
        if symbol != NO_SYMBOL:
            return symbol
        for fingerprint in fingerprints:
            self._by_fingerprint[fingerprint].append(index)
        if may_change_form(item):
            self._changeable.append(index)
        return index

    def _look_up(self, fingerprint: Hashable, item: Item) -> int:
        for symbol in self._by_fingerprint.get(fingerprint, ()):
            if equivalent(self._expected[symbol], item, self._features):
                return symbol
        return NO_SYMBOL

    def _try_changeable(self, item: Item) -> int:
        """Find an item that no fingerprint finds, such as a result that has "Error: " in place of its error flag.

        Items mostly arrive in their order, so only the next few after the last match are tried. An item that this
        misses is still compared with the expected one in its hunk.
        """
        count = len(self._changeable)
        for step in range(min(count, _MOST_TRIES)):
            position = (self._next_changeable + step) % count
            symbol = self._changeable[position]
            if equivalent(self._expected[symbol], item, self._features):
                self._next_changeable = position + 1
                return symbol
        return NO_SYMBOL


def _fingerprints(item: Item) -> list[Hashable]:
    """What an item says, without its ids, its white space and the layout of its JSON."""
    if isinstance(item, Unknown):
        return [(item.type, json.dumps(_plain_json(item.raw, keep_ids=False), sort_keys=True))]
    if isinstance(item, Call):
        return [(item.full_name, gist_of(item.arguments))]
    if isinstance(item, Result):
        return [(gist_of(output), item.images) for output in (item.output, *item.other_outputs)]
    images = item.images if isinstance(item, Message) else ()
    return [(kind_of(item), "".join(words_of(item).split()), images)]


def gist_of(text: str) -> str:
    """A key that is the same for texts which differ only in white space, or in the layout of their JSON."""
    if text.lstrip().startswith(("{", "[")):
        value = parse_or_none(text)
        if value is not None:
            text = json.dumps(_plain_json(value, keep_ids=True), sort_keys=True)
    return "".join(text.split())


def _plain_json(value: Json, *, keep_ids: bool) -> Json:
    """The value with `2` for `2.0`, and without the fields whose names end in "id" unless those are to be kept."""
    if isinstance(value, dict):
        names = [name for name in value if keep_ids or not name.endswith("id")]
        return {name: _plain_json(value[name], keep_ids=keep_ids) for name in names}
    if isinstance(value, list):
        return [_plain_json(entry, keep_ids=keep_ids) for entry in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def in_order(first: Sequence[int], second: Sequence[int]) -> list[tuple[int, int]]:
    """A longest common subsequence, as pairs of an index into `first` and one into `second`.

    The common start and end need no search, and nor does a symbol that only one side has. Mostly that leaves nothing.
    """
    shortest = min(len(first), len(second))
    head = 0
    while head < shortest and first[head] == second[head]:
        head += 1
    tail = 0
    while head + tail < shortest and first[-1 - tail] == second[-1 - tail]:
        tail += 1
    first_end, second_end = len(first) - tail, len(second) - tail

    shared = set(first[head:first_end]).intersection(second[head:second_end])
    first_indexes = [index for index in range(head, first_end) if first[index] in shared]
    second_indexes = [index for index in range(head, second_end) if second[index] in shared]
    middle = _search([first[index] for index in first_indexes], [second[index] for index in second_indexes])

    pairs = [(index, index) for index in range(head)]
    pairs += [(first_indexes[i], second_indexes[j]) for i, j in middle]
    pairs += [(first_end + step, second_end + step) for step in range(tail)]
    return pairs


def _search(first: list[int], second: list[int]) -> list[tuple[int, int]]:
    """A longest common subsequence by the textbook's table. `difflib` takes cubic time where many items are alike.

    Cell (i, j) of the table is the length of the answer for `first[i:]` and `second[j:]`. Neighbours in a row differ
    by 0 or 1, so a row fits in one integer: the bit for `first[i]` is set if the answer is as long without that item.
    Each row follows from the last in five operations (Hyyrö, "Bit-parallel LCS-length computation revisited").
    """
    if first == second:
        return [(index, index) for index in range(len(first))]

    # The table is filled from the ends of both lists, so bit 0 stands for the last item of `first`.
    bits_of_symbol: defaultdict[int, int] = defaultdict(int)
    for bit, symbol in enumerate(reversed(first)):
        bits_of_symbol[symbol] |= 1 << bit
    all_bits = (1 << len(first)) - 1
    row = all_bits
    rows = []
    for symbol in reversed(second):
        matches = row & bits_of_symbol[symbol]
        row = ((row + matches) | (row - matches)) & all_bits
        rows.append(row)
    rows.reverse()

    # It is read from their starts.
    pairs = []
    i = j = 0
    while i < len(first) and j < len(second):
        if first[i] == second[j]:
            pairs.append((i, j))
            i, j = i + 1, j + 1
        elif (rows[j] >> (len(first) - 1 - i)) & 1:  # the answer is as long without `first[i]`
            i += 1
        else:
            j += 1
    return pairs
