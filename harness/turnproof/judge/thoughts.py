"""Recognising reasoning, which may arrive joined, in pieces, within tags, by its signature alone, or as text."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from turnproof.conversation import Item, Message, Reasoning
from turnproof.jsonio import texts_in
from turnproof.judge.equivalence import ExpectedItem, holds_words
from turnproof.judge.notices import is_notice
from turnproof.judge.text_index import TextIndex

Damage = Literal["altered", "exposed", "unsigned", "wordless"]


@dataclass(frozen=True, slots=True)
class DamagedThought:
    damage: Damage
    expected: ExpectedItem
    actual: Item


def recognise_reasoning(
    expected: Sequence[ExpectedItem], arrived: Sequence[Item], copies: int
) -> tuple[list[Item], list[DamagedThought]]:
    """The items with the expected reasoning in place of all that stands for it, and what that has suffered."""
    thoughts = _Thoughts(expected, copies)
    items: list[Item] = []
    for item in _rejoined(arrived, list(thoughts.entries)):
        if isinstance(item, Reasoning):
            items += thoughts.in_reasoning(item)
        elif isinstance(item, Message):
            items += thoughts.in_message(item)
        else:
            items.append(item)
    return items, thoughts.damaged


class _Thoughts:
    def __init__(self, expected: Sequence[ExpectedItem], copies: int) -> None:
        self.damaged: list[DamagedThought] = []
        self.entries: dict[Reasoning, ExpectedItem] = {}
        self._allowed = Counter[Reasoning]()
        for entry in expected:
            if isinstance(entry.item, Reasoning):
                self.entries[entry.item] = entry
                self._allowed[entry.item] += copies
        self._places = {thought: place for place, thought in enumerate(self.entries)}
        self._by_longest_part: defaultdict[str, list[Reasoning]] = defaultdict(list)
        self._by_signature: defaultdict[str, list[Reasoning]] = defaultdict(list)
        for thought in self.entries:
            self._by_longest_part[_longest_part(thought)].append(thought)
            self._by_signature[thought.signature].append(thought)
        self._longest_parts, self._signatures = TextIndex(self._by_longest_part), TextIndex(self._by_signature)
        spoken = [entry.item.text for entry in expected if isinstance(entry.item, Message)] if self.entries else []
        self._spoken = spoken
        self._spoken_index: TextIndex | None = None
        self._private = self._never_said_aloud(spoken)
        self._private_index = TextIndex(self._private)

    def _never_said_aloud(self, spoken: Sequence[str]) -> dict[str, Reasoning]:
        private = {thought.text: thought for thought in self.entries if thought.text.strip()}
        for text in TextIndex(private).found_in("\0".join(spoken)):
            del private[text]
        return private

    def in_reasoning(self, item: Reasoning) -> list[Item]:
        if item in self.entries:
            return [replace(self.entries[item].item, group=item.group)]
        held = self._held_by(item)
        if not held:
            return [item] if item.text.strip() else []
        repeated = [thought for thought in held if self._repeats(item, thought, held)]
        if not repeated and _has_other_words(item, held):
            self.damaged.append(DamagedThought("altered", self.entries[held[0]], item))
        for thought in held:
            entry = self.entries[thought]
            if thought.signature not in item.signature and not entry.optional:
                self.damaged.append(DamagedThought("unsigned", entry, item))
            if not holds_words(item, thought) and not entry.optional:
                self.damaged.append(DamagedThought("wordless", entry, item))
        return [replace(thought, group=item.group) for thought in (*held, *repeated)]

    def in_message(self, message: Message) -> list[Item]:
        exposed = [self._private[text] for text in self._private_index.found_in(message.text)]
        if not exposed:
            return [message]
        exposed.sort(key=self._places.__getitem__)
        self.damaged += [DamagedThought("exposed", self.entries[thought], message) for thought in exposed]
        # What is left of the message without the reasoning, and whatever tags were put around that.
        self._spoken_index = self._spoken_index or TextIndex(self._spoken)
        own_text = max(self._spoken_index.found_in(message.text), key=len, default="")
        return [*(replace(thought, group=message.group) for thought in exposed), replace(message, text=own_text)]

    def _held_by(self, item: Reasoning) -> list[Reasoning]:
        held: set[Reasoning] = set()
        for signature in self._signatures.found_in(item.signature):
            held.update(self._by_signature[signature])
        signed_texts = {thought.text for thought in held}
        for part in self._longest_parts.found_in(item.text):
            for thought in self._by_longest_part[part]:
                if thought.text not in signed_texts and holds_words(item, thought):
                    held.add(thought)
        return sorted(held, key=self._places.__getitem__)

    def _repeats(self, item: Reasoning, thought: Reasoning, held: Sequence[Reasoning]) -> bool:
        """Whether each word of some part came more often than it was said. Doubled deltas do not double the whole."""

        def is_repeated(word: str) -> bool:
            return item.text.count(word) > sum(other.text.count(word) * self._allowed[other] for other in held)

        return any(part.split() and all(map(is_repeated, part.split())) for part in thought.parts or [thought.text])


def _longest_part(thought: Reasoning) -> str:
    return max((part.strip() for part in thought.parts or [thought.text]), key=len)


def _has_other_words(item: Reasoning, held: Sequence[Reasoning]) -> bool:
    """Whether it says more than these thoughts, their summaries and a label do."""
    own = [thought.text for thought in held]
    for thought in held:
        own += texts_in([(thought.raw or {}).get(field) for field in ("summary", "content")])
    rest = item.text
    for text in sorted(own, key=len, reverse=True):
        rest = rest.replace(text.strip(), " ") if " " in text.strip() else rest
    said = " ".join(own)
    return not is_notice(" ".join(word for word in rest.split() if word not in said), "reasoning")


def _rejoined(arrived: Sequence[Item], thoughts: Sequence[Reasoning]) -> list[Item]:
    """Reasoning that a client's protocol made into one text may go back in the model's own pieces."""
    places_of: defaultdict[str, list[int]] = defaultdict(list)
    pieces = {place: item for place, item in enumerate(arrived) if isinstance(item, Reasoning)}
    for place, piece in pieces.items():
        places_of[piece.text].append(place)
    absent = dict.fromkeys(thought.text for thought in thoughts if thought.text not in places_of)
    index = TextIndex(places_of if absent else ())
    items = dict(enumerate(arrived))
    for whole in absent:
        places = sorted(place for text in index.found_in(whole) for place in places_of[text] if place in items)
        joined = "".join(pieces[place].text for place in places)
        if len(places) > 1 and "".join(joined.split()) == "".join(whole.split()):
            signature = "".join(pieces[place].signature for place in places)
            items[places[0]] = replace(pieces[places[0]], text=whole, signature=signature)
            for place in places[1:]:
                del items[place]
    return list(items.values())
