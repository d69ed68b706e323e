"""From all the changes of a diff to one for each fault. A damaged history may have thousands."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from turnproof.judge.diff import Change
from turnproof.judge.oddities import Oddity
from turnproof.protocols.base import Breach

_IN_STRETCHES = ("lost", "added", "duplicated")


def one_for_each_fault(
    changes: Iterable[Change], classify: Callable[[Change], Breach], oddity: Oddity | None
) -> list[tuple[Breach, Change]]:
    """Every change is classified, and the first with each rule, subject and change stands for the others.

    Items that are lost or added side by side, such as a whole round, are one fault, with the subject of the first.
    """
    faults: dict[tuple[str, str, str], tuple[Breach, Change]] = {}
    stretches = set()
    for change in changes:
        breach = oddity.weigh(classify(change), change) if oddity else classify(change)
        stretch = breach.rule, breach.field, change.gap
        if change.kind in _IN_STRETCHES and stretch in stretches:
            continue
        if change.kind in _IN_STRETCHES:
            stretches.add(stretch)
        fault = breach.rule, breach.subject, breach.change
        first = faults.get(fault)
        if first is None or (breach.field and not first[0].field):  # one that an oddity lowers hides no other
            faults[fault] = breach, change
    return list(faults.values())
