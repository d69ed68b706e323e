"""Which results of a case that ran beside others have to be confirmed by running it alone.

Other cases may keep the target busy, and a gateway with shared state may mix them up. Neither is this case's verdict.
"""

from __future__ import annotations

from turnproof.judge.verdict import Verdict
from turnproof.scenario.cases import Case
from turnproof.transcript.model import Transcript

_Kind = tuple[str | None, str, str, str]


class Doubts:
    def __init__(self) -> None:
        self.mixes_up = False  # the target has given one conversation a part of another, so all cases have to run alone
        self._confirmed: set[_Kind] = set()

    def confirm(self, case: Case, verdict: Verdict) -> None:
        """Take note of what a case has shown alone. One whose own turns overlap is never quite alone."""
        if all(len(batch) == 1 for batch in case.scenario.batches):
            self._confirmed |= _kinds(case, verdict)

    def settle(self, case: Case, transcript: Transcript, beside_others: Verdict, alone: Verdict) -> tuple[str, ...]:
        """The rules that a case broke only beside others."""
        kept = {finding.rule for finding in alone.findings}
        gone = [finding for finding in beside_others.findings if finding.rule not in kept]
        is_serious = any(finding.level == "must" for finding in gone)
        self.mixes_up |= is_serious and not _may_come_from_load(case, transcript)
        return tuple(sorted({finding.rule for finding in gone}))

    def has_any(self, case: Case, transcript: Transcript, verdict: Verdict) -> bool:
        """A real model costs tokens and varies by itself, so its cases are doubted only for signs of load."""
        if verdict.gap and verdict.gap.code == "unavailable":
            return True
        if verdict.outcome != "passed" and _may_come_from_load(case, transcript):
            return True
        trusted = set() if self.mixes_up else self._confirmed
        return transcript.facts.mocked and not _kinds(case, verdict) <= trusted


def _kinds(case: Case, verdict: Verdict) -> set[_Kind]:
    kinds = [(finding.rule, finding.cause) for finding in verdict.findings]
    kinds += [(verdict.gap.code, verdict.gap.summary)] if verdict.gap else []
    return {(case.route, case.protocol.name, *kind) for kind in kinds}


def _may_come_from_load(case: Case, transcript: Transcript) -> bool:
    meant_to_fail = {turn.number for turn in case.scenario.turns if turn.upstream.fails}
    return any(
        hop.exchange.status >= 500 or hop.exchange.ending in ("cut", "deadline")
        for hop in transcript.hops
        if hop.callee == "server" and hop.turn not in meant_to_fail
    )
