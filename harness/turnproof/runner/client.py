"""The HTTP client. Whatever a server does, a request ends in an exchange, within its deadline and in bounded memory."""

from __future__ import annotations

import asyncio
import ssl
import zlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from urllib.parse import urlsplit

import httpx

from turnproof import __version__
from turnproof.wire import Ending, Exchange

MAX_BYTES = 64_000_000
MAX_EVENTS = 500_000
_CONNECT_SECONDS = 10.0
LOOPBACK = ("127.0.0.1", "localhost", "::1")

# Sees each chunk as it arrives. Returning True hangs up.
Watcher = Callable[[bytes], Awaitable[bool]]


@dataclass(slots=True)
class _Arriving:
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    chunks: list[bytes] = field(default_factory=list)


class Client:
    def __init__(self) -> None:
        self._clients: dict[tuple[bool, bool], httpx.AsyncClient] = {}

    async def close(self) -> None:
        for client in self._clients.values():
            await client.aclose()

    def _client_for(self, url: str) -> httpx.AsyncClient:
        parts = urlsplit(url)
        key = local, secure = parts.hostname in LOOPBACK, parts.scheme == "https"
        if key not in self._clients:
            self._clients[key] = httpx.AsyncClient(
                # httpx would send even loopback traffic to HTTP_PROXY, and loading certificates is slow.
                trust_env=not local,
                verify=_certificates() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
                timeout=httpx.Timeout(None, connect=_CONNECT_SECONDS),
                limits=httpx.Limits(max_connections=None, max_keepalive_connections=1),
                headers={"user-agent": f"turnproof/{__version__}", "accept-encoding": "gzip"},
            )
        return self._clients[key]

    async def send(
        self,
        method: str,
        url: str,
        *,
        deadline: float,
        headers: Mapping[str, str] | None = None,
        body: bytes = b"",
        watcher: Watcher | None = None,
    ) -> Exchange:
        headers, arriving, detail = dict(headers or {}), _Arriving(), ""
        ending: Ending
        try:
            async with asyncio.timeout(deadline):  # httpx's own timeouts never trip on endless pings
                ending = await self._fetch(method, url, headers, body, arriving, watcher)
        except TimeoutError:
            ending, detail = "deadline", f"{'no end' if arriving.status else 'no reply'} within {deadline:g} s"
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.InvalidURL) as error:
            ending, detail = "unreachable", _cause(error)
        except httpx.LocalProtocolError:  # its message would quote the header, which may be the key
            ending, detail = "unreachable", "a header has characters that HTTP does not allow"
        except (httpx.HTTPError, zlib.error) as error:
            ending, detail = "cut", _cause(error)
        chunks = tuple(arriving.chunks)
        return Exchange(method, url, body, arriving.status, chunks, headers, arriving.headers, ending, detail)

    async def _fetch(
        self, method: str, url: str, headers: dict[str, str], body: bytes, arriving: _Arriving, watcher: Watcher | None
    ) -> Ending:
        client = self._client_for(url)
        request = client.build_request(method, _parsed(url), headers=headers, content=body or None)
        try:
            response = await client.send(request, stream=True)
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
            # A server may close a kept connection just as it is reused. SDKs then try a new one.
            response = await client.send(request, stream=True)
        try:
            arriving.status, arriving.headers = response.status_code, dict(response.headers)
            return await _read_body(response, arriving, watcher)
        finally:
            await response.aclose()


async def _read_body(response: httpx.Response, arriving: _Arriving, watcher: Watcher | None) -> Ending:
    compressed = arriving.headers.get("content-encoding", "").lower() in ("gzip", "x-gzip", "deflate")
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32) if compressed else None
    room, events = MAX_BYTES, 0
    async for raw in response.aiter_raw():
        chunk = inflater.decompress(raw, room + 1) if inflater else raw
        room -= len(chunk)
        events += max(1, chunk.count(b"data:"))
        if room < 0 or events > MAX_EVENTS:
            arriving.chunks = [b"".join(arriving.chunks[:100])[:100_000] or chunk[:100_000]]
            return "too-large"
        if chunk:
            arriving.chunks.append(chunk)
            if watcher and await watcher(chunk):
                return "left"
    return "complete"


@lru_cache(maxsize=64)
def _parsed(url: str) -> httpx.URL:
    return httpx.URL(url)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _cause(error: BaseException) -> str:
    while (inner := error.__cause__ or error.__context__) and not isinstance(inner, asyncio.CancelledError):
        error = inner
    if isinstance(error, ConnectionRefusedError):
        return "connection refused"
    return str(error) or type(error).__name__
