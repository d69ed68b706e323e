"""OpenAI's Conversations API."""

import asyncio
import time
from dataclasses import dataclass, field

from gateway import responses, wire
from gateway.core import ApiError, new_id, refuse
from gateway.stored import page

PATH = "/v1/conversations"
# The wait between reading a row and writing it. Counted in passes of the event loop, it is the same on a busy machine.
_WRITE_PASSES = 100


@dataclass
class Conversation:
    id: str
    metadata: dict
    items: list = field(default_factory=list)
    created_at: int = field(default_factory=lambda: int(time.time()))

    def document(self):
        return {"id": self.id, "object": "conversation", "created_at": self.created_at, "metadata": self.metadata}

    def add(self, body):
        try:
            added = [responses.read_item(raw) for raw in body.get("items") or []]
        except (KeyError, TypeError, AttributeError) as error:
            raise refuse(f"An item is malformed: {error!r}.", param="items") from None
        for item in added:
            responses.name_item(item)
        self.items = [*self.items, *added]
        return added


def find(turn, name):
    turn.wanted = name
    if held := turn.apply("conversation", turn.gateway.conversations.get(name, False)):
        return held
    raise ApiError(404, f"Conversation with id '{name}' not found.", "not_found")


async def serve(turn, url):
    return wire.json_response(turn, await _act(turn, url))


async def _act(turn, url):
    if turn.route == "open":
        held = Conversation(new_id("conv_"), turn.body.get("metadata") or {})
        held.add(turn.body)
        turn.gateway.conversations[held.id] = held
        return held.document()
    held = find(turn, url.parts[3])
    match turn.route:
        case "add":
            return page(held.add(turn.body), {"order": "asc", "limit": "100"})
        case "items":
            return page(held.items, url.query)
        case "close":
            turn.gateway.conversations.pop(turn.wanted, None)
            return {"id": held.id, "object": "conversation.deleted", "deleted": True}
        case "remove":
            if url.name not in [item.id for item in held.items]:
                raise ApiError(404, f"Item with id '{url.name}' not found.", "not_found")
            held.items = [item for item in held.items if item.id != url.name]
        case "update":
            for _ in range(_WRITE_PASSES):
                await asyncio.sleep(0)
            vars(held).update(turn.apply("update", {"metadata": turn.body.get("metadata") or {}}))
    return held.document()
