"""The client's side of a WebSocket. As over HTTP, a turn always ends in an exchange, within its deadline."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import aiohttp

from turnproof import jsonio, protocols
from turnproof.jsonio import Object
from turnproof.net import http
from turnproof.net.routing import proxy_for
from turnproof.wire import UPGRADE, Ending, Exchange, Watcher

_, _FRAMES = protocols.over_socket()

_TOO_BIG = aiohttp.WSCloseCode.MESSAGE_TOO_BIG
_AFTER_ERROR_SECONDS = 0.25  # for a `response.failed` that may follow an error


class Socket:
    """One connection. It is opened by its first turn, and again only after a turn that failed."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._after_error = False

    async def close(self) -> None:
        session, socket, self._session, self._socket = self._session, self._socket, None, None
        if socket:
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), 0.1)  # a server in mid-reply does not answer
        if session:
            await session.close()

    async def turn(
        self, url: str, headers: Mapping[str, str], body: Object, deadline: float, watcher: Watcher | None
    ) -> Exchange:
        asked = Exchange("POST", url, jsonio.encode(body), request_headers={**headers, **UPGRADE})
        chunks: list[bytes] = []
        try:
            async with asyncio.timeout(deadline):
                reused = self._socket is not None and self._after_error
                exchange = await self._talk(asked, headers, body, chunks, watcher)
                if reused and exchange.ending == "cut" and not chunks:  # a server may hang up after an error
                    await self.close()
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
            return replace(asked, ending="unreachable", detail=error.strerror or "no connection")
        except aiohttp.ClientResponseError as error:
            return _no_upgrade(asked, "cut", f"was refused with HTTP {error.status}")
        except aiohttp.ClientError as error:
            return _no_upgrade(asked, "cut", f"failed ({type(error).__name__})")
        with suppress(ConnectionError, aiohttp.ClientError):
            await socket.send_str(jsonio.encode(_FRAMES.create_frame(body)).decode())
            return await self._listen(socket, asked, chunks, watcher)
        return replace(asked, ending="cut", detail="the socket was closed")

    async def _connect(self, url: str, headers: Mapping[str, str]) -> aiohttp.ClientWebSocketResponse:
        async def refuse(_session: object, _context: object, redirect: aiohttp.TraceRequestRedirectParams) -> None:
            redirect.response.close()
            raise aiohttp.ClientResponseError(redirect.response.request_info, (), status=redirect.response.status)

        no_redirects = aiohttp.TraceConfig()
        no_redirects.on_request_redirect.append(refuse)
        # The upgrade has the turn's deadline and no shorter one: a server that is merely busy is not at fault.
        self._session = aiohttp.ClientSession(trace_configs=[no_redirects], timeout=aiohttp.ClientTimeout(total=None))
        self._socket = await self._session.ws_connect(
            url, headers=headers, proxy=proxy_for(url), max_msg_size=http.MAX_BYTES
        )
        return self._socket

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
                message = await socket.receive(_AFTER_ERROR_SECONDS if self._after_error else None)
            except TimeoutError:
                return asked
            if isinstance(message.data, aiohttp.WebSocketError) and message.data.code == _TOO_BIG:
                return replace(asked, ending="too-large")
            if message.type not in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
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
