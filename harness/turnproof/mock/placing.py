"""Placing a real client's request: finding the turn of a scenario that it stands for, by its history alone.

A real client sends no marker. It brings its own instructions and tools, wraps texts in words of its own, trims old
turns, and may be wrong. So its request never equals the scenario's, and placing goes like this:

1. Each turn of each scenario is a `Place`, with the history that a faithful client would send for that turn.
2. Both histories are cut down to the dialogue: user and assistant messages, tool calls and tool results. Two items
   match if the one that was sent `stands_for` the scripted one, which allows for wrapping and shortening.
3. A place fits if the request ends with the place's new inputs: its user messages or its tool results.
4. Of the places that fit, the one with the highest `_Likeness` wins. That is mostly the one that shares most items.

For example, two branches of a scenario both end in the tool result "done". Both fit a request that ends in it, and
the tool call before the result decides between them.

If no place fits, `nearest` finds the most similar one, and the refusal shows how the request differs from it. Clients
also ask the model for things that no scenario has, such as a title for the chat. `is_aside` knows those requests.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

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
from turnproof.judge.wrapping import is_worded_freely, stands_for
from turnproof.protocols.base import Refusal
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import Scenario, Turn
from turnproof.transcript.resending import spoken
from turnproof.transcript.script import NO_SUCH_TURN, scripted_reply

# The turn that answers a request which is made on the side.
_ANSWER_ASIDE = "A scripted task"
ASIDE = Turn(0, output=(Message("assistant", _ANSWER_ASIDE),))
_ASKS_ASIDE = re.compile(r"\b(title|summar[iy]|topic|quota|warmup|name (this|the))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Place:
    scenario: Scenario
    turn: Turn
    dialogue: tuple[Item, ...]  # from the start of the scenario up to the turn's own inputs
    unknown_items: int  # how many `Unknown` items its history has besides; a client need not send those back


class _Likeness(NamedTuple):
    """How like a request is to a place. Higher is better, and an earlier field outweighs all later ones."""

    shared_items: int
    minus_missing_items: int  # the client may have trimmed these, so they count less than the shared ones
    equal_items: int
    input_length: int  # a request that holds a long input may also hold a short one by chance
    minus_unknown_item_difference: int


class Placer:
    def __init__(self, scenarios: Iterable[Scenario]) -> None:
        self._places: list[Place] = []
        for scenario in scenarios:
            self._places += _places_in(scenario)

    def find(self, request: Request) -> Place | None:
        """The best of the turns whose inputs the request ends with."""
        sent = _dialogue(request.items)
        unknown_items = _count_unknown(request.items)
        fitting = [place for place in self._places if _ends_with(sent, _last_inputs(place.dialogue))]
        return max(fitting, key=lambda place: _likeness(sent, unknown_items, place), default=None)

    def fits(self, request: Request, turn: Turn) -> bool:
        sent = _dialogue(request.items)
        places = [place for place in self._places if place.turn.number == turn.number]
        return any(_ends_with(sent, _last_inputs(place.dialogue)) for place in places)

    def asks_for_summary(self, request: Request) -> bool:
        """Whether it ends in a request to sum up the session. An agent may keep its tools in that, for the cache."""
        dialogue = _dialogue(request.items)
        if not dialogue or kind_of(dialogue[-1]) != "user":
            return False
        text = words_of(dialogue[-1])
        is_scripted = any(stands_for(dialogue[-1], item) for place in self._places for item in place.turn.inputs)
        return "summar" in text.lower() and _ANSWER_ASIDE not in text and not is_scripted

    def nearest(self, request: Request) -> Place:
        """The turn that is most like the request, whether it fits or not."""
        sent = _dialogue(request.items)

        def nearness(place: Place) -> tuple[int, bool, int]:
            length_difference = abs(len(place.dialogue) - len(sent))
            return _count_shared(sent, place), _ends_alike(sent, place), -length_difference

        return max(self._places, key=nearness)

    def with_wrong_results(self, request: Request) -> Place | None:
        """The turn whose tool calls the request answers, though with other results than the scenario has."""
        sent = _dialogue(request.items)
        place = self.nearest(request)
        if _ends_in_results(sent) and _ends_alike(sent, place) and _count_shared(sent, place):
            return place
        return None

    def is_aside(self, request: Request) -> bool:
        """Whether the request is about the conversation and no part of it, as one for a title is."""
        if request.offered or request.continues:
            return False
        place = self.find(request)
        if not _ASKS_ASIDE.search(_unscripted_text(request, place)):
            return False
        if place is None:
            return True
        sent = _dialogue(request.items)
        if _count_equal(sent, place) != len(sent):
            return True
        # The dialogue is just the scenario's, so the word stands in the instructions, perhaps by chance. The request is
        # made on the side only if it also lacks the tools that its first turn should have.
        return place.turn.parent is None and bool(place.turn.tools)

    def refusal(self, request: Request) -> Refusal:
        """For a request that fits no turn: which turn is nearest, and how the request differs from it."""
        place = self.nearest(request)
        sent = _dialogue(request.items)
        # An item that was only wrapped is expected as it was sent, so that the diff does not show it.
        expected = [ExpectedItem(_match_in(sent, item) or item) for item in place.dialogue]
        lines = diff_lines(compare(expected, sent, frozenset()))
        message = f"{NO_SUCH_TURN} The nearest is turn {place.turn.number} of {place.scenario.id}:"
        return Refusal("\n".join([message, *lines]), code="no_such_turn")


def has_all_of_the_model(request: Request, place: Place) -> bool:
    """Whether the texts and calls of the model's last reply came back as the scenario has them."""
    sent = [_without_namespace(item) for item in _last_reply(_dialogue(request.items))]
    if not sent:
        return True
    expected = [ExpectedItem(_without_namespace(item)) for item in _last_reply(place.dialogue)]
    return not compare(expected, sent, frozenset()).changes


