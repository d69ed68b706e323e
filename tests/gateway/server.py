"""The gateway's HTTP server."""

import asyncio
import re
import threading
from contextlib import contextmanager

from aiohttp import ClientSession, ClientTimeout, TCPConnector, web
from yarl import URL

from gateway import conversations, passthrough, stored, translate, wire
from gateway.core import ApiError, loads, refuse
from gateway.store import Store
from gateway.turn import FLOWS, POINTS, Turn

PASS = "pass"
UPSTREAMS = (*translate.PROTOCOLS, PASS)

_CLIENTS = {**translate.PROTOCOLS, "mistral-conversations": conversations}
# Method and what follows a protocol's path.
_ROUTES = {
    r"GET /[^/]+": "fetch",
    r"GET /[^/]+/(input_items|history|messages)": "list",
    r"DELETE /[^/]+": "delete",
    r"POST /[^/]+/cancel": "cancel",
    r"POST (/[^/]+(/restart)?)?": "create",
}


class Gateway:
    """A gateway in front of the model at `upstream_url`, which speaks `upstream`. Use it with `async with`.

    With `upstream="pass"` every request goes on as it came. A switch is anything with `hooks`, a mapping from the
    points in `gateway.turn` to functions.
    """

    def __init__(self, upstream_url, upstream="responses", switches=(), *, port=0, store_file=None):
        self.upstream_url = upstream_url.rstrip("/").removesuffix("/v1")
        self.upstream, self.port = upstream, port
        self.hooks = {point: [] for point in (*POINTS, *FLOWS)}
        for switch in switches:
            for point, hook in switch.hooks.items():
                self.hooks[point].append(hook)
        self.store = Store(store_file)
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
        for client, protocol in _CLIENTS.items():
            if request.path.startswith(protocol.PATH):
                line = f"{request.method} {request.rel_url.raw_path.removeprefix(protocol.PATH)}"
                return client, next((route for form, route in _ROUTES.items() if re.fullmatch(form, line)), None)
        return "responses", None

    async def _serve(self, turn):
        url = URL(turn.apply("target", turn.request.rel_url.raw_path_qs), encoded=True)
        protocol = _CLIENTS[turn.client]
        if turn.route == "create":
            turn.body = turn.apply("body", _read_body(await turn.request.read()))
        if turn.route and (self.upstream == PASS or protocol is conversations):
            return await passthrough.forward(turn, protocol, url)
        if turn.route == "create" and url.path == protocol.PATH:
            return await translate.create(turn)
        if turn.route not in (None, "create") and turn.client == "responses":
            return stored.serve(turn, url)
        raise ApiError(404, f"There is no route {turn.request.method} {url.path}.")


def _read_body(data):
    try:
        body = loads(data)
    except ValueError as error:
        raise refuse(f"The body is not JSON: {error}") from None
    if not isinstance(body, dict):
        raise refuse("The body is not a JSON object.")
    return body
