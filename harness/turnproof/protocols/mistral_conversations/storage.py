"""The routes of a stored conversation: its history, and DELETE."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import partial

from turnproof.conversation import Item
from turnproof.jsonio import Json, Object, as_object, objects
from turnproof.protocols.base import Action, Outgoing, Page, Storage
from turnproof.protocols.common import find_route
from turnproof.protocols.mistral_conversations.entries import SHAPES, read_entries, write_output
from turnproof.protocols.mistral_conversations.request import conversation_path

_ROUTES: dict[Action, tuple[str, str]] = {"list": ("GET", "/history"), "delete": ("DELETE", "")}
_PATH = re.compile(r".*/conversations/([^/]+)(/history)?")


def _write(action: Action, conversation_id: str, _limit: int | None, _cursor: str | None) -> Outgoing:
    method, suffix = _ROUTES[action]
    return Outgoing(method, conversation_path(conversation_id) + suffix)


def _write_history(conversation_id: str, items: Sequence[Item], _query: Mapping[str, str]) -> Object:
    entries = [write_output(item) for item in items]
    return {"object": "conversation.history", "conversation_id": conversation_id, "entries": entries}


def _read_history(body: Json) -> Page:
    items = read_entries(objects(as_object(body).get("entries")))
    return Page(items, breaches=tuple(SHAPES.check("history", body, what="the history")))


STORAGE = Storage(
    actions=frozenset(_ROUTES),
    lists_output=True,
    write=_write,
    route=partial(find_route, _PATH, _ROUTES),
    write_page=_write_history,  # the history is never split into pages
    read_page=_read_history,
    write_deleted=lambda _conversation_id: None,
)
