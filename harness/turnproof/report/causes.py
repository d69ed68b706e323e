"""Findings grouped by their cause, since one fault shows in many cases, and ranked by their harm."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from turnproof.judge import leaks
from turnproof.judge.findings import Finding
from turnproof.judge.harm import Measure, in_words, measures
from turnproof.report.profiles import OWN, PROFILES, LaneKey, is_ordinary, lane_of, profile_of
from turnproof.report.wording import protocol_title
from turnproof.results import CaseResult, StepView

_ORDER = {profile: place for place, profile in enumerate((*PROFILES, OWN))}
_BESIDE_THE_CONVERSATION = ("reply.usage-altered", "state.parent-not-echoed")


@dataclass(frozen=True, slots=True)
class Showing:
    """A cause as one case has it."""

    case: CaseResult
    finding: Finding

    @property
    def step(self) -> StepView | None:
        return next((step for step in self.case.steps if step.number == self.finding.turn), None)

    @property
    def has_traffic(self) -> bool:
        return bool(self.step and self.step.wire)

    @property
    def reproduction(self) -> str:
        return self.step.reproduction if self.step else ""


@dataclass(frozen=True)
class Cause:
    showings: tuple[Showing, ...]  # the plainest first

    @property
    def finding(self) -> Finding:
        return self.showings[0].finding

    @property
    def example(self) -> CaseResult:
        return self.showings[0].case

    @cached_property
    def cases(self) -> tuple[CaseResult, ...]:
        return tuple({each.case.id: each.case for each in self.showings}.values())

    @property
    def known(self) -> bool:
        return self.finding.known is not None

    @property
    def name(self) -> str:
        return name_of(self.finding)

    @cached_property
    def by_lane(self) -> dict[LaneKey, Showing]:
        """The plainest showing on each protocol and route."""
        plainest: dict[LaneKey, Showing] = {}
        for each in self.showings:
            plainest.setdefault(lane_of(each.case), each)
        return plainest

    @property
    def in_ordinary_loops(self) -> bool:
        return any(map(is_ordinary, self.cases))

    @property
    def consequences(self) -> list[str]:
        """The rules that it makes its cases break as well."""
        return sorted({after.rule for each in self.showings for after in each.finding.consequences})

    @property
    def does_little_harm(self) -> bool:
        """Whether a tool loop goes on as it should in spite of it."""
        is_measured_everywhere = {(each.protocol, each.mode) for each in self.measured} == self._ways
        is_known_well = is_measured_everywhere or self.finding.rule in _BESIDE_THE_CONVERSATION
        return is_known_well and all(each.effect == "copes" for each in self.measured)

    @cached_property
    def _ways(self) -> set[tuple[str, str]]:
        return {(case.protocol, "stream" if "streaming" in case.features else "plain") for case in self.cases}

    @property
    def harm(self) -> str:
        """What was measured, for each protocol, since a client may cope on one and not on another."""
        spoken = dict.fromkeys(each.protocol for each in self.measured)
        told = ((name, in_words(each for each in self.measured if each.protocol == name)) for name in spoken)
        return " ".join(f"On {protocol_title(name)}: {words}" for name, words in told)

    @cached_property
    def measured(self) -> list[Measure]:
        """What this very kind of fault did to real clients, on the protocols and in the modes that it shows in."""
        finding, ways = self.finding, self._ways
        of_rule = measures().get(finding.rule, ()) if finding.party == "server" else ()
        return [each for each in of_rule if each.subject == finding.subject and (each.protocol, each.mode) in ways]


def key_of(finding: Finding) -> tuple[str, ...]:
    return finding.level, finding.rule, finding.subject, finding.party


def name_of(finding: Finding) -> str:
    """A cause's name in addresses. It is the same in every report that has the cause."""
    digest = hashlib.sha256("\0".join(key_of(finding)).encode(errors="replace")).hexdigest()[:8]
    return f"{re.sub(r'[^a-z0-9]+', '-', finding.rule)[:40].strip('-')}-{digest}"


def causes(results: Iterable[CaseResult]) -> list[Cause]:
    """What to fix first comes first."""
    groups: dict[tuple[str, ...], list[Showing]] = {}
    for result in results:
        for finding in result.findings:
            groups.setdefault(key_of(finding), []).append(Showing(result, finding))
    return sorted((Cause(tuple(sorted(group, key=_plainness))) for group in groups.values()), key=_harm)


def _plainness(showing: Showing) -> tuple[object, ...]:
    """A cause shows best in a short, ordinary case that fails for nothing else, and can be sent again with curl."""
    result, finding = showing.case, showing.finding
    others = any(other.level == "must" and other is not finding for other in result.findings)
    # What a report has trimmed away sorts last, so that its examples stay the same when it is read again.
    lacks = not showing.reproduction, not showing.has_traffic
    size = finding.turn, result.turns, not finding.evidence, len(showing.reproduction), sum(map(len, finding.evidence))
    return (
        finding.known is not None,
        finding.frequency is None,  # only one case on each route was run often enough to tell it
        lacks,
        not is_ordinary(result),
        others,
        _ORDER[profile_of(result)],
        size,
        result.id,
    )


def _harm(cause: Cause) -> tuple[object, ...]:
    matters_less = cause.finding.level != "must", cause.known, cause.does_little_harm, not cause.in_ordinary_loops
    return matters_less[:2], cause.finding.rule != leaks.RULE, matters_less, -len(cause.cases), key_of(cause.finding)
