"""From hops to attempts: each request of the client, with the requests that it caused at the mock model."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from turnproof import protocols
from turnproof.conversation import Item, Reply, Request
from turnproof.jsonio import as_object, as_text, parse_or_none
from turnproof.protocols.base import Breach, Protocol, Reading, Refusal, Vendor
from turnproof.protocols.reading import read_exchange
from turnproof.protocols.reply_store import ReplyStore
from turnproof.protocols.vendors import in_words_of, refusal_by_mock
from turnproof.scenario.model import Turn
from turnproof.transcript.model import Hop
from turnproof.transcript.script import scripted_reply
from turnproof.transcript.speech import as_said, passes_of
from turnproof.transcript.turns import Attempt, ModelRequest, ObservedTurn

_CONVERSATIONS = protocols.conversations()


@dataclass(frozen=True, slots=True)
class HopGroup:
    """A hop of the client, and those that it caused."""

    first: Hop
    caused: list[Hop] = field(default_factory=list)


def grouped(hops: Iterable[Hop]) -> list[HopGroup]:
    groups: list[HopGroup] = []
    for hop in hops:
        if hop.callee == "server":
            groups.append(HopGroup(hop))
        elif groups and hop.turn is not None and hop.turn == groups[-1].first.turn:
            groups[-1].caused.append(hop)
    return groups


class AttemptReader:
    """Reads the attempts of one transcript in order, and so knows what the mock model had stored."""

    def __init__(self, vendor: Vendor | None = None) -> None:
        self._vendor = vendor
        self._store = ReplyStore()

    def read(self, group: HopGroup) -> Attempt:
        client_hop = group.first
        model_requests, foreign_requests, tool_requests = [], [], []
        for hop in group.caused:
            is_conversation_route = "/conversations" in hop.exchange.path
            if hop.callee == "tool":
                tool_requests.append(hop)
            elif hop.callee != "model":
                continue
            elif is_conversation_route and self._is_storage_request(hop):
                self._store_as_the_mock_did(hop)
            elif hop.protocol:
                model_requests.append(self._in_vendors_words(self._model_request(hop.protocol, hop, client_hop)))
            elif hop.exchange.status == 404 and not is_conversation_route:
                foreign_requests.append(hop.exchange)
        return Attempt(
            hop=client_hop,
            request=client_hop.request,
            reading=client_hop.reading,
            readable=not client_hop.malformed,
            model_requests=tuple(model_requests),
            foreign_requests=tuple(foreign_requests),
            tool_requests=tuple(tool_requests),
        )

    def _is_storage_request(self, hop: Hop) -> bool:
        return _CONVERSATIONS.is_storage_request(self._store, hop.exchange.method, hop.exchange.path, hop.body)

    def _store_as_the_mock_did(self, hop: Hop) -> None:
        given_id = as_text(as_object(parse_or_none(hop.exchange.body)).get("id"))
        with suppress(Refusal):
            _CONVERSATIONS.serve(self._store, hop.exchange.method, hop.exchange.path, hop.body, {}, given_id)

    def _model_request(self, protocol: Protocol, hop: Hop, client_hop: Hop) -> ModelRequest:
        if hop.malformed:
            return ModelRequest(hop, protocol, shown=None, refusal=hop.malformed)
        try:
            shown = self._store.resolve(protocol, hop.request)
        except Refusal as refusal:
            return ModelRequest(hop, protocol, shown=None, refusal=refusal.failure)
        # A reply that the server passed through untouched need not be read twice.
        reply = client_hop.reading.reply if _is_copy(hop, client_hop) else hop.reading.reply
        if reply.finished:
            self._store.remember(shown, reply, always=hop.exchange.over_socket)
        if not hop.exchange.ok:
            try:
                protocol.validation.check_tools(shown.offered, shown.options.tool_choice)
                protocol.validation.check_history(shown.items)
            except Refusal as refusal:
                return ModelRequest(hop, protocol, shown, refusal=refusal.failure, reply=reply)
        return ModelRequest(hop, protocol, shown, reply=reply)

    def _in_vendors_words(self, asked: ModelRequest) -> ModelRequest:
        """As one vendor or one model, the mock refuses more than its protocol does, and in that vendor's words."""
        if asked.exchange.ok:
            return asked
        failure = refusal_by_mock(asked.protocol, self._vendor, asked.hop.body, asked.exchange.path) or asked.refusal
        if failure is None:
            return asked
        return replace(asked, refusal=in_words_of(asked.protocol, self._vendor, failure))


def _is_copy(hop: Hop, other: Hop) -> bool:
    first, second = hop.exchange, other.exchange
    same_request = first.path == second.path and first.request_body == second.request_body
    same_reply = first.status == second.status and first.ending == second.ending and first.body == second.body
    return same_request and same_reply


def said_in(plan: Turn, attempt: Attempt, marker: str) -> Reply:
    """What the model was to say, in the form that the server's request gave it."""
    scripted = scripted_reply(plan, marker)
    accepted = [asked for asked in attempt.model_requests if not asked.refusal]
    if not accepted or accepted[-1].shown is None:
        return scripted
    said = as_said(scripted, plan, accepted[-1].protocol, accepted[-1].shown, marker)
    passes_asked_for = {asked.pass_number for asked in accepted} - {None}
    if not passes_asked_for:
        return said
    items: list[Item] = []
    for number, one_pass in enumerate(passes_of(plan, said.items)):
        if number in passes_asked_for:
            items += one_pass.items
    return replace(said, items=tuple(items))


def with_kept_settings(attempt: Attempt, protocol: Protocol, parent: ObservedTurn | None) -> Attempt:
    """In some protocols the tools and instructions of a chain's first turn hold for all of it."""
    if not (parent and attempt.request.continues and "sticky" in protocol.features):
        return attempt
    request = replace(attempt.request, tools=parent.request.tools, instructions=parent.request.instructions)
    return replace(attempt, request=request)


def addition_attempt(protocol: Protocol, hop: Hop, request: Request) -> Attempt:
    """A request that only puts items into a conversation."""
    exchange = hop.exchange
    if not exchange.ok or exchange.ending != "complete":
        return Attempt(hop, request, read_exchange(protocol, request, exchange))
    if not request.conversation:
        return Attempt(hop, request, Reading(Reply(), (Breach("wire.shape", "The conversation has no `id`."),)))
    return Attempt(hop, request, Reading(Reply(request.conversation, stop="end")))
