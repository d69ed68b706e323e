"""A call that the model drafts within its reasoning, and what a model server's parser makes of it.

Some parsers end the reasoning at a call marker by design, since their models leave out the closing tag. What follows
the marker then comes as a call or as text. Neither reading is wrong, so only words that arrive nowhere are a fault.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from turnproof.conversation import Call, Item, Reasoning, words_of
from turnproof.jsonio import letters, same_text
from turnproof.judge.call_markers import call_markers
from turnproof.judge.context import TurnContext

_PUNCTUATION = ".,;!?"


def ended_by_marker(context: TurnContext) -> Reasoning | None:
    """The reasoning that a parser ended at a call marker, unless the client also got words that nobody wrote."""
    said, got = context.turn.said, context.turn.reply.items
    if said is None or "engine" not in context.evidence:
        return None
    arrived = letters("".join(item.text for item in got if isinstance(item, Reasoning)))
    thoughts = [item for item in said.items if isinstance(item, Reasoning)]
    for thought in thoughts:
        if _stops_at_marker(arrived, thought) and _has_nothing_else(got, said.items, thought):
            return thought
    return None


def used_up_last_marker(context: TurnContext) -> bool:
    """Whether the model's text ends in the marker that opens a call, and the client lacks nothing but that."""
    said = context.turn.said
    if said is None or said.calls or "engine" not in context.evidence:
        return False
    written, arrived = said.text.strip(), context.turn.reply.text.strip()
    for marker in call_markers().values():
        for found in marker.finditer(written):
            if found.start() and found.end() == len(written):
                return written.startswith(arrived) and arrived.startswith(written[: found.start()].rstrip())
    return False


def _stops_at_marker(arrived: str, thought: Reasoning) -> bool:
    for marker in call_markers().values():
        for found in marker.finditer(thought.text):
            if arrived == letters(thought.text[: found.start()]):
                return True
    return False


def _has_nothing_else(got: Sequence[Item], said: Sequence[Item], thought: Reasoning) -> bool:
    """Whether each item that the client got is the model's own or a piece of this reasoning, and no call is doubled."""
    drafted = letters(thought.text)
    unmatched_calls = [item for item in said if isinstance(item, Call)]
    said_texts = [letters(words_of(item)) for item in said if not isinstance(item, Call | Reasoning)]
    for item in got:
        if isinstance(item, Call):
            if same := _same_call(item, unmatched_calls):
                unmatched_calls.remove(same)
                continue
            if item.name not in thought.text:
                return False
        unexplained = letters(words_of(item))
        for text in said_texts:
            unexplained = unexplained.replace(text, "", 1)
        if unexplained not in drafted:
            return False
    return True


def _same_call(call: Call, candidates: Sequence[Call]) -> Call | None:
    for candidate in candidates:
        if candidate.name == call.name and same_text(candidate.arguments, call.arguments):
            return candidate
    return None


def lost_words(thought: Reasoning, got: Sequence[Item]) -> list[str]:
    """The plain words of the reasoning that are in no item. Markup does not count, since a parser uses it up."""
    arrived = Counter(_plain_words(" ".join(map(words_of, got))))
    lost = []
    for word in _plain_words(thought.text):
        if arrived[word]:
            arrived[word] -= 1
        else:
            lost.append(word)
    return lost


def _plain_words(text: str) -> list[str]:
    words = (word.strip(_PUNCTUATION) for word in text.split())
    return [word for word in words if word.isalpha()]
