"""The shrinker: from a case that shows a symptom to its reproducer and controls. Diagnosis and `explore` share it.

How it works:

1. Guess. Keep only the steps that lead to the finding, and only the conditions that are suspected. If the symptom is
   gone, guess less boldly, down to the whole case.
2. Take the other conditions away in groups, and halve each group that cannot go (Zeller's delta debugging).
3. Try each cut by itself, the most particular first, until none keeps the symptom. A cut that would take away a
   condition which is known to be needed is not tried.
4. Trim each text with odd characters to those that matter, as `trimming.py` describes.
5. The conditions that are left are the trigger. Each is taken away once more, and that run is its control.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.diagnosis import trimming
from turnproof.diagnosis.conditions import DEPTHS, NOT_STREAMED, RESENT, Conditions, implied_by, kind_of, leading
from turnproof.diagnosis.cuts import conditions_of, cuts_of, with_only, without
from turnproof.diagnosis.cuts.base import Cut
from turnproof.diagnosis.inferring import ends_case
from turnproof.diagnosis.lab import Lab, Trial
from turnproof.diagnosis.sketch import Sketch, mended
from turnproof.judge.findings import Symptom
from turnproof.results import CaseResult
from turnproof.scenario.cases import History

# A cut may bring these in, as when the plain tool takes over a call, and a later cut takes them out again.
_MAY_COME_IN = frozenset({"spare tool", "resend: as-received", "untyped parameter", "non-ASCII at the start"})


@dataclass(frozen=True, slots=True)
class Reduction:
    reproducer: Trial
    trigger: Conditions
    controls: dict[str, Trial]  # by the condition that each lacks
    odd_text: str  # what a text has to be like, as in "an argument holds `]`"; empty if no text matters


def leading_to(sketch: Sketch, step: int) -> Sketch:
    """Only the step, and those that it goes on from."""
    numbers = {each.number for each in sketch.steps}
    if sketch.client or step not in numbers:  # a real client's turns are numbered as they came
        return sketch
    return mended(sketch.without_steps(numbers - set(sketch.path_to(step))))


class Shrinker:
    def __init__(self, lab: Lab, symptom: Symptom, fixed: Conditions) -> None:
        """No cut takes one of the `fixed` conditions away by itself, so they are no part of a trigger."""
        self._fixed = fixed
        self.best: Trial | None = None  # the smallest so far, for a caller whose time runs out
        self._lab, self._symptom = lab, symptom
        self._needed: dict[str, Trial] = {}  # each condition that could not go, with the trial that it was cut from
        self._accepted: set[int] = set()

    async def reduce(self, sketch: Sketch, step: int, suspected: Conditions) -> Reduction | None:
        """`step` has the finding. None if the symptom does not show again."""
        for guess in _guesses(sketch, step, suspected, self._fixed):
            if await self._accepts(guess):
                break
        if self.best is None:
            return None
        await self._take_away(sorted(self.best.conditions - suspected - self._fixed, key=_most_particular_first))
        while await self._one_more_cut(self.best):
            pass
        odd_text = await self._trim_texts(self.best)
        return Reduction(self.best, self.best.conditions - self._fixed, await self._controls(self.best), odd_text)

    async def _trim_texts(self, start: Trial) -> str:
        """Returns what the text has to be like, if just one is odd."""

        async def shows_symptom(sketch: Sketch) -> bool:
            trial = await self._lab.run(sketch) if conditions_of(sketch) <= start.conditions else None
            return trial is not None and trial.finding(self._symptom) is not None

        sketch, trimmed = start.sketch, []
        for odd in trimming.odd_texts(sketch):
            sketch, text = await trimming.trim(sketch, odd.text, shows_symptom)
            trimmed.append(replace(odd, text=text))
            await self._accepts(sketch)
        return await trimming.describe(sketch, trimmed[0], shows_symptom) if len(trimmed) == 1 else ""

    async def _accepts(self, sketch: Sketch) -> bool:
        trial = await self._lab.run(sketch)
        if trial is None or id(trial) in self._accepted or not trial.finding(self._symptom):
            return False
        self._accepted.add(id(trial))
        self.best = trial
        return True

    async def _take_away(self, conditions: Sequence[str]) -> None:
        assert self.best
        present = [each for each in conditions if each in self.best.conditions]
        if len(present) < 2:  # step 3 sees to a single one
            return
        if not await self._accepts(without(self.best.sketch, present)):
            await self._take_away(present[: len(present) // 2])
            await self._take_away(present[len(present) // 2 :])

    async def _one_more_cut(self, current: Trial) -> bool:
        for cut in sorted(cuts_of(current.sketch), key=lambda cut: _most_particular_first(cut.condition)):
            if cut.condition in self._fixed:
                continue
            candidate = mended(cut.make())
            conditions = conditions_of(candidate)
            lost = current.conditions - conditions
            if conditions - current.conditions - _MAY_COME_IN or self._is_known_to_fail(cut, lost, current):
                continue
            if await self._accepts(candidate):
                return True
            trial, most_telling = await self._lab.run(candidate), leading(lost)
            if trial and not trial.finding(self._symptom) and len(most_telling) == 1:
                self._needed.setdefault(most_telling[0], current)
        return False

    def _is_known_to_fail(self, cut: Cut, lost: Conditions, current: Trial) -> bool:
        """A condition gets a try with each of its own cuts: of two calls, either may be the one that matters."""
        for condition in lost & self._needed.keys():
            if cut.condition != condition or self._needed[condition] is not current:
                return True
        return False

    async def _controls(self, reproducer: Trial) -> dict[str, Trial]:
        controls = {}
        for condition in leading(reproducer.conditions - self._fixed):
            trial = await self._lab.run(without(reproducer.sketch, [condition]))
            if trial and _lacks_just(condition, trial, reproducer) and trial.is_clear_of(self._symptom):
                controls[condition] = trial
        for condition, twin in _twins(reproducer):
            trial = await self._lab.run(twin)
            if trial and trial.is_clear_of(self._symptom) and not _may_hide(self._symptom, trial, reproducer):
                controls[condition] = trial
        return controls


def _lacks_just(condition: str, trial: Trial, reproducer: Trial) -> bool:
    """A cut may have to take a whole item away. Of several particular conditions, it then proves none."""
    if condition in trial.conditions:
        return False
    particular = [each for each in leading(reproducer.conditions) if not kind_of(each).broad]
    if len(particular) < 2 or condition not in particular:
        return True
    return reproducer.conditions - trial.conditions <= {condition, *implied_by(condition), *DEPTHS}


def _may_hide(symptom: Symptom, twin: Trial, reproducer: Trial) -> bool:
    """A server that loses its stored history does not damage it, and yet that is no control."""
    shown = reproducer.finding(symptom)
    assert shown
    for finding in twin.new_faults_beside(reproducer):
        changes_history = finding.turn < shown.turn and finding.stage == "reply"
        if changes_history or finding.stage in (shown.stage, "storage") or ends_case(finding):
            return True
    return False


def _twins(reproducer: Trial) -> Iterator[tuple[str, Sketch]]:
    """No cut leads from a plain reply to a stream, or from resent history to stored, and yet a bug may need those."""
    sketch = reproducer.sketch
    if sketch.client:
        return
    if not sketch.stream:
        yield NOT_STREAMED, replace(sketch, stream=True)
    if sketch.history is History.RESENT and "earlier turn" in reproducer.conditions:
        yield RESENT, replace(sketch, history=History.CHAINED)


def fixed_conditions(case: CaseResult) -> Conditions:
    """Those that its upstream always has. No server need cope with reasoning that lacks a vendor's signature."""
    is_known = case.upstream is not None and case.upstream in protocols.NAMES
    always_signs = is_known and "signed-reasoning" in protocols.by_name(case.upstream or "").features
    return frozenset(["signed reasoning"] if always_signs else [])


def _guesses(sketch: Sketch, step: int, suspected: Conditions, fixed: Conditions) -> Iterator[Sketch]:
    path, start = leading_to(sketch, step), sketch if sketch.client else sketch.up_to(step)
    is_on_path = conditions_of(path) >= suspected
    yield with_only(path if is_on_path else start, suspected | fixed)
    yield from (path, start, sketch)


def _most_particular_first(condition: str) -> tuple[object, ...]:
    """A plain shortening comes last. A real client goes first, since the scripted one is a hundred times quicker."""
    kind = kind_of(condition)
    return not condition.startswith("client: "), not condition, kind.broad, -len(implied_by(condition)), condition
