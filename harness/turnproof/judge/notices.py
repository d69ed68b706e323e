"""Telling a gateway's honest notice from words that it made up.

Where the upstream has no place for something, a gateway may say so: "[image omitted]", or "Error: " before a result.
Each gateway has its own wording, but all draw on the few words in `notices.yaml`. So a text is a notice if:

- it names its subject;
- over two thirds of its words are from that file or from the conversation;
- it has no *debris*, which is what a program leaves when it takes a value for a text, such as "[object Object]".
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from turnproof import documents

Subject = Literal["image", "file", "error", "system", "reasoning", "call", "missing result"]

# What JavaScript, Python and Go make of a value that was taken for a text, and the start of an inline file.
_DEBRIS = re.compile(r"\[object \w+\]|\bundefined\b|\bNaN\b|<[\w.]+ object at 0x|<nil>|%!\w\(|;base64,")
_DUMPED_OBJECT = re.compile(r"""["']\w+["']\s*:|\w\(\w+=|\{\s*\w+:|map\[|\{\s*\}|\[\s*\]""")
_TOKEN = re.compile(r"[\w-]+")
_WORD_BREAK = re.compile(r"[_-]|(?<=[a-z])(?=[A-Z])")
_ENDING = re.compile(r"(?<=\w\w)(?:ing|ed|es|s|e)$")


def is_notice(text: str, subject: Subject, known: Set[str] = frozenset()) -> bool:
    """`known` are further words that it may use, from `words_in`. A text without any word says nothing wrong."""
    if has_debris(text) or (subject == "image" and _DUMPED_OBJECT.search(text)):
        return False
    if not any(map(str.isalnum, text)):
        return True
    words = words_in(text)
    if _vocabulary().by_subject[subject].isdisjoint(words) and known.isdisjoint(words):
        return False
    return 3 * len(foreign_words(text, known)) < len(words)


def foreign_words(text: str, known: Set[str]) -> list[str]:
    """The words of a text that are neither in `notices.yaml` nor `known`."""
    listed = _vocabulary().all_words
    return [word for word in words_in(text) if word not in listed and word not in known]


def has_debris(text: str, original: str = "") -> bool:
    """Whether a text has debris that the `original` does not have."""
    return any(found not in original for found in _DEBRIS.findall(text))


def words_in(text: str) -> list[str]:
    """The stems of a text's words. What has a digit is an id or a size, and no word."""
    stems = []
    for token in _TOKEN.findall(text):
        if not any(map(str.isdigit, token)):
            stems += [_ENDING.sub("", word.casefold()) for word in _WORD_BREAK.split(token) if word]
    return stems


def text_besides(text: str, pieces: Iterable[str]) -> str | None:
    """What a text has besides these pieces, or None if it does not have them all, in their order."""
    rest = []
    start = 0
    for piece in map(str.strip, pieces):
        found_at = text.find(piece, start)
        if found_at < 0:
            return None
        rest.append(text[start:found_at])
        start = found_at + len(piece)
    rest.append(text[start:])
    return " ".join(rest)


@dataclass(frozen=True, slots=True)
class _Vocabulary:
    by_subject: dict[str, set[str]]
    all_words: set[str]


@cache
def _vocabulary() -> _Vocabulary:
    listed = documents.load_bundled(Path(__file__).with_name("notices.yaml"))
    by_subject = {name: set(words_in(words)) for name, words in listed["subjects"].items()}
    common = set(words_in(listed["common"]))
    return _Vocabulary(by_subject, all_words=common.union(*by_subject.values()))
