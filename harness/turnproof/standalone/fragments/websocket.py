"""The client, over a WebSocket."""

import base64
import json
import os
from typing import Any

from turnproof.standalone.fragments.client import connect
from turnproof.standalone.fragments.turns import TURNS, Turn


class WebSocket:
    """A minimal client (RFC 6455). It keeps the messages of a turn in its body, as server-sent events."""

    def __init__(self) -> None:
        self.stream: Any = None  # the first turn connects

    def send(self, turn: Turn) -> Turn:
        TURNS.append(turn)
        turn.status = 101 if self.stream else self.upgrade(turn)
        if turn.status != 101:
            return turn
        turn.status = 200
        try:
            self.write(json.dumps({"type": "response.create", **turn.request}).encode())
            self.listen(turn)
        except (ConnectionError, EOFError):
            turn.is_cut = True
        return turn

    def upgrade(self, turn: Turn) -> int:
        connection = connect()
        key = base64.b64encode(os.urandom(16)).decode()
        headers = {"upgrade": "websocket", "connection": "Upgrade", "sec-websocket-version": "13"}
        connection.request("GET", turn.path, headers={**turn.headers, **headers, "sec-websocket-key": key})
        self.stream = connection.sock.makefile("rwb")
        status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():  # skip the headers
            pass
        return status

    def listen(self, turn: Turn) -> None:
        while True:
            message = self.read()
            event = json.loads(message) if message.strip() != b"[DONE]" else {}
            turn.body += b"data: " + json.dumps(event).encode() + b"\n\n"
            if event.get("type") == "error" and isinstance(event.get("status"), int):
                turn.status = event["status"]
            if event.get("type") in ("error", "response.completed", "response.incomplete", "response.failed"):
                return

    def write(self, data: bytes) -> None:
        """One text frame, with a mask of zeros."""
        size = bytes([0x80 + len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2, "big")
        self.stream.write(b"\x81" + size + bytes(4) + data)
        self.stream.flush()

    def read(self) -> bytes:
        """One message, which may come in several frames."""
        message = b""
        while len(header := self.stream.read(2)) == 2:
            is_final, opcode, size = header[0] & 0x80, header[0] & 0x0F, header[1]
            if opcode == 8:  # the server closes the socket
                break
            if size >= 126:  # the real size follows
                size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
            data: bytes = self.stream.read(size)
            if opcode < 8:  # not a ping
                message += data
                if is_final:
                    return message
        raise EOFError
