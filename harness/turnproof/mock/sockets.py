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
    """Takes a reply as server-sent events, and sends the data of each as one message on the socket."""

    is_socket = True

    def __init__(self, request: web.BaseRequest, body: bytes, socket: web.WebSocketResponse) -> None:
        super().__init__(request, body)
        self.method = "POST"
        self._socket = socket
        self._parser = Parser()
        self._sent_final_event = False

    async def begin(self, status: int, headers: dict[str, str], length: int | None = None) -> None:
        self.status = status
        self._headers = dict(self.extra_headers)

    async def _send(self, chunk: bytes, *, last: bool = False) -> None:
        for event in self._parser.feed(chunk):
            if event.data == DONE:
                continue
            event_type = _FRAMES.read_frame(event.data.encode())[0]
            if event_type in _FRAMES.terminal or event_type == "error":
                self._sent_final_event = True
            await self._socket.send_str(event.data)
        if last and not self._sent_final_event:
            await self._socket.close()  # on a socket, a reply has no other way to end early

    async def send_json(self, document: Json, status: int = 200) -> None:
        """On a socket, only an error comes as one document."""
        self.status = status
        data = jsonio.encode(_FRAMES.error_frame(status, as_object(document)))
        self._keep(data, last=True)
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
