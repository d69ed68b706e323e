"""Fields of the model's protocol that are left in a reply which the gateway translated into another protocol."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.jsonio import Json
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols import documents_in
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import quote_around

# Fields that may hold anything: they have the user's own values, or their names say that they have the upstream's.
_FREE_FORM = re.compile(r"arguments|input|tools|metadata|schema|.*(?:provider|extra|raw|native).*")


@check("reply.foreign-field", needs=["model-requests"], when=["answered"])
def foreign_fields(context: TurnContext) -> Iterator[Breach]:
    request, body = context.last_model_request, context.turn.exchange.body
    if request is None or request.protocol is context.turn.protocol:
        return
    upstream = request.protocol
    # To search the bytes first is far cheaper than to parse every reply again.
    suspects = sorted(name for name in upstream.field_names.own if f'"{name}"'.encode() in body)
    if suspects and (found := _find_field(documents_in(body), suspects)):
        name, holder = found
        message = f"The reply has `{name}`, which is a field of `{upstream.name}`, the model's protocol."
        yield Breach("reply.foreign-field", message, (quote_around(holder, name, 300),), upstream.name)


def _find_field(value: Json, names: list[str]) -> tuple[str, Json] | None:
    """The first of these fields that is not null, at any depth, with the object that holds it."""
    if isinstance(value, dict):
        for name in names:
            if value.get(name) is not None:
                return name, value
        children = [child for key, child in value.items() if not _FREE_FORM.fullmatch(key)]
    elif isinstance(value, list):
        children = value
    else:
        return None
    for child in children:
        if found := _find_field(child, names):
            return found
    return None
