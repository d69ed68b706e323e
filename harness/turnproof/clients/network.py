"""The link to a real server, and to the mock model behind it if there is one.

A request passes through these layers, from the outside in:

    send                turns the outcome into hops, or into an error that ends the run
    _send_with_retries  opens the turn at the mock, and tries again where a vendor's SDK would
    _send_within_cap    keeps to the run's cap on tokens, for a real model
    _transmit           picks the cookies, and sends over HTTP or a WebSocket
"""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from turnproof import jsonio, protocols
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.clients.case_cookies import CaseCookies
from turnproof.clients.metering import Meter
from turnproof.clients.retries import after_failed_tries, is_busy, is_transient_error, wait_before_retry
from turnproof.clients.services import Services
from turnproof.clients.tidying import delete_stored
from turnproof.errors import TargetError
from turnproof.mock import tool_server
from turnproof.mock.turn_script import TurnScript
from turnproof.net.cookies import Cookies
from turnproof.net.http import BeforeResend, Client, HeadWatcher
from turnproof.net.websocket import Socket
from turnproof.protocols.base import Outgoing, Protocol, SigningKey
from turnproof.protocols.common import read_failure
from turnproof.target.model import api_url, root_url
from turnproof.transcript.model import Hop
from turnproof.transcript.script import tool_path
from turnproof.wire import Exchange, Party, Watcher

_LOG_DELAY = 0.1  # many servers answer first, and log the cause afterwards


class KeyRefused(TargetError):
    pass


@dataclass(frozen=True, slots=True)
class _Watchers:
    body: Watcher | None = None
    head: HeadWatcher | None = None


_UNWATCHED = _Watchers()


@dataclass(frozen=True, slots=True)
class _Sent:
    """The last try of a request."""

    exchange: Exchange
    to_mock: tuple[Exchange, ...]  # the requests that it caused at the mock
    log_size_before: int


