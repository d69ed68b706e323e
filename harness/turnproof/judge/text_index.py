"""Finding which of many texts stand in another, at a cost that does not grow with their number."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

_KEY_LENGTH = 8


class TextIndex:
    """Each text is filed under its rarest slice, and a search looks up every slice of what it searches."""

    def __init__(self, texts: Iterable[str]) -> None:
        slices = {text: _slices(text) for text in texts if text}
        uses = Counter[str]()
        for own in slices.values():
            uses.update(own)
        self._by_key: defaultdict[str, list[str]] = defaultdict(list)
        for text, own in slices.items():
            self._by_key[min(own, key=uses.__getitem__)].append(text)
        self._key_lengths = {len(key) for key in self._by_key}

    def found_in(self, whole: str) -> list[str]:
        """The texts that stand in `whole`."""
        starts: dict[str, int] = {}
        for length in self._key_lengths:
            for start in range(len(whole) - length + 1):
                if whole[start : start + length] in self._by_key:
                    starts.setdefault(whole[start : start + length], start)
        found = []
        for key, start in starts.items():
            for text in self._by_key[key]:
                if whole.find(text, max(0, start - len(text))) >= 0:
                    found.append(text)
        return found


def _slices(text: str) -> list[str]:
    starts = range(0, len(text) - _KEY_LENGTH, _KEY_LENGTH)
    return [*(text[start : start + _KEY_LENGTH] for start in starts), text[-_KEY_LENGTH:]]
