"""A session runs cases against one target, live or from cassettes, and gives each its result.

`Session.run` is the way in. A case goes one of three ways:

- It is not sent, since the target is known to lack something that it needs. `judge/unsent.py` gives that verdict.
- It is replayed: the traffic in its cassette is judged.
- It is played live by `live.py`, in one try or several. If the run records, the main try becomes its cassette.
"""

from __future__ import annotations

import os
import traceback
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from turnproof.cassette.about import case_as_recorded, read_client
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import Redactor
from turnproof.clients.link import CaseError
from turnproof.clients.real.loading import ClientFile
from turnproof.clients.recorded import RecordedLink
from turnproof.clients.scripted import Hooks, ScriptedClient
from turnproof.clients.services import Services
from turnproof.combining.packs import written_out
from turnproof.combining.unmasking import Unmasker
from turnproof.errors import TargetError, TurnproofError
from turnproof.judge.gaps import Gap
from turnproof.judge.unsent import declared_unsupported, ruled_out
from turnproof.judge.verdict import Verdict, judge
from turnproof.migrations.scenarios import migrated_scenario
from turnproof.results import CaseResult
from turnproof.run.budget import Budget
from turnproof.run.case_results import result_of
from turnproof.run.cassette_folder import RECORD_IT, CassetteFolder, default_folder, fits_target
from turnproof.run.loop_thread import LoopThread
from turnproof.run.remote import Address, RemoteServices
from turnproof.run.script_quota import ScriptQuota
from turnproof.run.state import RunState
from turnproof.run.tries import combined_result, main_try
from turnproof.scenario.cases import Case
from turnproof.target.model import Target
from turnproof.target.secrets import secrets_of
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import Script
from turnproof.transcript.turns import Observed

if TYPE_CHECKING:
    from turnproof.run.live import LivePlayer
    from turnproof.run.services import RunServices

# "missing" replays a case whose cassette is there and still fits, and records any other.
CassetteMode = Literal["off", "replay", "record", "missing"]


@dataclass(frozen=True, slots=True)
class RunOptions:
    cassette_mode: CassetteMode = "off"
    cassette_dir: Path | None = None
    max_tokens: int | None = None
    keep_steps: bool = False  # whether results hold the turns and the traffic, for a report
    clients: tuple[ClientFile, ...] = ()  # the real ones that cases may name
    at_once: int = 1  # how many cases a scheduler runs side by side
    reruns: bool = False  # whether a case may get more than one try
    repeat: int = 1  # how many tries each case gets at least


@dataclass(frozen=True, slots=True)
class Ran:
    """A case's result, with what only the caller needs and no report holds."""

    result: CaseResult
    observed: Observed = field(default_factory=Observed, repr=False)  # not redacted: a tool loop's caller needs it
    # Set when the run cannot go on: "first" for the one case that should tell the user, "again" for the others.
    halted: Literal["first", "again"] | None = None
    further: tuple[CaseResult, ...] = ()  # of a combined case that ended early: its blockers and its rest


class InternalError(Exception):
    """A bug of turnproof. It holds the traceback as redacted text, without the values of variables."""


