"""Reading a reply in any protocol, as far as all are alike."""

import json
import re
from contextlib import suppress
from typing import Any

from turnproof.standalone.fragments.turns import CannotTest, Turn, nested, require_success, told


def text_in(turn: Turn) -> str:
    return turn.body.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def data_of(event: str) -> str:
    return "\n".join(re.findall(r"(?m)^data: ?(.*)", event))


def documents(turn: Turn) -> list[Any]:
    """The body of a plain reply, or the data of each event of a stream."""
    found = []
    for text in [text_in(turn), *map(data_of, text_in(turn).split("\n\n"))]:
        with suppress(ValueError):
            found.append(json.loads(text))
    return found[0] if found and isinstance(found[0], list) else found


def has_error(turn: Turn) -> bool:
    inside = [each.get("response", each).get("error") or "error" in each.get("type", "") for each in documents(turn)]
    return turn.status >= 400 or any(inside)


def answer(turn: Turn) -> list[Any]:
    """The documents of a reply that has to be a success."""
    if has_error(require_success(turn)) or turn.is_cut:
        raise CannotTest(f"The reply is an error, or broke off: {told(turn)!a}")
    return documents(turn)


def values_of(value: Any, *fields: str) -> list[Any]:
    """What these fields hold, at any depth, but for null."""
    return [each[name] for each in nested(value) for name in fields if each.get(name) is not None]


def given_out(turn: Turn, kind: str | None, field: str, place: int, recorded: str) -> str:
    """An id or a signature that the server gave out in an object of this type, for the client to send back."""
    found = documents(turn)
    holders = nested(found[-1].get("response") or found if found else [])
    values = [each.get(field) for each in holders if each.get("type", each.get("object")) == kind]
    distinct = list(dict.fromkeys(value for value in values if value and isinstance(value, str)))
    return distinct[place] if place < len(distinct) else recorded
