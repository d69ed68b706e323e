"""Recognising the model's reasoning in whatever form it arrives: step 1 of the comparison that `diff.py` describes.

A *thought* is one expected item of reasoning. Protocols hold reasoning in such different ways that it seldom arrives
as it was. So each item that stands for some thoughts is replaced by those thoughts, and any damage is noted:

    what arrived                                              damage
    the pieces of a thought, or several thoughts in one       none
    a thought within tags or behind a label                   none
    a thought with other words added                          altered
    the words of a thought without its signature              unsigned
    the signature of a thought without its words              wordless
    the words of a thought in a message, as visible text      exposed

A thought whose words came too often is put in twice, so that the comparison finds it duplicated.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from turnproof.conversation import Item, Message, Reasoning
from turnproof.jsonio import texts_in
from turnproof.judge.equivalence import ExpectedItem, holds_words, texts_of
from turnproof.judge.notices import is_notice
from turnproof.judge.text_index import TextIndex


@dataclass(frozen=True, slots=True)
class DamagedThought:
    damage: Literal["altered", "exposed", "unsigned", "wordless"]
    expected: ExpectedItem
    actual: Item


def recognise_reasoning(
    expected: Sequence[ExpectedItem], arrived: Sequence[Item], copies: int
) -> tuple[list[Item], list[DamagedThought]]:
    """The items that arrived, with the expected thoughts in place of all that stands for them, and the damage."""
    thoughts = _Thoughts(expected, copies)
    items: list[Item] = []
    for item in _join_pieces(arrived, list(thoughts.entries)):
        if isinstance(item, Reasoning):
            items += thoughts.replace_reasoning(item)
        elif isinstance(item, Message):
            items += thoughts.take_out_of_message(item)
        else:
            items.append(item)
    return items, thoughts.damaged


class _Thoughts:
    """The expected thoughts, indexed so that an item costs the same to recognise however many there are."""

    def __init__(self, expected: Sequence[ExpectedItem], copies: int) -> None:
        self.damaged: list[DamagedThought] = []
        self.entries: dict[Reasoning, ExpectedItem] = {}
        self._allowed_copies = Counter[Reasoning]()
        self._message_texts: list[str] = []
        for entry in expected:
            if isinstance(entry.item, Reasoning):
                self.entries[entry.item] = entry
                self._allowed_copies[entry.item] += copies
            elif isinstance(entry.item, Message):
                self._message_texts.append(entry.item.text)

        self._order: dict[Reasoning, int] = {}
        self._by_longest_part: defaultdict[str, list[Reasoning]] = defaultdict(list)
        self._by_signature: defaultdict[str, list[Reasoning]] = defaultdict(list)
        for index, thought in enumerate(self.entries):
            self._order[thought] = index
            self._by_longest_part[_longest_part(thought)].append(thought)
            self._by_signature[thought.signature].append(thought)
        self._longest_parts = TextIndex(self._by_longest_part)
        self._signatures = TextIndex(self._by_signature)
        self._private = self._private_thoughts()
        self._private_texts = TextIndex(self._private)

    def _private_thoughts(self) -> dict[str, Reasoning]:
        """By their texts, the thoughts that no expected message has too. Only those can be exposed."""
        private = {thought.text: thought for thought in self.entries if thought.text.strip()}
        if private:
            for text in TextIndex(private).found_in("\0".join(self._message_texts)):
                del private[text]
        return private

    @cached_property
    def _messages(self) -> TextIndex:
        return TextIndex(self._message_texts)

    def replace_reasoning(self, item: Reasoning) -> list[Item]:
        if item in self.entries:
            return [replace(self.entries[item].item, group=item.group)]
        held = self._held_by(item)
        if not held:
            return [item] if item.text.strip() else []

        repeated = [thought for thought in held if self._is_repeated(thought, item, held)]
        if not repeated and _has_other_words(item, held):
            self.damaged.append(DamagedThought("altered", self.entries[held[0]], item))
        for thought in held:
            entry = self.entries[thought]
            if entry.optional:
                continue
            if thought.signature not in item.signature:
                self.damaged.append(DamagedThought("unsigned", entry, item))
            if not holds_words(item, thought):
                self.damaged.append(DamagedThought("wordless", entry, item))
        return [replace(thought, group=item.group) for thought in (*held, *repeated)]

    def take_out_of_message(self, message: Message) -> list[Item]:
        """The thoughts that a message exposes, and then the message without them and any tags around them."""
        exposed = [self._private[text] for text in self._private_texts.found_in(message.text)]
        if not exposed:
            return [message]
        items: list[Item] = []
        for thought in sorted(exposed, key=self._order.__getitem__):
            self.damaged.append(DamagedThought("exposed", self.entries[thought], message))
            items.append(replace(thought, group=message.group))
        items.append(replace(message, text=self._messages.longest_in(message.text)))
        return items

    def _held_by(self, item: Reasoning) -> list[Reasoning]:
        """The thoughts whose signature or words an item has. Of thoughts with the same words, a signature picks one."""
        held: set[Reasoning] = set()
        for signature in self._signatures.found_in(item.signature):
            held.update(self._by_signature[signature])
        signed_texts = {thought.text for thought in held}
        for part in self._longest_parts.found_in(item.text):
            for thought in self._by_longest_part[part]:
                if thought.text not in signed_texts and holds_words(item, thought):
                    held.add(thought)
        return sorted(held, key=self._order.__getitem__)

    def _is_repeated(self, thought: Reasoning, item: Reasoning, held: Sequence[Reasoning]) -> bool:
        """Whether each word of some part came too often. Doubled stream chunks repeat words, but not the whole text."""

        def came_too_often(word: str) -> bool:
            allowed = sum(other.text.count(word) * self._allowed_copies[other] for other in held)
            return item.text.count(word) > allowed

        for part in texts_of(thought):
            words = part.split()
            if words and all(map(came_too_often, words)):
                return True
        return False


def _longest_part(thought: Reasoning) -> str:
    return max(map(str.strip, texts_of(thought)), key=len)


def _has_other_words(item: Reasoning, held: Sequence[Reasoning]) -> bool:
    """Whether an item says more than these thoughts, their summaries and a label do."""
    own_texts = [thought.text for thought in held]
    for thought in held:
        raw = thought.raw or {}
        own_texts += texts_in([raw.get("summary"), raw.get("content")])
    rest = item.text
    for text in sorted(own_texts, key=len, reverse=True):
        if " " in text.strip():  # a single word might be cut out of a longer one
            rest = rest.replace(text.strip(), " ")
    all_own = " ".join(own_texts)
    other_words = [word for word in rest.split() if word not in all_own]
    return not is_notice(" ".join(other_words), "reasoning")


def _join_pieces(arrived: Sequence[Item], thoughts: Sequence[Reasoning]) -> Sequence[Item]:
    """Join the items of reasoning that together are one thought.

    The client's protocol may have made one text of the model's pieces, and the gateway may send the pieces back.
    """
    pieces: dict[int, Reasoning] = {}
    indexes_by_text: defaultdict[str, list[int]] = defaultdict(list)
    for index, item in enumerate(arrived):
        if isinstance(item, Reasoning):
            pieces[index] = item
            indexes_by_text[item.text].append(index)
    missing_texts = dict.fromkeys(thought.text for thought in thoughts if thought.text not in indexes_by_text)
    if not missing_texts:
        return arrived

    piece_texts = TextIndex(indexes_by_text)
    items = dict(enumerate(arrived))
    for whole in missing_texts:
        indexes: list[int] = []
        for text in piece_texts.found_in(whole):
            indexes += [index for index in indexes_by_text[text] if index in items]
        indexes.sort()
        joined = "".join(pieces[index].text for index in indexes)
        if len(indexes) < 2 or "".join(joined.split()) != "".join(whole.split()):
            continue
        first, *others = indexes
        signature = "".join(pieces[index].signature for index in indexes)
        items[first] = replace(pieces[first], text=whole, signature=signature)
        for index in others:
            del items[index]
    return list(items.values())
