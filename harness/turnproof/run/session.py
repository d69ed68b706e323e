"""A session: runs cases against one target, live or from cassettes, and judges each."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

from turnproof.cassette.redact import Redactor
from turnproof.clients.link import CaseError, NetworkLink, ReplayLink
from turnproof.clients.scripted import Hooks, ScriptedClient
from turnproof.clients.services import Services
from turnproof.errors import TargetError, TurnproofError
from turnproof.judge.findings import Findings
from turnproof.judge.verdict import Verdict, judge
from turnproof.net.http import Client
from turnproof.protocols.base import Breach
from turnproof.report.model import CaseResult
from turnproof.run.cassette_folder import CassetteFolder, default_folder
from turnproof.run.loop_thread import LoopThread
from turnproof.run.remote import Address, RemoteServices
from turnproof.run.results import result_of
from turnproof.run.services import RunServices
from turnproof.scenario.cases import Case
from turnproof.scenario.features import OPTIONAL
from turnproof.target.model import Target
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Transcript, new_marker

CassetteMode = Literal["off", "replay", "record", "missing"]


@dataclass(frozen=True, slots=True)
class RunOptions:
    cassette_mode: CassetteMode = "off"
    cassette_dir: Path | None = None
    max_tokens: int | None = None
    keep_steps: bool = False  # whether results hold the turns and the traffic, for a report


@dataclass(frozen=True, slots=True)
class Ran:
    result: CaseResult
    transcript: Transcript | None = None
    # Set when the run cannot go on: "first" for the one case that should tell the user, "again" for the others.
    halted: Literal["first", "again"] | None = None


class Session:
    """With an address it uses the services of another process. Without one it has its own."""

    def __init__(
        self, target: Target, options: RunOptions | None = None, address: Address | None = None, worker: str = "main"
    ) -> None:
        self.target, self.options, self._worker = target, options or RunOptions(), worker
        self.loop_thread = LoopThread()
        self.services = RunServices(target, self.options.max_tokens)  # it starts nothing until it is used
        self._remote = RemoteServices(address) if address else None
        self._services: Services = self._remote.as_services() if self._remote else self.services
        folder = self.options.cassette_dir or default_folder(target.name, self.options.cassette_mode)
        self.cassettes = CassetteFolder(folder, target.name)
        self._client = Client()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for part in (self._client, self.cassettes, self.services):
            self.loop_thread.run(part.close())
        if self._remote:
            self._remote.close()
        self.loop_thread.close()

    def run(self, case: Case, *, tells_of_storage: bool = True, hooks: Hooks | None = None) -> Ran:
        """Run and judge a case. Where the target silently stores nothing, only a case that `tells_of_storage` fails."""
        return self.loop_thread.run(self._run(case, tells_of_storage, hooks))

    async def _run(self, case: Case, tells_of_storage: bool, hooks: Hooks | None) -> Ran:
        mode = self.options.cassette_mode
        if declared := sorted(case.features & self.target.route(case.route).unsupported):
            return self._ran(
                case, Verdict("unsupported", reason=f"The target declares no support for {OPTIONAL[declared[0]]}.")
            )
        try:
            if mode in ("replay", "missing"):
                try:
                    return await self._replay(case, tells_of_storage, hooks)
                except TurnproofError:
                    if mode == "replay":
                        raise
            return await self._live(case, tells_of_storage, hooks)
        except TargetError as error:
            reason, first = await self._services.halt(str(error))
            return replace(self._ran(case, Verdict("error", reason=reason)), halted="first" if first else "again")
        except TurnproofError as error:
            return self._ran(case, Verdict("error", reason=str(error)))

    async def _live(self, case: Case, tells_of_storage: bool, hooks: Hooks | None) -> Ran:
        endpoint = await self._services.endpoint(case.route, case.protocol.name, case.extension)
        records = self.options.cassette_mode != "off"
        if records and not endpoint.facts.broken:
            self.cassettes.put_probes(case, endpoint)
        if verdict := self._ruled_out(case, endpoint.facts, tells_of_storage):
            return self._ran(case, verdict, secrets=endpoint.secrets)
        marker = new_marker() if endpoint.facts.mocked else ""
        # A gateway may count the tokens of a huge item, and serve nobody else meanwhile.
        large = "large-items" in case.features
        link = NetworkLink(
            self._client, self._services, endpoint.url, endpoint.headers, self.target.deadline * (6 if large else 1)
        )
        client = ScriptedClient(case, endpoint.facts, link, marker, hooks)
        # One that its client leaves in mid-reply may stall too.
        leaves = any(turn.upstream.slow == "left" for turn in case.scenario.turns)
        await self._services.enter(self._worker, large or leaves or "restart" in case.features)
        try:
            verdict = judge(await client.play())
        except CaseError as error:
            return self._ran(case, Verdict("error", reason=str(error)), client, endpoint.secrets)
        finally:
            answers = [entry.exchange for entry in link.entries if entry.side == "client"]
            await self._services.leave(
                self._worker, bool(answers) and all(a.ending == "deadline" and not a.status for a in answers)
            )
        if records:
            self.cassettes.put(case, endpoint, link.entries, marker)
        return self._ran(case, verdict, client, endpoint.secrets)

    async def _replay(self, case: Case, tells_of_storage: bool, hooks: Hooks | None) -> Ran:
        probed = self.cassettes.probed(case)
        if probed and (verdict := self._ruled_out(case, probed, tells_of_storage)):
            return self._ran(case, verdict, replayed=True)
        cassette, facts = self.cassettes.take(case)
        fresh = cassette.about.get("scenario") == case.scenario.digest
        async with self.cassettes.serving(cassette) as url:
            link = ReplayLink(self._client, url, cassette)
            client = ScriptedClient(case, facts, link, cassette.about.get("marker", ""), hooks)
            try:
                transcript = await client.play()
            except CaseError as miss:
                raise miss if fresh else self.cassettes.stale(case, str(miss)) from None
        if not fresh:
            raise self.cassettes.stale(case)
        return self._ran(case, judge(transcript), client, replayed=True)

    def _ruled_out(self, case: Case, facts: TargetFacts, tells_of_storage: bool) -> Verdict | None:
        """The verdict of a case that need not or cannot be sent."""
        if facts.broken:
            return Verdict("error", reason=f"Not even the plainest turn works. {facts.broken}")
        storage = facts.storage if case.needs_storage else "on"
        if storage == "off" and tells_of_storage:
            findings = Findings()
            message = f"The target accepts a response for storage and does not keep it. {self.target.storage_hint}"
            evidence = (f"continuing a response that it had just given: {facts.storage_error}",)
            findings.add(1, [Breach("state.not-stored", message.strip(), evidence, "silently off")])
            return Verdict("failed", findings.all())
        unforceable = "malformed-arguments" in case.features and not (facts.mocked or facts.syntax)
        reasons = [
            (facts.absent, facts.absent or ""),
            (case.needs_mock and not facts.mocked, "The case needs a mock model, and the target has a real one."),
            (unforceable, "The case needs a model that can be made to give malformed arguments."),
            (
                "restart" in case.features and not facts.restartable,
                "Only a target that turnproof starts can be restarted.",
            ),
            (storage == "refused", f"The target refuses chaining. {facts.storage_error}"),
            (storage == "off", f"The target stores nothing. {self.target.storage_hint}".strip()),
        ]
        return next((Verdict("unsupported", reason=reason) for holds, reason in reasons if holds), None)

    def _ran(
        self,
        case: Case,
        verdict: Verdict,
        client: ScriptedClient | None = None,
        secrets: tuple[str, ...] = (),
        *,
        replayed: bool = False,
    ) -> Ran:
        result = result_of(case, verdict, client, Redactor(secrets), keep_steps=self.options.keep_steps)
        return Ran(replace(result, replayed=replayed), client.transcript if client else None)
