"""OpenAI's Conversations API: the client's requests, and the routes of a server that stores them."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from urllib.parse import quote, unquote

from turnproof.conversation import Item, Request
from turnproof.jsonio import Json, Object, as_object, as_text, objects, parse_or_none
from turnproof.protocols.base import Action, Outgoing, Refusal
from turnproof.protocols.extensions import Conversations
from turnproof.protocols.reply_store import Conversation, ReplyStore
from turnproof.protocols.responses import storage
from turnproof.protocols.responses.items import SHAPES, read_item, write_input
from turnproof.wire import Exchange

_PATH = re.compile(r".*?/conversations(?:/([^/]+)(/items)?(?:/([^/]+))?)?/?")


def _path(*parts: str) -> str:
    return "/".join(["/conversations", *(quote(part, safe="=", errors="replace") for part in parts)])


def write_create(items: Sequence[Item]) -> Outgoing:
    return Outgoing("POST", _path(), {"items": list(map(write_input, items))} if items else {})


def write_add(conversation: str, items: Sequence[Item]) -> Outgoing:
    return Outgoing("POST", _path(conversation, "items"), {"items": list(map(write_input, items))})


def write_update(conversation: str, metadata: Mapping[str, str]) -> Outgoing:
    return Outgoing("POST", _path(conversation), {"metadata": dict(metadata)})


def write_remove(conversation: str, item_id: str) -> Outgoing:
    return Outgoing("DELETE", _path(conversation, "items", item_id))


def _write(action: Action, conversation: str, limit: int | None, cursor: str | None) -> Outgoing:
    if action == "list":
        return Outgoing("GET", _path(conversation, "items") + storage.page_query(limit, cursor))
    return Outgoing("DELETE", _path(conversation))


STORAGE = replace(storage.STORAGE, actions=frozenset({"list", "delete"}), lists_output=True, write=_write)


def read_addition(exchange: Exchange) -> Request | None:
    """The items that a request puts into a conversation, new or not, as a turn that asks for no reply."""
    route = _PATH.fullmatch(exchange.path)
    if exchange.method != "POST" or route is None or (route[1] and not route[2]):
        return None
    items = objects(as_object(parse_or_none(exchange.request_body)).get("items"))
    created = as_text(as_object(parse_or_none(exchange.body)).get("id")) if exchange.ok else ""
    name = unquote(route[1] or "") or created
    return Request("", tuple(map(read_item, items)), conversation=name or None, generate=False)


def is_storage_request(reply_store: ReplyStore, method: str, path: str, body: Json) -> bool:
    """Whether a request is for these routes. Mistral's turns share two of the paths, and always have `inputs`."""
    route = _PATH.fullmatch(path)
    if route is None:
        return False
    if method == "POST" and not route[2]:
        return not route[3] and as_object(body).keys() <= {"items", "metadata"}
    return bool(route[2]) or unquote(route[1] or "") in reply_store.conversations


def serve(
    reply_store: ReplyStore, method: str, path: str, body: Json, query: Mapping[str, str], new_id: str
) -> tuple[str, Object]:
    """Carry a request out. Returns the conversation's id and the answer. One that is created gets `new_id`."""
    route = _PATH.fullmatch(path)
    assert route
    name, item_id = unquote(route[1] or new_id), unquote(route[3] or "")
    if method == "POST":
        SHAPES.require("request", {"input": as_object(body).get("items")})
    given = list(map(read_item, objects(as_object(body).get("items"))))
    if route[1] is None:
        reply_store.conversations[name] = Conversation(name)
        reply_store.conversations[name].add(given)
    held = reply_store.conversation(name)
    if item_id:
        item = next((item for item in held.items if item.id == item_id), None)
        if item is None:
            raise Refusal(f"The item {item_id} was not found.", status=404)
        if method != "DELETE":
            return name, storage.write_page(name, [item], {})["data"][0]
        held.items = [other for other in held.items if other is not item]
    elif route[2] and method == "POST":
        return name, storage.write_page(name, held.add(given), {"order": "asc", "limit": "100"})
    elif route[2]:
        return name, storage.write_page(name, held.items, query)
    elif method == "DELETE":
        reply_store.forget(name)
        return name, {"id": name, "object": "conversation.deleted", "deleted": True}
    elif method == "POST":
        held.metadata = as_object(as_object(body).get("metadata"))
    return name, {"id": name, "object": "conversation", "created_at": int(time.time()), "metadata": held.metadata}


ROUTES = Conversations(
    storage=STORAGE,
    write_create=write_create,
    write_add=write_add,
    write_update=write_update,
    write_remove=write_remove,
    read_addition=read_addition,
    is_storage_request=is_storage_request,
    serve=serve,
)
