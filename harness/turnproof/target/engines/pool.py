"""An engine has one server for each route. They are started when they are needed, and only a few run at a time."""

from __future__ import annotations

import asyncio
from collections.abc import Collection

from turnproof.target.engines.base import Servers
from turnproof.target.model import Route

_MOST_RUNNING = 3


class ServerPool:
    def __init__(self, servers: Servers) -> None:
        self.servers = servers
        self._urls: dict[str, str] = {}  # of those that run, the one used last at the end
        self._starting = asyncio.Lock()

    async def url_of(self, route: Route, in_use: Collection[str | None]) -> str:
        """Start the route's server, unless it runs. Those that were idle longest make room for it."""
        name = route.name or ""
        if name not in self._urls:
            async with self._starting:
                idle = [other for other in self._urls if other not in in_use and other != name]
                for other in idle[: max(0, len(self._urls) + 1 - _MOST_RUNNING)]:
                    await self.stop(other)
                self._urls[name] = self._urls.get(name) or await self.servers.start(route)
        self._urls[name] = self._urls.pop(name)
        return self._urls[name]

    async def crash(self, route_name: str) -> str | None:
        """How the route's server has ended by itself, if it has."""
        url = self._urls.get(route_name)
        if url is None:
            return None
        crash = await self.servers.crash(route_name)
        was_stopped_meanwhile = self._urls.get(route_name) != url
        return None if was_stopped_meanwhile else crash

    async def stop(self, route_name: str) -> None:
        del self._urls[route_name]
        await self.servers.stop(route_name)
