"""The HTTP client. Whatever a server does, a request ends in an exchange, within its deadline and in bounded memory."""

from __future__ import annotations

import asyncio
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field

import httpx

from turnproof import __version__
from turnproof.cassette.compression import Undecodable
from turnproof.net.connections import Connections, split_credentials
from turnproof.net.cookies import Cookies
from turnproof.net.failures import describe
from turnproof.net.inflating import Decoder
from turnproof.wire import Ending, Exchange, Incident, Watcher

MAX_BYTES = 64_000_000
MAX_EVENTS = 500_000
_CONNECT_SECONDS = 10
_HEADERS = {"user-agent": f"turnproof/{__version__}", "accept": "*/*", "accept-encoding": "gzip"}

# Sees the status and the headers of a reply, before its body arrives.
HeadWatcher = Callable[[int, Mapping[str, str]], None]
# Is awaited before a request is sent a second time, and raises to prevent that.
BeforeResend = Callable[[], Awaitable[None]]


@dataclass(slots=True)
class _Arriving:
    """A reply, as far as it has arrived."""

    cookies: Cookies
    watcher: Watcher | None
    head_watcher: HeadWatcher | None
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    chunks: list[bytes] = field(default_factory=list)


class Client:
    def __init__(self) -> None:
        self._connections = Connections()
        self._cookie_values: set[str] = set()
        self._own_cookies = self.new_cookies()

    @property
    def cookies(self) -> list[str]:
        """The value of each cookie that any of its jars has held, for redaction."""
        return list(self._cookie_values)

    def new_cookies(self) -> Cookies:
        return Cookies(self._cookie_values)

    async def close(self) -> None:
        await self._connections.close()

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
        cookies: Cookies | None = None,
        head_watcher: HeadWatcher | None = None,
        before_resend: BeforeResend | None = None,
    ) -> Exchange:
        """A server may close a kept connection just as it is reused. Like an SDK, this then tries a new one, and notes
        that as an incident. A request that may arrive only `once` gets a new connection from the start.
        """
        headers = dict(headers or {})
        arriving = _Arriving(cookies or self._own_cookies, watcher, head_watcher)
        ending: Ending
        incident: Incident | None = None
        detail = ""
        try:
            request = _request(method, url, arriving.cookies, headers, body)
            try:
                ending = await self._fetch(request, arriving, deadline, fresh=once)
            except httpx.TransportError as error:
                if once or arriving.status or not _is_hang_up(error):
                    raise
                if before_resend:
                    await before_resend()
                incident = "sent-again"
                ending = await self._fetch(request, arriving, deadline, fresh=True)
        except TimeoutError:
            ending, detail = "deadline", f"{'no end' if arriving.status else 'no reply'} within {deadline:g} s"
        except (httpx.TransportError, httpx.InvalidURL, OSError, UnicodeError, zlib.error, Undecodable) as error:
            ending, detail = _ending_of(error, has_begun=bool(arriving.status))
        return Exchange(
            method=method,
            url=url,
            request_body=body,
            request_headers=headers,
            status=arriving.status,
            headers=arriving.headers,
            chunks=tuple(arriving.chunks),
            ending=ending,
            detail=detail,
            incident=incident,
        )

    async def _fetch(self, request: httpx.Request, arriving: _Arriving, deadline: float, *, fresh: bool) -> Ending:
        # httpx's own timeouts are for each read, and never trip on endless pings.
        async with asyncio.timeout(deadline), self._connections.send(request, fresh=fresh) as response:
            _read_head(request, response, arriving)
            return await _read_body(response, arriving)


def _request(method: str, url: str, cookies: Cookies, headers: Mapping[str, str], body: bytes) -> httpx.Request:
    address, credentials = split_credentials(url)
    own = {name.lower(): value for name, value in headers.items()}
    sent = cookies.added_to(str(address), {**_HEADERS, **own, **credentials})
    return httpx.Request(
        method,
        address,
        headers=[(name.encode(), value.encode(errors="surrogateescape")) for name, value in sent.items()],
        content=body or None,
        extensions={"timeout": {"connect": _CONNECT_SECONDS}},
    )


def _read_head(request: httpx.Request, response: httpx.Response, arriving: _Arriving) -> None:
    arriving.status = response.status_code
    raw_headers = response.headers.raw
    for raw_name, raw_value in raw_headers:
        name, value = raw_name.decode("latin-1").lower(), raw_value.decode(errors="replace")
        if name in arriving.headers:
            value = f"{arriving.headers[name]}, {value}"
        arriving.headers[name] = value
    if "set-cookie" in arriving.headers:
        arriving.cookies.keep(str(request.url), raw_headers)
    if arriving.head_watcher:
        arriving.head_watcher(arriving.status, arriving.headers)


async def _read_body(response: httpx.Response, arriving: _Arriving) -> Ending:
    """The chunks are kept as the server wrote them."""
    decoder = Decoder(arriving.headers.get("content-encoding", ""))
    room, events = MAX_BYTES, 0
    raw_chunks: AsyncIterator[bytes] = response.aiter_raw()
    has_ended = False
    while not has_ended:
        raw = await anext(raw_chunks, None)
        has_ended = raw is None
        chunk = decoder.finish() if raw is None else decoder.feed(raw, room)
        room -= len(chunk)
        events += max(1, chunk.count(b"data:"))
        if room < 0 or events > MAX_EVENTS:
            arriving.chunks = [b"".join(arriving.chunks[:100])[:100_000] or chunk[:100_000]]
            return "too-large"
        if chunk:
            arriving.chunks.append(chunk)
            if arriving.watcher and await arriving.watcher(chunk):
                return "left"
    return "complete"


def _is_hang_up(error: Exception) -> bool:
    """httpx has one class of error for a server that hangs up and for one whose reply is not HTTP."""
    if isinstance(error, httpx.RemoteProtocolError):
        return "disconnected" in str(error)
    return isinstance(error, httpx.ReadError | httpx.WriteError)


def _ending_of(error: Exception, *, has_begun: bool) -> tuple[Ending, str]:
    if isinstance(error, httpx.InvalidURL | httpx.UnsupportedProtocol | httpx.LocalProtocolError | UnicodeError):
        # The error's own message may quote the header, which may be the key.
        return "unreachable", "the URL or a header has characters that HTTP does not allow"
    if isinstance(error, httpx.ConnectTimeout):
        return "unreachable", f"no connection within {_CONNECT_SECONDS} s"
    if isinstance(error, httpx.ProxyError):
        return "unreachable", f"the proxy answered {error}"
    if isinstance(error, httpx.ConnectError):
        return "unreachable", describe(error)
    if isinstance(error, Undecodable):
        return "cut", f"the body {error}"
    if has_begun and isinstance(error, httpx.RemoteProtocolError):
        return "cut", "the connection was closed before the reply's end, or its framing was broken"
    if not has_begun and _is_hang_up(error):
        return "cut", "the server hung up without a reply"
    return "cut", describe(error)
