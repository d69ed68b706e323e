"""The mock's side of a WebSocket: each `response.create` is answered as the streamed POST that it stands for."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from turnproof import jsonio, protocols
from turnproof.conversation import Failure
from turnproof.jsonio import Json, as_object
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.common import DONE, openai_error
from turnproof.protocols.sse import Parser

_, _FRAMES = protocols.over_socket()


def wants_socket(request: web.BaseRequest) -> bool:
    return request.headers.get("upgrade", "").lower() == "websocket" and request.path.endswith("/responses")


class SocketWriter(ReplyWriter):
    is_socket = True

    def __init__(self, request: web.BaseRequest, body: bytes, socket: web.WebSocketResponse) -> None:
        super().__init__(request, body)
        self.method = "POST"
        self.ended = False
        self._socket = socket
        self._parser = Parser()

    async def begin(self, status: int, headers: dict[str, str], length: int | None = None) -> None:
        self.status, self._headers = status, dict(self.notes)

    async def _send(self, chunk: bytes, *, last: bool = False) -> None:
        for event in self._parser.feed(chunk):
            if event.data != DONE:
                self.ended = self.ended or _FRAMES.read_frame(event.data.encode())[0] in (*_FRAMES.terminal, "error")
                await self._socket.send_str(event.data)
        if last and not self.ended:
            await self._socket.close()  # the only way for a reply to end early here

    async def send_json(self, document: Json, status: int = 200) -> None:
        self.status, data = status, jsonio.encode(_FRAMES.error_frame(status, as_object(document)))
        self.keep(data, last=True)
        await self._socket.send_str(data.decode())


async def converse(
    request: web.BaseRequest, answer: Callable[[bytes, SocketWriter], Awaitable[None]]
) -> web.StreamResponse:
    """Serve a socket, one turn after another, until the client closes it."""
    socket = web.WebSocketResponse(max_msg_size=0, compress=False)
    await socket.prepare(request)
    with suppress(ConnectionError):  # the client left
        async for message in socket:
            frame = as_object(jsonio.parse_or_none(message.data)) if message.type is WSMsgType.TEXT else {}
            body = jsonio.encode(_FRAMES.request_of(frame))
            writer = SocketWriter(request, body, socket)
            if frame.get("type") == "response.create":
                await answer(body, writer)
            else:
                await writer.send_json(openai_error(Failure("A message has to be a `response.create`.", 400)), 400)
    return socket
