"""Answering a request for a reply of the model: place it, check it as its vendor would, and reply or refuse."""

from __future__ import annotations

import hashlib
from dataclasses import replace

from turnproof.conversation import Reasoning, Reply, Request
from turnproof.mock.composing import compose
from turnproof.mock.open_turns import UNPLACED, OpenTurn, OpenTurns
from turnproof.mock.replying import send_reply
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Protocol, Refusal, Vendor
from turnproof.protocols.reading import read_request
from turnproof.protocols.reply_store import ReplyStore
from turnproof.protocols.vendors import error_body, in_words_of, refusal_by_mock
from turnproof.transcript.speech import CALLER_HEADER, PASS_HEADER


class SocketMemory:
    """The last reply on one WebSocket. The next request there may continue it, even if it was not stored."""

    def __init__(self) -> None:
        self._store = ReplyStore()

    def keep(self, request: Request, reply: Reply) -> None:
        self._store.remember(request, reply, always=True)

    def take_for(self, request: Request) -> ReplyStore | None:
        """A store with the last reply, if the request continues it. Either way, the socket forgets that reply."""
        store, self._store = self._store, ReplyStore()
        if request.parent and store.get(request.parent.id):
            return store
        return None


class Answerer:
    def __init__(self, open_turns: OpenTurns, matcher: ScenarioMatcher | None, vendor: Vendor | None) -> None:
        self._open_turns = open_turns
        self._matcher = matcher
        self._default_vendor = vendor

    async def answer(
        self, protocol: Protocol, path: str, body: bytes, writer: ReplyWriter, socket: SocketMemory | None = None
    ) -> None:
        read = read_request(protocol.name, path, body)
        request, failure = read.request, read.refusal
        open_turn = self._open_turns.place(body, request)
        vendor = open_turn.turn_script.vendor if open_turn else self._default_vendor
        if open_turn:
            open_turn.begin_request()

        if request:
            request = _in_dialect(request, vendor, writer.user_agent)
            if open_turn and request.conversation:
                self._open_turns.claim_conversation(open_turn, request.conversation)
            if open_turn or self._matcher:
                try:
                    request = self._with_stored_history(protocol, request, socket)
                except Refusal as unknown_parent:
                    failure = unknown_parent.failure

        try:
            failure = refusal_by_mock(protocol, vendor, read.body, path) or failure
            if failure:
                raise Refusal.of(failure)
            assert request
            await self._reply(protocol, request, self._checked_turn(protocol, request, open_turn), writer, socket)
        except Refusal as refusal:
            await _refuse(protocol, vendor, refusal, writer)
        finally:
            if open_turn:
                open_turn.end_request(writer.exchange())
            elif self._matcher:
                self._matcher.note(protocol, request, writer.exchange())
            else:
                self._open_turns.note_unplaced(writer.exchange())

    def _with_stored_history(self, protocol: Protocol, request: Request, socket: SocketMemory | None) -> Request:
        """The request with all that it continues in front of its own items."""
        on_socket = socket.take_for(request) if socket else None
        store = on_socket or self._open_turns.reply_store
        return store.resolve(protocol, request)

    def _checked_turn(self, protocol: Protocol, request: Request, open_turn: OpenTurn | None) -> OpenTurn:
        """The turn to play. Raises Refusal if there is none, or if the protocol forbids the tools or the history."""
        if open_turn is None and self._matcher is None:
            raise Refusal(UNPLACED)
        protocol.validation.check_tools(request.offered, request.options.tool_choice)
        is_lenient = open_turn is not None and open_turn.turn_script.lenient
        if not is_lenient:
            protocol.validation.check_history(request.items)
        if open_turn:
            return open_turn
        assert self._matcher
        return self._matcher.open_turn(protocol, request)

    async def _reply(
        self,
        protocol: Protocol,
        request: Request,
        open_turn: OpenTurn,
        writer: ReplyWriter,
        socket: SocketMemory | None,
    ) -> None:
        turn_script = open_turn.turn_script
        reply, pass_number = compose(open_turn, protocol, request)

        if pass_number is not None:
            writer.extra_headers[PASS_HEADER] = str(pass_number)
        has_reasoning = any(isinstance(item, Reasoning) for item in (*request.items, *reply.items))
        if has_reasoning and writer.credential:
            writer.extra_headers[CALLER_HEADER] = _digest(turn_script.marker, writer.credential)

        call_ids = [call.call_id for call in reply.calls]
        self._open_turns.note_ids(turn_script.marker, [reply.id, *call_ids])
        if "chaining" in protocol.features and not turn_script.upstream.fails:
            self._open_turns.reply_store.remember(request, reply)
            if socket:
                socket.keep(request, reply)

        await self._open_turns.wait_for_concurrent_turns(open_turn)
        await send_reply(open_turn, protocol, request, reply, writer)


def _in_dialect(request: Request, vendor: Vendor | None, user_agent: str) -> Request:
    """The mock answers in the dialect of the vendor that it plays. Without one, Mistral's SDK gets Mistral's."""
    flavour = vendor
    if vendor is None and user_agent.startswith("mistral"):
        flavour = "mistral"
    return request if request.flavour == flavour else replace(request, flavour=flavour)


async def _refuse(protocol: Protocol, vendor: Vendor | None, refusal: Refusal, writer: ReplyWriter) -> None:
    failure = in_words_of(protocol, vendor, refusal.failure)
    writer.extra_headers |= protocol.model_side.error_headers(failure)
    await writer.send_json(error_body(protocol, vendor, failure), failure.status or 400)


def _digest(marker: str, credential: str) -> str:
    """Long enough to tell two keys apart within one case, and too short to recover a key from."""
    return hashlib.sha256(f"{marker} {credential}".encode(errors="replace")).hexdigest()[:4]
