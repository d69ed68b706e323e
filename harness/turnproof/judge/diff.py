"""Comparing two histories: the items that should have arrived, and those that did.

An item is a message, a tool call, a tool result, a piece of reasoning, or an item of some other type. A gateway may
change a history in many harmless ways, above all when it translates between protocols. So `compare` first takes the
harmless differences out, then lines the two lists up as `diff` lines up two files, and then names what is left.

An example
----------

    expected   user "List it."    call ls {"a":1}    result "x.txt"   assistant "One file."   user "Thanks."
    arrived    user "List it. "   call ls {"a": 1}   result ""                                user "Thanks."

Each item gets a number, its *symbol*. Items that say the same share one, whatever their ids or the layout of their
JSON. An item that arrived and is like no expected one gets none.

    expected   0                  1                  2                3                       4
    arrived    0                  1                  none                                     4

The longest sequence of symbols that both sides have in the same order is 0, 1, 4. Those items are *kept*. All that
stands between two kept items, on either side, is a *hunk*. The one hunk that is not empty has a result on each side, so
that result is `altered`. Nothing is left to pair with the assistant message, so it is `lost`.

The steps
---------

1. Recognise reasoning (`reasoning.py`). It may arrive joined, in pieces, within tags or as plain text. The expected
   reasoning is put in its place, so that the later steps find it unchanged, and any damage to it is noted here.
2. Normalise both sides (`normalising.py`). System messages and empty items are left out, neighbouring results are
   sorted by their calls, and messages that were merged or split are put back as they were. Without the feature
   "item-order", neighbouring items of the model are sorted too: reasoning, then text, then calls. Most comparisons go
   from here to step 5, because the two lists are equivalent item by item (`equivalence.py`).
3. Give each item its symbol, and keep a longest common subsequence of the symbols (`alignment.py`).
4. Explain the items that were not kept, in this order. Each rule takes its items away from the rules below it.

       moved        An expected item's symbol is on an item that arrived in another place.
       duplicated   An item that arrived has the symbol of an expected one, and was not needed for a move.
       altered      An expected item and one that arrived are in the same hunk, and are of the same kind.
       lost         Any other expected item.
       added        Any other item that arrived.

5. Check that each result still answers its call. Symbols ignore call ids, since a gateway may replace them. So a result
   can be kept although its id leads to another call, or to none. It is then `mispaired`. Where a result is
   mispaired or a call is lost, no result is reported as `moved`, since the sorting of step 2 may have moved it.

`moved` names the fewest items that explain the new order, which need not be those that the gateway handled. If a user
message and two results change places, the message has moved. If two single items do, the one that was expected first
has moved. Step 2 counts too: a call that comes to stand before an assistant's text may be sorted behind it.

Two inputs say what is harmless. `features` is what the protocols on both sides can express: a result may lose its error
flag only where there is no field for it. And an expected item that is `optional` may be absent or out of place.

The cost
--------

No step compares each item with each other one, so the cost grows as the history does. Symbols are looked up by a
fingerprint, the candidates of step 4 wait in queues, and step 3 takes a few operations on integers for each item.
A diff has every change. Only `evidence.py` shortens it, when it puts it in words.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof.conversation import Call, Item, Message, Result, Unknown, kind_of, words_of
from turnproof.jsonio import differences, is_rounded, parse_or_none
from turnproof.judge.alignment import NO_SYMBOL, Symbols, in_order
from turnproof.judge.equivalence import ExpectedItem, Features, equivalent
from turnproof.judge.normalising import normalise
from turnproof.judge.reasoning import recognise_reasoning
from turnproof.protocols.base import Protocol
from turnproof.scenario.model import is_malformed

# The last three befall only reasoning: it came as visible text, without its signature, or without its words.
ChangeKind = Literal["lost", "added", "duplicated", "moved", "altered", "mispaired", "exposed", "unsigned", "wordless"]


@dataclass(frozen=True, slots=True)
class ItemChange:
    kind: ChangeKind
    item: Item  # the expected item, or the one that arrived if it is `added`
    turn: int = 0  # the turn that the expected item comes from
    actual: Item | None = None  # what arrived instead; for a `mispaired` result, the call that it answers
    # The number of kept items before it. None if it is `moved` or `mispaired`, or was noted in step 1.
    hunk: int | None = None

    @property
    def replaces_malformed_arguments(self) -> bool:
        """Whether a call that had no JSON object as its arguments has arrived with one."""
        before, after = self.item, self.actual
        if self.kind != "altered" or not (isinstance(before, Call) and isinstance(after, Call)):
            return False
        is_same_tool = (before.full_name, before.custom) == (after.full_name, after.custom)
        return is_same_tool and is_malformed(before) and not is_malformed(after)

    @property
    def only_rounds(self) -> bool:
        """Whether all that changed is that large numbers were rounded."""
        before, after = self.item, self.actual
        if isinstance(before, Call) and isinstance(after, Call):
            is_rest_same = before.full_name == after.full_name
        elif isinstance(before, Result) and isinstance(after, Result):
            became_error = after.error and not before.error
            is_rest_same = before.images == after.images and not became_error
        else:
            return False
        found = list(differences(parse_or_none(words_of(before)), parse_or_none(words_of(after))))
        return is_rest_same and bool(found) and all(is_rounded(sent, came) for _, sent, came in found)


@dataclass(frozen=True, slots=True)
class Hunk:
    """The items before a kept item, back to the kept item before that. Either side may be empty."""

    expected: slice
    actual: slice
    next_kept: tuple[int, int] | None  # None for the items after the last kept one


@dataclass(frozen=True, slots=True)
class Diff:
    changes: tuple[ItemChange, ...]
    expected: tuple[Item, ...]  # both sides are normalised
    actual: tuple[Item, ...]
    kept: tuple[tuple[int, int], ...]  # the index of each kept item in `expected` and in `actual`

    @property
    def first_changes(self) -> list[ItemChange]:
        """The first change of each kind to each kind of item, for a caller that treats all such changes alike."""
        first: dict[tuple[ChangeKind, str], ItemChange] = {}
        for change in self.changes:
            first.setdefault((change.kind, kind_of(change.item)), change)
        return list(first.values())

    def of(self, kind: ChangeKind) -> list[ItemChange]:
        return [change for change in self.changes if change.kind == kind]

    def hunks(self) -> Iterator[Hunk]:
        expected_start = actual_start = 0
        for expected_index, actual_index in self.kept:
            next_kept = expected_index, actual_index
            yield Hunk(slice(expected_start, expected_index), slice(actual_start, actual_index), next_kept)
            expected_start, actual_start = expected_index + 1, actual_index + 1
        yield Hunk(slice(expected_start, None), slice(actual_start, None), next_kept=None)


def compare(expected: Sequence[ExpectedItem], arrived: Sequence[Item], features: Features, copies: int = 1) -> Diff:
    """`copies` is how often the words of each piece of reasoning may arrive; see `reasoning_copies`."""
    arrived, damaged = recognise_reasoning(expected, arrived, copies)
    changes = [ItemChange(each.damage, each.expected.item, each.expected.turn, each.actual) for each in damaged]

    expected, arrived = normalise(expected, arrived, features)
    if _are_equivalent(expected, arrived, features):
        kept = [(index, index) for index in range(len(arrived))]
        pairs = dict(kept)
    else:
        pairing = _Pairing(expected, arrived, features)
        found = pairing.explain()
        if not all(change.kind == "altered" for change in found):
            arrived, rounded = _without_rounding(expected, arrived)
            if rounded:
                pairing = _Pairing(expected, arrived, features)
                found = [*rounded, *pairing.explain()]
        changes += found
        kept, pairs = pairing.kept, pairing.pairs

    mispaired = list(_mispaired(expected, arrived, pairs))
    has_lost_call = any(change.kind == "lost" and isinstance(change.item, Call) for change in changes)
    if mispaired or has_lost_call:
        # Results are sorted by their calls, so these faults would also make them look moved.
        changes = [change for change in changes if not _is_moved_result(change)]

    # An optional item that did not arrive is left out of the diff, which shifts the indexes after it.
    shown: list[Item] = []
    new_index = {}
    for index, entry in enumerate(expected):
        if index in pairs or not entry.optional:
            new_index[index] = len(shown)
            shown.append(entry.item)
    kept = [(new_index[expected_index], arrived_index) for expected_index, arrived_index in kept]
    return Diff(changes=(*changes, *mispaired), expected=tuple(shown), actual=tuple(arrived), kept=tuple(kept))


def _without_rounding(expected: Sequence[ExpectedItem], arrived: Sequence[Item]) -> tuple[list[Item], list[ItemChange]]:
    """A call whose large number was rounded is like no expected one. If it has also moved, it would seem lost."""
    calls = {entry.item.call_id: entry for entry in expected if isinstance(entry.item, Call)}
    restored, changes = [], []
    for item in arrived:
        entry = calls.get(item.call_id) if isinstance(item, Call) else None
        if entry and (change := ItemChange("altered", entry.item, entry.turn, item)).only_rounds:
            changes.append(change)
            item = entry.item
        restored.append(item)
    return restored, changes


def _are_equivalent(expected: Sequence[ExpectedItem], arrived: Sequence[Item], features: Features) -> bool:
    if len(expected) != len(arrived):
        return False
    return all(equivalent(entry.item, item, features) for entry, item in zip(expected, arrived, strict=True))


def _is_moved_result(change: ItemChange) -> bool:
    return change.kind == "moved" and isinstance(change.item, Result)


class _Pairing:
    """Steps 3 and 4. An item that arrived is *spare* until a rule has taken it."""

    def __init__(self, expected: Sequence[ExpectedItem], arrived: Sequence[Item], features: Features) -> None:
        self._expected, self._arrived, self._features = expected, arrived, features
        symbols = Symbols([entry.item for entry in expected], features)
        self._expected_symbols = symbols.of_expected
        self._arrived_symbols = [symbols.of(item) for item in arrived]
        self.kept = in_order(self._expected_symbols, self._arrived_symbols)
        # From the index of an expected item to that of what it became. `explain` adds the moved and altered items.
        self.pairs = dict(self.kept)
        self._kept_expected = list(self.pairs.keys())
        self._kept_arrived = list(self.pairs.values())
        self._spare = set(range(len(arrived))).difference(self._kept_arrived)

    def explain(self) -> list[ItemChange]:
        return [*self._moved(), *self._duplicated(), *self._altered_or_lost(), *self._added()]

    def _moved(self) -> Iterator[ItemChange]:
        by_symbol: defaultdict[int, deque[int]] = defaultdict(deque)
        for index in sorted(self._spare):
            by_symbol[self._arrived_symbols[index]].append(index)
        for index, entry in self._unpaired():
            is_paired = self._pair(index, by_symbol[self._expected_symbols[index]])
            if is_paired and not entry.optional:
                yield ItemChange("moved", entry.item, entry.turn)

    def _duplicated(self) -> Iterator[ItemChange]:
        missing_calls = {entry.item.call_id for _, entry in self._unpaired() if isinstance(entry.item, Call)}
        for index in sorted(self._spare):
            item, symbol = self._arrived[index], self._arrived_symbols[index]
            if symbol == NO_SYMBOL:
                continue
            if isinstance(item, Call) and item.call_id in missing_calls:
                continue  # its id says that it is a missing call, which was altered to read like another
            self._spare.remove(index)
            original = self._expected[symbol]  # a symbol is the index of the first expected item that has it
            yield ItemChange("duplicated", original.item, original.turn, hunk=self._hunk_of_arrived(index))

    def _altered_or_lost(self) -> Iterator[ItemChange]:
        candidates: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index in sorted(self._spare):
            for likeness in _likenesses(self._arrived[index]):
                candidates[self._hunk_of_arrived(index), likeness].append(index)
        optional_and_arrived = {self._expected_symbols[index] for index in self.pairs if self._expected[index].optional}

        for index, entry in self._unpaired():
            if entry.optional:
                continue
            if isinstance(entry.item, Unknown) and self._expected_symbols[index] in optional_and_arrived:
                continue  # the client sent an item that the server may also have kept, and it arrived once
            hunk = bisect_left(self._kept_expected, index)
            is_paired = any(self._pair(index, candidates[hunk, likeness]) for likeness in _likenesses(entry.item))
            if not is_paired:
                yield ItemChange("lost", entry.item, entry.turn, hunk=hunk)
                continue
            actual = self._arrived[self.pairs[index]]
            if not equivalent(entry.item, actual, self._features):  # `Symbols` may have missed that it is
                yield ItemChange("altered", entry.item, entry.turn, actual, hunk)

    def _added(self) -> Iterator[ItemChange]:
        for index in sorted(self._spare):
            yield ItemChange("added", self._arrived[index], hunk=self._hunk_of_arrived(index))

    def _unpaired(self) -> list[tuple[int, ExpectedItem]]:
        return [(index, entry) for index, entry in enumerate(self._expected) if index not in self.pairs]

    def _pair(self, expected_index: int, candidates: deque[int]) -> bool:
        """Pair an expected item with the first candidate that is still spare. Returns whether there was one."""
        while candidates:
            arrived_index = candidates.popleft()
            if arrived_index in self._spare:
                self._spare.remove(arrived_index)
                self.pairs[expected_index] = arrived_index
                return True
        return False

    def _hunk_of_arrived(self, index: int) -> int:
        return bisect_left(self._kept_arrived, index)


def _likenesses(item: Item) -> list[Hashable]:
    """What an item may share with its altered form, the most telling first."""
    if isinstance(item, Message):
        return [("text", item.text), item.role]
    if isinstance(item, Call | Result):
        return [(kind_of(item), item.call_id), kind_of(item)]
    return [kind_of(item)]


def _mispaired(
    expected: Sequence[ExpectedItem], arrived: Sequence[Item], pairs: dict[int, int]
) -> Iterator[ItemChange]:
    """Step 5, for each result that arrived together with its call."""
    should_answer = answered_calls([entry.item for entry in expected])
    does_answer = answered_calls(arrived)
    for result_index, call_index in should_answer.items():
        if result_index not in pairs or call_index not in pairs:
            continue
        result = expected[result_index]
        answered = does_answer.get(pairs[result_index])
        if answered is None:
            yield ItemChange("mispaired", result.item, result.turn)
        elif arrived[answered] != arrived[pairs[call_index]]:  # a copy of the right call is `duplicated` already
            yield ItemChange("mispaired", result.item, result.turn, arrived[answered])


def answered_calls(items: Sequence[Item]) -> dict[int, int]:
    """From the index of each result to that of its call: the latest one before it with its id, or else the last."""
    latest = {item.call_id: index for index, item in enumerate(items) if isinstance(item, Call)}
    answered = {}
    for index, item in enumerate(items):
        if isinstance(item, Call):
            latest[item.call_id] = index
        elif isinstance(item, Result) and item.call_id in latest:
            answered[index] = latest[item.call_id]
    return answered


def untouched(expected: Sequence[ExpectedItem], arrived: Sequence[Item]) -> bool:
    """Whether the very same items arrived. Most do, and this is far cheaper than `compare`."""
    if any(isinstance(item, Unknown) for item in arrived):
        return False  # `==` does not look at their content
    return [entry.item for entry in expected] == list(arrived)


def reasoning_copies(source: Protocol, destination: Protocol) -> int:
    """The mock gives one text as a summary and as content. A protocol with one place for both may get it twice."""
    has_summaries = "summary_text" in source.kinds.names("parts")
    return 2 if has_summaries and source is not destination else 1


def subject_of(item: Item) -> str:
    """The subject of a finding about an item.

    Items of other types share one, because a server that loses all types which it does not know has one fault.
    A type with a colon is a vendor's extension, and keeps its name.
    """
    if isinstance(item, Unknown) and ":" not in item.type:
        return "other item"
    return kind_of(item)
