"""Regular expressions that find an item in a prompt whose chat template is not known.

A template may lay JSON out anew, or write a call in a syntax of its own. So a JSON result is found by its longest
value, and a call by its name with its longest argument close behind.
"""

from __future__ import annotations

import json
import re
from functools import lru_cache

from turnproof.conversation import Call, Item, Message, Result, words_of
from turnproof.jsonio import Json, as_object, parse_or_none
from turnproof.judge.in_prompt import stable_values

_MOST_MARKUP = 120  # characters that a template puts between a call's name and an argument
_PATTERN_LENGTH = 300  # characters from the start of a text


def visible_text(item: Item) -> str:
    if isinstance(item, Message):
        return item.text
    if isinstance(item, Result):
        return item.output
    return ""


@lru_cache(maxsize=1024)
def text_pattern(text: str) -> str:
    """Matches the start of a text, as it is or escaped as JSON. Empty for a blank text."""
    start = text.strip()[:_PATTERN_LENGTH]
    if not start:
        return ""
    forms = {start, json.dumps(start)[1:-1], json.dumps(start, ensure_ascii=False)[1:-1]}
    alternatives = "|".join(map(re.escape, sorted(forms)))
    return f"(?:{alternatives})"


@lru_cache(maxsize=256)
def item_pattern(item: Item) -> str:
    """Empty if the item has nothing to be found by."""
    if isinstance(item, Call):
        return _call_pattern(item)
    if isinstance(item, Result):
        document = parse_or_none(item.output)
        if isinstance(document, dict | list):
            return text_pattern(max(_stable_values(document), key=len, default=""))
    return text_pattern(visible_text(item))


def _call_pattern(call: Call) -> str:
    values = _stable_values(as_object(parse_or_none(call.arguments)))
    if not values:
        return ""
    longest_gap = _MOST_MARKUP + len(call.arguments)
    gap = f".{{0,{longest_gap}}}?"
    return re.escape(call.name) + gap + text_pattern(max(values, key=len))


def required_texts(item: Item) -> list[str]:
    """All that a prompt has to hold of an item. Its pattern, which only finds its place, has less."""
    if isinstance(item, Call | Result):
        document = parse_or_none(words_of(item))
        if isinstance(document, dict | list):
            return _stable_values(document)
    return list(item.parts or [words_of(item)])


def _stable_values(value: Json) -> list[str]:
    """Without the strings that an unknown template may escape in a way of its own."""
    return [text for text in stable_values(value) if text.strip() and text.isascii() and text.isprintable()]
