"""The one seam between a live run and a replay: how a request gets its answer."""

from __future__ import annotations

import typing
from collections.abc import Sequence

from turnproof.errors import TurnproofError
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import Outgoing
from turnproof.transcript.model import Hop
from turnproof.wire import Watcher


class CaseError(TurnproofError):
    """This case cannot run. Others may."""

    def __init__(self, summary: str, detail: str = "") -> None:
        super().__init__(f"{summary} {detail}".strip())
        self.summary = summary
        self.detail = detail


class Link(typing.Protocol):
    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> list[Hop]:
        """Send a request of the step with this number. Returns its hop, and then those that it caused at the mock."""

    def tool_url(self, marker: str, label: str) -> str:
        """Where the server finds one of a case's tool servers."""

    async def release_slow_reply(self, turn_script: TurnScript) -> None:
        """Tell a slow mock model that the client has the first of its reply."""

    async def restart(self) -> None:
        """Stop the target and start it again."""

    async def reconnect(self) -> None:
        """Close the case's WebSockets, so that the next turn opens a new one."""

    async def tidy_up(self, hops: Sequence[Hop]) -> None:
        """Delete what these hops have stored. That is no part of the case."""

    async def close(self, marker: str) -> list[Hop]:
        """End the case, and return its requests to the mock model that fitted no turn."""
