"""The turns that are under way at the mock, and finding the one that a request belongs to.

Before turnproof's client sends a turn to the server, it opens that turn here. When the server then asks the mock:

1. The case is found by its marker, a random word in its user messages and tool descriptions. A request without a
   marker may still hold a call id or a reply id that the mock gave to the case.
2. Usually the case has one open turn, and that is the one. Where several run at once, the request's newest item that
   holds an input of just one of them decides.

Requests are never counted, so a retry lands on the turn that it repeats. When the client has its reply, it collects the
turn, and with it each request that the mock got for it.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from turnproof.conversation import Item, Message, Request, Result, words_of
from turnproof.jsonio import letters
from turnproof.mock.turn_script import TurnScript
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.reply_store import ReplyStore
from turnproof.scenario.model import ToolRun
from turnproof.transcript.script import MARKER
from turnproof.wire import Exchange

UNPLACED = "The turnproof mock cannot tell which case and turn this request belongs to."

_SECONDS_FOR_NEXT_TURN = 1.5  # how long a turn waits for one more concurrent turn; a gateway may limit concurrency
_SECONDS_TO_FINISH = 10.0  # how long `collect` waits for a reply that is still being sent
_MOST_KEPT = 200  # requests kept for one turn, or unplaced


@dataclass(slots=True)
class OpenTurn:
    turn_script: TurnScript
    model_requests: list[Exchange] = field(default_factory=list)
    tool_runs: list[ToolRun] = field(default_factory=list)  # the scripted calls that have reached a tool server
    active_requests: int = 0
    was_requested: bool = False
    idle: asyncio.Event = field(default_factory=asyncio.Event)  # no request is being answered
    seen_by_client: asyncio.Event = field(default_factory=asyncio.Event)  # the client has the start of the reply
    may_start: asyncio.Event = field(default_factory=asyncio.Event)  # it need not wait for its concurrent turns

    def begin_request(self) -> None:
        self.active_requests += 1
        self.was_requested = True
        self.idle.clear()

    def end_request(self, exchange: Exchange) -> None:
        self.model_requests = [*self.model_requests[-_MOST_KEPT:], exchange]
        self.active_requests -= 1
        if not self.active_requests:
            self.idle.set()


@contextmanager
def recorded_in(open_turn: OpenTurn | None, writer: ReplyWriter) -> Iterator[None]:
    """Keep the exchange that the block writes among the turn's requests, however the block ends."""
    if open_turn is None:
        yield
        return
    open_turn.begin_request()
    try:
        yield
    finally:
        open_turn.end_request(writer.exchange())


@dataclass(slots=True)
class _OpenCase:
    turns: dict[int, OpenTurn] = field(default_factory=dict)  # by their number
    unplaced: list[Exchange] = field(default_factory=list)  # requests with its marker that fitted none of its turns
    ids: list[str] = field(default_factory=list)  # of its replies, calls and conversations


