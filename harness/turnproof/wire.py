"""One HTTP exchange, as it crossed the wire."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

# `urlsplit` would raise on a malformed host, which a recording or a Host header may have.
_BEFORE_PATH = re.compile(r"\A(?:[A-Za-z][A-Za-z0-9+.-]*:)?//[^/]*")

UPGRADE = {"upgrade": "websocket"}  # the request header that marks a turn over a WebSocket
# The headers that a proxy does not hand on.
HOP_BY_HOP = {
    *("connection", "keep-alive", "proxy-authenticate", "proxy-authorization", "proxy-connection"),
    *("te", "trailer", "transfer-encoding", "upgrade", "expect", "host", "content-length"),
}

# Who takes part in a turn. The server is the gateway or API server between the client and the model.
Party = Literal["client", "server", "model", "tool"]

Ending = Literal[
    "complete",  # the whole reply arrived
    "cut",  # the connection broke, or the reply was not valid HTTP
    "deadline",  # the turn's time ran out
    "too-large",  # the reply passed the size limit
    "left",  # the client hung up
    "unreachable",  # no connection was made
    "unrecorded",  # only the request was kept
]

Incident = Literal[
    "no-upgrade",  # the handshake of a WebSocket failed
    "sent-again",  # the connection was dropped before any reply, and the request was sent once more
    "retried",  # the server was busy, or a real model's gave an error that may pass, and the request was sent again
    "not-repeated",  # it gave such an error, but the request may have changed stored state, so it was not sent again
    "never-seen",  # the mock finished a slow reply before the client had seen or left it
]

# Sees each chunk of a reply as it arrives. Returning True hangs up.
Watcher = Callable[[bytes], Awaitable[bool]]


@dataclass(frozen=True, slots=True)
class Exchange:
    method: str
    url: str  # a whole URL, or a path where the host is not known
    request_body: bytes = b""
    status: int = 0  # 0: no reply began
    chunks: tuple[bytes, ...] = ()  # the reply's body, decompressed, split as it arrived
    request_headers: Mapping[str, str] = field(default_factory=dict)  # names in lower case
    headers: Mapping[str, str] = field(default_factory=dict)  # names in lower case
    ending: Ending = "complete"
    detail: str = ""  # in words: why it did not end as "complete", or the incident
    incident: Incident | None = None
    # In seconds since 1970, where another tool's recording has them.
    began: float | None = field(default=None, compare=False)
    ended: float | None = field(default=None, compare=False)

    @property
    def body(self) -> bytes:
        return b"".join(self.chunks)

    @property
    def path(self) -> str:
        return _path_of(self.url)

    @property
    def media_type(self) -> str:
        """The reply's Content-Type without parameters. If the header was sent twice, the first counts."""
        first = self.headers.get("content-type", "").partition(",")[0]
        return first.partition(";")[0].strip().lower()

    @property
    def over_socket(self) -> bool:
        return self.request_headers.get("upgrade", "").lower() == "websocket"

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300


@lru_cache(maxsize=256)
def _path_of(url: str) -> str:
    return _BEFORE_PATH.sub("", url.partition("#")[0].partition("?")[0])
