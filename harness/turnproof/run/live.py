"""Playing a case against the running target, beside other cases or alone."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from turnproof.cassette.redact import Redactor
from turnproof.clients.network import NetworkLink
from turnproof.clients.real.loading import ClientFile
from turnproof.clients.scripted import Hooks, ScriptedClient
from turnproof.clients.services import Endpoint, Runner, Services
from turnproof.errors import TargetError
from turnproof.judge.leaks import stray_texts
from turnproof.judge.verdict import Verdict, judge
from turnproof.net.http import Client
from turnproof.run.budget import progress_of
from turnproof.run.hiding import Public, without_secrets
from turnproof.run.journal import entries_of
from turnproof.run.real_clients import RealClients
from turnproof.run.reruns import RerunPolicy
from turnproof.run.tries import Try
from turnproof.scenario.cases import Case
from turnproof.target.model import Target
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import Script, new_marker


class LivePlayer:
    def __init__(
        self,
        target: Target,
        services: Services,
        worker: str,
        clients: Iterable[ClientFile],
        *,
        shows_all: bool,
        reruns: bool,
    ) -> None:
        """With `shows_all`, the traffic of a case that passes is kept too. Without `reruns`, a case gets one try."""
        self._target, self._services, self._shows_all = target, services, shows_all
        self._runners = ((worker, number) for number in count())
        self._client, self._real_clients = Client(), RealClients(clients)
        self._reruns = RerunPolicy() if reruns else None

    async def close(self) -> None:
        await self._client.close()
        await self._real_clients.close()

    async def play(self, case: Case, endpoint: Endpoint, hooks: Hooks | None) -> list[Try]:
        policy = None if hooks else self._reruns  # a caller's own tools must not run twice
        tries = [await self._try(case, endpoint, hooks, alone=self._needs_to_be_alone(case))]
        while policy and policy.wants_another(case, tries):
            try:
                tries.append(await self._try(case, endpoint, hooks, alone=True))
            except TargetError:  # the run has ended meanwhile
                break
        return tries

    async def play_once(self, case: Case, endpoint: Endpoint) -> Try:
        return await self._try(case, endpoint, None, alone=self._needs_to_be_alone(case))

    def _needs_to_be_alone(self, case: Case) -> bool:
        return (
            "large-items" in case.features  # a gateway may count its tokens, and serve nobody else meanwhile
            or any(turn.upstream.slow == "left" for turn in case.scenario.turns)  # a gateway may stall on that too
            or "restart" in case.features
            or self._tool_servers(case) is not None  # calls to these carry no marker
        )

    def _tool_servers(self, case: Case) -> str | None:
        return self._target.route(case.route).tool_server_url if "mcp" in case.features else None

    async def _try(self, case: Case, endpoint: Endpoint, hooks: Hooks | None, *, alone: bool) -> Try:
        runner, progress = next(self._runners), None
        link = self._link(case, endpoint, await self._services.enter(runner, alone, case.route) or endpoint.url)
        try:
            started = time.monotonic()
            transcript, halt = await self._converse(case, endpoint, link, hooks)
            seconds, beside_others = time.monotonic() - started, await self._services.had_company(runner)
            transcript, verdict = await self._judged(transcript, runner)
            public = self._public(transcript, verdict, endpoint)
            played = Try(verdict, public, link.logged, beside_others, seconds, halt)
            if not (halt or (self._reruns and played.may_be_overloaded)):  # else the next try tells how it got on
                outage = public.verdict.gap.detail if verdict.outcome == "error" and public.verdict.gap else None
                progress = progress_of(case, transcript, link.deadline, outage)
        finally:
            await self._services.leave(runner, progress)
        return played

    async def _converse(
        self, case: Case, endpoint: Endpoint, link: NetworkLink, hooks: Hooks | None
    ) -> tuple[Transcript, TargetError | None]:
        """If the target dies on the way, the traffic up to there is still to be judged."""
        facts = endpoint.facts
        script = Script(case, new_marker() if facts.mocked else "")
        if case.client:
            return await self._real_clients.play(script, facts, link, direct=self._target.is_reference), None
        client = ScriptedClient(script, facts, link, hooks)
        try:
            return await client.play(), None
        except TargetError as halt:
            return client.transcript, halt

    async def _judged(self, transcript: Transcript, runner: Runner) -> tuple[Transcript, Verdict]:
        """A case that has got texts of other cases is judged together with their turns."""
        assert transcript.script
        verdict = judge(transcript)
        if self._target.is_reference or not transcript.facts.mocked:
            return transcript, verdict
        await self._services.keep_in_journal(runner, list(entries_of(transcript)))
        strays = stray_texts(transcript)
        if strays and verdict.outcome == "failed":  # the source may be a case that is still under way
            await self._services.wait_for_journal()
        others = await self._services.sources_of(strays, transcript.script.marker) if strays else ()
        if others:
            with_others = replace(transcript, others=others)
            judged_again = judge(with_others)
            if judged_again.leaks:
                return with_others, judged_again
        return transcript, verdict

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
