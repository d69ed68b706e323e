"""HTTP towards the upstream and towards the client."""

import asyncio
from contextlib import asynccontextmanager

from aiohttp import ClientError, web

from gateway import sse
from gateway.core import ApiError, dumps, encode, loads, read_error


def cut_short():
    return ApiError(502, "The upstream closed the stream before the reply was complete.", "upstream_cut")


@asynccontextmanager
async def call_upstream(turn, method, target, body):
    gateway = turn.gateway
    headers = {"content-type": "application/json", "anthropic-version": "2023-06-01"}
    if turn.upstream in ("messages", "pass") and "anthropic-beta" in turn.request.headers:
        headers["anthropic-beta"] = turn.request.headers["anthropic-beta"]
    headers = turn.apply("upstream_headers", headers)
    data = None if body is None else encode(dumps(body))
    try:
        for left in reversed(range(turn.apply("attempts", 1))):
            response = await gateway.session.request(method, gateway.upstream_url + target, data=data, headers=headers)
            if not left or not (response.status == 429 or response.status >= 500):
                break
            response.close()
    except ClientError as error:
        raise ApiError(502, f"The upstream cannot be reached: {error}", "upstream_cut") from None
    try:
        yield response
    finally:
        if turn.apply("hang_up", True):
            response.close()
        else:
            gateway.left_open.append(response)


def is_stream(response):
    return response.content_type == "text/event-stream"


async def read_json(response):
    """The body; an error's body may be any text."""
    try:
        text = await response.text()
        return loads(text) if text else None
    except ClientError:
        raise cut_short() from None
    except ValueError:
        if response.ok:
            raise ApiError(502, "The upstream's reply is not JSON.") from None
        return text


async def raise_for_status(response):
    if not response.ok:
        raise read_error(await read_json(response), response.status)


async def read_frames(turn, response):
    """The upstream's events, as a lazy batch for each network read."""
    parser = sse.Parser()
    try:
        async for read in response.content.iter_any():
            chunks = turn.flow("upstream_bytes", [read])
            yield turn.flow("upstream_frame", (frame for chunk in chunks for frame in parser.feed(chunk)))
    except ClientError:
        raise cut_short() from None


def json_response(turn, document, status=200):
    if status == 200:
        document = turn.apply("document", document)
    response = web.Response(status=status, body=encode(dumps(document)), content_type="application/json")
    return turn.apply("response", response)


class Stream:
    """An event stream to the client, over HTTP or a WebSocket. Frames queue up until `flush`."""

    def __init__(self, turn):
        self._turn, self._count, self._queue = turn, 0, []
        headers = {"content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache"}
        self._response = turn.apply("response", web.StreamResponse(headers=headers))

    def add(self, frames):
        for frame in self._turn.flow("frame", frames):
            if self._turn.client == "responses" and isinstance(frame.data, dict):
                frame.data["sequence_number"], self._count = self._count, self._count + 1
            (frame,) = self._turn.flow("numbered_frame", [frame])
            self._queue += [frame] if self._turn.connection else self._turn.flow("bytes", [sse.write(frame)])

    async def flush(self):
        queue, self._queue = self._queue, []
        if self._turn.connection:
            for frame in queue:
                await self._turn.connection.send(frame)
            return
        await self._response.prepare(self._turn.request)
        # Once a switch has chosen the bytes, each of its pieces is a write of its own.
        for piece in queue if self._turn.gateway.hooks["bytes"] else [b"".join(queue)]:
            if piece:
                await self._response.write(piece)

    async def close(self):
        await self.flush()
        await asyncio.sleep(self._turn.apply("linger", 0))
        return self._response
