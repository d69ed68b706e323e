"""Keeping a replay off the network, also where a library has a way of its own to it, such as a WebSocket."""

from __future__ import annotations

import socket
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from typing import Any
from unittest.mock import patch


def is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host in ("", "localhost", socket.gethostname()) or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


@contextmanager
def offline(allowed_hosts: Collection[str], refused: list[str]) -> Iterator[None]:
    """Refuse to look up or to reach any host but this machine and the allowed ones, and add it to `refused`."""
    allowed = set(allowed_hosts)
    look_up = socket.getaddrinfo

    def check(host: str | bytes | None) -> None:
        name = host.decode() if isinstance(host, bytes) else host or ""
        if not (name in allowed or is_this_machine(name)):
            refused.append(name)
            raise OSError(f"A replay does not reach the network, so turnproof refuses to connect to {name}.")

    def getaddrinfo(host: str | bytes | None, *arguments: Any, **options: Any) -> Any:
        check(host)
        found = look_up(host, *arguments, **options)
        allowed.update(str(address[0]) for *_, address in found)
        return found

    def checking(connect: Callable[[socket.socket, Any], Any]) -> Callable[[socket.socket, Any], Any]:
        def checked(self: socket.socket, address: Any) -> Any:
            if self.family in (socket.AF_INET, socket.AF_INET6):
                check(address[0])
            return connect(self, address)

        return checked

    with (
        patch.object(socket, "getaddrinfo", getaddrinfo),
        patch.object(socket.socket, "connect", checking(socket.socket.connect)),
        patch.object(socket.socket, "connect_ex", checking(socket.socket.connect_ex)),
    ):
        yield
