"""Findings grouped by their cause, since one fault shows in many cases."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from turnproof.judge.findings import Finding
from turnproof.report.model import CaseResult


@dataclass(frozen=True, slots=True)
class Cause:
    finding: Finding  # as it shows in `example`
    example: CaseResult  # the shortest case that has it
    cases: tuple[CaseResult, ...]
    known: bool


def causes(results: Iterable[CaseResult]) -> list[Cause]:
    """`must` first, then new before known, then those in the most cases."""
    groups: dict[tuple[str, str, str], list[tuple[CaseResult, Finding]]] = {}
    for result in results:
        for finding in result.findings:
            groups.setdefault((finding.level, finding.rule, finding.cause), []).append((result, finding))
    found = []
    for pairs in groups.values():
        example, finding = min(pairs, key=lambda pair: (pair[1].known is not None, pair[0].turns, pair[0].id))
        found.append(Cause(finding, example, tuple(result for result, _ in pairs), finding.known is not None))
    return sorted(
        found, key=lambda c: (c.finding.level != "must", c.known, -len(c.cases), c.finding.rule, c.finding.cause)
    )
