"""The one pass that links each consequence to its cause. What follows from what is data: `explains` in the rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from turnproof.judge.catalogue import Effect, rules
from turnproof.protocols.base import Breach

# As the `field` of a breach: it follows from no other, and nothing excuses it or lowers its level.
STANDS_ALONE = "stands alone"


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    """A breach, at a step of its case."""

    breach: Breach
    turn: int
    line: int | None = None  # of the step, in its scenario file


def by_root(found: Sequence[Found]) -> dict[Found, list[Found]]:
    """The breaches that nothing explains, each with all that follows from it, directly or not."""
    # By a turn and a rule, the breaches of that turn which may explain one of that rule.
    suspects: defaultdict[tuple[int | None, str], list[Found]] = defaultdict(list)
    for each in found:
        for rule in {effect.rule for effect in rules()[each.breach.rule].explains}:
            suspects[each.turn, rule].append(each)
    causes: dict[Found, Found] = {}

    def root_of(each: Found) -> Found:
        while each in causes:
            each = causes[each]
        return each

    # From the last, so that of two which could explain each other, the one that came first is the cause.
    for each in reversed(found):
        nearby = chain(suspects[each.turn, each.breach.rule], suspects[each.breach.origin, each.breach.rule])
        fitting = (other for other in nearby if _explains(other, each) and root_of(other) is not each)
        if cause := next(fitting, None):
            causes[each] = cause
    roots: dict[Found, list[Found]] = {each: [] for each in found if each not in causes}
    for each in (each for each in found if each in causes):
        roots[root_of(each)].append(each)
    return roots


def is_among(breach: Breach, effects: Iterable[Effect]) -> bool:
    if breach.field == STANDS_ALONE:
        return False
    for effect in effects:
        is_about_it = not effect.about or breach.subject in effect.about
        if effect.rule == breach.rule and is_about_it and _says(breach, effect.saying):
            return True
    return False


def _says(breach: Breach, words: str) -> bool:
    """An excuse for an id also finds that in the evidence, where it stands in quotes."""
    return words in breach.message or (words.startswith('"') and any(words in line for line in breach.evidence))


def _explains(cause: Found, other: Found) -> bool:
    subject, is_later = cause.breach.field or cause.breach.subject, cause.turn != other.turn
    effects = [
        effect
        for effect in rules()[cause.breach.rule].explains
        if effect.later == is_later and (not effect.when or subject in effect.when)
        if not effect.same_evidence or cause.breach.evidence == other.breach.evidence
    ]
    return cause.breach.party == other.breach.party and is_among(other.breach, effects)
