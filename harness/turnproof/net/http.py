"""The HTTP client. Whatever a server does, a request ends in an exchange, within its deadline and in bounded memory."""

from __future__ import annotations

import asyncio
import zlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import httpx

from turnproof import __version__
from turnproof.net.routing import transport_to
from turnproof.wire import Ending, Exchange

MAX_BYTES = 64_000_000
MAX_EVENTS = 500_000
_CONNECT_SECONDS = 10.0
_HEADERS = {"user-agent": f"turnproof/{__version__}", "accept": "*/*", "accept-encoding": "gzip"}

# Sees each chunk as it arrives. Returning True hangs up.
Watcher = Callable[[bytes], Awaitable[bool]]


@dataclass(slots=True)
class _Arriving:
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    chunks: list[bytes] = field(default_factory=list)


class Client:
    """It calls httpx's transports itself: the layers of `AsyncClient` above them add a quarter to a request's cost."""

    def __init__(self) -> None:
        self._transports: dict[tuple[str, str], httpx.AsyncHTTPTransport] = {}
        self._cookies = httpx.Cookies()  # a load balancer may need them to find the server that stored a reply

    async def close(self) -> None:
        for transport in self._transports.values():
            await transport.aclose()

    def _transport_for(self, url: httpx.URL) -> httpx.AsyncHTTPTransport:
        if (key := (url.scheme, url.host)) not in self._transports:
            self._transports[key] = transport_to(url)
        return self._transports[key]

    def _request(self, method: str, url: httpx.URL, headers: Mapping[str, str], body: bytes) -> httpx.Request:
        request = httpx.Request(
            method,
            url,
            headers=_HEADERS | {name.lower(): value for name, value in headers.items()},
            content=body or None,
            cookies=self._cookies,
            extensions={"timeout": {"connect": _CONNECT_SECONDS}},
        )
        return next(httpx.BasicAuth(url.username, url.password).auth_flow(request)) if url.userinfo else request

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
        request = self._request(method, _parsed(url), headers, body)
        transport = self._transport_for(request.url)
        try:
            response = await transport.handle_async_request(request)
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
            # A server may close a kept connection just as it is reused. SDKs then try a new one.
            response = await transport.handle_async_request(request)
        try:
            arriving.status, arriving.headers = response.status_code, dict(response.headers.items())
            if "set-cookie" in arriving.headers:
                response.request = request
                self._cookies.extract_cookies(response)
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


def _cause(error: BaseException) -> str:
    while (inner := error.__cause__ or error.__context__) and not isinstance(inner, asyncio.CancelledError):
        error = inner
    if isinstance(error, ConnectionRefusedError):
        return "connection refused"
    return str(error) or type(error).__name__
