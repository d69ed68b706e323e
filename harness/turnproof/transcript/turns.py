"""A transcript as turns: what each party received, and what it answered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Literal

from turnproof import protocols
from turnproof.conversation import Failure, Item, Reply, Request, Result, from_model
from turnproof.jsonio import as_text, fields_in
from turnproof.protocols.base import Protocol, Reading, Storage
from turnproof.scenario.model import Flaw, LoopEnd, StorageStep, Turn
from turnproof.transcript.model import Hop
from turnproof.transcript.script import Exit
from turnproof.transcript.speech import PASS_HEADER
from turnproof.wire import Exchange

# Who plays the model: the mock, a real model that is forced to follow the script, or one that is at most steered.
# In a capture of both sides of a gateway it is a real model too, whose own traffic was `captured`.
ModelControl = Literal["mock", "forced", "steered", "captured"]


@dataclass(frozen=True, slots=True)
class ModelRequest:
    """A request of the server to the model, which is the mock except in a capture."""

    hop: Hop
    protocol: Protocol
    shown: Request | None  # what the model got, with any stored history; None if it is malformed or its parent unknown
    refusal: Failure | None = None  # why the vendor would refuse it
    reply: Reply = Reply()  # noqa: RUF009 - frozen

    @property
    def exchange(self) -> Exchange:
        return self.hop.exchange

    @property
    def is_prompt_only(self) -> bool:
        """Whether it is from an engine that does not show what its chat template was given."""
        return "template" in self.protocol.features and "messages" not in self.hop.body

    @property
    def pass_number(self) -> int | None:
        """Which pass of its turn the mock answered with, if the server runs tools."""
        told = self.exchange.headers.get(PASS_HEADER, "")
        return int(told) if told.isdecimal() else None


@dataclass(frozen=True, slots=True)
class Attempt:
    """One request of the client, and what came of it."""

    hop: Hop
    request: Request  # with the tools and instructions that the server keeps from an earlier turn
    reading: Reading
    readable: bool = True  # False: `request` is only a stand-in
    control: ModelControl = "steered"
    model_requests: tuple[ModelRequest, ...] = ()
    foreign_requests: tuple[Exchange, ...] = ()  # those to the mock at a route that it does not have
    tool_requests: tuple[Hop, ...] = ()  # those to a tool server

    @property
    def exchange(self) -> Exchange:
        return self.hop.exchange

    @property
    def reply(self) -> Reply:
        return self.reading.reply

    @property
    def at_engine(self) -> ModelRequest | None:
        """The last request of a model server's engine core."""
        for asked in reversed(self.model_requests):
            if "template" in asked.protocol.features:
                return asked
        return None

    @property
    def unsaid(self) -> str | None:
        """Why the mock behind an engine could not say what the scenario has it say."""
        if self.at_engine is None:
            return None
        return as_text(self.at_engine.hop.reading.document.get("unsaid")) or None


