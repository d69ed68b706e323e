"""Cuts in the shape of a conversation: its turns, branches and other steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from turnproof.diagnosis.cuts.base import SHORTENING, Cut
from turnproof.diagnosis.sketch import Sketch
from turnproof.scenario.model import Reconnect, Restart, StorageStep, Turn

_DEPTHS = {2: "earlier turn", 3: "two earlier turns", 8: "long history"}  # by the number of turns on a path


def cuts(sketch: Sketch) -> Iterator[Cut]:
    yield from _other_conversations(sketch)
    yield from _flaws(sketch)
    yield from _other_steps(sketch)
    yield from _depths(sketch)
    if len(sketch.steps) == 1:
        return
    for step in sketch.steps:
        yield Cut(SHORTENING, step.number, partial(sketch.without_steps, {step.number}))
        if isinstance(step, Turn) and step.parent:
            yield Cut(SHORTENING, step.number, partial(_in_place_of_parent, sketch, step))


def _other_conversations(sketch: Sketch) -> Iterator[Cut]:
    for batch in sketch.batches:
        if len(batch) > 1:
            one_by_one = tuple((step,) for step in sketch.steps)
            yield Cut("at once", batch[0].number, partial(replace, sketch, batches=one_by_one))
            if len(batch) > 2:
                later = {step.number for step in batch[len(batch) // 2 + 1 :]}
                yield Cut(SHORTENING, batch[0].number, partial(_without_branches, sketch, later))
    first_children: dict[int | None, Turn] = {}
    for turn in sketch.turns:
        first = first_children.setdefault(turn.parent, turn)
        if first is not turn:
            condition = "branch" if turn.parent else "second conversation"
            yield Cut(condition, turn.number, partial(_without_branches, sketch, {first.number}))
            yield Cut(condition, turn.number, partial(_without_branches, sketch, {turn.number}))


def _without_branches(sketch: Sketch, starts: set[int]) -> Sketch:
    gone = set(starts)
    for turn in sketch.turns:
        if turn.parent in gone:
            gone.add(turn.number)
    return sketch.without_steps(gone)


def _flaws(sketch: Sketch) -> Iterator[Cut]:
    for turn in sketch.turns:
        if turn.flaw is None:
            continue
        if turn.flaw == "request":
            condition = "invalid request"
        elif turn.flaw.endswith("-parent"):
            condition = f"missing parent: {turn.flaw}"
        else:
            condition = f"broken pairing: {turn.flaw}"
        yield Cut(condition, turn.number, partial(sketch.without_steps, {turn.number}))


def _other_steps(sketch: Sketch) -> Iterator[Cut]:
    for step in sketch.steps:
        dropped = partial(sketch.without_steps, {step.number})
        if isinstance(step, Restart):
            yield Cut("step: restart", step.number, dropped)
        elif isinstance(step, Reconnect):
            yield Cut("reconnect", step.number, dropped)
        elif isinstance(step, StorageStep):
            yield Cut(f"step: {step.action}", step.number, dropped)
            if step.of is None:
                yield Cut("unknown id", step.number, dropped)
            if step.page_size:
                yield Cut("paging", step.number, partial(_in_one_page, sketch, step))
        elif step.compact:
            yield Cut("compaction", step.number, dropped)
        elif not step.generate:
            yield Cut("warm-up", step.number, dropped)
            if step.racing:
                yield Cut("race", step.number, partial(sketch.with_turn, replace(step, racing=False)))


def _in_one_page(sketch: Sketch, listing: StorageStep) -> Sketch:
    return sketch.with_steps(lambda step: replace(listing, page_size=None) if step is listing else step)


def _depths(sketch: Sketch) -> Iterator[Cut]:
    depths: dict[int | None, int] = {None: 0}
    for turn in sketch.turns:
        depth = depths[turn.number] = depths.get(turn.parent, 0) + 1
        if depth in _DEPTHS:
            yield Cut(_DEPTHS[depth], turn.number, partial(_with_shorter_paths, sketch, depth - 1))


def _with_shorter_paths(sketch: Sketch, most: int) -> Sketch:
    """Each path keeps its newest turns."""
    continued = {turn.parent for turn in sketch.turns}
    old: set[int] = set()
    for turn in sketch.turns:
        if turn.number not in continued:
            old.update(sketch.path_to(turn.number)[:-most])
    return sketch.without_steps(old)


def _in_place_of_parent(sketch: Sketch, turn: Turn) -> Sketch:
    """The turn gets its parent's inputs. So the parent's reply and what answered it are gone."""
    parent = next(each for each in sketch.turns if each.number == turn.parent)
    return sketch.with_turn(replace(turn, inputs=parent.inputs)).without_steps({parent.number})
