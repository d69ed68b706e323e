"""Ports for the servers that turnproof starts.

A server may take many seconds to bind the port that it was given. If another program got that port meanwhile, the run
would test the wrong server. So the port is one that the system gives to nobody who asks for any free one. Other runs
of turnproof are kept off it by a UDP socket with the same number, which is not in the way of a TCP server.
"""

from __future__ import annotations

import atexit
import secrets
import socket
from collections import deque
from contextlib import suppress

_PORTS = range(20_000, 32_768)  # Linux hands out ports from 32,768, and macOS from 49,152
_MOST_CLAIMS = 64  # by then, the server of the oldest has long bound its port
_claims: deque[socket.socket] = deque()


def free_port() -> int:
    for _ in range(100):
        port = secrets.choice(_PORTS)
        with suppress(OSError):
            _claim(port)
            return port
    raise OSError(f"No port from {_PORTS[0]} to {_PORTS[-1]} is free on 127.0.0.1.")


@atexit.register
def _release_claims() -> None:
    while _claims:
        _claims.pop().close()


def _claim(port: int) -> None:
    """Raises OSError if the port is in use, or is claimed already."""
    if len(_claims) == _MOST_CLAIMS:
        _claims.popleft().close()
    _claims.append(socket.socket(type=socket.SOCK_DGRAM))
    _claims[-1].bind(("127.0.0.1", port))
    socket.create_server(("127.0.0.1", port)).close()