class Session:
    """With an address it uses the services of another process. Without one it has its own."""

    def __init__(
        self, target: Target, options: RunOptions | None = None, address: Address | None = None, worker: str = "main"
    ) -> None:
        self.target = target
        self.options = options or RunOptions()
        self.loop_thread = LoopThread()
        self.state = RunState(Redactor(secrets_of(target, os.environ)), Budget(self.options.max_tokens))
        self._mode = self.options.cassette_mode
        folder = self.options.cassette_dir or default_folder(target.name, self._mode)
        self.cassettes = CassetteFolder(folder, target.name)
        self._worker = worker
        self._redactor = self.state.redactor
        self._scripts = ScriptQuota(target)
        self._remote = RemoteServices(address) if address else None
        self._unmasker = Unmasker(
            try_out=partial(self._play_further, for_search=True), play=partial(self._play_further, for_search=False)
        )
        self._to_close: list[LivePlayer | RunServices] = []

    # The next two import all code for the network, on which a replay would spend a tenth of its time.
    @cached_property
    def services(self) -> RunServices:
        """The services of this process."""
        from turnproof.run.services import RunServices

        services = RunServices(self.target, self.state)
        self._to_close.append(services)
        return services

    @cached_property
    def _player(self) -> LivePlayer:
        from turnproof.run.live import LivePlayer

        player = LivePlayer(
            self.target,
            self._shared,
            self._worker,
            self.options.clients,
            records=self._mode != "off",
            keeps_steps=self.options.keep_steps,
            reruns=self.options.reruns,
            repeat=self.options.repeat,
        )
        self._to_close.append(player)
        return player

    @property
    def _shared(self) -> Services:
        """The services of the run, in whichever process they live."""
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

    def run(self, case: Case, *, reports_missing_storage: bool = True, hooks: Hooks | None = None) -> Ran:
        """Run and judge a case. `judge.unsent.ruled_out` explains `reports_missing_storage`."""
        ran = self.loop_thread.run(self.play(case, reports_missing_storage=reports_missing_storage, hooks=hooks))
        return self.mark_first_halt(ran)

    def mark_first_halt(self, ran: Ran) -> Ran:
        """Of the cases that a halt has cut short, the first to get here is the one that tells the user why."""

        async def is_first() -> bool:
            return await self._shared.claim_halt_message()

        if ran.halted is not None and self.loop_thread.run(is_first()):
            return replace(ran, halted="first")
        return ran

    async def play(self, case: Case, *, reports_missing_storage: bool = True, hooks: Hooks | None = None) -> Ran:
        """As `run`, for a caller on the session's event loop. No error that it raises shows a secret."""
        try:
            case = written_out(case)
            return await self._unmasked(case, await self._play(case, reports_missing_storage, hooks))
        except Exception as error:
            if hooks or isinstance(error, TurnproofError):  # the caller's own callback may have raised it
                traceback.clear_frames(error.__traceback__)  # pytest would show their arguments, which hold the key
                raise
            summary = self._redactor.text(f"{type(error).__name__}: {error}")
            details = self._redactor.text("".join(traceback.format_exception(error)))
        raise InternalError(f"{summary}\n\n{details}")  # outside the handler, so that it is not chained to the error

    async def experiment(self, case: Case, *, for_report: bool) -> CaseResult:
        """Play a case once for diagnosis. Nothing is recorded."""
        try:
            endpoint = await self._shared.endpoint(case.route, case.protocol.name, case.extension)
            if verdict := ruled_out(case, endpoint.facts, self.target.storage_hint, reports_missing_storage=False):
                return self._result(case, verdict)
            played = await self._player.play_once(case, endpoint)
        except CaseError as error:
            return self._result(case, _cannot_run(error))
        if played.halt:
            raise played.halt
        if not for_report:
            return self._result(case, played.verdict)
        # A title takes a field's name from the traffic of its reproducer, also where no report is written.
        return self._result(case, played.verdict, played.transcript, endpoint.mock_url, needs_steps=True)

    async def _unmasked(self, case: Case, ran: Ran) -> Ran:
        """With the further results of a combined case that has ended early. They need a live mock."""
        result = ran.result
        has_live_mock = self.target.mocked and self._mode != "replay" and not result.replayed
        if result.packed is None or ran.halted or not has_live_mock:
            return ran
        try:
            further = await self._unmasker.further_results(case, result)
        except TargetError as error:
            await self._shared.halt(str(error))
            return ran
        if further and result.outcome == "unsupported":  # a blocker's refusal names the feature more exactly
            gaps = [each.gap for each in further if each.gap]
            result = result.with_gap(gaps[0] if gaps else Gap("refused", "A feature that fails ends the case early."))
        return replace(ran, result=result, further=tuple(further))

    async def _play_further(self, case: Case, *, for_search: bool) -> CaseResult:
        """No cassette holds such a case, since a replay could not tell that it is due."""
        if verdict := declared_unsupported(case, self.target.route(case.route).lacks(case.protocol.name)):
            return self._result(case, verdict)
        if for_search:
            return await self.experiment(case, for_report=False)
        try:
            ran = await self._play_live(case, reports_missing_storage=False, hooks=None, is_recording=False)
        except CaseError as error:
            return self._result(case, _cannot_run(error))
        return ran.result

    async def _play(self, case: Case, reports_missing_storage: bool, hooks: Hooks | None) -> Ran:
        unsupported = self.target.route(case.route).lacks(case.protocol.name)
        if verdict := declared_unsupported(case, unsupported):
            return Ran(self._result(case, verdict))
        try:
            if self._mode in ("replay", "missing"):
                try:
                    replayed = await self._replay(case, reports_missing_storage, hooks)
                    return replace(replayed, result=replace(replayed.result, replayed=True))
                except TurnproofError as error:
                    if self._mode == "replay" or isinstance(error, TargetError):
                        raise
            return await self._play_live(case, reports_missing_storage, hooks, is_recording=self._mode != "off")
        except TargetError as error:
            reason = await self._shared.halt(str(error))
            return Ran(self._result(case, Verdict(gap=Gap("cannot-run", reason))), halted="again")
        except TurnproofError as error:
            return Ran(self._result(case, _cannot_run(error)))

    async def _play_live(
        self, case: Case, reports_missing_storage: bool, hooks: Hooks | None, *, is_recording: bool
    ) -> Ran:
        endpoint = await self._shared.endpoint(case.route, case.protocol.name, case.extension)
        self._redactor = Redactor(endpoint.secrets)
        if is_recording and not endpoint.facts.broken:
            self.cassettes.save_probes(case, endpoint)
        hint = self.target.storage_hint
        if verdict := ruled_out(case, endpoint.facts, hint, reports_missing_storage=reports_missing_storage):
            return Ran(self._result(case, verdict))

        tries = await self._player.play(case, endpoint, hooks)
        main = main_try(tries)
        result = combined_result(
            tries,
            lambda one: self._result(case, one.verdict, one.transcript, endpoint.mock_url),
            repeated=self.options.repeat > 1,
        )
        if halt := tries[-1].halt:
            reason = await self._shared.halt(str(halt))
            if main.halt and result.outcome != "failed":
                result = replace(result, outcome="error").with_gap(Gap("cannot-run", reason))
                return Ran(result, main.unredacted_turns, halted="again")

        if is_recording and not main.halt and result.outcome != "error":
            if not main.replayable:
                raise CaseError("The case is not recorded: without its secrets, its traffic would get another verdict.")
            result = replace(result, recorded=self.cassettes.save(main.transcript, endpoint))
        return Ran(result, main.unredacted_turns)

    async def _replay(self, case: Case, reports_missing_storage: bool, hooks: Hooks | None) -> Ran:
        """Raises CaseError if the case has no cassette that fits."""
        if probed := self.cassettes.probed_facts(case):
            await self._check_settings(case, probed)
            hint = self.target.storage_hint
            if verdict := ruled_out(case, probed, hint, reports_missing_storage=reports_missing_storage):
                return Ran(self._result(case, verdict))
        if self._mode == "replay" and self.cassettes.predates(case):
            gap = Gap("not-recorded", "The cassettes are of an earlier suite, and lack this scenario.", RECORD_IT)
            return Ran(self._result(case, Verdict(gap=gap)))

        cassette, facts = self.cassettes.take(case)
        await self._check_settings(case, facts)
        digest = cassette.about.get("scenario")
        if digest != case.scenario.digest and self._mode == "replay":
            case = replace(case, scenario=migrated_scenario(case.scenario, digest))
        script = Script(case, cassette.about.get("marker", ""), client=read_client(cassette.about))
        if digest != case.scenario.digest:
            raise self.cassettes.stale(case, await _first_difference(script, facts, cassette, hooks))
        if hooks:  # the judge needs only the recorded hops, but the caller's callbacks have to run
            await ScriptedClient(script, facts, RecordedLink(cassette), hooks).play()

        script = replace(script, case=case_as_recorded(case, cassette.about))
        facts = replace(facts, by_design=self.target.route(case.route).by_design)  # it shapes no request
        transcript = Transcript.of_cassette(cassette.hops, script, facts)
        verdict = judge(transcript)
        if self._mode == "missing" and (verdict.observed.unrecorded or verdict.outcome == "error"):
            raise CaseError("The cassette lacks a step, or holds an outage.")
        return Ran(self._result(case, verdict, transcript), verdict.observed)

    async def _check_settings(self, case: Case, recorded: TargetFacts) -> None:
        """A replay is of whatever was recorded. Mode `missing` is about the target as it is today."""
        if self._mode != "missing":
            return
        route = self.target.route(case.route)
        if not (route.model or self.target.mocked):
            route = replace(route, model=await self._shared.current_model(case.route, case.protocol.name))
        if not fits_target(recorded, self.target, route, case.protocol.name):
            raise CaseError("The cassette was recorded with other settings of the target.")

    def _result(
        self,
        case: Case,
        verdict: Verdict,
        transcript: Transcript | None = None,
        mock_url: str = "",
        *,
        needs_steps: bool = False,
    ) -> CaseResult:
        if transcript is None:
            result = result_of(case, verdict, (), keep_steps=False)
        else:
            hops = (*transcript.hops, *transcript.asides)
            result = result_of(case, verdict, hops, keep_steps=needs_steps or self.options.keep_steps)
        if served := self.target.route(case.route).served:
            result = replace(result, parser=served.parser, reasoning_parser=served.reasoning_parser)
            result = replace(result, family=served.family, parser_only=served.parser_only)
        if transcript and result.findings and result.steps and self.options.keep_steps:
            result = replace(result, findings=self._scripts.with_scripts(result.findings, transcript, mock_url))
        return result


async def _first_difference(script: Script, facts: TargetFacts, cassette: Cassette, hooks: Hooks | None) -> str:
    """Play a changed scenario against its old cassette, to say which request is the first that is not in it."""
    if script.case.client and not hooks:
        return ""
    try:
        await ScriptedClient(script, facts, RecordedLink(cassette), hooks).play()
    except CaseError as miss:
        return str(miss)
    return ""


def _cannot_run(error: TurnproofError) -> Verdict:
    if isinstance(error, CaseError):
        return Verdict(gap=Gap("cannot-run", error.summary, error.detail))
    return Verdict(gap=Gap("cannot-run", str(error)))
