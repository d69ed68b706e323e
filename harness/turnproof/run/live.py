"""Playing a case against the running target, beside other cases or alone."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from turnproof.cassette.redact import Redactor
from turnproof.clients.network import NetworkLink
from turnproof.clients.real.loading import ClientFile
from turnproof.clients.scripted import Hooks, ScriptedClient
from turnproof.clients.services import Endpoint, Services
from turnproof.judge.verdict import Verdict, judge
from turnproof.net.http import Client
from turnproof.run.budget import progress_of
from turnproof.run.doubts import Doubts
from turnproof.run.hiding import Public, without_secrets
from turnproof.run.real_clients import RealClients
from turnproof.scenario.cases import Case
from turnproof.target.model import Target
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import Script, new_marker


@dataclass(frozen=True, slots=True)
class Played:
    transcript: Transcript
    verdict: Verdict  # with its secrets, unlike `public`
    public: Public
    logged: Mapping[int, Sequence[str]]
    is_doubted: bool
    beside_others: tuple[str, ...] = ()  # the rules that it broke beside other cases, and not alone


class LivePlayer:
    def __init__(
        self,
        target: Target,
        services: Services,
        worker: str,
        clients: Iterable[ClientFile],
        *,
        shows_all: bool,
        confirms: bool,
    ) -> None:
        """With `shows_all`, the traffic of a case that passes is kept too. With `confirms`, doubts are settled."""
        self._target, self._services, self._shows_all, self._confirms = target, services, shows_all, confirms
        self._runners = ((worker, number) for number in count())
        self._client, self._real_clients = Client(), RealClients(clients)
        self._doubts, self._confirming = Doubts(), asyncio.Lock()

    async def close(self) -> None:
        await self._client.close()
        await self._real_clients.close()

    async def play(self, case: Case, endpoint: Endpoint, hooks: Hooks | None) -> Played:
        first = await self._once(case, endpoint, hooks, alone=self._needs_to_be_alone(case))
        if not first.is_doubted:
            return first
        async with self._confirming:
            if not self._doubts.has_any(case, first.transcript, first.verdict):  # another case has settled it
                return first
            again = await self._once(case, endpoint, hooks, alone=True)
        return replace(again, beside_others=self._doubts.settle(case, first.transcript, first.verdict, again.verdict))

    def _needs_to_be_alone(self, case: Case) -> bool:
        return (
            self._doubts.mixes_up
            or "large-items" in case.features  # a gateway may count its tokens, and serve nobody else meanwhile
            or any(turn.upstream.slow == "left" for turn in case.scenario.turns)  # a gateway may stall on that too
            or "restart" in case.features
            or self._tool_servers(case) is not None  # calls to these carry no marker
        )

    def _tool_servers(self, case: Case) -> str | None:
        return self._target.route(case.route).tool_server_url if "mcp" in case.features else None

    async def _once(self, case: Case, endpoint: Endpoint, hooks: Hooks | None, *, alone: bool) -> Played:
        facts, runner, progress = endpoint.facts, next(self._runners), None
        link = self._link(case, endpoint, await self._services.enter(runner, alone, case.route) or endpoint.url)
        script = Script(case, new_marker() if facts.mocked else "")
        try:
            if case.client:
                transcript = await self._real_clients.play(script, facts, link, direct=self._target.is_reference)
            else:
                transcript = await ScriptedClient(script, facts, link, hooks).play()
            verdict = judge(transcript)
            public = self._public(transcript, verdict, endpoint)
            # A caller's own tools must not run twice.
            has_doubts = self._confirms and not hooks and self._doubts.has_any(case, transcript, verdict)
            is_doubted = has_doubts and await self._services.had_company(runner)
            if has_doubts and not is_doubted:
                self._doubts.confirm(case, verdict)
            if not is_doubted:
                gap = public.verdict.gap
                outage = gap.detail if gap and gap.code == "unavailable" else None
                progress = progress_of(case, transcript, link.deadline, outage)
        finally:
            await self._services.leave(runner, progress)
        return Played(transcript, verdict, public, link.logged, is_doubted)

    def _link(self, case: Case, endpoint: Endpoint, url: str) -> NetworkLink:
        return NetworkLink(
            self._client,
            self._services,
            url,
            endpoint.headers,
            self._target.deadline * (6 if "large-items" in case.features else 1),
            Redactor(endpoint.secrets),
            not endpoint.facts.mocked,
            endpoint.log,
            endpoint.mock_url,
            self._tool_servers(case),
            endpoint.signing_key,
        )

    def _public(self, transcript: Transcript, verdict: Verdict, endpoint: Endpoint) -> Public:
        if verdict.findings or verdict.gap or self._shows_all:
            return without_secrets(transcript, verdict, endpoint.secrets, self._client.cookies)
        return Public(transcript, verdict)  # nothing of its traffic is shown or kept
