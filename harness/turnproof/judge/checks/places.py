"""What arrived whole, and yet in another place: a system text, or an image among texts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from turnproof.conversation import Item, Message, Request, Result, is_system, words_of
from turnproof.jsonio import as_text, objects, quote
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.transcript.script import unmarked


@check("history.place-changed", needs=["model-requests", "history"], when=VALID)
def places_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        sent = [entry.item for entry in view.expected]
        yield from _system_texts(sent, view.shown)
        yield from _images(sent, view.shown.items) if view.same_protocol else ()


def _system_texts(sent: Sequence[Item], request: Request) -> Iterator[Breach]:
    shown = (Message("system", request.instructions or ""), *request.items)
    leading = [text for item in takewhile(is_system, sent) if (text := words_of(item).strip())]
    in_front = "\n".join(map(words_of, takewhile(is_system, shown)))
    behind = "\n".join(words_of(item) for item in dropwhile(is_system, shown) if is_system(item))
    for text in (text for text in leading if text in behind and text not in in_front):
        message = "A system message that opened the history reached the model after other items."
        yield Breach("history.place-changed", message, (f"system  {quote(unmarked(text), 200)}",), "system")
    places = [in_front.find(text) for text in leading if in_front.count(text) == 1]
    if places != sorted(places):
        lines = (f"system  {quote(unmarked(in_front), 200)}",)
        yield Breach("history.place-changed", "Two system messages changed places.", lines, "system")


def _images(sent: Sequence[Item], shown: Sequence[Item]) -> Iterator[Breach]:
    for own in (item for item in sent if isinstance(item, Message | Result) and item.images):
        alike = (item for item in shown if isinstance(item, Message | Result) and item.images == own.images)
        arrived = [_layout(item, own) for item in alike if type(item) is type(own) and words_of(own) in words_of(item)]
        layout = _layout(own, own)
        if layout not in arrived and (
            moved := next((each for each in arrived if sorted(each) == sorted(layout)), None)
        ):
            lines = (f"- {', '.join(layout)}", f"+ {', '.join(moved)}")
            yield Breach("history.place-changed", "An image and a text changed places.", lines, "image")


def _layout(item: Item, original: Item) -> list[str]:
    """The order of an item's images, and of those of its texts that the original has."""
    holder = (item.raw if isinstance(item, Result) else item.entry) or {}
    layout = []
    for part in objects(holder.get("content") or holder.get("output")):
        text = as_text(part.get("text"))
        if "image" in as_text(part.get("type")):
            layout.append("image")
        elif text and text in words_of(original):
            layout.append(quote(unmarked(text), 40))
    return layout
