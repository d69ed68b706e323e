"""Cuts in texts and in JSON values. Each function gives conditions, each with the value that lacks it."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from functools import lru_cache

from turnproof.diagnosis.cuts.base import SHORTENING
from turnproof.jsonio import Json, Object, as_list, parse_or_none, without_key
from turnproof.scenario.items import PADDING

LONG_TEXT = 2_000  # characters
_SHORT = 60
_LITERAL_MARKER = r"<[/|\uff5c]*[\w:]*(tool|function|action)[\w:\u2581]*[|\uff5c]*>|\[TOOL_CALLS\]"
_KINDS_OF_MARKUP = {
    "call marker": re.compile(rf"{_LITERAL_MARKER}|\$model\.call[a-z_]*"),
    "reasoning marker": re.compile(r"\$model\.think_[a-z]+"),
    "broken call": re.compile(r"\$model\.[a-z]+_call"),
}
MARKUP = re.compile("|".join(each.pattern for each in _KINDS_OF_MARKUP.values()))
_CHARACTERS = {
    "line separator": re.compile("[\x85\u2028\u2029]"),
    "non-ASCII": re.compile("[^\0-\x7f]"),
    "control character": re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f]"),
    "line break": re.compile("[\r\n]"),
    "quotes": re.compile(r'["\\]'),
    "end marker": re.compile(r"\[DONE\]"),
    "brackets": re.compile(r"[<>\[\]{}]"),
}
KEYS_OF_A_CALL = ("name", "arguments", "parameters")
_LARGE_NUMBER = re.compile(r"(?<![\w.])\d{17,}")
_LARGEST_EXACT = 2**53


@lru_cache(maxsize=512)
def simpler_texts(text: str) -> tuple[tuple[str, str], ...]:
    core = text.strip(string.whitespace)
    if not text:
        return (("empty text", "plain"),)
    if not core:
        return ("blank text", f"{text}plain{text}"), ("outer white space", "plain")
    before, _, after = text.partition(core)
    simpler = [("outer white space", core)] if before or after else []
    for condition, simpler_core in _simpler_cores(core):
        simpler.append((condition, before + simpler_core + after))
    return tuple(simpler)


def _simpler_cores(text: str) -> Iterator[tuple[str, str]]:
    """Of a text without white space at its ends."""
    if len(text) > LONG_TEXT:
        unpadded = text.partition(PADDING)[0]
        yield "long text", unpadded if len(unpadded) <= LONG_TEXT else text[:_SHORT].strip()
    start, rest = text[:LONG_TEXT], text[LONG_TEXT:]  # the rest of a long text is padding
    for condition, pattern in _KINDS_OF_MARKUP.items():
        if pattern.search(start):
            yield condition, _without(pattern, start) + rest
    if not text[0].isascii():  # a model may need several tokens for it, so the reply's first token is no text
        yield "non-ASCII at the start", f"so {text}"
    for condition, pattern in _CHARACTERS.items():
        if pattern.search(MARKUP.sub("x", start)):  # the characters of a marker are no conditions beside it
            yield condition, _without(pattern, start) + rest
    if _LARGE_NUMBER.search(start):
        yield "large number", _LARGE_NUMBER.sub("17", start) + rest


def without_json(text: str) -> str | None:
    """If the text is JSON: one that is not, and that has all its other conditions."""
    core = text.strip(string.whitespace)
    if core != "null" and parse_or_none(core) is None:
        return None
    return text.replace(core, f"it is {core}")


def _without(pattern: re.Pattern[str], text: str) -> str:
    """If no odd character is left, the words that had one go whole, so that a reproducer reads well."""
    simpler = pattern.sub("x", text)
    if any(other.search(simpler) for other in _CHARACTERS.values()) or _LARGE_NUMBER.search(simpler):
        return simpler
    if len(text) >= LONG_TEXT:
        return simpler
    untouched = [word for word in text.split(" ") if word and not pattern.search(word)]
    return " ".join(untouched) or simpler


def simpler_arguments(arguments: Object) -> Iterator[tuple[str, Object]]:
    for name, value in arguments.items():
        others = without_key(arguments, name)
        if others:
            yield "several arguments", others
        if name in KEYS_OF_A_CALL:
            yield "argument named like a key", {**others, f"my_{name}": value}
        for kind in dict.fromkeys(_kinds_in(value)):
            yield f"argument: {kind}", others
        for inner in _members(value):
            yield SHORTENING, {**arguments, name: inner}
        for condition, simpler in simpler_values(value):
            yield condition, {**arguments, name: simpler}


def _members(value: Json) -> list[Json]:
    return list(value.values()) if isinstance(value, dict) else as_list(value)


def _kinds_in(value: Json) -> Iterator[str]:
    """The kinds of value other than a word or an integer, at any depth."""
    if isinstance(value, dict | list):
        yield "an object" if isinstance(value, dict) else "a list"
        if not value:
            yield "empty"
        for inner in _members(value):
            yield from _kinds_in(inner)
    elif value is None:
        yield "null"
    elif isinstance(value, bool):
        yield "a boolean"
    elif value == 0:
        yield "zero"
    elif isinstance(value, float):
        yield "a fraction"
    elif isinstance(value, str) and (value == "null" or parse_or_none(value[:_SHORT]) is not None):
        yield "a string that reads as JSON"


def simpler_values(value: Json) -> Iterator[tuple[str, Json]]:
    if isinstance(value, str):
        yield from simpler_texts(value)
    elif isinstance(value, int) and abs(value) > _LARGEST_EXACT:
        yield "large number", 17
    elif isinstance(value, dict):
        for name, inner in value.items():
            if len(value) > 1:
                yield SHORTENING, without_key(value, name)
            if name in KEYS_OF_A_CALL:
                yield "argument named like a key", {**without_key(value, name), f"my_{name}": inner}
            for condition, simpler in simpler_values(inner):
                yield condition, {**value, name: simpler}
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            if len(value) > 1:
                yield SHORTENING, value[:place] + value[place + 1 :]
            for condition, simpler in simpler_values(inner):
                yield condition, [*value[:place], simpler, *value[place + 1 :]]
