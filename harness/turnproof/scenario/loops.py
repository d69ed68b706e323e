"""The turns of a tool loop, which are made one by one as the model calls."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Result
from turnproof.scenario.model import Expect, Turn, Upstream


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
