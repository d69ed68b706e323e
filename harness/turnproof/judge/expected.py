"""The history that should reach the model in a turn: the path to that turn, from its last compaction on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from turnproof import protocols
from turnproof.conversation import Reasoning
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem, Features
from turnproof.transcript.model import PlayedTurn, Transcript


class Histories:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._known: dict[int, list[ExpectedItem]] = {}

    def of(self, played: PlayedTurn) -> list[ExpectedItem]:
        if played.turn.number not in self._known:
            self._known[played.turn.number] = self._build(played)
        return self._known[played.turn.number]

    def _build(self, played: PlayedTurn) -> list[ExpectedItem]:
        turn = played.turn
        transcript = self._transcript
        if played.attempt.request.continues and turn.parent:
            earlier = self.through(transcript.turns[turn.parent], turn.number)
        else:
            earlier = [
                ExpectedItem(item, number)
                for item, number in transcript.resent(turn)
                if not transcript.turns[number].turn.compact
            ]
        return [*earlier, *(ExpectedItem(item, turn.number) for item in played.inputs)]

    def through(self, played: PlayedTurn, before: int) -> list[ExpectedItem]:
        """What a server holds of a turn and its ancestors, at the step `before`."""
        held = [*self.of(played), *_stored_output(played, self._transcript.case.protocol.features)]
        return [entry for entry in held if not self._transcript.is_removed(entry.item, before)]


def _stored_output(played: PlayedTurn, features: Features) -> Iterator[ExpectedItem]:
    """A turn's output as a server has to keep it.

    Where the client got something else than the model gave, that is a finding already, and the server may have
    stored either version.
    """
    number, received = played.turn.number, played.attempt.reply.items
    scripted = played.script and played.attempt.control != "steered" and played.turn.generate
    said = played.script.items if played.script and scripted else received
    for model_request in played.attempt.model_requests[-1:]:
        upstream = protocols.for_path(model_request.path)
        features &= upstream.features if upstream else features
    diff = compare([ExpectedItem(item) for item in said], received, features)
    here = there = 0
    for next_here, next_there in (*diff.kept, (len(diff.expected), len(diff.actual))):
        disputed = (*diff.actual[there:next_there], *diff.expected[here:next_here])
        yield from (ExpectedItem(item, number, optional=True) for item in disputed)
        for item in diff.actual[next_there : next_there + 1]:
            unsigned = any(change.item == item for change in diff.of("unsigned"))
            yield ExpectedItem(
                replace(item, signature="") if unsigned and isinstance(item, Reasoning) else item, number
            )
        here, there = next_here + 1, next_there + 1
