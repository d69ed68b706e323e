"""The last step of a reduction: trimming a text with odd characters to the few that the bug needs.

"A text has brackets" becomes "assistant text begins with `[`". Words and signs are taken from both ends of the text
for as long as the symptom stays. Then plain words are put around what is left, to see whether its place matters.
"""

from __future__ import annotations

import re
import string
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result
from turnproof.diagnosis.conditions import kind_of
from turnproof.diagnosis.cuts.values import LONG_TEXT, MARKUP, simpler_texts
from turnproof.diagnosis.sketch import Sketch, with_items
from turnproof.jsonio import Json, parse_or_none, write
from turnproof.scenario.model import Turn

ShowsSymptom = Callable[[Sketch], Awaitable[bool]]

_TOKEN = re.compile(rf"{MARKUP.pattern}|\w+|\s+|.", re.DOTALL)
_LONGEST_QUOTE = 30
_ALL_CALL_MARKERS = "$model.call_markers"
# How a text with other words around it is described, if it still shows the symptom. The first that fits counts.
_PLACES = (("holds", "some {} words"), ("begins with", "{} words"), ("ends with", "some {}"))


@dataclass(frozen=True, slots=True)
class OddText:
    text: str
    noun: str  # what holds it, as in "an argument"


def odd_texts(sketch: Sketch) -> list[OddText]:
    """The texts with a condition that a title quotes."""
    found: dict[str, OddText] = {}
    for turn in sketch.turns:
        for item in (*turn.inputs, *(turn.output or ())):
            for text in _texts_of(item):
                is_odd = any(kind_of(condition).quoted for condition, _ in simpler_texts(text))
                if is_odd and len(text) <= LONG_TEXT:
                    found.setdefault(text, OddText(text, _noun_for(item)))
    return list(found.values())


async def trim(sketch: Sketch, text: str, shows_symptom: ShowsSymptom) -> tuple[Sketch, str]:
    """Returns the sketch with the shortest part of `text` that still shows the symptom, and that part."""
    for shorter in _shorter_texts(text):
        candidate = _with_text(sketch, text, shorter)
        if await shows_symptom(candidate):
            return await trim(candidate, shorter, shows_symptom)
    return sketch, text


async def describe(sketch: Sketch, odd: OddText, shows_symptom: ShowsSymptom) -> str:
    """As in "an argument holds `]`". Empty for a long text, and for a scenario's name of a model's marker."""
    if len(odd.text) > _LONGEST_QUOTE or "$model." in odd.text:
        return ""
    signs = odd.text.strip(f"{string.ascii_letters} ")  # the word beside them may be there only to be lost with them
    for text in dict.fromkeys([signs, odd.text]):
        for verb, surroundings in _PLACES:
            if await shows_symptom(_with_text(sketch, odd.text, surroundings.format(text))):
                return f"{odd.noun} {verb} {_quoted(text)}"
    return f"{odd.noun} is {_quoted(odd.text)}"


def _quoted(text: str) -> str:
    is_plain = text.isprintable() and "`" not in text and text == text.strip()
    return f"`{text}`" if is_plain else write(text)


def _shorter_texts(text: str) -> Iterator[str]:
    """With one marker for all. Then without a half at either end, a quarter, and so on down to one word or sign."""
    if _ALL_CALL_MARKERS in text:
        for marker in ("$model.call_close", "$model.call_open"):
            yield text.replace(_ALL_CALL_MARKERS, marker)
    tokens = [match.group() for match in _TOKEN.finditer(text)]
    count = len(tokens) // 2
    while count:
        for kept in (tokens[count:], tokens[:-count]):
            shorter = "".join(kept)
            yield shorter if text != text.strip(" ") else shorter.strip(" ")
        count //= 2


def _noun_for(item: Item) -> str:
    if isinstance(item, Message):
        return "the model's text" if item.role == "assistant" else f"a {item.role} message"
    if isinstance(item, Reasoning):
        return "the model's reasoning"
    return "an argument" if isinstance(item, Call) else "a tool result"


def _texts_of(item: Item) -> list[str]:
    texts: list[str] = []

    def collect(text: str) -> str:
        texts.append(text)
        return text

    _edited(item, collect)
    return texts


def _with_text(sketch: Sketch, old: str, new: str) -> Sketch:
    def edit(turn: Turn) -> Turn:
        for item in (*turn.inputs, *(turn.output or ())):
            if old in _texts_of(item):
                turn = with_items(turn, [item], [_edited(item, lambda text: new if text == old else text)])
        return turn

    return sketch.with_turns(edit)


def _edited(item: Item, edit: Callable[[str], str]) -> Item:
    """An item that is spelt out stays as it is, since it would lose its spelling."""
    if item.raw_protocol:
        return item
    if isinstance(item, Message | Reasoning):
        return replace(item, text=edit(item.text))
    if isinstance(item, Result):
        return replace(item, output=edit(item.output))
    if isinstance(item, Call) and item.custom:
        return replace(item, arguments=edit(item.arguments))
    if isinstance(item, Call) and isinstance(arguments := parse_or_none(item.arguments), dict):
        return replace(item, arguments=write(_edited_value(arguments, edit)))
    return item


def _edited_value(value: Json, edit: Callable[[str], str]) -> Json:
    if isinstance(value, dict):
        return {name: _edited_value(inner, edit) for name, inner in value.items()}
    if isinstance(value, list):
        return [_edited_value(inner, edit) for inner in value]
    return edit(value) if isinstance(value, str) else value
