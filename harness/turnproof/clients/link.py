"""The one seam between a live run, a gateway run and a replay: how a request gets its answer."""

from __future__ import annotations

import asyncio
import email.utils
import time
import typing
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from turnproof import jsonio
from turnproof.cassette.model import Cassette, Hop
from turnproof.clients.services import Services
from turnproof.errors import TargetError, TurnproofError
from turnproof.mock.replay import ENTRY_HEADER
from turnproof.mock.turn_script import TurnScript
from turnproof.net.http import Client, Watcher
from turnproof.net.websocket import Socket
from turnproof.protocols.base import Outgoing
from turnproof.protocols.common import read_failure
from turnproof.target.model import api_url
from turnproof.wire import Exchange

_RETRIES = 3
_LONGEST_WAIT = 60.0
_BUSY = (429, 503, 529)


class CaseError(TurnproofError):
    """This case cannot run. Others may."""


class KeyRefused(TargetError):
    pass


@dataclass(frozen=True, slots=True)
class Answer:
    exchange: Exchange
    model_requests: tuple[Exchange, ...] = ()  # the requests that it caused at the mock model


class Link(typing.Protocol):
    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> Answer: ...

    async def seen(self, turn_script: TurnScript) -> None:
        """Tell a slow mock model that the client has the first of its reply."""

    async def spend(self, tokens: int) -> None: ...

    async def restart(self) -> None: ...

    async def reconnect(self) -> None: ...

    async def close(self, marker: str) -> tuple[Exchange, ...]:
        """End the case, and return its requests to the mock model that fitted no turn."""


async def _send(
    client: Client, base: str, outgoing: Outgoing, headers: Mapping[str, str], deadline: float, watcher: Watcher | None
) -> Exchange:
    body = b"" if outgoing.body is None else jsonio.encode(outgoing.body)
    sent = {**({"content-type": "application/json"} if body else {}), **outgoing.headers, **headers}
    url = api_url(base, outgoing.path)
    return await client.send(outgoing.method, url, deadline=deadline, headers=sent, body=body, watcher=watcher)


@dataclass(slots=True)
class NetworkLink:
    """To a real server, and to the mock model behind it if there is one. It keeps what a cassette needs."""

    client: Client
    services: Services
    url: str
    headers: Mapping[str, str]
    deadline: float
    entries: list[Hop] = field(default_factory=list)
    _sockets: dict[int, Socket] = field(default_factory=dict)

    async def _once(self, outgoing: Outgoing, watcher: Watcher | None) -> Exchange:
        if outgoing.socket is None:
            return await _send(self.client, self.url, outgoing, self.headers, self.deadline, watcher)
        socket, url = self._sockets.setdefault(outgoing.socket, Socket()), api_url(self.url, outgoing.path)
        return await socket.turn(url, self.headers, outgoing.body or {}, self.deadline, watcher)

    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> Answer:
        for tries_left in range(_RETRIES, -1, -1):
            if turn_script:
                await self.services.open_turn(turn_script)
            exchange = await self._once(outgoing, watcher)
            model_requests = await self.services.collect(turn_script.marker, turn_script.number) if turn_script else ()
            wait = None if model_requests else _retry_after(exchange, _RETRIES - tries_left)
            if wait is None:
                break
            if not tries_left or wait > _LONGEST_WAIT:
                raise CaseError(f"The target stayed busy or rate-limited. {_told(exchange)}")
            await asyncio.sleep(wait)
        if exchange.ending == "unreachable":
            raise TargetError(f"The target at {self.url} cannot be reached: {exchange.detail}.")
        if (
            exchange.status in (401, 403)
            and not (model_requests or self.entries)
            and outgoing.body
            and outgoing.socket is None
        ):
            raise KeyRefused(f"The target refused the key. {_told(exchange)}")
        notes = {"turn": number}
        self.entries += [
            Hop(exchange, "client", notes),
            *(Hop(model_request, "model", notes) for model_request in model_requests),
        ]
        return Answer(exchange, model_requests)

    async def seen(self, turn_script: TurnScript) -> None:
        await self.services.release(turn_script.marker, turn_script.number)

    async def spend(self, tokens: int) -> None:
        await self.services.spend(tokens)

    async def restart(self) -> None:
        await self.services.restart()

    async def reconnect(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets.values()))

    async def close(self, marker: str) -> tuple[Exchange, ...]:
        if self._sockets:
            await self.reconnect()
        unplaced = await self.services.close_case(marker) if marker else ()
        self.entries.sort(key=lambda entry: entry.notes["turn"])  # concurrent turns end in any order
        self.entries += (Hop(exchange, "model", {"unplaced": True}) for exchange in unplaced)
        return unplaced


def _retry_after(exchange: Exchange, tries: int) -> float | None:
    """The seconds to wait before sending again, if the server is merely busy."""
    header = exchange.headers.get("retry-after", "").strip()
    if exchange.status not in _BUSY or (exchange.status == 503 and not header):
        return None
    if header.replace(".", "", 1).isdecimal():
        return float(header)
    with suppress(ValueError, OverflowError):  # a date that no calendar has
        if date := email.utils.parsedate_tz(header):
            return max(0.0, email.utils.mktime_tz(date) - time.time())
    return 2.0**tries  # 7 s in all, which outlasts LiteLLM's cooldown


def _told(exchange: Exchange) -> str:
    body = jsonio.parse_or_none(exchange.body)
    message = exchange.body.decode(errors="replace") if body is None else read_failure(body).message
    return f"HTTP {exchange.status}: {jsonio.clip(' '.join(message.split()), 300)}"


@dataclass(slots=True)
class ReplayLink:
    """To the mock server that plays a cassette."""

    client: Client
    url: str
    cassette: Cassette

    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> Answer:
        leaves = (
            turn_script is not None and turn_script.upstream.slow == "left"
        )  # the recording ends where the client left
        served = await _send(self.client, self.url, outgoing, {}, 30, None if leaves else watcher)
        if ENTRY_HEADER not in served.headers:
            body = jsonio.parse_or_none(served.body)
            raise CaseError(
                f"Turn {number} is not in the cassette. {read_failure(body).message if body else served.detail}"
            )
        place = int(served.headers[ENTRY_HEADER])
        recorded, model_requests = self.cassette.entries[place].exchange, []
        for entry in self.cassette.entries[place + 1 :]:
            if entry.side != "model" or entry.notes.get("unplaced"):
                break
            model_requests.append(entry.exchange)
        # A deadline or a missing reply cannot be sent again, so how it ended comes from the cassette.
        whole = recorded.ending == "complete"
        return Answer(
            replace(recorded, chunks=served.chunks, request_body=served.request_body) if whole else recorded,
            tuple(model_requests),
        )

    async def seen(self, turn_script: TurnScript) -> None:
        """The recording has the outcome already."""

    async def spend(self, tokens: int) -> None:
        """A replay costs nothing."""

    async def restart(self) -> None:
        """The recording has the turns from after the restart."""

    async def reconnect(self) -> None:
        """Turns over a WebSocket are replayed as the POSTs that they stand for."""

    async def close(self, marker: str) -> tuple[Exchange, ...]:
        return tuple(entry.exchange for entry in self.cassette.entries if entry.notes.get("unplaced"))
