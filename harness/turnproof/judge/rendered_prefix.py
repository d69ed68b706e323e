"""Where a rendered prompt stops beginning with the prompt before it and what the model then wrote.

An engine's cache holds both, so each of these costs something:

    turn 1   tools  user  <assistant><think>   |  reasoning </think> call
    turn 2   tools  user  <assistant><think>      reasoning </think> call  result     it extends turn 1
    turn 2   tools  user  <assistant>                                call  result     the reasoning is dropped
    turn 3   user  call  result  text  tools  user                                    the tools have moved

The earlier prompt is compared exactly. What the model wrote is the mock's guess, so it is compared without white space,
and only as far as the name of its first call. The rest of it is compared a turn later, as a part of the next prompt.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from turnproof.conversation import Call, Item, Message, Reasoning, from_model, is_system, words_of
from turnproof.jsonio import as_text, letters
from turnproof.judge.in_prompt import end_of
from turnproof.judge.prefixes import Break, is_in_a_time
from turnproof.judge.prompts import Block
from turnproof.protocols.excerpts import common_length
from turnproof.transcript.turns import ObservedTurn

OLD_REASONING = "old reasoning"  # the subject of a break that is by design
_REASONING_MARK = re.compile(r"[<\[][^<>\s]*(think|reasoning)[^<>\s]*[>\]]|<\|channel\|?>(thought|analysis)", re.I)
_NEAR = 24  # characters on either side of a difference
_HEADER_LENGTH = 60  # the most that stands between a difference and the reasoning that it is about


def find_rendered_break(
    parent: ObservedTurn, turn: ObservedTurn, earlier: str, later: str, written: str = ""
) -> Break | None:
    """`earlier` is the parent's prompt, and `written` what the model wrote after it, if that is known."""
    cached = earlier + written
    same = same_in_later = common_length(earlier, later)
    if same == len(earlier):
        matched, matched_in_later = _common_lengths_without_space(written, later[same:])
        same, same_in_later = same + matched, same + matched_in_later
    if not cached[same:].strip():
        return None

    if is_in_a_time(cached, same) and is_in_a_time(later, same):
        subject = "time"
    elif moved := _moved_part(parent, earlier, later, same):
        subject = moved
    elif _is_at_reasoning(parent, cached, same) or _is_at_reasoning(parent, later, same_in_later):
        subject = "reasoning" if turn.only_answers else OLD_REASONING
    elif same >= len(earlier):
        subject = "reply"
    elif same >= _end_of_inputs(parent, earlier):
        subject = "generation prompt"
    else:
        subject = "prompt"
    after = cached[:same] + later[same_in_later:]
    return Break(subject, Block("prompt", cached), Block("prompt", after), share=1 - same / len(cached))


def written_in(parent: ObservedTurn, turn: ObservedTurn) -> str:
    """As much of the model's raw text in `parent` as the template has to repeat in `turn`, from what it was given."""
    earlier, later = parent.attempt.at_engine, turn.attempt.at_engine
    if not (earlier and earlier.shown and later and later.shown and parent.said) or parent.missed:
        return ""
    given_back = [item for item in later.shown.items[len(earlier.shown.items) :] if from_model(item)]
    if _outline(given_back) != _outline(parent.said.items):
        return ""
    text = as_text(earlier.hop.reading.document.get("text"))
    end = 0
    for item in parent.said.items:
        if isinstance(item, Call):
            return text[: end_of(item.name, text, end) or end]
        end = end_of(words_of(item), text, end) or end
    return text[:end]


def _outline(items: Sequence[Item]) -> list[str]:
    return [item.name if isinstance(item, Call) else letters(words_of(item)) for item in items]


def _common_lengths_without_space(first: str, second: str) -> tuple[int, int]:
    """How many characters of each are alike at their start, if white space does not count."""
    in_first = in_second = 0
    for own, other in zip(re.finditer(r"\S", first), re.finditer(r"\S", second), strict=False):
        if own[0] != other[0]:
            break
        in_first, in_second = own.end(), other.end()
    return in_first, in_second


def _moved_part(parent: ObservedTurn, earlier: str, later: str, same: int) -> str | None:
    """Some templates put the tools or the system text beside the newest user message."""
    user_texts = [item.text for item in parent.history if isinstance(item, Message) and item.role == "user"]
    parts = {tool.description: "tool place" for tool in parent.request.tools}
    parts |= {words_of(item): "system place" for item in parent.history if is_system(item)}
    parts[parent.request.instructions or ""] = "system place"
    for text, subject in parts.items():
        if not (text and user_texts):
            continue
        if _stands_before(text, user_texts[-1], earlier, same) and _stands_before(user_texts[-1], text, later, same):
            return subject
    return None


def _stands_before(first: str, second: str, prompt: str, start: int) -> bool:
    first_end, second_end = end_of(first, prompt, start), end_of(second, prompt, start)
    return first_end is not None and second_end is not None and first_end < second_end


def _is_at_reasoning(parent: ObservedTurn, prompt: str, place: int) -> bool:
    """Whether this place of a prompt is at a mark of reasoning, or just before one of the model's thoughts."""
    for mark in _REASONING_MARK.finditer(prompt, max(0, place - _NEAR), place + 2 * _NEAR):
        is_within = mark.start() <= place < mark.end()
        if is_within or not prompt[min(place, mark.end()) : max(place, mark.start())].strip():
            return True
    following = prompt[place : place + _HEADER_LENGTH + _NEAR]
    said = parent.said.items if parent.said else ()
    thoughts = [item.text.strip() for item in (*parent.history, *said) if isinstance(item, Reasoning)]
    # A thought's first letter may be that of what the other prompt has in its place.
    return any(end_of(text[1:_NEAR], following) for text in thoughts)


def _end_of_inputs(parent: ObservedTurn, prompt: str) -> int:
    """After this place, a prompt only opens the model's turn."""
    end = 0
    for item in parent.history:
        if not from_model(item):
            end = end_of(words_of(item), prompt, end) or end
    return end
