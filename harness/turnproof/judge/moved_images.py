"""The images of results that a gateway hands on in a user message, although the upstream takes them in a result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Item, Message, Result
from turnproof.judge.equivalence import ExpectedItem, count_images
from turnproof.judge.evidence import item_line
from turnproof.protocols.base import Breach


def moved_images(expected: Sequence[ExpectedItem], arrived: Sequence[Item]) -> Iterator[Breach]:
    """A breach only if every image still arrives, and once. Anything else is a change of content."""
    sent = [entry.item for entry in expected]
    results = [item for item in sent if isinstance(item, Result) and item.images]
    if not results or count_images(sent) != count_images(arrived):
        return
    if any(isinstance(item, Result) and item.images for item in arrived):
        return
    first = results[0]
    holder = next(item for item in arrived if isinstance(item, Message) and first.images[0] in item.images)
    message = "The image of a result reached the model in a message after that result."
    lines = (f"- {item_line(first, 'of a call')}", f"+ {item_line(holder)}")
    yield Breach("history.place-changed", message, lines, subject="result")
