"""The gateway's HTTP server."""

import asyncio
import re
import threading
from contextlib import contextmanager

from aiohttp import ClientSession, ClientTimeout, TCPConnector, web
from yarl import URL

from gateway import compaction, conversations, mistral, passthrough, sockets, stored, translate, wire
from gateway.core import ApiError, read_body
from gateway.passthrough import PASS
from gateway.store import Store
from gateway.turn import FLOWS, POINTS, Turn

UPSTREAMS = (*translate.PROTOCOLS, PASS)

_CLIENTS = {**translate.PROTOCOLS, "mistral-conversations": mistral}
# Method and what follows a protocol's path.
_ROUTES = {
    r"GET /[^/]+": "fetch",
    r"GET /[^/]+/(input_items|history|messages)": "list",
    r"DELETE /[^/]+": "delete",
    r"POST /[^/]+/cancel": "cancel",
    r"POST /compact": "compact",
    r"POST (/[^/]+(/restart)?)?": "create",
    r"GET ": "upgrade",
}
_CONVERSATION_ROUTES = {
    r"POST ": "open",
    r"POST /[^/]+": "update",
    r"GET /[^/]+": "show",
    r"DELETE /[^/]+": "close",
    r"POST /[^/]+/items": "add",
    r"GET /[^/]+/items": "items",
    r"DELETE /[^/]+/items/[^/]+": "remove",
}
# The optional parts of the Responses API, and their routes.
EXTENSIONS = {"websocket": {"upgrade"}, "conversations": set(_CONVERSATION_ROUTES.values()), "compaction": {"compact"}}


class Gateway:
    """A gateway in front of the model at `upstream_url`, which speaks `upstream`. Use it with `async with`.

    With `upstream="pass"` every request goes on as it came. A switch is anything with `hooks`, a mapping from the
    points in `gateway.turn` to functions. `without` names the extensions that it does not have.
    """

    def __init__(self, upstream_url, upstream="responses", switches=(), *, port=0, store_file=None, without=()):
        self.upstream_url = upstream_url.rstrip("/").removesuffix("/v1")
        self.upstream, self.port = upstream, port
        self.hooks = {point: [] for point in (*POINTS, *FLOWS)}
        for switch in switches:
            for point, hook in switch.hooks.items():
                self.hooks[point].append(hook)
        self.store = Store(store_file)
        self.conversations = {}
        self._absent = {None, *(route for name in without for route in EXTENSIONS[name])}
        self.signatures = {}
        self.left_open = []
        self.notes = {}  # for hooks that remember from turn to turn

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def __aenter__(self):
        self.session = ClientSession(connector=TCPConnector(limit=0), timeout=ClientTimeout(total=None))
        app = web.Application(client_max_size=64 << 20)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, handler_cancellation=True, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        for response in self.left_open:
            response.close()
        await self._runner.cleanup()
        await self.session.close()

    @contextmanager
    def in_thread(self):
        """Serve from a thread of its own, for callers that have no event loop."""
        loop = asyncio.new_event_loop()
        loop.run_until_complete(self.__aenter__())
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        try:
            yield self
        finally:
            asyncio.run_coroutine_threadsafe(self.__aexit__(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    async def _handle(self, request):
        if request.path == "/health":
            return web.json_response({"status": "ok"})
        client, route = self._route(request)
        turn = Turn(self, request, client, route)
        try:
            return await self._serve(turn)
        except ApiError as error:
            error = error if error is turn.reply.error else turn.apply("error", error)
            return wire.json_response(turn, _CLIENTS[client].write_error(error), error.status)
        except ConnectionError:
            return web.Response(status=499)  # the client has left

    def _route(self, request):
        tables = [(client, protocol.PATH, _ROUTES) for client, protocol in _CLIENTS.items()]
        # Mistral's conversations share the path, and are only ever passed through.
        own = self.upstream != PASS or "/items" in request.path
        for client, path, routes in [("responses", conversations.PATH, _CONVERSATION_ROUTES)] * own + tables:
            if request.path.startswith(path):
                line = f"{request.method} {request.rel_url.raw_path.removeprefix(path)}"
                return client, next((route for form, route in routes.items() if re.fullmatch(form, line)), None)
        return "responses", None

    async def _serve(self, turn):
        url = URL(turn.apply("target", turn.request.rel_url.raw_path_qs), encoded=True)
        protocol = _CLIENTS[turn.client]
        no_route = ApiError(404, f"There is no route {turn.request.method} {url.path}.")
        if turn.route in self._absent:
            raise no_route
        if turn.route in ("create", "compact", "open", "update", "add"):
            turn.body = turn.apply("body", read_body(await turn.request.read()))
        if turn.route == "upgrade" and turn.client == "responses":
            return await sockets.converse(self, turn.request)
        if self.upstream == PASS:
            return await passthrough.forward(turn, protocol, url)
        if turn.route == "create" and url.path == protocol.PATH:
            return await translate.create(turn)
        if turn.route == "create" or turn.client != "responses":
            raise no_route
        if turn.route == "compact":
            return await compaction.compact(turn)
        if turn.route in EXTENSIONS["conversations"]:
            return await conversations.serve(turn, url)
        return stored.serve(turn, url)
