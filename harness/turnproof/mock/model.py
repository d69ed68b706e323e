"""The mock model's routes: turns in every protocol, stored replies, and what gateways ask at start-up."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from aiohttp import web

from turnproof import jsonio, protocols
from turnproof.conversation import Reply, Request
from turnproof.jsonio import Json, JsonError
from turnproof.mock.open_turns import Playing, Stage
from turnproof.mock.replying import compose, perform
from turnproof.mock.sockets import converse, wants_socket
from turnproof.mock.writer import Outlet
from turnproof.protocols.base import Action, Protocol, Refusal
from turnproof.protocols.common import check_tools, fresh_id, openai_error
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.reply_store import Ledger, Stored
from turnproof.protocols.responses import PROTOCOL as RESPONSES
from turnproof.protocols.responses import conversations

MODEL = "mock-model"

# Finds the turn for a request that carries no marker, given its whole history. Raises Refusal if there is none.
Matcher = Callable[[Request], Playing]

_MODEL_ENTRY = {"id": MODEL, "object": "model", "type": "model", "created": 0, "owned_by": "turnproof"}


class _Latest:
    """The last reply on one socket. It can be continued there although it was not stored, but only once."""

    def __init__(self) -> None:
        self._ledger = Ledger()

    def keep(self, request: Request, reply: Reply) -> None:
        self._ledger.remember(request, reply, always=True)

    def take(self, request: Request) -> Ledger | None:
        ledger, self._ledger = self._ledger, Ledger()
        return ledger if request.parent and ledger.get(request.parent.id) else None


class MockModel:
    def __init__(self, stage: Stage, matcher: Matcher | None = None) -> None:
        self._stage = stage
        self._matcher = matcher

    async def handle(self, request: web.BaseRequest, body: bytes, _path: str) -> web.StreamResponse:
        outlet, path = Outlet(request, body), request.rel_url.raw_path
        if wants_socket(request):
            return await self._converse(request, path)
        document = jsonio.parse_or_none(body) if "/conversations" in path else None
        with suppress(ConnectionError):  # the client left
            if conversations.is_errand(self._stage.ledger, request.method, path, document):
                await self._errand(request, path, document, outlet)
            elif request.method == "POST" and (protocol := protocols.for_path(path)):
                await self._turn(protocol, path, body, outlet, None)
            else:
                await outlet.send_json(*self._other_route(request.method, path, request.query))
        return outlet.response

    async def _converse(self, request: web.BaseRequest, path: str) -> web.StreamResponse:
        latest = _Latest()
        return await converse(request, lambda body, outlet: self._turn(RESPONSES, path, body, outlet, latest))

    async def _errand(self, request: web.BaseRequest, path: str, document: Json, outlet: Outlet) -> None:
        try:
            served = conversations.serve(
                self._stage.ledger, request.method, path, document, request.query, fresh_id("conv_")
            )
        except Refusal as refused:
            return await outlet.send_json(openai_error(refused.failure), refused.failure.status or 400)
        try:
            return await outlet.send_json(served[1])
        finally:
            if request.method != "GET" and not self._matcher:
                self._stage.errands.setdefault(served[0], []).append(outlet.exchange())

    async def _turn(self, protocol: Protocol, path: str, body: bytes, outlet: Outlet, latest: _Latest | None) -> None:
        request, refusal = _read(protocol, path, body)
        if request and outlet.user_agent.startswith("mistral"):
            request = replace(request, flavour="mistral")
        playing = self._stage.place(body, request)
        if playing:
            playing.enter()
        if playing and request and request.conversation:
            playing.visits += self._stage.errands.pop(request.conversation, [])
            self._stage.give_out(playing.cue.marker, [request.conversation])
        try:
            if refusal:
                raise refusal
            assert request
            await self._answer(protocol, request, playing, outlet, latest)
        except Refusal as refused:
            await outlet.send_json(protocol.write_error(refused.failure), refused.failure.status or 400)
        finally:
            if playing:
                playing.leave(outlet.exchange())
            elif not self._matcher:
                self._stage.note_unplaced(outlet.exchange())

    async def _answer(
        self, protocol: Protocol, request: Request, playing: Playing | None, outlet: Outlet, latest: _Latest | None
    ) -> None:
        if playing is None and self._matcher is None:
            raise Refusal("The turnproof mock cannot tell which case and turn this request belongs to.")
        ledger = self._stage.ledger
        whole = ((latest.take(request) if latest else None) or ledger).resolve(protocol, request)
        check_tools(whole.tools, whole.options.tool_choice)
        if not (playing and playing.cue.lenient):
            protocol.check_history(whole.items)
        if playing is None:
            assert self._matcher
            playing = self._matcher(whole)
        cue = playing.cue
        reply = compose(cue, protocol, whole)
        self._stage.give_out(cue.marker, [reply.id, *(call.call_id for call in reply.calls)])
        if "chaining" in protocol.features and not cue.upstream.fails:
            named = whole if whole.conversation else replace(whole, items=protocol.name_items(whole.items))
            ledger.remember(named, reply)
            if latest:
                latest.keep(named, reply)
        if cue.company > 1:
            await self._stage.wait_for_company(playing)
        await perform(playing, protocol, whole, reply, outlet)

    def _other_route(self, method: str, path: str, query: Mapping[str, str]) -> tuple[Json, int]:
        for protocol in map(protocols.by_name, protocols.NAMES):
            if protocol.storage and (route := protocol.storage.route(method, path)):
                try:
                    return self._act_on_stored(protocol, *route, query), 200
                except Refusal as refused:
                    return protocol.write_error(refused.failure), refused.failure.status or 400
        if path.rstrip("/").endswith("/models"):
            return {"object": "list", "data": [_MODEL_ENTRY], "has_more": False}, 200
        if "/models/" in path:
            return _MODEL_ENTRY, 200
        if path in ("/", "/health", "/v1/health"):
            return {"status": "ok"}, 200
        return openai_error(Refusal(f"The turnproof mock has no route {method} {path}.", status=404).failure), 404

    def _act_on_stored(self, protocol: Protocol, action: Action, reply_id: str, query: Mapping[str, str]) -> Json:
        assert protocol.storage
        stored: Stored | None = self._stage.ledger.get(reply_id)
        if stored is None:
            raise Refusal(f"{reply_id} was not found.", status=404)
        if action == "fetch":
            return protocol.write_reply(stored.reply, stored.request, DEFAULT)
        if action == "list":
            output = stored.reply.items if protocol.storage.lists_output else ()
            return protocol.storage.write_page(reply_id, [*stored.request.items, *output], query)
        if action == "cancel":
            raise Refusal("Only a response that was made in the background can be cancelled.")
        self._stage.ledger.forget(reply_id)
        return protocol.storage.write_deleted(reply_id)


def _read(protocol: Protocol, path: str, body: bytes) -> tuple[Request | None, Refusal | None]:
    try:
        return protocol.read_request(path, jsonio.parse(body)), None
    except JsonError as error:
        return None, Refusal(f"The body is not JSON: {error}.")
    except Refusal as refusal:
        return None, refusal
