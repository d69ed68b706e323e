"""The routes of a stored response: GET, `input_items`, DELETE and cancel."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import partial
from urllib.parse import quote, urlencode

from turnproof.conversation import Item
from turnproof.jsonio import Json, Object, as_object, as_text, objects, without_none
from turnproof.protocols.base import Action, Outgoing, Page, Refusal, Storage
from turnproof.protocols.common import find_route
from turnproof.protocols.responses.items import SHAPES, read_item, write_output

_ROUTES: dict[Action, tuple[str, str]] = {
    "fetch": ("GET", ""),
    "list": ("GET", "/input_items"),
    "delete": ("DELETE", ""),
    "cancel": ("POST", "/cancel"),
}
_PATH = re.compile(r".*/responses/([^/]+)(/[a-z_]+)?")


def page_query(limit: int | None, cursor: str | None) -> str:
    return "?" + urlencode(without_none({"order": "asc", "limit": limit, "after": cursor}), errors="replace")


def _write(action: Action, response_id: str, limit: int | None, cursor: str | None) -> Outgoing:
    method, suffix = _ROUTES[action]
    suffix += page_query(limit, cursor) if action == "list" else ""
    return Outgoing(method, f"/responses/{quote(response_id, safe='=', errors='replace')}{suffix}")


def write_page(_response_id: str, items: Sequence[Item], query: Mapping[str, str]) -> Object:
    ordered = list(items if query.get("order") == "asc" else reversed(items))
    if after := query.get("after"):
        ids = [item.id for item in ordered]
        if after not in ids:
            raise Refusal(f"No input item has the id {after}.", param="after")
        ordered = ordered[ids.index(after) + 1 :]
    limit = query.get("limit", "20")
    if not re.fullmatch(r"[1-9]\d?|100", limit):
        raise Refusal("`limit` has to be between 1 and 100.", param="limit")
    page = ordered[: int(limit)]
    return {
        "object": "list",
        "data": [write_output(item) for item in page],
        "first_id": page[0].id if page else None,
        "last_id": page[-1].id if page else None,
        "has_more": len(page) < len(ordered),
    }


def _read_page(body: Json) -> Page:
    page = as_object(body)
    items = tuple(map(read_item, objects(page.get("data"))))
    # The official SDK pages by the last item's own id, and other clients by `last_id`.
    cursor = as_text(page.get("last_id")) or (items[-1].id if items else None)
    return Page(items, page.get("has_more") is True, cursor, tuple(SHAPES.check("page", body, what="the list")))


STORAGE = Storage(
    actions=frozenset(_ROUTES),
    lists_output=False,
    write=_write,
    route=partial(find_route, _PATH, _ROUTES),
    write_page=write_page,
    read_page=_read_page,
    write_deleted=lambda response_id: {"id": response_id, "object": "response.deleted", "deleted": True},
)
