"""A turn that goes to the upstream as it came, stored history and all."""

from contextlib import aclosing

from gateway import wire
from gateway.core import ApiError, read_error


async def forward(turn, protocol, url):
    body = turn.apply("upstream_body", dict(turn.body)) if turn.body else None
    async with wire.call_upstream(turn, turn.request.method, url.raw_path_qs, body) as response:
        if wire.is_stream(response):
            return await _relay(turn, protocol, response)
        document = await wire.read_json(response)
        if not response.ok:
            raise read_error(document, response.status)
        return wire.json_response(turn, document or {})


async def _relay(turn, protocol, response):
    stream, opening, ended, error = wire.Stream(turn), {}, False, wire.cut_short()
    try:
        async with aclosing(wire.read_frames(turn, response)) as batches:
            async for frames in batches:
                for frame in frames:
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
