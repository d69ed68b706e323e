"""Undoing gzip or deflate while a body arrives."""

from __future__ import annotations

import zlib

_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


class Inflater:
    """It passes a body of any other coding through. Damage raises `zlib.error`."""

    def __init__(self, coding: str) -> None:
        self.is_used = coding.strip().lower() in ("gzip", "x-gzip", "deflate")
        self._member = zlib.decompressobj(_GZIP_OR_ZLIB)

    def feed(self, data: bytes, room: int) -> bytes:
        """What `data` stands for. It stops once that is more than `room`."""
        if not self.is_used:
            return data
        plain = bytearray()
        while data and len(plain) <= room:
            if self._member.eof:  # a gzip body may have several members, and zeros after the last
                data = data.lstrip(b"\0")
                self._member = zlib.decompressobj(_GZIP_OR_ZLIB) if data else self._member
            plain += self._member.decompress(data, room + 1 - len(plain))
            data = self._member.unused_data if data else b""
        return bytes(plain)
