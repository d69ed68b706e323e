"""The mock on its own, for other people's clients. They send no marker, so it matches on what the history holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from turnproof.conversation import Call, Item, Reasoning, Request, Result
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import diff_lines
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import Refusal
from turnproof.protocols.delivery import DELIVERIES
from turnproof.scenario.loops import next_turn
from turnproof.scenario.model import Scenario, Turn
from turnproof.transcript.script import new_marker, scripted_reply


class ScenarioMatcher:
    """Answers a request with the turn whose path holds the same items. System text and reasoning do not count."""

    def __init__(self, scenarios: Iterable[Scenario]) -> None:
        self._turns = [(scenario, *found) for scenario in scenarios for found in _histories(scenario)]
        self._marker = new_marker()

    def __call__(self, request: Request) -> OpenTurn:
        items = [item for item in request.items if not isinstance(item, Reasoning)]
        if request.compact or not request.generate:  # these need no scripted reply
            return OpenTurn(TurnScript(self._marker, 0, scripted_reply(Turn(0), self._marker)))
        nearest = None
        for scenario, turn, history in sorted(self._turns, key=lambda entry: abs(len(entry[2]) - len(items))):
            diff = compare([ExpectedItem(item) for item in history], items, frozenset())
            if not diff.changes:
                # Mistral's SDK cannot read a call that comes in fragments.
                delivery = DELIVERIES["mistral" if request.flavour == "mistral" else "default"]
                script = scripted_reply(turn, self._marker)
                open_turn = OpenTurn(
                    TurnScript(self._marker, turn.number, script, delivery=delivery, upstream=turn.upstream, plan=turn)
                )
                open_turn.seen.set()
                return open_turn
            distance = len(diff.changes) - len(diff.kept)
            if nearest is None or distance < nearest[0]:
                nearest = distance, f"turn {turn.number} of {scenario.id}", diff
        assert nearest
        lines = "\n".join(diff_lines(nearest[2]))
        raise Refusal(f"No scripted turn has this history. The nearest is {nearest[1]}:\n{lines}", code="no_such_turn")


def _histories(scenario: Scenario) -> Iterator[tuple[Turn, list[Item]]]:
    after: dict[int | None, list[Item]] = {None: []}
    for first in scenario.turns:
        turn: Turn | None = first
        while turn:
            history = [*after[turn.parent], *turn.inputs]
            said = scripted_reply(turn, "").items
            after[turn.number] = [*history, *(item for item in said if not isinstance(item, Reasoning))]
            if turn.expect.rejected is not True:
                yield turn, history
            calls = [item for item in said if isinstance(item, Call)]
            results: list[Result] = [first.loop.answer(call) for call in calls] if first.loop else []
            turn = next_turn(first, turn, results) if results else None
