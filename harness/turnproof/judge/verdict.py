"""From a transcript to its findings and its outcome."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from turnproof.judge.checks.storage import lookup_breaches
from turnproof.judge.expected import Histories
from turnproof.judge.findings import Finding, Findings
from turnproof.judge.turns import TurnJudge
from turnproof.judge.visits import read_visits, unplaced_breach
from turnproof.protocols.base import Breach
from turnproof.protocols.reply_store import ReplyStore
from turnproof.scenario.features import OPTIONAL
from turnproof.transcript.model import Transcript

Outcome = Literal["passed", "failed", "inconclusive", "unsupported", "error"]


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    findings: tuple[Finding, ...] = ()
    reason: str = ""  # why it is inconclusive, unsupported or an error


def judge(transcript: Transcript) -> Verdict:
    findings, histories, reply_store = Findings(), Histories(transcript), ReplyStore()
    unsupported = inconclusive = None
    if transcript.setting.socket_wants_model:
        message = "The upgrade is refused unless the URL has `?model=`. The case ran with it."
        findings.add(1, [Breach("socket.upgrade-refused", message)])
    for number, played in transcript.turns.items():
        verdict = TurnJudge(transcript, histories, played, read_visits(played.attempt, reply_store)).judge()
        odd, line = transcript.case.delivery.odd, played.turn.line
        findings.add(number, verdict.inbound, line=line, lenient=odd)
        findings.add(number, verdict.outbound, line=line, lenient=odd)
        unsupported, inconclusive = unsupported or verdict.unsupported, inconclusive or verdict.inconclusive
    for step in transcript.storage_steps:
        if step.absent:
            last = step.exchanges[-1]
            unsupported = (
                unsupported or f"The target has no route for {OPTIONAL[step.storage_step.action]} ({last.status})."
            )
        else:
            findings.add(
                step.storage_step.number, lookup_breaches(transcript, histories, step), line=step.storage_step.line
            )
    for number, (ended_by, last_turn) in transcript.loop_ends.items():
        first = transcript.turns[number]
        if first.turn.expect.ended_by not in (None, ended_by):
            problem = f"The loop was ended by {ended_by}, not by {first.turn.expect.ended_by}."
            if first.attempt.control == "mock":
                findings.add(last_turn, [Breach("turn.unexpected", problem)], line=first.turn.line)
            else:
                inconclusive = inconclusive or problem
    findings.add(max(transcript.turns, default=1), map(unplaced_breach, transcript.unplaced))

    found = findings.all()
    if any(finding.level == "must" for finding in found):
        return Verdict("failed", found)
    if unsupported:
        return Verdict("unsupported", found, unsupported)
    return Verdict("inconclusive", found, inconclusive) if inconclusive else Verdict("passed", found)
