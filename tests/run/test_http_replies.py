"""Unusual HTTP: we read the replies that OpenAI's SDK reads, and refuse those that it refuses."""

import asyncio
import gzip
import json
import zlib

import brotli
import pytest
from aiohttp import web

from servers import case, chat_reply, model_server, serving, session_for
from turnproof.net.http import Client
from turnproof.net.websocket import Socket

BODY = chat_reply("OK.").body
JSON = "content-type: application/json"
MANY = {f"x-trace-{number}": "1" for number in range(140)}


def reply(*headers, body=BODY):
    return "\r\n".join(["HTTP/1.1 200 OK", JSON, *headers, f"content-length: {len(body)}", "", ""]).encode() + body


def encoded(coding, body):
    return reply(f"content-encoding: {coding}", body=body)


READABLE = {
    "140 headers": reply(*(f"{name}: {value}" for name, value in MANY.items())),
    "a long header": reply("x-long: " + "a" * 30_000),
    "a folded header": reply("x-folded: a\r\n b"),
    "bare line feeds": reply().replace(b"\r\n", b"\n"),
    "early hints": b"HTTP/1.1 103 Early Hints\r\n\r\n" + reply(),
    "two equal lengths": reply(f"content-length: {len(BODY)}"),
    "two equal types": reply(JSON),
    "a length beside chunked": reply("transfer-encoding: chunked", body=b"%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY)),
    "deflate": encoded("deflate", zlib.compress(BODY)),
    "raw deflate": encoded("deflate", zlib.compress(BODY, wbits=-15)),
    "gzip with padding": encoded("gzip", gzip.compress(BODY) + bytes(9)),
    "gzip twice": encoded("gzip, GZIP", gzip.compress(gzip.compress(BODY))),
    "brotli": encoded("br", brotli.compress(BODY)),
    "an unknown coding": encoded("utf-8", BODY),
}
BROKEN = {
    "gzip without its end": encoded("gzip", gzip.compress(BODY)[:-8]),
    "gzip with a wrong checksum": encoded("gzip", gzip.compress(BODY)[:-8] + bytes(8)),
    "deflate that is called gzip": encoded("gzip", zlib.compress(BODY)),
    "two different lengths": reply("content-length: 3"),
    "no status line": b"Hello\r\n\r\n",
}
REPLIES = READABLE | BROKEN


def answering(raw, posts):
    def answer(body, request):
        if "Say OK." in json.dumps(body):
            return chat_reply("OK.")
        posts.append(body)
        request.transport.write(raw)
        request.transport.close()
        return web.Response()

    return serving(model_server(answer))


@pytest.mark.parametrize("name", REPLIES)
def test_only_a_broken_reply_is_a_finding_and_it_is_not_asked_for_again(name):
    posts = []
    with answering(REPLIES[name], posts) as url, session_for(url) as session:
        result = session.run(case("turns: [{user: Hi., model: [{say: OK.}]}]", "chat-plain-resent")).result
    assert [finding.rule for finding in result.findings] == (["wire.connection-broken"] if name in BROKEN else [])
    assert len(posts) == 1


@pytest.mark.parametrize("name", REPLIES)
def test_the_sdk_agrees(name):
    openai = pytest.importorskip("openai")
    with answering(REPLIES[name], []) as url, openai.OpenAI(base_url=url, api_key="none", max_retries=0) as sdk:
        try:
            text = sdk.chat.completions.create(model="tiny", messages=[]).choices[0].message.content
        except openai.APIConnectionError:
            text = None
    assert text == (None if name in BROKEN else "OK.")


def test_a_handshake_and_a_request_to_our_server_may_have_many_headers():
    async def handle(request, body, path):
        if "upgrade" not in request.headers:
            return web.Response()
        socket = web.WebSocketResponse()
        socket.headers.update(MANY)
        await socket.prepare(request)
        async for _ in socket:
            await socket.send_json({"type": "response.completed"})
        return socket

    async def ask(url):
        client, socket = Client(), Socket()
        try:
            headers = {**MANY, "x-long": "a" * 30_000}
            return await client.send("GET", url, deadline=5, headers=headers), await socket.turn(url, {}, {}, 5, None)
        finally:
            await client.close()
            await socket.close()

    with serving(handle) as url:
        assert [(each.status, each.ending) for each in asyncio.run(ask(url))] == [(200, "complete")] * 2
