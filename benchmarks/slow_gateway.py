"""A server that takes 200 ms a turn: it waits, and passes the request on to the mock model."""

from __future__ import annotations

import asyncio
import os

import aiohttp
from aiohttp import web


async def main() -> None:
    async def relay(request: web.BaseRequest) -> web.StreamResponse:
        if request.method == "POST":
            await asyncio.sleep(0.2)
        url, body = os.environ["UPSTREAM_URL"] + request.raw_path, await request.read()
        async with client.request(request.method, url, data=body) as reply:
            return web.Response(status=reply.status, body=await reply.read(), content_type=reply.content_type)

    server = web.Server(relay, access_log=None)
    async with aiohttp.ClientSession() as client:
        listening = await asyncio.get_running_loop().create_server(server, "127.0.0.1", int(os.environ["PORT"]))
        await listening.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
