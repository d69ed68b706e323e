"""Getting at an application's HTTP requests, in its own process.

vcrpy patches `requests`, `urllib`, `aiohttp`, `botocore` and more, and asks a cassette of ours about each request. It
would patch httpx too, which the vendors' SDKs use. But it reads a whole reply before the application sees any of it,
joins the chunks, and keeps nothing of a stream that breaks. So the transports of httpx are patched here.
"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from http.client import responses as status_phrases
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NoReturn
from unittest.mock import patch

from vcr.cassette import Cassette
from vcr.patch import force_reset
from vcr.persisters.filesystem import CassetteNotFoundError
from vcr.request import Request

from turnproof.jsonio import Object, encode
from turnproof.plugin.marker.tape import Recording, Tape
from turnproof.wire import Exchange

_HTTPX_MODULES = ("httpx", "httpx2")


@contextmanager
def intercepting(tape: Tape) -> Iterator[None]:
    with ExitStack() as patches:
        patches.enter_context(force_reset())  # a cassette of pytest-recording must not get the keys, or answer
        settings = {"path": "turnproof", "persister": _NoFile, "skip_patchers": _HTTPX_MODULES}
        patches.enter_context(_TapeAsCassette.use(tape=tape, **settings))
        for name in filter(find_spec, _HTTPX_MODULES):
            patches.enter_context(_patching_httpx(import_module(name), tape))
        yield


@contextmanager
def _patching_httpx(httpx: Any, tape: Tape) -> Iterator[None]:
    """Only the transports that use the network. An application that is called through ASGI or WSGI really runs."""
    send, send_async = httpx.HTTPTransport.handle_request, httpx.AsyncHTTPTransport.handle_async_request
    stream_types = (httpx.SyncByteStream, httpx.AsyncByteStream)  # httpx checks for these
    replayed_stream = type("ReplayedStream", (_ReplayedStream, *stream_types), {})
    recorded_stream = type("RecordedStream", (_RecordedStream, *stream_types), {})

    def replayed(exchange: Exchange) -> Any:
        stream = replayed_stream(httpx, exchange)
        if not exchange.status:
            stream.break_off()
        return httpx.Response(exchange.status, headers=exchange.headers, stream=stream)

    def recorded(response: Any, recording: Recording) -> Any:
        recording.begin(response.status_code, dict(response.headers))
        response.stream = recorded_stream(httpx, response.stream, recording)
        return response

    def handle(transport: Any, request: Any) -> Any:
        if tape.ignores(Exchange(request.method, str(request.url))):
            return send(transport, request)
        asked = Exchange(request.method, str(request.url), request.read(), request_headers=dict(request.headers))
        if exchange := tape.answer(asked):
            return replayed(exchange)
        recording = tape.record(asked)
        with _noting_failure(httpx, recording):
            return recorded(send(transport, request), recording)

    async def handle_async(transport: Any, request: Any) -> Any:
        if tape.ignores(Exchange(request.method, str(request.url))):
            return await send_async(transport, request)
        asked = Exchange(request.method, str(request.url), await request.aread(), request_headers=dict(request.headers))
        if exchange := tape.answer(asked):
            return replayed(exchange)
        recording = tape.record(asked)
        with _noting_failure(httpx, recording):
            return recorded(await send_async(transport, request), recording)

    with (
        patch.object(httpx.HTTPTransport, "handle_request", handle),
        patch.object(httpx.AsyncHTTPTransport, "handle_async_request", handle_async),
    ):
        yield


@contextmanager
def _noting_failure(httpx: Any, recording: Recording) -> Iterator[None]:
    try:
        yield
    except httpx.TransportError as error:
        detail = str(error) or type(error).__name__
        if isinstance(error, httpx.TimeoutException):
            recording.end("deadline", detail)
        elif isinstance(error, httpx.ConnectError):
            recording.end("unreachable", detail)
        else:
            recording.end("cut", detail)
        raise


class _RecordedStream:
    """The body of a reply, which the application gets chunk by chunk as it arrives."""

    def __init__(self, httpx: Any, stream: Any, recording: Recording) -> None:
        self._httpx, self._stream, self._recording = httpx, stream, recording

    def __iter__(self) -> Iterator[bytes]:
        with _noting_failure(self._httpx, self._recording):
            for chunk in self._stream:
                self._recording.add(chunk)
                yield chunk
        self._recording.end("complete")

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with _noting_failure(self._httpx, self._recording):
            async for chunk in self._stream:
                self._recording.add(chunk)
                yield chunk
        self._recording.end("complete")

    def close(self) -> None:
        self._stream.close()

    async def aclose(self) -> None:
        await self._stream.aclose()


class _ReplayedStream:
    """A recorded body, which breaks off where it did."""

    def __init__(self, httpx: Any, exchange: Exchange) -> None:
        self._httpx, self._exchange = httpx, exchange

    def __iter__(self) -> Iterator[bytes]:
        yield from self._exchange.chunks
        if self._exchange.ending in ("cut", "deadline"):
            self.break_off()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self:
            yield chunk

    def break_off(self) -> NoReturn:
        errors = {"cut": self._httpx.RemoteProtocolError, "unreachable": self._httpx.ConnectError}
        raise errors.get(self._exchange.ending, self._httpx.ReadTimeout)(self._exchange.detail)


class _NoFile:
    """A vcrpy persister. The tape is loaded and saved elsewhere."""

    @staticmethod
    def load_cassette(path: str, serializer: object) -> NoReturn:
        raise CassetteNotFoundError

    @staticmethod
    def save_cassette(path: str, cassette: Object, serializer: object) -> None:
        pass


class _Interactions(list[tuple[Request, Object]]):
    """A cassette's `data`, where each version of vcrpy puts what it has recorded. This hands it on to the tape."""

    def __init__(self, tape: Tape) -> None:
        self._tape = tape

    def append(self, interaction: tuple[Request, Object]) -> None:
        request, response = interaction
        asked = _exchange_of(request)
        if self._tape.ignores(asked):
            return
        recording = self._tape.record(asked)
        recording.begin(response["status"]["code"], _joined(response["headers"]))
        recording.add(response["body"].get("string", b""))
        recording.end("complete")


