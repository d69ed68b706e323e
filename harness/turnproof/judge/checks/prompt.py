"""Fidelity by the prompt that a server rendered for its real model.

The chat template is not known, so this looks only for what any template has to keep: the words of each item.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from turnproof.conversation import Call, Item, Message, Result, carried, is_system, kind_of, words_of
from turnproof.jsonio import Json, as_object, clip, letters, parse_or_none
from turnproof.judge.alterations import PART_MISSING
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import describe, item_line, item_lines
from turnproof.judge.in_prompt import end_of
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import quote_as_far_as_found

Spans = dict[str, list[tuple[int, int]]]  # where each pattern is found in a prompt

_DISTINCT = 16  # a shorter text may be in the prompt by chance, so its presence proves nothing
_GAP = 120  # the most characters that a template puts between a call's name and an argument


@check(
    *("history.item-lost", "history.item-added", "history.item-duplicated", "history.reordered"),
    *("history.instructions-carried", "history.item-altered"),
    needs=["prompt", "history"],
    unless="model-requests",
    when=["answered"],
)
def history_in_prompt(context: TurnContext) -> Iterator[Breach]:
    turn, prompt = context.turn, context.prompt_of(context.turn.attempt) or ""
    if not context.asks_for_reply:
        return
    tail = f"the prompt ends: {clip(json.dumps(prompt[-420:], ensure_ascii=False), 480)}"
    yield from _foreign_texts(context, prompt, tail)
    in_letters = letters(prompt)
    instructions = turn.request.instructions or ""
    if not (re.search(_words(instructions), prompt) and _is_whole(instructions, prompt, in_letters)):
        yield Breach("history.item-lost", "The model was not shown the instructions.", (tail,), "instructions")
    entries = [entry for entry in context.expected if not entry.optional and _can_be_found(entry.item)]
    patterns = {_pattern(entry.item) for entry in entries} - {""}
    spans = {pattern: [found.span() for found in re.finditer(pattern, prompt, re.S)] for pattern in patterns}
    lines = item_lines([entry.item for entry in entries])
    if lost := _lost_places(entries, spans, prompt, context.prompt_of(turn.token_check)):
        first = entries[lost[0]]
        evidence = (*[f"{'-' if place in lost else ' '} {line}" for place, line in enumerate(lines)][-12:], tail)
        message = f"The model was not shown {describe(first.item, first.turn)}."
        yield Breach("history.item-lost", message, evidence, kind_of(first.item), origin=first.turn)
        return  # order and number are counted among items that are all there
    entries = [entry for entry in entries if _pattern(entry.item)]
    for entry in entries:
        if damaged := [text for text in _values(entry.item) if not _is_whole(text, prompt, in_letters)]:
            message = f"The model was shown only a part of {describe(entry.item, entry.turn)}."
            both = quote_as_far_as_found(damaged[0], prompt)
            evidence = (f"- {both[0]}", f"+ {both[1]}") if both else (f"- {item_line(entry.item)}", tail)
            subject = kind_of(entry.item)
            yield Breach("history.item-altered", message, evidence, subject, change=PART_MISSING, origin=entry.turn)
    if moved := _first_out_of_order(entries, spans):
        message = f"The model was shown {describe(moved.item, moved.turn)} in another place."
        yield Breach("history.reordered", message, (*lines[-12:], tail), origin=moved.turn)
    if repeated := _first_repeated(entries, spans, "\n".join(_text(entry.item) for entry in context.expected)):
        message = f"The model was shown {describe(repeated.item, repeated.turn)} more than once."
        yield Breach("history.item-duplicated", message, (tail,), kind_of(repeated.item), origin=repeated.turn)


def _values(item: Item) -> list[str]:
    """All that a prompt has to hold of an item. Its pattern, which only finds its place, has less."""
    value = parse_or_none(words_of(item)) if isinstance(item, Call | Result) else None
    return list(_leaves(value)) if isinstance(value, dict | list) else list(item.parts or [words_of(item)])


def _is_whole(text: str, prompt: str, letters_of_prompt: str) -> bool:
    return end_of(text, prompt) is not None or letters(text) in letters_of_prompt


def _can_be_found(item: Item) -> bool:
    return isinstance(item, Call) or bool(_pattern(item))


def _lost_places(entries: Sequence[ExpectedItem], spans: Spans, prompt: str, resent_prompt: str | None) -> list[int]:
    """A call without arguments has only its name, which the list of tools has too. So it is counted in both."""
    wanted, lost = Counter[str](), []
    for place, entry in enumerate(entries):
        if pattern := _pattern(entry.item):
            wanted[pattern] += 1
            is_lost = wanted[pattern] > len(spans[pattern])
        else:
            assert isinstance(entry.item, Call)
            is_lost = resent_prompt is not None and prompt.count(entry.item.name) < resent_prompt.count(entry.item.name)
        lost += [place] if is_lost else []
    return lost


def _first_repeated(entries: Sequence[ExpectedItem], spans: Spans, all_texts: str) -> ExpectedItem | None:
    wanted = Counter(_pattern(entry.item) for entry in entries)
    for entry in (entry for entry in entries if len(_text(entry.item)) >= _DISTINCT):
        pattern = _pattern(entry.item)
        if len(spans[pattern]) > max(wanted[pattern], len(re.findall(pattern, all_texts))):
            return entry
    return None


def _text(item: Item) -> str:
    return item.text if isinstance(item, Message) else item.output if isinstance(item, Result) else ""


@lru_cache(maxsize=1024)
def _words(text: str) -> str:
    """A pattern for the start of a text in a prompt, where it may stand as it is or escaped as JSON."""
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


def _first_out_of_order(entries: Sequence[ExpectedItem], spans: Spans) -> ExpectedItem | None:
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


def _foreign_texts(context: TurnContext, prompt: str, tail: str) -> Iterator[Breach]:
    """What the prompt holds of other branches, and of instructions that no longer apply."""
    turn = context.turn
    own = "\n".join([turn.request.instructions or "", *(_text(entry.item) for entry in context.expected)])
    ancestors = {earlier.number for earlier in turn.ancestors()}
    for number, other in context.observed.turns.items():
        if number in ancestors:
            old = other.plan.instructions
            if old and old not in own and re.search(_words(old), prompt):
                message = f"The model was still shown the instructions of turn {number}."
                yield Breach("history.instructions-carried", message, (f"+ system    {json.dumps(old)}",))
        elif number != turn.number:
            for item in (*other.inputs, *carried(other.reply)):
                text = _text(item).strip()
                if len(text) >= _DISTINCT and text not in own and re.search(_words(text), prompt):
                    message = f"The model was shown {describe(item, number)}, which is not on the path to this turn."
                    yield Breach("history.item-added", message, (tail,), kind_of(item))
                    return
