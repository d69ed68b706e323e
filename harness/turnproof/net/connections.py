"""The open connections of the HTTP client."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx

from turnproof.net.routing import certificates_for, proxy_for, uses_tls

_KEEP_ALIVE_SECONDS = 4  # uvicorn closes an idle connection after 5 s


def transport_to(url: str) -> httpx.AsyncHTTPTransport:
    """It keeps one idle connection. Unlike `httpx.AsyncClient`, it has no cookies and follows no redirect."""
    trusted = certificates_for(url)
    proxy = None
    if proxy_url := proxy_for(url):
        proxy = httpx.Proxy(proxy_url, ssl_context=trusted if uses_tls(proxy_url) else None)
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=1, keepalive_expiry=_KEEP_ALIVE_SECONDS)
    return httpx.AsyncHTTPTransport(verify=trusted, proxy=proxy, limits=limits)


class Connections:
    """Each connection has a transport of its own, since httpx looks at all of a pool's on every request."""

    def __init__(self) -> None:
        self._idle: defaultdict[tuple[str, bytes], list[httpx.AsyncHTTPTransport]] = defaultdict(list)  # by origin
        self._is_closed = False

    @asynccontextmanager
    async def borrow(self, url: httpx.URL, *, fresh: bool) -> AsyncIterator[httpx.AsyncHTTPTransport]:
        """A `fresh` connection serves only this request."""
        idle = self._idle[url.scheme, url.netloc]
        transport = idle.pop() if idle and not fresh else transport_to(str(url))
        try:
            yield transport
        finally:
            if fresh or self._is_closed:
                await transport.aclose()
            else:
                idle.append(transport)

    async def close(self) -> None:
        """A connection that is in use is closed when its request ends."""
        self._is_closed = True
        for idle in list(self._idle.values()):
            while idle:
                await idle.pop().aclose()
