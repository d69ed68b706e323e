"""Reading the hops of a client that follows no script: another tool's recording, or a real client under test.

Turns are numbered as they came, retries too. Each is tied to the turn that it continues by the id of a stored reply, by
the id of a conversation, or else by the content of the history that it resends.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.conversation import Call, Request
from turnproof.jsonio import as_object, as_text, objects, parse_or_none
from turnproof.protocols.base import Protocol, Reading, Vendor
from turnproof.scenario.model import StorageStep, Turn
from turnproof.transcript.attempts import AttemptReader, HopGroup, grouped, with_kept_settings
from turnproof.transcript.flaws import proven_flaw
from turnproof.transcript.histories import dereferenced, history_of
from turnproof.transcript.model import Hop
from turnproof.transcript.placed import placed_at
from turnproof.transcript.rounds import prefix_keys
from turnproof.transcript.script import NO_TURN, Script
from turnproof.transcript.turns import Attempt, Observed, ObservedStorageStep, ObservedTurn
from turnproof.wire import Exchange

_CONVERSATION = re.compile(r".*/conversations(?:/(?P<id>[^/]+)(?P<rest>/.*)?)?")
_SIGNS_OF_A_BODY = (b"{", b"<html", b"data:", b" ")  # a recorder may have left only a placeholder


@dataclass(slots=True)
class _Conversation:
    """One of OpenAI's Conversations, which responses are appended to."""

    last: ObservedTurn | None = None
    whole: bool = False  # whether the traffic shows all of its items


