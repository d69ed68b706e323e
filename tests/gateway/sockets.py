"""Responses over a WebSocket: turns one after another, and unstored replies that live as long as the connection."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from gateway import passthrough, responses, translate, wire
from gateway.core import ApiError, dumps, encode, read_body, refuse
from gateway.turn import Turn


@dataclass
class Connection:
    socket: web.WebSocketResponse
    held: dict = field(default_factory=dict)  # records by id, stored or not
    finished: int = 0  # turns
    upstream: Any = None  # the model's WebSocket, where frames are handed through

    async def send(self, frame):
        await self.socket.send_str(encode(frame.data if isinstance(frame.data, str) else dumps(frame.data)).decode())


async def converse(gateway, request):
    connection = Connection(web.WebSocketResponse(max_msg_size=0, compress=False))
    await connection.socket.prepare(request)
    try:
        with suppress(ConnectionError):  # the client has left
            async for message in connection.socket:
                turn = Turn(gateway, request, "responses", "create", connection=connection)
                await _answer(turn, message.data)
                if not turn.apply("stay_open", True):
                    await connection.socket.close()
    finally:
        if connection.upstream:
            await connection.upstream.close()
    return connection.socket


async def _answer(turn, data):
    try:
        body = read_body(data)
        if body.pop("type", None) != "response.create":
            raise refuse("A message has to be a `response.create`.", param="type")
        turn.body = turn.apply("body", {**body, "stream": True})
        await (passthrough.forward_frames(turn) if turn.upstream == passthrough.PASS else translate.create(turn))
    except ApiError as error:
        turn.reply.error = turn.apply("error", error)
        stream = wire.Stream(turn)
        stream.add([responses.envelope(turn.reply.error)])
        await stream.close()
    if not turn.reply.error:
        turn.connection.finished += 1
    elif turn.apply("evicts", True):
        turn.connection.held.pop(turn.body.get("previous_response_id"), None)
