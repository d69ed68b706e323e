"""The hub's desk in other processes, so that the workers of `pytest -n` share one mock and one launched target.

Calls go over a local socket of `multiprocessing`, which admits only those who know the run's random key.
"""

from __future__ import annotations

import asyncio
import secrets
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener
from typing import Any, cast

from turnproof.clients.services import Desk
from turnproof.errors import TurnproofError
from turnproof.run.loop_thread import Engine

Ticket = tuple[str, str]  # the socket's address and the key


class DeskServer:
    def __init__(self, desk: Desk, engine: Engine) -> None:
        self._desk, self._engine = desk, engine
        key = secrets.token_hex(32)
        self._listener = Listener(authkey=key.encode(), backlog=256)
        self.ticket: Ticket = (str(self._listener.address), key)
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):  # closed
            while True:
                with suppress(AuthenticationError, EOFError, ConnectionError):
                    threading.Thread(target=self._serve, args=(self._listener.accept(),), daemon=True).start()

    def _serve(self, connection: Connection[Any, Any]) -> None:
        with connection, suppress(EOFError, OSError, CancelledError):  # the worker or the run is over
            while True:
                name, arguments = connection.recv()
                try:
                    connection.send((self._engine.run(getattr(self._desk, name)(*arguments)), None))
                except TurnproofError as error:
                    connection.send((None, error))


class RemoteDesk:
    """Has the methods of Desk, and runs each of them at the hub."""

    def __init__(self, ticket: Ticket) -> None:
        self._ticket = ticket
        self._idle: list[Connection[Any, Any]] = []

    def as_desk(self) -> Desk:
        return cast(Desk, self)

    def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]:
        return lambda *arguments: asyncio.to_thread(self._call, name, arguments)

    def _call(self, name: str, arguments: tuple[object, ...]) -> Any:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = Client(self._ticket[0], authkey=self._ticket[1].encode())
        connection.send((name, arguments))
        value, error = connection.recv()
        self._idle.append(connection)
        if error:
            raise error
        return value

    def close(self) -> None:
        for connection in self._idle:
            connection.close()
