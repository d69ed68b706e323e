"""Whether each real client works through a target, and if not, whose fault that is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof.report.causes import causes
from turnproof.report.model import CaseResult, Run
from turnproof.report.profiles import Lane, lanes
from turnproof.report.wording import why_unjudged, with_version

Fate = Literal["works", "finishes", "breaks", "refused", "not tested"]
FATES: dict[Fate, str] = {
    "works": "The ordinary tool loops pass.",
    "finishes": "The client finishes them, but something is lost or changed on the way.",
    "breaks": "The client does not finish one of them.",
    "refused": "The target refuses something that the client sends.",
    "not tested": "None of them was judged.",
}
_UNFINISHED = {"client.failed", "client.answer-lost", "client.call-unanswered", "client.result-altered"}


@dataclass(frozen=True, slots=True)
class ClientRow:
    """One client on one protocol and route."""

    lane: Lane
    client: str  # with its version
    fate: Fate
    refusal: str
    faults: tuple[tuple[str, str], ...]  # the party and the rule of each `must` cause, in any of its cases


def client_rows(run: Run) -> list[ClientRow]:
    names = {each.name: with_version(each) for each in run.clients}
    rows = []
    for lane in (lane for lane in lanes(run) if lane.client):
        cases = [c for c in run.cases if (c.protocol, c.route, c.client) == (lane.protocol, lane.route, lane.client)]
        ordinary = [case for case in cases if "core" in case.tags] or cases
        refusal = next((why_unjudged(case) for case in ordinary if case.outcome == "unsupported"), "")
        musts = (cause.finding for cause in causes(cases) if cause.finding.level == "must")
        faults = tuple(dict.fromkeys((finding.party, finding.rule) for finding in musts))
        rows.append(ClientRow(lane, names.get(lane.client or "", lane.client or ""), _fate(ordinary), refusal, faults))
    return rows


def _fate(cases: Sequence[CaseResult]) -> Fate:
    broken = {each.rule for case in cases for found in case.findings for each in (found, *found.consequences)}
    outcomes = {case.outcome for case in cases}
    if "failed" in outcomes:
        return "breaks" if broken & _UNFINISHED else "finishes"
    return "works" if "passed" in outcomes else "refused" if "unsupported" in outcomes else "not tested"
