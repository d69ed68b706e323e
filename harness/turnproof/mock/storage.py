"""The mock's routes that fetch, list, cancel or delete a stored reply."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.jsonio import Json
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Action, Protocol, Refusal
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.reply_store import ReplyStore


@dataclass(frozen=True, slots=True)
class StorageRequest:
    protocol: Protocol
    action: Action
    reply_id: str


def request_at(method: str, path: str) -> StorageRequest | None:
    for protocol in protocols.every():
        if protocol.extensions.storage and (route := protocol.extensions.storage.route(method, path)):
            action, reply_id = route
            return StorageRequest(protocol, action, reply_id)
    return None


async def serve(asked: StorageRequest, store: ReplyStore, query: Mapping[str, str], writer: ReplyWriter) -> None:
    try:
        answer = _act(asked, store, query)
    except Refusal as refusal:
        await writer.send_json(asked.protocol.model_side.write_error(refusal.failure), refusal.failure.status or 400)
    else:
        await writer.send_json(answer)


def _act(asked: StorageRequest, store: ReplyStore, query: Mapping[str, str]) -> Json:
    protocol, reply_id = asked.protocol, asked.reply_id
    assert protocol.extensions.storage
    stored = store.get(reply_id)
    if stored is None:
        raise Refusal(f"{reply_id} was not found.", status=404)
    if asked.action == "fetch" and protocol.extensions.storage.write_fetched:
        return protocol.extensions.storage.write_fetched(stored.reply, stored.request)
    if asked.action == "fetch":
        return protocol.model_side.write_reply(stored.reply, stored.request, DEFAULT)
    if asked.action == "cancel":
        raise Refusal("Only a response that was made in the background can be cancelled.")
    if asked.action == "delete":
        store.forget(reply_id)
        return protocol.extensions.storage.write_deleted(reply_id)

    request = stored.request
    if not request.conversation:
        # Few requests are ever listed, so their input items get their ids only here.
        request = replace(request, items=protocol.model_side.name_items(request.items))
        store.remember(request, stored.reply)
    items = list(request.items)
    if protocol.extensions.storage.lists_output:
        items += stored.reply.items
    return protocol.extensions.storage.write_page(reply_id, items, query)