@dataclass(slots=True, repr=False)
class NetworkLink:
    """It serves one case, or one probe, and holds its cookies and its WebSockets."""

    client: Client
    services: Services
    url: str
    headers: Mapping[str, str]
    deadline: float
    redactor: Redactor
    real_model: bool = False
    log: Path | None = None  # of a target that turnproof started
    mock_url: str = ""  # as the target reaches it
    tool_server_url: str | None = None  # the URL for tool servers that the target knows by itself
    signing_key: SigningKey | None = None
    crash_logs: dict[int, list[str]] = field(default_factory=dict)  # by step: what the target logged while it crashed
    _sockets: dict[tuple[int, Cookies], Socket] = field(init=False, default_factory=dict)
    _cookies: CaseCookies = field(init=False)
    _meter: Meter = field(init=False, default_factory=Meter)
    _was_answered: bool = field(init=False, default=False)

    def __post_init__(self) -> None:
        self._cookies = CaseCookies(self.client.new_cookies)

    async def send(
        self,
        number: int,
        outgoing: Outgoing,
        turn_script: TurnScript | None = None,
        watcher: Watcher | None = None,
        head_watcher: HeadWatcher | None = None,
    ) -> list[Hop]:
        """The watchers see each try. Only one with a status of 400 or more is followed by another."""
        sent = await self._send_with_retries(outgoing, turn_script, _Watchers(watcher, head_watcher))
        exchange = sent.exchange
        if exchange.ending == "unreachable":
            if exchange.incident != "sent-again":
                await asyncio.sleep(_LOG_DELAY)  # a server that has just crashed may not have ended yet
                raise TargetError(f"The target at {public_url(self.url)} cannot be reached: {exchange.detail}.")
            # The server took the first try, so it died of this request or during it.
            exchange = replace(exchange, ending="cut", detail="the server hung up without a reply, and was then gone")

        # Later, or after the model was asked, such a status is about the request and not about the key.
        is_first_post = not self._was_answered and outgoing.body and outgoing.socket is None
        if exchange.status in (401, 403) and is_first_post and not sent.to_mock:
            raise KeyRefused(f"The target refused the key. {_error_in_brief(self.redactor.exchange(exchange))}")
        self._was_answered = True

        may_have_crashed = exchange.status >= 500 or exchange.ending in ("cut", "deadline")
        was_told_to_fail = turn_script is not None and turn_script.upstream.fails
        if self.log and may_have_crashed and not was_told_to_fail:
            await asyncio.sleep(_LOG_DELAY)
            self.crash_logs[number] = await self.services.log_since(sent.log_size_before)

        caused = [Hop(request, _callee(request), number) for request in sent.to_mock]
        return [Hop(exchange, "server", number), *caused]

    async def _send_with_retries(
        self, outgoing: Outgoing, turn_script: TurnScript | None, watchers: _Watchers
    ) -> _Sent:
        failed_tries: list[Exchange] = []
        while True:
            if turn_script:
                await self.services.open_turn(turn_script)
            log_size = self.log.stat().st_size if self.log else 0
            exchange = await self._send_within_cap(outgoing, watchers)
            to_mock = await self.services.collect(turn_script.marker, turn_script.number) if turn_script else ()

            is_transient = self.real_model and is_transient_error(exchange)
            if is_transient and _changes_stored_state(outgoing):  # it may have taken effect all the same
                if outgoing.body:
                    exchange = replace(exchange, incident="not-repeated")
                break
            if to_mock:  # the error may be one that the mock was told to give
                break
            wait = wait_before_retry(exchange, len(failed_tries), is_transient=is_transient)
            if wait is None:
                break
            if is_busy(exchange):
                await self.services.slow_down()
            failed_tries.append(exchange)
            await asyncio.sleep(wait)
        return _Sent(after_failed_tries(exchange, failed_tries), to_mock, log_size)

    async def _send_within_cap(self, outgoing: Outgoing, watchers: _Watchers = _UNWATCHED) -> Exchange:
        """Reserve the most tokens that the request may use, send it, and give back what it did not use."""
        protocol = protocols.for_request(outgoing.method, outgoing.path.partition("?")[0])
        body = b"" if outgoing.body is None else jsonio.encode(outgoing.body)
        url = root_url(self.url, outgoing.path) if outgoing.at_root else api_url(self.url, outgoing.path, protocol.root)
        asked = Exchange(outgoing.method, url, body)
        estimate = self._meter.estimate(asked) if self.real_model else None
        if estimate is None:
            return await self._transmit(outgoing, asked, protocol, watchers)
        reserved = await self.services.reserve(estimate.total, self.deadline)

        async def before_resend() -> None:
            """The try that the server dropped counts with its input, and the next needs room of its own."""
            nonlocal reserved
            dropped, reserved = reserved, 0
            await self.services.settle(dropped, estimate.input)
            reserved = await self.services.reserve(estimate.total, self.deadline)

        used = None
        try:
            exchange = await self._transmit(outgoing, asked, protocol, watchers, before_resend)
            used = self._meter.used(estimate, exchange)
            return exchange
        finally:
            await self.services.settle(reserved, reserved if used is None else used)

    async def _transmit(
        self,
        outgoing: Outgoing,
        asked: Exchange,
        protocol: Protocol,
        watchers: _Watchers,
        before_resend: BeforeResend | None = None,
    ) -> Exchange:
        once = outgoing.method != "GET" and _changes_stored_state(outgoing)
        with self._cookies.jar_for(outgoing) as jar:
            if outgoing.socket is not None:
                socket = self._sockets.setdefault((outgoing.socket, jar), Socket(jar))
                exchange = await socket.turn(
                    asked.url,
                    self.headers,
                    outgoing.body or {},
                    self.deadline,
                    watchers.body,
                    once=once,
                    before_resend=before_resend,
                )
            else:
                exchange = await self.client.send(
                    asked.method,
                    asked.url,
                    deadline=self.deadline,
                    headers=self._headers_for(outgoing, asked, protocol),
                    body=asked.request_body,
                    watcher=watchers.body,
                    once=once,
                    cookies=jar,
                    head_watcher=watchers.head,
                    before_resend=before_resend,
                )
        self._cookies.remember(exchange, jar)
        return exchange

    def _headers_for(self, outgoing: Outgoing, asked: Exchange, protocol: Protocol) -> Mapping[str, str]:
        headers = {"content-type": "application/json"} if asked.request_body else {}
        headers |= {**outgoing.headers, **self.headers}
        if protocol.client_side.sign and self.signing_key:
            return protocol.client_side.sign(self.signing_key, replace(asked, request_headers=headers))
        return headers

    def tool_url(self, marker: str, label: str) -> str:
        if self.tool_server_url:
            return self.tool_server_url.replace("LABEL", label)
        return self.mock_url + tool_path(marker, label)

    async def release_slow_reply(self, turn_script: TurnScript) -> None:
        await self.services.release(turn_script.marker, turn_script.number)

    async def restart(self) -> None:
        self.url = await self.services.restart()

    async def reconnect(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets.values()))

    async def tidy_up(self, hops: Sequence[Hop]) -> None:
        if self.real_model:
            await delete_stored(hops, self._send_within_cap)

    async def close(self, marker: str) -> list[Hop]:
        if self._sockets:
            await self.reconnect()
        unplaced = await self.services.close_case(marker) if marker else ()
        return [Hop(exchange, "model") for exchange in unplaced]


def _callee(exchange: Exchange) -> Party:
    return "tool" if tool_server.PATH.fullmatch(exchange.path) else "model"


def _changes_stored_state(outgoing: Outgoing) -> bool:
    """Any other request that arrives twice leaves at most a second response, which nothing refers to."""
    return outgoing.method == "DELETE" or "/conversations/" in outgoing.path or "conversation" in (outgoing.body or {})


def _error_in_brief(exchange: Exchange) -> str:
    body = jsonio.parse_or_none(exchange.body)
    message = exchange.body.decode(errors="replace") if body is None else read_failure(body).message
    return f"HTTP {exchange.status}: {jsonio.clip(' '.join(message.split()), 300)}"
