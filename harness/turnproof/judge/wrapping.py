"""Recognising a text that a real client has quoted, escaped or put among words of its own."""

from __future__ import annotations

import html
import re
from functools import lru_cache

from turnproof.conversation import Call, Item, Result, kind_of, words_of
from turnproof.jsonio import same_text

_CODE_POINT = re.compile(r"\\+u([0-9a-fA-F]{4})")
_ESCAPED_SPACE = re.compile(r"\\+[nrt]")
_ENOUGH = 400  # characters that a client has to keep when it cuts a long result short
_ENOUGH_LINES = 20
_SAYS_CUT = re.compile(
    r"truncat|omitted|elided|too l(?:arge|ong)|preview|more (?:lines|char)|cut off|\.\.\.|…", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    decoded = _CODE_POINT.sub(lambda found: chr(int(found[1], 16)), html.unescape(text))
    return " ".join(re.findall(r"\w+", _ESCAPED_SPACE.sub(" ", decoded).casefold()))


def has_text(wrapped: str, text: str) -> bool:
    """Whether the words of `text` stand in `wrapped`, together and in their order.

    A long text may be cut short: then nothing follows what is left of it, or the client says that it cut it.
    """
    words, given = _words(text), _words(wrapped)
    if not words or f" {words} " in f" {given} " or same_text(text, wrapped):
        return True
    start = f" {given}".find(f" {words[:_ENOUGH]}") if len(words) > _ENOUGH else -1
    return start >= 0 and (words.startswith(given[start:]) or _says_it_was_cut(wrapped, text))


def _says_it_was_cut(wrapped: str, text: str) -> bool:
    return any(found not in text for found in _SAYS_CUT.findall(wrapped))


def stands_for(sent: Item, scripted: Item) -> bool:
    """Whether an item that a real client sent is this one of a scenario."""
    if isinstance(sent, Call) and isinstance(scripted, Call):
        return sent.name == scripted.name and same_text(scripted.arguments, sent.arguments or "{}")
    wrapped, text = words_of(sent), words_of(scripted)
    is_result = isinstance(scripted, Result)
    return kind_of(sent) == kind_of(scripted) and (has_text(wrapped, text) or (is_result and _has_lines(wrapped, text)))


def _has_lines(wrapped: str, text: str) -> bool:
    """An agent may number the lines of a result."""
    lines = [words for line in text.splitlines() if (words := _words(line))]
    given, start = f" {_words(wrapped)} ", 0
    for number, line in enumerate(lines):
        place = given.find(f" {line} ", start)
        if place < 0:
            is_cut = not given[start:].strip() or _says_it_was_cut(wrapped, text)
            return is_cut and number >= _ENOUGH_LINES
        start = place + len(line) + 1
    return "\n" in text
