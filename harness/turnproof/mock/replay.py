"""Serving a cassette over HTTP. Nothing here can reach the network."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import partial

from aiohttp import web

from turnproof.cassette.matching import Matcher, Miss
from turnproof.cassette.model import Cassette
from turnproof.jsonio import encode, parse_or_none
from turnproof.mock.sockets import SocketWriter, converse, wants_socket

MISS_STATUS = 599
MISS_HEADER = "x-turnproof-miss"
HOP_HEADER = "x-turnproof-entry"

# The body is stored decompressed, and this connection frames it anew.
_FRAMING = {"content-length", "content-encoding", "transfer-encoding", "connection", "keep-alive"}
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_UNSENDABLE = re.compile("[\0-\x08\x0a-\x1f\x7f\ud800-\udfff]")


class Replayer:
    def __init__(self, cassette: Cassette, *, repeat: bool = False) -> None:
        self._hops = cassette.hops
        self._matcher = Matcher(cassette, repeat=repeat)

    async def handle(self, request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        if wants_socket(request):
            return await converse(request, partial(self._frames, path))
        # aiohttp has already decompressed the body.
        sent = {name.lower(): value for name, value in request.headers.items() if name.lower() not in _FRAMING}
        found = self._matcher.match(request.method, path, body, sent)
        if isinstance(found, Miss):
            return _error(MISS_STATUS, "cassette_miss", found.message, {MISS_HEADER: "1"})
        exchange, label = self._hops[found].exchange, {HOP_HEADER: str(found)}
        if not exchange.status and exchange.ending == "cut":
            return hang_up(request, web.Response())
        if not exchange.status:
            message = f"The recorded request got no reply ({exchange.detail or exchange.ending})."
            return _error(504 if exchange.ending == "deadline" else 502, "no_reply_recorded", message, label)
        headers = {
            name: _UNSENDABLE.sub(" ", value)
            for name, value in exchange.headers.items()
            if name not in _FRAMING and _HEADER_NAME.fullmatch(name)
        }
        if exchange.ending != "cut" and len(exchange.chunks) <= 1:
            return web.Response(status=exchange.status, headers=headers | label, body=exchange.body)
        response = web.StreamResponse(status=exchange.status, headers=headers | label)
        with suppress(ConnectionError):  # the client left
            await response.prepare(request)
            for chunk in filter(None, exchange.chunks):
                await response.write(chunk)
        return hang_up(request, response) if exchange.ending == "cut" else response

    async def _frames(self, path: str, body: bytes, writer: SocketWriter) -> None:
        found = self._matcher.match("POST", path, body)
        if isinstance(found, Miss):
            return await writer.send_json({"error": {"message": found.message, "code": "cassette_miss"}}, MISS_STATUS)
        exchange = self._hops[found].exchange
        if exchange.status and not exchange.ok:
            return await writer.send_json(parse_or_none(exchange.body), exchange.status)
        return await writer.end(exchange.body)


def hang_up(request: web.BaseRequest, response: web.StreamResponse) -> web.StreamResponse:
    """Close the connection once all that was written has gone out, so that the reply never ends properly."""
    if request.transport:
        request.transport.close()
    return response


def _error(status: int, code: str, message: str, headers: dict[str, str]) -> web.Response:
    body = {"type": "error", "error": {"message": message, "type": code, "param": None, "code": code}}
    # The vendors' SDKs retry a 5xx unless told not to, and a second try cannot go better.
    headers = {**headers, "x-should-retry": "false"}
    return web.Response(status=status, headers=headers, body=encode(body), content_type="application/json")