def _without_namespace(item: Item) -> Item:
    """A client's tools may be in a namespace that the scenario does not know of."""
    return replace(item, namespace="") if isinstance(item, Call) else item


def _places_in(scenario: Scenario) -> Iterator[Place]:
    history_after: dict[int | None, tuple[Item, ...]] = {None: ()}  # by a turn's number
    for turn in all_turns(scenario):
        history = (*history_after[turn.parent], *turn.inputs)
        if not turn.generate:
            history_after[turn.number] = history
            continue
        history_after[turn.number] = (*history, *scripted_reply(turn, "").items)
        if turn.expect.rejected is True:
            continue
        dialogue = tuple(_dialogue(history))
        yield Place(scenario, turn, dialogue, _count_unknown(history))
        if any(map(is_worded_freely, turn.inputs)):  # where this fits as well as another place, it loses
            any_words = [replace(item, output="") if is_worded_freely(item) else item for item in dialogue]
            yield Place(scenario, turn, tuple(any_words), _count_unknown(history))


def _unscripted_text(request: Request, place: Place | None) -> str:
    """The request's instructions, and each of its texts that is not word for word the scenario's."""
    scripted = {words_of(item) for item in place.dialogue} if place else set()
    texts = [request.instructions or ""]
    for item in request.items:
        if words_of(item) not in scripted:
            texts.append(words_of(item))
    return "\n".join(texts)


# The parts of a history.


def _dialogue(items: Iterable[Item]) -> list[Item]:
    return [item for item in spoken(items) if not isinstance(item, Reasoning)]


def _count_unknown(items: Iterable[Item]) -> int:
    return sum(isinstance(item, Unknown) for item in items)


def _last_inputs(dialogue: Sequence[Item]) -> list[Item]:
    """The last user messages and tool results. The start of a reply may follow them."""
    return _last_stretch(dialogue, of_model=False)


def _last_reply(dialogue: Sequence[Item]) -> list[Item]:
    return _last_stretch(dialogue, of_model=True)


def _last_stretch(dialogue: Sequence[Item], *, of_model: bool) -> list[Item]:
    for is_of_model, newest_first in groupby(reversed(dialogue), key=from_model):
        if is_of_model == of_model:
            return list(newest_first)[::-1]
    return []


def _ends_in_results(dialogue: Sequence[Item]) -> bool:
    return any(isinstance(item, Result) for item in _last_inputs(dialogue))


# Comparing what was sent with a place.


def _match_in(sent: Iterable[Item], scripted: Item) -> Item | None:
    for item in sent:
        if stands_for(item, scripted):
            return item
    return None


def _ends_with(sent: Sequence[Item], inputs: Sequence[Item]) -> bool:
    last_sent = _last_inputs(sent)
    messages = [item for item in inputs if not isinstance(item, Result)]
    results = [item for item in inputs if isinstance(item, Result)]
    if not all(_match_in(last_sent, message) for message in messages):
        return False
    if not results:
        return not _ends_in_results(sent)
    # A client may put each result right after its own call, so only one of them has to be at the end.
    has_all = all(_match_in(reversed(sent), result) for result in results)
    return has_all and any(_match_in(last_sent, result) for result in results)


def _ends_alike(sent: Sequence[Item], place: Place) -> bool:
    """Whether both have the same last reply of the model, and both or neither end in tool results."""
    if _ends_in_results(sent) != _ends_in_results(place.dialogue):
        return False
    sent_reply, scripted_items = _last_reply(sent), _last_reply(place.dialogue)
    if not sent_reply:
        return True
    scripted_kinds = {kind_of(item) for item in scripted_items}
    if any(kind_of(item) not in scripted_kinds for item in sent_reply):
        return False
    return any(_match_in(sent_reply, item) for item in scripted_items)


def _count_shared(sent: Sequence[Item], place: Place) -> int:
    """How many of the place's items were sent, in any order. A sent item matches only once."""
    unmatched = list(sent)
    for item in place.dialogue:
        if match := _match_in(unmatched, item):
            unmatched.remove(match)
    return len(sent) - len(unmatched)


def _count_equal(sent: Sequence[Item], place: Place) -> int:
    """How many items are the same without any wrapping, when both dialogues are lined up at their ends."""
    pairs = zip(reversed(place.dialogue), reversed(sent), strict=False)
    return sum(equivalent(scripted, item, frozenset()) for scripted, item in pairs)


def _likeness(sent: Sequence[Item], unknown_items: int, place: Place) -> _Likeness:
    shared = _count_shared(sent, place)
    return _Likeness(
        shared_items=shared,
        minus_missing_items=shared - len(place.dialogue),
        equal_items=_count_equal(sent, place),
        input_length=sum(len(words_of(item)) for item in _last_inputs(place.dialogue)),
        minus_unknown_item_difference=-abs(unknown_items - place.unknown_items),
    )
