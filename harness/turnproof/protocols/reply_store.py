"""What a server that stores replies remembers, so that a chained request can be turned into a whole history."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from turnproof.conversation import Item, Reply, Request, Unknown
from turnproof.jsonio import Object
from turnproof.protocols.base import Protocol, Refusal


@dataclass(frozen=True, slots=True)
class Stored:
    request: Request  # with its whole history
    reply: Reply


@dataclass(slots=True)
class Conversation:
    id: str
    items: list[Item] = field(default_factory=list)
    metadata: Object = field(default_factory=dict)
    added: int = 0

    def add(self, items: Iterable[Item]) -> list[Item]:
        """New ids follow from the conversation's own, so that the same traffic gives the same ids again."""
        named = [
            replace(item, id=item.id or f"item_{self.id[-16:]}{n:08x}") for n, item in enumerate(items, self.added)
        ]
        self.added += len(named)
        self.items += named
        return named


class ReplyStore:
    def __init__(self) -> None:
        # By reply id, then by the id of the reply's last item. None stands for the latest under that reply id.
        self._replies: dict[str, dict[str | None, Stored]] = {}
        self._items: dict[str, Item] = {}
        self.conversations: dict[str, Conversation] = {}

    def conversation(self, name: str) -> Conversation:
        if name not in self.conversations:
            raise Refusal(f"The conversation {name} was not found.", status=404, param="conversation")
        return self.conversations[name]

    def get(self, reply_id: str) -> Stored | None:
        return self._replies.get(reply_id, {}).get(None)

    def resolve(self, protocol: Protocol, request: Request) -> Request:
        """The request with all that its parent and its item references stand for."""
        items = tuple(map(self._dereference, request.items))
        if request.conversation:
            return replace(request, items=(*self.conversation(request.conversation).items, *items))
        if request.parent is None:
            return request if items == request.items else replace(request, items=items)
        stored = self._replies.get(request.parent.id, {}).get(request.parent.entry)
        if stored is None:
            raise unknown_parent(protocol, request.parent.id)
        earlier = stored.request
        whole = replace(request, items=(*earlier.items, *stored.reply.items, *items))
        if "sticky" in protocol.features:
            return replace(whole, model=earlier.model, tools=earlier.tools, instructions=earlier.instructions)
        return whole

    def remember(self, request: Request, reply: Reply, *, always: bool = False) -> None:
        """Store the reply to a resolved request, unless that asked not to be stored."""
        if request.compact or not reply.id or (request.options.store is False and not always):
            return
        if held := self.conversations.get(request.conversation or ""):
            known = set(map(id, held.items))
            held.add([*(item for item in request.items if id(item) not in known), *reply.items])
        stored, entries = Stored(request, reply), self._replies.setdefault(reply.id, {})
        entries[None] = stored
        for item in reply.items:
            if item.id:
                entries[item.id], self._items[item.id] = stored, item

    def forget(self, reply_id: str) -> None:
        self.conversations.pop(reply_id, None)
        for entry in self._replies.pop(reply_id, {}):
            self._items.pop(entry or "", None)

    def _dereference(self, item: Item) -> Item:
        if not (isinstance(item, Unknown) and item.type == "item_reference"):
            return item
        if item.id not in self._items:
            raise Refusal(f"The item {item.id} was not found.", status=404, param="input")
        return self._items[item.id]


def unknown_parent(protocol: Protocol, reply_id: str) -> Refusal:
    if protocol.model_side.unknown_parent:
        return protocol.model_side.unknown_parent(reply_id)
    return Refusal(f"{reply_id} was not found.", status=404)
