"""Finding which of many texts stand in another, at a cost that does not grow with their number.

Each text is cut into slices of eight characters, and is filed under the slice that is rarest among all the texts: its
*key*. A search slides a window over the text that it is given, and looks up what the window shows. Only the texts
whose keys turn up are then searched for in full.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

_KEY_LENGTH = 8


class TextIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        slices_by_text = {text: _slices(text) for text in texts if text}
        uses = Counter[str]()
        for slices in slices_by_text.values():
            uses.update(slices)
        self._by_key: defaultdict[str, list[str]] = defaultdict(list)
        for text, slices in slices_by_text.items():
            rarest = min(slices, key=uses.__getitem__)
            self._by_key[rarest].append(text)
        self._key_lengths = {len(key) for key in self._by_key}  # a short text is its own key

    def found_in(self, whole: str) -> list[str]:
        """The texts that stand in `whole`."""
        first_starts: dict[str, int] = {}
        for length in self._key_lengths:
            for start in range(len(whole) - length + 1):
                window = whole[start : start + length]
                if window in self._by_key:
                    first_starts.setdefault(window, start)
        found = []
        for key, start in first_starts.items():
            for text in self._by_key[key]:
                if whole.find(text, max(0, start - len(text))) >= 0:
                    found.append(text)
        return found

    def longest_in(self, whole: str) -> str:
        """The longest of the texts that stand in `whole`, or "" if none does."""
        return max(self.found_in(whole), key=len, default="")


def _slices(text: str) -> list[str]:
    starts = range(0, len(text) - _KEY_LENGTH, _KEY_LENGTH)
    slices = [text[start : start + _KEY_LENGTH] for start in starts]
    return [*slices, text[-_KEY_LENGTH:]]
