"""Cases: a scenario under one protocol, streamed or plain, with history chained or resent."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from turnproof import protocols
from turnproof.documents import Node
from turnproof.protocols.base import Protocol, Storage
from turnproof.protocols.delivery import DEFAULT, DELIVERIES, Delivery
from turnproof.scenario.features import ACTIONS, PROTOCOL_FEATURES, detail_features
from turnproof.scenario.model import Reconnect, Scenario, StorageStep, Turn
from turnproof.scenario.playing import Player, as_played


@dataclass(frozen=True)
class Case:
    scenario: Scenario
    protocol: Protocol
    stream: bool
    chained: bool
    delivery: Delivery = DEFAULT
    route: str | None = None  # None for a target's first or only route
    conversation: bool = False  # the history is in a conversation object, and so neither chained nor resent
    socket: bool = False
    client: Player | None = None  # a real client, in place of the scripted one

    @cached_property
    def played(self) -> Scenario | None:
        """The scenario, or the part of it that the case's real client can play, if there is one."""
        return as_played(self.scenario, self.client) if self.client else self.scenario

    @property
    def history(self) -> str:
        return "conversation" if self.conversation else "chained" if self.chained else "resent"

    @property
    def extension(self) -> str | None:
        """The optional part of the protocol that a target has to have for the case to be sent at all."""
        if self.socket or self.conversation:
            return "websocket" if self.socket else "conversations"
        return "compaction" if "compaction" in self.scenario.features else None

    @property
    def variant(self) -> str:
        delivery = None if self.delivery.name == DEFAULT.name else self.delivery.name
        client = self.client.name if self.client else None
        further = filter(None, [self.route, "websocket" if self.socket else None, delivery, client])
        return "-".join([self.protocol.name, "stream" if self.stream else "plain", self.history, *further])

    @cached_property
    def id(self) -> str:
        return f"{self.scenario.id}[{self.variant}]"

    @cached_property
    def features(self) -> frozenset[str]:
        warms_up = self.socket and not all(turn.generate for turn in self.scenario.turns)
        own = {"streaming": self.stream, "chaining": self.chained, "warm-up": warms_up, self.extension: True}
        return self.scenario.features | self._details | {name for name, used in own.items() if name and used}

    @property
    def _details(self) -> frozenset[str]:
        scenario, known = self.scenario, self.scenario.details_by_protocol
        if self.protocol.name not in known:
            of_turns = (detail_features(scenario, turn, self.protocol) for turn in scenario.turns)
            known[self.protocol.name] = frozenset().union(*of_turns)
        return known[self.protocol.name]

    @property
    def storage(self) -> Storage:
        """The routes that act on what the server keeps."""
        storage = protocols.conversations().storage if self.conversation else self.protocol.storage
        assert storage
        return storage

    @property
    def needs_storage(self) -> bool:
        """A chain that is never stored can live on a socket alone."""
        return self.chained and not (self.socket and all(turn.options.store is False for turn in self.scenario.turns))

    @property
    def needs_mock(self) -> bool:
        return (
            self.scenario.mock is not None
            or self.client is not None  # no real model may ever tell a coding agent what to run
            or self.delivery.name != DEFAULT.name
            or any(turn.upstream.fails or turn.upstream.slow or turn.usage for turn in self.scenario.turns)
            or any(turn.upstream.fault == "gives-up" for turn in self.scenario.turns)
        )

    @property
    def needs_model_api(self) -> bool:
        """Whether it is about what a model's HTTP API may do, and an engine cannot."""
        turns = self.scenario.turns
        return not (self.delivery.name == DEFAULT.name or self.delivery.of_engine) or any(
            turn.usage or (turn.upstream.fails and turn.upstream.fault != "error") for turn in turns
        )


def expand(scenario: Scenario, names: Iterable[str], routes: Iterable[str | None] = (None,)) -> list[Case]:
    """The cases of a scenario on those of the protocols `names` that can express it."""
    able = [
        protocol
        for protocol in map(protocols.by_name, names)
        if protocol.name in (scenario.protocols or protocols.NAMES) and _can_express(protocol, scenario)
    ]
    dimensions = product(routes, able, scenario.transports, scenario.modes, _histories(scenario), scenario.deliveries)
    cases = [
        Case(
            scenario,
            protocol,
            mode == "stream",
            history == "chained",
            DELIVERIES[delivery],
            route,
            history == "conversation",
            transport == "websocket",
        )
        for route, protocol, transport, mode, history, delivery in dimensions
    ]
    return list(filter(_makes_sense, cases))


