"""From all the changes of a diff to one for each fault. A damaged history may have thousands of changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from turnproof.judge.diff import ItemChange
from turnproof.judge.oddities import Oddity
from turnproof.protocols.base import Breach

_ONE_FAULT_FOR_EACH_HUNK = ("lost", "added", "duplicated")


def one_for_each_fault(
    changes: Iterable[ItemChange], classify: Callable[[ItemChange], Breach], oddity: Oddity | None
) -> list[tuple[Breach, ItemChange]]:
    """Every change is classified, and the first with each rule, subject and change stands for the others.

    Items that are lost or added side by side, such as a whole round, are one fault, with the subject of the first.
    """
    faults: dict[tuple[str, str, str], tuple[Breach, ItemChange]] = {}
    seen_in_hunks = set()
    for change in changes:
        breach = classify(change)
        if oddity:
            breach = oddity.weigh(breach, change)
        if change.kind in _ONE_FAULT_FOR_EACH_HUNK:
            in_hunk = breach.rule, breach.field, change.hunk
            if in_hunk in seen_in_hunks:
                continue
            seen_in_hunks.add(in_hunk)
        fault = breach.rule, breach.subject, breach.change
        first, _ = faults.setdefault(fault, (breach, change))
        # `Oddity.weigh` sets the field of a breach that keeps its level. One that is lowered must not hide that.
        if breach.field and not first.field:
            faults[fault] = breach, change
    return list(faults.values())
