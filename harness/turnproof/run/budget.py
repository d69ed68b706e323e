"""What a run may spend on its target: tokens, and time on cases that get nowhere."""

from __future__ import annotations

import asyncio
from collections import defaultdict

from turnproof.clients.services import Progress
from turnproof.run.tries import Try
from turnproof.scenario.cases import Case

# A run stops after this many cases in a row that stall without one answered turn.
_MOST_UNANSWERED = 3
# Streams may stall while plain replies work, so a run also stops after this many stalled cases of one kind in a row.
_MOST_STALLED_OF_A_KIND = 5
# Those have to be of this many scenarios. A stall in one or two scenarios is only a finding.
_LEAST_STALLED_SCENARIOS = 3
_SLACK_SECONDS = 5  # between the deadline of a request and its settlement


class Budget:
    def __init__(self, max_tokens: int | None = None) -> None:
        self.tokens = 0  # used so far
        self._max_tokens = max_tokens
        self._reserved = 0  # for the requests that are under way
        self._longest_deadline = 0.0  # of any of those requests
        self._settled = asyncio.Event()
        self._unanswered_in_a_row = 0
        self._stalled_in_a_row: defaultdict[str, list[str]] = defaultdict(list)  # scenarios, by the kind of case

    async def reserve(self, tokens: int, deadline: float) -> str | None:
        """Set tokens aside for a request that is about to be sent. Returns why the run has to end, if it does."""
        cap = self._max_tokens
        self._longest_deadline = max(self._longest_deadline, deadline)
        while cap is not None and self.tokens + self._reserved + tokens > cap:
            can_never_fit = self.tokens + tokens > cap
            if can_never_fit or not await self._wait_for_settlement():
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
            async with asyncio.timeout(self._longest_deadline + _SLACK_SECONDS):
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
        if progress.stall and progress.unanswered:
            self._unanswered_in_a_row += 1
        else:
            self._unanswered_in_a_row = 0
        stalled = self._stalled_in_a_row[progress.kind]
        if progress.stall:
            stalled.append(progress.scenario)
        else:
            stalled.clear()

        if self._unanswered_in_a_row >= _MOST_UNANSWERED:
            return f"The run was stopped: {self._unanswered_in_a_row} cases in a row {progress.stall}."
        if len(stalled) >= _MOST_STALLED_OF_A_KIND and len(set(stalled)) >= _LEAST_STALLED_SCENARIOS:
            return f"The run was stopped: {len(stalled)} cases in a row ({progress.kind}) {progress.stall}."
        return None


def progress_of(case: Case, played: Try, deadline: float) -> Progress | None:
    """None where the mock was told to misbehave and the gateway stalled on that, which says nothing of other cases."""
    sent = [hop for hop in played.transcript.hops if hop.callee == "server"]
    endings = {hop.exchange.ending for hop in sent}
    gap = played.verdict.gap
    stall = None
    if played.verdict.outcome == "error" and gap and gap.detail:
        stall = f"found the target unavailable or rate-limited. {gap.detail.rstrip('.')}"
    elif case.needs_mock and endings & {"deadline", "too-large"}:
        return None
    elif "deadline" in endings:
        stall = f"got no whole reply within {deadline:g} s, so the target hangs"
    elif "too-large" in endings:
        stall = "got a reply that went on past the size limit"
    answered = any(hop.protocol and hop.exchange.ok and hop.exchange.ending == "complete" for hop in sent)
    return Progress(scenario=case.scenario.id, kind=_kind_of(case), stall=stall, unanswered=not answered)


def _kind_of(case: Case) -> str:
    mode = "streamed" if case.stream else "plain"
    if case.route:
        return f"{case.route} {case.protocol.name} {mode}"
    return f"{case.protocol.name} {mode}"
