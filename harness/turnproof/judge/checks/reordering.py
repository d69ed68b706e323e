"""What kind of reordering a history went through. `history.py` picks the rule and the subject by it."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Item, Result, kind_of
from turnproof.judge.diff import Diff
from turnproof.judge.equivalence import Features, equivalent
from turnproof.protocols.common import pairing_faults


def only_interleaves_results(diff: Diff, features: Features) -> bool:
    """Whether all that happened is that `call call result result` became `call result call result`."""
    expected, old_places = _take_out_results(diff.expected)
    arrived, new_places = _take_out_results(diff.actual)
    if len(expected) != len(arrived) or len(old_places) != len(new_places):
        return False
    if any(pairing_faults(diff.actual)):
        return False
    if not all(equivalent(first, second, features) for first, second in zip(expected, arrived, strict=True)):
        return False
    each_turn_still_ends_in_a_result = set(old_places) <= set(new_places)
    no_result_comes_later = all(new <= old for old, new in zip(old_places, new_places, strict=True))
    return each_turn_still_ends_in_a_result and no_result_comes_later


def _take_out_results(items: Sequence[Item]) -> tuple[list[Item], list[int]]:
    """The other items, and for each result how many of them stand before it."""
    others: list[Item] = []
    places = []
    for item in items:
        if isinstance(item, Result):
            places.append(len(others))
        else:
            others.append(item)
    return others, places


def what_moved(diff: Diff) -> str:
    """The kinds of the first two items that stand in each other's place, such as "call and result"."""
    for expected, arrived in zip(diff.expected, diff.actual, strict=False):
        kinds = {kind_of(expected), kind_of(arrived)}
        if kinds in ({"assistant", "call"}, {"assistant", "reasoning"}):
            return "assistant text"  # one fault, whichever item of the model's turn the text passes
        if len(kinds) > 1:
            return " and ".join(sorted(kinds))
    return ""
