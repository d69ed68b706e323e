"""The client's side of a WebSocket. As over HTTP, a turn always ends in an exchange, within its deadline."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import aiohttp

from turnproof import jsonio, protocols
from turnproof.jsonio import Object
from turnproof.net import http
from turnproof.net.cookies import Cookies
from turnproof.net.failures import describe
from turnproof.net.routing import certificates_for, proxy_for
from turnproof.net.server import LONGEST_HEADER, MOST_HEADERS
from turnproof.wire import UPGRADE, Ending, Exchange, Watcher

_, _FRAMES = protocols.over_socket()

_TOO_BIG = aiohttp.WSCloseCode.MESSAGE_TOO_BIG
_DATA = (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY)
_AFTER_ERROR_SECONDS = 0.25  # for what may follow an error: a `response.failed`, or the end of the connection


class Socket:
    """One connection. It is opened by its first turn, and again only after a turn that failed."""

    def __init__(self, cookies: Cookies | None = None) -> None:
        self._cookies = cookies or Cookies()
        self._session: aiohttp.ClientSession | None = None
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._after_error = False
        self._unread: deque[aiohttp.WSMessage] = deque()  # what came between an error and the next turn
        self._was_sent_again = False  # the present turn, or its handshake

    async def close(self) -> None:
        session, socket, self._session, self._socket = self._session, self._socket, None, None
        self._unread.clear()
        self._after_error = False
        if socket:
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), 0.1)  # a server in mid-reply does not answer
        if session:
            await session.close()

    async def turn(
        self,
        url: str,
        headers: Mapping[str, str],
        body: Object,
        deadline: float,
        watcher: Watcher | None,
        *,
        once: bool = False,
        before_resend: http.BeforeResend | None = None,
    ) -> Exchange:
        """After an error the server may hang up. If it does so only once it has the next turn, that is sent again on
        a new connection, unless it may arrive only `once`, and this is noted as an incident.
        """
        asked = Exchange("POST", url, jsonio.encode(body), request_headers={**headers, **UPGRADE})
        self._was_sent_again = False
        if self._after_error:
            await self._wait_for_hang_up()
        may_resend = self._after_error and not once
        exchange = await self._try(asked, headers, body, deadline, watcher)
        if may_resend and exchange.ending == "cut" and not exchange.chunks:
            if before_resend:
                await before_resend()
            self._was_sent_again = True
            exchange = await self._try(asked, headers, body, deadline, watcher)
        if self._was_sent_again and exchange.incident is None:
            return replace(exchange, incident="sent-again")
        return exchange

    async def _wait_for_hang_up(self) -> None:
        """A server that closes the connection right after an error is never sent the next turn on it."""
        assert self._socket
        with suppress(TimeoutError):
            async with asyncio.timeout(_AFTER_ERROR_SECONDS):
                while (message := await self._socket.receive()).type in _DATA:
                    self._unread.append(message)
            await self.close()

    async def _try(
        self, asked: Exchange, headers: Mapping[str, str], body: Object, deadline: float, watcher: Watcher | None
    ) -> Exchange:
        chunks: list[bytes] = []
        try:
            async with asyncio.timeout(deadline):
                exchange = await self._talk(asked, headers, body, chunks, watcher)
        except TimeoutError:
            missing = f"{'no end' if chunks else 'no reply'} within {deadline:g} s"
            exchange = replace(asked, ending="deadline", detail=missing)
            if self._socket is None:
                exchange = _no_upgrade(asked, "deadline", f"got {missing}")
        if exchange.ending != "complete":
            await self.close()
        return exchange if exchange.status else replace(exchange, status=200 if chunks else 0, chunks=tuple(chunks))

    async def _talk(
        self,
        asked: Exchange,
        headers: Mapping[str, str],
        body: Object,
        chunks: list[bytes],
        watcher: Watcher | None,
    ) -> Exchange:
        try:
            socket = self._socket or await self._connect(asked.url, headers)
        except aiohttp.ClientConnectorError as error:
            return replace(asked, ending="unreachable", detail=describe(error))
        except aiohttp.ClientResponseError as error:
            return _no_upgrade(asked, "cut", f"was refused with HTTP {error.status}")
        except aiohttp.ClientError as error:
            return _no_upgrade(asked, "cut", f"failed ({type(error).__name__})")
        with suppress(ConnectionError, aiohttp.ClientError):
            await socket.send_str(jsonio.encode(_FRAMES.create_frame(body)).decode())
            return await self._listen(socket, asked, chunks, watcher)
        return replace(asked, ending="cut", detail="the socket was closed")

    async def _connect(self, url: str, headers: Mapping[str, str]) -> aiohttp.ClientWebSocketResponse:
        has_tried = False

        async def handshake(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
            """aiohttp would follow a redirect, and it repeats a handshake that was dropped without telling."""
            nonlocal has_tried
            self._was_sent_again |= has_tried
            has_tried = True
            response = await send(request)
            self._cookies.keep(url, response.raw_headers)
            if 300 <= response.status < 400:
                response.close()
                raise aiohttp.ClientResponseError(response.request_info, (), status=response.status)
            return response

        proxy, trusted = proxy_for(url), certificates_for(url)
        self._session = aiohttp.ClientSession(
            middlewares=[handshake],
            # The upgrade has the turn's deadline and no shorter one: a server that is merely busy is not at fault.
            timeout=aiohttp.ClientTimeout(total=None),
            max_headers=MOST_HEADERS,
            max_field_size=LONGEST_HEADER,
        )
        self._socket = await self._session.ws_connect(
            url, headers=self._cookies.added_to(url, headers), proxy=proxy, ssl=trusted, max_msg_size=http.MAX_BYTES
        )
        return self._socket

    async def _receive(self, socket: aiohttp.ClientWebSocketResponse) -> aiohttp.WSMessage:
        if self._unread:
            return self._unread.popleft()
        return await socket.receive(_AFTER_ERROR_SECONDS if self._after_error else None)

    async def _listen(
        self,
        socket: aiohttp.ClientWebSocketResponse,
        asked: Exchange,
        chunks: list[bytes],
        watcher: Watcher | None,
    ) -> Exchange:
        stale, self._after_error = self._after_error, False
        room, has_output = http.MAX_BYTES, False
        while True:
            try:
                message = await self._receive(socket)
            except TimeoutError:
                return asked
            if isinstance(message.data, aiohttp.WebSocketError) and message.data.code == _TOO_BIG:
                return replace(asked, ending="too-large")
            if message.type not in _DATA:
                return asked if self._after_error else replace(asked, ending="cut", detail=_closed(message))
            frame = message.data.encode() if isinstance(message.data, str) else message.data
            kind, status, event = _FRAMES.read_frame(frame)
            if frame.strip() == b"[DONE]":
                continue
            if stale and kind == "response.failed":  # this and any vendor's events so far are the turn before's
                chunks.clear()
                stale = False
                continue
            stale = stale and not kind.startswith(("response.", "error"))
            self._after_error = self._after_error or kind == "error"
            if status and not has_output:  # an error envelope stands for an HTTP error
                return replace(asked, status=status, chunks=(frame,))
            chunks.append(event)
            room, has_output = room - len(event), has_output or kind == "response.output_item.added"
            if room < 0 or len(chunks) > http.MAX_EVENTS:
                del chunks[1:]
                return replace(asked, ending="too-large")
            if watcher and await watcher(event):
                return replace(asked, ending="left")
            if kind in _FRAMES.terminal or (kind == "error" and len(chunks) == 1):
                return asked


def _no_upgrade(asked: Exchange, ending: Ending, how: str) -> Exchange:
    return replace(asked, ending=ending, detail=f"the upgrade to a WebSocket {how}", incident="no-upgrade")


def _closed(message: aiohttp.WSMessage) -> str:
    if message.type is not aiohttp.WSMsgType.CLOSE:
        return "the socket was closed"
    reason = f" and the reason {jsonio.quote(message.extra)}" if message.extra else ""
    return f"the socket was closed with code {message.data}{reason}"
