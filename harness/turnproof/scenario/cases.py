"""Cases: a scenario under one protocol, streamed or plain, with history chained or resent."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from functools import cached_property
from itertools import product

from turnproof import protocols
from turnproof.documents import Node
from turnproof.protocols.base import Protocol, Storage
from turnproof.protocols.delivery import DEFAULT, Delivery, delivery_named
from turnproof.scenario.client_spellings import client_spellings
from turnproof.scenario.features import ACTIONS, PROTOCOL_FEATURES, detail_features
from turnproof.scenario.model import Reconnect, Scenario, StorageStep, Turn
from turnproof.scenario.playing import TROUBLE, ClientAbilities, as_played, unmet_need


class History(Enum):
    """Who keeps the earlier turns. The values are the words in case ids and in files."""

    RESENT = "resent"  # the client sends them again with each request
    CHAINED = "chained"  # the server does, and a request names the reply that it continues
    CONVERSATION = "conversation"  # the server does, in a conversation object


@dataclass(frozen=True)
class Case:
    scenario: Scenario
    protocol: Protocol
    _: KW_ONLY
    stream: bool
    history: History
    delivery: Delivery = DEFAULT
    route: str | None = None  # None for a target's first or only route
    socket: bool = False
    client: ClientAbilities | None = None  # a real client, in place of the scripted one

    @cached_property
    def played(self) -> Scenario | None:
        """The scenario, or the part of it that the case's real client can play, if there is one."""
        return as_played(self.scenario, self.client) if self.client else self.scenario

    @property
    def unmet_need_of_client(self) -> str | None:
        """Why the case's real client cannot play it, if it cannot."""
        return unmet_need(self.scenario, self.client) if self.client else None

    @property
    def chained(self) -> bool:
        return self.history is History.CHAINED

    @property
    def conversation(self) -> bool:
        return self.history is History.CONVERSATION

    @property
    def extension(self) -> str | None:
        """The optional part of the protocol that a target has to have for the case to be sent at all."""
        if self.socket:
            return "websocket"
        if self.conversation:
            return "conversations"
        if "compaction" in self.scenario.features:
            return "compaction"
        return None

    @property
    def variant(self) -> str:
        """What tells it from the other cases of its scenario, such as `chat-stream-resent`."""
        parts = [self.protocol.name, "stream" if self.stream else "plain", self.history.value]
        if self.route:
            parts.append(self.route)
        if self.socket:
            parts.append("websocket")
        if not self._has_default_delivery and self.delivery.name != _only_mix(self.scenario):
            parts.append(self.delivery.name)
        if self.client:
            parts.append(self.client.name)
        return "-".join(parts)

    @property
    def _has_default_delivery(self) -> bool:
        return self.delivery.name == DEFAULT.name

    @cached_property
    def id(self) -> str:
        return f"{self.scenario.id}[{self.variant}]"

    @cached_property
    def features(self) -> frozenset[str]:
        features = set(self.scenario.features | self._detail_features())
        if self.stream:
            features.add("streaming")
        if self.chained:
            features.add("chaining")
        if self.socket and not all(turn.generate for turn in self.scenario.turns):
            features.add("warm-up")
        if self.extension:
            features.add(self.extension)
        return frozenset(features)

    def _detail_features(self) -> frozenset[str]:
        cache = self.scenario.details_by_protocol
        if self.protocol.name not in cache:
            features: set[str] = set()
            for turn in self.scenario.turns:
                features |= detail_features(self.scenario, turn, self.protocol)
            cache[self.protocol.name] = frozenset(features)
        return cache[self.protocol.name]

    @property
    def storage(self) -> Storage:
        """The routes that act on what the server keeps."""
        storage = protocols.conversations().storage if self.conversation else self.protocol.extensions.storage
        assert storage
        return storage

    @property
    def needs_storage(self) -> bool:
        """A chain that is never stored can live on a socket alone."""
        return self.chained and not (self.socket and all(turn.options.store is False for turn in self.scenario.turns))

    @property
    def needs_mock(self) -> bool:
        if self.client is not None:  # no real model may ever tell a coding agent what to run
            return True
        if self.scenario.mock is not None or not self._has_default_delivery:
            return True
        return any(map(_only_a_mock_can_answer, self.scenario.turns))

    @property
    def needs_model_api(self) -> bool:
        """Whether it is about what a model's HTTP API may do, and an engine cannot."""
        if not (self._has_default_delivery or self.delivery.of_engine):
            return True
        return any(map(_only_an_api_can_answer, self.scenario.turns))


