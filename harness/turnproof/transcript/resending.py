"""Which earlier replies a client's request goes on from, and what stands for each of them in its history.

The client may be wrong, and may have trimmed its history, so this goes by any trace: an id, a signature, the same
words, or the same inputs before them.

Each reply is filed under its traces, and so is each stretch of a history, so a request costs as much as it is long.
A reply is judged once in each form in which it goes back.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from turnproof.conversation import Call, Item, Reasoning, Result, Unknown, from_model, is_system, kind_of, words_of
from turnproof.protocols.without_ids import is_stand_in
from turnproof.transcript.histories import dereferenced
from turnproof.transcript.rounds import Round
from turnproof.transcript.turns import Observed, ObservedTurn


@dataclass(frozen=True, slots=True)
class Stretch:
    """Items of the model that stand together in a history."""

    start: int
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Resent:
    source: ObservedTurn  # whose reply it is
    stretches: tuple[Stretch, ...]  # none if it was left out

    @property
    def items(self) -> list[Item]:
        return [item for stretch in self.stretches for item in stretch.items]


@dataclass(frozen=True, slots=True)
class Sequel:
    """A turn as its client made it from earlier replies."""

    turn: ObservedTurn  # with no item references
    resent: tuple[Resent, ...]  # the newest first; an older one only if it now goes back in a new form or place

    @property
    def source(self) -> ObservedTurn | None:
        """The turn whose reply it goes on from."""
        return self.resent[0].source if self.resent else None


def sequels_of(observed: Observed, *, by_inputs: bool) -> dict[int, Sequel]:
    """With `by_inputs`, the same inputs are trace enough. A history in somebody's tests may be written by hand."""
    finder = _Finder(by_inputs)
    return {
        number: finder.add(replace(turn, history=dereferenced(turn.history, observed.turns.values())))
        for number, turn in observed.turns.items()
    }


def spoken(history: Iterable[Item]) -> list[Item]:
    return [item for item in history if not (is_system(item) or isinstance(item, Unknown))]


def _marks(items: Iterable[Item]) -> set[str]:
    """What a server made up for these items, and a client cannot have from anywhere else."""
    marks = set()
    for item in items:
        marks.add(item.call_id if isinstance(item, Call | Result) else "")
        marks.add(item.signature if isinstance(item, Reasoning) else "")
        marks.add(item.id or "" if from_model(item) else "")
    return {mark for mark in marks if mark and not is_stand_in(mark)}


def _gist(items: Iterable[Item]) -> tuple[object, ...]:
    return Round((), tuple(spoken(items))).gist


def _input_keys(history: Iterable[Item]) -> list[int]:
    """For each message of the user and each result, a key for all of those up to it."""
    inputs = ((kind_of(item), words_of(item)) for item in history if not from_model(item))
    return list(accumulate(inputs, lambda key, said: hash((key, said)), initial=0))


def _stretches(history: Sequence[Item]) -> list[Stretch]:
    runs = (list(run) for said, run in groupby(enumerate(history), lambda pair: from_model(pair[1])) if said)
    return [Stretch(run[0][0], tuple(item for _, item in run)) for run in runs]


@dataclass(frozen=True, slots=True)
class _Trace:
    """What a reply is known by."""

    marks: set[str]
    gist: object


class _Unclaimed:
    """The stretches of a history that no reply has been found for yet."""

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        self.by_start = {stretch.start: stretch for stretch in stretches}
        self._by_mark: defaultdict[str, list[int]] = defaultdict(list)
        for stretch in stretches:
            for mark in _marks(stretch.items):
                self._by_mark[mark].append(stretch.start)

    @cached_property
    def _by_gist(self) -> dict[object, list[int]]:
        starts: defaultdict[object, list[int]] = defaultdict(list)
        for stretch in self.by_start.values():
            starts[_gist(stretch.items)].append(stretch.start)
        return starts

    def claim(self, trace: _Trace) -> tuple[Stretch, ...]:
        """The stretches that have a mark of a reply, or else the last one that has its words."""
        marked = {start for mark in trace.marks for start in self._by_mark.pop(mark, ()) if start in self.by_start}
        if marked:
            return tuple(self.by_start.pop(start) for start in sorted(marked))
        alike = self._by_gist.get(trace.gist, [])
        while alike:
            if stretch := self.by_start.pop(alike.pop(), None):
                return (stretch,)
        return ()


