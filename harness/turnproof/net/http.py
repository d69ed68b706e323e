"""The HTTP client. Whatever a server does, a request ends in an exchange, within its deadline and in bounded memory."""

from __future__ import annotations

import asyncio
import zlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import httpx

from turnproof import __version__
from turnproof.net.inflating import Inflater
from turnproof.net.routing import transport_to
from turnproof.wire import Ending, Exchange, Incident

MAX_BYTES = 64_000_000
MAX_EVENTS = 500_000
_CONNECT_SECONDS = 10.0
_BYTE_FOR_BYTE = "latin-1"  # a cookie goes back as it came, whatever its bytes
_HEADERS = {"user-agent": f"turnproof/{__version__}", "accept": "*/*", "accept-encoding": "gzip"}

# Sees each chunk as it arrives. Returning True hangs up.
Watcher = Callable[[bytes], Awaitable[bool]]


@dataclass(slots=True)
class _Arriving:
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    chunks: list[bytes] = field(default_factory=list)
    incident: Incident | None = None


class Client:
    """It calls httpx's transports itself: the layers of `AsyncClient` above them add a quarter to a request's cost."""

    def __init__(self) -> None:
        self._transports: dict[tuple[str, str, bool], httpx.AsyncHTTPTransport] = {}
        self._cookies = httpx.Cookies()  # a load balancer may need them to find the server that stored a reply

    @property
    def cookies(self) -> list[str]:
        return [cookie.value.strip('"') for cookie in self._cookies.jar if cookie.value]

    async def close(self) -> None:
        for transport in self._transports.values():
            await transport.aclose()

    def _transport_for(self, url: httpx.URL, once: bool) -> httpx.AsyncHTTPTransport:
        if (key := (url.scheme, url.host, once)) not in self._transports:
            self._transports[key] = transport_to(url, keeps_connection=not once)
        return self._transports[key]

    def _request(self, method: str, url: httpx.URL, headers: Mapping[str, str], body: bytes) -> httpx.Request:
        request = httpx.Request(
            method,
            url,
            headers=_HEADERS | {name.lower(): value for name, value in headers.items()},
            content=body or None,
            extensions={"timeout": {"connect": _CONNECT_SECONDS}},
        )
        if self._cookies:
            request.headers.encoding = _BYTE_FOR_BYTE
            self._cookies.set_cookie_header(request)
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
        once: bool = False,
    ) -> Exchange:
        """A server may close a kept connection just as it is reused. Like an SDK, this then tries a new one, and notes
        that as an incident. A request that may arrive only `once` gets a new connection from the start.
        """
        headers, arriving, detail = dict(headers or {}), _Arriving(), ""
        ending: Ending
        try:
            async with asyncio.timeout(deadline):  # httpx's own timeouts never trip on endless pings
                ending = await self._fetch(self._request(method, _parsed(url), headers, body), arriving, watcher, once)
        except TimeoutError:
            ending, detail = "deadline", f"{'no end' if arriving.status else 'no reply'} within {deadline:g} s"
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.InvalidURL) as error:
            ending, detail = "unreachable", _cause(error)
        except httpx.LocalProtocolError:  # its message would quote the header, which may be the key
            ending, detail = "unreachable", "a header has characters that HTTP does not allow"
        except (httpx.HTTPError, zlib.error) as error:
            ending, detail = "cut", _cause(error)
        chunks = tuple(arriving.chunks)
        return Exchange(
            method, url, body, arriving.status, chunks, headers, arriving.headers, ending, detail, arriving.incident
        )

    async def _fetch(self, request: httpx.Request, arriving: _Arriving, watcher: Watcher | None, once: bool) -> Ending:
        transport = self._transport_for(request.url, once)
        try:
            response = await transport.handle_async_request(request)
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
            if once:
                raise
            arriving.incident = "sent-again"
            response = await transport.handle_async_request(request)
        try:
            arriving.status, arriving.headers = response.status_code, dict(response.headers.items())
            if "set-cookie" in arriving.headers:
                response.request, response.headers.encoding = request, _BYTE_FOR_BYTE
                self._cookies.extract_cookies(response)
            return await _read_body(response, arriving, watcher)
        finally:
            await response.aclose()


async def _read_body(response: httpx.Response, arriving: _Arriving, watcher: Watcher | None) -> Ending:
    inflater = Inflater(arriving.headers.get("content-encoding", ""))
    room, events = MAX_BYTES, 0
    async for raw in response.aiter_raw():
        chunk = inflater.feed(raw, room)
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
