"""A session: runs cases against one target, live or from cassettes, and judges each."""

from __future__ import annotations

import os
import traceback
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from turnproof.cassette.about import case_as_recorded, read_client
from turnproof.cassette.redact import Redactor
from turnproof.clients.link import CaseError
from turnproof.clients.real.loading import ClientFile
from turnproof.clients.recorded import RecordedLink
from turnproof.clients.scripted import Hooks, ScriptedClient
from turnproof.clients.services import Services
from turnproof.errors import TargetError, TurnproofError
from turnproof.judge.gaps import Gap
from turnproof.judge.unsent import declared_absent, ruled_out
from turnproof.judge.verdict import Verdict, judge
from turnproof.results import CaseResult
from turnproof.run.budget import Budget
from turnproof.run.case_results import result_of
from turnproof.run.cassette_folder import CassetteFolder, default_folder, fits_target
from turnproof.run.loop_thread import LoopThread
from turnproof.run.remote import Address, RemoteServices
from turnproof.run.script_quota import ScriptQuota
from turnproof.run.state import RunState
from turnproof.run.tries import Try, added_up, main_try
from turnproof.scenario.cases import Case
from turnproof.scenario.loading import earlier_version
from turnproof.target.model import Target
from turnproof.target.secrets import secrets_of
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import Script
from turnproof.transcript.turns import Observed

if TYPE_CHECKING:
    from turnproof.run.live import LivePlayer
    from turnproof.run.services import RunServices

CassetteMode = Literal["off", "replay", "record", "missing"]


@dataclass(frozen=True, slots=True)
class RunOptions:
    cassette_mode: CassetteMode = "off"
    cassette_dir: Path | None = None
    max_tokens: int | None = None
    keep_steps: bool = False  # whether results hold the turns and the traffic, for a report
    clients: tuple[ClientFile, ...] = ()  # the real ones that cases may name
    at_once: int = 1  # how many cases a scheduler runs side by side
    reruns: bool = False  # whether a case may run again alone, to tell an outage from a fault and how often that shows


@dataclass(frozen=True, slots=True)
class Ran:
    result: CaseResult
    observed: Observed = field(default_factory=Observed, repr=False)  # not redacted: a tool loop's caller needs it
    # Set when the run cannot go on: "first" for the one case that should tell the user, "again" for the others.
    halted: Literal["first", "again"] | None = None


class InternalError(Exception):
    """A bug of turnproof. It holds the traceback as redacted text, without the values of variables."""


