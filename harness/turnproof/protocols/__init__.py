"""The protocols, each behind the interface in `base`. Bytes in, neutral values out, and no I/O."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib import import_module

from turnproof.jsonio import Json, as_object, parse_or_none
from turnproof.protocols.base import Protocol
from turnproof.protocols.extensions import Conversations, SocketFrames
from turnproof.protocols.framing import SSE, Framing

NAMES = ("responses", "chat", "messages", "mistral-conversations", "gemini", "bedrock", "ollama")
DEFAULT = NAMES[0]
_ONLY_UPSTREAM = ("engine",)


@cache
def by_name(name: str) -> Protocol:
    protocol: Protocol = import_module(f"{__name__}.{name.replace('-', '_')}").PROTOCOL
    return protocol


def every() -> list[Protocol]:
    return list(map(by_name, NAMES))


@lru_cache(maxsize=256)
def for_path(path: str) -> Protocol | None:
    """The protocol whose turns are posted to `path`."""
    return next((protocol for protocol in map(by_name, NAMES + _ONLY_UPSTREAM) if protocol.serves(path)), None)


def route_of_reply(document: Json) -> str | None:
    """The path that a reply or an event of this form comes from."""
    return next(filter(None, (protocol.route_of_reply(as_object(document)) for protocol in every())), None)


def framing_of(body: bytes) -> Framing | None:
    """That of a body of any protocol, if it is a stream."""
    return next(filter(None, (protocol.framing_of(body, asked=False) for protocol in every())), None)


def documents_in(body: bytes) -> list[Json]:
    """The body itself if it is JSON, and else its events."""
    if (document := parse_or_none(body)) is not None:
        return [document]
    return [parse_or_none(event.data) for event in (framing_of(body) or SSE).events([body])[0]]


def readable(body: bytes) -> bytes:
    """A body as it is, or of a sound binary stream a line for each event."""
    framing = framing_of(body)
    events = framing.sound_frames(body) if framing else []
    return b"".join(f"{event.name} {event.data}\n".encode() for event in events) or body


def conversations() -> Conversations:
    return next(protocol.conversations for protocol in every() if protocol.conversations)


def over_socket() -> tuple[Protocol, SocketFrames]:
    """The protocol that a WebSocket carries."""
    return next((protocol, protocol.socket) for protocol in every() if protocol.socket)
