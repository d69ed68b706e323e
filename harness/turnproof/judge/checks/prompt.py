"""Fidelity by the prompt that a server rendered for its real model.

The chat template is not known, so this looks only for what any template has to keep: the words of each item.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from turnproof.conversation import Call, Item, Message, Result, carried, is_system, kind_of
from turnproof.jsonio import Json, as_object, clip, parse_or_none
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import describe, item_lines
from turnproof.protocols.base import Breach
from turnproof.transcript.model import PlayedTurn, Transcript

_DISTINCT = 16  # a shorter text may be in the prompt by chance, so its presence proves nothing
_GAP = 120  # the most characters that a template puts between a call's name and an argument


def prompt_breaches(
    transcript: Transcript, played: PlayedTurn, expected: Sequence[ExpectedItem], prompt: str
) -> list[Breach]:
    entries = [entry for entry in expected if not entry.optional and _pattern(entry.item)]
    spans = {
        pattern: [found.span() for found in re.finditer(pattern, prompt, re.S)]
        for pattern in map(_pattern, (e.item for e in entries))
    }
    wanted, lost = Counter[str](), []
    for place, entry in enumerate(entries):
        pattern = _pattern(entry.item)
        wanted[pattern] += 1
        lost += [place] if wanted[pattern] > len(spans[pattern]) else []
    lines = item_lines([entry.item for entry in entries])
    tail = f"the prompt ends: {clip(json.dumps(prompt[-420:], ensure_ascii=False), 480)}"
    breaches = list(_strays(transcript, played, expected, prompt, tail))
    if not re.search(_words(played.attempt.request.instructions or ""), prompt):
        breaches.append(
            Breach("history.item-lost", "The model was not shown the instructions.", (tail,), "instructions")
        )
    if lost:
        entry = entries[lost[0]]
        evidence = (*[f"{'-' if place in lost else ' '} {line}" for place, line in enumerate(lines)][-12:], tail)
        message = f"The model was not shown {describe(entry.item, entry.turn)}."
        return [*breaches, Breach("history.item-lost", message, evidence, kind_of(entry.item))]
    if entry_moved := _first_out_of_order(entries, spans):
        message = f"The model was shown {describe(entry_moved.item, entry_moved.turn)} in another place."
        breaches.append(Breach("history.reordered", message, (*lines[-12:], tail)))
    everything = "\n".join(_text(entry.item) for entry in expected)
    for entry in entries:
        pattern = _pattern(entry.item)
        if len(_text(entry.item)) >= _DISTINCT and len(spans[pattern]) > max(
            wanted[pattern], len(re.findall(pattern, everything))
        ):
            message = f"The model was shown {describe(entry.item, entry.turn)} more than once."
            return [*breaches, Breach("history.item-duplicated", message, (tail,), kind_of(entry.item))]
    return breaches


def _text(item: Item) -> str:
    return item.text if isinstance(item, Message) else item.output if isinstance(item, Result) else ""


@lru_cache(maxsize=1024)
def _words(text: str) -> str:
    """A pattern for a text in a prompt, where it may stand as it is or escaped as JSON."""
    text = text.strip()[:300]
    forms = {text, json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1]}
    return f"(?:{'|'.join(map(re.escape, sorted(forms)))})" if text else ""


@lru_cache(maxsize=256)
def _pattern(item: Item) -> str:
    if not isinstance(item, Call):
        text = _text(item)
        value = parse_or_none(text) if isinstance(item, Result) else None
        # A template may lay a JSON result out anew.
        return _words(max(_leaves(value), key=len, default="") if isinstance(value, dict | list) else text)
    # The name alone is also in the list of tools, so a call without arguments cannot be told from that.
    leaves = list(_leaves(as_object(parse_or_none(item.arguments))))
    if not leaves:
        return ""
    return f"{re.escape(item.name)}.{{0,{_GAP + len(item.arguments)}}}?{_words(max(leaves, key=len))}"


def _leaves(value: Json) -> Iterator[str]:
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _leaves(child)
    elif type(value) is int or (isinstance(value, str) and value.strip() and value.isascii() and value.isprintable()):
        yield str(value)


def _first_out_of_order(
    entries: Sequence[ExpectedItem], spans: dict[str, list[tuple[int, int]]]
) -> ExpectedItem | None:
    """Neighbouring results, the items of one reply and system messages may be in any order among themselves."""
    floor = reached = 0
    previous: object = None
    for entry in entries:
        item = entry.item
        if is_system(item):
            continue
        run = (entry.turn, "model" if isinstance(item, Call) or kind_of(item) == "assistant" else kind_of(item))
        floor, previous = floor if run == previous else reached, run
        end = next((end for _, end in spans[_pattern(item)] if end > floor), None)
        if end is None:
            return entry
        reached = max(reached, end)
    return None


def _strays(
    transcript: Transcript, played: PlayedTurn, expected: Sequence[ExpectedItem], prompt: str, tail: str
) -> Iterator[Breach]:
    """What the prompt holds of other branches, and of instructions that no longer apply."""
    own = "\n".join([played.attempt.request.instructions or "", *(_text(entry.item) for entry in expected)])
    ancestors = {earlier.turn.number for earlier in transcript.path_to(played.turn)}
    for number, other in transcript.turns.items():
        if number in ancestors:
            old = other.turn.instructions
            if old and old not in own and re.search(_words(old), prompt):
                message = f"The model was still shown the instructions of turn {number}."
                yield Breach("history.instructions-carried", message, (f"+ system    {json.dumps(old)}",))
        elif number != played.turn.number:
            for item in (*other.inputs, *carried(other.attempt.reply)):
                text = _text(item).strip()
                if len(text) >= _DISTINCT and text not in own and re.search(_words(text), prompt):
                    message = f"The model was shown {describe(item, number)}, which is not on the path to this turn."
                    yield Breach("history.item-added", message, (tail,), kind_of(item))
                    return
