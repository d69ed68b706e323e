"""The mock model's routes: turns in every protocol, stored replies, and what gateways ask at start-up."""

from __future__ import annotations

from contextlib import suppress

from aiohttp import web

from turnproof import jsonio, protocols
from turnproof.conversation import Failure
from turnproof.jsonio import Json, Object
from turnproof.mock import storage, tool_server
from turnproof.mock.answering import Answerer, SocketMemory
from turnproof.mock.engine.answering import answer_engine
from turnproof.mock.open_turns import OpenTurns, recorded_in
from turnproof.mock.sockets import SocketWriter, converse, wants_socket
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Refusal, Vendor
from turnproof.protocols.common import fresh_id, openai_error
from turnproof.protocols.engine import PROTOCOL as ENGINE

MODEL = "mock-model"

_CONVERSATIONS = protocols.conversations()
_MODEL_ENTRY = {"id": MODEL, "object": "model", "type": "model", "created": 0, "owned_by": "turnproof"}
_GOOGLE_MODEL_ENTRY = {"name": f"models/{MODEL}", "supportedGenerationMethods": ["generateContent", "countTokens"]}


class MockModel:
    def __init__(
        self, open_turns: OpenTurns, matcher: ScenarioMatcher | None = None, vendor: Vendor | None = None
    ) -> None:
        """With a `matcher`, the mock also answers requests that belong to no open turn. For those it plays `vendor`."""
        self._open_turns = open_turns
        self._is_standalone = matcher is not None
        self._answerer = Answerer(open_turns, matcher, vendor)

    async def handle(self, request: web.BaseRequest, body: bytes, _path: str) -> web.StreamResponse:
        if wants_socket(request):
            return await self._serve_socket(request)
        writer = ReplyWriter(request, body)
        with suppress(ConnectionError):  # the client left
            await self._route(request, body, writer)
        return writer.response

    async def _route(self, request: web.BaseRequest, body: bytes, writer: ReplyWriter) -> None:
        method, path = request.method, request.rel_url.raw_path
        is_post = method == "POST"
        store = self._open_turns.reply_store
        # Only the Conversations API needs the body to choose a route, and a turn's body may be large.
        document = jsonio.parse_or_none(body) if "/conversations" in path else None

        if tool_route := tool_server.PATH.fullmatch(path):
            await tool_server.serve_tools(self._open_turns, tool_route, body, writer)
        elif _CONVERSATIONS.is_storage_request(store, method, path, document):
            await self._serve_conversation(request, document, writer)
        elif is_post and ENGINE.serves(path):
            await answer_engine(self._open_turns, body, writer)
        elif is_post and (protocol := protocols.for_path(path)):
            await self._answerer.answer(protocol, path, body, writer)
        elif is_post and path.endswith(("/count_tokens", "/input_tokens", "/count-tokens:rawPredict")):
            await writer.send_json({"object": "response.input_tokens", "input_tokens": len(body) // 4})
        elif side_answer := _side_answer(path):
            await writer.send_json(side_answer)
        elif storage_request := storage.request_at(method, path):
            await storage.serve(storage_request, store, request.query, writer)
        elif is_post:
            # This may be a turn in a protocol that the mock does not speak, so the case that it belongs to keeps it.
            with recorded_in(self._open_turns.place(body, None), writer):
                await writer.send_json(_no_route(method, path), 404)
        elif start_up_answer := _start_up_answer(path, "x-goog-api-key" in request.headers):
            await writer.send_json(start_up_answer)
        else:
            await writer.send_json(_no_route(method, path), 404)

    async def _serve_socket(self, request: web.BaseRequest) -> web.StreamResponse:
        protocol, _ = protocols.over_socket()
        memory = SocketMemory()

        async def answer(body: bytes, writer: SocketWriter) -> None:
            await self._answerer.answer(protocol, request.rel_url.raw_path, body, writer, memory)

        return await converse(request, answer)

    async def _serve_conversation(self, request: web.BaseRequest, document: Json, writer: ReplyWriter) -> None:
        """Create, read, change or delete a conversation object."""
        store, path = self._open_turns.reply_store, request.rel_url.raw_path
        try:
            conversation_id, answer = _CONVERSATIONS.serve(
                store, request.method, path, document, request.query, fresh_id("conv_")
            )
        except Refusal as refusal:
            await writer.send_json(openai_error(refusal.failure), refusal.failure.status or 400)
            return
        try:
            await writer.send_json(answer)
        finally:
            if request.method != "GET" and not self._is_standalone:
                self._open_turns.note_conversation_change(conversation_id, writer.exchange())


def _side_answer(path: str) -> Object | None:
    """The answer to what one protocol's clients ask besides turns, such as Ollama's `/api/show`."""
    for protocol in protocols.every():
        if answer := protocol.model_side.side_route(path):
            return answer
    return None


def _start_up_answer(path: str, has_google_key: bool) -> Object | None:
    is_for_google = has_google_key or "/v1beta/" in path
    if path.rstrip("/").endswith("/models"):
        if is_for_google:
            return {"models": [_GOOGLE_MODEL_ENTRY]}
        return {"object": "list", "data": [_MODEL_ENTRY], "has_more": False}
    if "/models/" in path:
        return _GOOGLE_MODEL_ENTRY if is_for_google else _MODEL_ENTRY
    if path in ("/", "/health", "/v1/health"):
        return {"status": "ok"}
    return None


def _no_route(method: str, path: str) -> Json:
    spoken = ", ".join(protocols.NAMES)
    return openai_error(Failure(f"The turnproof mock has no route {method} {path}. It speaks {spoken}.", 404))
