"""What a run may spend on its target: tokens, and time on cases that get nowhere."""

from __future__ import annotations

import asyncio
from collections import defaultdict

from turnproof.clients.services import Progress
from turnproof.scenario.cases import Case
from turnproof.transcript.model import Transcript

_MOST_WITH_NOTHING = 3  # cases in a row
# Streams may stall while plain replies work, so cases also count by their kind. A fault in one or two scenarios is
# only a finding.
_MOST_OF_A_KIND = 5
_MOST_SCENARIOS = 3
_SLACK_SECONDS = 5  # between the deadline of a request and its settlement


class Budget:
    def __init__(self, max_tokens: int | None = None) -> None:
        self.tokens = 0
        self._max_tokens = max_tokens
        self._reserved = 0  # for the requests that are under way
        self._patience = 0.0  # the longest that any of them may take
        self._settled = asyncio.Event()
        self._with_nothing = 0
        self._stalled: defaultdict[str, list[str]] = defaultdict(list)  # the scenarios of the latest cases, by kind

    async def reserve(self, tokens: int, patience: float) -> str | None:
        """Set tokens aside for a request that is about to be sent. Returns why the run has to end, if it does."""
        cap = self._max_tokens
        self._patience = max(self._patience, patience)
        while cap is not None and self.tokens + self._reserved + tokens > cap:
            if self.tokens + tokens > cap or not await self._wait_for_settlement():
                return (
                    f"The run has used {self.tokens:,} tokens, and its cap is {cap:,}. The next request was not sent, "
                    f"since its input and its output limit come to about {tokens:,}."
                )
        self._reserved += tokens
        return None

    async def _wait_for_settlement(self) -> bool:
        """False if none comes, as when the process that has reserved the tokens has crashed."""
        self._settled.clear()
        try:
            async with asyncio.timeout(self._patience + _SLACK_SECONDS):
                await self._settled.wait()
        except TimeoutError:
            return False
        return True

    def settle(self, reserved: int, used: int) -> None:
        self._reserved -= reserved
        self.tokens += used
        self._settled.set()

    def count_case(self, progress: Progress) -> str | None:
        """Returns why the run has to end, if it does."""
        self._with_nothing = self._with_nothing + 1 if progress.stall and progress.got_nothing else 0
        stalled = self._stalled[progress.kind]
        stalled[:] = [*stalled, progress.scenario] if progress.stall else []
        if self._with_nothing >= _MOST_WITH_NOTHING:
            return f"The run was stopped: {self._with_nothing} cases in a row {progress.stall}."
        if len(stalled) >= _MOST_OF_A_KIND and len(set(stalled)) >= _MOST_SCENARIOS:
            return f"The run was stopped: {len(stalled)} cases in a row ({progress.kind}) {progress.stall}."
        return None


def progress_of(case: Case, transcript: Transcript, deadline: float, outage: str | None) -> Progress | None:
    """None where the mock was told to misbehave and the gateway stalled on that, which says nothing of other cases."""
    sent = [hop for hop in transcript.hops if hop.callee == "server"]
    endings = {hop.exchange.ending for hop in sent}
    stall = None
    if outage:
        stall = f"found the target unavailable or rate-limited. {outage.rstrip('.')}"
    elif "deadline" in endings:
        stall = f"got no whole reply within {deadline:g} s, so the target hangs"
    elif "too-large" in endings:
        stall = "got a reply that went on past the size limit"
    got_nothing = not any(hop.protocol and hop.exchange.ok and hop.exchange.ending == "complete" for hop in sent)
    if stall and not outage and case.needs_mock:
        return None
    kind = " ".join(filter(None, [case.route, case.protocol.name, "streamed" if case.stream else "plain"]))
    return Progress(case.scenario.id, kind, stall, got_nothing)
