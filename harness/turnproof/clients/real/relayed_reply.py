"""A reply on its way from the target to a real client. The client gets each part as soon as the relay has it."""

from __future__ import annotations

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress

from aiohttp import web

from turnproof.mock.replay import hang_up
from turnproof.wire import Exchange

_MOST_PAUSES = 1000  # of a millisecond each, in one reply


class RelayedReply:
    def __init__(self, dropped_headers: Collection[str]) -> None:
        self._dropped_headers = dropped_headers
        self._response = web.StreamResponse(status=502)
        self._has_head = False
        self._is_complete = False
        self._parts: asyncio.Queue[bytes | None] = asyncio.Queue()  # empty for the head, and None for the end

    def begin(self, status: int, headers: Mapping[str, str]) -> None:
        """An error waits for `end`, since the request may yet be sent again."""
        if status < 400:
            self._set_head(status, headers)

    async def add_chunk(self, chunk: bytes) -> bool:
        if self._has_head:
            self._parts.put_nowait(chunk)
        return False  # the relay reads on even if the client has left

    def end(self, exchange: Exchange) -> None:
        if exchange.status and not self._has_head:
            self._set_head(exchange.status, exchange.headers)
            for chunk in exchange.chunks:
                self._parts.put_nowait(chunk)
        self._is_complete = exchange.ending == "complete"
        self._parts.put_nowait(None)

    def _set_head(self, status: int, headers: Mapping[str, str]) -> None:
        self._response.set_status(status)
        for name, value in headers.items():
            if name not in self._dropped_headers:
                self._response.headers[name] = value
        self._has_head = True
        self._parts.put_nowait(b"")

    async def write_to(self, request: web.BaseRequest) -> web.StreamResponse:
        response, written = self._response, 0
        with suppress(ConnectionError):  # the client left
            while (part := await self._parts.get()) is not None:
                if not response.prepared:
                    await response.prepare(request)
                await response.write(part)
                written += 1
                # Without a pause a client gets all parts in one read, and some then lose them if the stream is cut.
                await asyncio.sleep(0.001 if written < _MOST_PAUSES else 0)
        return response if self._is_complete else hang_up(request, response)
