"""How a gateway may rewrite calls and results that its upstream would refuse. All else has to arrive as it was."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result, is_system, words_of
from turnproof.jsonio import letters
from turnproof.judge.diff import Change
from turnproof.judge.equivalence import ExpectedItem, texts_of
from turnproof.judge.notices import around, foreign_words, has_debris, is_notice, words_in
from turnproof.protocols.common import pairing_faults

PAIRING_FLAWS = ("unknown-call", "empty-call", "missing-result", "repeated-result", "late-result")


class Mending:
    """Of a history whose calls and results do not pair. Those may go, move, turn into text or get a stand-in."""

    def __init__(self, history: Sequence[ExpectedItem]) -> None:
        ids = {fault.call_id for fault in pairing_faults([entry.item for entry in history])}
        self.expected: list[ExpectedItem] = []
        self._unpaired: list[Item] = []
        for entry in history:
            if isinstance(entry.item, Call | Result) and entry.item.call_id in ids:
                self._unpaired.append(entry.item)
                entry = replace(entry, optional=True)
            self.expected.append(entry)
        self._known = set(words_in(" ".join(map(_all_words, self._unpaired))))

    def unexplained(self, changes: Sequence[Change]) -> list[Change]:
        return [change for change in changes if not self._explains(change)]

    def _explains(self, change: Change) -> bool:
        if change.kind in ("moved", "mispaired"):
            return True
        if change.kind == "added":
            return isinstance(change.item, Call) or self._is_stand_in(words_of(change.item))
        if change.kind == "altered" and isinstance(change.item, Message) and isinstance(change.actual, Message):
            rest = around(change.actual.text, texts_of(change.item))
            return rest is not None and change.item.images == change.actual.images and self._is_stand_in(rest)
        return False

    def _is_stand_in(self, text: str) -> bool:
        return is_notice(text, "missing result", self._known)


def tells_calls_in_words(expected: Sequence[Item], shown: Sequence[Item]) -> bool:
    """Whether the calls and results became text: with all their words, in order, and little more than labels."""
    due = [item for item in expected if not (is_system(item) or isinstance(item, Reasoning))]
    spoken = [item for item in shown if not isinstance(item, Reasoning)]
    if not any(isinstance(item, Call) for item in due) or _images(due) != _images(spoken):
        return False
    all_letters = "".join(letters(words_of(item)) for item in spoken)
    if around(all_letters, [letters(words_of(item)) for item in due]) is None:
        return False
    for role in ("user", "assistant"):
        texts = [text for item in _messages(due, role) for text in texts_of(item)]
        if around("\n".join(item.text for item in _messages(spoken, role)), texts) is None:
            return False
    own = " ".join(map(_all_words, due))
    known = set(words_in(own))
    # An id may have no digit, and then looks like a word.
    return not any(has_debris(text, own) or len(foreign_words(text, known)) > 1 for text in map(words_of, spoken))


def _all_words(item: Item) -> str:
    return f"{item.name} {item.arguments}" if isinstance(item, Call) else words_of(item)


def _messages(items: Sequence[Item], role: str) -> list[Message]:
    return [item for item in items if isinstance(item, Message) and item.role == role]


def _images(items: Sequence[Item]) -> Counter[str]:
    return Counter(url for item in items if isinstance(item, Message | Result) for url in item.images)
