"""The endpoints of a run. Each route is probed once in each protocol, when the first case needs it."""

from __future__ import annotations

import asyncio
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from turnproof import protocols
from turnproof.clients.network import KeyRefused, NetworkLink
from turnproof.clients.services import Endpoint, Services, TryId
from turnproof.errors import TargetError, TurnproofError
from turnproof.judge.outages import possible_outages
from turnproof.run.gate import Gate
from turnproof.run.probing import Prober, declared_facts
from turnproof.run.running_target import RunningTarget
from turnproof.run.state import RunState
from turnproof.target.engines.base import RouteError, RouteUnsupported
from turnproof.target.model import Route
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop


@dataclass(frozen=True, slots=True)
class _Key:
    route: str | None
    protocol: str
    extension: str | None = None  # an optional part of the protocol, such as its WebSocket


class Endpoints:
    def __init__(self, running: RunningTarget, state: RunState, gate: Gate, services: Services) -> None:
        self._running = running
        self._target = running.target
        self._state = state
        self._gate = gate
        self._services = services
        self._found: dict[_Key, Endpoint] = {}
        self._opening = asyncio.Lock()
        self._probing: defaultdict[_Key, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._try_ids = (TryId("probe", number) for number in count())

    async def get(self, route: str | None, protocol: str, extension: str | None = None) -> Endpoint:
        key = _Key(route, protocol, extension)
        if extension:
            await self.get(route, protocol)
        if not self._found:  # the first probe starts the target, and all others wait for that
            async with self._opening:
                if not self._found:
                    await self._find(key)
        async with self._probing[key]:
            await self._find(key)
        self._state.raise_if_halted()
        return self._found[key]

    def put(self, route: str | None, protocol: str, endpoint: Endpoint) -> None:
        self._found[_Key(route, protocol)] = endpoint

    def move_to(self, url: str) -> None:
        self._found = {key: replace(endpoint, url=url) for key, endpoint in self._found.items()}

    async def current_model(self, route: str | None, protocol: str) -> str | None:
        async with self._opening:
            return await self._running.current_model(self._target.route(route), protocol)

    async def _find(self, key: _Key) -> None:
        """All cases depend on what a probe finds, so bad news beside other cases or a crash is checked alone."""
        for alone in (False, True):
            if self._state.halted or key in self._found:
                return
            try_id = next(self._try_ids)
            await self._gate.enter(try_id, alone=alone)
            try:
                endpoint = await self._probe(key, try_id)
                is_disturbed = self._gate.ran_beside_others(try_id) or await self._services.met_crash(try_id)
                if alone or not (is_disturbed and _may_come_from_load(endpoint)):
                    self._found[key] = endpoint
            except TurnproofError as error:
                if alone or not await self._services.met_crash(try_id):
                    self._state.halt(self._state.redactor.text(str(error)))
            finally:
                self._running.release_route(try_id)
                self._gate.leave(try_id)

    async def _probe(self, key: _Key, try_id: TryId) -> Endpoint:
        route = self._target.route(key.route)
        if key.extension:
            return await self._probe_extension(route, key.protocol, key.extension, try_id)
        return await self._probe_protocol(route, key.protocol, try_id)

    async def _probe_protocol(self, route: Route, protocol: str, try_id: TryId) -> Endpoint:
        credentials = await self._running.open(route, protocol)
        headers = credentials.headers(route, protocols.by_name(protocol))
        try:
            url = await self._running.use_route(route, try_id)
        except (RouteUnsupported, RouteError) as error:
            facts = self._facts_without_server(route, protocol, error)
            return Endpoint(
                url="", headers=headers, secrets=credentials.secrets, version=self._state.version, facts=facts
            )
        self._state.ready_at = self._state.ready_at or time.monotonic()
        model = await self._running.model_of(route, url, headers)
        prober = self._prober(route, protocol, url, headers)
        try:
            facts = await prober.probe_protocol(model)
        except KeyRefused as error:
            raise TargetError(f"{error} {credentials.advice()}") from error
        if problem := self._fatal_problem(facts):
            reached_mock = any(hop.callee == "model" and hop.turn for hop in prober.hops)
            mock_was_missed = not (facts.absent or reached_mock)
            raise TargetError(self._running.explain_failed_probe(problem, mock_was_missed=mock_was_missed))
        log = self._running.log
        return Endpoint(
            url=url,
            headers=headers,
            secrets=credentials.secrets,
            version=self._state.version,
            facts=facts,
            probes=tuple(prober.hops),
            log=log.path if log else None,
            mock_url=_mock_url_as_called(prober.hops),
            signing_key=credentials.signing_key,
        )

    def _facts_without_server(self, route: Route, protocol: str, error: RouteUnsupported | RouteError) -> TargetFacts:
        """The run goes on with the other routes, unless there are none, or the very first one fails to start."""
        failed_to_start = isinstance(error, RouteError)
        if len(self._target.routes) == 1 or (failed_to_start and not self._found):
            raise TargetError(str(error)) from None
        facts = declared_facts(self._target, route, protocol, route.model or "")
        if failed_to_start:
            return replace(facts, broken=str(error))
        return replace(facts, absent=str(error))

    def _fatal_problem(self, facts: TargetFacts) -> str | None:
        """A run ends if its only endpoint is broken or absent, or if the first of several is broken."""
        is_only_endpoint = sum(len(route.protocols) for route in self._target.routes) == 1
        if is_only_endpoint:
            return facts.broken or facts.absent
        if not self._found:
            return facts.broken
        return None

    async def _probe_extension(self, route: Route, protocol: str, extension: str, try_id: TryId) -> Endpoint:
        endpoint = self._found[_Key(route.name, protocol)]
        if endpoint.facts.absent or endpoint.facts.broken:
            return replace(endpoint, probes=())
        url = await self._running.use_route(route, try_id)
        prober = self._prober(route, protocol, url, endpoint.headers)
        facts = await prober.probe_extension(endpoint.facts, extension)
        return replace(endpoint, facts=facts, probes=tuple(prober.hops))

    def _prober(self, route: Route, protocol: str, url: str, headers: dict[str, str]) -> Prober:
        credentials = self._running.credentials

        def new_link() -> NetworkLink:
            return NetworkLink(
                client=self._running.http,
                services=self._services,
                url=url,
                headers=headers,
                deadline=self._target.deadline,
                redactor=self._state.redactor,
                real_model=not self._target.mocked,
                signing_key=credentials.signing_key if credentials else None,
            )

        return Prober(self._target, route, protocols.by_name(protocol), new_link, self._state.redactor)


def _may_come_from_load(endpoint: Endpoint) -> bool:
    return bool(endpoint.facts.broken or endpoint.facts.storage == "off" or possible_outages(endpoint.probes))


def _mock_url_as_called(hops: Sequence[Hop]) -> str:
    """From a container, the mock has another address than it has here."""
    for hop in hops:
        if hop.callee == "model":
            return hop.exchange.url.partition(hop.exchange.path)[0]
    return ""
