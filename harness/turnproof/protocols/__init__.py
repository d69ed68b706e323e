"""The protocols, each behind the interface in `base`. Bytes in, neutral values out, and no I/O."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib import import_module

from turnproof import registry
from turnproof.jsonio import Json, as_object, parse_or_none
from turnproof.protocols.base import Protocol
from turnproof.protocols.extensions import Conversations, SocketFrames
from turnproof.protocols.framing import SSE, Framing

NAMES = registry.PROTOCOL_NAMES
DEFAULT = registry.DEFAULT_PROTOCOL
_ENGINE = "engine"  # spoken only between a model server and the mock, so it is not in the registry


@cache
def by_name(name: str) -> Protocol:
    protocol: Protocol = import_module(registry.package_of(name)).PROTOCOL
    return protocol


def every() -> list[Protocol]:
    return [by_name(name) for name in NAMES]


@lru_cache(maxsize=256)
def for_path(path: str) -> Protocol | None:
    """The protocol whose turns are posted to `path`."""
    for name in (*NAMES, _ENGINE):
        protocol = by_name(name)
        if protocol.serves(path):
            return protocol
    return None


def for_request(method: str, path: str) -> Protocol:
    """The protocol of a turn or of a request about a stored reply. For any other request, the default."""
    if protocol := for_path(path):
        return protocol
    for protocol in every():
        if protocol.extensions.storage and protocol.extensions.storage.route(method, path):
            return protocol
    return by_name(DEFAULT)


def parent_fields() -> list[str]:
    """The fields by which a request, in any protocol, names the reply that it continues."""
    return [protocol.field_names.parent for protocol in every() if protocol.field_names.parent]


def route_of_reply(document: Json) -> str | None:
    """The path that a reply or a stream event of this form comes from."""
    for protocol in every():
        if path := protocol.route_of_reply(as_object(document)):
            return path
    return None


def framing_of(body: bytes) -> Framing | None:
    """The framing of a body in any protocol, or None if the body is no stream."""
    for protocol in every():
        if framing := protocol.framing_of(body, asked=False):
            return framing
    return None


def documents_in(body: bytes) -> list[Json]:
    """The body itself if it is JSON, and else the data of each of its events."""
    document = parse_or_none(body)
    if document is not None:
        return [document]
    framing = framing_of(body) or SSE
    events = framing.events([body])[0]
    return [parse_or_none(event.data) for event in events]


def readable(body: bytes) -> bytes:
    """An undamaged binary stream as one line for each event. Any other body stays as it is."""
    framing = framing_of(body)
    if framing is None:
        return body
    lines = [f"{event.name} {event.data}\n".encode() for event in framing.sound_frames(body)]
    return b"".join(lines) or body


def conversations() -> Conversations:
    """The Conversations API, which only one protocol has."""
    return next(protocol.extensions.conversations for protocol in every() if protocol.extensions.conversations)


def over_socket() -> tuple[Protocol, SocketFrames]:
    """The protocol that a WebSocket carries."""
    return next((protocol, protocol.extensions.socket) for protocol in every() if protocol.extensions.socket)
