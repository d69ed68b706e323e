"""The history that should reach the model in a turn. It follows from the path to that turn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from turnproof import protocols
from turnproof.conversation import Reasoning
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import Entry, Features
from turnproof.transcript import PlayedTurn, Transcript, carried


class Histories:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._known: dict[int, list[Entry]] = {}

    def of(self, played: PlayedTurn) -> list[Entry]:
        if played.turn.number not in self._known:
            self._known[played.turn.number] = self._build(played)
        return self._known[played.turn.number]

    def _build(self, played: PlayedTurn) -> list[Entry]:
        turn = played.turn
        if played.round.request.parent and turn.parent:
            parent = self._transcript.turns[turn.parent]
            earlier = [*self.of(parent), *_stored_output(parent, self._transcript.case.protocol.features)]
        else:
            path = self._transcript.path_to(turn)
            earlier = [
                Entry(item, one.turn.number) for one in path for item in (*one.inputs, *carried(one.round.reply))
            ]
        return [*earlier, *(Entry(item, turn.number) for item in played.inputs)]


def _stored_output(played: PlayedTurn, features: Features) -> Iterator[Entry]:
    """A turn's output as a server has to keep it.

    Where the client got something else than the model gave, that is a finding already, and the server may have
    stored either version.
    """
    number, received = played.turn.number, played.round.reply.items
    said = played.script.items if played.script and played.round.player != "steered" else received
    for visit in played.round.visits[-1:]:
        upstream = protocols.for_path(visit.path)
        features &= upstream.features if upstream else features
    diff = compare([Entry(item) for item in said], received, features)
    here = there = 0
    for next_here, next_there in (*diff.kept, (len(diff.expected), len(diff.actual))):
        disputed = (*diff.actual[there:next_there], *diff.expected[here:next_here])
        yield from (Entry(item, number, optional=True) for item in disputed)
        for item in diff.actual[next_there : next_there + 1]:
            unsigned = any(change.item == item for change in diff.of("unsigned"))
            yield Entry(replace(item, signature="") if unsigned and isinstance(item, Reasoning) else item, number)
        here, there = next_here + 1, next_there + 1
