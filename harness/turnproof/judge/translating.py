"""Which changes to a history are the translation of items or parts that the upstream does not have.

Such a thing may go as further items, or as further words in its neighbour. That excuses nothing else: the neighbour
keeps all that it had, and each further text has to be about what was translated.
"""

from __future__ import annotations

import base64
from collections import defaultdict
from collections.abc import Iterable, Sequence

from turnproof.conversation import Call, Item, Message, Result, Unknown, kind_of, words_of
from turnproof.jsonio import letters, texts_in
from turnproof.judge.diff import Change
from turnproof.judge.equivalence import Features, keeps_flag_and_images, texts_of
from turnproof.judge.notices import Subject, around, has_debris, is_notice, words_in
from turnproof.judge.text_index import TextIndex
from turnproof.judge.traces import files_of, inline_file, witnesses
from turnproof.protocols.kinds import Detail

_START_OF_FILE = 24  # bytes, by which its base64 is known in a text
_SUBJECTS: tuple[Subject, ...] = ("file", "call", "missing result", "system")


class Translation:
    def __init__(self, translated: Sequence[Detail]) -> None:
        self._files = {file for detail in translated for file in files_of(detail)}
        self._starts_of_files = TextIndex(_in_base64(file[:_START_OF_FILE]) for file in self._files)
        self._text = " ".join(texts_in([detail.value for detail in translated]))
        self._words = set(words_in(self._text))
        own = [witness for detail in translated for _, witness in witnesses(detail.value)]
        own += [letters(file.decode(errors="ignore")) for file in self._files]
        self._witnesses = TextIndex(own)

    def accounts_for(self, text: str) -> bool:
        """Whether a text quotes what was translated, in any frame, or is a notice of it."""
        if self._starts_of_files.found_in(text) or has_debris(text, self._text):
            return False
        if self._witnesses.found_in(letters(text)):
            return True
        return any(is_notice(text, subject, self._words) for subject in _SUBJECTS)

    def without_its_calls(self, items: Sequence[Item], own_tools: tuple[str, ...]) -> list[Item]:
        """Without the calls that stand for translated items, and their results. `own_tools` name the other calls."""
        ids = set()
        kept = []
        for item in items:
            if isinstance(item, Call) and not item.name.endswith(own_tools) and self._accounts_for_item(item):
                ids.add(item.call_id)
            elif not (isinstance(item, Result) and item.call_id in ids and self._accounts_for_item(item)):
                kept.append(item)
        return kept

    def unexplained(self, changes: Sequence[Change], features: Features) -> list[Change]:
        by_gap: defaultdict[int | None, list[Change]] = defaultdict(list)
        for change in changes:
            by_gap[change.gap].append(change)
        explained: set[int] = set()
        for gap, together in by_gap.items():
            if gap is not None:
                explained.update(map(id, self._explained(together, features)))
        return [change for change in changes if id(change) not in explained]

    def _explained(self, changes: Sequence[Change], features: Features) -> Iterable[Change]:
        """Of the changes in one gap. Messages of one role may be split or merged, so they are taken together."""
        by_role: defaultdict[str, list[Change]] = defaultdict(list)
        for change in changes:
            if isinstance(change.item, Message) and change.kind != "duplicated":
                by_role[change.item.role].append(change)
            elif self._explains_alone(change, features):
                yield change
        for role, together in by_role.items():
            expected = [change.item for change in together if change.kind != "added"]
            arrived = [change.actual or change.item for change in together if change.kind != "lost"]
            if all(kind_of(item) == role for item in arrived) and self._messages_extend(expected, arrived):
                yield from together

    def _explains_alone(self, change: Change, features: Features) -> bool:
        if isinstance(change.item, Result) and isinstance(change.actual, Result):
            return self._result_extends(change.item, change.actual, features)
        return change.kind == "added" and self._accounts_for_item(change.item)

    def _messages_extend(self, expected: Sequence[Item], arrived: Sequence[Item]) -> bool:
        """Whether these messages have all of the expected ones, and besides that only what was translated."""
        missing = [text for item in expected for text in texts_of(item)]
        for item in arrived:
            rest = words_of(item)
            for text in [text for text in missing if text.strip() in rest]:
                if text.strip() in rest:
                    missing.remove(text)
                    rest = rest.replace(text.strip(), " ", 1)
            if not self.accounts_for(rest):
                return False
        images = [url for item in arrived for url in self._own_images(item)]
        return not missing and images == [url for item in expected for url in _images(item)]

    def _result_extends(self, expected: Result, actual: Result, features: Features) -> bool:
        if not keeps_flag_and_images(expected, actual.error, self._own_images(actual), features):
            return False
        rests = (around(output, texts_of(expected)) for output in (actual.output, *actual.other_outputs))
        return any(rest is not None and self.accounts_for(rest) for rest in rests)

    def _accounts_for_item(self, item: Item) -> bool:
        if isinstance(item, Unknown):
            return True
        text = f"{item.name} {item.arguments}" if isinstance(item, Call) else words_of(item)
        return self.accounts_for(text) and not self._own_images(item)

    def _own_images(self, item: Item) -> tuple[str, ...]:
        """Those that are no translated file."""
        return tuple(url for url in _images(item) if inline_file(url) not in self._files)


def _images(item: Item) -> tuple[str, ...]:
    return item.images if isinstance(item, Message | Result) else ()


def _in_base64(start: bytes) -> str:
    return base64.b64encode(start).decode().rstrip("=")
