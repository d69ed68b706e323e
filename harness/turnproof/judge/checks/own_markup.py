"""What a parser makes of a text or of reasoning that holds the model's own markup, such as a stray marker.

Such a text has no one right reading. Qwen3's parser ends the reasoning at a call marker by design, and another keeps
the marker as text. So the reply is not compared item by item. It is held to what any reading has to keep:

- All that the model wrote before the markup arrives, and nothing arrives that it did not write.
- A call that a client would run is one that the model wrote, with the arguments that it wrote.
- Less gravely, the words and calls after the markup arrive, a quoted call is not made, and reasoning leaves no marker.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from turnproof.conversation import Call, Item, Reasoning, Reply, kind_of, words_of
from turnproof.jsonio import letters, quote, same_text
from turnproof.judge.alterations import BEFORE_A_MARKER
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_line
from turnproof.protocols.base import Breach
from turnproof.scenario.markup import DRAFT, DRAFT_TEXT, MARKER
from turnproof.scenario.model import is_malformed

_RULE = "reply.markup-misread"
_WORD = re.compile(r"[^\W\d_]+")


def start_of_markup(item: Item, markup: Mapping[str, str]) -> int | None:
    if isinstance(item, Call):
        return None  # a marker within a value is a part of that value
    places = [words_of(item).find(piece.strip()) for piece in markup.values()]
    return min((place for place in places if place >= 0), default=None)


def says_own_markup(context: TurnContext) -> bool:
    said, markup = context.turn.said, context.transcript.facts.markup
    return said is not None and any(start_of_markup(item, markup) is not None for item in said.items)


@check(
    _RULE,
    "reply.item-added",
    "reply.item-altered",
    "reply.cut-item-completed",
    "reply.reasoning-dropped",
    needs=["engine", "scripted-reply"],
    when=["answered"],
)
def markup_read_fairly(context: TurnContext) -> Iterator[Breach]:
    said, got, markup = context.turn.said, context.turn.reply, context.transcript.facts.markup
    asked = context.turn.attempt.at_engine
    if not (said and asked and says_own_markup(context)):
        return
    yield from _check_calls(said, got, markup)
    yield from _check_lost_words(said, got, markup)
    written = letters(asked.reply.text)
    texts = [words_of(item) for item in got.items if not isinstance(item, Call)]
    if made_up := [word for word in _WORD.findall(" ".join(texts)) if word not in written]:
        message = "The client got text that the model did not give."
        yield Breach("reply.item-added", message, (f"+ assistant {quote(' '.join(made_up))}",), "assistant")
    for name in ("think_open", "think_close"):
        marker = markup.get(name, "").strip()
        if marker and marker in got.text and f"`{marker}" not in said.text:
            yield Breach(_RULE, f"The client got the marker {quote(marker)} in its text.", subject="reasoning marker")
            break


def _check_calls(said: Reply, got: Reply, markup: Mapping[str, str]) -> Iterator[Breach]:
    due = list(said.calls)
    may_give_draft = sum(words_of(item).count(DRAFT.name) for item in said.items if not isinstance(item, Call))
    for call in got.calls:
        line = (f"+ {item_line(call)}",)
        if same := next((each for each in due if _is_same(call, each)), None):
            due.remove(same)
        elif call.arguments.strip() and is_malformed(call):
            continue  # no client runs it
        elif may_give_draft and call.name == DRAFT.name and DRAFT_TEXT in call.arguments:  # it may take in what follows
            may_give_draft -= 1
            if f"`{markup.get('call')}`" in said.text:
                yield Breach(_RULE, "The model quoted a call as code, and the client got it as a call.", line, "quote")
        elif may_give_draft:
            message = "The model wrote a call that is not whole, and the client got one with other arguments."
            yield Breach("reply.cut-item-completed", message, line)
        elif call.name:  # one without a name has a rule of its own
            yield Breach("reply.item-added", "The client got a call that the model did not give.", line, "call")
    for call in due:
        message = "The model gave a whole call after some stray markup, and it did not reach the client."
        yield Breach(_RULE, message, (f"- {item_line(call)}",), "call")


def _is_same(call: Call, other: Call) -> bool:
    return call.name == other.name and same_text(call.arguments, other.arguments)


def _check_lost_words(said: Reply, got: Reply, markup: Mapping[str, str]) -> Iterator[Breach]:
    """Words may arrive in any item. Those of a drafted call may also be dropped with it."""
    arrived = letters(" ".join(map(words_of, got.items)))
    is_after_markup = False
    for item in said.items:
        if isinstance(item, Call):
            continue
        text, start = words_of(item), 0 if is_after_markup else start_of_markup(item, markup)
        before, after = (text, "") if start is None else (text[:start], text[start:])
        is_after_markup = start is not None
        lost_before = _not_in(arrived, _plain_words(before, markup))
        lost_after = _not_in(arrived, _plain_words(after, markup))
        if not (lost_before or lost_after):
            continue
        lines = (f"- {kind_of(item):9} {quote(' '.join(lost_before + lost_after), 200)}",)
        if isinstance(item, Reasoning):
            message = "Words of reasoning that has the model's own markup reached the client nowhere."
            yield Breach("reply.reasoning-dropped", message, lines, "reasoning")
        elif lost_before:
            message = "Words before a marker in the model's text did not reach the client."
            yield Breach("reply.item-altered", message, lines, "assistant", change=BEFORE_A_MARKER)
        else:
            yield Breach(_RULE, "Words after a marker in the model's text reached the client nowhere.", lines, "words")


def _plain_words(text: str, markup: Mapping[str, str]) -> list[str]:
    for piece in sorted(markup.values(), key=len, reverse=True):
        text = text.replace(piece.strip(), " ")
    return _WORD.findall(MARKER.sub(" ", text))


def _not_in(arrived: str, words: Sequence[str]) -> list[str]:
    """`arrived` has only letters, since words run together where a parser takes a marker out from between them."""
    return [word for word in words if word not in arrived]
