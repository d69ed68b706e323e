"""From the exchanges of a recording to its turns, each tied to the turn that it continues."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, zip_longest

from turnproof import protocols
from turnproof.conversation import (
    Call,
    Item,
    Message,
    Options,
    Parent,
    Reply,
    Request,
    Result,
    ToolChoice,
    Unknown,
    from_model,
)
from turnproof.jsonio import Object, as_object, as_text, objects, parse_or_none
from turnproof.protocols.base import Protocol, Reading, Refusal
from turnproof.protocols.reading import read_exchange
from turnproof.wire import Exchange

# Other APIs have these routes too, so a request is a turn only if it has one of its protocol's fields.
_OWN_FIELDS = {
    "responses": {"model", "input", "previous_response_id", "prompt"},
    "chat": {"messages"},
    "messages": {"messages"},
    "mistral-conversations": {"inputs"},
}
_OWN_WORDS = re.compile(rb'"choices"|"response[."]|"message_start"|"stop_reason"|"conversation\.response')
_CONVERSATION = re.compile(r".*/conversations(?:/([^/]+)(/.*)?)?")


@dataclass(frozen=True, slots=True)
class RecordedTurn:
    number: int  # counted from 1, over the turns of the recording
    protocol: Protocol
    exchange: Exchange
    body: Object  # of the request; empty if it was not recorded
    request: Request
    readable: bool  # False: `request` is only a stand-in
    reading: Reading
    parent: RecordedTurn | None = None  # the turn whose history the server kept for this one, if it was recorded
    earlier: tuple[Item, ...] = ()  # what the server kept, as far as the recording shows it
    whole: bool = True  # whether the recording shows all that the server kept
    parent_deleted: bool = False
    # The calls of earlier replies that this turn resends, with the ids that the server gave. A client may rename them.
    resent_calls: tuple[Call, ...] = ()

    @property
    def reply(self) -> Reply:
        return self.reading.reply

    @property
    def history(self) -> tuple[Item, ...]:
        return (*self.earlier, *self.request.items)

    @property
    def settled(self) -> bool:
        """Whether it is plain what the server keeps of this turn."""
        return self.reply.finished and self.reply.stop in ("end", "calls")

    def lineage(self) -> Iterator[RecordedTurn]:
        """This turn, then its parent, and so on."""
        turn: RecordedTurn | None = self
        while turn:
            yield turn
            turn = turn.parent


@dataclass(frozen=True, slots=True)
class Fetch:
    """A stored reply that was fetched again."""

    of: RecordedTurn
    reply: Reply
    deleted: bool


@dataclass(slots=True)
class Chains:
    turns: list[RecordedTurn] = field(default_factory=list)
    fetches: list[Fetch] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # the other exchanges, by the reason


@dataclass(slots=True)
class _Conversation:
    """One of OpenAI's Conversations, which responses are appended to."""

    items: tuple[Item, ...] = ()
    last: RecordedTurn | None = None
    whole: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    """A stretch of a history: what the client said, and what the model answered."""

    inputs: tuple[Item, ...]
    output: tuple[Item, ...]

    @property
    def calls(self) -> list[Call]:
        return [item for item in self.output if isinstance(item, Call)]

    @property
    def gist(self) -> tuple[object, ...]:
        """What stays the same when a client sends the step back: not ids, reasoning, layout or system messages."""
        told = [item.text for item in self.inputs if isinstance(item, Message) and item.role == "user"]
        results = [item.output for item in self.inputs if isinstance(item, Result)]
        said = "".join(item.text for item in self.output if isinstance(item, Message))
        calls = [(call.name, _canonical(call.arguments)) for call in self.calls]
        return tuple(told), tuple(results), "".join(said.split()), tuple(calls)


def _canonical(arguments: str) -> str:
    parsed = parse_or_none(arguments or "{}")
    return json.dumps(parsed, sort_keys=True) if isinstance(parsed, dict) else arguments


def steps_of(history: Iterable[Item]) -> list[Step]:
    runs = [(side, tuple(run)) for side, run in groupby((i for i in history if not isinstance(i, Unknown)), from_model)]
    halves = [(), *(run for _, run in runs)] if runs and runs[0][0] else [run for _, run in runs]
    return [Step(*pair) for pair in zip_longest(halves[::2], halves[1::2], fillvalue=())]


def _prefixes(history: Iterable[Item]) -> list[int]:
    """For each step, a key for the history up to its end."""
    return list(accumulate((step.gist for step in steps_of(history)), lambda key, gist: hash((key, gist)), initial=0))[
        1:
    ]


def rebuild(exchanges: Iterable[Exchange]) -> Chains:
    builder = _Builder()
    for exchange in exchanges:
        builder.add(exchange)
    return builder.chains


def _protocol_of(exchange: Exchange, body: Object) -> Protocol | None:
    protocol = protocols.for_path(exchange.path) if exchange.method == "POST" else None
    if exchange.path.endswith("/compact"):  # its reply is a history, not the model's turn
        return None
    if protocol is None:
        return None
    is_turn = body.keys() & _OWN_FIELDS[protocol.name] if body else _OWN_WORDS.search(exchange.body)
    return protocol if is_turn else None


def _read_request(protocol: Protocol, exchange: Exchange, body: Object) -> tuple[Request, bool]:
    try:
        if body:
            return protocol.read_request(exchange.path, body), True
    except Refusal:
        pass
    # A stand-in that asks for as little as it can, so that no reply is at fault for what it may have asked.
    stream = bool(body.get("stream")) if body else not exchange.body.lstrip().startswith(b"{")
    parent = as_text(body.get("previous_response_id"))
    options = Options(tool_choice=ToolChoice("named"))
    request = Request("", (), options=options, stream=stream, wants_usage=False)
    return replace(request, parent=Parent(parent) if parent else None), False


