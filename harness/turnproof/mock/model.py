"""The mock model's routes: turns in every protocol, stored replies, and what gateways ask at start-up."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from aiohttp import web

from turnproof import jsonio, protocols
from turnproof.conversation import Failure, Reasoning, Reply, Request
from turnproof.jsonio import Json, as_object
from turnproof.mock import tool_server
from turnproof.mock.composing import compose
from turnproof.mock.engine.answering import EngineTurn
from turnproof.mock.open_turns import OpenTurn, OpenTurns
from turnproof.mock.replying import perform, perform_stream
from turnproof.mock.sockets import converse, wants_socket
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Action, Protocol, Refusal, Vendor
from turnproof.protocols.common import fresh_id, openai_error
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.engine import PROTOCOL as ENGINE
from turnproof.protocols.reading import read_request
from turnproof.protocols.reply_store import ReplyStore, Stored
from turnproof.protocols.vendors import check_as_vendor, error_body, in_words_of
from turnproof.transcript.speech import CALLER_HEADER, PASS_HEADER

_CONVERSATIONS = protocols.conversations()
MODEL = "mock-model"

_UNPLACED = "The turnproof mock cannot tell which case and turn this request belongs to."
_MODEL_ENTRY = {"id": MODEL, "object": "model", "type": "model", "created": 0, "owned_by": "turnproof"}


class _Latest:
    """The last reply on one socket. It can be continued there although it was not stored, but only once."""

    def __init__(self) -> None:
        self._reply_store = ReplyStore()

    def keep(self, request: Request, reply: Reply) -> None:
        self._reply_store.remember(request, reply, always=True)

    def take(self, request: Request) -> ReplyStore | None:
        reply_store, self._reply_store = self._reply_store, ReplyStore()
        return reply_store if request.parent and reply_store.get(request.parent.id) else None


class MockModel:
    def __init__(
        self, open_turns: OpenTurns, matcher: ScenarioMatcher | None = None, vendor: Vendor | None = None
    ) -> None:
        """`vendor` is for requests that no open turn tells whom to play."""
        self._vendor = vendor
        self._open_turns = open_turns
        self._matcher = matcher

    async def handle(self, request: web.BaseRequest, body: bytes, _path: str) -> web.StreamResponse:
        writer, path = ReplyWriter(request, body), request.rel_url.raw_path
        if wants_socket(request):
            return await self._converse(request, path)
        document = jsonio.parse_or_none(body) if "/conversations" in path else None
        with suppress(ConnectionError):  # the client left
            if route := tool_server.PATH.fullmatch(path):
                await tool_server.serve_tools(self._open_turns, route, body, writer)
            elif _CONVERSATIONS.is_storage_request(self._open_turns.reply_store, request.method, path, document):
                await self._storage_request(request, path, document, writer)
            elif request.method == "POST" and ENGINE.serves(path):
                await self._engine_turn(body, writer)
            elif request.method == "POST" and (protocol := protocols.for_path(path)):
                await self._turn(protocol, path, body, writer, None)
            elif request.method == "POST" and path.endswith(("/count_tokens", "/input_tokens")):
                await writer.send_json({"object": "response.input_tokens", "input_tokens": len(body) // 4})
            elif answer := next(filter(None, (each.side_route(path) for each in protocols.every())), None):
                await writer.send_json(answer)
            elif request.method == "POST" and not _storage_route("POST", path):
                await self._refuse_route(path, body, writer)
            else:
                await writer.send_json(*self._other_route(request.method, path, request.query))
        return writer.response

    async def _converse(self, request: web.BaseRequest, path: str) -> web.StreamResponse:
        protocol, _ = protocols.over_socket()
        latest = _Latest()
        return await converse(request, lambda body, writer: self._turn(protocol, path, body, writer, latest))

    async def _storage_request(self, request: web.BaseRequest, path: str, document: Json, writer: ReplyWriter) -> None:
        try:
            served = _CONVERSATIONS.serve(
                self._open_turns.reply_store, request.method, path, document, request.query, fresh_id("conv_")
            )
        except Refusal as refused:
            return await writer.send_json(openai_error(refused.failure), refused.failure.status or 400)
        try:
            return await writer.send_json(served[1])
        finally:
            if request.method != "GET" and not self._matcher:
                self._open_turns.storage_requests.setdefault(served[0], []).append(writer.exchange())

    async def _turn(
        self, protocol: Protocol, path: str, body: bytes, writer: ReplyWriter, latest: _Latest | None
    ) -> None:
        read = read_request(protocol.name, path, body)
        request, refusal = read.request, Refusal.of(read.refusal) if read.refusal else None
        open_turn = self._open_turns.place(body, request)
        vendor = open_turn.turn_script.vendor if open_turn else self._vendor
        flavour = vendor or ("mistral" if writer.user_agent.startswith("mistral") else None)
        if request and request.flavour != flavour:
            request = replace(request, flavour=flavour)
        if open_turn:
            open_turn.enter()
        if open_turn and request and request.conversation:
            open_turn.model_requests += self._open_turns.storage_requests.pop(request.conversation, [])
            self._open_turns.give_out(open_turn.turn_script.marker, [request.conversation])
        if request and (open_turn or self._matcher):
            try:
                reply_store = (latest.take(request) if latest else None) or self._open_turns.reply_store
                request = reply_store.resolve(protocol, request)
            except Refusal as unknown:
                refusal = unknown
        try:
            if vendor:
                check_as_vendor(protocol, vendor, read.body)
            if refusal:
                raise refusal
            assert request
            await self._answer(protocol, request, open_turn, writer, latest)
        except Refusal as refused:
            failure = in_words_of(protocol, vendor, refused.failure)
            writer.notes |= protocol.error_headers(failure)
            await writer.send_json(error_body(protocol, vendor, failure), failure.status or 400)
        finally:
            if open_turn:
                open_turn.leave(writer.exchange())
            elif self._matcher:
                self._matcher.note(protocol, request, writer.exchange())
            else:
                self._open_turns.note_unplaced(writer.exchange())

    async def _engine_turn(self, body: bytes, writer: ReplyWriter) -> None:
        """An engine refuses nothing. Of its requests, only the last is kept, which has all of its answers."""
        document = as_object(jsonio.parse_or_none(body))
        request = ENGINE.read_request("", document)
        if (open_turn := self._open_turns.place(body, request)) is None:
            await writer.send_json(openai_error(Failure(_UNPLACED, 400)), 400)
            return self._open_turns.note_unplaced(writer.exchange())
        turn = EngineTurn(open_turn, request, document)
        if question := turn.question():
            return await writer.send_json(question)
        open_turn.enter()
        try:
            if open_turn.turn_script.concurrent > 1:
                await self._open_turns.wait_for_the_others(open_turn)
            return await perform_stream(open_turn, ENGINE, turn.frames(), writer)
        finally:
            open_turn.leave(writer.exchange())

    async def _refuse_route(self, path: str, body: bytes, writer: ReplyWriter) -> None:
        """It may be a turn in a protocol that the mock does not speak, so the case that it belongs to keeps it."""
        if open_turn := self._open_turns.place(body, None):
            open_turn.enter()
        try:
            await writer.send_json(_no_route("POST", path), 404)
        finally:
            if open_turn:
                open_turn.leave(writer.exchange())

    async def _answer(
        self,
        protocol: Protocol,
        whole: Request,
        open_turn: OpenTurn | None,
        writer: ReplyWriter,
        latest: _Latest | None,
    ) -> None:
        if open_turn is None and self._matcher is None:
            raise Refusal(_UNPLACED)
        protocol.check_tools(whole.offered, whole.options.tool_choice)
        if not (open_turn and open_turn.turn_script.lenient):
            protocol.check_history(whole.items)
        if open_turn is None:
            assert self._matcher
            open_turn = self._matcher.open_turn(protocol, whole)
        turn_script = open_turn.turn_script
        reply, pass_number = compose(open_turn, protocol, whole)
        if pass_number is not None:
            writer.notes[PASS_HEADER] = str(pass_number)
        if writer.credential and any(isinstance(item, Reasoning) for item in (*whole.items, *reply.items)):
            writer.notes[CALLER_HEADER] = _digest(turn_script.marker, writer.credential)
        self._open_turns.give_out(turn_script.marker, [reply.id, *(call.call_id for call in reply.calls)])
        if "chaining" in protocol.features and not turn_script.upstream.fails:
            self._open_turns.reply_store.remember(whole, reply)
            if latest:
                latest.keep(whole, reply)
        if turn_script.concurrent > 1:
            await self._open_turns.wait_for_the_others(open_turn)
        await perform(open_turn, protocol, whole, reply, writer)

    def _other_route(self, method: str, path: str, query: Mapping[str, str]) -> tuple[Json, int]:
        if route := _storage_route(method, path):
            try:
                return self._act_on_stored(*route, query), 200
            except Refusal as refused:
                return route[0].write_error(refused.failure), refused.failure.status or 400
        if path.rstrip("/").endswith("/models"):
            return {"object": "list", "data": [_MODEL_ENTRY], "has_more": False}, 200
        if "/models/" in path:
            return _MODEL_ENTRY, 200
        if path in ("/", "/health", "/v1/health"):
            return {"status": "ok"}, 200
        return _no_route(method, path), 404

    def _act_on_stored(self, protocol: Protocol, action: Action, reply_id: str, query: Mapping[str, str]) -> Json:
        assert protocol.storage
        stored: Stored | None = self._open_turns.reply_store.get(reply_id)
        if stored is None:
            raise Refusal(f"{reply_id} was not found.", status=404)
        if action == "fetch":
            return protocol.write_reply(stored.reply, stored.request, DEFAULT)
        if action == "list":
            request = stored.request
            if not request.conversation:  # its inputs get their ids only now, since few are ever listed
                request = replace(request, items=protocol.name_items(request.items))
                self._open_turns.reply_store.remember(request, stored.reply)
            output = stored.reply.items if protocol.storage.lists_output else ()
            return protocol.storage.write_page(reply_id, [*request.items, *output], query)
        if action == "cancel":
            raise Refusal("Only a response that was made in the background can be cancelled.")
        self._open_turns.reply_store.forget(reply_id)
        return protocol.storage.write_deleted(reply_id)


def _digest(marker: str, credential: str) -> str:
    """Enough to tell two keys apart within one case, and too little to find one."""
    return hashlib.sha256(f"{marker} {credential}".encode(errors="replace")).hexdigest()[:4]


def _storage_route(method: str, path: str) -> tuple[Protocol, Action, str] | None:
    for protocol in protocols.every():
        if protocol.storage and (route := protocol.storage.route(method, path)):
            return protocol, *route
    return None


def _no_route(method: str, path: str) -> Json:
    spoken = ", ".join(protocols.NAMES)
    return openai_error(Failure(f"The turnproof mock has no route {method} {path}. It speaks {spoken}.", 404))