def _only_mix(scenario: Scenario) -> str | None:
    """The name of its only delivery, if that is a mix. It would make an id long, and tells no two cases apart."""
    name, *others = scenario.deliveries
    return name if "+" in name and not others else None


def _only_a_mock_can_answer(turn: Turn) -> bool:
    upstream = turn.upstream
    return bool(turn.usage or upstream.fails or upstream.slow or upstream.fault == "gives-up")


def _only_an_api_can_answer(turn: Turn) -> bool:
    return bool(turn.usage) or (turn.upstream.fails and turn.upstream.fault != "error")


def expand(scenario: Scenario, names: Iterable[str], routes: Iterable[str | None] = (None,)) -> list[Case]:
    """The cases of a scenario on those of the protocols `names` that can express it."""
    able_protocols = []
    for protocol in map(protocols.by_name, names):
        is_wanted = not scenario.protocols or protocol.name in scenario.protocols
        if is_wanted and _can_express(protocol, scenario):
            able_protocols.append(protocol)

    cases = []
    for route, protocol, transport, mode, history, delivery in product(
        routes, able_protocols, scenario.transports, scenario.modes, _histories(scenario), scenario.deliveries
    ):
        case = Case(
            scenario,
            protocol,
            stream=mode == "stream",
            history=history,
            socket=transport == "websocket",
            delivery=delivery_named(delivery),
            route=route,
        )
        if _makes_sense(case):
            cases.append(case)
    return cases


def case_of_variant(scenario: Scenario, variant: str) -> Case | None:
    """The case whose id ends in `[variant]`."""
    names = "|".join(map(re.escape, protocols.NAMES))
    deliveries = "|".join(map(re.escape, scenario.deliveries))
    socket = "-websocket" if "websocket" in scenario.transports else ""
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
        history=History(parts["history"]),
        delivery=delivery_named(parts["delivery"] or _only_mix(scenario) or DEFAULT.name),
        route=parts["route"],
        socket=bool(parts["socket"]),
    )
    return case if _can_express(case.protocol, scenario) and _makes_sense(case) else None


def _makes_sense(case: Case) -> bool:
    if case.chained and not _can_chain(case.protocol, case.scenario):
        return False
    if case.extension and case.extension not in case.protocol.features:
        return False
    if case.socket and case.conversation:
        return False
    if case.stream and "unstored-without-id" in case.protocol.features and _names_an_unstored_reply(case.scenario):
        return False
    needs_stream = case.socket or case.delivery.of_engine or _has_slow_turn(case.scenario)
    return case.stream or not needs_stream


def _names_an_unstored_reply(scenario: Scenario) -> bool:
    if any(turn.flaw == "unstored-parent" for turn in scenario.turns):
        return True
    return any(isinstance(step, StorageStep) and step.gone == "unstored" for step in scenario.steps)


def _has_slow_turn(scenario: Scenario) -> bool:
    return any(turn.upstream.slow for turn in scenario.turns)


def _histories(scenario: Scenario) -> tuple[History, ...]:
    """Those that the scenario names, or else those that make a difference to it."""
    if scenario.history:
        return tuple(map(History, scenario.history))
    has_only_turns = len(scenario.turns) == len(scenario.steps)
    if _misses_a_parent(scenario) or not has_only_turns:
        return (History.CHAINED,)
    if scenario.with_ids or scenario.by_reference or not _continues_a_stored_turn(scenario):
        return (History.RESENT,)
    return (History.CHAINED, History.RESENT)


def _misses_a_parent(scenario: Scenario) -> bool:
    return any(turn.flaw and turn.flaw.endswith("-parent") for turn in scenario.turns)


def _continues_a_stored_turn(scenario: Scenario) -> bool:
    parents = {turn.parent for turn in scenario.turns}
    stored = [turn for turn in scenario.turns if turn.options.store is not False]
    return any(turn.loop or turn.number in parents for turn in stored)


