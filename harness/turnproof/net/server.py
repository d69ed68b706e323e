"""The HTTP server under the mock model and under replay."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import web

from turnproof.errors import InputError
from turnproof.net import http2

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 128_000_000
# HTTP sets no limit to headers. aiohttp's own are 128 of 8 kB, which a few proxies and cookies can pass.
MOST_HEADERS = 10_000
LONGEST_HEADER = 100_000

# Takes the request, its body, and its path with the query.
Handler = Callable[[web.BaseRequest, bytes, str], Awaitable[web.StreamResponse]]


class _Connection(web.RequestHandler):
    _is_new = True
    _refuser: http2.Refuser | None = None

    def data_received(self, data: bytes) -> None:
        if self._is_new and data.startswith(http2.PREFACE[:4]):
            self._refuser = http2.Refuser()
        self._is_new = False
        if self._refuser and self.transport:
            self.transport.write(self._refuser.answer(data))
        else:
            super().data_received(data)


class Server:
    def __init__(self, handler: Handler, host: str = LOOPBACK, port: int = 0) -> None:
        self._handler = handler
        self._host = host
        self.port = port

    @property
    def url(self) -> str:
        """The root URL, as a client on this machine reaches it."""
        host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(self._host, self._host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    async def start(self) -> None:
        family = socket.AF_INET6 if ":" in self._host else socket.AF_INET
        try:
            listener = socket.create_server((self._host, self.port), family=family, backlog=512)
        except (OSError, OverflowError) as error:
            reason = str(getattr(error, "strerror", None) or error).split(" (while")[0]
            raise InputError(f"The mock cannot listen on {self._host}:{self.port}: {reason}.") from error
        self.port = listener.getsockname()[1]
        loop = asyncio.get_running_loop()
        requests = partial(web.BaseRequest, loop=loop, client_max_size=MAX_REQUEST_BYTES)
        # Cancelling the handler is how the mock learns that its client has left.
        self._server = web.Server(self._serve, request_factory=requests, handler_cancellation=True)
        connections = partial(
            _Connection,
            self._server,
            loop=loop,
            access_log=None,  # type: ignore[arg-type]  # aiohttp documents None for no log
            max_headers=MOST_HEADERS,
            max_field_size=LONGEST_HEADER,
            max_line_size=LONGEST_HEADER,
        )
        self._listening = await loop.create_server(connections, sock=listener, backlog=512, start_serving=False)
        try:
            await self._listening.start_serving()
        except asyncio.CancelledError:  # the caller will not stop a server that has not started
            self._listening.close()
            raise

    async def stop(self) -> None:
        self._listening.close()
        for connection in self._server.connections:
            connection.force_close()
        await self._server.shutdown(0.1)
        await self._listening.wait_closed()

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get("expect", "").lower() == "100-continue":  # curl waits for this before a large body
            await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            request.writer.output_size = 0
        return await self._handler(request, await request.read(), request.raw_path)
