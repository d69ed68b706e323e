"""The turns of a tool loop, which are made one by one as the model calls."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Result
from turnproof.scenario.model import Expect, Scenario, Turn, Upstream


def next_turn(first: Turn, previous: Turn, results: Sequence[Result]) -> Turn:
    """The turn that gives `results` for the calls of `previous`, in the loop that began with `first`."""
    assert first.loop
    place = previous.number - first.number  # among the model's later replies
    options = first.options
    if options.tool_choice and options.tool_choice.mode != "auto":
        # It holds for the first turn alone. A model that always has to call could never stop.
        options = replace(options, tool_choice=None)
    return replace(
        first,
        number=previous.number + 1,
        parent=previous.number,
        inputs=tuple(results),
        output=first.loop.then[place] if place < len(first.loop.then) else None,
        options=options,
        upstream=Upstream(),
        expect=Expect(),
        flaw=None,
        loop=None,
    )


def all_turns(scenario: Scenario) -> Iterator[Turn]:
    """The scenario's turns, each followed by those of its loop if the model says what the scenario has for it."""
    for first in scenario.turns:
        turn = first
        yield turn
        while first.loop and turn.calls:
            turn = next_turn(first, turn, [first.loop.answer(call) for call in turn.calls])
            yield turn
