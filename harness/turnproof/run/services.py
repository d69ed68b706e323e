"""The services of a run: all that its cases share. `clients/services.py` says what each call does.

Under `pytest -n` they live in the main process, and workers call them through `remote.py`. Nothing is started until a
case needs it.
"""

from __future__ import annotations

import asyncio
import os

from turnproof.cassette.redact import Redactor
from turnproof.clients.services import Endpoint, JournalEntry, Progress, TryId
from turnproof.errors import TargetError
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.turn_script import TurnScript
from turnproof.run.endpoints import Endpoints
from turnproof.run.gate import Gate
from turnproof.run.journal import Journal
from turnproof.run.running_target import RunningTarget
from turnproof.run.state import RunState
from turnproof.target.engines.base import RouteError
from turnproof.target.model import Target
from turnproof.target.secrets import secrets_of
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_MOST_CRASHES = 20


class RunServices:
    def __init__(self, target: Target, state: RunState | None = None) -> None:
        self.open_turns = OpenTurns()
        self._target = target
        self._state = state or RunState(Redactor(secrets_of(target, os.environ)))
        self._state.unmatched = self.open_turns.unmatched
        self._gate = Gate()
        self._journal = Journal()
        self._running = RunningTarget(target, self._state, self.open_turns)
        self._endpoints = Endpoints(self._running, self._state, self._gate, self)
        self._has_told_of_halt = False
        self._recovering = asyncio.Lock()
        self._inside_at_crash: set[TryId] = set()

    # The target and its mock model.

    @property
    def url(self) -> str | None:
        """The target's URL, once it is there."""
        return self._running.url

    async def start_mock(self) -> str | None:
        return await self._running.start_mock()

    async def stop_mock(self) -> None:
        await self._running.stop_mock()

    async def close(self) -> None:
        await self._running.close()

    async def endpoint(self, route: str | None, protocol: str, extension: str | None = None) -> Endpoint:
        return await self._endpoints.get(route, protocol, extension)

    def assume_endpoint(self, route: str | None, protocol: str, endpoint: Endpoint) -> None:
        """Take the target to be up, and this to be what its probes would find."""
        self._running.url = endpoint.url
        self._endpoints.put(route, protocol, endpoint)

    async def current_model(self, route: str | None, protocol: str) -> str | None:
        return await self._endpoints.current_model(route, protocol)

    async def restart(self) -> str:
        url = await self._running.restart(self._gate.alone)
        if url == self._running.url:  # and not that of a server for one route
            self._endpoints.move_to(url)
        return url

    async def met_crash(self, try_id: TryId) -> bool:
        await self._recover_from_crash(self._running.route_of(try_id))
        return try_id in self._inside_at_crash and not self._state.halted

    async def _recover_from_crash(self, route: str | None) -> None:
        async with self._recovering:
            crash = await self._running.crash(route)
            if crash is None or self._state.halted:
                return
            self._state.crashes.append(self._state.redactor.text(f"{crash}.{self._running.log_tail()}"))
            if len(self._state.crashes) == _MOST_CRASHES:
                await self.halt(f"The target has crashed {_MOST_CRASHES} times.")
                return
            self._inside_at_crash |= self._gate.inside
            try:
                if self._target.engine:
                    await self._running.forget_server_of(route)
                else:
                    await self.restart()
            except TargetError as error:
                self._state.halt(self._state.redactor.text(f"The target crashed, and did not start again. {error}"))

    async def log_since(self, size: int) -> list[str]:
        assert self._running.log
        return self._running.log.last_lines(size)

    # Ending the run early.

    async def halt(self, reason: str) -> str:
        if self._state.halted:
            return self._state.halted
        return self._state.halt(self._state.redactor.text(reason + self._running.log_tail()))

    async def claim_halt_message(self) -> bool:
        is_first = not self._has_told_of_halt
        self._has_told_of_halt = True
        return is_first

    # The gate.

    async def enter(self, try_id: TryId, alone: bool, route: str | None = None) -> str | None:
        await self._gate.enter(try_id, alone=alone)
        url = None
        try:
            await self._recover_from_crash(self._target.route(route).name)
            self._inside_at_crash.discard(try_id)  # it has sent nothing yet
            self._state.raise_if_halted()
            if self._running.log:  # turnproof has started it
                url = await self._running.use_route(self._target.route(route), try_id)
        except (RouteError, TargetError) as error:  # this route started for its probe, so something has broken since
            self._gate.leave(try_id)
            raise TargetError(str(error)) from None
        self._journal.expect(try_id)
        return url

    async def ran_beside_others(self, try_id: TryId) -> bool:
        return self._gate.ran_beside_others(try_id)

    async def slow_down(self) -> None:
        self._gate.slow_down()

    async def leave(self, try_id: TryId, progress: Progress | None = None) -> None:
        self._journal.stop_expecting(try_id)
        has_stalled = progress is not None and progress.stall
        if try_id == self._gate.alone and not (self._state.halted or has_stalled):
            # A case that needs to be alone may leave the target busy, and the next is not to be blamed for that.
            await self._running.wait_until_responsive()
        if progress and not self._state.halted:
            self._state.halted = self._state.budget.count_case(progress)
        self._running.release_route(try_id)
        self._gate.leave(try_id)

    async def forget_worker(self, worker: str) -> None:
        """Let out the tries of a worker that has ended or crashed."""
        for try_id in list(self._gate.inside):
            if try_id.worker == worker:
                await self.leave(try_id)

    # The cap on tokens.

    async def reserve(self, tokens: int, deadline: float) -> int:
        if refusal := await self._state.budget.reserve(tokens, deadline):
            raise TargetError(self._state.halt(refusal))
        return tokens

    async def settle(self, reserved: int, used: int) -> None:
        self._state.budget.settle(reserved, used)

    # The journal of the latest cases' traffic.

    async def keep_in_journal(self, try_id: TryId, entries: list[JournalEntry]) -> None:
        self._journal.add(try_id, entries)

    async def wait_for_journal(self) -> None:
        await self._journal.wait_for_cases_under_way()

    async def sources_of(self, strays: set[str], own_marker: str) -> tuple[Hop, ...]:
        return self._journal.sources_of(strays, own_marker)

    # The mock model's open turns.

    async def open_turn(self, turn_script: TurnScript) -> None:
        self.open_turns.open(turn_script)

    async def release(self, marker: str, number: int) -> None:
        self.open_turns.release(marker, number)

    async def collect(self, marker: str, number: int) -> tuple[Exchange, ...]:
        return await self.open_turns.collect(marker, number)

    async def close_case(self, marker: str) -> tuple[Exchange, ...]:
        return self.open_turns.close(marker)