def _can_express(protocol: Protocol, scenario: Scenario) -> bool:
    actions = protocol.extensions.storage.actions if protocol.extensions.storage else frozenset()
    if not (_has_the_features(protocol, scenario) and scenario.features & ACTIONS <= actions):
        return False
    if not all(protocol.name in client_spellings()[name].edits for name in scenario.spellings):
        return False
    return all(_can_express_turn(protocol, turn) for turn in scenario.turns)


def _has_the_features(protocol: Protocol, scenario: Scenario) -> bool:
    if scenario.raw_protocol:
        return protocol.name == scenario.raw_protocol
    if any(protocol.name in turn.sent_as for turn in scenario.turns):
        return True
    needed = scenario.features & PROTOCOL_FEATURES
    if TROUBLE in scenario.tags:
        needed -= {"result-images"}  # a real client finds another place for the image
    return needed <= protocol.features


def _can_express_turn(protocol: Protocol, turn: Turn) -> bool:
    choice = turn.options.tool_choice
    if choice and choice.mode not in protocol.choices:
        return False
    if turn.raw and turn.expect.rejected is True and protocol.name not in turn.raw:
        return False  # the reason to refuse it is in the fields of another protocol
    return turn.flaw not in protocol.validation.overlooks


def _can_chain(protocol: Protocol, scenario: Scenario) -> bool:
    if "sticky" not in protocol.features:
        return "chaining" in protocol.features
    # This protocol keeps the instructions and tools of a chain's first turn, so no later turn may change them.
    settings = {turn.number: (turn.instructions, turn.tools) for turn in scenario.turns}
    return all(settings[turn.number] == settings[turn.parent] for turn in scenario.turns if turn.parent)


def check_dimensions(scenario: Scenario, root: Node) -> None:
    """Refuse a scenario whose `history`, `modes` or `transports` contradict its turns."""
    checks = {"history": _history_problem, "modes": _modes_problem, "transports": _transports_problem}
    for key, find_problem in checks.items():
        if problem := find_problem(scenario):
            raise root.children.get(key, root).error(problem)


def _history_problem(scenario: Scenario) -> str | None:
    history, turns = scenario.history, scenario.turns
    actions = {step.action for step in scenario.steps if isinstance(step, StorageStep)}
    if "resent" in history and _misses_a_parent(scenario):
        return "a missing parent needs the server to keep the history."
    if (scenario.with_ids or scenario.by_reference) and set(history) - {"resent"}:
        return "`resend` is about resent history alone."
    acts_on_a_reply = actions & {"fetch", "cancel"} or any(turn.compact for turn in turns)
    if "conversation" in history and (acts_on_a_reply or _has_branches(scenario)):
        return "a conversation has no branches, `fetch`, `cancel` or `compact`."
    needs_conversation = "remove" in actions or any(turn.racing for turn in turns)
    if needs_conversation and history != ("conversation",):
        return "`remove` and `racing` need `history: [conversation]`."
    return None


def _has_branches(scenario: Scenario) -> bool:
    """A turn whose `sent_as` gives it a history of its own does not count."""
    parents = []
    for turn in scenario.turns:
        if turn.parent and not any(sent_as.history for sent_as in turn.sent_as.values()):
            parents.append(turn.parent)
    return len(set(parents)) < len(parents)


def _modes_problem(scenario: Scenario) -> str | None:
    needs_stream = scenario.transports == ("websocket",) or _has_slow_turn(scenario)
    if needs_stream and "stream" not in scenario.modes:
        return "a WebSocket and `slow` need `stream`."
    return None


def _transports_problem(scenario: Scenario) -> str | None:
    if scenario.transports == ("websocket",):
        return None
    if any(isinstance(step, Reconnect) for step in scenario.steps):
        return "`reconnect` needs `transports: [websocket]`."
    if "websocket" in scenario.transports and any(turn.flaw == "unstored-parent" for turn in scenario.turns):
        return "on a WebSocket an unstored parent can be continued. Give one transport."
    if scenario.history != ("conversation",) and not all(turn.generate for turn in scenario.turns):
        return "`generate: false` needs `transports: [websocket]` or `history: [conversation]`."
    return None
