"""The turns that are under way at the mock, and the placing of each request among them.

A request is placed by its case's marker and, where several turns of that case run at once, by its newest input.
Requests are never counted, so a retry lands on the turn that it repeats.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from turnproof.conversation import Item, Request, Result, words_of
from turnproof.jsonio import letters
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.reply_store import ReplyStore
from turnproof.scenario.model import Run
from turnproof.transcript.script import MARKER
from turnproof.wire import Exchange

_PATIENCE = 1.5  # seconds that a turn waits for the next concurrent one; a gateway may limit concurrency
_LONGEST_REQUEST = 10.0
_MOST_KEPT = 200  # requests kept for one turn, or unplaced


@dataclass(slots=True)
class OpenTurn:
    turn_script: TurnScript
    model_requests: list[Exchange] = field(default_factory=list)
    ran: list[Run] = field(default_factory=list)  # the calls that reached a tool server
    busy: int = 0
    arrived: bool = False
    idle: asyncio.Event = field(default_factory=asyncio.Event)
    seen: asyncio.Event = field(default_factory=asyncio.Event)  # the client has had the first of the reply
    may_start: asyncio.Event = field(default_factory=asyncio.Event)

    def enter(self) -> None:
        self.busy += 1
        self.arrived = True
        self.idle.clear()

    def leave(self, exchange: Exchange) -> None:
        self.model_requests = [*self.model_requests[-_MOST_KEPT:], exchange]
        self.busy -= 1
        if not self.busy:
            self.idle.set()


@dataclass(slots=True)
class _Case:
    turns: dict[int, OpenTurn] = field(default_factory=dict)
    unplaced: list[Exchange] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)


class OpenTurns:
    def __init__(self) -> None:
        self.reply_store = ReplyStore()
        self.unmatched: list[Exchange] = []  # requests that belong to no case
        # For each conversation, the requests that made it what it is. They join the next turn that uses it.
        self.storage_requests: dict[str, list[Exchange]] = {}
        self._cases: dict[str, _Case] = {}
        self._owners: dict[str, str] = {}  # the marker behind each id that the mock gave out

    def open(self, turn_script: TurnScript) -> None:
        self._cases.setdefault(turn_script.marker, _Case()).turns[turn_script.number] = OpenTurn(turn_script)

    def release(self, marker: str, number: int) -> None:
        self._cases[marker].turns[number].seen.set()

    async def collect(self, marker: str, number: int) -> tuple[Exchange, ...]:
        """End a turn, and return the requests that it caused."""
        turns = self._cases[marker].turns
        open_turn = turns[number]
        if open_turn.busy:
            with suppress(TimeoutError):
                await asyncio.wait_for(open_turn.idle.wait(), _LONGEST_REQUEST)
        del turns[number]
        return tuple(open_turn.model_requests)

    def close(self, marker: str) -> tuple[Exchange, ...]:
        """End a case, and return its requests that fitted no turn."""
        case = self._cases.pop(marker, _Case())
        for given in case.ids:
            self._owners.pop(given, None)
            self.storage_requests.pop(given, None)
            self.reply_store.forget(given)
        return tuple(case.unplaced)

    def give_out(self, marker: str, ids: Iterable[str]) -> None:
        for given in filter(None, ids) if marker in self._cases else ():
            self._owners[given] = marker
            self._cases[marker].ids.append(given)

    def place(self, body: bytes, request: Request | None) -> OpenTurn | None:
        running = [open_turn for case in self._cases_of(body, request) for open_turn in case.turns.values()]
        if len(running) == 1:
            return running[0]
        for item in reversed(request.items if request else ()):
            fits = [(_fit(item, open_turn.turn_script.inputs), open_turn) for open_turn in running]
            best = max((fit for fit, _ in fits), default=0)
            fitting = [open_turn for fit, open_turn in fits if fit == best]
            if best and len(fitting) == 1:
                return fitting[0]
        return None

    def with_tool_server(self, marker: str | None, label: str) -> list[OpenTurn]:
        """The turns under way that have this tool server: those of one case, or of any without a marker."""
        cases = self._cases.values() if marker is None else [self._cases.get(marker, _Case())]
        running = (open_turn for case in cases for open_turn in case.turns.values())
        return [each for each in running if any(server.label == label for server in each.turn_script.plan.servers)]

    def note_unplaced(self, exchange: Exchange) -> None:
        cases = self._cases_of(exchange.request_body, None)
        kept = cases[0].unplaced if cases else self.unmatched
        if len(kept) < _MOST_KEPT:
            kept.append(exchange)

    async def wait_for_the_others(self, open_turn: OpenTurn) -> None:
        """Hold a concurrent turn until all the others have arrived, so that they really overlap."""
        case = self._cases.get(open_turn.turn_script.marker, _Case())
        arrived = 0
        while (
            now := sum(other.arrived for other in case.turns.values())
        ) > arrived and now < open_turn.turn_script.concurrent:
            arrived = now
            with suppress(TimeoutError):
                await asyncio.wait_for(open_turn.may_start.wait(), _PATIENCE)
                return
        for other in case.turns.values():
            other.may_start.set()

    def _cases_of(self, body: bytes, request: Request | None) -> list[_Case]:
        markers = [found.decode() for found in MARKER.findall(body)]
        if request and len(set(markers)) > 1:  # cases were mixed up, and the newest message tells whose turn it is
            in_messages = MARKER.findall(" ".join(map(words_of, request.items)).encode(errors="replace"))
            markers = [found.decode() for found in in_messages[-1:]] or markers
        if request and not markers:
            ids = [item.call_id for item in request.items if isinstance(item, Result)]
            markers = [self._owners.get(given, "") for given in (*ids, request.parent.id if request.parent else "")]
        return [self._cases[marker] for marker in dict.fromkeys(markers) if marker in self._cases]


def _fit(item: Item, inputs: Sequence[Item]) -> int:
    """The length of the longest input that the item holds. A gateway may have quoted, escaped or wrapped it."""
    words = letters(words_of(item))
    owns = (letters(words_of(each)) for each in inputs)
    return max((len(own) for own in owns if own in words), default=0)
