"""The mock on its own, for other people's clients. They send no marker, so their requests are placed by content."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle

from turnproof.conversation import Request
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.placing import ASIDE, Place, Placer, has_all_of_the_model
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT, DELIVERIES, Delivery
from turnproof.scenario.model import Scenario, Turn
from turnproof.transcript.script import NO_TURN, new_marker, scripted_reply
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class Visit:
    """A request to the mock, and where it was placed."""

    exchange: Exchange
    scenario: Scenario | None  # None: nothing in it could be read, or it was made on the side
    turn: int | None  # None: made on the side
    delivery: Delivery = DEFAULT


class ScenarioMatcher:
    """With `forgiving`, a history is answered although it has the model's last reply wrong, for a judge to see to."""

    def __init__(
        self,
        scenarios: Iterable[Scenario],
        *,
        delivery: Delivery | None = None,
        forgiving: bool = False,
        keep: Callable[[Visit], None] = lambda _: None,
    ) -> None:
        self._placer, self._marker = Placer(scenarios), new_marker()
        self._delivery, self._forgiving, self._keep = delivery, forgiving, keep
        # By scenario and protocol. Each new conversation gets the next of the scenario's deliveries.
        self._deliveries: dict[tuple[str, str], Iterator[str]] = {}
        self._current: dict[tuple[str, str], Delivery] = {}

    def open_turn(self, protocol: Protocol, request: Request) -> OpenTurn:
        """Raises Refusal for a request that fits no turn."""
        if request.compact or not request.generate:  # these need no scripted reply
            return self._open(Turn(0), DEFAULT)
        if self._placer.is_aside(request):
            return self._open(ASIDE, DEFAULT)
        place = self._placer.find(request)
        if place is None or not (self._forgiving or has_all_of_the_model(request, place)):
            raise self._placer.refusal(request)
        if place.turn.parent is None:
            key = place.scenario.id, protocol.name
            self._current[key] = DELIVERIES[next(self._deliveries.setdefault(key, cycle(place.scenario.deliveries)))]
        return self._open(place.turn, self._delivery_for(place, protocol, request))

    def note(self, protocol: Protocol, request: Request | None, exchange: Exchange) -> None:
        """Take note of a request that has been answered or refused. It is None if it could not be read."""
        if request is None:
            self._keep(Visit(exchange, None, NO_TURN))
        elif request.compact or not request.generate or self._placer.is_aside(request):
            self._keep(Visit(exchange, None, None))
        else:
            found = self._placer.find(request) or self._placer.misanswered(request)
            place, number = found or self._placer.nearest(request), found.turn.number if found else NO_TURN
            self._keep(Visit(exchange, place.scenario, number, self._delivery_for(place, protocol, request)))

    def _delivery_for(self, place: Place, protocol: Protocol, request: Request) -> Delivery:
        delivery = self._delivery or self._current.get((place.scenario.id, protocol.name), DEFAULT)
        # Mistral's SDK cannot read a call that comes in fragments.
        return DELIVERIES["mistral"] if request.flavour == "mistral" and delivery is DEFAULT else delivery

    def _open(self, turn: Turn, delivery: Delivery) -> OpenTurn:
        reply = scripted_reply(turn, self._marker)
        open_turn = OpenTurn(
            TurnScript(self._marker, turn.number, reply, delivery=delivery, upstream=turn.upstream, plan=turn)
        )
        open_turn.seen.set()
        return open_turn
