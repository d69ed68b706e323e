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
_RIVALS = 3  # metadata updates that race one append

Send = Callable[[int, Outgoing], Awaitable[Exchange]]
PlainTurn = Callable[[int], Awaitable[Reply]]  # plays a first, plain, stored turn in text, under a step's number


class StorageRequests:
    def __init__(
        self, case: Case, reader: ScriptReader, builder: RequestBuilder, send: Send, plain_turn: PlainTurn
    ) -> None:
        self._case, self._reader, self._builder, self._send, self._plain_turn = case, reader, builder, send, plain_turn

    async def open_conversation(self, turn: Turn, inputs: tuple[Item, ...]) -> bool:
        """Create the conversation of a first turn, with its items if it asks for no reply. False if that fails."""
        exchange = await self._send(turn.number, _CONVERSATIONS.write_create(() if turn.generate else inputs))
        created = _CONVERSATIONS.read_addition(exchange)
        if not (created and created.conversation and exchange.ending == "complete"):
            return False
        self._builder.conversations[turn.number] = created.conversation
        return True

    async def append(self, turn: Turn, request: Request) -> None:
        assert request.conversation
        rivals = range(_RIVALS if turn.racing else 0)
        sent = [_CONVERSATIONS.write_update(request.conversation, {"n": f"{turn.number}.{n}"}) for n in rivals]
        # An update that follows the append catches a slow append, but may repair what one before it has erased.
        sent.insert(_RIVALS - turn.number % 2, _CONVERSATIONS.write_add(request.conversation, request.items))
        await asyncio.gather(*(self._send(turn.number, outgoing) for outgoing in sent))

    async def act(self, step: StorageStep) -> None:
        source = self._reader.observed.turns.get(step.of or 0)
        name = (source.request.conversation or source.reply.id) if source else self._builder.unknown_parent()
        if step.action == "remove":
            await self._remove(step, name)
            return
        first, *_ = await self._pages(step, step.action, name)
        # To tell an absent route from a fault, use it in its plainest way. A conversation has no plainer form.
        if self._reader.seems_absent(step, first) and not self._case.conversation:
            reply = await self._plain_turn(step.number)
            await self._pages(replace(step, page_size=None), step.action, reply.id or "none")

    async def _pages(self, step: StorageStep, action: Action, name: str) -> list[Exchange]:
        storage, cursors = self._case.storage, set[str]()
        pages = [await self._send(step.number, storage.write(action, name, step.page_size, None))]
        while action == "list" and pages[-1].ok and len(pages) < _MOST_PAGES:
            page = storage.read_page(parse_or_none(pages[-1].body))
            if not page.more or not page.cursor or page.cursor in cursors:
                break
            cursors.add(page.cursor)
            pages.append(await self._send(step.number, storage.write(action, name, step.page_size, page.cursor)))
        return pages

    async def _remove(self, step: StorageStep, conversation: str) -> None:
        """Delete a turn's last message from its conversation. Only the list gives its id."""
        assert step.of
        *kept, doomed = self._builder.sent[step.of]
        pages = await self._pages(step, "list", conversation)
        listed = [item for page in pages for item in _CONVERSATIONS.storage.read_page(parse_or_none(page.body)).items]
        item_id = next((item.id for item in listed if isinstance(item, Message) and item == doomed), None)
        if item_id and (await self._send(step.number, _CONVERSATIONS.write_remove(conversation, item_id))).ok:
            self._builder.sent[step.of] = tuple(kept)