class UnscriptedReader:
    def __init__(self, script: Script | None = None, vendor: Vendor | None = None) -> None:
        """With a `script`, the client is a real one, and the model is the mock, which follows that script."""
        self.observed = Observed(exit=script.client.exit if script and script.client else None)
        self._script = script
        self._scenario_turns = {turn.number: turn for turn in script.turns} if script else {}
        self._attempts = AttemptReader(vendor)
        self._by_id: dict[str, ObservedTurn] = {}
        self._by_entry: dict[str, ObservedTurn] = {}  # by the id of the reply's last item
        self._by_content: dict[int, list[ObservedTurn]] = {}  # by the history up to the end of the reply
        self._conversations: dict[str, _Conversation] = {}
        self._deleted: set[str] = set()

    def read(self, hops: Iterable[Hop]) -> Observed:
        for group in grouped(hops):
            self._add(group)
        return self.observed

    def _add(self, group: HopGroup) -> None:
        hop, exchange, skipped = group.first, group.first.exchange, self.observed.skipped
        protocol = protocol_of_turn(hop)
        if self._script and hop.protocol and hop.turn is None:
            skipped["made on the side, such as for a title"] += 1
        elif protocol is None:
            if not (self._note_storage_request(exchange) or self._note_conversation_request(hop)):
                skipped["not a turn of a protocol that turnproof knows"] += 1
        elif not exchange.status and exchange.ending != "unrecorded":
            skipped["never answered"] += 1
        elif 300 <= exchange.status < 400:
            skipped["redirected"] += 1
        elif exchange.ok and not any(sign in exchange.body for sign in _SIGNS_OF_A_BODY):
            skipped["recorded without the reply's body"] += 1
            self._conversations.pop(hop.request.conversation or "", None)
        else:
            self._keep(self._read_turn(protocol, self._attempts.read(group)))

    def _read_turn(self, protocol: Protocol, attempt: Attempt) -> ObservedTurn:
        if self._script is None:
            return self._tie_to_parent(protocol, attempt)
        items = dereferenced(attempt.request.items, self.observed.turns.values())
        attempt = replace(attempt, request=replace(attempt.request, items=items), control="mock")
        scenario_turn = self._scenario_turns.get(attempt.hop.turn or NO_TURN, Turn(NO_TURN))
        return placed_at(scenario_turn, self._tie_to_parent(protocol, attempt), self._script.marker)

    def _tie_to_parent(self, protocol: Protocol, attempt: Attempt) -> ObservedTurn:
        number = len(self.observed.turns) + 1
        parent, shows_all = self._parent(attempt.request)
        attempt = with_kept_settings(attempt, protocol, parent)
        history, origins = history_of(number, attempt.request, parent)
        turn = ObservedTurn(
            number=number,
            protocol=protocol,
            plan=Turn(number),
            attempt=attempt,
            parent=parent,
            history=history,
            origins=origins,
            whole=attempt.readable and shows_all,
        )
        named_parent = attempt.request.parent
        parent_deleted = named_parent is not None and named_parent.id in self._deleted
        return replace(turn, flaw=proven_flaw(turn, parent_deleted=parent_deleted))

    def _parent(self, request: Request) -> tuple[ObservedTurn | None, bool]:
        """The turn that a request continues, and whether the traffic shows all that the server kept for it."""
        if request.conversation:
            conversation = self._conversations.setdefault(request.conversation, _Conversation())
            return conversation.last, conversation.whole
        if request.parent is None:
            return self._parent_by_content(request), True
        if request.parent.entry:
            parent = self._by_entry.get(request.parent.entry)
        else:
            parent = self._by_id.get(request.parent.id)
        if parent is None:
            return None, False
        return parent, parent.whole and parent.settled and not parent.request.conversation

    def _parent_by_content(self, request: Request) -> ObservedTurn | None:
        """The turn with the longest history that the request begins with.

        Several users may have had the same conversation. Then it is the latest whose calls have the request's ids.
        """
        call_ids = {item.call_id for item in request.items if isinstance(item, Call)}
        for key in reversed(prefix_keys(request.items)):
            alike = self._by_content.get(key, [])
            for turn in reversed(alike):
                calls = (item for item in (*turn.history, *turn.reply.items) if isinstance(item, Call))
                if all(call.call_id in call_ids for call in calls):
                    return turn
            if alike:
                return alike[-1]
        return None

    def _keep(self, turn: ObservedTurn) -> None:
        """Add a turn, and file it under all that a later one may know it by."""
        self.observed.turns[turn.number] = turn
        if not turn.exchange.ok:
            return
        reply = turn.reply
        if reply.id in self._by_id and "sticky" not in turn.protocol.features:
            # A scrubber may have given every reply one id, and then that tells nothing of the history.
            self._by_id[reply.id] = replace(turn, whole=False, history=(), origins=())
        else:
            self._by_id[reply.id] = turn
        if reply.items and turn.whole and (keys := prefix_keys((*turn.history, *reply.items))):
            self._by_content.setdefault(keys[-1], []).append(turn)
        if reply.items and (entry := reply.items[-1].id):
            self._by_entry[entry] = turn
        if conversation := self._conversations.get(turn.request.conversation or ""):
            is_stored = turn.request.options.store is not False
            conversation.whole = turn.whole and turn.settled and is_stored
            if is_stored:
                conversation.last = turn

    def _note_storage_request(self, exchange: Exchange) -> bool:
        """Take note of a request that fetches or deletes a recorded reply. Returns whether this is one."""
        if not exchange.ok:
            return False
        for protocol in protocols.every():
            route = (
                protocol.extensions.storage.route(exchange.method, exchange.path)
                if protocol.extensions.storage
                else None
            )
            if route is None:
                continue
            action, reply_id = route
            turn = self._by_id.get(reply_id)
            if turn is None or turn.protocol is not protocol:
                continue
            if action == "delete":
                self._deleted.add(reply_id)
                return True
            document = as_object(parse_or_none(exchange.body))
            if action == "fetch" and protocol.route_of_reply(document):
                self._note_fetch(turn, exchange, protocol.client_side.read_reply(document, turn.request))
                return True
        return False

    def _note_fetch(self, turn: ObservedTurn, exchange: Exchange, reading: Reading) -> None:
        in_background = turn.attempt.hop.body.get("background")
        if in_background and not turn.settled:  # polling is how such a reply arrives
            reading = replace(reading, breaches=(*turn.attempt.reading.breaches, *reading.breaches))
            polled = replace(turn, attempt=replace(turn.attempt, reading=reading))
            self._by_id[turn.reply.id] = self.observed.turns[turn.number] = polled
            return
        plan = StorageStep(turn.number, line=0, action="fetch", of=turn.number)
        if turn.reply.id in self._deleted:
            plan = replace(plan, gone="deleted")
        elif turn.request.options.store is False and not in_background:
            plan = replace(plan, gone="unstored")
        if plan.gone or (turn.settled and reading.reply.finished):
            self.observed.storage_steps.append(ObservedStorageStep(plan, turn, (exchange,)))

    def _note_conversation_request(self, hop: Hop) -> bool:
        """Take note of a request that makes or changes a conversation. Returns whether this is one."""
        exchange = hop.exchange
        route = _CONVERSATION.fullmatch(exchange.path.rstrip("/"))
        if not route or not exchange.ok or exchange.method == "GET":
            return False
        if route["id"]:
            # Once its items are edited or it is deleted, nobody knows what it holds.
            is_changed = bool(route["rest"]) or exchange.method == "DELETE"
            return is_changed and self._conversations.pop(route["id"], None) is not None
        created = as_object(parse_or_none(exchange.body))
        if created.get("object") != "conversation":
            return False
        starts_empty = not objects(hop.body.get("items"))
        self._conversations[as_text(created.get("id"))] = _Conversation(whole=starts_empty)
        return True


def protocol_of_turn(hop: Hop) -> Protocol | None:
    """The hop's protocol, if the hop is a turn. Other APIs have the same routes, so its content has to fit too."""
    if hop.protocol is None or hop.exchange.path.endswith("/compact"):  # that reply is a history, and no turn
        return None
    if hop.body:
        is_turn = not hop.body.keys().isdisjoint(hop.protocol.field_names.turn)
    else:
        is_turn = any(map(protocols.route_of_reply, protocols.documents_in(hop.exchange.body)))
    return hop.protocol if is_turn else None
