"""Fidelity of instructions, system and developer messages. Their words count, but not their place or role."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace
from itertools import dropwhile

from turnproof.conversation import Item, Message, Request, is_system
from turnproof.jsonio import quote
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import describe
from turnproof.judge.notices import is_notice
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import quote_around, quote_as_far_as_found
from turnproof.transcript.script import unmarked


def system_breaches(context: TurnContext, view: ModelView, shown: Request) -> tuple[list[Item], list[Breach]]:
    """Judge the system texts, which gateways may merge, hoist and rename. Returns the other items too."""
    turn, expected, upstream = context.turn, context.expected, view.upstream
    pieces: list[tuple[str, str, str]] = [
        (text, describe(e.item, e.turn), e.item.role)
        for e in expected
        if isinstance(e.item, Message) and is_system(e.item)
        for text in e.item.parts or [e.item.text]
    ]
    instructions = turn.request.instruction_parts or filter(None, [turn.request.instructions])
    pieces += ((text, "the instructions of this turn", "instructions") for text in instructions)
    others = [item for item in shown.items if not is_system(item)]
    texts = [item.text for item in shown.items if isinstance(item, Message) and is_system(item)]
    rest = whole = "\n".join(filter(None, [shown.instructions, *texts]))
    seen = (f"+ system    {quote(unmarked(whole), 200)}",) if whole else ()
    # Where the history has no place for a system message in its middle, that may go as the user's words.
    later = (e.item for e in dropwhile(lambda e: is_system(e.item), expected) if isinstance(e.item, Message))
    late = [text for message in later for text in message.parts or [message.text]]
    known = {entry.item.text.strip() for entry in expected if isinstance(entry.item, Message)}
    breaches = []
    for text, subject, kind in sorted(pieces, key=lambda piece: -len(piece[0])):
        if text.strip() in rest:
            rest = rest.replace(text.strip(), "", 1)
            continue
        if text.startswith(tuple(turn.protocol.kinds.names("own_texts"))):
            text = text.partition("\n")[2]  # the first line is for the vendor
            if text.strip() in rest:
                rest = rest.replace(text.strip(), "", 1)
                continue
        sent = f"- system    {quote(unmarked(text), 200)}"
        if (place := _take_from_user(others, text)) is None:
            lines = _lost_text(text, whole) or (sent, *seen)
            breaches.append(Breach("history.item-lost", f"The model was not shown {subject}.", lines, kind))
            continue
        _drop_label(others, place, known)
        if "system-items" in upstream.features or text not in late:
            lines = (sent, f"+ user      {quote(unmarked(text), 200)}")
            message = f"The model was shown {subject} as the user's words."
            breaches.append(Breach("history.item-altered", message, lines, kind, change="as a user message"))
    in_parts = (turn.request.instruction_parts, *(e.item.parts for e in expected if is_system(e.item)))
    for places in ([whole.find(part.strip()) for part in parts if part.strip() in whole] for parts in in_parts):
        if places != sorted(places) and not breaches:
            breaches.append(Breach("history.reordered", "The parts of a system text changed places.", seen, "system"))
    declared = context.transcript.facts.system_prompt
    rest = rest.replace(declared.strip(), "", 1) if isinstance(declared, str) else rest
    for text, subject, kind in pieces:
        if text.strip() and text.strip() in rest:
            rest = rest.replace(text.strip(), "")
            breaches.append(
                Breach(
                    "history.item-duplicated",
                    f"The model was shown {subject} more than once.",
                    _seen_at(text, whole),
                    kind,
                )
            )
    for earlier in turn.ancestors() if rest.strip() else ():
        if (old := earlier.request.instructions) and old.strip() in rest:
            rest = rest.replace(old.strip(), "")
            message = f"The model was still shown the instructions of turn {earlier.number}."
            breaches.append(Breach("history.instructions-carried", message, _seen_at(old, whole)))
    if not breaches and not _may_be_added(rest, view, is_declared=declared is True):
        message = "The model was shown system text that the client never sent."
        if declared is not True:
            message += " If that is meant, declare it as `system_prompt` in the target file."
        breaches.append(Breach("history.item-added", message, (f"+ system    {quote(rest.strip(), 200)}",), "system"))
    return others, breaches


def _lost_text(text: str, whole: str) -> tuple[str, ...]:
    """If a text begins to arrive, the place where it stops doing so."""
    both = quote_as_far_as_found(unmarked(text).strip(), unmarked(whole), 200)
    return (f"- system    {both[0]}", f"+ system    {both[1]}") if both else ()


def _seen_at(text: str, whole: str) -> tuple[str, ...]:
    return (f"+ system    {quote_around(unmarked(whole), unmarked(text).strip(), 200)}",)


def _may_be_added(text: str, view: ModelView, *, is_declared: bool) -> bool:
    if not any(map(str.isalnum, text)):
        return True
    if is_declared:
        return "[object Object]" not in text and text.strip() not in ("undefined", "null", "None")
    return view.translation is not None and view.translation.accounts_for(text)


def _take_from_user(items: list[Item], text: str) -> int | None:
    """Take a system text out of the user message that holds it, if there is one, and return that message's place."""
    for place, item in enumerate(items):
        if isinstance(item, Message) and item.role == "user" and text in item.text:
            items[place] = replace(item, text=item.text.replace(text, "", 1))
            return place
    return None


def _drop_label(items: list[Item], place: int, known: Set[str]) -> None:
    """A note around a system text, or just before it in its message, may say that these are not the user's words."""
    for at in range(max(0, place - 1), place + 1):
        item = items[at]
        if not isinstance(item, Message) or (item.role, item.group) != ("user", items[place].group):
            continue
        if item.text.strip() not in known and is_notice(item.text, "system"):
            items[at] = replace(item, text="")