class _TapeAsCassette(Cassette):  # type: ignore[misc]
    """What vcrpy's patches ask of a cassette."""

    write_protected = False  # the tape itself answers a request that must not go to its server

    def __init__(self, tape: Tape, **settings: Any) -> None:
        super().__init__(**settings)
        self.data = _Interactions(tape)
        self._tape = tape
        self._answers: dict[Request, Exchange | None] = {}  # vcrpy asks about one request several times

    def can_play_response_for(self, request: Request) -> bool:
        return self._answer(request) is not None

    def play_response(self, request: Request) -> Object:
        exchange = self._answer(request)
        assert exchange
        return {
            "status": {"code": exchange.status, "message": status_phrases.get(exchange.status, "")},
            "headers": {name: [value] for name, value in exchange.headers.items()},
            "body": {"string": exchange.body},
        }

    def _answer(self, request: Request) -> Exchange | None:
        if request not in self._answers:
            asked = _exchange_of(request)
            self._answers[request] = None if self._tape.ignores(asked) else self._tape.answer(asked)
        return self._answers[request]


def _exchange_of(request: Request) -> Exchange:
    # aiohttp's `json=` comes as it was given.
    body = encode(request.body) if isinstance(request.body, dict | list) else request.body_bytes
    if not isinstance(body, bytes | bytearray):
        body = b""
    return Exchange(request.method.upper(), request.uri, bytes(body), request_headers=_joined(request.headers))


def _joined(headers: Mapping[str, Any]) -> dict[str, str]:
    """Each library has its own form: a value is text or bytes, or a list of those."""
    joined = {}
    for name, given in headers.items():
        values = given if isinstance(given, list | tuple) else [given]
        joined[name.lower()] = ", ".join(each.decode() if isinstance(each, bytes) else str(each) for each in values)
    return joined
