"""A proxy that relays any client's traffic to one server, as it comes, and records it."""

from __future__ import annotations

import asyncio
import signal
import zlib
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import httpx
from aiohttp import web

from turnproof import __version__, protocols
from turnproof.cassette.compression import LARGEST_BODY, Inflater
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_guess, public_url
from turnproof.cassette.store import GrowingCassette
from turnproof.errors import InputError
from turnproof.jsonio import encode
from turnproof.mock.replay import hang_up
from turnproof.net.connections import Connections, split_credentials
from turnproof.net.routing import check_settings_for
from turnproof.net.server import LONGEST_HEADER, MOST_HEADERS
from turnproof.transcript.model import Hop
from turnproof.wire import HOP_BY_HOP, Ending, Exchange

_CONNECT_SECONDS = 30


def parse_server_url(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        parsed = httpx.URL(url.strip())
        if parsed.scheme in ("http", "https") and parsed.host and 0 < (parsed.port or 80) < 65536:
            return parsed
    raise InputError(f"--url needs an http or https URL, such as http://127.0.0.1:8000; got `{public_guess(url)}`.")


def _as_mapping(headers: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Names are in lower case, and the values of a repeated header are joined by commas."""
    values: dict[str, list[str]] = {}
    for name, value in headers:
        values.setdefault(name.lower(), []).append(value)
    return {name: ", ".join(each) for name, each in values.items()}


def _forwarded(request: web.Request, url: httpx.URL, body: bytes) -> httpx.Request:
    """The client's request as the server gets it. It has no deadline, since the client decides how long to wait."""
    address, credentials = split_credentials(str(url))
    own = {"accept-encoding": "identity", **credentials}  # compression would hide where each write ends
    headers = []
    for name, value in request.raw_headers:
        if name.decode("latin-1").lower() not in (*HOP_BY_HOP, *own):
            headers.append((name, value))
    headers += [(name.encode(), value.encode()) for name, value in own.items()]
    timeout = {"connect": _CONNECT_SECONDS}
    return httpx.Request(request.method, address, headers=headers, content=body, extensions={"timeout": timeout})


class Proxy:
    """`keep` gets each exchange when it has ended, however it ended, in one thread that is not the event loop's."""

    def __init__(self, server: httpx.URL, keep: Callable[[Exchange], None]) -> None:
        check_settings_for(str(server))
        self._server = server
        self._keep = keep
        self._keeping_thread = ThreadPoolExecutor(1)
        self._active: set[asyncio.Task[object]] = set()
        self._connections = Connections()

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[str]:
        """Serve until the block ends, and yield the base URL for clients. Open exchanges end as "left"."""
        app = web.Application(client_max_size=LARGEST_BODY)
        app.router.add_route("*", "/{path:.*}", self._handle)
        runner = web.AppRunner(
            app,
            access_log=None,
            handler_cancellation=True,
            auto_decompress=False,
            max_headers=MOST_HEADERS,
            max_field_size=LONGEST_HEADER,
        )
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise InputError(f"Cannot listen on {host}:{port}: {error.strerror or error}.") from None
            url_host = f"[{host}]" if ":" in host else host
            bound_port = runner.addresses[0][1]
            yield f"http://{url_host}:{bound_port}{self._root}"
        finally:
            for task in self._active:
                task.cancel()
            await runner.cleanup()
            await self._connections.close()
            self._keeping_thread.shutdown()

    @property
    def _root(self) -> str:
        """The protocol's root, such as `/v1`, if the server's URL ends in one."""
        path = self._server.path.rstrip("/")
        roots = [protocol.root for protocol in protocols.every() if path.endswith(protocol.root)]
        return max(roots, key=len)

    def _destination(self, request: web.Request) -> httpx.URL:
        """Only the path and the query are the client's, so nothing goes to another host."""
        base = self._server.raw_path.partition(b"?")[0].decode().rstrip("/")
        path = request.rel_url.raw_path
        if f"{path}/".startswith(f"{self._root}/"):
            path = path.removeprefix(self._root)
        query = "&".join(filter(None, (self._server.query.decode(), request.rel_url.raw_query_string)))
        if query:
            path += f"?{query}"
        return self._server.copy_with(raw_path=(base + path).encode(), fragment=None)

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("upgrade", "").lower() == "websocket":
            return _error(426, "turnproof records HTTP only; have the client use it in place of WebSocket.")
        try:
            url = self._destination(request)
        except (httpx.InvalidURL, UnicodeError):
            return _error(400, "The request's path is not valid in a URL.")
        body = await request.read()
        outgoing = _forwarded(request, url, body)
        tape = _Tape(Exchange(request.method, str(url), body, request_headers=_as_mapping(request.headers.items())))
        task = asyncio.current_task()
        assert task is not None
        self._active.add(task)
        try:
            response = await self._relay(request, outgoing, tape)
        finally:
            self._active.discard(task)
            kept = self._keeping_thread.submit(self._keep, tape.exchange())
        # The reply ends only once it is on disk.
        await asyncio.shield(asyncio.wrap_future(kept))
        return hang_up(request, response) if tape.ending == "cut" else response

    async def _relay(self, request: web.Request, outgoing: httpx.Request, tape: _Tape) -> web.StreamResponse:
        response = web.StreamResponse()
        try:
            async with self._connections.send(outgoing) as incoming:
                tape.begin(incoming.status_code, _as_mapping(incoming.headers.multi_items()))
                response.set_status(incoming.status_code)
                inflater = Inflater(incoming.headers.get("content-encoding", ""))
                for name, value in incoming.headers.multi_items():
                    if name not in HOP_BY_HOP and not (name == "content-encoding" and inflater.is_used):
                        response.headers.add(name, value)
                await response.prepare(request)
                async for raw in incoming.aiter_raw():
                    chunk = inflater.feed(raw, LARGEST_BODY)
                    tape.add(chunk)
                    await response.write(chunk)
                inflater.finish()
                tape.end("complete")
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            tape.end("unreachable", str(error) or type(error).__name__)
            return _error(502, f"turnproof cannot reach {self._server.netloc.decode()}: {tape.detail}.")
        except (httpx.HTTPError, zlib.error) as error:
            tape.end("cut", str(error) or type(error).__name__)
        except ConnectionError:
            pass  # the client left
        return response


class _Tape:
    """The record of an exchange that is under way. If `end` is never called, the client has left."""

    def __init__(self, asked: Exchange) -> None:
        self.ending: Ending = "left"
        self.detail = ""
        self._exchange = asked
        self._chunks: list[bytes] = []
        self._size = 0

    def begin(self, status: int, headers: dict[str, str]) -> None:
        self._exchange = replace(self._exchange, status=status, headers=headers)

    def add(self, chunk: bytes) -> None:
        self._size += len(chunk)
        if self._size <= LARGEST_BODY:
            self._chunks.append(chunk)

    def end(self, ending: Ending, detail: str = "") -> None:
        self.ending, self.detail = ending, detail

    def exchange(self) -> Exchange:
        ending: Ending = "too-large" if self._size > LARGEST_BODY else self.ending
        return replace(self._exchange, chunks=tuple(self._chunks), ending=ending, detail=self.detail)


def _error(status: int, message: str) -> web.Response:
    body = {"type": "error", "error": {"message": message, "type": "proxy_error", "param": None, "code": None}}
    return web.Response(status=status, body=encode(body), content_type="application/json")


async def record(url: str, path: Path, host: str, port: int, say: Callable[[str], None]) -> int:
    """Record until SIGINT or SIGTERM, and return the number of exchanges. With none, `path` stays as it was."""
    server = parse_server_url(url)
    shown = public_url(str(server))
    about = {"url": shown, "recorded": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}", "turnproof": __version__}
    is_new = not path.exists()
    cassette = GrowingCassette(path, about)

    def keep(exchange: Exchange) -> None:
        line = f"{exchange.method} {Redactor().text(exchange.path)} {exchange.status or 'no reply'}"
        try:
            cassette.add(Hop(exchange))
        except InputError as error:
            line += f" - {error} It is kept in memory for the next try."
        say(line if exchange.ending == "complete" else f"{line} ({exchange.ending})")

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with Proxy(server, keep).listening(host, port) as address:
        if is_new:
            cassette.write()  # a path that cannot be written should fail now, not after a paid request
        say(f"Recording {shown} into {path}. Point the client at {address} and stop with Ctrl-C.")
        await stop.wait()
    if len(cassette):
        cassette.write()
    elif is_new:
        path.unlink(missing_ok=True)
    return len(cassette)
