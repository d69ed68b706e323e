"""Recognising a text that a real client has quoted, escaped or put among words of its own."""

from __future__ import annotations

import html
import re
from functools import lru_cache
from typing import TypeGuard

from turnproof.conversation import Call, Item, Result, kind_of, words_of
from turnproof.jsonio import same_text

_CODE_POINT = re.compile(r"\\+u([0-9a-fA-F]{4})")
_ESCAPED_SPACE = re.compile(r"\\+[nrt]")
# What a client has to keep when it cuts a long result short.
_ENOUGH_CHARACTERS = 400
_ENOUGH_LINES = 20
_SAYS_CUT = re.compile(
    r"truncat|omitted|elided|too l(?:arge|ong)|preview|more (?:lines|char)|cut off|\.\.\.|…", re.IGNORECASE
)


def stands_for(sent: Item, scripted: Item) -> bool:
    """Whether an item that a real client sent is this one of a scenario."""
    if isinstance(sent, Call) and isinstance(scripted, Call):
        return sent.name == scripted.name and same_text(scripted.arguments, sent.arguments or "{}")
    if kind_of(sent) != kind_of(scripted):
        return False
    wrapped, text = words_of(sent), words_of(scripted)
    if has_text(wrapped, text):
        return True
    return isinstance(scripted, Result) and _has_lines(wrapped, text)


def is_worded_freely(scripted: Item) -> TypeGuard[Result]:
    """A client has words of its own for a tool's failure, and for an image that it sends elsewhere."""
    return isinstance(scripted, Result) and bool(scripted.error or scripted.images)


def has_text(wrapped: str, text: str) -> bool:
    """Whether the words of `text` stand in `wrapped`, together and in their order.

    A long text may be cut short: then nothing follows what is left of it, or the client says that it cut it.
    """
    wanted, given = _words(text), _words(wrapped)
    if not wanted or f" {wanted} " in f" {given} " or same_text(text, wrapped):
        return True
    if len(wanted) <= _ENOUGH_CHARACTERS:
        return False
    start = f" {given}".find(f" {wanted[:_ENOUGH_CHARACTERS]}")
    if start < 0:
        return False
    return wanted.startswith(given[start:]) or _says_it_was_cut(wrapped, text)


def _has_lines(wrapped: str, text: str) -> bool:
    """Whether the lines of a text stand in `wrapped` in their order. An agent may number the lines of a result."""
    lines = [words for words in map(_words, text.splitlines()) if words]
    given = f" {_words(wrapped)} "
    start = 0
    for lines_found, line in enumerate(lines):
        found_at = given.find(f" {line} ", start)
        if found_at < 0:
            is_cut = not given[start:].strip() or _says_it_was_cut(wrapped, text)
            return is_cut and lines_found >= _ENOUGH_LINES
        start = found_at + len(line) + 1
    return "\n" in text


def _says_it_was_cut(wrapped: str, text: str) -> bool:
    return any(found not in text for found in _SAYS_CUT.findall(wrapped))


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    """The words of a text in lower case, with one space between them and without escapes or punctuation."""
    decoded = _CODE_POINT.sub(lambda found: chr(int(found[1], 16)), html.unescape(text))
    return " ".join(re.findall(r"\w+", _ESCAPED_SPACE.sub(" ", decoded).casefold()))
