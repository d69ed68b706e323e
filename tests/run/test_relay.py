"""The relay between a real client and the target."""

import asyncio

import httpx
from aiohttp import web

from clients.playing import case_for, small
from servers import serving
from turnproof.cassette.redact import Redactor
from turnproof.clients.network import NetworkLink
from turnproof.clients.real.relay import Relay
from turnproof.net.http import Client
from turnproof.net.server import Server
from turnproof.run.services import RunServices
from turnproof.target.model import Target
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script


def test_the_client_has_each_part_before_the_target_writes_the_next():
    arrived, tries = [], []

    async def target(request, body, path):
        tries.append(path)
        if len(tries) == 1:
            return web.Response(status=429, text="Busy.", headers={"retry-after": "0"})
        response = web.StreamResponse(headers={"x-own": "1"})
        await response.prepare(request)
        for number, part in enumerate([b"one", b"two"]):
            while len(arrived) <= number:
                await asyncio.sleep(0.005)
            await response.write(part)
        return response

    async def ask(url):
        client = Client()
        link = NetworkLink(client, RunServices(Target("t", "t")), url, {}, 2, Redactor())
        relay = Relay(Script(case_for(small(), "parallel-calls", "chat"), "m"), TargetFacts("tiny", mocked=True), link)
        server = Server(relay.handle)
        await server.start()
        try:
            async with httpx.AsyncClient(trust_env=False) as real, real.stream("GET", f"{server.url}/v1/x") as reply:
                arrived.append((reply.status_code, reply.headers["x-own"]))
                async for part in reply.aiter_raw():
                    arrived.append(part)
        finally:
            await server.stop()
            await client.close()
        return relay.hops[0].exchange

    with serving(target) as url:
        exchange = asyncio.run(ask(url))
    assert arrived == [(200, "1"), b"one", b"two"]
    assert (exchange.body, exchange.incident) == (b"onetwo", "retried")
