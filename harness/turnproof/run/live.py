"""Playing a case against the running target.

One try enters the gate, holds the conversation, is judged, loses its secrets, and leaves the gate.
"""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from turnproof.cassette.redact import Redactor
from turnproof.clients.network import NetworkLink
from turnproof.clients.real.loading import ClientFile
from turnproof.clients.scripted import Hooks, ScriptedClient
from turnproof.clients.services import Endpoint, Services, TryId
from turnproof.errors import TargetError
from turnproof.judge.leaks import stray_texts
from turnproof.judge.verdict import Verdict, judge
from turnproof.net.http import Client
from turnproof.run.budget import progress_of
from turnproof.run.case_results import shows_traffic_if_clean
from turnproof.run.false_outages import with_false_outage_judged
from turnproof.run.hiding import Redacted, items_may_hold_a_secret, without_secrets
from turnproof.run.journal import entries_of
from turnproof.run.real_clients import RealClients
from turnproof.run.reruns import RerunPolicy
from turnproof.run.tries import Try
from turnproof.scenario.cases import Case
from turnproof.target.model import Target
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import Script, new_marker

_DEADLINES_FOR_LARGE_ITEMS = 6


class LivePlayer:
    def __init__(
        self,
        target: Target,
        services: Services,
        worker: str,
        clients: Iterable[ClientFile],
        *,
        records: bool,
        keeps_steps: bool,
        reruns: bool,
        repeat: int = 1,
    ) -> None:
        """`records` and `keeps_steps` say whether cassettes and a report are written."""
        self._target = target
        self._services = services
        self._records = records
        self._keeps_steps = keeps_steps
        self._rerun_policy = RerunPolicy() if reruns else None
        self._repeat = repeat
        self._try_ids = (TryId(worker, number) for number in count())
        self._http = Client()
        self._real_clients = RealClients(clients)

    async def close(self) -> None:
        await self._http.close()
        await self._real_clients.close()

    async def play(self, case: Case, endpoint: Endpoint, hooks: Hooks | None) -> list[Try]:
        tries = [await self.play_once(case, endpoint, hooks)]
        if hooks:  # a caller's own tools must not run twice
            return tries
        with suppress(TargetError):  # the run has ended meanwhile
            while self._rerun_policy and self._rerun_policy.wants_another(case, tries):
                tries.append(await self.play_once(case, endpoint, alone=True))
            while len(tries) < self._repeat and not tries[-1].halt:
                tries.append(await self.play_once(case, endpoint))
        return tries

    async def play_once(
        self, case: Case, endpoint: Endpoint, hooks: Hooks | None = None, *, alone: bool = False
    ) -> Try:
        played = await self._enter_and_try(case, endpoint, hooks, alone=alone)
        if hooks:
            return played
        if played.met_crash and (played.beside_others or played.halt):  # it may not be this case's doing
            played = await self._enter_and_try(case, endpoint, alone=True)
        if played.met_crash and played.verdict.findings:
            return replace(played, halt=None)
        return await with_false_outage_judged(case, played, partial(self._enter_and_try, endpoint=endpoint, alone=True))

    async def _enter_and_try(self, case: Case, endpoint: Endpoint, hooks: Hooks | None = None, *, alone: bool) -> Try:
        try_id = next(self._try_ids)
        current_url = await self._services.enter(try_id, alone or self._needs_to_be_alone(case), case.route)
        progress = None
        try:
            link = self._link(case, endpoint, current_url or endpoint.url)
            played = await self._try(try_id, case, endpoint, link, hooks)
            will_run_again = self._rerun_policy is not None and played.may_be_overloaded
            if not (played.halt or played.met_crash or will_run_again):
                progress = progress_of(case, played, link.deadline)
            return played
        finally:
            await self._services.leave(try_id, progress)

    def _needs_to_be_alone(self, case: Case) -> bool:
        return (
            "large-items" in case.features  # a gateway may count its tokens, and serve nobody else meanwhile
            or any(turn.upstream.slow == "left" for turn in case.scenario.turns)  # a gateway may stall on that too
            or "restart" in case.features
            or self._tool_server_url(case) is not None  # calls to such a server carry no marker
        )

    def _tool_server_url(self, case: Case) -> str | None:
        """Where the case's tool servers are, if the target has them in its own configuration."""
        if "mcp" not in case.features:
            return None
        return self._target.route(case.route).tool_server_url

    def _link(self, case: Case, endpoint: Endpoint, url: str) -> NetworkLink:
        deadline = self._target.deadline
        if "large-items" in case.features:
            deadline *= _DEADLINES_FOR_LARGE_ITEMS
        return NetworkLink(
            client=self._http,
            services=self._services,
            url=url,
            headers=endpoint.headers,
            deadline=deadline,
            redactor=Redactor(endpoint.secrets),
            real_model=not endpoint.facts.mocked,
            log=endpoint.log,
            mock_url=endpoint.mock_url,
            tool_server_url=self._tool_server_url(case),
            signing_key=endpoint.signing_key,
        )

    async def _try(self, try_id: TryId, case: Case, endpoint: Endpoint, link: NetworkLink, hooks: Hooks | None) -> Try:
        started = time.monotonic()
        transcript, halt = await self._converse(case, endpoint, link, hooks)
        seconds = time.monotonic() - started
        is_started_by_us = bool(self._target.start or self._target.engine)
        met_crash = is_started_by_us and await self._services.met_crash(try_id)
        beside_others = await self._services.ran_beside_others(try_id)

        verdict = judge(transcript)
        if transcript.facts.mocked and not self._target.is_reference:
            transcript, verdict = await self._with_leaks_traced(try_id, transcript, verdict)

        if self._may_show_a_secret(case, transcript, verdict, endpoint):
            shown = without_secrets(transcript, verdict, endpoint.secrets, self._http.cookies)
        else:  # redaction takes longer than judging
            shown = Redacted(transcript, verdict)
        return Try(
            transcript=shown.transcript,
            verdict=shown.verdict,
            unredacted_turns=verdict.observed,
            replayable=shown.replayable,
            target_log=link.crash_logs,
            beside_others=beside_others,
            seconds=seconds,
            halt=halt,
            met_crash=met_crash,
        )

    def _may_show_a_secret(self, case: Case, transcript: Transcript, verdict: Verdict, endpoint: Endpoint) -> bool:
        if verdict.findings or verdict.gap or self._records:
            return True
        if not self._keeps_steps:
            return False
        if shows_traffic_if_clean(case):
            return True
        return items_may_hold_a_secret(transcript, verdict, [*endpoint.secrets, *self._http.cookies])

    async def _converse(
        self, case: Case, endpoint: Endpoint, link: NetworkLink, hooks: Hooks | None
    ) -> tuple[Transcript, TargetError | None]:
        """If the target dies on the way, this returns the error together with the traffic up to there."""
        facts = endpoint.facts
        script = Script(case, new_marker() if facts.mocked else "")
        if case.client:
            transcript = await self._real_clients.play(script, facts, link, direct=self._target.is_reference)
            return transcript, None
        client = ScriptedClient(script, facts, link, hooks)
        try:
            return await client.play(), None
        except TargetError as halt:
            return client.transcript, halt

    async def _with_leaks_traced(
        self, try_id: TryId, transcript: Transcript, verdict: Verdict
    ) -> tuple[Transcript, Verdict]:
        """A case that received a text which another case wrote is judged together with that case's turn."""
        assert transcript.script
        await self._services.keep_in_journal(try_id, entries_of(transcript))
        strays = stray_texts(transcript)
        if not strays:
            return transcript, verdict
        if verdict.outcome == "failed":  # the source may be a case that is still under way
            await self._services.wait_for_journal()
        sources = await self._services.sources_of(strays, transcript.script.marker)
        if not sources:
            return transcript, verdict
        with_sources = replace(transcript, others=sources)
        verdict_with_sources = judge(with_sources)
        if verdict_with_sources.leaks:
            return with_sources, verdict_with_sources
        return transcript, verdict