def case_of_variant(scenario: Scenario, variant: str) -> Case | None:
    """The case whose id ends in `[variant]`."""
    names, deliveries = ("|".join(map(re.escape, choices)) for choices in (protocols.NAMES, scenario.deliveries))
    socket = "-websocket" * ("websocket" in scenario.transports)
    parts = re.fullmatch(
        f"(?P<protocol>{names})-(?P<mode>stream|plain)-(?P<history>chained|resent|conversation)"
        f"(?:-(?P<route>.+?))??(?P<socket>{socket})?(?:-(?P<delivery>{deliveries}))?",
        variant,
    )
    if parts is None:
        return None
    case = Case(
        scenario,
        protocols.by_name(parts["protocol"]),
        stream=parts["mode"] == "stream",
        chained=parts["history"] == "chained",
        delivery=DELIVERIES[parts["delivery"] or DEFAULT.name],
        route=parts["route"],
        conversation=parts["history"] == "conversation",
        socket=bool(parts["socket"]),
    )
    return case if _can_express(case.protocol, scenario) and _makes_sense(case) else None


def _makes_sense(case: Case) -> bool:
    slow = any(turn.upstream.slow for turn in case.scenario.turns)
    return (
        (not case.chained or _can_chain(case.protocol, case.scenario))
        and (case.extension is None or case.extension in case.protocol.features)
        and (case.stream or not (slow or case.socket or case.delivery.of_engine))
        and not (case.socket and case.conversation)
    )


def check_dimensions(scenario: Scenario, root: Node) -> None:
    """Refuse a scenario whose `history`, `modes` or `transports` contradict its turns."""
    steps, turns, history = scenario.steps, scenario.turns, scenario.history
    parents = [turn.parent for turn in turns if turn.parent and not any(own.history for own in turn.sent_as.values())]
    actions = {step.action for step in steps if isinstance(step, StorageStep)}
    only_socket, only_conversation = scenario.transports == ("websocket",), history == ("conversation",)
    unfit = len(set(parents)) < len(parents) or actions & {"fetch", "cancel"} or any(turn.compact for turn in turns)
    problems = [
        (
            "history",
            "resent" in history and _needs_chaining(scenario),
            "a missing parent needs the server to keep the history.",
        ),
        (
            "history",
            (scenario.with_ids or scenario.by_reference) and set(history) - {"resent"},
            "`resend` is about resent history alone.",
        ),
        (
            "history",
            "conversation" in history and unfit,
            "a conversation has no branches, `fetch`, `cancel` or `compact`.",
        ),
        (
            "history",
            ("remove" in actions or any(t.racing for t in turns)) and not only_conversation,
            "`remove` and `racing` need `history: [conversation]`.",
        ),
        (
            "modes",
            "stream" not in scenario.modes and (only_socket or any(t.upstream.slow for t in turns)),
            "a WebSocket and `slow` need `stream`.",
        ),
        (
            "transports",
            any(isinstance(s, Reconnect) for s in steps) and not only_socket,
            "`reconnect` needs `transports: [websocket]`.",
        ),
        (
            "transports",
            "websocket" in scenario.transports and not only_socket and any(t.flaw == "unstored-parent" for t in turns),
            "on a WebSocket an unstored parent can be continued. Give one transport.",
        ),
        (
            "transports",
            not all(t.generate for t in turns) and not (only_socket or only_conversation),
            "`generate: false` needs `transports: [websocket]` or `history: [conversation]`.",
        ),
    ]
    for key, holds, message in problems:
        if holds:
            raise root.children.get(key, root).error(message)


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
    return ("chained", "resent") if can_chain and not (scenario.with_ids or scenario.by_reference) else ("resent",)


def _can_express(protocol: Protocol, scenario: Scenario) -> bool:
    features = scenario.features
    actions = protocol.storage.actions if protocol.storage else frozenset()
    if scenario.spelt_in:
        has_the_means = protocol.name == scenario.spelt_in
    else:
        is_written_for_it = any(protocol.name in turn.sent_as for turn in scenario.turns)
        has_the_means = is_written_for_it or features & PROTOCOL_FEATURES <= protocol.features
    return (
        has_the_means
        and features & ACTIONS <= actions
        and all(_can_express_turn(protocol, turn) for turn in scenario.turns)
        and all(protocol.name in turn.raw for turn in scenario.turns if turn.raw and turn.expect.rejected is True)
    )


def _can_express_turn(protocol: Protocol, turn: Turn) -> bool:
    choice = turn.options.tool_choice
    return (choice is None or choice.mode in protocol.choices) and turn.flaw not in protocol.overlooks


def _can_chain(protocol: Protocol, scenario: Scenario) -> bool:
    if "sticky" not in protocol.features:
        return "chaining" in protocol.features
    turns = {turn.number: turn for turn in scenario.turns}
    return all(_settings(turn) == _settings(turns[turn.parent]) for turn in turns.values() if turn.parent)


def _settings(turn: Turn) -> object:
    return turn.instructions, turn.tools
