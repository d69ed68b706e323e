"""The requests of a case that are no turn of the model: acting on stored replies and on conversations."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from turnproof.clients.requests import Asker
from turnproof.conversation import Item, Message, Reply, Request
from turnproof.jsonio import as_object, as_text, parse_or_none
from turnproof.protocols.base import Action, Breach, Outgoing, Reading
from turnproof.protocols.reading import read_exchange
from turnproof.protocols.responses import conversations
from turnproof.scenario.model import Lookup, Turn
from turnproof.transcript.model import PlayedLookup, Round, Transcript
from turnproof.wire import Exchange

ABSENT = (400, 404, 405, 501)  # what a server says of a route that it does not have
_MOST_PAGES = 200
_RIVALS = 3  # metadata updates that race one append

Send = Callable[[int, Outgoing], Awaitable[Exchange]]


class Errands:
    def __init__(
        self, transcript: Transcript, asker: Asker, send: Send, plainest: Callable[[int], Awaitable[Reply]]
    ) -> None:
        """`plainest` plays a first, plain, stored turn in text, under a step's number."""
        self._transcript, self._asker, self._send, self._plainest = transcript, asker, send, plainest
        self._routes_seen: set[str] = set()

    async def open_conversation(self, turn: Turn, inputs: tuple[Item, ...]) -> Round:
        """Create the conversation of a first turn, with its items if the turn asks for no reply."""
        items = () if turn.generate else inputs
        exchange = await self._send(turn.number, conversations.write_create(items))
        conversation = as_text(as_object(parse_or_none(exchange.body)).get("id"))
        if exchange.ok and conversation:
            self._asker.conversations[turn.number] = conversation
        return self._round(Request("", items, conversation=conversation or None, generate=False), exchange)

    async def append(self, turn: Turn, request: Request) -> Round:
        assert request.conversation
        updates = [
            conversations.write_update(request.conversation, {"n": f"{turn.number}.{n}"}) for n in range(_RIVALS)
        ]
        adding = conversations.write_add(request.conversation, request.items)
        if not turn.racing:
            return self._round(request, await self._send(turn.number, adding))
        # An update that follows the append catches a slow append, but may repair what one before it has erased.
        place = _RIVALS - turn.number % 2
        sent = [*updates[:place], adding, *updates[place:]]
        exchanges = await asyncio.gather(*(self._send(turn.number, outgoing) for outgoing in sent))
        return self._round(request, exchanges[place])

    def _round(self, request: Request, exchange: Exchange) -> Round:
        if not exchange.ok or exchange.ending != "complete":
            return Round(request, exchange, read_exchange(self._transcript.case.protocol, request, exchange))
        if not request.conversation:
            return Round(request, exchange, Reading(Reply(), (Breach("wire.shape", "The conversation has no `id`."),)))
        return Round(request, exchange, Reading(Reply(request.conversation, stop="end")))

    async def look_up(self, lookup: Lookup) -> None:
        if lookup.of is not None and not self._asker.can_continue(lookup.of):
            return
        source = self._transcript.turns[lookup.of].round if lookup.of else None
        name = (source.request.conversation or source.reply.id) if source else self._asker.unknown_parent()
        if lookup.action == "remove":
            exchanges = await self._remove(lookup, name)
        else:
            exchanges = await self._pages(lookup, lookup.action, name)
        status = exchanges[-1 if lookup.action == "remove" else 0].status
        if 200 <= status < 300:
            self._routes_seen.add(lookup.action)
        suspect = status in (ABSENT[2:] if lookup.gone or lookup.action == "cancel" else ABSENT)
        absent = suspect and lookup.action not in self._routes_seen and await self._fails_plainly(lookup)
        self._transcript.lookups.append(PlayedLookup(lookup, tuple(exchanges), absent))

    async def _pages(self, lookup: Lookup, action: Action, name: str) -> list[Exchange]:
        storage, cursors = self._transcript.case.storage, set[str]()
        pages = [await self._send(lookup.number, storage.write(action, name, lookup.page_size, None))]
        while action == "list" and pages[-1].ok and len(pages) < _MOST_PAGES:
            page = storage.read_page(parse_or_none(pages[-1].body))
            if not page.more or not page.cursor or page.cursor in cursors:
                break
            cursors.add(page.cursor)
            pages.append(await self._send(lookup.number, storage.write(action, name, lookup.page_size, page.cursor)))
        return pages

    async def _remove(self, lookup: Lookup, conversation: str) -> list[Exchange]:
        """Delete a turn's last message from its conversation. Only the list gives its id."""
        assert lookup.of
        doomed, pages = self._transcript.turns[lookup.of].inputs[-1], await self._pages(lookup, "list", conversation)
        listed = [item for page in pages for item in conversations.STORAGE.read_page(parse_or_none(page.body)).items]
        item_id = next((item.id for item in listed if isinstance(item, Message) and item == doomed), None)
        if not item_id:
            return pages[-1:]
        exchange = await self._send(lookup.number, conversations.write_remove(conversation, item_id))
        if exchange.ok:
            self._transcript.removed[lookup.number] = doomed
        return [exchange]

    async def _fails_plainly(self, lookup: Lookup) -> bool:
        """Whether a route also fails on its plainest use."""
        if self._transcript.case.conversation or lookup.action == "remove":
            return True  # a conversation has no plainer form
        reply = await self._plainest(lookup.number)
        return (await self._pages(replace(lookup, page_size=None), lookup.action, reply.id or "none"))[
            0
        ].status in ABSENT
