"""The turns of a tool loop, which are made one by one as the model calls."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Result
from turnproof.scenario.model import Expect, Scenario, Turn, Upstream


def next_turn(first: Turn, previous: Turn, results: Sequence[Result]) -> Turn:
    """The turn that gives `results` for the calls of `previous`, in the loop that began with `first`."""
    assert first.loop
    later = previous.number - first.number
    choice = first.options.tool_choice
    return replace(
        first,
        number=previous.number + 1,
        parent=previous.number,
        inputs=tuple(results),
        output=first.loop.then[later] if later < len(first.loop.then) else None,
        # A choice that demands a call holds for the first turn alone, or the model could never stop.
        options=replace(first.options, tool_choice=choice if choice and choice.mode == "auto" else None),
        upstream=Upstream(),
        expect=Expect(),
        flaw=None,
        loop=None,
    )


def all_turns(scenario: Scenario) -> Iterator[Turn]:
    """The scenario's turns, each followed by those of its loop if the model says what the scenario has for it."""
    for turn in scenario.turns:
        first, loop = turn, turn.loop
        yield turn
        while loop and turn.calls:
            turn = next_turn(first, turn, [loop.answer(call) for call in turn.calls])
            yield turn
