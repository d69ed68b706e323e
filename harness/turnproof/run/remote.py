"""A run's services in other processes, so that the workers of `pytest -n` share one mock and one launched target.

A call is a pickled name with its arguments, and its answer is a value or an error. They go over TCP on loopback, since
the path of a Unix socket has to be shorter than many a temporary folder's. Before anything is unpickled, each end
proves to the other that it knows the run's random key.
"""

from __future__ import annotations

import asyncio
import os
import secrets
import signal
import socket
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener, answer_challenge, deliver_challenge
from typing import Any, cast

from turnproof.clients.services import Services
from turnproof.errors import TurnproofError
from turnproof.run.loop_thread import LoopThread

_LOOPBACK = "127.0.0.1"
_WAIT_FOR_CLOSE = "wait for close"  # a call that is never answered


@dataclass(frozen=True, slots=True)
class Address:
    port: int
    key: bytes = field(repr=False)


class ServicesServer:
    """In the main process, it answers the calls of workers. Each connection has a thread."""

    def __init__(self, services: Services, loop_thread: LoopThread) -> None:
        self._services = services
        self._loop_thread = loop_thread
        self._listener = Listener((_LOOPBACK, 0), backlog=256)
        self._closed = threading.Event()
        self.address = Address(port=int(self._listener.address[1]), key=secrets.token_bytes(32))
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        """This interrupts the workers that are still running."""
        self._closed.set()
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):  # the listener is closed
            while True:
                with suppress(ConnectionError):
                    connection = self._listener.accept()
                    threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection: Connection[Any, Any]) -> None:
        # These errors mean that the caller is no worker, or that the worker or the run is over.
        with connection, suppress(AuthenticationError, EOFError, OSError, CancelledError):
            _send_without_delay(connection)
            # `Listener` would check the key within `accept`, where one silent caller would keep out all others.
            deliver_challenge(connection, self.address.key)
            answer_challenge(connection, self.address.key)
            while True:
                name, arguments = connection.recv()
                if name == _WAIT_FOR_CLOSE:
                    self._closed.wait()
                if self._closed.is_set():
                    return
                connection.send(self._answer(name, arguments))

    def _answer(self, name: str, arguments: tuple[object, ...]) -> tuple[object, TurnproofError | None]:
        method = getattr(self._services, name)
        try:
            return self._loop_thread.run(method(*arguments)), None
        except TurnproofError as error:
            return None, error


class RemoteServices:
    """In a worker, it has the methods of `Services`, and runs each of them in the main process."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._idle: list[Connection[Any, Any]] = []
        # Calls that wait at the gate must not take the threads of those that would open it.
        self._threads = ThreadPoolExecutor(max_workers=10_000)

    def as_services(self) -> Services:
        return cast(Services, self)

    def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]:
        def method(*arguments: object) -> Awaitable[Any]:
            return asyncio.get_running_loop().run_in_executor(self._threads, self._call, name, arguments)

        return method

    def _call(self, name: str, arguments: tuple[object, ...]) -> Any:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = _connect(self._address)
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


def interrupt_when_closed(address: Address) -> None:
    """In a worker: end as on SIGTERM once the main process has been interrupted or killed."""

    def watch() -> None:
        with suppress(EOFError, OSError), _connect(address) as connection:
            connection.send((_WAIT_FOR_CLOSE, ()))
            connection.recv()
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


def _connect(address: Address) -> Connection[Any, Any]:
    connection = Client((_LOOPBACK, address.port), authkey=address.key)
    _send_without_delay(connection)
    return connection


def _send_without_delay(connection: Connection[Any, Any]) -> None:
    """A large message is written in two parts, and Nagle's algorithm would hold back the second for 40 ms."""
    with socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as duplicate:
        duplicate.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