class _Finder:
    def __init__(self, by_inputs: bool) -> None:
        self._trusts_inputs = by_inputs
        self._sequels: dict[int, Sequel] = {}
        self._with_tools: set[int] = set()
        self._traces: dict[int, _Trace] = {}
        self._forms_sent_back: defaultdict[int, set[object]] = defaultdict(set)  # of each reply
        self._by_mark: defaultdict[str, list[ObservedTurn]] = defaultdict(list)
        self._by_gist: defaultdict[object, list[ObservedTurn]] = defaultdict(list)
        self._by_inputs: defaultdict[int, list[ObservedTurn]] = defaultdict(list)

    def add(self, turn: ObservedTurn) -> Sequel:
        if turn.request.offered:
            self._with_tools.add(turn.number)
        history = spoken(turn.history)
        keys, stretches = _input_keys(history), _stretches(history)
        source = self._source(turn, history, keys, stretches)
        sequel = Sequel(turn, tuple(self._resent(source, history, stretches)) if source else ())
        self._sequels[turn.number] = sequel
        for resent in sequel.resent:
            if resent.stretches:
                self._forms_sent_back[resent.source.number].add(_form(resent))
        own_marks = _marks(turn.reply.items) - _marks(turn.history)  # some servers use one id in every turn
        self._traces[turn.number] = _Trace(own_marks, _gist(turn.reply.items))
        if turn.exchange.ok and spoken(turn.reply.items):
            self._by_inputs[keys[-1]].append(turn)
            self._by_gist[_gist(turn.reply.items)] += [turn] if turn.reply.text or turn.reply.calls else []
            for mark in _marks(turn.reply.items):
                self._by_mark[mark].append(turn)
        return sequel

    def _source(
        self, turn: ObservedTurn, history: Sequence[Item], keys: Sequence[int], stretches: Sequence[Stretch]
    ) -> ObservedTurn | None:
        if turn.request.continues:
            return turn.parent and self._sequels[turn.parent.number].turn
        last = stretches[-1] if stretches else Stretch(0, ())
        led_here = {earlier for key in keys[1:-1] for earlier in self._by_inputs.get(key, ())}
        marked = [earlier for mark in _marks(history[last.start :]) for earlier in self._by_mark.get(mark, ())]
        alike = {each for each in self._by_gist.get(_gist(last.items), ()) if self._trusts_inputs or each in led_here}
        traced = max(marked or alike, key=lambda each: (each in alike, each in led_here, each.number), default=None)
        if not self._trusts_inputs:
            return traced
        # A later reply may be missing, or changed beyond any trace.
        has_results = any(isinstance(item, Result) for item in history[last.start :])
        later = [earlier for earlier in led_here if self._may_be_missing(earlier, turn, traced)]
        return max(
            later,
            key=lambda each: (len(each.history), bool(each.reply.calls) == has_results, each.number),
            default=traced,
        )

    def _may_be_missing(self, earlier: ObservedTurn, turn: ObservedTurn, traced: ObservedTurn | None) -> bool:
        """A reply that has gone back before may be trimmed. A request without the tools may be made on the side, as for
        a title, unless it brings a result.
        """
        brings_result = bool(turn.history) and isinstance(turn.history[-1], Result)
        is_aside = earlier.number in self._with_tools and turn.number not in self._with_tools and not brings_result
        is_next = traced is None or self._sequels[earlier.number].source is traced
        return earlier.reply.finished and earlier.number not in self._forms_sent_back and is_next and not is_aside

    def _resent(self, source: ObservedTurn, history: Sequence[Item], stretches: Sequence[Stretch]) -> Iterator[Resent]:
        before = spoken(source.history)
        if list(history[: len(before)]) == before and not (before and from_model(before[-1])):
            # All that is older went back as it did the last time, and was judged then.
            newer = [stretch for stretch in stretches if stretch.start >= len(before)]
            yield Resent(source, _Unclaimed(newer).claim(self._traces[source.number]) or tuple(newer[:1]))
            return
        unclaimed = _Unclaimed(stretches)
        own = unclaimed.claim(self._traces[source.number])
        if not own and stretches and not self._is_of_ancestor(stretches[-1], source):
            own = (unclaimed.by_start.pop(stretches[-1].start),)
        yield Resent(source, own)
        yield from self._older(Resent(source, own), unclaimed)

    def _is_of_ancestor(self, stretch: Stretch, source: ObservedTurn) -> bool:
        marks, gist = _marks(stretch.items), _gist(stretch.items)
        traces = (self._traces[each.number] for each in self._ancestors(source))
        return any(trace.marks & marks or trace.gist == gist for trace in traces)

    def _older(self, newest: Resent, unclaimed: _Unclaimed) -> Iterator[Resent]:
        """The older replies that have not been judged in this form, and the first two that changed places."""
        found = [newest]
        for each in self._ancestors(newest.source):
            if not unclaimed.by_start:
                break
            if own := unclaimed.claim(self._traces[each.number]):
                found.append(Resent(each, own))
        swapped: tuple[Resent, ...] = ()
        for newer, older in pairwise(found):
            if newer.stretches and older.stretches[0].start > newer.stretches[0].start:
                swapped = newer, older
                break
        for resent in found[1:]:
            is_swapped = any(resent is each for each in swapped)
            if is_swapped or _form(resent) not in self._forms_sent_back.get(resent.source.number, ()):
                yield resent

    def _ancestors(self, turn: ObservedTurn) -> Iterator[ObservedTurn]:
        while source := self._sequels[turn.number].source:
            yield (turn := source)


def _form(resent: Resent) -> object:
    return tuple(stretch.items for stretch in resent.stretches)
