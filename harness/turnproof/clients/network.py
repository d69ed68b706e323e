"""The link to a real server, and to the mock model behind it if there is one."""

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
from turnproof.clients.retries import after_failed_tries, is_busy, is_passing_error, wait_before_retry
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
from turnproof.target.model import api_url
from turnproof.transcript.model import Hop
from turnproof.transcript.script import tool_path
from turnproof.wire import Exchange, Party, Watcher

_LOG_DELAY = 0.1  # many servers answer first, and log the cause afterwards


class KeyRefused(TargetError):
    pass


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
    log: Path | None = None
    mock_url: str = ""  # as the target reaches it
    tool_server_url: str | None = None  # the URL for tool servers that the target knows by itself
    signing_key: SigningKey | None = None
    logged: dict[int, list[str]] = field(default_factory=dict)  # by step: what the target logged while it crashed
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
        failed_tries: list[Exchange] = []
        while True:
            if turn_script:
                await self.services.open_turn(turn_script)
            log_size = self.log.stat().st_size if self.log else 0
            exchange = await self._try(outgoing, watcher, head_watcher)
            model_requests = await self.services.collect(turn_script.marker, turn_script.number) if turn_script else ()
            may_pass = self.real_model and is_passing_error(exchange)
            if may_pass and _changes_stored_state(outgoing):
                exchange = replace(exchange, incident="not-repeated") if outgoing.body else exchange
                break
            wait = None if model_requests else wait_before_retry(exchange, len(failed_tries), may_pass=may_pass)
            if wait is None:
                break
            if is_busy(exchange):
                await self.services.slow_down()
            failed_tries.append(exchange)
            await asyncio.sleep(wait)
        exchange = after_failed_tries(exchange, failed_tries)
        if exchange.ending == "unreachable" and exchange.incident == "sent-again":  # it died of this request, or in it
            exchange = replace(exchange, ending="cut", detail="the server hung up without a reply, and was then gone")
        if exchange.ending == "unreachable":
            raise TargetError(f"The target at {public_url(self.url)} cannot be reached: {exchange.detail}.")
        is_first_post = not self._was_answered and outgoing.body and outgoing.socket is None
        if exchange.status in (401, 403) and is_first_post and not model_requests:
            raise KeyRefused(f"The target refused the key. {_told(self.redactor.exchange(exchange))}")
        self._was_answered = True
        was_told_to_fail = turn_script is not None and turn_script.upstream.fails
        if self.log and (exchange.status >= 500 or exchange.ending in ("cut", "deadline")) and not was_told_to_fail:
            await asyncio.sleep(_LOG_DELAY)
            self.logged[number] = await self.services.log_since(log_size)
        return [Hop(exchange, "server", number), *(Hop(asked, _callee(asked), number) for asked in model_requests)]

    def tool_url(self, marker: str, label: str) -> str:
        if self.tool_server_url:
            return self.tool_server_url.replace("LABEL", label)
        return self.mock_url + tool_path(marker, label)

    async def _try(
        self, outgoing: Outgoing, watcher: Watcher | None = None, head_watcher: HeadWatcher | None = None
    ) -> Exchange:
        """Send a request, if the run's token cap has room for it."""
        protocol = protocols.for_path(outgoing.path.partition("?")[0]) or protocols.by_name(protocols.DEFAULT)
        body = b"" if outgoing.body is None else jsonio.encode(outgoing.body)
        asked = Exchange(outgoing.method, api_url(self.url, outgoing.path, protocol.root), body)
        estimate = self._meter.estimate(asked) if self.real_model else None
        if estimate is None:
            return await self._transmit(outgoing, asked, protocol, watcher, head_watcher)
        reserved = await self.services.reserve(estimate.total, self.deadline)

        async def before_resend() -> None:
            nonlocal reserved
            dropped, reserved = reserved, 0
            await self.services.settle(dropped, estimate.input)
            reserved = await self.services.reserve(estimate.total, self.deadline)

        used = None
        try:
            exchange = await self._transmit(outgoing, asked, protocol, watcher, head_watcher, before_resend)
            used = self._meter.used(estimate, exchange)
            return exchange
        finally:
            await self.services.settle(reserved, reserved if used is None else used)

    async def _transmit(
        self,
        outgoing: Outgoing,
        asked: Exchange,
        protocol: Protocol,
        watcher: Watcher | None,
        head_watcher: HeadWatcher | None,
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
                    watcher,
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
                    watcher=watcher,
                    once=once,
                    cookies=jar,
                    head_watcher=head_watcher,
                    before_resend=before_resend,
                )
        self._cookies.remember(exchange, jar)
        return exchange

    def _headers_for(self, outgoing: Outgoing, asked: Exchange, protocol: Protocol) -> Mapping[str, str]:
        headers = {"content-type": "application/json"} if asked.request_body else {}
        headers |= {**outgoing.headers, **self.headers}
        if protocol.sign and self.signing_key:
            return protocol.sign(self.signing_key, replace(asked, request_headers=headers))
        return headers

    async def seen(self, turn_script: TurnScript) -> None:
        await self.services.release(turn_script.marker, turn_script.number)

    async def restart(self) -> None:
        self.url = await self.services.restart()

    async def reconnect(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets.values()))

    async def tidy_up(self, hops: Sequence[Hop]) -> None:
        if self.real_model:
            await delete_stored(hops, self._try)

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


def _told(exchange: Exchange) -> str:
    body = jsonio.parse_or_none(exchange.body)
    message = exchange.body.decode(errors="replace") if body is None else read_failure(body).message
    return f"HTTP {exchange.status}: {jsonio.clip(' '.join(message.split()), 300)}"
