"""Linking each breach to the one that it follows from, so that one fault gives one finding.

What follows from what is data: each rule lists its effects under `explains`. A breach is put under the first breach
that explains it, of its own turn or else of the turn that its item comes from. That makes trees, and the root of each
tree becomes a finding.
"""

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


# Each breach that nothing explains, with all that follows from it, directly or not.
Roots = dict[Found, list[Found]]


def by_root(found: Sequence[Found]) -> Roots:
    # By a turn and a rule, the breaches of that turn which may explain a breach of that rule.
    suspects: defaultdict[tuple[int | None, str], list[Found]] = defaultdict(list)
    for each in found:
        for rule in {effect.rule for effect in rules()[each.breach.rule].explains}:
            suspects[each.turn, rule].append(each)

    cause_of: dict[Found, Found] = {}
    # From the last, so that of two which could explain each other, the one that came first is the cause.
    for each in reversed(found):
        rule = each.breach.rule
        for suspect in chain(suspects[each.turn, rule], suspects[each.breach.origin, rule]):
            if _explains(suspect, each) and _root_of(suspect, cause_of) is not each:  # else it would close a circle
                cause_of[each] = suspect
                break

    roots: Roots = {each: [] for each in found if each not in cause_of}
    for each in found:
        if each in cause_of:
            roots[_root_of(each, cause_of)].append(each)
    return roots


def _root_of(found: Found, cause_of: dict[Found, Found]) -> Found:
    while found in cause_of:
        found = cause_of[found]
    return found


def is_among(breach: Breach, effects: Iterable[Effect]) -> bool:
    """Whether one of these effects describes the breach."""
    if breach.field == STANDS_ALONE:
        return False
    for effect in effects:
        is_about_it = not effect.about or breach.subject in effect.about
        is_in_reach = not effect.outside or breach.field != effect.outside
        if effect.rule == breach.rule and is_about_it and is_in_reach and _says(breach, effect.saying):
            return True
    return False


def _says(breach: Breach, words: str) -> bool:
    """Whether the message has these words. Words in quotes are an id, which may also stand in the evidence."""
    if words in breach.message:
        return True
    return words.startswith('"') and any(words in line for line in breach.evidence)


def _explains(cause: Found, other: Found) -> bool:
    if cause.breach.party != other.breach.party:
        return False
    subject = cause.breach.field or cause.breach.subject
    is_later = cause.turn != other.turn
    effects = []
    for effect in rules()[cause.breach.rule].explains:
        fits_subject = not effect.when or subject in effect.when
        fits_evidence = not effect.same_evidence or cause.breach.evidence == other.breach.evidence
        fits_change = cause.breach.change not in effect.unless
        if effect.later == is_later and fits_subject and fits_evidence and fits_change:
            effects.append(effect)
    return is_among(other.breach, effects)
