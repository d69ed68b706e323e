"""What a report says about a run beside its results: what was tested, when and how, and the run's notes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime

from turnproof.combining.coverage import pairs_judged
from turnproof.errors import TurnproofError
from turnproof.jsonio import Object, clip
from turnproof.plugin.gathering import Gathered
from turnproof.plugin.settings import Settings
from turnproof.report.wording import count
from turnproof.results import CaseResult, ClientInfo, Reach, Run, TargetInfo
from turnproof.run.case_results import suite_version
from turnproof.run.session import Session
from turnproof.target.setup import setup_of
from turnproof.target.variables import public_template


class RunDescriber:
    def __init__(self, settings: Settings, session: Session) -> None:
        self._settings = settings
        self._state = session.state
        self._about_cassettes = _about_cassettes(session)

    def at_start(self) -> Run:
        return self._run_with(())

    def at_end(self, gathered: Gathered) -> Run:
        settings = self._settings
        return replace(
            self._run_with(gathered.results),
            incomplete=gathered.incomplete or self._crashes_in_words(),
            deselected=gathered.left_out,
            pairs=pairs_judged(gathered.results),
            notes=tuple(self._notes(gathered.results)),
            suite=suite_version(for_clients=bool(settings.run.clients), for_engine=settings.target.has_engine),
        )

    def _crashes_in_words(self) -> str | None:
        """The cases that a crash cut off have run again, so their results do not tell of it."""
        crashes = len(self._state.crashes)
        return f"The target crashed {count(crashes, 'time')}, and was started again." if crashes else None

    def _run_with(self, results: tuple[CaseResult, ...]) -> Run:
        settings = self._settings
        reach = self._reach(results)
        return Run(
            target=self._target_info(),
            reach=reach,
            cases=results,
            date=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            recorded=self._about_cassettes.get("recorded") if reach == "replay" else None,
            command=settings.commands.whole_run,
            shard=settings.shard,
            strict=settings.strict,
            clients=tuple(ClientInfo(client.name, client.version) for client in settings.run.clients),
        )

    def _reach(self, results: tuple[CaseResult, ...]) -> Reach:
        """A single verdict from a cassette makes the run a replay."""
        if self._settings.run.cassette_mode == "replay":
            return "replay"
        if any(result.replayed and result.judged for result in results):
            return "replay"
        return "gateway" if self._settings.target.mocked else "live"

    def _target_info(self) -> TargetInfo:
        """What the live target has told of itself, or else what its cassettes say."""
        target = self._settings.target
        models = tuple(self._state.models.values())
        was_reached = bool(models)
        recorded_model = self._about_cassettes.get("approach", {}).get("model")
        if not was_reached and recorded_model:
            models = (recorded_model,)
        url = None
        if was_reached and target.url and not target.start:
            url = public_template(target.url)
        return TargetInfo(
            name=target.name,
            version=self._state.version or self._about_cassettes.get("version"),
            url=url,
            models=models,
            key_env=None if target.start else target.key_env,
            setup=setup_of(target),
        )

    def _notes(self, results: tuple[CaseResult, ...]) -> Iterator[str]:
        if self._state.budget.tokens:
            yield f"tokens used: {self._state.budget.tokens:,}"
        if self._settings.run.cassette_mode in ("record", "missing"):
            yield from _notes_on_recording(results)
        if self._state.crashes:
            yield from f"At the target's first crash, {self._state.crashes[0]}".splitlines()
        if unmatched := self._state.unmatched:
            first = self._state.redactor.exchange(unmatched[0])
            body = clip(first.request_body.decode(errors="replace"), 200)
            yield f"The mock refused {count(len(unmatched), 'request')} of no case. The first: {first.path} {body}"


def _about_cassettes(session: Session) -> Object:
    """Where and when the cassettes were recorded, if this run replays any."""
    mode = session.options.cassette_mode
    if mode not in ("replay", "missing"):
        return {}
    try:
        return session.cassettes.about()
    except TurnproofError:
        if mode == "replay":
            raise
        return {}  # a damaged file is recorded again


def _notes_on_recording(results: tuple[CaseResult, ...]) -> Iterator[str]:
    recorded = sum(result.recorded for result in results)
    replayed = sum(result.replayed for result in results)
    yield f"{count(recorded, 'case')} recorded now, and {replayed} replayed"
    unsaved = [result for result in results if result.disturbed and not (result.recorded or result.replayed)]
    if unsaved:
        yield (
            f"{count(len(unsaved), 'case')} met what may be an outage, and no cassette was replaced for that, as "
            f"for {unsaved[0].id}. If it is a fault of the server, delete the cassette and record it again."
        )