class _Builder:
    def __init__(self) -> None:
        self.chains = Chains()
        self._by_id: dict[str, RecordedTurn] = {}
        self._by_entry: dict[str, RecordedTurn] = {}  # by the id of the reply's last item
        self._by_content: dict[int, RecordedTurn] = {}  # by the history up to the end of the reply
        self._conversations: dict[str, _Conversation] = {}
        self._deleted: set[str] = set()

    def add(self, exchange: Exchange) -> None:
        body = as_object(parse_or_none(exchange.request_body))
        protocol = _protocol_of(exchange, body)
        if protocol is None:
            if not (self._stored(exchange) or self._conversation(exchange, body)):
                self.chains.skipped["not a turn of a protocol that turnproof knows"] += 1
        elif not exchange.status or 300 <= exchange.status < 400:
            self.chains.skipped["redirected" if exchange.status else "never answered"] += 1
        elif exchange.ok and not any(mark in exchange.body for mark in (b"{", b"<html", b"data:", b" ")):
            self.chains.skipped["recorded without the reply's body"] += 1
            self._conversations.pop(_conversation_id(body), None)
        else:
            request, readable = _read_request(protocol, exchange, body)
            reading = read_exchange(protocol, request, exchange)
            number = len(self.chains.turns) + 1
            self._keep(self._linked(RecordedTurn(number, protocol, exchange, body, request, readable, reading)))

    def _linked(self, turn: RecordedTurn) -> RecordedTurn:
        named = turn.request.parent
        if conversation_id := _conversation_id(turn.body):
            held = self._conversations.setdefault(conversation_id, _Conversation())
            return replace(turn, parent=held.last, earlier=held.items, whole=held.whole and turn.readable)
        if named is None:
            known = (self._by_content.get(key) for key in reversed(_prefixes(turn.request.items)))
            before = next(filter(None, known), None)
            calls = (*before.resent_calls, *before.reply.calls) if before else ()
            return replace(turn, whole=turn.readable, resent_calls=calls)
        parent = self._by_entry.get(named.entry) if named.entry else self._by_id.get(named.id)
        if parent is None:
            return replace(turn, whole=False)
        return replace(
            turn,
            parent=parent,
            earlier=(*parent.history, *parent.reply.items),
            whole=turn.readable and parent.whole and parent.settled and not _conversation_id(parent.body),
            parent_deleted=named.id in self._deleted,
        )

    def _keep(self, turn: RecordedTurn) -> None:
        self.chains.turns.append(turn)
        if not turn.exchange.ok:
            return
        # A scrubber may have given every reply one id, and then it names none of them.
        ambiguous = turn.reply.id in self._by_id and "sticky" not in turn.protocol.features
        self._by_id[turn.reply.id] = replace(turn, whole=False, earlier=()) if ambiguous else turn
        if turn.whole and turn.reply.items:
            self._by_content |= dict.fromkeys(_prefixes((*turn.history, *turn.reply.items))[-1:], turn)
        if turn.reply.items and (entry := turn.reply.items[-1].id):
            self._by_entry[entry] = turn
        if held := self._conversations.get(_conversation_id(turn.body)):
            held.whole = turn.whole and turn.settled and turn.request.options.store is not False
            if turn.request.options.store is not False:
                held.items, held.last = (*turn.history, *turn.reply.items), turn

    def _stored(self, exchange: Exchange) -> bool:
        """Take note of a request that acts on a recorded reply, if this is one."""
        for protocol in map(protocols.by_name, protocols.NAMES):
            route = protocol.storage.route(exchange.method, exchange.path) if protocol.storage else None
            turn = self._by_id.get(route[1]) if route else None
            if route and turn and turn.protocol is protocol and exchange.ok:
                document = as_object(parse_or_none(exchange.body))
                if route[0] == "delete":
                    self._deleted.add(route[1])
                    return True
                if route[0] == "fetch" and "output" in document:
                    self._fetched(turn, protocol.read_reply(document, turn.request))
                    return True
        return False

    def _fetched(self, turn: RecordedTurn, reading: Reading) -> None:
        if turn.body.get("background") and not turn.settled:  # polling is how such a reply arrives
            reading = replace(reading, breaches=(*turn.reading.breaches, *reading.breaches))
            self._by_id[turn.reply.id] = self.chains.turns[turn.number - 1] = replace(turn, reading=reading)
        else:
            self.chains.fetches.append(Fetch(turn, reading.reply, turn.reply.id in self._deleted))

    def _conversation(self, exchange: Exchange, body: Object) -> bool:
        route = _CONVERSATION.fullmatch(exchange.path.rstrip("/"))
        if not route or not exchange.ok or exchange.method == "GET":
            return False
        if route[1]:  # its items were edited, or it was deleted
            return bool(route[2] or exchange.method == "DELETE") and bool(self._conversations.pop(route[1], None))
        created = as_object(parse_or_none(exchange.body))
        if created.get("object") != "conversation":
            return False
        self._conversations[as_text(created.get("id"))] = _Conversation(whole=not objects(body.get("items")))
        return True


def _conversation_id(body: Object) -> str:
    given = body.get("conversation")
    return as_text(given) or as_text(as_object(given).get("id"))