class OpenTurns:
    def __init__(self) -> None:
        self.reply_store = ReplyStore()
        self.unmatched: list[Exchange] = []  # requests that belong to no case
        self._cases: dict[str, _OpenCase] = {}  # by their marker
        self._marker_of_id: dict[str, str] = {}
        self._conversation_changes: dict[str, list[Exchange]] = {}  # by the conversation's id

    # What the client calls.

    def open(self, turn_script: TurnScript) -> None:
        case = self._cases.setdefault(turn_script.marker, _OpenCase())
        case.turns[turn_script.number] = OpenTurn(turn_script)

    def release(self, marker: str, number: int) -> None:
        """The client has seen the start of a slow reply, so the rest may come at once."""
        self._cases[marker].turns[number].seen_by_client.set()

    async def collect(self, marker: str, number: int) -> tuple[Exchange, ...]:
        """End a turn, and return the requests that it caused."""
        turns = self._cases[marker].turns
        open_turn = turns[number]
        if open_turn.active_requests:
            with suppress(TimeoutError):
                await asyncio.wait_for(open_turn.idle.wait(), _SECONDS_TO_FINISH)
        del turns[number]
        return tuple(open_turn.model_requests)

    def close(self, marker: str) -> tuple[Exchange, ...]:
        """End a case, and return its requests that fitted no turn."""
        case = self._cases.pop(marker, _OpenCase())
        for given_id in case.ids:
            self._marker_of_id.pop(given_id, None)
            self._conversation_changes.pop(given_id, None)
            self.reply_store.forget(given_id)
        return tuple(case.unplaced)

    # What the mock's routes call.

    def place(self, body: bytes, request: Request | None) -> OpenTurn | None:
        """The turn that a request belongs to. `request` is None if the body could not be read as one."""
        candidates = _turns_of(self._cases_of(body, request))
        if len(candidates) == 1:
            return candidates[0]
        items = request.items if request else [Message("user", body.decode(errors="replace"))]
        for item in reversed(items):
            if open_turn := _turn_with_input(item, candidates):
                return open_turn
        return None

    def with_tool_server(self, marker: str | None, label: str) -> list[OpenTurn]:
        """The open turns that have this tool server: those of one case, or without a marker those of any case."""
        cases = self._cases.values() if marker is None else [self._cases.get(marker, _OpenCase())]
        return [open_turn for open_turn in _turns_of(cases) if open_turn.turn_script.tool_server(label)]

    def note_ids(self, marker: str, ids: Iterable[str]) -> None:
        """Remember which case got these ids, to place requests by them and to forget them when the case ends."""
        if marker not in self._cases:
            return
        for given_id in filter(None, ids):
            self._marker_of_id[given_id] = marker
            self._cases[marker].ids.append(given_id)

    def note_unplaced(self, exchange: Exchange) -> None:
        cases = self._cases_of(exchange.request_body, None)
        kept = cases[0].unplaced if cases else self.unmatched
        if len(kept) < _MOST_KEPT:
            kept.append(exchange)

    def note_conversation_change(self, conversation_id: str, exchange: Exchange) -> None:
        """Such a request need not have a marker, so it waits for the next turn that uses its conversation."""
        self._conversation_changes.setdefault(conversation_id, []).append(exchange)

    def claim_conversation(self, open_turn: OpenTurn, conversation_id: str) -> None:
        open_turn.model_requests += self._conversation_changes.pop(conversation_id, [])
        self.note_ids(open_turn.turn_script.marker, [conversation_id])

    async def wait_for_concurrent_turns(self, open_turn: OpenTurn) -> None:
        """Hold a reply until all turns that run together are requested, so that they really overlap.

        If no further turn is requested in time, those that wait go on without the rest.
        """
        expected = open_turn.turn_script.concurrent
        if expected <= 1:
            return
        case = self._cases.get(open_turn.turn_script.marker, _OpenCase())
        requested_before = 0
        while True:
            requested = sum(other.was_requested for other in case.turns.values())
            if requested >= expected or requested <= requested_before:
                break
            requested_before = requested
            with suppress(TimeoutError):
                await asyncio.wait_for(open_turn.may_start.wait(), _SECONDS_FOR_NEXT_TURN)
                return
        for other in case.turns.values():
            other.may_start.set()

    def _cases_of(self, body: bytes, request: Request | None) -> list[_OpenCase]:
        markers = _markers_in(body)
        if request and len(set(markers)) > 1:
            # The server has mixed up cases. The newest item with a marker tells whose turn this is.
            texts = " ".join(words_of(item) for item in request.items)
            markers = _markers_in(texts.encode(errors="replace"))[-1:] or markers
        if request and not markers:
            markers = [self._marker_of_id.get(given_id, "") for given_id in _ids_in(request)]
        return [self._cases[marker] for marker in dict.fromkeys(markers) if marker in self._cases]


def _turns_of(cases: Iterable[_OpenCase]) -> list[OpenTurn]:
    turns: list[OpenTurn] = []
    for case in cases:
        turns += case.turns.values()
    return turns


def _markers_in(data: bytes) -> list[str]:
    return [found.decode() for found in MARKER.findall(data)]


def _ids_in(request: Request) -> list[str]:
    ids = [item.call_id for item in request.items if isinstance(item, Result)]
    if request.parent:
        ids.append(request.parent.id)
    return ids


def _turn_with_input(item: Item, candidates: Sequence[OpenTurn]) -> OpenTurn | None:
    """The turn with the longest input that the item holds, unless two turns tie."""
    lengths = [_longest_input_in(item, open_turn.turn_script.inputs) for open_turn in candidates]
    longest = max(lengths, default=0)
    if longest == 0 or lengths.count(longest) > 1:
        return None
    return candidates[lengths.index(longest)]


def _longest_input_in(item: Item, inputs: Sequence[Item]) -> int:
    """Only letters are compared, since a gateway may have quoted, escaped or wrapped the input."""
    received = letters(words_of(item))
    longest = 0
    for each in inputs:
        sent = letters(words_of(each))
        if sent in received:
            longest = max(longest, len(sent))
    return longest
