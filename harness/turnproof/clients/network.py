"""The link to a real server, and to the mock model behind it if there is one."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from turnproof import jsonio, protocols
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.clients.retries import is_busy, is_passing_error, wait_before_retry
from turnproof.clients.services import Services
from turnproof.clients.tidying import delete_stored
from turnproof.errors import TargetError
from turnproof.mock import tool_server
from turnproof.mock.turn_script import TurnScript
from turnproof.net.http import Client
from turnproof.net.websocket import Socket
from turnproof.protocols.base import Outgoing, SigningKey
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
    client: Client
    services: Services
    url: str
    headers: Mapping[str, str]
    deadline: float
    redactor: Redactor
    real_model: bool = False
    log: Path | None = None
    mock_url: str = ""  # as the target reaches it
    tool_servers: str | None = None  # the URL for tool servers that the target knows by itself
    signing_key: SigningKey | None = None
    logged: dict[int, list[str]] = field(default_factory=dict)  # by step: what the target logged while it crashed
    _sockets: dict[int, Socket] = field(default_factory=dict)
    _was_answered: bool = False

    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> list[Hop]:
        first_error = 0
        for retries in count():
            if turn_script:
                await self.services.open_turn(turn_script)
            log_size = self.log.stat().st_size if self.log else 0
            exchange = await self._once(outgoing, watcher)
            model_requests = await self.services.collect(turn_script.marker, turn_script.number) if turn_script else ()
            may_pass = self.real_model and is_passing_error(exchange)
            if may_pass and _changes_stored_state(outgoing):
                exchange = replace(exchange, incident="not-repeated") if outgoing.body else exchange
                break
            wait = None if model_requests else wait_before_retry(exchange, retries, may_pass=may_pass)
            if wait is None:
                break
            if is_busy(exchange):
                await self.services.slow_down()
            first_error = first_error or (exchange.status if may_pass else 0)
            await asyncio.sleep(wait)
        if first_error and exchange.ending == "complete":
            exchange = replace(exchange, incident="retried", detail=f"HTTP {first_error} at first")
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
        return (
            self.tool_servers.replace("LABEL", label) if self.tool_servers else self.mock_url + tool_path(marker, label)
        )

    async def _once(self, outgoing: Outgoing, watcher: Watcher | None) -> Exchange:
        protocol = protocols.for_path(outgoing.path.partition("?")[0]) or protocols.by_name(protocols.DEFAULT)
        url = api_url(self.url, outgoing.path, protocol.root)
        if outgoing.socket is not None:
            socket = self._sockets.setdefault(outgoing.socket, Socket())
            return await socket.turn(url, self.headers, outgoing.body or {}, self.deadline, watcher)
        body = b"" if outgoing.body is None else jsonio.encode(outgoing.body)
        headers = {**({"content-type": "application/json"} if body else {}), **outgoing.headers, **self.headers}
        if protocol.sign and self.signing_key:
            headers = protocol.sign(self.signing_key, Exchange(outgoing.method, url, body, request_headers=headers))
        once = outgoing.method != "GET" and _changes_stored_state(outgoing)
        return await self.client.send(
            outgoing.method, url, deadline=self.deadline, headers=headers, body=body, watcher=watcher, once=once
        )

    async def seen(self, turn_script: TurnScript) -> None:
        await self.services.release(turn_script.marker, turn_script.number)

    async def spend(self, tokens: int) -> None:
        await self.services.spend(tokens)

    async def restart(self) -> None:
        self.url = await self.services.restart()

    async def reconnect(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets.values()))

    async def tidy_up(self, hops: Sequence[Hop]) -> None:
        if self.real_model:
            await delete_stored(hops, lambda outgoing: self._once(outgoing, None))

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
