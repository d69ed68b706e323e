"""The HTTP client. Whatever a server does, a request ends in an exchange, within its deadline and in bounded memory."""

from __future__ import annotations

import asyncio
import base64
import os
import zlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import aiohttp
from yarl import URL

from turnproof import __version__
from turnproof.net.cookies import Cookies
from turnproof.net.inflating import Inflater
from turnproof.net.routing import certificates, proxy_for
from turnproof.wire import Ending, Exchange, Incident, Watcher

MAX_BYTES = 64_000_000
MAX_EVENTS = 500_000
_TIMEOUTS = aiohttp.ClientTimeout(total=None, sock_connect=10)
_LONGEST_HEADER = 100_000
_HEADERS = {"user-agent": f"turnproof/{__version__}", "accept": "*/*", "accept-encoding": "gzip"}
_UNREACHABLE = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    aiohttp.InvalidURL,
    aiohttp.ServerTimeoutError,
)


@dataclass(slots=True)
class _Arriving:
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    chunks: list[bytes] = field(default_factory=list)
    incident: Incident | None = None


class Client:
    """It is aiohttp's, whose request costs a third of httpx's, and whose pool does not slow down as it grows."""

    def __init__(self) -> None:
        self._sessions: dict[tuple[str, str | None, bool], tuple[aiohttp.ClientSession, str | None]] = {}
        self._cookies = Cookies()

    @property
    def cookies(self) -> list[str]:
        return self._cookies.values

    async def close(self) -> None:
        for session, _ in self._sessions.values():
            await session.close()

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
            async with asyncio.timeout(deadline):  # a timeout for each read never trips on endless pings
                try:
                    response = await self._ask(method, url, headers, body, once)
                except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError) as error:
                    if once or isinstance(error, _UNREACHABLE):
                        raise
                    arriving.incident = "sent-again"
                    response = await self._ask(method, url, headers, body, once=True)
                ending = await self._read(response, arriving, watcher)
        except _UNREACHABLE as error:
            ending, detail = "unreachable", _cause(error)
        except TimeoutError:
            ending, detail = "deadline", f"{'no end' if arriving.status else 'no reply'} within {deadline:g} s"
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, zlib.error) as error:
            ending, detail = "cut", _cause(error)
        except ValueError:  # its message may quote the header, which may be the key
            ending, detail = "unreachable", "the URL or a header has characters that HTTP does not allow"
        chunks = tuple(arriving.chunks)
        return Exchange(
            method, url, body, arriving.status, chunks, headers, arriving.headers, ending, detail, arriving.incident
        )

    async def _ask(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes, once: bool
    ) -> aiohttp.ClientResponse:
        address, credentials = _parsed(url)
        if (key := (address.scheme, address.host, once)) not in self._sessions:
            self._sessions[key] = _session(address, keeps_connections=not once), proxy_for(url)
        session, proxy = self._sessions[key]
        own = {name.lower(): value for name, value in headers.items()}
        sent = _HEADERS | self._cookies.headers_for(str(address)) | own | credentials
        return await session.request(
            method, address, headers=sent, data=body or None, proxy=proxy, allow_redirects=False
        )

    async def _read(self, response: aiohttp.ClientResponse, arriving: _Arriving, watcher: Watcher | None) -> Ending:
        try:
            pairs = [
                (name.decode("latin-1").lower(), value.decode(errors="replace")) for name, value in response.raw_headers
            ]
            arriving.status = response.status
            for name, value in pairs:
                arriving.headers[name] = f"{arriving.headers[name]}, {value}" if name in arriving.headers else value
            if "set-cookie" in arriving.headers:
                self._cookies.keep(str(response.url), (value for name, value in pairs if name == "set-cookie"))
            return await _read_body(response, arriving, watcher)
        finally:
            response.release()  # it closes a connection whose reply has not ended


def _session(url: URL, *, keeps_connections: bool) -> aiohttp.ClientSession:
    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(
            limit=0,
            force_close=not keeps_connections,
            ssl=certificates() if url.scheme == "https" else False,  # loading them is slow
            **({"keepalive_timeout": 4} if keeps_connections else {}),  # type: ignore[arg-type]  # uvicorn waits 5 s
        ),
        timeout=_TIMEOUTS,
        cookie_jar=aiohttp.DummyCookieJar(),
        auto_decompress=False,
        max_field_size=_LONGEST_HEADER,
    )
    session._retry_connection = False  # or it would send a DELETE again, and not tell
    return session


async def _read_body(response: aiohttp.ClientResponse, arriving: _Arriving, watcher: Watcher | None) -> Ending:
    inflater = Inflater(arriving.headers.get("content-encoding", ""))
    room, events = MAX_BYTES, 0
    async for raw in _chunks(response.content):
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


async def _chunks(content: aiohttp.StreamReader) -> AsyncIterator[bytes]:
    """The body as the server wrote it. When the connection breaks, aiohttp raises before it gives what it has."""
    try:
        while not content.at_eof():
            yield (await content.readchunk())[0]
    except (aiohttp.ClientError, aiohttp.http.HttpProcessingError):
        for chunk in content._buffer:
            yield chunk
        raise


@lru_cache(maxsize=64)
def _parsed(url: str) -> tuple[URL, dict[str, str]]:
    """The URL without its credentials, and the header that they stand for. Its escapes stay, as they may be signed."""
    parsed = URL(url, encoded=url.isascii() and " " not in url)
    if not (parsed.user or parsed.password):
        return parsed, {}
    credentials = base64.b64encode(f"{parsed.user or ''}:{parsed.password or ''}".encode()).decode()
    return parsed.with_user(None), {"authorization": f"Basic {credentials}"}


def _cause(error: BaseException) -> str:
    """In few words, and without the URL, which may hold a key."""
    if isinstance(error, aiohttp.ClientPayloadError):
        return "the connection was closed before the reply's end, or its framing was broken"
    if isinstance(error, aiohttp.ServerDisconnectedError):
        return "the server hung up without a reply"
    if isinstance(error, aiohttp.ClientResponseError | aiohttp.http.HttpProcessingError):
        return " ".join(error.message.split())
    if isinstance(error, aiohttp.ServerTimeoutError | aiohttp.InvalidURL):
        return "no connection within 10 s" if isinstance(error, TimeoutError) else "the URL is not valid"
    inner = error.__cause__ or error
    if isinstance(inner, ConnectionError) and inner.errno:
        return os.strerror(inner.errno).lower()
    return str(inner) or type(inner).__name__
