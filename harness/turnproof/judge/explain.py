"""The one pass that links each consequence to its cause. What follows from what is data: `explains` in the rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from turnproof.judge.catalogue import Effect, rules
from turnproof.protocols.base import Breach


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    """A breach, at a step of its case."""

    breach: Breach
    turn: int
    line: int | None = None  # of the step, in its scenario file


def by_root(found: Sequence[Found]) -> dict[Found, list[Found]]:
    """The breaches that nothing explains, each with all that follows from it, directly or not."""
    at_turn: defaultdict[int | None, list[Found]] = defaultdict(list)
    for each in found:
        at_turn[each.turn].append(each)
    causes: dict[Found, Found] = {}

    def root_of(each: Found) -> Found:
        while each in causes:
            each = causes[each]
        return each

    # From the last, so that of two which could explain each other, the one that came first is the cause.
    for each in reversed(found):
        nearby = (*at_turn[each.turn], *at_turn[each.breach.origin])
        fitting = (other for other in nearby if _explains(other, each) and root_of(other) is not each)
        if cause := next(fitting, None):
            causes[each] = cause
    roots: dict[Found, list[Found]] = {each: [] for each in found if each not in causes}
    for each in (each for each in found if each in causes):
        roots[root_of(each)].append(each)
    return roots


def is_among(breach: Breach, effects: Iterable[Effect]) -> bool:
    return any(effect.rule == breach.rule and (not effect.about or breach.cause in effect.about) for effect in effects)


def _explains(cause: Found, other: Found) -> bool:
    subject, is_later = cause.breach.field or cause.breach.cause, cause.turn != other.turn
    effects = [
        effect
        for effect in rules()[cause.breach.rule].explains
        if effect.later == is_later and (not effect.when or subject in effect.when)
        if not effect.same_evidence or cause.breach.evidence == other.breach.evidence
    ]
    return cause.breach.party == other.breach.party and is_among(other.breach, effects)
