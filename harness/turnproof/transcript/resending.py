"""Which earlier replies a client's request goes on from, and what stands for each of them in its history.

A client that keeps the history itself sends the model's replies back in each request. To judge whether it sent them
back intact, each has to be found there, although the client may have changed, reordered or dropped it.

    turn 1   request   user "Weather?"
             reply     call weather (id c1)
    turn 2   request   user "Weather?"   [call weather (id c1)]   result "Sunny"
             reply     "It is sunny."
    turn 3   request   user "Weather?"   [call weather (id c1)]   result "Sunny"   ["It is sunny."]   user "Thanks."

Each run of the model's items, in brackets here, is a *stretch*. A reply is known again by three *clues*:

    its marks    the ids and signatures that the server made up for it, such as `c1`
    its gist     its text and its calls, without ids and layout
    its inputs   the user messages and results that led to it, if a later history begins with the same

The requests are read in their order, each in three steps:

1. Find its *source*, the turn whose reply it goes on from. A chained request names that. Otherwise the marks in the
   last stretch and after it tell, or else the gist of that stretch. In the example, turn 2 finds turn 1 by a mark, and
   turn 3 finds turn 2 by its gist. If the inputs show that the client also got the next reply, and that has never gone
   back, then that one is the source: the client has dropped it, or has changed it beyond recognition.
2. Give the source's reply the stretches that have its marks, or else the last stretch with its gist, or else the one
   that stands where it belongs. If there is none, the reply was left out.
3. Do the same for the source's source and so on, by marks and gist alone. This is skipped if the history begins with
   the whole of the source's history, as in the example. A reply is judged once in each form in which it goes back.

Replies and stretches are both filed under their clues, so a request costs as much as it is long.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise

from turnproof.conversation import Call, Item, Reasoning, Result, Unknown, from_model, is_system, kind_of, words_of
from turnproof.protocols.without_ids import is_stand_in
from turnproof.transcript.histories import dereferenced
from turnproof.transcript.rounds import Round
from turnproof.transcript.turns import Observed, ObservedTurn


@dataclass(frozen=True, slots=True)
class ModelStretch:
    """Items of the model that stand together in a history."""

    start: int  # an index into the `spoken` items of the history
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Resent:
    """An earlier reply, as a request has it."""

    source: ObservedTurn  # whose reply it is
    stretches: tuple[ModelStretch, ...]  # none if it was left out

    @property
    def items(self) -> list[Item]:
        items: list[Item] = []
        for stretch in self.stretches:
            items += stretch.items
        return items

    @property
    def form(self) -> Hashable:
        """What went back, wherever in the history it stood."""
        return tuple(stretch.items for stretch in self.stretches)


@dataclass(frozen=True, slots=True)
class Sequel:
    """A turn as its client made it from earlier replies."""

    turn: ObservedTurn  # with no item references
    resent: tuple[Resent, ...]  # the newest first; an older one only if it goes back in a new form or place

    @property
    def source(self) -> ObservedTurn | None:
        """The turn whose reply it goes on from."""
        return self.resent[0].source if self.resent else None


def sequels_of(observed: Observed, *, by_inputs: bool) -> dict[int, Sequel]:
    """With `by_inputs`, either the gist or the inputs are clue enough.

    Without it they count only together, since a history in somebody's tests may be written by hand.
    """
    finder = _Finder(trusts_inputs=by_inputs)
    for turn in observed.turns.values():
        history = dereferenced(turn.history, observed.turns.values())
        finder.add(replace(turn, history=history))
    return finder.sequels


def spoken(history: Iterable[Item]) -> list[Item]:
    """A history without system messages and items of other types, which a client may put anywhere."""
    return [item for item in history if not (is_system(item) or isinstance(item, Unknown))]


def _marks(items: Iterable[Item]) -> set[str]:
    """What a server made up for these items, and a client cannot have from anywhere else."""
    marks = set()
    for item in items:
        if isinstance(item, Call | Result):
            marks.add(item.call_id)
        if isinstance(item, Reasoning):
            marks.add(item.signature)
        if item.id and from_model(item):
            marks.add(item.id)
    return {mark for mark in marks if mark and not is_stand_in(mark)}


def _gist(items: Iterable[Item]) -> Hashable:
    return Round(inputs=(), output=tuple(spoken(items))).gist


def _input_keys(history: Iterable[Item]) -> list[int]:
    """A key for no inputs, then one for the first input, one for the first two, and so on."""
    keys = [0]
    for item in history:
        if not from_model(item):
            keys.append(hash((keys[-1], kind_of(item), words_of(item))))
    return keys


def _stretches(history: Sequence[Item]) -> list[ModelStretch]:
    stretches = []
    start = 0
    for is_from_model, run in groupby(history, key=from_model):
        items = tuple(run)
        if is_from_model:
            stretches.append(ModelStretch(start, items))
        start += len(items)
    return stretches


@dataclass(frozen=True, slots=True)
class _Clues:
    marks: set[str]
    gist: Hashable


class _Unclaimed:
    """The stretches of a history that no reply has been found for yet."""

    def __init__(self, stretches: Sequence[ModelStretch]) -> None:
        self.by_start = {stretch.start: stretch for stretch in stretches}
        self._starts_by_mark: defaultdict[str, list[int]] = defaultdict(list)
        for stretch in stretches:
            for mark in _marks(stretch.items):
                self._starts_by_mark[mark].append(stretch.start)

    @cached_property
    def _starts_by_gist(self) -> dict[Hashable, list[int]]:
        starts: defaultdict[Hashable, list[int]] = defaultdict(list)
        for stretch in self.by_start.values():
            starts[_gist(stretch.items)].append(stretch.start)
        return starts

    def claim(self, reply: _Clues) -> tuple[ModelStretch, ...]:
        """Take the stretches that have a mark of a reply, or else the last one that has its gist."""
        marked = set()
        for mark in reply.marks:
            for start in self._starts_by_mark.pop(mark, ()):
                if start in self.by_start:
                    marked.add(start)
        if marked:
            return tuple(self.by_start.pop(start) for start in sorted(marked))
        alike = self._starts_by_gist.get(reply.gist, [])
        while alike:
            if stretch := self.by_start.pop(alike.pop(), None):
                return (stretch,)
        return ()


class _Finder:
    """Reads the turns in their order, and keeps their replies filed for the turns that follow."""

    def __init__(self, *, trusts_inputs: bool) -> None:
        self.sequels: dict[int, Sequel] = {}
        self._trusts_inputs = trusts_inputs
        # By the number of a turn.
        self._offered_tools: dict[int, bool] = {}
        self._clues: dict[int, _Clues] = {}
        self._forms_sent_back: dict[int, set[Hashable]] = {}
        # The turns, by the clues to their replies.
        self._by_mark: defaultdict[str, list[ObservedTurn]] = defaultdict(list)
        self._by_gist: defaultdict[Hashable, list[ObservedTurn]] = defaultdict(list)
        self._by_inputs: defaultdict[int, list[ObservedTurn]] = defaultdict(list)

    def add(self, turn: ObservedTurn) -> None:
        self._offered_tools[turn.number] = bool(turn.request.offered)
        history = spoken(turn.history)
        input_keys, stretches = _input_keys(history), _stretches(history)
        source = self._source(turn, history, input_keys, stretches)
        resent = self._resent(source, history, stretches) if source else []
        self.sequels[turn.number] = Sequel(turn, tuple(resent))
        for reply in resent:
            if reply.stretches:
                self._forms_sent_back.setdefault(reply.source.number, set()).add(reply.form)
        self._file_reply(turn, input_keys[-1])

    def _file_reply(self, turn: ObservedTurn, input_key: int) -> None:
        reply = turn.reply
        marks, gist = _marks(reply.items), _gist(reply.items)
        self._clues[turn.number] = _Clues(marks - _marks(turn.history), gist)  # some servers use one id in every turn
        if not (turn.exchange.ok and spoken(reply.items)):
            return
        self._by_inputs[input_key].append(turn)
        if reply.text or reply.calls:
            self._by_gist[gist].append(turn)
        for mark in marks:
            self._by_mark[mark].append(turn)

    def _source(
        self, turn: ObservedTurn, history: Sequence[Item], input_keys: Sequence[int], stretches: Sequence[ModelStretch]
    ) -> ObservedTurn | None:
        """Step 1."""
        if turn.request.continues:
            return self.sequels[turn.parent.number].turn if turn.parent else None
        last = stretches[-1] if stretches else ModelStretch(0, ())
        tail = history[last.start :]

        by_inputs: set[ObservedTurn] = set()
        for key in input_keys[1:-1]:  # a turn with all of these inputs is an earlier try of this one
            by_inputs.update(self._by_inputs.get(key, ()))
        by_mark: set[ObservedTurn] = set()
        for mark in _marks(tail):
            by_mark.update(self._by_mark.get(mark, ()))
        by_gist = set(self._by_gist.get(_gist(last.items), ()))
        if not self._trusts_inputs:
            by_gist &= by_inputs

        def strength_of_clues(earlier: ObservedTurn) -> tuple[bool, bool, int]:
            return earlier in by_gist, earlier in by_inputs, earlier.number

        recognised = max(by_mark or by_gist, key=strength_of_clues, default=None)
        if not self._trusts_inputs:
            return recognised

        has_results = any(isinstance(item, Result) for item in tail)

        def fit(earlier: ObservedTurn) -> tuple[int, bool, int]:
            return len(earlier.history), bool(earlier.reply.calls) == has_results, earlier.number

        missing = [earlier for earlier in by_inputs if self._may_be_missing(earlier, turn, recognised)]
        return max(missing, key=fit, default=recognised)

    def _may_be_missing(self, earlier: ObservedTurn, turn: ObservedTurn, recognised: ObservedTurn | None) -> bool:
        """Whether `turn` should have sent back the reply of `earlier`, after the one that was recognised."""
        if not earlier.reply.finished:
            return False
        if earlier.number in self._forms_sent_back:
            return False  # a client may trim what it has sent back once
        if recognised is not None and self.sequels[earlier.number].source is not recognised:
            return False
        # A request without the tools may be made on the side, as for a title, unless it brings a result.
        drops_tools = self._offered_tools[earlier.number] and not self._offered_tools[turn.number]
        brings_result = bool(turn.history) and isinstance(turn.history[-1], Result)
        return brings_result or not drops_tools

    def _resent(self, source: ObservedTurn, history: list[Item], stretches: Sequence[ModelStretch]) -> list[Resent]:
        """Steps 2 and 3."""
        clues = self._clues[source.number]
        before = spoken(source.history)
        ends_with_model = bool(before) and from_model(before[-1])  # then the reply joins that stretch
        if history[: len(before)] == before and not ends_with_model:
            # All that is older went back as it did the last time, and was judged then.
            newer = [stretch for stretch in stretches if stretch.start >= len(before)]
            return [Resent(source, _Unclaimed(newer).claim(clues) or tuple(newer[:1]))]

        unclaimed = _Unclaimed(stretches)
        claimed = unclaimed.claim(clues)
        if not claimed and stretches and not self._is_of_ancestor(stretches[-1], source):
            claimed = (unclaimed.by_start.pop(stretches[-1].start),)
        found = [Resent(source, claimed)]
        for ancestor in self._ancestors(source):
            if not unclaimed.by_start:
                break
            if claimed := unclaimed.claim(self._clues[ancestor.number]):
                found.append(Resent(ancestor, claimed))
        return self._not_yet_judged(found)

    def _not_yet_judged(self, found: Sequence[Resent]) -> list[Resent]:
        """The newest reply, the older ones that go back in a new form, and the first two that changed places."""
        swapped = _first_swap(found)
        newest, *older = found
        due = [newest]
        for reply in older:
            forms_judged = self._forms_sent_back.get(reply.source.number, ())
            if reply.source in swapped or reply.form not in forms_judged:
                due.append(reply)
        return due

    def _is_of_ancestor(self, stretch: ModelStretch, source: ObservedTurn) -> bool:
        marks, gist = _marks(stretch.items), _gist(stretch.items)
        for ancestor in self._ancestors(source):
            clues = self._clues[ancestor.number]
            if clues.marks & marks or clues.gist == gist:
                return True
        return False

    def _ancestors(self, turn: ObservedTurn) -> Iterator[ObservedTurn]:
        """The source of a turn, then the source of that, and so on."""
        source = self.sequels[turn.number].source
        while source:
            yield source
            source = self.sequels[source.number].source


def _first_swap(newest_first: Sequence[Resent]) -> tuple[ObservedTurn, ...]:
    """The turns of the first two neighbouring replies of which the older stands after the newer, if there are any."""
    for newer, older in pairwise(newest_first):
        if newer.stretches and older.stretches[0].start > newer.stretches[0].start:
            return newer.source, older.source
    return ()
