"""A run's services in other processes, so that the workers of `pytest -n` share one mock and one launched target.

Calls go over a local socket of `multiprocessing`, which admits only those who know the run's random key.
"""

from __future__ import annotations

import asyncio
import os
import secrets
import signal
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener
from typing import Any, cast

from turnproof.clients.services import Services
from turnproof.errors import TurnproofError
from turnproof.run.loop_thread import LoopThread

Address = tuple[str, str]  # the socket's address and the key
_WATCH = "watch"  # a call that is never answered


class ServicesServer:
    def __init__(self, services: Services, loop_thread: LoopThread) -> None:
        self._services, self._loop_thread = services, loop_thread
        key = secrets.token_hex(32)
        self._listener = Listener(authkey=key.encode(), backlog=256)
        self.address: Address = (str(self._listener.address), key)
        self._closed = threading.Event()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        """This interrupts the workers that are still running."""
        self._closed.set()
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
                if name == _WATCH:
                    self._closed.wait()
                if self._closed.is_set():
                    return
                try:
                    connection.send((self._loop_thread.run(getattr(self._services, name)(*arguments)), None))
                except TurnproofError as error:
                    connection.send((None, error))


def interrupt_when_closed(address: Address) -> None:
    """In a worker: end as on SIGTERM once the main process has been interrupted or killed."""

    def watch() -> None:
        with suppress(EOFError, OSError), Client(address[0], authkey=address[1].encode()) as connection:
            connection.send((_WATCH, ()))
            connection.recv()
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


class RemoteServices:
    """Has the methods of Services, and runs each of them in the main process."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._idle: list[Connection[Any, Any]] = []
        # Calls that wait at the gate must not take the threads of those that would open it.
        self._threads = ThreadPoolExecutor(max_workers=10_000)

    def as_services(self) -> Services:
        return cast(Services, self)

    def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]:
        return lambda *arguments: asyncio.get_running_loop().run_in_executor(self._threads, self._call, name, arguments)

    def _call(self, name: str, arguments: tuple[object, ...]) -> Any:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = Client(self._address[0], authkey=self._address[1].encode())
        connection.send((name, arguments))
        value, error = connection.recv()
        self._idle.append(connection)
        if error:
            raise error
        return value

    def close(self) -> None:
        self._threads.shutdown(wait=False)
        for connection in self._idle:
            connection.close()
