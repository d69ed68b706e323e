"""The difference between the items that should have arrived and those that did."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, kind_of, words_of
from turnproof.jsonio import differences, is_rounded, parse_or_none
from turnproof.judge.equivalence import ExpectedItem, Features, equivalent, even_out, holds_words
from turnproof.protocols.base import Protocol

_MOST_OF_A_SORT = 8
Kind = Literal["lost", "added", "duplicated", "moved", "altered", "mispaired", "exposed", "unsigned", "wordless"]


@dataclass(frozen=True, slots=True)
class Change:
    kind: Kind
    item: Item  # as expected; as it arrived where nothing was expected
    turn: int = 0
    actual: Item | None = None  # what arrived instead

    @property
    def only_rounds(self) -> bool:
        """Whether all that changed is that large numbers were rounded."""
        if (
            self.kind != "altered"
            or self.actual is None
            or getattr(self.item, "name", "") != getattr(self.actual, "name", "")
        ):
            return False
        found = list(differences(*(parse_or_none(words_of(item)) for item in (self.item, self.actual))))
        return bool(found) and all(is_rounded(before, after) for _, before, after in found)


@dataclass(frozen=True, slots=True)
class Diff:
    changes: tuple[Change, ...]
    expected: tuple[Item, ...]
    actual: tuple[Item, ...]
    kept: tuple[tuple[int, int], ...]  # the positions, on each side, of the items that are in order and unchanged

    @property
    def first_changes(self) -> list[Change]:
        """A few of each sort. A history that doubles in each pass has thousands, too many to put in words."""
        seen = Counter[tuple[Kind, str]]()
        first = []
        for change in self.changes:
            sort = change.kind, kind_of(change.item)
            seen[sort] += 1
            first += [change] if seen[sort] <= _MOST_OF_A_SORT else []
        return first

    def of(self, kind: Kind) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]


def compare(expected: Sequence[ExpectedItem], arrived: Sequence[Item], features: Features, copies: int = 1) -> Diff:
    arrived, reasoning_changes = _recognise_reasoning(expected, arrived, copies)
    wanted, actual_entries = even_out(expected, [ExpectedItem(item) for item in arrived], features)
    actual = [entry.item for entry in actual_entries]
    kept = _in_order(wanted, actual, features)
    pairs = dict(kept)
    changes = list(_leftovers(wanted, actual, pairs, features))
    mispaired = list(_mispaired(wanted, actual, pairs))
    if mispaired or any(change.kind == "lost" and isinstance(change.item, Call) for change in changes):
        # Results are sorted by their calls, so these faults would also make them look moved.
        changes = [change for change in changes if change.kind != "moved" or not isinstance(change.item, Result)]
    shown = [place for place, entry in enumerate(wanted) if place in pairs or not entry.optional]
    renumbered = {old: new for new, old in enumerate(shown)}
    return Diff(
        (*reasoning_changes, *changes, *mispaired),
        tuple(wanted[place].item for place in shown),
        tuple(actual),
        tuple((renumbered[here], there) for here, there in kept),
    )


def cause_of(item: Item) -> str:
    """A server that loses the items which it does not know has one fault, and not one for each type."""
    return "other item" if isinstance(item, Unknown) and ":" not in item.type else kind_of(item)


def untouched(expected: Sequence[ExpectedItem], arrived: Sequence[Item]) -> bool:
    """Whether the very same items arrived. Most do, and this is far cheaper to tell than what `compare` does."""
    return [entry.item for entry in expected] == list(arrived) and not any(isinstance(i, Unknown) for i in arrived)


def reasoning_copies(source: Protocol, destination: Protocol) -> int:
    """The mock gives one text as a summary and as content. A protocol with one place for both may get it twice."""
    return 2 if source is not destination and "summary_text" in source.kinds.names("parts") else 1


def _recognise_reasoning(
    expected: Sequence[ExpectedItem], arrived: Sequence[Item], copies: int
) -> tuple[list[Item], list[Change]]:
    """Reasoning may be joined, wrapped or carried by its signature alone. Put the expected items in its place."""
    wanted = [(entry.item, entry) for entry in expected if isinstance(entry.item, Reasoning)]
    spoken = [entry.item.text for entry in expected if isinstance(entry.item, Message)] if wanted else []
    private = [pair for pair in wanted if pair[0].text and not any(pair[0].text in text for text in spoken)]
    said = [thought.text for thought, _ in wanted] * copies
    items: list[Item] = []
    changes: list[Change] = []
    for item in _rejoined(arrived, [thought for thought, _ in wanted]):
        if isinstance(item, Reasoning):
            held = [(thought, entry) for thought, entry in wanted if _holds(item, thought)]
            held = list({thought: (thought, entry) for thought, entry in held}.values())
            items += (replace(thought, group=item.group) for thought, _ in held)
            items += (replace(thought, group=item.group) for thought, _ in held if _repeats(item, thought, said))
            items += [item] if not held and item.text.strip() else []
            unsigned = [(thought, entry) for thought, entry in held if thought.signature not in item.signature]
            changes += (
                Change("unsigned", thought, entry.turn, item) for thought, entry in unsigned if not entry.optional
            )
            wordless = (
                (thought, entry) for thought, entry in held if not (holds_words(item, thought) or entry.optional)
            )
            changes += (Change("wordless", thought, entry.turn, item) for thought, entry in wordless)
            continue
        for thought, entry in private:
            if isinstance(item, Message) and not thought.text.isspace() and thought.text in item.text:
                changes.append(Change("exposed", thought, entry.turn, item))
                items.append(replace(thought, group=item.group))
                item = replace(item, text=_own_text(item, expected))
        items.append(item)
    return items, changes


def _rejoined(arrived: Sequence[Item], thoughts: Sequence[Reasoning]) -> list[Item]:
    """Reasoning that a client's protocol made into one text may go back in the model's own pieces."""
    items = list(arrived)
    for thought in thoughts if any(isinstance(item, Reasoning) for item in arrived) else ():
        pieces = {
            place: item
            for place, item in enumerate(items)
            if isinstance(item, Reasoning) and item.text and item.text in thought.text
        }
        words = [word for piece in pieces.values() for word in piece.text.split()]
        if len(pieces) > 1 and "".join(words) == "".join(thought.text.split()):
            first = min(pieces)
            signature = "".join(piece.signature for piece in pieces.values())
            items[first] = replace(pieces[first], text=thought.text, signature=signature)
            items = [item for place, item in enumerate(items) if place == first or place not in pieces]
    return items


def _holds(item: Reasoning, thought: Reasoning) -> bool:
    text = thought.text.strip()
    return bool(text and holds_words(item, thought)) or bool(thought.signature and thought.signature in item.signature)


def _repeats(item: Reasoning, thought: Reasoning, said: Sequence[str]) -> bool:
    """Whether each word of some part came more often than it was said. Doubled deltas do not double the whole."""

    def is_repeated(word: str) -> bool:
        return item.text.count(word) > sum(text.count(word) for text in said)

    return any(part.split() and all(map(is_repeated, part.split())) for part in thought.parts or [thought.text])


def _own_text(message: Message, expected: Sequence[ExpectedItem]) -> str:
    """What is left of a message without the reasoning, and whatever tags were put around that."""
    texts = (entry.item.text for entry in expected if isinstance(entry.item, Message))
    return next((text for text in texts if text and text in message.text), "")


def _in_order(wanted: Sequence[ExpectedItem], actual: Sequence[Item], features: Features) -> list[tuple[int, int]]:
    if len(wanted) == len(actual) and all(
        equivalent(entry.item, item, features) for entry, item in zip(wanted, actual, strict=True)
    ):
        return [(place, place) for place in range(len(actual))]

    def symbol(item: Item, fallback: int) -> int:
        return next((n for n, entry in enumerate(wanted) if equivalent(entry.item, item, features)), fallback)

    first = [symbol(entry.item, place) for place, entry in enumerate(wanted)]
    second = [symbol(item, -1) for item in actual]
    blocks = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
    return [(block.a + step, block.b + step) for block in blocks for step in range(block.size)]


def _leftovers(
    wanted: Sequence[ExpectedItem], actual: Sequence[Item], pairs: dict[int, int], features: Features
) -> Iterator[Change]:
    """Explain what is not in order and unchanged. Adds the moved and altered items to `pairs`."""
    anchors = sorted(pairs.items())
    spare = sorted(set(range(len(actual))) - set(pairs.values()))

    def take(place: int, candidates: Iterator[int]) -> bool:
        found = next(candidates, None)
        if found is not None:
            spare.remove(found)
            pairs[place] = found
        return found is not None

    for place, entry in enumerate(wanted):
        same = (there for there in spare if equivalent(entry.item, actual[there], features))
        if place not in pairs and take(place, same) and not entry.optional:
            yield Change("moved", entry.item, entry.turn)
    unpaired = (entry.item for place, entry in enumerate(wanted) if place not in pairs)
    awaited = {item.call_id for item in unpaired if isinstance(item, Call)}
    for there in list(spare):
        if isinstance(call := actual[there], Call) and call.call_id in awaited:
            continue  # its id says which call it is, although it now reads like another
        if original := next((entry for entry in wanted if equivalent(entry.item, actual[there], features)), None):
            spare.remove(there)
            yield Change("duplicated", original.item, original.turn)
    for place, entry in enumerate(wanted):
        stand_ins = (wanted[other].item for other in pairs if wanted[other].optional)
        if place in pairs or entry.optional:
            continue
        if isinstance(entry.item, Unknown) and any(equivalent(item, entry.item, features) for item in stand_ins):
            continue  # the client sent what the server may have kept, and it arrived once
        low = max((there for here, there in anchors if here < place), default=-1)
        high = min((there for here, there in anchors if here > place), default=len(actual))
        if take(place, (there for there in spare if low < there < high and _alike(entry.item, actual[there]))):
            yield Change("altered", entry.item, entry.turn, actual[pairs[place]])
        else:
            yield Change("lost", entry.item, entry.turn)
    yield from (Change("added", actual[there]) for there in spare)


def _alike(expected: Item, actual: Item) -> bool:
    if isinstance(expected, Message) and isinstance(actual, Message) and expected.text == actual.text:
        return True  # the role was changed
    return kind_of(expected) == kind_of(actual)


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
