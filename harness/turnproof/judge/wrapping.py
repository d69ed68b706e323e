"""Recognising a text that a real client has quoted, escaped or put among words of its own."""

from __future__ import annotations

import html
import re
from functools import lru_cache

from turnproof.conversation import Call, Item, Result, kind_of, words_of
from turnproof.jsonio import same_text

_CODE_POINT = re.compile(r"\\+u([0-9a-fA-F]{4})")
_ESCAPED_SPACE = re.compile(r"\\+[nrt]")
_ENOUGH = 400  # characters; a client may cut a long result short
_MOST_LINES = 20


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    decoded = _CODE_POINT.sub(lambda found: chr(int(found[1], 16)), html.unescape(text))
    return " ".join(re.findall(r"\w+", _ESCAPED_SPACE.sub(" ", decoded).casefold()))


def has_text(wrapped: str, text: str) -> bool:
    """Whether the words of `text` stand in `wrapped`, together and in their order."""
    words = _words(text)
    wanted = f" {words[:_ENOUGH]}" if len(words) > _ENOUGH else f" {words} "
    return not words or wanted in f" {_words(wrapped)} " or same_text(text, wrapped)


def stands_for(sent: Item, scripted: Item) -> bool:
    """Whether an item that a real client sent is this one of a scenario."""
    if isinstance(sent, Call) and isinstance(scripted, Call):
        return sent.name == scripted.name and same_text(scripted.arguments, sent.arguments or "{}")
    wrapped, text = words_of(sent), words_of(scripted)
    is_result = isinstance(scripted, Result)
    return kind_of(sent) == kind_of(scripted) and (has_text(wrapped, text) or (is_result and _has_lines(wrapped, text)))


def _has_lines(wrapped: str, text: str) -> bool:
    """An agent may number the lines of a result."""
    return "\n" in text and all(has_text(wrapped, line) for line in text.splitlines()[:_MOST_LINES])
