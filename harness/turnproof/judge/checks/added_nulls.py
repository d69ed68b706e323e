"""Fields that a gateway writes as `null` in the content that it translates for the model."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.jsonio import Json, Object, as_object, objects
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import quote_around

_HISTORIES = ("input", "messages", "contents")
_LISTS_OF_PARTS = ("content", "output", "parts")


@check("request.null-added", needs=["model-requests"], unless="engine", when=["answered"])
def nulls_at_model(context: TurnContext) -> Iterator[Breach]:
    turn, asked = context.turn, context.last_model_request
    if asked is None or asked.protocol is turn.protocol:
        return
    at_model = _null_fields(asked.hop.body)
    if not at_model:
        return
    for earlier in (turn, *turn.ancestors()):
        for name in _null_fields(earlier.attempt.hop.body):
            at_model.pop(name, None)
    for name, part in at_model.items():
        message = f"A content part reached the model with `{name}: null`, which the client did not send."
        yield Breach("request.null-added", message, (quote_around(part, name, 300),), name)


def _null_fields(body: Object) -> dict[str, Object]:
    """Each field that is `null` in a content part, with the first such part."""
    found: dict[str, Object] = {}
    for history in _HISTORIES:
        for entry in objects(body.get(history)):
            for part in _parts(entry):
                for name, value in part.items():
                    if value is None:
                        found.setdefault(name, part)
    return found


def _parts(holder: Json) -> Iterator[Object]:
    """At any depth, since a result is a part that has parts."""
    for key in _LISTS_OF_PARTS:
        for part in objects(as_object(holder).get(key)):
            yield part
            yield from _parts(part)
