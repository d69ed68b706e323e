"""What arrived whole, and yet in another place: a system text, or an image among texts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, takewhile

from turnproof.conversation import Item, Message, Request, Result, is_system, words_of
from turnproof.jsonio import as_text, objects, quote
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.transcript.script import unmarked


@check("history.place-changed", needs=["model-requests", "history"], when=VALID_COURSES)
def places_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        sent = [entry.item for entry in view.expected]
        yield from _moved_system_texts(sent, view.shown)
        if view.same_protocol:
            yield from _moved_images(sent, view.shown.items)


def _moved_system_texts(sent: Sequence[Item], request: Request) -> Iterator[Breach]:
    """The system messages that open a history have to open it for the model too, in the same order."""
    opening_texts = [words_of(item).strip() for item in takewhile(is_system, sent)]
    opening_texts = [text for text in opening_texts if text]
    shown = (Message("system", request.instructions or ""), *request.items)
    shown_first = _system_text(takewhile(is_system, shown))
    shown_later = _system_text(dropwhile(is_system, shown))

    for text in opening_texts:
        if text in shown_later and text not in shown_first:
            message = "A system message that opened the history reached the model after other items."
            yield Breach("history.place-changed", message, (_system_line(text),), "system")
    places = [shown_first.find(text) for text in opening_texts if shown_first.count(text) == 1]
    if places != sorted(places):
        message = "Two system messages changed places."
        yield Breach("history.place-changed", message, (_system_line(shown_first),), "system")


def _system_text(items: Iterable[Item]) -> str:
    return "\n".join(words_of(item) for item in items if is_system(item))


def _system_line(text: str) -> str:
    return f"system  {quote(unmarked(text), 200)}"


def _moved_images(sent: Sequence[Item], shown: Sequence[Item]) -> Iterator[Breach]:
    for original in sent:
        if not (isinstance(original, Message | Result) and original.images):
            continue
        sent_layout = _layout(original, original)
        shown_layouts = [_layout(item, original) for item in shown if _has_content_of(item, original)]
        if sent_layout in shown_layouts:
            continue
        reordered = [layout for layout in shown_layouts if sorted(layout) == sorted(sent_layout)]
        if reordered:
            lines = (f"- {', '.join(sent_layout)}", f"+ {', '.join(reordered[0])}")
            yield Breach("history.place-changed", "An image and a text changed places.", lines, "image")


def _has_content_of(item: Item, original: Message | Result) -> bool:
    if not isinstance(item, type(original)):
        return False
    return item.images == original.images and words_of(original) in words_of(item)


def _layout(item: Item, original: Item) -> list[str]:
    """The order of an item's images, and of those of its texts that the original has."""
    on_wire = (item.raw if isinstance(item, Result) else item.entry) or {}
    layout = []
    for part in objects(on_wire.get("content") or on_wire.get("output")):
        text = as_text(part.get("text"))
        if "image" in as_text(part.get("type")):
            layout.append("image")
        elif text and text in words_of(original):
            layout.append(quote(unmarked(text), 40))
    return layout
