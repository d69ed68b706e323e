"""The history that should reach the model in a turn: what the server was sent, after what it had to keep."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from turnproof.conversation import Item, Reasoning, Unknown
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem, Features
from turnproof.protocols.base import Protocol
from turnproof.protocols.kinds import KnownDetails
from turnproof.transcript.turns import Observed, ObservedTurn


class Histories:
    """Ask for the turns in their order: each builds on its parent's."""

    def __init__(self, observed: Observed) -> None:
        self.details: KnownDetails = {}
        self._observed = observed
        self._known: dict[int, list[ExpectedItem]] = {}

    def of(self, turn: ObservedTurn) -> list[ExpectedItem]:
        if turn.number not in self._known:
            self._known[turn.number] = [*self._kept(turn), *self._sent(turn)]
        return self._known[turn.number]

    def through(self, turn: ObservedTurn, before: int) -> list[ExpectedItem]:
        """What a server holds of a turn and its ancestors, at the step `before`."""
        removed = [item for step, item in self._observed.removed.items() if step < before]
        held = [*self.of(turn), *_stored_output(turn)]
        return [entry for entry in held if not any(entry.item is item for item in removed)] if removed else held

    def _kept(self, turn: ObservedTurn) -> list[ExpectedItem]:
        return self.through(turn.parent, turn.number) if turn.parent and turn.request.continues else []

    def _sent(self, turn: ObservedTurn) -> Iterator[ExpectedItem]:
        """How a compacted history reaches the model is the server's own affair, so that part is left out."""
        compactions = {earlier.number for earlier in turn.ancestors() if earlier.request.compact}
        sent = zip(turn.request.items, turn.origins[len(turn.kept) :], strict=True)
        return (ExpectedItem(item, origin) for item, origin in sent if origin not in compactions)


def items_said(said: Iterable[Item], client: Protocol) -> frozenset[str]:
    """As features, the other types of item that the model gave in the client's own protocol."""
    return frozenset(f"item:{item.type}" for item in said if isinstance(item, Unknown) and item.spelt_in == client.name)


def _stored_output(turn: ObservedTurn) -> Iterator[ExpectedItem]:
    """A turn's output as a server has to keep it.

    Where the client got something else than the model gave, that is a finding already, and the server may have
    stored either version.
    """
    received = turn.reply.items
    features: Features = turn.protocol.features
    is_scripted = turn.attempt.control != "steered" and turn.request.generate
    said = turn.said.items if turn.said and is_scripted else received
    for model_request in turn.attempt.model_requests[-1:]:
        features &= model_request.protocol.features
    features |= items_said(said, turn.protocol)
    diff = compare([ExpectedItem(item) for item in said], received, features)
    here = there = 0
    for next_here, next_there in (*diff.kept, (len(diff.expected), len(diff.actual))):
        disputed = (*diff.actual[there:next_there], *diff.expected[here:next_here])
        yield from (ExpectedItem(item, turn.number, optional=True) for item in disputed)
        for item in diff.actual[next_there : next_there + 1]:
            if isinstance(item, Reasoning) and any(change.item == item for change in diff.of("unsigned")):
                item = replace(item, signature="")
            elif isinstance(item, Reasoning) and any(change.item == item for change in diff.of("wordless")):
                item = replace(item, text="", parts=())
            yield ExpectedItem(item, turn.number)
        here, there = next_here + 1, next_there + 1
