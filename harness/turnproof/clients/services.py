"""What the cases of a run share: the target, the mock's open turns, the cap on tokens and the journal.

`run/services.py` implements it. A worker of `pytest -n` calls the main process's through `run/remote.py`.
"""

from __future__ import annotations

import typing
from dataclasses import dataclass
from pathlib import Path

from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import SigningKey
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class TryId:
    """Names one playing of a case, or one probe."""

    worker: str  # its process
    number: int


@dataclass(frozen=True, slots=True, repr=False)
class Endpoint:
    """How to reach one route of the running target in one protocol."""

    url: str
    headers: dict[str, str]
    secrets: tuple[str, ...]
    version: str | None
    facts: TargetFacts
    probes: tuple[Hop, ...] = ()  # the traffic that the facts were found by
    log: Path | None = None  # of a target that turnproof started
    mock_url: str = ""  # as the target reaches the mock
    signing_key: SigningKey | None = None


@dataclass(frozen=True, slots=True)
class Progress:
    """How a case got on, as far as that tells whether the run should go on."""

    scenario: str
    kind: str  # its route, protocol and mode
    stall: str | None = None  # how it was held up, in words that follow "cases in a row"
    unanswered: bool = False  # none of its turns was answered


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """One turn of a case, kept in case its content shows in another."""

    marker: str
    texts: frozenset[str]  # those that were first written in it
    hops: tuple[Hop, ...]


class Services(typing.Protocol):
    async def endpoint(self, route: str | None, protocol: str, extension: str | None = None) -> Endpoint:
        """Start and probe the target if that is still to do. Raises TargetError once the run cannot go on."""

    async def current_model(self, route: str | None, protocol: str) -> str | None:
        """The model that a live case would ask for, or None if the target cannot be asked."""

    async def halt(self, reason: str) -> str:
        """End the run. Returns the first reason given."""

    async def claim_halt_message(self) -> bool:
        """True for the one caller who should tell the user why the run has ended."""

    async def enter(self, try_id: TryId, alone: bool, route: str | None = None) -> str | None:
        """Wait until a case may run. One that restarts the target, or may stall it, runs alone.

        Returns the URL of a started target, since a restart may have moved it meanwhile.
        """

    async def ran_beside_others(self, try_id: TryId) -> bool:
        """Whether another case has run since this one entered."""

    async def met_crash(self, try_id: TryId) -> bool:
        """Whether a started target has crashed since this case entered. If so, it has been started again."""

    async def leave(self, try_id: TryId, progress: Progress | None = None) -> None:
        """A case is over."""

    async def slow_down(self) -> None:
        """The target has said that it is busy."""

    async def reserve(self, tokens: int, deadline: float) -> int:
        """Set aside the most that a request may use, and return it. Raises TargetError if the cap has no room.

        It first waits for requests under way, which may use less than they have set aside. `deadline` is the seconds
        that this one may take.
        """

    async def settle(self, reserved: int, used: int) -> None:
        """A request is over."""

    async def restart(self) -> str:
        """Returns the target's URL, which may be a new one."""

    async def log_since(self, size: int) -> list[str]:
        """The last lines that the started target has logged since its log had this size."""

    # The journal of the latest cases' traffic.
    async def keep_in_journal(self, try_id: TryId, entries: list[JournalEntry]) -> None: ...

    async def wait_for_journal(self) -> None:
        """Wait a moment for the traffic of the cases that are under way."""

    async def sources_of(self, strays: set[str], own_marker: str) -> tuple[Hop, ...]:
        """The turns of other cases in which one of these texts was written."""

    # The mock model's open turns.
    async def open_turn(self, turn_script: TurnScript) -> None: ...

    async def release(self, marker: str, number: int) -> None:
        """Let the mock finish a slow reply."""

    async def collect(self, marker: str, number: int) -> tuple[Exchange, ...]:
        """The requests that reached the mock in this turn."""

    async def close_case(self, marker: str) -> tuple[Exchange, ...]:
        """Returns the case's requests to the mock that fitted no turn."""
