"""How a gateway may rewrite calls and results that its upstream would refuse. All else has to arrive as it was."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result, is_system, words_of
from turnproof.jsonio import letters
from turnproof.judge.diff import ItemChange
from turnproof.judge.equivalence import ExpectedItem, count_images, name_and_words, texts_of
from turnproof.judge.notices import foreign_words, has_debris, is_notice, text_besides, words_in
from turnproof.protocols.common import pairing_faults

PAIRING_FLAWS = ("unknown-call", "empty-call", "missing-result", "repeated-result", "late-result")


class Mending:
    """What a gateway may do to a history whose calls and results do not pair.

    It may drop those calls and results, move them, turn them into text, or add a placeholder for the missing half.
    """

    def __init__(self, history: Sequence[ExpectedItem]) -> None:
        unpaired_ids = {fault.call_id for fault in pairing_faults([entry.item for entry in history])}
        self.expected: list[ExpectedItem] = []  # the history, with the unpaired items as optional
        self._unpaired_words: set[str] = set()
        for entry in history:
            if isinstance(entry.item, Call | Result) and entry.item.call_id in unpaired_ids:
                self._unpaired_words.update(words_in(name_and_words(entry.item)))
                entry = replace(entry, optional=True)
            self.expected.append(entry)

    def unexplained(self, changes: Sequence[ItemChange]) -> list[ItemChange]:
        return [change for change in changes if not self._explains(change)]

    def _explains(self, change: ItemChange) -> bool:
        item, actual = change.item, change.actual
        if change.kind in ("moved", "mispaired"):
            return True
        if change.kind == "added":
            return isinstance(item, Call) or self._is_placeholder(words_of(item))
        if change.kind == "altered" and isinstance(item, Message) and isinstance(actual, Message):
            added = text_besides(actual.text, texts_of(item))
            return added is not None and item.images == actual.images and self._is_placeholder(added)
        return False

    def _is_placeholder(self, text: str) -> bool:
        return is_notice(text, "missing result", self._unpaired_words)


def tells_calls_in_words(expected: Sequence[Item], shown: Sequence[Item]) -> bool:
    """Whether the calls and results became text: with all their words, in order, and little more than labels."""
    expected = [item for item in expected if not (is_system(item) or isinstance(item, Reasoning))]
    shown = [item for item in shown if not isinstance(item, Reasoning)]
    if not any(isinstance(item, Call) for item in expected):
        return False
    return (
        count_images(expected) == count_images(shown)
        and _has_all_in_order(expected, shown)
        and _keeps_texts_of_role("user", expected, shown)
        and _keeps_texts_of_role("assistant", expected, shown)
        and _adds_only_labels(expected, shown)
    )


def _has_all_in_order(expected: Sequence[Item], shown: Sequence[Item]) -> bool:
    shown_letters = "".join(letters(words_of(item)) for item in shown)
    return text_besides(shown_letters, [letters(words_of(item)) for item in expected]) is not None


def _keeps_texts_of_role(role: str, expected: Sequence[Item], shown: Sequence[Item]) -> bool:
    expected_texts: list[str] = []
    for item in expected:
        if isinstance(item, Message) and item.role == role:
            expected_texts += texts_of(item)
    shown_texts = [item.text for item in shown if isinstance(item, Message) and item.role == role]
    return text_besides("\n".join(shown_texts), expected_texts) is not None


def _adds_only_labels(expected: Sequence[Item], shown: Sequence[Item]) -> bool:
    own_text = " ".join(map(name_and_words, expected))
    own_words = set(words_in(own_text))
    call_ids = {item.call_id for item in expected if isinstance(item, Call) and item.call_id}
    for item in shown:
        text = words_of(item)
        for call_id in call_ids:  # a random one without a digit would read as several words
            text = text.replace(call_id, " ")
        # One foreign word is let pass, because an id of the gateway's own may look like a word.
        if has_debris(text, own_text) or len(foreign_words(text, own_words)) > 1:
            return False
    return True
