"""From hops to attempts: each request of the client, with the requests that it caused at the mock model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from turnproof import protocols
from turnproof.conversation import Reply, Request
from turnproof.jsonio import as_object, as_text, parse_or_none
from turnproof.protocols.base import Breach, Protocol, Reading, Refusal, Vendor
from turnproof.protocols.reading import read_exchange
from turnproof.protocols.reply_store import ReplyStore
from turnproof.protocols.vendors import in_words_of, objections
from turnproof.transcript.model import Hop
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
        hop = group.first
        to_model = [each for each in group.caused if each.callee == "model"]
        to_tools = tuple(each for each in group.caused if each.callee == "tool")
        model_requests = tuple(self._model_requests(hop, to_model))
        unknown = (each.exchange for each in to_model if each.protocol is None and each.exchange.status == 404)
        foreign = tuple(exchange for exchange in unknown if "/conversations" not in exchange.path)
        return Attempt(hop, hop.request, hop.reading, not hop.malformed, "steered", model_requests, foreign, to_tools)

    def _model_requests(self, client_hop: Hop, hops: Sequence[Hop]) -> Iterator[ModelRequest]:
        for hop in hops:
            method, path = hop.exchange.method, hop.exchange.path
            if "/conversations" in path and _CONVERSATIONS.is_storage_request(self._store, method, path, hop.body):
                given = as_text(as_object(parse_or_none(hop.exchange.body)).get("id"))
                with suppress(Refusal):
                    _CONVERSATIONS.serve(self._store, method, path, hop.body, {}, given)
            elif protocol := hop.protocol:
                asked = self._model_request(protocol, hop, client_hop if _is_copy(hop, client_hop) else hop)
                yield self._as_vendor_told_it(asked, self._vendor) if self._vendor and not hop.exchange.ok else asked

    def _as_vendor_told_it(self, asked: ModelRequest, vendor: Vendor) -> ModelRequest:
        failure = next(objections(asked.protocol, vendor, asked.hop.body), asked.refusal)
        return replace(asked, refusal=failure and in_words_of(asked.protocol, vendor, failure))

    def _model_request(self, protocol: Protocol, hop: Hop, read_from: Hop) -> ModelRequest:
        if hop.malformed:
            return ModelRequest(hop, protocol, None, hop.malformed)
        try:
            shown = self._store.resolve(protocol, hop.request)
        except Refusal as refusal:
            return ModelRequest(hop, protocol, None, refusal.failure)
        reply = read_from.reading.reply
        if reply.finished:
            self._store.remember(shown, reply, always=hop.exchange.over_socket)
        try:
            if not hop.exchange.ok:
                protocol.check_tools(shown.offered, shown.options.tool_choice)
                protocol.check_history(shown.items)
        except Refusal as refusal:
            return ModelRequest(hop, protocol, shown, refusal.failure, reply)
        return ModelRequest(hop, protocol, shown, reply=reply)


def _is_copy(hop: Hop, other: Hop) -> bool:
    """Whether a server passed an exchange through untouched, so that its reply need not be read twice."""
    first, second = (
        (exchange.path, exchange.ending, exchange.status, exchange.request_body, exchange.body)
        for exchange in (hop.exchange, other.exchange)
    )
    return first == second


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
