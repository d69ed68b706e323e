"""The requests of a case that are no turn of the model: acting on stored replies and on conversations."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from turnproof.clients.requests import RequestBuilder
from turnproof.conversation import Item, Message, Reply, Request
from turnproof.jsonio import as_object, as_text, parse_or_none
from turnproof.protocols.base import Action, Breach, Outgoing, Reading
from turnproof.protocols.reading import read_exchange
from turnproof.protocols.responses import conversations
from turnproof.scenario.model import StorageStep, Turn
from turnproof.transcript.model import Attempt, PlayedStorageStep, Transcript
from turnproof.wire import Exchange

ABSENT = (400, 404, 405, 501)  # what a server says of a route that it does not have
_MOST_PAGES = 200
_RIVALS = 3  # metadata updates that race one append

Send = Callable[[int, Outgoing], Awaitable[Exchange]]


class StorageRequests:
    def __init__(
        self, transcript: Transcript, builder: RequestBuilder, send: Send, plainest: Callable[[int], Awaitable[Reply]]
    ) -> None:
        """`plainest` plays a first, plain, stored turn in text, under a step's number."""
        self._transcript, self._builder, self._send, self._plainest = transcript, builder, send, plainest
        self._routes_seen: set[str] = set()

    async def open_conversation(self, turn: Turn, inputs: tuple[Item, ...]) -> Attempt:
        """Create the conversation of a first turn, with its items if the turn asks for no reply."""
        items = () if turn.generate else inputs
        exchange = await self._send(turn.number, conversations.write_create(items))
        conversation = as_text(as_object(parse_or_none(exchange.body)).get("id"))
        if exchange.ok and conversation:
            self._builder.conversations[turn.number] = conversation
        return self._attempt(Request("", items, conversation=conversation or None, generate=False), exchange)

    async def append(self, turn: Turn, request: Request) -> Attempt:
        assert request.conversation
        updates = [
            conversations.write_update(request.conversation, {"n": f"{turn.number}.{n}"}) for n in range(_RIVALS)
        ]
        adding = conversations.write_add(request.conversation, request.items)
        if not turn.racing:
            return self._attempt(request, await self._send(turn.number, adding))
        # An update that follows the append catches a slow append, but may repair what one before it has erased.
        place = _RIVALS - turn.number % 2
        sent = [*updates[:place], adding, *updates[place:]]
        exchanges = await asyncio.gather(*(self._send(turn.number, outgoing) for outgoing in sent))
        return self._attempt(request, exchanges[place])

    def _attempt(self, request: Request, exchange: Exchange) -> Attempt:
        if not exchange.ok or exchange.ending != "complete":
            return Attempt(request, exchange, read_exchange(self._transcript.case.protocol, request, exchange))
        if not request.conversation:
            return Attempt(
                request, exchange, Reading(Reply(), (Breach("wire.shape", "The conversation has no `id`."),))
            )
        return Attempt(request, exchange, Reading(Reply(request.conversation, stop="end")))

    async def look_up(self, storage_step: StorageStep) -> None:
        if storage_step.of is not None and not self._builder.can_continue(storage_step.of):
            return
        source = self._transcript.turns[storage_step.of].attempt if storage_step.of else None
        name = (source.request.conversation or source.reply.id) if source else self._builder.unknown_parent()
        if storage_step.action == "remove":
            exchanges = await self._remove(storage_step, name)
        else:
            exchanges = await self._pages(storage_step, storage_step.action, name)
        status = exchanges[-1 if storage_step.action == "remove" else 0].status
        if 200 <= status < 300:
            self._routes_seen.add(storage_step.action)
        suspect = status in (ABSENT[2:] if storage_step.gone or storage_step.action == "cancel" else ABSENT)
        absent = suspect and storage_step.action not in self._routes_seen and await self._fails_plainly(storage_step)
        self._transcript.storage_steps.append(PlayedStorageStep(storage_step, tuple(exchanges), absent))

    async def _pages(self, storage_step: StorageStep, action: Action, name: str) -> list[Exchange]:
        storage, cursors = self._transcript.case.storage, set[str]()
        pages = [await self._send(storage_step.number, storage.write(action, name, storage_step.page_size, None))]
        while action == "list" and pages[-1].ok and len(pages) < _MOST_PAGES:
            page = storage.read_page(parse_or_none(pages[-1].body))
            if not page.more or not page.cursor or page.cursor in cursors:
                break
            cursors.add(page.cursor)
            pages.append(
                await self._send(storage_step.number, storage.write(action, name, storage_step.page_size, page.cursor))
            )
        return pages

    async def _remove(self, storage_step: StorageStep, conversation: str) -> list[Exchange]:
        """Delete a turn's last message from its conversation. Only the list gives its id."""
        assert storage_step.of
        doomed, pages = (
            self._transcript.turns[storage_step.of].inputs[-1],
            await self._pages(storage_step, "list", conversation),
        )
        listed = [item for page in pages for item in conversations.STORAGE.read_page(parse_or_none(page.body)).items]
        item_id = next((item.id for item in listed if isinstance(item, Message) and item == doomed), None)
        if not item_id:
            return pages[-1:]
        exchange = await self._send(storage_step.number, conversations.write_remove(conversation, item_id))
        if exchange.ok:
            self._transcript.removed[storage_step.number] = doomed
        return [exchange]

    async def _fails_plainly(self, storage_step: StorageStep) -> bool:
        """Whether a route also fails on its plainest use."""
        if self._transcript.case.conversation or storage_step.action == "remove":
            return True  # a conversation has no plainer form
        reply = await self._plainest(storage_step.number)
        return (await self._pages(replace(storage_step, page_size=None), storage_step.action, reply.id or "none"))[
            0
        ].status in ABSENT
