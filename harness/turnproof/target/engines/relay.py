"""A bridge on a loopback port, for code that runs inside an engine's own process. Each request is a connection.

    engine  {"tokens": [...], "constraint": ..., "temperature": ...}    the prompt, and what it knows of the request
    relay   try 2 17 18 19 20                                           two tokens of reasoning, and two others
    engine  yes                                                         its constraint admits them; or `no`
    relay   say 17                                                      a step
    relay   stop 20                                                     the last step; or `length`, or `error`

The engine closes the connection when it wants no more.
"""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing, suppress

import aiohttp

from turnproof.net.server import LOOPBACK, MAX_REQUEST_BYTES
from turnproof.target.engines.bridge import Bridge


class Relay:
    def __init__(self, bridge: Bridge, until_idle: Callable[[], Awaitable[None]] | None = None) -> None:
        """`until_idle` is for an engine that cannot close its connection. It returns once no request is under way."""
        self._bridge = bridge
        self._until_idle = until_idle
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> int:
        """Returns the port."""
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0, limit=MAX_REQUEST_BYTES, backlog=512)
        port: int = self._server.sockets[0].getsockname()[1]
        return port

    async def stop(self) -> None:
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(self._serve(reader, writer))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: writer.close())

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        lines: asyncio.Queue[bytes] = asyncio.Queue()
        waits = [_read_until_closed(reader, lines), self._play(lines, writer)]
        tasks = [asyncio.ensure_future(each) for each in waits]
        if self._until_idle:
            tasks.append(asyncio.ensure_future(self._until_idle()))
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()

    async def _play(self, lines: asyncio.Queue[bytes], writer: asyncio.StreamWriter) -> None:
        def send(word: str, numbers: Sequence[int]) -> None:
            writer.write(f"{word} {' '.join(map(str, numbers))}\n".encode())

        async def admits(free: Sequence[int], bound: Sequence[int]) -> bool:
            send("try", [len(free), *free, *bound])
            return await lines.get() == b"yes\n"

        request = json.loads((await lines.get()).decode(errors="replace"))
        tokens = request.pop("tokens")
        request |= {"prompt": self._bridge.vocabulary.decode(tokens), "prompt_tokens": len(tokens)}
        with suppress(aiohttp.ClientError):  # the engine takes a connection that ends too soon for an error
            async with aclosing(self._bridge.steps(request, admits)) as steps:
                async for step in steps:
                    send(step.finish or "say", step.tokens)


async def _read_until_closed(reader: asyncio.StreamReader, lines: asyncio.Queue[bytes]) -> None:
    with suppress(ConnectionError):
        async for line in reader:
            lines.put_nowait(line)
