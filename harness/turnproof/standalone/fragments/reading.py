"""Reading a reply in any protocol, as far as all are alike."""

import json
import re
from contextlib import suppress
from typing import Any

from turnproof.standalone.fragments.turns import CannotTest, Turn, objects_in, require_success, status_and_body


def body_text(turn: Turn) -> str:
    return turn.body.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def sse_events(turn: Turn) -> list[str]:
    return body_text(turn).split("\n\n")


def event_data(event: str) -> str:
    return "\n".join(re.findall(r"(?m)^data: ?(.*)", event))


def documents(turn: Turn) -> list[Any]:
    """The JSON of a reply: the body of a plain reply, or the data of each event of a stream."""
    found = []
    for text in [body_text(turn), *map(event_data, sse_events(turn))]:
        with suppress(ValueError):
            found.append(json.loads(text))
    if found and isinstance(found[0], list):  # Gemini may stream one JSON array
        return found[0]
    return found


def events_of_type(events: list[Any], name: str) -> list[Any]:
    return [event for event in events if event.get("type") == name]


def has_error(turn: Turn) -> bool:
    errors = []
    for document in documents(turn):
        if document.get("response", document).get("error") or "error" in document.get("type", ""):
            errors.append(document)
    return turn.status >= 400 or bool(errors)


def successful_documents(turn: Turn) -> list[Any]:
    require_success(turn)
    if has_error(turn) or turn.is_cut:
        raise CannotTest(f"The reply is an error, or broke off: {status_and_body(turn)!a}")
    return documents(turn)


def values_of(value: Any, *fields: str) -> list[Any]:
    """What these fields hold, at any depth, except for null."""
    found = []
    for holder in objects_in(value):
        for name in fields:
            if holder.get(name) is not None:
                found.append(holder[name])
    return found


def value_from_reply(turn: Turn, kind: str | None, field: str, index: int, recorded: str) -> str:
    """An id or a signature for the client to send back, or the recorded one if this reply has none.

    It is the one at `index` among the values that `field` has in objects of the type `kind`.
    """
    reply = documents(turn)
    if reply and reply[-1].get("response"):  # the last event of a Responses stream has the whole response
        reply = reply[-1]["response"]
    values = []
    for holder in objects_in(reply):
        value = holder.get(field)
        is_of_kind = holder.get("type", holder.get("object")) == kind
        if is_of_kind and value and isinstance(value, str) and value not in values:
            values.append(value)
    return values[index] if index < len(values) else recorded
