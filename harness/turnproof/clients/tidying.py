"""Deleting what a case has stored in the user's account."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable

from turnproof import protocols
from turnproof.jsonio import parse_or_none
from turnproof.protocols.base import Outgoing
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_CONVERSATIONS = protocols.conversations()
_PAGE_SIZE = 100
_MOST_PAGES = 20

Send = Callable[[Outgoing], Awaitable[Exchange]]


async def delete_stored(hops: Iterable[Hop], send: Send) -> None:
    """It stops at the first sign that the server cannot delete. An id that is gone already is no such sign."""
    answered = [hop for hop in hops if hop.callee == "server" and hop.exchange.ok]
    for conversation in _conversation_ids(answered):
        await _delete_conversation(conversation, send)
    for deletion in _deletions_of_replies(answered):
        answer = await send(deletion)
        if not (answer.ok or answer.status in (400, 404)):
            return


def _conversation_ids(hops: Iterable[Hop]) -> list[str]:
    ids: list[str] = []
    for hop in hops:
        if "inputs" in hop.body:  # Mistral's API has the same path, and its conversations are deleted as replies
            continue
        addition = _CONVERSATIONS.read_addition(hop.exchange)
        if addition and addition.conversation and addition.conversation not in ids:
            ids.append(addition.conversation)
    return ids


def _deletions_of_replies(hops: Iterable[Hop]) -> list[Outgoing]:
    by_path = {}
    for hop in hops:
        if hop.protocol is None or hop.malformed or hop.protocol.extensions.storage is None:
            continue
        was_stored = hop.request.options.store is not False and not hop.request.compact
        if was_stored and hop.reading.reply.id:
            deletion = hop.protocol.extensions.storage.write("delete", hop.reading.reply.id, None, None)
            by_path[deletion.path] = deletion
    return list(by_path.values())


async def _delete_conversation(conversation: str, send: Send) -> None:
    """OpenAI keeps the items of a deleted conversation, so they go first."""
    storage = _CONVERSATIONS.storage
    for _ in range(_MOST_PAGES):
        listing = await send(storage.write("list", conversation, _PAGE_SIZE, None))
        page = storage.read_page(parse_or_none(listing.body))
        removals = []
        for item in page.items:
            if item.id:
                removals.append(await send(_CONVERSATIONS.write_remove(conversation, item.id)))
        has_emptied_page = removals and all(removal.ok for removal in removals)
        if not (page.more and has_emptied_page):
            break
    await send(storage.write("delete", conversation, None, None))
