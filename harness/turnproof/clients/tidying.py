"""Deleting what a case has stored in the user's account."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Iterator

from turnproof import protocols
from turnproof.jsonio import parse_or_none
from turnproof.protocols.base import Outgoing
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_CONVERSATIONS = protocols.conversations()
Send = Callable[[Outgoing], Awaitable[Exchange]]
_PAGE_SIZE = 100
_MOST_PAGES = 20


async def delete_stored(hops: Iterable[Hop], send: Send) -> None:
    """It stops at the first sign that the server cannot delete. An id that is gone already is no such sign."""
    answered = [hop for hop in hops if hop.callee == "server" and hop.exchange.ok]
    for name in dict.fromkeys(_conversations(answered)):
        await _delete_conversation(name, send)
    for outgoing in {outgoing.path: outgoing for outgoing in _deletions(answered)}.values():
        answer = await send(outgoing)
        if not (answer.ok or answer.status in (400, 404)):
            return


def _conversations(hops: Iterable[Hop]) -> Iterator[str]:
    additions = (_CONVERSATIONS.read_addition(hop.exchange) for hop in hops if "inputs" not in hop.body)
    return (added.conversation for added in additions if added and added.conversation)


def _deletions(hops: Iterable[Hop]) -> Iterator[Outgoing]:
    for hop in hops:
        storage = hop.protocol.storage if hop.protocol and not hop.malformed else None
        if storage and hop.request.options.store is not False and not hop.request.compact and hop.reading.reply.id:
            yield storage.write("delete", hop.reading.reply.id, None, None)


async def _delete_conversation(name: str, send: Send) -> None:
    """OpenAI keeps the items of a deleted conversation, so they go first."""
    storage = _CONVERSATIONS.storage
    for _ in range(_MOST_PAGES):
        page = storage.read_page(parse_or_none((await send(storage.write("list", name, _PAGE_SIZE, None))).body))
        removed = [await send(_CONVERSATIONS.write_remove(name, item.id)) for item in page.items if item.id]
        if not (page.more and removed and all(answer.ok for answer in removed)):
            break
    await send(storage.write("delete", name, None, None))
