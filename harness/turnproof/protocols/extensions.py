"""The optional parts of a protocol that reach beyond single turns: conversation objects, and a WebSocket."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from turnproof.conversation import Item, Request
from turnproof.jsonio import Json, Object
from turnproof.protocols.base import Outgoing, Storage
from turnproof.protocols.reply_store import ReplyStore
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True, kw_only=True)
class Conversations:
    """Objects on the server that hold a history."""

    storage: Storage
    write_create: Callable[[Sequence[Item]], Outgoing]
    write_add: Callable[[str, Sequence[Item]], Outgoing]
    write_update: Callable[[str, Mapping[str, str]], Outgoing]  # of the metadata
    write_remove: Callable[[str, str], Outgoing]  # of one item
    read_addition: Callable[[Exchange], Request | None]
    is_storage_request: Callable[[ReplyStore, str, str, Json], bool]  # from a method, a path and a body
    # The same, the query, and the id for a new one. It gives the conversation's id and the answer.
    serve: Callable[[ReplyStore, str, str, Json, Mapping[str, str], str], tuple[str, Object]]


@dataclass(frozen=True, slots=True, kw_only=True)
class SocketFrames:
    """A turn over a WebSocket, to the streamed POST that means the same and back."""

    terminal: tuple[str, ...]  # the types of frame that end a turn
    create_frame: Callable[[Object], Object]
    request_of: Callable[[Object], Object]
    error_frame: Callable[[int, Object], Object]
    read_frame: Callable[[bytes], tuple[str, int | None, bytes]]
