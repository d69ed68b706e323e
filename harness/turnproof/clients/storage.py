"""The requests of a case that are no turn of the model: acting on stored replies and on conversations."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from turnproof import protocols
from turnproof.clients.requests import RequestBuilder
from turnproof.conversation import Item, Message, Reply, Request
from turnproof.jsonio import parse_or_none
from turnproof.protocols.base import Action, Outgoing
from turnproof.scenario.cases import Case
from turnproof.scenario.model import StorageStep, Turn
from turnproof.transcript.scripted import ScriptReader
from turnproof.wire import Exchange

_CONVERSATIONS = protocols.conversations()
_MOST_PAGES = 200
_RACING_UPDATES = 3  # of a conversation's metadata, beside one append

Send = Callable[[int, Outgoing], Awaitable[Exchange]]
PlainTurn = Callable[[int], Awaitable[Reply]]  # plays a first, plain, stored turn in text, under a step's number


class StorageRequests:
    def __init__(
        self, case: Case, reader: ScriptReader, builder: RequestBuilder, send: Send, plain_turn: PlainTurn
    ) -> None:
        self._case = case
        self._reader = reader
        self._builder = builder
        self._send = send
        self._plain_turn = plain_turn

    async def open_conversation(self, turn: Turn, inputs: tuple[Item, ...]) -> bool:
        """Create the conversation of a first turn, with its items if it asks for no reply. False if that fails."""
        items = () if turn.generate else inputs
        exchange = await self._send(turn.number, _CONVERSATIONS.write_create(items))
        created = _CONVERSATIONS.read_addition(exchange)
        if not (created and created.conversation and exchange.ending == "complete"):
            return False
        self._builder.conversations[turn.number] = created.conversation
        return True

    async def append(self, turn: Turn, request: Request) -> None:
        """Add a turn's items to its conversation. In a racing turn, the metadata is updated at the same time."""
        conversation = request.conversation
        assert conversation
        requests = []
        if turn.racing:
            for count in range(_RACING_UPDATES):
                requests.append(_CONVERSATIONS.write_update(conversation, {"n": f"{turn.number}.{count}"}))
        # An update that follows the append catches a slow append, but may repair what one before it has erased.
        # So the append comes last in every other turn.
        position = _RACING_UPDATES - turn.number % 2
        requests.insert(position, _CONVERSATIONS.write_add(conversation, request.items))
        await asyncio.gather(*(self._send(turn.number, outgoing) for outgoing in requests))

    async def act(self, step: StorageStep) -> None:
        stored_id = self._stored_id(step)
        if step.action == "remove":
            await self._remove_last_message(step, stored_id)
            return
        exchanges = await self._send_with_pages(step, step.action, stored_id)
        # To tell an absent route from a fault, use it in its plainest way. A conversation has no plainer form.
        if self._reader.seems_absent(step, exchanges[0]) and not self._case.conversation:
            reply = await self._plain_turn(step.number)
            await self._send_with_pages(replace(step, page_size=None), step.action, reply.id or "none")

    def _stored_id(self, step: StorageStep) -> str:
        """The id of the conversation or the reply that the step acts on."""
        turn = self._reader.observed.turns.get(step.of or 0)
        if turn is None:
            return self._builder.unknown_parent()
        return turn.request.conversation or turn.reply.id

    async def _send_with_pages(self, step: StorageStep, action: Action, stored_id: str) -> list[Exchange]:
        """Send the action's request. A list is followed to its last page, or until a cursor comes again."""
        storage = self._case.storage
        exchanges = [await self._send(step.number, storage.write(action, stored_id, step.page_size, None))]
        cursors: set[str] = set()
        while action == "list" and exchanges[-1].ok and len(exchanges) < _MOST_PAGES:
            page = storage.read_page(parse_or_none(exchanges[-1].body))
            if not page.more or not page.cursor or page.cursor in cursors:
                break
            cursors.add(page.cursor)
            next_page = storage.write(action, stored_id, step.page_size, page.cursor)
            exchanges.append(await self._send(step.number, next_page))
        return exchanges

    async def _remove_last_message(self, step: StorageStep, conversation: str) -> None:
        """Delete a turn's last message from its conversation. Only the list of items gives its id."""
        assert step.of
        *kept, message = self._builder.sent[step.of]
        item_id = _listed_id(message, await self._send_with_pages(step, "list", conversation))
        if not item_id:
            return
        removal = await self._send(step.number, _CONVERSATIONS.write_remove(conversation, item_id))
        if removal.ok:
            self._builder.sent[step.of] = tuple(kept)


def _listed_id(message: Item, pages: list[Exchange]) -> str | None:
    for page in pages:
        for item in _CONVERSATIONS.storage.read_page(parse_or_none(page.body)).items:
            if isinstance(item, Message) and item == message:
                return item.id
    return None
