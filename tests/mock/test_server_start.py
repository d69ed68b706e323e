"""A case may be cancelled at any point, as when the time for experiments is up."""

import asyncio
import socket

import pytest

from turnproof.net.server import Server


def test_a_server_whose_start_is_cancelled_leaves_no_port_open():
    async def cancel_the_start():
        server = Server(handler=None)
        starting = asyncio.create_task(server.start())
        await asyncio.sleep(0)
        starting.cancel()
        with pytest.raises(asyncio.CancelledError):
            await starting
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", server.port)).close()

    asyncio.run(cancel_the_start())
