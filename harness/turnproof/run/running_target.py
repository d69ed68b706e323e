"""The target of a run and the mock model behind it: starting them, finding their URLs, and stopping them."""

from __future__ import annotations

import asyncio
import os

from turnproof import protocols
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.clients.services import TryId
from turnproof.errors import TargetError
from turnproof.mock.model import MODEL, MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.net.http import Client
from turnproof.net.server import Server
from turnproof.run.state import RunState
from turnproof.target import engines
from turnproof.target.connecting import Credentials, listed_model, read_version, wait_until_up
from turnproof.target.engines.pool import ServerPool
from turnproof.target.launch import Launched
from turnproof.target.log import Log
from turnproof.target.model import Route, Target, api_url
from turnproof.target.variables import fill_url

_DEADLINES_TO_RECOVER = 6


class RunningTarget:
    def __init__(self, target: Target, state: RunState, open_turns: OpenTurns) -> None:
        self.target = target
        self.http = Client()
        self.url: str | None = None  # once the target is there
        self.launched: Launched | None = None  # if turnproof starts the target by its command
        self.credentials: Credentials | None = None
        self._state = state
        self._open_turns = open_turns
        self._mock: Server | None = None
        self._pool: ServerPool | None = None  # if turnproof starts an engine
        self._routes_in_use: dict[TryId, str | None] = {}
        self._is_out_of_reach = False  # `current_model` has failed to open it

    @property
    def log(self) -> Log | None:
        """That of a target which turnproof has started."""
        if self._pool:
            return self._pool.servers.log
        return self.launched.log if self.launched else None

    async def start_mock(self) -> str | None:
        """Start the mock model, if the target needs one, and return its URL."""
        if not self.target.mocked:
            return None
        if self._mock is None:
            mock = Server(MockModel(self._open_turns).handle, self.target.upstream_host, self.target.upstream_port)
            await mock.start()
            self._mock = mock
        return self._mock.url

    async def stop_mock(self) -> None:
        mock, self._mock = self._mock, None
        if mock:
            await mock.stop()

    async def close(self) -> None:
        if self.launched:
            await asyncio.to_thread(self.launched.remove)
        if self._pool:
            await self._pool.servers.close()
        await self.http.close()
        await self.stop_mock()

    async def open(self, route: Route, protocol: str) -> Credentials:
        """Start the mock and the target, or wait for a target that someone else starts. A second call does nothing."""
        if self.credentials and not self._is_out_of_reach:
            return self.credentials
        mock_url = await self.start_mock()
        await self._prepare_launch(mock_url)
        env = self.launched.env if self.launched else {**os.environ, "UPSTREAM_URL": mock_url or ""}
        self.credentials = Credentials(self.target, env)
        self._state.redactor = Redactor(self.credentials.secrets)

        if self.launched:
            await self.launched.start(self.http)
            self.url = self.launched.url
        elif self._pool:
            await self._pool.servers.open()
            return self.credentials  # each route has a URL of its own
        elif self.target.url:
            self.url = fill_url(self.target.url, env)
        else:
            self.url = mock_url  # the reference target is the mock itself
        assert self.url

        headers = self.credentials.headers(route, protocols.by_name(protocol))
        if not (self.launched or self.target.is_reference):
            await wait_until_up(self.http, self.target, self.url, headers)
        if not self._state.version:
            self._state.version = await read_version(self.http, self.target, self.url, headers, self.launched)
        return self.credentials

    async def _prepare_launch(self, mock_url: str | None) -> None:
        if self.target.start:
            self.launched = Launched(self.target, self.target.start, mock_url)
        elif self.target.engine:
            assert mock_url
            engine = engines.by_name(self.target.engine)
            servers = await asyncio.to_thread(engine.find_servers, self.target, mock_url, self.http)
            self._pool = ServerPool(servers)
            self._state.version = servers.version

    async def use_route(self, route: Route, try_id: TryId) -> str:
        """Returns the route's URL. An engine has a server for each route, and stops none that is in use."""
        self._routes_in_use[try_id] = route.name
        if self._pool:
            return await self._pool.url_of(route, self._routes_in_use.values())
        return self.url or ""

    def release_route(self, try_id: TryId) -> None:
        self._routes_in_use.pop(try_id, None)

    def route_of(self, try_id: TryId) -> str | None:
        return self._routes_in_use.get(try_id)

    async def crash(self, route_name: str | None) -> str | None:
        """How the server for this route has ended by itself, if turnproof has started it and it has."""
        if self._pool:
            return await self._pool.crash(route_name or "")
        return self.launched.crash() if self.launched else None

    async def forget_server_of(self, route_name: str | None) -> None:
        """The engine's next case on this route starts another."""
        assert self._pool
        await self._pool.stop(route_name or "")

    async def restart(self, try_id: TryId | None) -> str:
        """Restart the server that this try has to itself, and return its URL, which may be a new one."""
        if self._pool:
            assert try_id
            route = self.target.route(self._routes_in_use[try_id])
            await self._pool.stop(route.name or "")
            return await self.use_route(route, try_id)
        assert self.launched
        await asyncio.to_thread(self.launched.stop)
        await self.launched.start(self.http)
        self.url = self.launched.url
        return self.url

    async def wait_until_responsive(self) -> None:
        if self.url:
            deadline = _DEADLINES_TO_RECOVER * self.target.deadline
            await self.http.send("GET", api_url(self.url, "/models"), deadline=deadline)

    async def model_of(self, route: Route, url: str, headers: dict[str, str]) -> str:
        """The route's own model, or else the one that the target lists."""
        models = self._state.models
        if route.name not in models:
            mock_model = MODEL if self.target.mocked else None
            models[route.name] = route.model or await listed_model(self.http, url, headers, mock_model)
        return models[route.name]

    async def current_model(self, route: Route, protocol: str) -> str | None:
        """As `model_of`, but it opens the target, and gives None where that fails."""
        if self._is_out_of_reach:
            return None
        try:
            credentials = await self.open(route, protocol)
        except TargetError:
            self._is_out_of_reach = True
            return None
        if not self.url:
            return None
        return await self.model_of(route, self.url, credentials.headers(route, protocols.by_name(protocol)))

    def log_tail(self) -> str:
        return self.log.tail() if self.log else ""

    def explain_failed_probe(self, problem: str, *, mock_was_missed: bool) -> str:
        """What to tell the user when not even the plainest turn works."""
        details = problem + self.log_tail()
        if self.target.engine:
            title = engines.by_name(self.target.engine).title
            return f"{title} does not answer the plainest turn.{self._advice()} {details}"
        if mock_was_missed and self._mock:
            advice = f"Point its upstream at {self._mock.url} (or {self._mock.url}/v1)."
            if self._open_turns.unmatched:
                return f"The target called the mock model without the turn's text. {advice} {details}"
            return f"The target never called the mock model. {advice} {details}"
        where = public_url(self.url or "")
        advice = "Check the URL, the model and --target-protocol."
        return f"The target at {where} does not answer the plainest turn. {advice} {details}"

    def _advice(self) -> str:
        return self._pool.servers.advice if self._pool else ""
