import asyncio
import gzip
import re
import signal
import socket
import subprocess
import sys
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from turnproof.cassette.store import load
from turnproof.cli.record import record
from turnproof.errors import InputError, TargetError
from turnproof.mock.proxy import Proxy, parse_server_url

KEY = "key-0123456789abcdef"


class Server:
    """Sends one event, and the rest only when it is released."""

    def __init__(self):
        self.release = asyncio.Event()
        self.seen = []

    async def __call__(self, request):
        self.seen.append((request.raw_path, request.headers.get("authorization"), await request.content.read()))
        if request.path.endswith("/moved"):
            return web.Response(status=307, headers={"location": "/v1/elsewhere"})
        if request.path.endswith("/zipped"):
            headers = {"content-encoding": "gzip", "set-cookie": "id=c00k1e-value"}
            return web.Response(status=401, body=gzip.compress(f"bad key {KEY}".encode()), headers=headers)
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        await response.write(b"data: 1\n\n")
        await self.release.wait()
        if request.path.endswith("/cut"):
            request.transport.close()
        else:
            await response.write(b"data: 2\n\n")
        return response


@asynccontextmanager
async def proxied(suffix="", user=""):
    server, kept = Server(), []
    async with asyncio.timeout(20), RawTestServer(server) as running, aiohttp.ClientSession() as client:
        proxy = Proxy(parse_server_url(f"http://{user}127.0.0.1:{running.port}{suffix}"), kept.append)
        async with proxy.listening("127.0.0.1", 0) as address:
            yield server, kept, client, address
        server.release.set()


def test_a_stream_is_relayed_as_it_comes_and_kept_with_its_boundaries():
    async def run():
        async with proxied("/openai/v1?version=1") as (server, kept, client, address):
            headers = {"authorization": KEY}
            reply = await client.post(f"{address}/responses?a=%26", data=b"hello", headers=headers)
            assert await reply.content.readexactly(9) == b"data: 1\n\n"
            server.release.set()
            assert await reply.content.read() == b"data: 2\n\n"
            assert server.seen == [("/openai/v1/responses?version=1&a=%26", KEY, b"hello")]
            assert [(each.chunks, each.ending) for each in kept] == [((b"data: 1\n\n", b"data: 2\n\n"), "complete")]

    asyncio.run(run())


def test_a_cut_reaches_the_client_and_a_client_that_leaves_is_recorded():
    async def run():
        async with proxied() as (server, kept, client, address):
            reply = await client.post(f"{address}/left")
            await reply.content.readexactly(9)
            reply.close()
            while not kept:
                await asyncio.sleep(0.005)
            server.release.set()
            with pytest.raises(aiohttp.ClientPayloadError):
                await (await client.post(f"{address}/cut")).read()
            assert [(each.body, each.ending) for each in kept] == [(b"data: 1\n\n", "left"), (b"data: 1\n\n", "cut")]

    asyncio.run(run())


def test_a_redirect_is_passed_on_and_never_followed():
    async def run():
        async with proxied() as (server, _, client, address):
            async with client.get(f"{address}/moved", allow_redirects=False) as reply:
                assert (reply.status, reply.headers["location"]) == (307, "/v1/elsewhere")
            assert len(server.seen) == 1

    asyncio.run(run())


def test_the_user_in_the_servers_url_replaces_the_clients_key():
    async def run():
        async with proxied(user="ann:p%40ss@") as (server, _, client, address):
            await client.get(f"{address}/moved", headers={"Authorization": KEY}, allow_redirects=False)
            assert server.seen == [("/moved", "Basic YW5uOnBAc3M=", b"")]

    asyncio.run(run())


def test_certificates_that_cannot_be_read_are_refused_before_any_request(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent.pem"))
    with pytest.raises(TargetError, match="SSL_CERT_FILE"):
        Proxy(parse_server_url("https://127.0.0.1:1"), print)


def test_a_server_that_is_down_is_a_502_that_says_so():
    async def run(port):
        kept = []
        proxy = Proxy(parse_server_url(f"http://127.0.0.1:{port}"), kept.append)
        async with proxy.listening("127.0.0.1", 0) as address, aiohttp.request("GET", address) as reply:
            assert reply.status == 502
            assert f"cannot reach 127.0.0.1:{port}" in await reply.text()
        assert kept[0].ending == "unreachable"

    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        asyncio.run(run(unused.getsockname()[1]))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_saves_after_each_exchange_and_when_it_is_stopped(tmp_path, stop):
    path = tmp_path / "out.yaml"
    command = [sys.executable, "-c", "import typer; from turnproof.cli.record import record; typer.run(record)"]

    async def run():
        server = Server()
        async with asyncio.timeout(60), RawTestServer(server) as running, aiohttp.ClientSession() as client:
            options = ["--url", f"http://127.0.0.1:{running.port}", "-o", path]
            process = await asyncio.create_subprocess_exec(*command, *options, stdout=subprocess.PIPE)
            try:
                address = re.search(r"client at (http://127\.0\.0\.1:\d+)", (await process.stdout.readline()).decode())[
                    1
                ]
                refused = await client.get(f"{address}/zipped?key={KEY}", headers={"authorization": f"Bearer {KEY}"})
                assert await refused.text() == f"bad key {KEY}"
                assert load(path).hops[0].exchange.body == b"bad key REDACTED"
                async with client.post(f"{address}/v1/responses") as open_stream:
                    await open_stream.content.readexactly(9)
                    process.send_signal(stop)
                    return (await process.communicate())[0].decode(), process.returncode
            finally:
                server.release.set()
                if process.returncode is None:
                    process.kill()
                    await process.wait()

    log, code = asyncio.run(run())
    assert code == 0 and "Saved 2 exchanges" in log
    assert [entry.exchange.ending for entry in load(path).hops] == ["complete", "left"]
    assert not re.search(f"{KEY}|c00k1e", log + path.read_text())


def test_bad_options_are_refused_and_touch_no_file(tmp_path):
    old = tmp_path / "old.yaml"
    old.write_text("mine")
    with pytest.raises(InputError, match="--force"):
        record("http://127.0.0.1:1", old)
    with pytest.raises(InputError, match="http or https URL"):
        record("localhost:8000", old, force=True)
    assert old.read_text() == "mine"
