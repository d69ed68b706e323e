"""The services of a run. They own the mock model and the launched target, and start both on first use."""

from __future__ import annotations

import asyncio
import os
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from turnproof import protocols
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.clients.network import KeyRefused, NetworkLink
from turnproof.clients.services import Endpoint, JournalEntry, Progress, Runner
from turnproof.errors import TargetError, TurnproofError
from turnproof.judge.outages import possible_outages
from turnproof.mock.model import MODEL, MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.turn_script import TurnScript
from turnproof.net.http import Client
from turnproof.net.server import Server
from turnproof.run.gate import Gate
from turnproof.run.journal import Journal
from turnproof.run.probing import Prober, declared_facts
from turnproof.run.state import RunState
from turnproof.target.connecting import Credentials, listed_model, read_version, wait_until_up
from turnproof.target.launch import Launched
from turnproof.target.model import Route, Target, api_url
from turnproof.target.scripted_vllm.models import NotInThisVllm
from turnproof.target.scripted_vllm.servers import RouteError, VllmServers
from turnproof.target.secrets import secrets_of
from turnproof.target.variables import fill_url
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_Wanted = tuple[str | None, str, str | None]  # a route, a protocol, and an extension of that


class RunServices:
    def __init__(self, target: Target, state: RunState | None = None) -> None:
        self._state = state or RunState(Redactor(secrets_of(target, os.environ)))
        self.open_turns = OpenTurns()
        self.url: str | None = None  # once the target is there
        self._state.unmatched = self.open_turns.unmatched
        self._target = target
        self._client = Client()
        self._mock: Server | None = None
        self._launched: Launched | None = None
        self._vllm: VllmServers | None = None
        self._routes_in_use: dict[Runner, str | None] = {}
        self._credentials: Credentials | None = None
        self._endpoints: dict[_Wanted, Endpoint] = {}
        self._opening = asyncio.Lock()
        self._probing: defaultdict[_Wanted, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._probe_runners = (("probe", number) for number in count())
        self._told = False
        self._is_out_of_reach = False
        self._gate = Gate()
        self._journal = Journal()

    async def start_mock(self) -> str | None:
        """Start the mock model, if the target needs one, and return its URL."""
        if self._mock is None and self._target.mocked:
            mock = Server(MockModel(self.open_turns).handle, self._target.upstream_host, self._target.upstream_port)
            await mock.start()
            self._mock = mock
        return self._mock.url if self._mock else None

    async def stop_mock(self) -> None:
        mock, self._mock = self._mock, None
        if mock:
            await mock.stop()

    async def close(self) -> None:
        if self._launched:
            await asyncio.to_thread(self._launched.remove)
        await self._client.close()
        await self.stop_mock()

    async def endpoint(self, route: str | None, protocol: str, extension: str | None = None) -> Endpoint:
        wanted = (route, protocol, extension)
        if extension:
            await self.endpoint(route, protocol)
        if not self._endpoints:  # the first probe starts the target
            async with self._opening:
                if not self._endpoints:
                    await self._find_endpoint(wanted)
        async with self._probing[wanted]:
            await self._find_endpoint(wanted)
        if self._state.halted:
            raise TargetError(self._state.halted)
        return self._endpoints[wanted]

    async def _find_endpoint(self, wanted: _Wanted) -> None:
        """All cases depend on what a probe finds, so bad news that came beside other cases is checked alone."""
        route, protocol, extension = self._target.route(wanted[0]), *wanted[1:]
        for alone in (False, True):
            if self._state.halted or wanted in self._endpoints:
                return
            await self._gate.enter(runner := next(self._probe_runners), alone=alone)
            try:
                if extension:
                    found = await self._probe_extension(route, protocol, extension, runner)
                else:
                    found = await self._probe(route, protocol, runner)
                if not (self._gate.had_company(runner) and _may_come_from_load(found)):
                    self._endpoints[wanted] = found
            except TurnproofError as error:
                self._state.halted = self._state.halted or self._state.redactor.text(str(error))
            finally:
                self._routes_in_use.pop(runner, None)
                self._gate.leave(runner)

    async def _url_of(self, route: Route, user: Runner) -> str:
        """A scripted vLLM has a server for each route, which is not stopped while it is in use."""
        self._routes_in_use[user] = route.name
        return await self._vllm.url_of(route, self._routes_in_use.values()) if self._vllm else self.url or ""

    async def _probe_extension(self, route: Route, protocol: str, extension: str, runner: Runner) -> Endpoint:
        endpoint = self._endpoints[route.name, protocol, None]
        if endpoint.facts.absent or endpoint.facts.broken:
            return replace(endpoint, probes=())
        prober = self._prober(route, protocol, await self._url_of(route, runner), endpoint.headers)
        facts = await prober.extended(endpoint.facts, extension)
        return replace(endpoint, facts=facts, probes=tuple(prober.hops))

    def _prober(self, route: Route, protocol: str, url: str, headers: dict[str, str]) -> Prober:
        target, key = self._target, self._credentials.signing_key if self._credentials else None
        link = partial(
            NetworkLink,
            self._client,
            self,
            url,
            headers,
            target.deadline,
            self._state.redactor,
            not target.mocked,
            signing_key=key,
        )
        return Prober(target, route, protocols.by_name(protocol), link, self._state.redactor)

    async def _open(self, route: Route, protocol: str) -> Credentials:
        target, mock_url = self._target, await self.start_mock()
        if target.start:
            self._launched = Launched(target, target.start, mock_url)
        elif route.pair:
            self._vllm = await asyncio.to_thread(VllmServers, target, mock_url, self._client)
            self._launched, self._state.version = self._vllm.launcher, self._vllm.vllm.version
        env = self._launched.env if self._launched else {**os.environ, "UPSTREAM_URL": mock_url or ""}
        self._credentials = Credentials(target, env)
        self._state.redactor = Redactor(self._credentials.secrets)
        if self._launched:
            await self._launched.start(self._client, self._advice)
            self.url = self._launched.url
        else:
            self.url = fill_url(target.url, env) if target.url else mock_url
        assert self.url
        headers = self._credentials.headers(route, protocols.by_name(protocol))
        if not (self._launched or target.is_reference):
            await wait_until_up(self._client, target, self.url, headers)
        self._state.version = self._state.version or await read_version(
            self._client, target, self.url, headers, self._launched
        )
        return self._credentials

    async def _probe(self, route: Route, name: str, runner: Runner) -> Endpoint:
        credentials, target = self._credentials, self._target
        if credentials is None or self._is_out_of_reach:
            credentials = await self._open(route, name)
        headers = credentials.headers(route, protocols.by_name(name))
        try:
            url = await self._url_of(route, runner)
        except (NotInThisVllm, RouteError) as error:
            if len(target.routes) == 1 or (isinstance(error, RouteError) and not self._endpoints):
                raise TargetError(str(error)) from None
            why: dict[str, Any] = {"broken" if isinstance(error, RouteError) else "absent": str(error)}
            facts = replace(declared_facts(target, route, name, route.model or ""), **why)
            return Endpoint("", headers, credentials.secrets, self._state.version, facts, ())
        model = await self._model_of(route, url, headers)
        prober = self._prober(route, name, url, headers)
        try:
            facts = await prober.facts(model)
        except KeyRefused as error:
            raise TargetError(f"{error} {credentials.advice()}") from error
        reached_mock = any(hop.callee == "model" and hop.turn for hop in prober.hops)
        only = sum(len(each.protocols) for each in target.routes) == 1
        if problem := (facts.broken if only or not self._endpoints else None) or (facts.absent if only else None):
            raise TargetError(self._explain(problem, never_called=not (facts.absent or reached_mock)))
        log = self._launched.log.path if self._launched else None
        # From a container, the mock has another address than it has here.
        called = (hop.exchange.url.partition(hop.exchange.path)[0] for hop in prober.hops if hop.callee == "model")
        mock_url = next(called, "")
        return Endpoint(
            url,
            headers,
            credentials.secrets,
            self._state.version,
            facts,
            tuple(prober.hops),
            log,
            mock_url,
            signing_key=credentials.signing_key,
        )

    async def _model_of(self, route: Route, url: str, headers: dict[str, str]) -> str:
        if route.name not in self._state.models:
            mock_model = MODEL if self._target.mocked else None
            self._state.models[route.name] = route.model or await listed_model(self._client, url, headers, mock_model)
        return self._state.models[route.name]

    async def model_now(self, route_name: str | None, protocol: str) -> str | None:
        route = self._target.route(route_name)
        async with self._opening:
            if not (self._credentials or self._is_out_of_reach):
                try:
                    await self._open(route, protocol)
                except TargetError:
                    self._is_out_of_reach = True
            if self._is_out_of_reach or not (self._credentials and self.url):
                return None
            return await self._model_of(route, self.url, self._credentials.headers(route, protocols.by_name(protocol)))

    def _explain(self, problem: str, *, never_called: bool) -> str:
        log = self._launched.log.tail() if self._launched else ""
        if self._vllm:
            return f"vLLM does not answer the plainest turn.{self._advice} {problem}{log}"
        if never_called and self._mock:
            seen = (
                "called the mock model without the turn's text"
                if self.open_turns.unmatched
                else "never called the mock model"
            )
            return f"The target {seen}. Point its upstream at {self._mock.url} (or {self._mock.url}/v1). {problem}{log}"
        where = public_url(self.url or "")
        return f"The target at {where} does not answer the plainest turn. Check the URL and the model. {problem}{log}"

    @property
    def _advice(self) -> str:
        return self._vllm.vllm.advice() if self._vllm else ""

    async def halt(self, reason: str) -> str:
        if self._state.halted is None:
            self._state.halted = self._state.redactor.text(
                reason + (self._launched.log.tail() if self._launched else "")
            )
        return self._state.halted

    async def is_first_to_tell(self) -> bool:
        first, self._told = not self._told, True
        return first

    async def enter(self, runner: Runner, alone: bool, route: str | None = None) -> str | None:
        await self._gate.enter(runner, alone=alone)
        try:
            if self._state.halted:
                raise TargetError(self._state.halted)
            url = await self._url_of(self._target.route(route), runner) if self._launched else None
        except (RouteError, TargetError) as error:  # a route that fails here has started before
            self._gate.leave(runner)
            raise TargetError(str(error)) from None
        self._journal.expect(runner)
        return url

    async def had_company(self, runner: Runner) -> bool:
        return self._gate.had_company(runner)

    async def slow_down(self) -> None:
        self._gate.slow_down()

    async def forget_process(self, worker: str) -> None:
        for runner in (runner for runner in self._gate.runners if runner[0] == worker):
            await self.leave(runner)

    async def leave(self, runner: Runner, progress: Progress | None = None) -> None:
        self._journal.add(runner)
        if self._gate.is_alone(runner) and self.url and not (self._state.halted or (progress and progress.stall)):
            # Such a case may leave the target busy, and the next is not to be blamed for that.
            await self._client.send("GET", api_url(self.url, "/models"), deadline=6 * self._target.deadline)
        if progress:
            self._state.halted = self._state.halted or self._state.budget.count_case(progress)
        self._routes_in_use.pop(runner, None)
        self._gate.leave(runner)

    async def reserve(self, tokens: int, patience: float) -> int:
        if refusal := await self._state.budget.reserve(tokens, patience):
            self._state.halted = self._state.halted or refusal
            raise TargetError(self._state.halted)
        return tokens

    async def settle(self, reserved: int, used: int) -> None:
        self._state.budget.settle(reserved, used)

    async def restart(self) -> str:
        assert self._launched
        if self._vllm:
            (runner,) = self._gate.runners
            route = self._target.route(self._routes_in_use[runner])
            await self._vllm.stop(route.name or "")
            return await self._url_of(route, runner)
        await asyncio.to_thread(self._launched.stop)
        await self._launched.start(self._client)
        url = self.url = self._launched.url
        self._endpoints = {key: replace(endpoint, url=url) for key, endpoint in self._endpoints.items()}
        return url

    async def log_since(self, size: int) -> list[str]:
        assert self._launched
        return self._launched.log.last_lines(size)

    async def keep_in_journal(self, runner: Runner, entries: list[JournalEntry]) -> None:
        self._journal.add(runner, entries)

    async def wait_for_journal(self) -> None:
        await self._journal.wait_for_cases_under_way()

    async def sources_of(self, strays: set[str], own_marker: str) -> tuple[Hop, ...]:
        return self._journal.sources_of(strays, own_marker)

    async def open_turn(self, turn_script: TurnScript) -> None:
        self.open_turns.open(turn_script)

    async def release(self, marker: str, number: int) -> None:
        self.open_turns.release(marker, number)

    async def collect(self, marker: str, number: int) -> tuple[Exchange, ...]:
        return await self.open_turns.collect(marker, number)

    async def close_case(self, marker: str) -> tuple[Exchange, ...]:
        return self.open_turns.close(marker)


def _may_come_from_load(found: Endpoint) -> bool:
    return bool(found.facts.broken or found.facts.storage == "off" or possible_outages(found.probes))
