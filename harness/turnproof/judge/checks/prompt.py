"""Whether the history is in the prompt that a server rendered for its real model.

The chat template is not known, so this looks only for what any template has to keep: the words of each item.
`prompt_patterns.py` gives each item a regular expression that finds its place. Then:

1. An item is lost if its pattern matches less often than there are items with that pattern.
2. If none is lost, each item has to be there in full, in order, and no more often than it was sent.
3. No text of another branch of the conversation may be there, nor instructions that have been replaced.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Item, carried, is_system, kind_of
from turnproof.jsonio import clip, letters
from turnproof.judge.alterations import PART_MISSING
from turnproof.judge.checks.base import check
from turnproof.judge.checks.prompt_patterns import item_pattern, required_texts, text_pattern, visible_text
from turnproof.judge.context import TurnContext
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import describe, item_line, item_lines
from turnproof.judge.in_prompt import end_of
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import quote_as_far_as_found

_DISTINCT_LENGTH = 16  # a shorter text may be in the prompt by chance, so its presence proves nothing
_MOST_LINES = 12


class _Prompt:
    def __init__(self, text: str) -> None:
        self.text = text
        self._letters = letters(text)
        self._match_ends: dict[str, list[int]] = {}

    @property
    def evidence_line(self) -> str:
        tail = json.dumps(self.text[-420:], ensure_ascii=False)
        return f"the prompt ends: {clip(tail, 480)}"

    def has_start_of(self, text: str) -> bool:
        return re.search(text_pattern(text), self.text) is not None

    def has_all_of(self, text: str) -> bool:
        return end_of(text, self.text) is not None or letters(text) in self._letters

    def match_ends(self, pattern: str) -> list[int]:
        """Where each match of a pattern ends."""
        if pattern not in self._match_ends:
            self._match_ends[pattern] = [match.end() for match in re.finditer(pattern, self.text, re.DOTALL)]
        return self._match_ends[pattern]


@check(
    "history.item-lost",
    "history.item-added",
    "history.item-duplicated",
    "history.reordered",
    "history.instructions-carried",
    "history.item-altered",
    needs=["prompt", "history"],
    unless="model-requests",
    when=["answered"],
)
def history_in_prompt(context: TurnContext) -> Iterator[Breach]:
    if not context.asks_for_reply:
        return
    turn = context.turn
    prompt = _Prompt(context.prompt_of(turn.attempt) or "")
    yield from _check_for_foreign_texts(context, prompt)

    instructions = turn.request.instructions or ""
    if not (prompt.has_start_of(instructions) and prompt.has_all_of(instructions)):
        message = "The model was not shown the instructions."
        yield Breach("history.item-lost", message, (prompt.evidence_line,), "instructions")

    entries = [entry for entry in context.expected if _is_looked_for(entry)]
    lines = item_lines([entry.item for entry in entries])
    if lost := _lost_indexes(entries, prompt, context.prompt_of(turn.token_check)):
        yield _item_lost(entries[lost[0]], _mark_lost(lines, lost), prompt)
        return

    locatable = [entry for entry in entries if item_pattern(entry.item)]
    for entry in locatable:
        yield from _check_item_is_whole(entry, prompt)
    if moved := _first_out_of_order(locatable, prompt):
        message = f"The model was shown {describe(moved.item, moved.turn)} in another place."
        yield Breach("history.reordered", message, (*lines[-_MOST_LINES:], prompt.evidence_line), origin=moved.turn)
    if repeated := _first_repeated(locatable, prompt, _all_texts(context.expected)):
        message = f"The model was shown {describe(repeated.item, repeated.turn)} more than once."
        subject = kind_of(repeated.item)
        yield Breach("history.item-duplicated", message, (prompt.evidence_line,), subject, origin=repeated.turn)


def _is_looked_for(entry: ExpectedItem) -> bool:
    if entry.optional:
        return False
    return isinstance(entry.item, Call) or bool(item_pattern(entry.item))


def _all_texts(entries: Sequence[ExpectedItem]) -> str:
    return "\n".join(visible_text(entry.item) for entry in entries)


def _lost_indexes(entries: Sequence[ExpectedItem], prompt: _Prompt, resent_prompt: str | None) -> list[int]:
    """`resent_prompt` was rendered when the client sent the same history in full, if it did."""
    lost = []
    needed = Counter[str]()
    for index, entry in enumerate(entries):
        if pattern := item_pattern(entry.item):
            needed[pattern] += 1
            if len(prompt.match_ends(pattern)) < needed[pattern]:
                lost.append(index)
        elif isinstance(entry.item, Call) and resent_prompt is not None:
            # A call without arguments has only its name, which the list of tools has too. So compare the counts.
            name = entry.item.name
            if prompt.text.count(name) < resent_prompt.count(name):
                lost.append(index)
    return lost


def _mark_lost(lines: Sequence[str], lost: Sequence[int]) -> list[str]:
    marked = []
    for index, line in enumerate(lines):
        mark = "-" if index in lost else " "
        marked.append(f"{mark} {line}")
    return marked


def _item_lost(entry: ExpectedItem, lines: Sequence[str], prompt: _Prompt) -> Breach:
    message = f"The model was not shown {describe(entry.item, entry.turn)}."
    evidence = (*lines[-_MOST_LINES:], prompt.evidence_line)
    return Breach("history.item-lost", message, evidence, kind_of(entry.item), origin=entry.turn)


def _check_item_is_whole(entry: ExpectedItem, prompt: _Prompt) -> Iterator[Breach]:
    item = entry.item
    damaged = [text for text in required_texts(item) if not prompt.has_all_of(text)]
    if not damaged:
        return
    if excerpts := quote_as_far_as_found(damaged[0], prompt.text):
        sent, found = excerpts
        evidence = (f"- {sent}", f"+ {found}")
    else:
        evidence = (f"- {item_line(item)}", prompt.evidence_line)
    message = f"The model was shown only a part of {describe(item, entry.turn)}."
    yield Breach("history.item-altered", message, evidence, kind_of(item), change=PART_MISSING, origin=entry.turn)


def _first_out_of_order(entries: Sequence[ExpectedItem], prompt: _Prompt) -> ExpectedItem | None:
    """Each item has to end after all items of earlier groups. System messages may stand anywhere."""
    group = None
    end_of_earlier_groups = 0
    furthest_end = 0
    for entry in entries:
        if is_system(entry.item):
            continue
        if _group_of(entry) != group:
            group = _group_of(entry)
            end_of_earlier_groups = furthest_end
        ends = [end for end in prompt.match_ends(item_pattern(entry.item)) if end > end_of_earlier_groups]
        if not ends:
            return entry
        furthest_end = max(furthest_end, ends[0])
    return None


def _group_of(entry: ExpectedItem) -> tuple[int, str]:
    """Neighbours in one group may be in any order: the results of one turn, or the text and calls of one reply."""
    if isinstance(entry.item, Call):
        return entry.turn, "assistant"
    return entry.turn, kind_of(entry.item)


def _first_repeated(entries: Sequence[ExpectedItem], prompt: _Prompt, all_texts: str) -> ExpectedItem | None:
    times_sent = Counter(item_pattern(entry.item) for entry in entries)
    for entry in entries:
        if len(visible_text(entry.item)) < _DISTINCT_LENGTH:
            continue
        pattern = item_pattern(entry.item)
        times_quoted = len(re.findall(pattern, all_texts))  # another item may have the same words within its own
        if len(prompt.match_ends(pattern)) > max(times_sent[pattern], times_quoted):
            return entry
    return None


def _check_for_foreign_texts(context: TurnContext, prompt: _Prompt) -> Iterator[Breach]:
    turn = context.turn
    texts = [visible_text(entry.item) for entry in context.expected]
    own_texts = "\n".join([turn.request.instructions or "", *texts])
    ancestors = {earlier.number for earlier in turn.ancestors()}
    for number, other in context.observed.turns.items():
        if number in ancestors:
            old = other.plan.instructions
            if old and old not in own_texts and prompt.has_start_of(old):
                message = f"The model was still shown the instructions of turn {number}."
                yield Breach("history.instructions-carried", message, (f"+ system    {json.dumps(old)}",))
        elif number != turn.number:
            item = _first_foreign_item([*other.inputs, *carried(other.reply)], own_texts, prompt)
            if item:
                message = f"The model was shown {describe(item, number)}, which is not on the path to this turn."
                yield Breach("history.item-added", message, (prompt.evidence_line,), kind_of(item))
                return


def _first_foreign_item(of_other_branch: Sequence[Item], own_texts: str, prompt: _Prompt) -> Item | None:
    for item in of_other_branch:
        text = visible_text(item).strip()
        if len(text) >= _DISTINCT_LENGTH and text not in own_texts and prompt.has_start_of(text):
            return item
    return None
