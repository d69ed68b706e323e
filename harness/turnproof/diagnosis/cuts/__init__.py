"""Cuts: the ways to make a sketch simpler. Each takes away one instance of a condition, or is a plain shortening.

A condition is defined by its cuts. So a case has just the conditions that there is a cut for.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator

from turnproof.diagnosis.conditions import Conditions, with_implied
from turnproof.diagnosis.cuts import items, servers, settings, shape, tools, ways
from turnproof.diagnosis.cuts.base import SHORTENING, Cut
from turnproof.diagnosis.sketch import Sketch, mended


def cuts_of(sketch: Sketch) -> Iterator[Cut]:
    """The largest come first."""
    for module in (shape, ways, servers, settings, tools, items):
        yield from module.cuts(sketch)


def first_steps(sketch: Sketch) -> dict[str, int]:
    """Each condition, with the first step that has it."""
    found: dict[str, int] = {}
    for cut in cuts_of(sketch):
        if cut.condition == SHORTENING:
            continue
        for condition in sorted(with_implied([cut.condition])):
            found[condition] = min(cut.step, found.get(condition, cut.step))
    return found


def conditions_of(sketch: Sketch) -> Conditions:
    return with_implied({cut.condition for cut in cuts_of(sketch) if cut.condition})


def without(sketch: Sketch, unwanted: Collection[str]) -> Sketch:
    """Without these conditions, and without those that imply one of them."""
    return _cut_down(sketch, lambda condition: not with_implied([condition]).isdisjoint(unwanted))


def with_only(sketch: Sketch, wanted: Collection[str]) -> Sketch:
    return _cut_down(sketch, lambda condition: condition not in wanted)


def _cut_down(sketch: Sketch, is_unwanted: Callable[[str], bool]) -> Sketch:
    # Mending may bring back what a cut took, so each condition gets only a few more cuts than it has instances.
    instances = Counter(cut.condition for cut in cuts_of(sketch))
    made: Counter[str] = Counter()
    while True:
        for cut in cuts_of(sketch):
            if cut.condition and is_unwanted(cut.condition) and made[cut.condition] < instances[cut.condition] + 2:
                made[cut.condition] += 1
                sketch = mended(cut.make())
                break
        else:
            return sketch