class Session:
    """With an address it uses the services of another process. Without one it has its own."""

    def __init__(
        self, target: Target, options: RunOptions | None = None, address: Address | None = None, worker: str = "main"
    ) -> None:
        self.target, self.options = target, options or RunOptions()
        self.loop_thread = LoopThread()
        self.state = RunState(Redactor(secrets_of(target, os.environ)), Budget(self.options.max_tokens))
        folder = self.options.cassette_dir or default_folder(target.name, self.options.cassette_mode)
        self.cassettes = CassetteFolder(folder, target.name)
        self._worker, self._redactor = worker, self.state.redactor
        self._scripts = ScriptQuota(target)
        self._remote = RemoteServices(address) if address else None
        self._to_close: list[LivePlayer | RunServices] = []

    # These two bring in all code for the network, which a replay would spend a tenth of its time importing.
    @cached_property
    def services(self) -> RunServices:
        """They start nothing until they are used."""
        from turnproof.run.services import RunServices

        self._to_close.append(services := RunServices(self.target, self.state))
        return services

    @cached_property
    def _player(self) -> LivePlayer:
        from turnproof.run.live import LivePlayer

        options = self.options
        shows_all = options.keep_steps or options.cassette_mode != "off"
        player = LivePlayer(
            self.target, self._services, self._worker, options.clients, shows_all=shows_all, reruns=options.reruns
        )
        self._to_close.append(player)
        return player

    @property
    def _services(self) -> Services:
        return self._remote.as_services() if self._remote else self.services

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for part in reversed(self._to_close):
            self.loop_thread.run(part.close())
        if self._remote:
            self._remote.close()
        self.loop_thread.close()

    def run(self, case: Case, *, tells_of_storage: bool = True, hooks: Hooks | None = None) -> Ran:
        """Run and judge a case. Where the target silently stores nothing, only a case that `tells_of_storage` fails."""
        return self.as_told(self.loop_thread.run(self.play(case, tells_of_storage, hooks)))

    def as_told(self, ran: Ran) -> Ran:
        """A result as it is handed on. Of those that were halted, the first to get here is the one to tell why."""
        is_first = ran.halted is not None and self.loop_thread.run(self._is_first_to_tell())
        return replace(ran, halted="first") if is_first else ran

    async def _is_first_to_tell(self) -> bool:
        return await self._services.is_first_to_tell()

    async def play(self, case: Case, tells_of_storage: bool, hooks: Hooks | None = None) -> Ran:
        try:
            return await self._run(case, tells_of_storage, hooks)
        except Exception as error:
            if hooks or isinstance(error, TurnproofError):  # the caller's own callback may have raised it
                traceback.clear_frames(error.__traceback__)  # pytest would show their arguments, which hold the key
                raise
            told = self._redactor.text("".join(traceback.format_exception(error)))
            summary = self._redactor.text(f"{type(error).__name__}: {error}")
        raise InternalError(f"{summary}\n\n{told}")

    async def _run(self, case: Case, tells_of_storage: bool, hooks: Hooks | None) -> Ran:
        mode = self.options.cassette_mode
        if verdict := declared_absent(case, self.target.route(case.route).lacks(case.protocol.name)):
            return self._ran(case, verdict)
        try:
            if mode in ("replay", "missing"):
                try:
                    replayed = await self._replay(case, tells_of_storage, hooks)
                    return replace(replayed, result=replace(replayed.result, replayed=True))
                except TurnproofError as error:
                    if mode == "replay" or isinstance(error, TargetError):
                        raise
            return await self._live(case, tells_of_storage, hooks)
        except TargetError as error:
            reason = await self._services.halt(str(error))
            return replace(self._ran(case, _not_run(TargetError(reason))), halted="again")
        except TurnproofError as error:
            return self._ran(case, _not_run(error))

    async def _live(self, case: Case, tells_of_storage: bool, hooks: Hooks | None) -> Ran:
        endpoint = await self._services.endpoint(case.route, case.protocol.name, case.extension)
        self._redactor = Redactor(endpoint.secrets)
        facts, records = endpoint.facts, self.options.cassette_mode != "off"
        if records and not facts.broken:
            self.cassettes.put_probes(case, endpoint)
        if verdict := ruled_out(case, facts, self.target.storage_hint, tells_of_storage=tells_of_storage):
            return self._ran(case, verdict)
        tries = await self._player.play(case, endpoint, hooks)
        main = main_try(tries)
        result = added_up(tries, lambda each: self._result_of_try(case, each, endpoint.mock_url))
        ran = Ran(result, main.verdict.observed)
        if halt := tries[-1].halt:
            reason = await self._services.halt(str(halt))
            if main.halt and result.outcome != "failed":
                result = replace(result, outcome="error").with_gap(Gap("cannot-run", reason))
                return Ran(result, ran.observed, halted="again")
        if not records or main.halt or result.outcome == "error":
            return ran
        if not main.public.replays:
            raise CaseError("The case is not recorded: without its secrets, its traffic would get another verdict.")
        is_kept = self.cassettes.put(endpoint, main.public.transcript)
        return replace(ran, result=replace(result, recorded=is_kept))

    def _result_of_try(self, case: Case, played: Try, mock_url: str) -> CaseResult:
        return self._ran(case, played.public.verdict, played.public.transcript, mock_url).result

    async def _replay(self, case: Case, tells_of_storage: bool, hooks: Hooks | None) -> Ran:
        probed = self.cassettes.probed(case)
        await self._check_settings(case, probed)
        if probed and (verdict := ruled_out(case, probed, self.target.storage_hint, tells_of_storage=tells_of_storage)):
            return self._ran(case, verdict)
        if self.options.cassette_mode == "replay" and self.cassettes.predates(case):
            summary = "The cassettes are of an earlier suite, and lack this scenario."
            return self._ran(case, Verdict(gap=Gap("not-recorded", summary, "Record it with --cassette-mode=missing.")))
        cassette, facts = self.cassettes.take(case)
        await self._check_settings(case, facts)
        digest = cassette.about.get("scenario")
        if digest != case.scenario.digest and self.options.cassette_mode == "replay":
            case = replace(case, scenario=earlier_version(case.scenario, digest) or case.scenario)
        script = Script(case, cassette.about.get("marker", ""), client=read_client(cassette.about))
        is_fresh = digest == case.scenario.digest
        # The recorded hops are all that the judge needs. The client runs only for its hooks, or to show what changed.
        if hooks or not (is_fresh or case.client):
            try:
                await ScriptedClient(script, facts, RecordedLink(cassette), hooks).play()
            except CaseError as miss:
                raise miss if is_fresh else self.cassettes.stale(case, str(miss)) from None
        if not is_fresh:
            raise self.cassettes.stale(case)
        transcript = Transcript.of_cassette(
            cassette.hops, replace(script, case=case_as_recorded(case, cassette.about)), facts
        )
        verdict = judge(transcript)
        if self.options.cassette_mode == "missing" and (verdict.observed.unrecorded or verdict.outcome == "error"):
            raise CaseError("The cassette lacks a step, or holds an outage.")
        return self._ran(case, verdict, transcript)

    async def _check_settings(self, case: Case, recorded: TargetFacts | None) -> None:
        """A replay is of whatever was recorded. Mode `missing` is about the target as it is now."""
        if self.options.cassette_mode != "missing" or recorded is None:
            return
        route = self.target.route(case.route)
        if not (route.model or self.target.mocked):
            route = replace(route, model=await self._services.model_now(case.route, case.protocol.name))
        if not fits_target(recorded, self.target, route, case.protocol.name):
            raise CaseError("The cassette was recorded with other settings of the target.")

    async def experiment(self, case: Case, *, for_report: bool) -> CaseResult:
        """Play a case once for diagnosis. Nothing is recorded."""
        try:
            endpoint = await self._services.endpoint(case.route, case.protocol.name, case.extension)
            if verdict := ruled_out(case, endpoint.facts, self.target.storage_hint, tells_of_storage=False):
                return self._ran(case, verdict).result
            played = await self._player.play_once(case, endpoint)
        except CaseError as error:
            return self._ran(case, _not_run(error)).result
        if played.halt:
            raise played.halt
        public = played.public
        return self._ran(case, public.verdict, public.transcript if for_report else None, endpoint.mock_url).result

    def _ran(self, case: Case, verdict: Verdict, transcript: Transcript | None = None, mock_url: str = "") -> Ran:
        keep_steps = self.options.keep_steps and transcript is not None
        result = result_of(case, verdict, transcript.hops if transcript else (), keep_steps=keep_steps)
        if pair := self.target.route(case.route).pair:
            result = replace(result, parser=pair.parser, reasoning_parser=pair.reasoning_parser)
        if transcript and result.findings and result.steps:
            result = replace(result, findings=self._scripts.with_scripts(result.findings, transcript, mock_url))
        return Ran(result, verdict.observed)


def _not_run(error: TurnproofError) -> Verdict:
    words = (error.summary, error.detail) if isinstance(error, CaseError) else (str(error), "")
    return Verdict(gap=Gap("cannot-run", *words))
