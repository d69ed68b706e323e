"""What a server that stores replies remembers, so that a chained request can be turned into a whole history."""

from __future__ import annotations

from dataclasses import dataclass, replace

from turnproof.conversation import Item, Reply, Request, Unknown
from turnproof.protocols.base import Protocol, Refusal


@dataclass(frozen=True, slots=True)
class Stored:
    request: Request  # with its whole history
    reply: Reply


class Ledger:
    def __init__(self) -> None:
        # By reply id, then by the id of the reply's last item. None stands for the latest under that reply id.
        self._replies: dict[str, dict[str | None, Stored]] = {}
        self._items: dict[str, Item] = {}

    def get(self, reply_id: str) -> Stored | None:
        return self._replies.get(reply_id, {}).get(None)

    def resolve(self, protocol: Protocol, request: Request) -> Request:
        """The request with all that its parent and its item references stand for."""
        items = tuple(map(self._dereference, request.items))
        if request.parent is None:
            return replace(request, items=items)
        stored = self._replies.get(request.parent.id, {}).get(request.parent.entry)
        if stored is None:
            raise unknown_parent(protocol, request.parent.id)
        earlier = stored.request
        whole = replace(request, items=(*earlier.items, *stored.reply.items, *items))
        if "sticky" in protocol.features:
            return replace(whole, model=earlier.model, tools=earlier.tools, instructions=earlier.instructions)
        return whole

    def remember(self, request: Request, reply: Reply) -> None:
        """Store the reply to a resolved request, unless that asked not to be stored."""
        if request.options.store is False or not reply.id:
            return
        stored, entries = Stored(request, reply), self._replies.setdefault(reply.id, {})
        entries[None] = stored
        for item in reply.items:
            if item.id:
                entries[item.id], self._items[item.id] = stored, item

    def forget(self, reply_id: str) -> None:
        for entry in self._replies.pop(reply_id, {}):
            self._items.pop(entry or "", None)

    def _dereference(self, item: Item) -> Item:
        if not (isinstance(item, Unknown) and item.type == "item_reference"):
            return item
        if item.id not in self._items:
            raise Refusal(f"The item {item.id} was not found.", status=404, param="input")
        return self._items[item.id]


def unknown_parent(protocol: Protocol, reply_id: str) -> Refusal:
    if protocol.unknown_parent:
        return protocol.unknown_parent(reply_id)
    return Refusal(f"{reply_id} was not found.", status=404)
