"""Which changes to a history are the translation of items or parts that the upstream does not have.

Such a thing, a document for example, may go as further items, or as further words in its neighbour. That excuses
nothing else: the neighbour keeps all that it had, and each further text has to be about what was translated.
"""

from __future__ import annotations

import base64
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Result, Unknown, kind_of, words_of
from turnproof.jsonio import letters, texts_in
from turnproof.judge.diff import ItemChange
from turnproof.judge.equivalence import Features, images_of, keeps_flag_and_images, name_and_words, texts_of
from turnproof.judge.notices import Subject, has_debris, is_notice, text_besides, words_in
from turnproof.judge.text_index import TextIndex
from turnproof.judge.traces import files_of, inline_file, search_texts
from turnproof.protocols.kinds import Detail

_START_OF_FILE = 24  # bytes, by which its base64 is known in a text
_SUBJECTS: tuple[Subject, ...] = ("file", "call", "missing result", "system")


class Translation:
    def __init__(self, translated: Sequence[Detail]) -> None:
        self._text = " ".join(texts_in([detail.value for detail in translated]))
        self._words = set(words_in(self._text))
        self._files: set[bytes] = set()
        quotable = []
        for detail in translated:
            self._files.update(files_of(detail))
            quotable += [text.letters for text in search_texts(detail.value)]
        quotable += [letters(file.decode(errors="ignore")) for file in self._files]
        self._quotable = TextIndex(quotable)
        self._starts_of_files = TextIndex(map(_start_in_base64, self._files))

    def accounts_for(self, text: str) -> bool:
        """Whether a text quotes what was translated, in any frame, or is a notice of it. Pasted base64 is neither."""
        if self._starts_of_files.found_in(text) or has_debris(text, self._text):
            return False
        if self._quotable.found_in(letters(text)):
            return True
        return any(is_notice(text, subject, self._words) for subject in _SUBJECTS)

    def without_its_calls(self, items: Sequence[Item], own_tools: tuple[str, ...]) -> list[Item]:
        """Without the calls that stand for translated items, and their results. `own_tools` name the other calls."""
        call_ids = set()
        kept = []
        for item in items:
            if isinstance(item, Call) and not item.name.endswith(own_tools) and self._accounts_for_item(item):
                call_ids.add(item.call_id)
                continue
            if isinstance(item, Result) and item.call_id in call_ids and self._accounts_for_item(item):
                continue
            kept.append(item)
        return kept

    def unexplained(self, changes: Sequence[ItemChange], features: Features) -> list[ItemChange]:
        by_hunk: defaultdict[int, list[ItemChange]] = defaultdict(list)
        for change in changes:
            if change.hunk is not None:
                by_hunk[change.hunk].append(change)
        explained: set[int] = set()  # by identity, since two changes may be equal
        for in_hunk in by_hunk.values():
            explained.update(map(id, self._explained_in_hunk(in_hunk, features)))
        return [change for change in changes if id(change) not in explained]

    def _explained_in_hunk(self, changes: Sequence[ItemChange], features: Features) -> Iterator[ItemChange]:
        """Messages of one role may be split or merged, so their changes are explained together or not at all."""
        by_role: defaultdict[str, list[ItemChange]] = defaultdict(list)
        for change in changes:
            if isinstance(change.item, Message) and change.kind != "duplicated":
                by_role[change.item.role].append(change)
            elif self._explains_alone(change, features):
                yield change
        for role, of_role in by_role.items():
            expected = [change.item for change in of_role if change.kind != "added"]
            arrived = [change.actual or change.item for change in of_role if change.kind != "lost"]
            keeps_role = all(kind_of(item) == role for item in arrived)
            if keeps_role and self._only_extends_messages(expected, arrived):
                yield from of_role

    def _explains_alone(self, change: ItemChange, features: Features) -> bool:
        if isinstance(change.item, Result) and isinstance(change.actual, Result):
            return self._only_extends_result(change.item, change.actual, features)
        return change.kind == "added" and self._accounts_for_item(change.item)

    def _only_extends_messages(self, expected: Sequence[Item], arrived: Sequence[Item]) -> bool:
        """Whether the messages that arrived have all of the expected ones, and else only what was translated."""
        missing_texts: list[str] = []
        expected_images: list[str] = []
        for item in expected:
            missing_texts += texts_of(item)
            expected_images += images_of(item)
        arrived_images: list[str] = []
        for item in arrived:
            rest = words_of(item)
            candidates = [text for text in missing_texts if text.strip() in rest]
            for text in candidates:
                if text.strip() in rest:  # an earlier candidate may have used up the same words
                    missing_texts.remove(text)
                    rest = rest.replace(text.strip(), " ", 1)
            if not self.accounts_for(rest):
                return False
            arrived_images += self._other_images(item)
        return not missing_texts and arrived_images == expected_images

    def _only_extends_result(self, expected: Result, actual: Result, features: Features) -> bool:
        if not keeps_flag_and_images(expected, replace(actual, images=self._other_images(actual)), features):
            return False
        for output in (actual.output, *actual.other_outputs):
            added = text_besides(output, texts_of(expected))
            if added is not None and self.accounts_for(added):
                return True
        return False

    def _accounts_for_item(self, item: Item) -> bool:
        if isinstance(item, Unknown):
            return True
        return self.accounts_for(name_and_words(item)) and not self._other_images(item)

    def _other_images(self, item: Item) -> tuple[str, ...]:
        """The images of an item that are no translated file."""
        return tuple(url for url in images_of(item) if inline_file(url) not in self._files)


def _start_in_base64(file: bytes) -> str:
    return base64.b64encode(file[:_START_OF_FILE]).decode().rstrip("=")
