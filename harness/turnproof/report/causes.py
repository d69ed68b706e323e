"""Findings grouped by their cause, since one fault shows in many cases."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from turnproof.judge.findings import Finding
from turnproof.report.model import CaseResult
from turnproof.report.profiles import OWN, PROFILES, Profile, profile_of

_ORDER = (*PROFILES, OWN)


@dataclass(frozen=True, slots=True)
class Cause:
    finding: Finding  # as it shows in `example`
    example: CaseResult  # the plainest case that has it
    cases: tuple[CaseResult, ...]  # the plainest first
    known: bool

    @property
    def profiles(self) -> list[Profile]:
        return sorted(set(map(profile_of, self.cases)), key=_ORDER.index)

    @property
    def consequences(self) -> list[str]:
        """The rules that it makes its cases break as well."""
        own = (finding for case in self.cases for finding in case.findings if key_of(finding) == key_of(self.finding))
        return sorted({each.rule for finding in own for each in finding.consequences})


def key_of(finding: Finding) -> tuple[str, ...]:
    return finding.level, finding.rule, finding.cause, finding.party, finding.scope


def causes(results: Iterable[CaseResult]) -> list[Cause]:
    """What to fix first comes first: `must`, new before known, in a more basic profile, and then in more cases."""
    groups: dict[tuple[str, ...], list[tuple[CaseResult, Finding]]] = {}
    for result in results:
        for finding in result.findings:
            groups.setdefault(key_of(finding), []).append((result, finding))
    found = []
    for pairs in groups.values():
        pairs.sort(key=lambda pair: _plainness(*pair))
        example, finding = pairs[0]
        found.append(Cause(finding, example, tuple(result for result, _ in pairs), finding.known is not None))
    return sorted(found, key=_urgency)


def _plainness(result: CaseResult, finding: Finding) -> tuple[object, ...]:
    """A cause shows best in a short, basic case that fails for nothing else."""
    others = any(other.level == "must" and other is not finding for other in result.findings)
    # No evidence sorts last, so that a small report, which drops that of the other cases, keeps its examples.
    length = result.turns, not finding.evidence, sum(map(len, finding.evidence))
    return finding.known is not None, others, _ORDER.index(profile_of(result)), length, result.id


def _urgency(cause: Cause) -> tuple[object, ...]:
    basic = _ORDER.index(cause.profiles[0])
    return cause.finding.level != "must", cause.known, basic, -len(cause.cases), key_of(cause.finding)
