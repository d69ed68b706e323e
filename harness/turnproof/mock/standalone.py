"""The mock on its own, for other people's clients. They send no marker, so their requests are placed by content."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle

from turnproof.conversation import Request
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.placing import ASIDE, Placer, has_all_of_the_model
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT, DELIVERIES, Delivery, delivery_named
from turnproof.scenario.model import Scenario, Turn
from turnproof.transcript.script import NO_TURN, new_marker, scripted_reply
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class Visit:
    """A request to the mock, and where it was placed."""

    exchange: Exchange
    scenario: Scenario | None  # None if the request could not be read, or was made on the side
    turn: int | None  # NO_TURN if it fits none, and None if it was made on the side
    delivery: Delivery = DEFAULT


class ScenarioMatcher:
    def __init__(
        self,
        scenarios: Iterable[Scenario],
        *,
        delivery: Delivery | None = None,
        forgiving: bool = False,
        keep: Callable[[Visit], None] = lambda _: None,
    ) -> None:
        """`delivery` holds for every reply, in place of the scenarios' own.

        With `forgiving`, a request that has the model's last reply wrong is still answered, and left to the judge.
        """
        self._placer = Placer(scenarios)
        self._marker = new_marker()
        self._fixed_delivery = delivery
        self._forgiving = forgiving
        self._keep = keep
        # Each new conversation gets the next of its scenario's deliveries. Both are by scenario id and protocol name.
        self._next_deliveries: dict[tuple[str, str], Iterator[str]] = {}
        self._current_delivery: dict[tuple[str, str], Delivery] = {}

    def open_turn(self, protocol: Protocol, request: Request) -> OpenTurn:
        """Raises Refusal for a request that fits no turn."""
        if _needs_no_script(request):
            return self._open(Turn(0), DEFAULT)
        if self._placer.is_aside(request):
            return self._open(ASIDE, DEFAULT)
        place = self._placer.find(request)
        if place is None or not (self._forgiving or has_all_of_the_model(request, place)):
            raise self._placer.refusal(request)
        if place.turn.parent is None:
            self._take_next_delivery(place.scenario, protocol)
        return self._open(place.turn, self._delivery_for(place.scenario, protocol, request))

    def note(self, protocol: Protocol, request: Request | None, exchange: Exchange) -> None:
        """Keep the visit of a request that has been answered or refused. It is None if it could not be read."""
        self._keep(self._visit(protocol, request, exchange))

    def _visit(self, protocol: Protocol, request: Request | None, exchange: Exchange) -> Visit:
        if request is None:
            return Visit(exchange, scenario=None, turn=NO_TURN)
        if _needs_no_script(request) or self._placer.is_aside(request):
            return Visit(exchange, scenario=None, turn=None)
        if place := self._placer.find(request) or self._placer.with_wrong_results(request):
            scenario, turn = place.scenario, place.turn.number
        else:
            scenario, turn = self._placer.nearest(request).scenario, NO_TURN
        return Visit(exchange, scenario, turn, self._delivery_for(scenario, protocol, request))

    def _take_next_delivery(self, scenario: Scenario, protocol: Protocol) -> None:
        key = (scenario.id, protocol.name)
        names = self._next_deliveries.setdefault(key, cycle(scenario.deliveries))
        self._current_delivery[key] = delivery_named(next(names))

    def _delivery_for(self, scenario: Scenario, protocol: Protocol, request: Request) -> Delivery:
        delivery = self._fixed_delivery or self._current_delivery.get((scenario.id, protocol.name), DEFAULT)
        if request.flavour == "mistral" and delivery is DEFAULT:
            return DELIVERIES["mistral"]  # Mistral's SDK cannot read a tool call that comes in fragments
        return delivery

    def _open(self, turn: Turn, delivery: Delivery) -> OpenTurn:
        reply = scripted_reply(turn, self._marker)
        turn_script = TurnScript(self._marker, turn.number, reply, delivery=delivery, upstream=turn.upstream, plan=turn)
        open_turn = OpenTurn(turn_script)
        open_turn.seen_by_client.set()  # such a client cannot say what it has seen, so no reply waits for that
        return open_turn


def _needs_no_script(request: Request) -> bool:
    return request.compact or not request.generate
