"""What the client takes from its surroundings: proxies, cookies, and credentials in a URL."""

import asyncio

import pytest
from aiohttp import web

from servers import serving
from turnproof.errors import TargetError
from turnproof.net.http import Client
from turnproof.net.routing import proxy_for
from turnproof.net.websocket import Socket


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def server():
    """Its URL, and the requests that it got."""
    seen = []

    async def handle(request, body, path):
        seen.append(request)
        return web.Response(headers={"set-cookie": "backend=7"})

    with serving(handle) as url:
        yield url, seen


def get(*urls, headers=None):
    async def send():
        client = Client()
        try:
            return [await client.send("GET", url, deadline=5, headers=headers) for url in urls]
        finally:
            await client.close()

    return asyncio.run(send())


def test_a_cookie_goes_back_and_a_target_may_replace_our_headers(server):
    url, seen = server
    get(url, url, headers={"User-Agent": "agent/1"})
    assert [request.headers.get("cookie") for request in seen] == [None, "backend=7"]
    assert seen[0].headers.getall("user-agent") == ["agent/1"]


def test_credentials_in_a_url_are_basic_authentication(server):
    url, seen = server
    get(url.replace("//", "//me:secret@"))
    assert seen[0].headers["authorization"] == "Basic bWU6c2VjcmV0"


def test_a_proxy_gets_remote_traffic_and_no_netrc_is_read(server, monkeypatch, tmp_path):
    url, seen = server
    (tmp_path / "netrc").write_text("default login me password secret\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("HTTP_PROXY", url)
    get("http://gateway.invalid/v1/models")
    asyncio.run(Socket().turn("http://gateway.invalid/v1/responses", {}, {}, 5, None))
    assert [(request.host, request.headers.get("authorization")) for request in seen] == [("gateway.invalid", None)] * 2


def test_which_proxy_is_chosen(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "127.0.0.1:3128")
    monkeypatch.setenv("NO_PROXY", ".inside.invalid")
    assert proxy_for("https://gateway.invalid/v1") == "http://127.0.0.1:3128"
    assert proxy_for("https://a.inside.invalid:8443/v1") is proxy_for("http://localhost:4000") is None
    assert proxy_for("http://127.0.0.2:4000") is proxy_for("http://[::1]:4000") is None
    monkeypatch.setenv("HTTPS_PROXY", "socks5://127.0.0.1:1080")
    with pytest.raises(TargetError, match="not an HTTP proxy"):
        proxy_for("https://gateway.invalid/v1")


def test_what_came_before_a_connection_broke_is_kept_and_a_delete_is_not_sent_twice():
    methods = []

    async def handle(reader, writer):
        methods.append((await reader.readuntil(b"\r\n\r\n")).split()[0])
        if methods[-1] == b"GET":
            writer.write(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n1\r\na\r\n1\r\nb\r\n1\r\nc\r\n")
        writer.close()

    async def send():
        client = Client()
        async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
            url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            cut = await client.send("GET", url, deadline=5, watcher=lambda _: asyncio.sleep(0.05))
            dropped = await client.send("DELETE", url, deadline=5, once=True)
        await client.close()
        return cut, dropped

    cut, dropped = asyncio.run(send())
    assert (cut.body, cut.ending, dropped.ending, methods) == (b"abc", "cut", "cut", [b"GET", b"DELETE"])
