"""The difference between the items that should have arrived and those that did.

How it works:

1. Reasoning is recognised in whatever form it came, and the expected items are put in its place (`thoughts.py`).
2. Both sides are brought to one form, so that what a gateway may change no longer shows (`equivalence.py`).
   If the items are now equivalent one by one, nothing has changed.
3. Each item gets a symbol, which equivalent items share. It is looked up by a fingerprint (`alignment.py`).
4. A longest common subsequence of the symbols is *kept*. Between two kept items is a *gap*, which has the other items
   of both sides.
5. An item in a gap is `moved` if the other side has its symbol to spare, and `duplicated` if it arrived once more.
6. Within each gap, the items that are left pair up by their kind, and are `altered`. The rest is `lost` or `added`.
7. A result is `mispaired` if it now answers another call.

       expected   user A   call f   result 1   text T   user B
       arrived    user A   call f   result 2            user B
                  kept     kept     altered    lost     kept

No step compares each item with each other one, so the cost grows as the history does. A diff has every change:
only `evidence.py` shortens, when it puts one in words.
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
from turnproof.judge.equivalence import ExpectedItem, Features, equivalent, even_out
from turnproof.judge.thoughts import recognise_reasoning
from turnproof.protocols.base import Protocol

Kind = Literal["lost", "added", "duplicated", "moved", "altered", "mispaired", "exposed", "unsigned", "wordless"]


@dataclass(frozen=True, slots=True)
class Change:
    kind: Kind
    item: Item  # as expected; as it arrived where nothing was expected
    turn: int = 0
    actual: Item | None = None  # what arrived instead
    gap: int | None = None  # how many kept items stand before it, if it is lost, added, duplicated or altered

    @property
    def only_rounds(self) -> bool:
        """Whether all that changed is that large numbers were rounded."""
        before, after = self.item, self.actual
        if isinstance(before, Call) and isinstance(after, Call):
            is_rest_same = (before.name, before.namespace) == (after.name, after.namespace)
        elif isinstance(before, Result) and isinstance(after, Result):
            is_rest_same = before.images == after.images and before.error >= after.error
        else:
            return False
        found = list(differences(parse_or_none(words_of(before)), parse_or_none(words_of(after))))
        return is_rest_same and bool(found) and all(is_rounded(sent, came) for _, sent, came in found)


@dataclass(frozen=True, slots=True)
class Diff:
    changes: tuple[Change, ...]
    expected: tuple[Item, ...]
    actual: tuple[Item, ...]
    kept: tuple[tuple[int, int], ...]  # the positions, on each side, of the items that are in order and unchanged

    @property
    def first_changes(self) -> list[Change]:
        """The first change of each kind to each kind of item, for a caller that treats all such changes alike."""
        first: dict[tuple[Kind, str], Change] = {}
        for change in self.changes:
            first.setdefault((change.kind, kind_of(change.item)), change)
        return list(first.values())

    def of(self, kind: Kind) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]


def compare(expected: Sequence[ExpectedItem], arrived: Sequence[Item], features: Features, copies: int = 1) -> Diff:
    arrived, damaged = recognise_reasoning(expected, arrived, copies)
    changes = [Change(each.damage, each.expected.item, each.expected.turn, each.actual) for each in damaged]
    wanted, actual_entries = even_out(expected, [ExpectedItem(item) for item in arrived], features)
    actual = [entry.item for entry in actual_entries]
    if _are_equivalent(wanted, actual, features):
        kept = [(place, place) for place in range(len(actual))]
        pairs = dict(kept)
    else:
        pairing = _Pairing(wanted, actual, features)
        changes += pairing.explain()
        kept, pairs = pairing.kept, pairing.pairs
    mispaired = list(_mispaired(wanted, actual, pairs))
    if mispaired or any(change.kind == "lost" and isinstance(change.item, Call) for change in changes):
        # Results are sorted by their calls, so these faults would also make them look moved.
        changes = [change for change in changes if change.kind != "moved" or not isinstance(change.item, Result)]
    shown = [place for place, entry in enumerate(wanted) if place in pairs or not entry.optional]
    renumbered = {old: new for new, old in enumerate(shown)}
    return Diff(
        (*changes, *mispaired),
        tuple(wanted[place].item for place in shown),
        tuple(actual),
        tuple((renumbered[here], there) for here, there in kept),
    )


def subject_of(item: Item) -> str:
    """A server that loses the items which it does not know has one fault, and not one for each type."""
    return "other item" if isinstance(item, Unknown) and ":" not in item.type else kind_of(item)


def untouched(expected: Sequence[ExpectedItem], arrived: Sequence[Item]) -> bool:
    """Whether the very same items arrived. Most do, and this is far cheaper to tell than what `compare` does."""
    return [entry.item for entry in expected] == list(arrived) and not any(isinstance(i, Unknown) for i in arrived)


def reasoning_copies(source: Protocol, destination: Protocol) -> int:
    """The mock gives one text as a summary and as content. A protocol with one place for both may get it twice."""
    return 2 if source is not destination and "summary_text" in source.kinds.names("parts") else 1


def _are_equivalent(wanted: Sequence[ExpectedItem], actual: Sequence[Item], features: Features) -> bool:
    if len(wanted) != len(actual):
        return False
    return all(equivalent(entry.item, item, features) for entry, item in zip(wanted, actual, strict=True))


class _Pairing:
    """Steps 3 to 6. `here` is a place among the expected items, and `there` one among those that arrived."""

    def __init__(self, wanted: Sequence[ExpectedItem], actual: Sequence[Item], features: Features) -> None:
        self._wanted, self._actual, self._features = wanted, actual, features
        symbols = Symbols([entry.item for entry in wanted], features)
        self._wanted_symbols = symbols.of_expected
        self._actual_symbols = [symbols.of(item) for item in actual]
        self.kept = in_order(self._wanted_symbols, self._actual_symbols)
        self.pairs = dict(self.kept)  # also the moved and altered items, once they are explained
        self._kept_here = [here for here, _ in self.kept]
        self._kept_there = [there for _, there in self.kept]
        self._spare = set(range(len(actual))).difference(self._kept_there)

    def explain(self) -> list[Change]:
        return [*self._moved(), *self._duplicated(), *self._altered_or_lost(), *self._added()]

    def _unpaired(self) -> list[tuple[int, ExpectedItem]]:
        return [(here, entry) for here, entry in enumerate(self._wanted) if here not in self.pairs]

    def _take(self, here: int, candidates: deque[int] | None) -> bool:
        """Pair an expected item with the first candidate that is still spare."""
        while candidates:
            there = candidates.popleft()
            if there in self._spare:
                self._spare.remove(there)
                self.pairs[here] = there
                return True
        return False

    def _moved(self) -> Iterator[Change]:
        by_symbol: defaultdict[int, deque[int]] = defaultdict(deque)
        for there in sorted(self._spare):
            by_symbol[self._actual_symbols[there]].append(there)
        for here, entry in self._unpaired():
            if self._take(here, by_symbol.get(self._wanted_symbols[here])) and not entry.optional:
                yield Change("moved", entry.item, entry.turn)

    def _duplicated(self) -> Iterator[Change]:
        awaited = {entry.item.call_id for _, entry in self._unpaired() if isinstance(entry.item, Call)}
        for there in sorted(self._spare):
            item, symbol = self._actual[there], self._actual_symbols[there]
            if isinstance(item, Call) and item.call_id in awaited:
                continue  # its id says which call it is, although it now reads like another
            if symbol != NO_SYMBOL:
                self._spare.remove(there)
                original = self._wanted[symbol]
                yield Change("duplicated", original.item, original.turn, gap=bisect_left(self._kept_there, there))

    def _altered_or_lost(self) -> Iterator[Change]:
        candidates: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for there in sorted(self._spare):
            for likeness in _likenesses(self._actual[there]):
                candidates[bisect_left(self._kept_there, there), likeness].append(there)
        arrived_as_optional = {self._wanted_symbols[here] for here in self.pairs if self._wanted[here].optional}
        for here, entry in self._unpaired():
            if entry.optional:
                continue
            if isinstance(entry.item, Unknown) and self._wanted_symbols[here] in arrived_as_optional:
                continue  # the client sent what the server may have kept, and it arrived once
            gap = bisect_left(self._kept_here, here)
            if not any(self._take(here, candidates.get((gap, likeness))) for likeness in _likenesses(entry.item)):
                yield Change("lost", entry.item, entry.turn, gap=gap)
            elif not equivalent(entry.item, self._actual[self.pairs[here]], self._features):
                yield Change("altered", entry.item, entry.turn, self._actual[self.pairs[here]], gap)

    def _added(self) -> Iterator[Change]:
        for there in sorted(self._spare):
            yield Change("added", self._actual[there], gap=bisect_left(self._kept_there, there))


def _likenesses(item: Item) -> list[Hashable]:
    """What an item may share with its altered form, the most telling first."""
    if isinstance(item, Message):
        return [("text", item.text), item.role]
    if isinstance(item, Call | Result):
        return [(kind_of(item), item.call_id), kind_of(item)]
    return [kind_of(item)]


def _mispaired(wanted: Sequence[ExpectedItem], actual: Sequence[Item], pairs: dict[int, int]) -> Iterator[Change]:
    should, does = answered_calls([entry.item for entry in wanted]), answered_calls(actual)
    for place, call in should.items():
        if place not in pairs or call not in pairs:
            continue
        other = does.get(pairs[place])
        if other is None or actual[other] != actual[pairs[call]]:  # a copy of the right call is a fault of its own
            yield Change("mispaired", wanted[place].item, wanted[place].turn, None if other is None else actual[other])


def answered_calls(items: Sequence[Item]) -> dict[int, int]:
    """For the position of each result, that of its call: the latest one before it with its id, else any."""
    latest = {item.call_id: place for place, item in enumerate(items) if isinstance(item, Call)}
    answered = {}
    for place, item in enumerate(items):
        if isinstance(item, Call):
            latest[item.call_id] = place
        elif isinstance(item, Result) and item.call_id in latest:
            answered[place] = latest[item.call_id]
    return answered
