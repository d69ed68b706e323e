"""Serving a cassette over HTTP. Nothing here can reach the network."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from aiohttp import web

from turnproof.cassette.matching import Matcher, Miss
from turnproof.cassette.model import Cassette
from turnproof.jsonio import encode, parse_or_none
from turnproof.mock.sockets import SocketWriter, converse, wants_socket
from turnproof.wire import Exchange

MISS_STATUS = 599
MISS_HEADER = "x-turnproof-miss"
HOP_HEADER = "x-turnproof-entry"

# These headers are not replayed, since the body is stored decompressed and this connection frames it anew.
_FRAMING = {"content-length", "content-encoding", "transfer-encoding", "connection", "keep-alive"}
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_UNSENDABLE = re.compile("[\0-\x08\x0a-\x1f\x7f\ud800-\udfff]")


class Replayer:
    def __init__(self, cassette: Cassette, *, repeat: bool = False) -> None:
        self._hops = cassette.hops
        self._matcher = Matcher(cassette, repeat=repeat)

    async def handle(self, request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        if wants_socket(request):
            return await converse(request, partial(self._answer_on_socket, path))
        # aiohttp has already decompressed the body.
        headers = {name.lower(): value for name, value in request.headers.items() if name.lower() not in _FRAMING}
        found = self._matcher.match(request.method, path, body, headers)
        if isinstance(found, Miss):
            return _error(MISS_STATUS, "cassette_miss", found.message, {MISS_HEADER: "1"})
        return await _replay(request, self._hops[found].exchange, {HOP_HEADER: str(found)})

    async def _answer_on_socket(self, path: str, body: bytes, writer: SocketWriter) -> None:
        found = self._matcher.match("POST", path, body)
        if isinstance(found, Miss):
            await writer.send_json({"error": {"message": found.message, "code": "cassette_miss"}}, MISS_STATUS)
            return
        exchange = self._hops[found].exchange
        if exchange.status and not exchange.ok:
            await writer.send_json(parse_or_none(exchange.body), exchange.status)
        else:
            await writer.end(exchange.body)


async def _replay(request: web.BaseRequest, recorded: Exchange, extra_headers: dict[str, str]) -> web.StreamResponse:
    """Reply as the recorded server did: in the same chunks, and with a dropped connection where it had one."""
    was_cut = recorded.ending == "cut"
    if not recorded.status:
        if was_cut:
            return hang_up(request, web.Response())
        status = 504 if recorded.ending == "deadline" else 502
        message = f"The recorded request got no reply ({recorded.detail or recorded.ending})."
        return _error(status, "no_reply_recorded", message, extra_headers)

    headers = _sendable(recorded.headers) | extra_headers
    if not was_cut and len(recorded.chunks) <= 1:
        return web.Response(status=recorded.status, headers=headers, body=recorded.body)
    response = web.StreamResponse(status=recorded.status, headers=headers)
    with suppress(ConnectionError):  # the client left
        await response.prepare(request)
        for chunk in filter(None, recorded.chunks):
            await response.write(chunk)
    return hang_up(request, response) if was_cut else response


def _sendable(recorded: Mapping[str, str]) -> dict[str, str]:
    """A cassette may have been edited by hand, so its headers need not be valid HTTP."""
    headers = {}
    for name, value in recorded.items():
        if name not in _FRAMING and _HEADER_NAME.fullmatch(name):
            headers[name] = _UNSENDABLE.sub(" ", value)
    return headers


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
