"""The routes of a stored response."""

from copy import deepcopy

from gateway import responses, wire
from gateway.core import ApiError, refuse


def lookup(turn, response_id):
    turn.wanted = response_id
    held = turn.connection and turn.connection.held.get(response_id)
    return turn.apply("lookup", held or turn.gateway.store.records.get(response_id) or False)


def serve(turn, url):
    response_id = url.parts[url.parts.index("responses") + 1]
    if not (record := lookup(turn, response_id)):
        raise ApiError(404, f"Response with id '{response_id}' not found.", "not_found")
    if turn.route == "cancel":
        raise refuse("Only a response that was made in the background can be cancelled.")
    if turn.route == "delete":
        turn.gateway.store.put(response_id, None)
        return wire.json_response(turn, {"id": response_id, "object": "response.deleted", "deleted": True})
    document = page(record.input, url.query) if turn.route == "list" else deepcopy(record.document)
    return wire.json_response(turn, document)


def page(items, query):
    items = items if query.get("order") == "asc" else items[::-1]
    if after := query.get("after"):
        ids = [item.id for item in items]
        if after not in ids:
            raise refuse(f"No input item has the id {after}.", param="after")
        items = items[ids.index(after) + 1 :]
    limit = query.get("limit", "20")
    if not limit.isdecimal() or not 1 <= int(limit) <= 100:
        raise refuse("`limit` must be between 1 and 100.", param="limit")
    shown = items[: int(limit)]
    return {
        "object": "list",
        "data": [responses.write_item(item) for item in shown],
        "first_id": shown[0].id if shown else None,
        "last_id": shown[-1].id if shown else None,
        "has_more": len(shown) < len(items),
    }
