"""Cases: a scenario under one protocol, streamed or plain, with history chained or resent."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from turnproof import protocols
from turnproof.documents import Node
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT, DELIVERIES, Delivery
from turnproof.scenario.features import ACTIONS, PROTOCOL_FEATURES
from turnproof.scenario.model import Scenario, Turn


@dataclass(frozen=True, slots=True)
class Case:
    scenario: Scenario
    protocol: Protocol
    stream: bool
    chained: bool
    delivery: Delivery = DEFAULT
    route: str | None = None  # None for a target's first or only route

    @property
    def variant(self) -> str:
        parts = [self.protocol.name, "stream" if self.stream else "plain", "chained" if self.chained else "resent"]
        further = [self.route, None if self.delivery.name == DEFAULT.name else self.delivery.name]
        return "-".join([*parts, *filter(None, further)])

    @property
    def id(self) -> str:
        return f"{self.scenario.id}[{self.variant}]"

    @property
    def features(self) -> frozenset[str]:
        own = {"streaming": self.stream, "chaining": self.chained}
        return self.scenario.features | {name for name, used in own.items() if used}

    @property
    def needs_mock(self) -> bool:
        return (
            self.scenario.mock is not None
            or self.delivery.name != DEFAULT.name
            or any(turn.upstream.fails or turn.upstream.slow or turn.usage for turn in self.scenario.turns)
        )


def expand(scenario: Scenario, names: Iterable[str], routes: Iterable[str | None] = (None,)) -> list[Case]:
    """The cases of a scenario on those of the protocols `names` that can express it."""
    able = [
        protocol
        for protocol in map(protocols.by_name, names)
        if protocol.name in (scenario.protocols or protocols.NAMES) and _can_express(protocol, scenario)
    ]
    dimensions = product(routes, able, scenario.modes, _histories(scenario), scenario.deliveries)
    return [
        Case(scenario, protocol, mode == "stream", history == "chained", DELIVERIES[delivery], route)
        for route, protocol, mode, history, delivery in dimensions
        if history == "resent" or _can_chain(protocol, scenario)
        if mode == "stream" or not any(turn.upstream.slow for turn in scenario.turns)
    ]


def check_dimensions(scenario: Scenario, root: Node) -> None:
    """Refuse a scenario whose `history` or `modes` contradict its turns."""
    if "resent" in scenario.history and _needs_chaining(scenario):
        raise root["history"].error(
            "a missing or deleted parent exists only where history is chained. Remove `resent`."
        )
    if "chained" in scenario.history and scenario.with_ids:
        raise root["history"].error("`resend: with-ids` is about resent history. Remove `chained`.")
    if scenario.modes == ("plain",) and any(turn.upstream.slow for turn in scenario.turns):
        raise root["modes"].error("`upstream: {slow: ...}` is about streams. Add `stream`.")


def _needs_chaining(scenario: Scenario) -> bool:
    return any(turn.flaw and turn.flaw.endswith("-parent") for turn in scenario.turns)


def _histories(scenario: Scenario) -> tuple[str, ...]:
    if scenario.history:
        return scenario.history
    turns = {turn.number: turn for turn in scenario.turns}
    if _needs_chaining(scenario) or len(turns) < len(scenario.steps):
        return ("chained",)
    stored = [turn for turn in turns.values() if turn.options.store is not False]
    continued = {turn.parent for turn in turns.values()}
    can_chain = any(turn.loop or turn.number in continued for turn in stored)
    return ("chained", "resent") if can_chain and not scenario.with_ids else ("resent",)


def _can_express(protocol: Protocol, scenario: Scenario) -> bool:
    features = scenario.features
    actions = protocol.storage.actions if protocol.storage else frozenset()
    return (
        features & PROTOCOL_FEATURES <= protocol.features
        and features & ACTIONS <= actions
        and all(protocol.name in turn.raw for turn in scenario.turns if turn.raw and turn.expect.rejected is True)
    )


def _can_chain(protocol: Protocol, scenario: Scenario) -> bool:
    if "sticky" not in protocol.features:
        return "chaining" in protocol.features
    turns = {turn.number: turn for turn in scenario.turns}
    return all(_settings(turn) == _settings(turns[turn.parent]) for turn in turns.values() if turn.parent)


def _settings(turn: Turn) -> object:
    return turn.instructions, turn.tools