@dataclass(frozen=True, eq=False)
class ObservedTurn:
    """One turn of a conversation: what was planned for it, and what the traffic shows of it."""

    number: int
    protocol: Protocol
    plan: Turn  # what the script has for it; blank where there is no script
    attempt: Attempt  # the request that is judged, where the client made several
    parent: ObservedTurn | None = field(default=None, repr=False)  # the turn that it continues, chained or resent
    history: tuple[Item, ...] = ()  # what the server kept of earlier turns, and then what it was sent
    origins: tuple[int, ...] = ()  # for each item of `history`, the turn that it comes from
    whole: bool = True  # whether the traffic shows all of the history
    flaw: Flaw | None = None  # why it may or must be refused
    # The rest is known only with a script.
    said: Reply | None = None  # what the model was to say
    missed: str | None = None  # how a real model departed from that, or why the mock could not say it
    discarded: tuple[Attempt, ...] = ()  # earlier attempts, in which a real model did something else
    token_check: Attempt | None = None  # the same turn with its history resent, to count its tokens
    plain_twin: Attempt | None = None  # the same turn without a stream, to compare the two
    fresh_on_socket: bool = False  # its parent was the last reply on the WebSocket that carried it

    @property
    def request(self) -> Request:
        return self.attempt.request

    @property
    def reply(self) -> Reply:
        return self.attempt.reply

    @property
    def exchange(self) -> Exchange:
        return self.attempt.exchange

    @property
    def inputs(self) -> tuple[Item, ...]:
        """The items that are new in this turn."""
        return tuple(item for item, origin in zip(self.history, self.origins, strict=True) if origin == self.number)

    @property
    def only_answers(self) -> bool:
        """Whether all that the client added after its parent's reply is results."""
        added = takewhile(lambda item: not from_model(item), reversed(self.history))
        return {type(item) for item in added} == {Result}

    @property
    def kept(self) -> tuple[Item, ...]:
        """The part of the history that the server kept, and that was not sent."""
        return self.history[: len(self.history) - len(self.request.items)]

    @property
    def settled(self) -> bool:
        """Whether it is plain what the server keeps of this turn."""
        return self.reply.finished and self.reply.stop in ("end", "calls")

    @cached_property
    def added_by_server(self) -> frozenset[str]:
        """What the reply has and the model did not give: the features of whole details, and the names of fields."""
        kinds = self.protocol.kinds
        said = self.said.items if self.said else ()
        given = kinds.of_items(item for item in said if item.raw_protocol)
        given_features = {detail.feature for detail in given}
        given_fields = fields_in([detail.value for detail in given])
        added: set[str] = set()
        for detail in kinds.of_items(self.reply.items):
            if detail.feature in given_features:
                added |= fields_in(detail.value) - given_fields
            else:
                added.add(detail.feature)
        return frozenset(added)

    @property
    def ended_early(self) -> bool:
        """Whether the server ran tools, and did not ask the model for the turn's last pass."""
        passes_asked_for = {asked.pass_number for asked in self.attempt.model_requests} - {None}
        last_pass = len(self.plan.passes) - 1
        return bool(passes_asked_for) and last_pass not in passes_asked_for

    @property
    def storage(self) -> Storage:
        """The routes that act on what the server keeps of it."""
        storage = protocols.conversations().storage if self.request.conversation else self.protocol.extensions.storage
        assert storage
        return storage

    def ancestors(self) -> list[ObservedTurn]:
        """The turns that lead to this one, from the first."""
        path, turn = [], self.parent
        while turn:
            path.append(turn)
            turn = turn.parent
        return path[::-1]

    def chain(self) -> Iterator[ObservedTurn]:
        """This turn, then the one whose history the server kept for it, and so on."""
        turn: ObservedTurn | None = self
        while turn:
            yield turn
            turn = turn.parent if turn.request.continues else None


@dataclass(frozen=True, slots=True)
class ObservedStorageStep:
    plan: StorageStep  # from the script, or else from the traffic
    source: ObservedTurn | None  # the turn that it acts on
    exchanges: tuple[Exchange, ...]  # one for each page
    absent: bool = False  # the route failed on its plainest use too, so the target does not have it


@dataclass(slots=True)
class Observed:
    """All that was read from one transcript."""

    turns: dict[int, ObservedTurn] = field(default_factory=dict)  # by number
    storage_steps: list[ObservedStorageStep] = field(default_factory=list)
    loop_ends: dict[int, tuple[LoopEnd, int]] = field(default_factory=dict)  # by first turn: why, and at which turn
    removed: dict[int, Item] = field(default_factory=dict)  # the items deleted from conversations, by step
    unplaced: tuple[Exchange, ...] = ()  # requests to the mock that had the script's marker and fitted no turn
    unrecorded: list[int] = field(default_factory=list)  # the steps that were due and have no traffic
    skipped: Counter[str] = field(default_factory=Counter)  # the exchanges that are no turn, by the reason
    exit: Exit | None = None  # of a real client that turnproof started
