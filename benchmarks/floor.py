"""The floor: a bare async httpx loop that reads 20-event streams from a trivial aiohttp server in its own process."""

from __future__ import annotations

import asyncio
import time

_REQUESTS = 2000
_WARM_UP = 50
_EVENT = b'data: {"type":"response.output_text.delta","item_id":"msg_1","output_index":0,"delta":"some more text"}\n\n'


def floor() -> tuple[float, float]:
    """The wall and CPU seconds of one request."""
    return asyncio.run(_loop())


async def _loop() -> tuple[float, float]:
    import httpx
    from aiohttp import web

    async def answer(request: web.BaseRequest) -> web.StreamResponse:
        await request.read()
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        for _ in range(20):
            await response.write(_EVENT)
        return response

    listening = await asyncio.get_running_loop().create_server(web.Server(answer, access_log=None), "127.0.0.1", 0)
    url = f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}/v1/responses"

    async def ask(times: int) -> None:
        for _ in range(times):
            async with client.stream("POST", url, json={"model": "m", "input": "Say OK.", "stream": True}) as response:
                async for _ in response.aiter_raw():
                    pass

    async with listening, httpx.AsyncClient(trust_env=False) as client:
        await ask(_WARM_UP)
        wall, cpu = time.perf_counter(), time.process_time()
        await ask(_REQUESTS)
        return (time.perf_counter() - wall) / _REQUESTS, (time.process_time() - cpu) / _REQUESTS
