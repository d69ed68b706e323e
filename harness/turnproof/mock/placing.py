"""Placing a real client's request in a scenario, by what its history holds.

Such a client brings its own instructions and tools, wraps texts, trims old turns, and may be wrong. So a request
belongs to a turn whose new inputs it ends with, and among those to the one with which it shares most before them.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from turnproof.conversation import (
    Call,
    Item,
    Message,
    Reasoning,
    Request,
    Result,
    Unknown,
    from_model,
    kind_of,
    words_of,
)
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem, equivalent
from turnproof.judge.evidence import diff_lines
from turnproof.judge.wrapping import stands_for
from turnproof.protocols.base import Refusal
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import Scenario, Turn
from turnproof.transcript.resending import spoken
from turnproof.transcript.script import NO_SUCH_TURN, scripted_reply

# What the mock says to a request that is made on the side.
ASIDE = Turn(0, output=(Message("assistant", "A scripted task"),))
_ASKS_ASIDE = re.compile(r"\b(title|summar[iy]|topic|quota|warmup|name (this|the))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Place:
    scenario: Scenario
    turn: Turn
    history: tuple[Item, ...]  # up to its inputs, without system text and reasoning
    others: int  # how many items of other types it has, which a client need not send back


class Placer:
    def __init__(self, scenarios: Iterable[Scenario]) -> None:
        self._places = [place for scenario in scenarios for place in _places_in(scenario)]

    def find(self, request: Request) -> Place | None:
        """The turn whose inputs the request ends with."""
        history = _compared(request.items)
        fitting = [place for place in self._places if _ends_with(history, _newest(place.history))]
        others = _count_others(request.items)
        return max(fitting, key=lambda place: (*_likeness(history, place), -abs(others - place.others)), default=None)

    def nearest(self, request: Request) -> Place:
        history = _compared(request.items)
        return max(
            self._places,
            key=lambda place: (
                _shared(history, place),
                _has_same_end(history, place),
                -abs(len(place.history) - len(history)),
            ),
        )

    def misanswered(self, request: Request) -> Place | None:
        """The turn whose calls the request answers, with other results than the scenario has."""
        history, place = _compared(request.items), self.nearest(request)
        return place if _gives_results(history) and _has_same_end(history, place) and _shared(history, place) else None

    def is_aside(self, request: Request) -> bool:
        """Whether it is about the conversation and no part of it, as one for a title is. Such have no tools."""
        if request.offered or request.continues:
            return False
        history, place = _compared(request.items), self.find(request)
        scripted = {words_of(item) for item in place.history} if place else set()
        own_words = [request.instructions or "", *(words_of(i) for i in request.items if words_of(i) not in scripted)]
        if not _ASKS_ASIDE.search("\n".join(own_words)):
            return False
        if place is None:
            return True
        # Instructions alone may have such a word by chance.
        is_only_in_instructions = _exact(history, place) == len(history)
        return not is_only_in_instructions or (bool(place.turn.tools) and place.turn.parent is None)

    def refusal(self, request: Request) -> Refusal:
        """For a request that fits no turn: what was nearest, and how it differed."""
        place, history = self.nearest(request), _compared(request.items)
        expected = [next((sent for sent in history if stands_for(sent, item)), item) for item in place.history]
        lines = diff_lines(compare(list(map(ExpectedItem, expected)), history, frozenset()))
        message = f"{NO_SUCH_TURN} The nearest is turn {place.turn.number} of {place.scenario.id}:"
        return Refusal("\n".join([message, *lines]), code="no_such_turn")


def has_all_of_the_model(request: Request, place: Place) -> bool:
    """Whether the texts and calls of the last reply went back as the scenario has them."""
    replies = (_last_reply(history) for history in (_compared(request.items), place.history))
    # The client's tools may be in a namespace that the scenario does not know of.
    sent, scripted = ([replace(i, namespace="") if isinstance(i, Call) else i for i in reply] for reply in replies)
    return not sent or not compare(list(map(ExpectedItem, scripted)), sent, frozenset()).changes


def _places_in(scenario: Scenario) -> Iterator[Place]:
    after: dict[int | None, tuple[Item, ...]] = {None: ()}
    for turn in all_turns(scenario):
        history = (*after[turn.parent], *turn.inputs)
        after[turn.number] = (*history, *(scripted_reply(turn, "").items if turn.generate else ()))
        if turn.expect.rejected is not True and turn.generate:
            yield Place(scenario, turn, tuple(_compared(history)), _count_others(history))


def _count_others(items: Iterable[Item]) -> int:
    return sum(isinstance(item, Unknown) for item in items)


def _compared(items: Iterable[Item]) -> list[Item]:
    return [item for item in spoken(items) if not isinstance(item, Reasoning)]


def _newest(history: Sequence[Item]) -> list[Item]:
    """The inputs at its end. The start of a reply may follow them."""
    return list(takewhile(lambda item: not from_model(item), dropwhile(from_model, reversed(history))))


def _last_reply(history: Sequence[Item]) -> list[Item]:
    return list(takewhile(from_model, dropwhile(lambda item: not from_model(item), reversed(history))))[::-1]


def _ends_with(history: Sequence[Item], inputs: Sequence[Item]) -> bool:
    """Of several results only one has to be at the end, since a client may put each after its own call."""
    newest, results = _newest(history), [item for item in inputs if isinstance(item, Result)]
    if not all(_has(history if item in results else newest, item) for item in inputs):
        return False
    return any(_has(newest, item) for item in results) if results else not _gives_results(history)


def _has(sent: Sequence[Item], scripted: Item) -> bool:
    return any(stands_for(item, scripted) for item in reversed(sent))


def _gives_results(history: Sequence[Item]) -> bool:
    return any(isinstance(item, Result) for item in _newest(history))


def _has_same_end(history: Sequence[Item], place: Place) -> bool:
    """Whether both end with the same calls or text of the model, and with results or without."""
    sent, scripted = _last_reply(history), _last_reply(place.history)
    return (
        _gives_results(history) == _gives_results(place.history)
        and {kind_of(item) for item in sent} <= {kind_of(item) for item in scripted}
        and (not sent or any(_has(sent, item) for item in scripted))
    )


def _shared(history: Sequence[Item], place: Place) -> int:
    """How many of the turn's items the history has."""
    spare, shared = list(history), 0
    for item in place.history:
        if found := next((each for each in spare if stands_for(each, item)), None):
            spare.remove(found)
            shared += 1
    return shared


def _exact(history: Sequence[Item], place: Place) -> int:
    pairs = zip(reversed(history), reversed(place.history), strict=False)
    return sum(equivalent(scripted, sent, frozenset()) for sent, scripted in pairs)


def _likeness(history: Sequence[Item], place: Place) -> tuple[int, ...]:
    """What is missing may have been trimmed, so that counts less than what is there."""
    shared, own_words = _shared(history, place), sum(len(words_of(item)) for item in _newest(place.history))
    return shared, shared - len(place.history), _exact(history, place), own_words
