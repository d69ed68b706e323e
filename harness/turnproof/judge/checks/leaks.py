"""Fields of the model's protocol in a reply that the gateway translated into another."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.jsonio import Json
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols import documents_in
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import quote_around

# These hold the user's own values, or say by their names that they hold the upstream's.
_FREE = re.compile(r"arguments|input|tools|metadata|schema|.*(?:provider|extra|raw|native).*")


@check("reply.foreign-field", needs=["model-requests"], when=["answered"])
def foreign_fields(context: TurnContext) -> Iterator[Breach]:
    asked, body = context.last_model_request, context.turn.exchange.body
    if asked is None or asked.protocol is context.turn.protocol:
        return
    suspects = {name for name in asked.protocol.own_fields if f'"{name}"'.encode() in body}
    if not suspects:  # far cheaper to tell than by reading the reply again
        return
    documents = documents_in(body)
    for name, holder in _fields(documents, suspects):
        message = f"The reply has `{name}`, which is a field of `{asked.protocol.name}`, the model's protocol."
        yield Breach("reply.foreign-field", message, (quote_around(holder, name, 300),), asked.protocol.name)
        return


def _fields(value: Json, names: set[str]) -> Iterator[tuple[str, Json]]:
    """Each of these fields that has a value, with the object that holds it."""
    if isinstance(value, list):
        for entry in value:
            yield from _fields(entry, names)
    elif isinstance(value, dict):
        yield from ((name, value) for name in sorted(names) if value.get(name) is not None)
        yield from _fields([inner for key, inner in value.items() if not _FREE.fullmatch(key)], names)
