"""Reading hops that follow no known script. Ids and content tie each turn to the one that it continues."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.jsonio import as_object, as_text, objects, parse_or_none
from turnproof.protocols.base import Protocol, Reading, Vendor
from turnproof.scenario.model import StorageStep, Turn
from turnproof.transcript.attempts import AttemptReader, HopGroup, grouped, with_kept_settings
from turnproof.transcript.flaws import proven_flaw
from turnproof.transcript.histories import history_of
from turnproof.transcript.model import Hop
from turnproof.transcript.rounds import prefix_keys
from turnproof.transcript.turns import Attempt, Observed, ObservedStorageStep, ObservedTurn
from turnproof.wire import Exchange

_CONVERSATION = re.compile(r".*/conversations(?:/([^/]+)(/.*)?)?")


@dataclass(slots=True)
class _Conversation:
    """One of OpenAI's Conversations, which responses are appended to."""

    last: ObservedTurn | None = None
    whole: bool = False


def _protocol_of(hop: Hop) -> Protocol | None:
    protocol = hop.protocol
    if protocol is None or hop.exchange.path.endswith("/compact"):  # its reply is a history, not the model's turn
        return None
    # Other APIs have these routes too.
    if hop.body:
        return protocol if hop.body.keys() & protocol.turn_fields else None
    return protocol if any(map(protocols.route_of_reply, protocols.documents_in(hop.exchange.body))) else None


class UnscriptedReader:
    def __init__(self, vendor: Vendor | None = None) -> None:
        self.observed = Observed()
        self._attempts = AttemptReader(vendor)
        self._by_id: dict[str, ObservedTurn] = {}
        self._by_entry: dict[str, ObservedTurn] = {}  # by the id of the reply's last item
        self._by_content: dict[int, ObservedTurn] = {}  # by the history up to the end of the reply
        self._conversations: dict[str, _Conversation] = {}
        self._deleted: set[str] = set()

    def read(self, hops: Iterable[Hop]) -> Observed:
        for group in grouped(hops):
            self._add(group)
        return self.observed

    def _add(self, group: HopGroup) -> None:
        hop, exchange, skipped = group.first, group.first.exchange, self.observed.skipped
        protocol = _protocol_of(hop)
        if protocol is None:
            if not (self._note_storage_request(exchange) or self._note_conversation_request(hop)):
                skipped["not a turn of a protocol that turnproof knows"] += 1
        elif not exchange.status or 300 <= exchange.status < 400:
            skipped["redirected" if exchange.status else "never answered"] += 1
        elif exchange.ok and not any(mark in exchange.body for mark in (b"{", b"<html", b"data:", b" ")):
            skipped["recorded without the reply's body"] += 1
            self._conversations.pop(hop.request.conversation or "", None)
        else:
            self._keep(self._turn(protocol, self._attempts.read(group)))

    def _turn(self, protocol: Protocol, attempt: Attempt) -> ObservedTurn:
        number, named = len(self.observed.turns) + 1, attempt.request.parent
        parent, shows_all = self._parent(attempt)
        attempt = with_kept_settings(attempt, protocol, parent)
        history, origins = history_of(number, attempt.request, parent)
        whole = attempt.readable and shows_all
        turn = ObservedTurn(number, protocol, Turn(number), attempt, parent, history, origins, whole)
        return replace(turn, flaw=proven_flaw(turn, parent_deleted=bool(named and named.id in self._deleted)))

    def _parent(self, attempt: Attempt) -> tuple[ObservedTurn | None, bool]:
        """The turn that a request continues, and whether the traffic shows all that the server kept for it."""
        request = attempt.request
        if request.conversation:
            held = self._conversations.setdefault(request.conversation, _Conversation())
            return held.last, held.whole
        if request.parent is None:
            known = (self._by_content.get(key) for key in reversed(prefix_keys(request.items)))
            return next(filter(None, known), None), True
        entry = request.parent.entry
        parent = self._by_entry.get(entry) if entry else self._by_id.get(request.parent.id)
        return parent, bool(parent and parent.whole and parent.settled and not parent.request.conversation)

    def _keep(self, turn: ObservedTurn) -> None:
        self.observed.turns[turn.number] = turn
        reply = turn.reply
        if not turn.exchange.ok:
            return
        # A scrubber may have given every reply one id, and then it names none of them.
        ambiguous = reply.id in self._by_id and "sticky" not in turn.protocol.features
        self._by_id[reply.id] = replace(turn, whole=False, history=(), origins=()) if ambiguous else turn
        if turn.whole and reply.items:
            self._by_content |= dict.fromkeys(prefix_keys((*turn.history, *reply.items))[-1:], turn)
        if reply.items and (entry := reply.items[-1].id):
            self._by_entry[entry] = turn
        if held := self._conversations.get(turn.request.conversation or ""):
            is_stored = turn.request.options.store is not False
            held.whole = turn.whole and turn.settled and is_stored
            held.last = turn if is_stored else held.last

    def _note_storage_request(self, exchange: Exchange) -> bool:
        """Take note of a request that acts on a recorded reply, if this is one."""
        for protocol in protocols.every():
            route = protocol.storage.route(exchange.method, exchange.path) if protocol.storage else None
            turn = self._by_id.get(route[1]) if route else None
            if route and turn and turn.protocol is protocol and exchange.ok:
                document = as_object(parse_or_none(exchange.body))
                if route[0] == "delete":
                    self._deleted.add(route[1])
                    return True
                if route[0] == "fetch" and "output" in document:
                    self._fetched(turn, exchange, protocol.read_reply(document, turn.request))
                    return True
        return False

    def _fetched(self, turn: ObservedTurn, exchange: Exchange, reading: Reading) -> None:
        in_background = turn.attempt.hop.body.get("background")
        plan = StorageStep(turn.number, line=0, action="fetch", of=turn.number)
        if in_background and not turn.settled:  # polling is how such a reply arrives
            reading = replace(reading, breaches=(*turn.attempt.reading.breaches, *reading.breaches))
            polled = replace(turn, attempt=replace(turn.attempt, reading=reading))
            self._by_id[turn.reply.id] = self.observed.turns[turn.number] = polled
            return
        if turn.reply.id in self._deleted:
            plan = replace(plan, gone="deleted")
        elif turn.request.options.store is False and not in_background:
            plan = replace(plan, gone="unstored")
        if plan.gone or (turn.settled and reading.reply.finished):
            self.observed.storage_steps.append(ObservedStorageStep(plan, turn, (exchange,)))

    def _note_conversation_request(self, hop: Hop) -> bool:
        """Take note of a request that makes or changes a conversation, if this is one."""
        exchange = hop.exchange
        route = _CONVERSATION.fullmatch(exchange.path.rstrip("/"))
        if not route or not exchange.ok or exchange.method == "GET":
            return False
        if route[1]:  # its items were edited, or it was deleted
            return bool(route[2] or exchange.method == "DELETE") and bool(self._conversations.pop(route[1], None))
        created = as_object(parse_or_none(exchange.body))
        if created.get("object") != "conversation":
            return False
        self._conversations[as_text(created.get("id"))] = _Conversation(whole=not objects(hop.body.get("items")))
        return True
