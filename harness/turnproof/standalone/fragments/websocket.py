"""The client, over a WebSocket. It keeps the frames of a turn in the form of server-sent events."""

import base64
import json
import os
from contextlib import suppress
from typing import Any

from turnproof.standalone.fragments.client import connect
from turnproof.standalone.fragments.turns import TURNS, Turn


class WebSocket:
    def __init__(self) -> None:
        self.stream: Any = None  # the first turn connects

    def send(self, turn: Turn) -> Turn:
        TURNS.append(turn)
        turn.status = 101 if self.stream else self.upgrade(turn)
        if turn.status == 101:
            turn.status, turn.is_cut = 200, True
            with suppress(ConnectionError, EOFError):
                self.write(json.dumps({"type": "response.create", **turn.request}).encode())
                self.listen(turn)
                turn.is_cut = False
        return turn

    def upgrade(self, turn: Turn) -> int:
        connection, key = connect(), base64.b64encode(os.urandom(16)).decode()
        headers = {"upgrade": "websocket", "connection": "Upgrade", "sec-websocket-version": "13"}
        connection.request("GET", turn.path, headers={**turn.headers, **headers, "sec-websocket-key": key})
        self.stream = connection.sock.makefile("rwb")
        status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():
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
        size = bytes([128 + len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2, "big")
        self.stream.write(b"\x81" + size + bytes(4) + data)  # a text frame, with a mask of zeros
        self.stream.flush()

    def read(self) -> bytes:
        message = b""
        while len(head := self.stream.read(2)) == 2 and head[0] & 15 != 8:  # 8 closes the socket
            size = head[1] if head[1] < 126 else int.from_bytes(self.stream.read(2 if head[1] == 126 else 8), "big")
            data: bytes = self.stream.read(size)
            if head[0] & 15 < 8:  # not a ping
                message += data
                if head[0] & 128:
                    return message
        raise EOFError
