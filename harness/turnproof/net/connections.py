"""Sending a request with httpx. All HTTP goes out through here: that of `http.Client` and of the recording proxy.

It uses httpx's transports and not its `AsyncClient`, so nothing adds cookies, follows a redirect or tries again.
"""

from __future__ import annotations

import base64
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache

import httpx

from turnproof.net.routing import certificates_for, proxy_for, uses_tls

_KEEP_ALIVE_SECONDS = 4  # uvicorn closes an idle connection after 5 s


class Connections:
    """Each connection has a transport of its own, since httpx looks at all of a pool's on every request."""

    def __init__(self) -> None:
        self._idle: defaultdict[tuple[str, bytes], list[httpx.AsyncHTTPTransport]] = defaultdict(list)  # by origin
        self._is_closed = False

    @asynccontextmanager
    async def send(self, request: httpx.Request, *, fresh: bool = False) -> AsyncIterator[httpx.Response]:
        """Yield the reply with its body still unread. A `fresh` connection serves only this request."""
        idle = self._idle[request.url.scheme, request.url.netloc]
        transport = idle.pop() if idle and not fresh else _new_transport(str(request.url))
        try:
            response = await transport.handle_async_request(request)
            try:
                yield response
            finally:
                await response.aclose()  # it closes a connection whose reply has not ended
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


def _new_transport(url: str) -> httpx.AsyncHTTPTransport:
    trusted = certificates_for(url)
    proxy = None
    if proxy_url := proxy_for(url):
        proxy = httpx.Proxy(proxy_url, ssl_context=trusted if uses_tls(proxy_url) else None)
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=1, keepalive_expiry=_KEEP_ALIVE_SECONDS)
    return httpx.AsyncHTTPTransport(verify=trusted, proxy=proxy, limits=limits)


@lru_cache(maxsize=64)
def split_credentials(url: str) -> tuple[httpx.URL, Mapping[str, str]]:
    """The URL without its user and password, and the `authorization` header that they stand for, if it has any."""
    parsed = httpx.URL(url)
    if not parsed.userinfo:
        return parsed, {}
    credentials = base64.b64encode(f"{parsed.username}:{parsed.password}".encode()).decode()
    return parsed.copy_with(userinfo=b""), {"authorization": f"Basic {credentials}"}
