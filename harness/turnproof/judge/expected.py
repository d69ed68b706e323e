"""The history that should reach the model in a turn: what the server had to keep, and then what it was sent."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from turnproof.conversation import Item, Reasoning, Unknown
from turnproof.judge.diff import Diff, compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.protocols.base import Protocol
from turnproof.protocols.kinds import KnownDetails
from turnproof.transcript.turns import Observed, ObservedTurn


class Histories:
    """The expected history of each turn of one case. Ask for the turns in their order: each builds on its parent's."""

    def __init__(self, observed: Observed) -> None:
        self.details: KnownDetails = {}  # a cache, since each history repeats the items of the one before
        self._observed = observed
        self._by_turn: dict[int, list[ExpectedItem]] = {}

    @cached_property
    def added_by_server(self) -> frozenset[str]:
        """What the server is seen to add to any of the model's replies. A field may stand in any kind of item."""
        added: set[str] = set()
        for turn in self._observed.turns.values():
            if turn.said:
                added |= turn.added_by_server
        return frozenset(added | {feature.removeprefix("field:") for feature in added})

    def of(self, turn: ObservedTurn) -> list[ExpectedItem]:
        if turn.number not in self._by_turn:
            kept = []
            if turn.parent and turn.request.continues:
                kept = self.through(turn.parent, before=turn.number)
            self._by_turn[turn.number] = [*kept, *_sent(turn)]
        return self._by_turn[turn.number]

    def through(self, turn: ObservedTurn, before: int) -> list[ExpectedItem]:
        """What a server holds of a turn, its reply and its ancestors, when the step `before` begins."""
        held = [*self.of(turn), *_stored_output(turn)]
        for step, removed in self._observed.removed.items():
            if step < before:
                held = [entry for entry in held if entry.item is not removed]
        return held


def items_said(said: Iterable[Item], client: Protocol) -> frozenset[str]:
    """As features, the other types of item that the model gave in the client's own protocol."""
    return frozenset(
        f"item:{item.type}" for item in said if isinstance(item, Unknown) and item.raw_protocol == client.name
    )


def _sent(turn: ObservedTurn) -> Iterator[ExpectedItem]:
    """The items of a turn's request. How a compacted history reaches the model is the server's own affair."""
    compactions = {earlier.number for earlier in turn.ancestors() if earlier.request.compact}
    origins = turn.origins[len(turn.kept) :]
    for item, origin in zip(turn.request.items, origins, strict=True):
        if origin not in compactions:
            yield ExpectedItem(item, origin)


def _stored_output(turn: ObservedTurn) -> Iterator[ExpectedItem]:
    """A turn's output as a server has to keep it.

    Where the client got something else than the model gave, that is a finding already. The server may have stored
    either version, so both are optional.
    """
    diff = _compare_output(turn)
    for hunk in diff.hunks():
        for item in (*diff.actual[hunk.actual], *diff.expected[hunk.expected]):
            yield ExpectedItem(item, turn.number, optional=True)
        if hunk.next_kept:
            _, actual_index = hunk.next_kept
            yield ExpectedItem(_as_received(diff.actual[actual_index], diff), turn.number)


def _compare_output(turn: ObservedTurn) -> Diff:
    """What the model said against what the client received. Of a model that says what it likes, only that is known."""
    received = turn.reply.items
    follows_script = turn.attempt.control != "steered" and turn.request.generate
    said = turn.said.items if turn.said and follows_script else received
    features = turn.protocol.features
    if turn.attempt.model_requests:
        features &= turn.attempt.model_requests[-1].protocol.features
    return compare([ExpectedItem(item) for item in said], received, features | items_said(said, turn.protocol))


def _as_received(item: Item, diff: Diff) -> Item:
    """A diff has reasoning as the model gave it. The server need not keep a part that it did not hand on."""
    if not isinstance(item, Reasoning):
        return item
    damage = {change.kind for change in diff.changes if change.item == item}
    if "unsigned" in damage:
        return replace(item, signature="")
    if "wordless" in damage:
        return replace(item, text="", parts=())
    return item
