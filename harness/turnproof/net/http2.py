"""Telling a client that opens with HTTP/2 how to get through. AWS's JavaScript SDK does so, even on `http://`.

Such a client cannot read an error in HTTP/1.1. So this speaks just enough HTTP/2 (RFC 9113) to refuse each request.
"""

from __future__ import annotations

import json

PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
ADVICE = (
    "turnproof speaks HTTP/1.1, and this request came in HTTP/2. Set the client to HTTP/1.1. In AWS's JavaScript SDK, "
    "give the client `requestHandler: new NodeHttpHandler()`, from @smithy/node-http-handler."
)

_FRAME_HEAD = 9  # bytes: three for the length, one each for the type and the flags, and four for the stream
_DATA, _HEADERS, _SETTINGS = 0, 1, 4
_END_STREAM, _ACK, _END_HEADERS = 1, 1, 4
# `:status: 400` and `content-type: application/json`, by their places in HPACK's static table.
_ERROR_HEADERS = b"\x8c\x0f\x10\x10application/json"


class Refuser:
    """Bytes in and bytes out, for one connection."""

    def __init__(self) -> None:
        self._unread = b""
        self._has_greeted = False

    def answer(self, data: bytes) -> bytes:
        self._unread += data
        reply = b""
        if not self._has_greeted:
            if len(self._unread) < len(PREFACE):
                return reply
            self._unread, self._has_greeted = self._unread[len(PREFACE) :], True
            reply += _frame(_SETTINGS, 0, 0)
        while len(self._unread) >= (end := _FRAME_HEAD + int.from_bytes(self._unread[:3])):
            kind, flags, stream = self._unread[3], self._unread[4], int.from_bytes(self._unread[5:_FRAME_HEAD])
            self._unread = self._unread[end:]
            if kind == _SETTINGS and not flags & _ACK:
                reply += _frame(_SETTINGS, _ACK, 0)
            elif kind == _HEADERS:
                reply += _frame(_HEADERS, _END_HEADERS, stream, _ERROR_HEADERS)
                reply += _frame(_DATA, _END_STREAM, stream, json.dumps({"message": ADVICE}).encode())
        return reply


def _frame(kind: int, flags: int, stream: int, payload: bytes = b"") -> bytes:
    return len(payload).to_bytes(3) + bytes([kind, flags]) + stream.to_bytes(4) + payload
