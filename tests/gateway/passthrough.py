"""A turn that goes to the upstream as it came, stored history and all."""

from contextlib import aclosing

from aiohttp import WSMsgType

from gateway import responses, wire
from gateway.core import ApiError, Frame, dumps, encode, loads, read_error
from gateway.mending import Mender

PASS = "pass"


async def forward(turn, protocol, url):
    body = turn.apply("upstream_body", dict(turn.body)) if turn.request.body_exists else None
    async with wire.call_upstream(turn, turn.request.method, url.raw_path_qs, body) as response:
        if (
            response.ok
            and turn.route == "create"
            and wire.is_stream(response) != turn.apply("mode_of_reply", turn.stream)
        ):
            raise ApiError(502, "The upstream did not answer in the mode that was asked for.")
        if wire.is_stream(response):
            return await _relay(turn, protocol, response)
        document = await wire.read_json(response)
        if not response.ok:
            raise read_error(document, response.status)
        return wire.json_response(turn, document or {})


async def forward_frames(turn):
    """A turn on a WebSocket goes to the upstream's own, which is kept until a turn fails."""
    connection, gateway, stream = turn.connection, turn.gateway, wire.Stream(turn)
    if connection.upstream is None or connection.upstream.closed:
        connection.upstream = await gateway.session.ws_connect(gateway.upstream_url + responses.PATH, max_msg_size=0)
    body = turn.apply("upstream_body", {key: value for key, value in turn.body.items() if key != "stream"})
    await connection.upstream.send_str(encode(dumps({"type": "response.create", **body})).decode())
    while (message := await connection.upstream.receive()).type is WSMsgType.TEXT:
        frame = Frame(loads(message.data))
        if frame.type == "error":
            await connection.upstream.close()  # a `response.failed` may follow, and is no part of the next turn
            raise read_error(frame.data, frame.data.get("status", 502))
        stream.add([frame])
        await stream.flush()
        if responses.is_terminal(frame):
            return
    raise wire.cut_short()


async def _relay(turn, protocol, response):
    stream, opening, ended, error = wire.Stream(turn), {}, False, wire.cut_short()
    mender = Mender(turn.client)
    try:
        async with aclosing(wire.read_frames(turn, response)) as batches:
            async for frames in batches:
                for frame in frames:
                    mender.mend(frame)
                    if frame.type == "response.created":
                        opening = dict(frame.data["response"])
                    ended = ended or protocol.is_terminal(frame)
                    stream.add([frame])
                await stream.flush()
    except ApiError as cause:
        error = cause
    if not ended:
        stream.add(protocol.error_frames(turn.apply("error", error), opening))
    return await stream.close()
