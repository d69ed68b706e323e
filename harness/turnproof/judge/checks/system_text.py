"""Whether instructions, system messages and developer messages reach the model.

Gateways merge these, move them to the front and change their roles, so only their words count. All the system text
that the model was shown is joined into one string, and what the client sent is crossed out of it:

1. Each sent text is crossed out once, the longest first, since a short one may be part of a long one. A text that is
   not there is looked for in the user's messages. If it is not there either, it is lost.
2. A `system_prompt` that the target file declares is crossed out.
3. A sent text that is still there was duplicated. The instructions of an earlier turn were carried over.
4. Whatever is left was added by the server.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from turnproof.conversation import Item, Message, Request, is_system, words_of
from turnproof.jsonio import quote
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import describe
from turnproof.judge.notices import is_notice
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import quote_around, quote_as_far_as_found
from turnproof.transcript.script import unmarked

_LONGEST = 200  # of a quoted text


@dataclass(frozen=True, slots=True)
class _SentText:
    """One part of a system message or of the instructions."""

    text: str
    name: str  # what a finding's message calls it
    kind: str  # `system`, `developer` or `instructions`


def system_breaches(context: TurnContext, view: ModelView, shown: Request) -> tuple[list[Item], list[Breach]]:
    """The shown items without any system text, and the breaches in the system text."""
    comparison = _SystemTextComparison(context, view, shown)
    breaches = comparison.breaches()
    return comparison.other_items, breaches


class _SystemTextComparison:
    def __init__(self, context: TurnContext, view: ModelView, shown: Request) -> None:
        self.context, self.view = context, view
        self.sent = _sent_texts(context)
        texts = [shown.instructions, *(words_of(item) for item in shown.items if is_system(item))]
        self.shown_text = "\n".join(text for text in texts if text)
        self.left = self.shown_text  # what has not been crossed out yet
        self.other_items = [item for item in shown.items if not is_system(item)]

    def breaches(self) -> list[Breach]:
        breaches: list[Breach] = []
        for sent in sorted(self.sent, key=lambda sent: -len(sent.text)):
            breaches += self._look_for(sent)
        if not breaches and self._has_parts_out_of_order():
            message = "The parts of a system text changed places."
            breaches.append(Breach("history.reordered", message, self._shown_lines(), "system"))

        declared = self.context.transcript.facts.system_prompt
        if isinstance(declared, str):
            self._cross_out_once(declared)
        breaches += self._duplicates()
        breaches += self._earlier_instructions()
        return breaches or list(self._additions())

    def _cross_out_once(self, text: str) -> bool:
        """Returns whether it was there."""
        is_there = text.strip() in self.left
        self.left = self.left.replace(text.strip(), "", 1)
        return is_there

    def _cross_out_everywhere(self, text: str) -> bool:
        """Returns whether it was there."""
        is_there = text.strip() in self.left
        self.left = self.left.replace(text.strip(), "")
        return is_there

    def _look_for(self, sent: _SentText) -> Iterator[Breach]:
        text = sent.text
        if self._cross_out_once(text):
            return
        if text.startswith(tuple(self.context.turn.protocol.kinds.names("own_texts"))):
            _, _, text = text.partition("\n")  # the first line is meant for the vendor, not for the model
            if self._cross_out_once(text):
                return

        if not self._take_out_of_user_message(text):
            yield Breach(
                "history.item-lost", f"The model was not shown {sent.name}.", self._loss_lines(text), sent.kind
            )
        elif not self._may_go_as_user_message(text):
            message = f"The model was shown {sent.name} as the user's words."
            lines = (f"- system    {_quoted(text)}", f"+ user      {_quoted(text)}")
            yield Breach("history.item-altered", message, lines, sent.kind, change="as a user message")

    def _take_out_of_user_message(self, text: str) -> bool:
        """Returns whether a user's message held the text."""
        for place, item in enumerate(self.other_items):
            if isinstance(item, Message) and item.role == "user" and text in item.text:
                self.other_items[place] = replace(item, text=item.text.replace(text, "", 1))
                self._blank_notices(place)
                return True
        return False

    def _blank_notices(self, place: int) -> None:
        """A note around a system text, or just before it in its message, may say that it is not the user's."""
        items = self.other_items
        sent_texts = {entry.item.text.strip() for entry in self.context.expected if isinstance(entry.item, Message)}
        for index in range(max(0, place - 1), place + 1):
            item = items[index]
            if not isinstance(item, Message) or item.role != "user" or item.group != items[place].group:
                continue
            if item.text.strip() not in sent_texts and is_notice(item.text, "system"):
                items[index] = replace(item, text="")

    def _may_go_as_user_message(self, text: str) -> bool:
        """It may if it is from the middle of the history, and the upstream has no place for a system message there."""
        if "system-items" in self.view.upstream.features:
            return False
        history = [entry.item for entry in self.context.expected]
        return any(isinstance(item, Message) and text in _parts(item) for item in dropwhile(is_system, history))

    def _has_parts_out_of_order(self) -> bool:
        if not self._are_in_order(self.context.turn.request.instruction_parts):
            return True
        system_messages = [entry.item for entry in self.context.expected if is_system(entry.item)]
        return not all(self._are_in_order(message.parts) for message in system_messages)

    def _are_in_order(self, parts: Sequence[str]) -> bool:
        places = [self.shown_text.find(part.strip()) for part in parts if part.strip() in self.shown_text]
        return places == sorted(places)

    def _duplicates(self) -> Iterator[Breach]:
        for sent in self.sent:
            if sent.text.strip() and self._cross_out_everywhere(sent.text):
                message = f"The model was shown {sent.name} more than once."
                yield Breach("history.item-duplicated", message, self._lines_around(sent.text), sent.kind)

    def _earlier_instructions(self) -> Iterator[Breach]:
        if not self.left.strip():
            return
        for earlier in self.context.turn.ancestors():
            instructions = earlier.request.instructions
            if instructions and self._cross_out_everywhere(instructions):
                message = f"The model was still shown the instructions of turn {earlier.number}."
                yield Breach("history.instructions-carried", message, self._lines_around(instructions))

    def _additions(self) -> Iterator[Breach]:
        added = self.left
        if not any(character.isalnum() for character in added):
            return  # only the separators between merged texts
        message = "The model was shown system text that the client never sent."
        is_mistake = "[object Object]" in added or added.strip() in ("undefined", "null", "None")
        if self.context.transcript.facts.system_prompt is True:
            # The target file allows any added text. A value that was turned into text by mistake is still a fault.
            if not is_mistake:
                return
        elif self.view.translation is not None and self.view.translation.accounts_for(added):
            return
        elif self.context.script:
            message += " If that is meant, declare it as `system_prompt` in the target file."
        lines = (f"+ system    {quote(added.strip(), _LONGEST)}",)
        # A capture has no target file that could declare it.
        yield Breach("history.item-added", message, lines, "system", may_be_meant=not is_mistake)

    def _shown_lines(self) -> tuple[str, ...]:
        return (f"+ system    {_quoted(self.shown_text)}",) if self.shown_text else ()

    def _loss_lines(self, text: str) -> tuple[str, ...]:
        """If the beginning of the text arrived, these show the place where the rest is missing."""
        if both := quote_as_far_as_found(unmarked(text).strip(), unmarked(self.shown_text), _LONGEST):
            return f"- system    {both[0]}", f"+ system    {both[1]}"
        return f"- system    {_quoted(text)}", *self._shown_lines()

    def _lines_around(self, text: str) -> tuple[str, ...]:
        return (f"+ system    {quote_around(unmarked(self.shown_text), unmarked(text).strip(), _LONGEST)}",)


def _sent_texts(context: TurnContext) -> list[_SentText]:
    sent = []
    for entry in context.expected:
        item = entry.item
        if isinstance(item, Message) and is_system(item):
            sent += [_SentText(text, describe(item, entry.turn), item.role) for text in _parts(item)]

    request = context.turn.request
    instructions: Sequence[str] = request.instruction_parts
    if not instructions and request.instructions:
        instructions = [request.instructions]
    sent += [_SentText(text, "the instructions of this turn", "instructions") for text in instructions]
    return sent


def _parts(message: Message) -> Sequence[str]:
    return message.parts or [message.text]


def _quoted(text: str) -> str:
    return quote(unmarked(text), _LONGEST)
