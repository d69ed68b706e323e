"""Making the request of a turn: from the scenario's stand-ins and the replies so far to what is sent."""

from __future__ import annotations

import hashlib
import re
from dataclasses import replace
from urllib.parse import urlencode

from turnproof.conversation import Item, Message, Parent, Reasoning, Request, Result
from turnproof.jsonio import same_text
from turnproof.judge.checks.compaction import window_breaches
from turnproof.protocols.base import Outgoing
from turnproof.scenario.model import UNKNOWN_CALL, Turn, is_malformed
from turnproof.transcript.facts import TargetFacts, merged
from turnproof.transcript.model import PlayedTurn, Transcript, marked


class RequestBuilder:
    def __init__(self, transcript: Transcript, facts: TargetFacts) -> None:
        self._transcript = transcript
        self._case = transcript.case
        self._facts = facts
        self._ids: dict[str, str] = {}  # the server's id for each stand-in
        self._continued: set[int] = set()
        self.conversations: dict[int | None, str] = {}  # the id of each turn's conversation
        self.on_socket: int | None = None  # the last turn that succeeded on the case's WebSocket
        self.reasoning = "reasoning" in self._case.features

    def learn(self, played: PlayedTurn) -> None:
        """Pair the script's calls with those that came: by name and arguments, and else by name and order."""
        spare = list(played.attempt.reply.calls)
        for exact in (True, False):
            for call in (call for call in played.turn.calls if call.call_id not in self._ids):
                fits = (
                    c for c in spare if c.name == call.name and (not exact or same_text(call.arguments, c.arguments))
                )
                if found := next(fits, None):
                    spare.remove(found)
                    self._ids[call.call_id] = found.call_id

    def can_ask(self, turn: Turn) -> bool:
        """Whether the earlier turns left all that this one builds on."""
        if turn.parent is not None and not self.can_continue(turn.parent):
            return False
        wanted = {item.call_id for item in turn.inputs if isinstance(item, Result)} - {"", UNKNOWN_CALL}
        return wanted <= self._ids.keys()

    def can_continue(self, number: int) -> bool:
        played = self._transcript.turns.get(number)
        if played is None or played.missed or not played.attempt.reply.finished:
            return False
        reply, turn = played.attempt.reply, played.turn
        if turn.compact:
            return not any(window_breaches(reply.items))  # else the next turn is invalid, and rightly refused
        if not turn.generate:
            return bool(reply.id)
        ids = {call.call_id for call in reply.calls} - {""}
        may_be_malformed = turn.malformed and "text-arguments" in self._case.protocol.features
        return (
            bool(reply.id or not self._case.chained)
            and len(ids) == len(reply.calls)
            and (played.script is None or turn.output is None or len(reply.calls) == len(turn.calls))
            and (played.script is None or may_be_malformed or not any(map(is_malformed, reply.calls)))
        )

    def inputs(self, turn: Turn) -> tuple[Item, ...]:
        marker = self._transcript.setting.marker
        has_user = any(isinstance(item, Message) and item.role == "user" for item in turn.inputs)

        def sent(item: Item) -> Item:
            if isinstance(item, Result):
                call_id = (
                    self._unknown_call() if item.call_id == UNKNOWN_CALL else self._ids.get(item.call_id, item.call_id)
                )
                return replace(item, call_id=call_id)
            if isinstance(item, Message) and marker and (item.role == "user" or not has_user):
                return replace(item, text=marked(item.text, marker))
            return item

        return tuple(map(sent, turn.inputs))

    def request(self, turn: Turn, inputs: tuple[Item, ...]) -> Request:
        marker, parent, options = self._transcript.setting.marker, self._parent(turn), turn.options
        conversation = self._conversation(turn) if self._case.conversation else None
        return Request(
            model=self._facts.model,
            items=inputs if parent or conversation else (*self.history(turn), *inputs),
            instructions=turn.instructions,
            tools=tuple(replace(tool, description=marked(tool.description, marker)) for tool in turn.tools)
            if marker
            else turn.tools,
            options=replace(options, max_output_tokens=options.max_output_tokens or self._facts.max_output_tokens),
            stream=self._case.stream and not turn.compact,
            parent=parent,
            conversation=conversation,
            generate=turn.generate,
            compact=turn.compact,
            wants_reasoning=self.reasoning,
            verbatim=self._case.scenario.with_ids,
            flavour=self._facts.flavour,
        )

    def history(self, turn: Turn) -> list[Item]:
        return [item for item, _ in self._transcript.resent(turn)]

    def token_check(self, turn: Turn, request: Request) -> Request:
        """A chained request with its history resent instead, and as cheap as may be."""
        history = [item for item in self.history(turn) if not isinstance(item, Reasoning)]
        limit = request.options.max_output_tokens if self.reasoning else 16
        store = False if "store" in self._case.protocol.features else None
        options = replace(request.options, max_output_tokens=limit, store=store)
        return replace(request, items=(*history, *request.items), parent=None, conversation=None, options=options)

    def outgoing(self, turn: Turn, request: Request, extra: dict[str, object]) -> Outgoing:
        """The request on the wire. The target's own fields give way to what the scenario sets."""
        protocol = self._case.protocol
        outgoing = protocol.write_request(request)
        body = outgoing.body or {}
        own = {key: value for key, value in self._facts.body.items() if getattr(turn.options, key, None) is None}
        if self._facts.socket_wants_model and outgoing.path == "/responses":
            outgoing = replace(outgoing, path=f"/responses?{urlencode({'model': request.model})}")
        for fields in (
            *(() if turn.compact else (own, self._facts.prompt_body)),
            extra,
            turn.raw.get(protocol.name),
        ):
            body = merged(body, fields) if fields else body
        return replace(outgoing, body=body)

    def _conversation(self, turn: Turn) -> str:
        if turn.flaw == "unknown-parent":
            return self.unknown_parent()
        return self.conversations.setdefault(turn.number, self.conversations.get(turn.parent, ""))

    def _parent(self, turn: Turn) -> Parent | None:
        if not self._case.chained:
            return None
        if turn.flaw == "unknown-parent":
            return Parent(self.unknown_parent())
        if turn.parent is None:
            return None
        parent = self._transcript.turns[turn.parent]
        kept = parent.turn.options.store is not False or turn.parent == self.on_socket
        if parent.turn.compact or not (kept or turn.flaw in ("unstored-parent", "evicted-parent")):
            return None
        reply = parent.attempt.reply
        branching = turn.parent in self._continued and "sticky" in self._case.protocol.features
        self._continued.add(turn.parent)
        return Parent(reply.id, reply.items[-1].id if branching and reply.items else None)

    def unknown_parent(self) -> str:
        if self._case.conversation:
            return f"conv_{self._digest()[:48]}"
        prefix, _, rest = self._case.protocol.new_id("reply", Request("", ())).rpartition("_")
        return f"{prefix}_{self._digest()[: len(rest)]}"

    def _unknown_call(self) -> str:
        """An id of the form that this server gives its calls."""
        real = next(
            (call.call_id for played in self._transcript.turns.values() for call in played.attempt.reply.calls), ""
        )
        prefix = re.sub(r"[A-Za-z0-9]*$", "", real[:24]) if real else "call_"
        return prefix + self._digest()[: max(9, len(real) - len(prefix)) if real else 24]

    def _digest(self) -> str:
        """Fresh in every run, as the server's ids are, and the same again in a replay."""
        given = [played.attempt.reply.id for played in self._transcript.turns.values()][:1]
        return hashlib.sha256(repr([self._transcript.setting.marker, given]).encode()).hexdigest()
