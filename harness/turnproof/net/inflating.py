"""Undoing a reply's Content-Encoding while it arrives. It accepts what OpenAI's SDK accepts."""

from __future__ import annotations

import zlib

from turnproof.cassette.compression import LARGEST_BODY, decompress

_GZIP = zlib.MAX_WBITS | 16
_RAW_DEFLATE = -zlib.MAX_WBITS


class Inflater:
    """For gzip and deflate. It passes a body of any other coding through. Damage raises `zlib.error`."""

    def __init__(self, coding: str) -> None:
        self._coding = coding.strip().lower()
        self.is_used = self._coding in ("gzip", "x-gzip", "deflate")
        self._member = zlib.decompressobj(_GZIP)
        self._has_begun = False

    def feed(self, data: bytes, room: int) -> bytes:
        """What `data` stands for. It stops once that is more than `room`."""
        if not (self.is_used and data):
            return data
        if self._coding == "deflate" and not self._has_begun:
            has_zlib_header = data[0] & 0x0F == zlib.DEFLATED  # some servers leave it out
            self._member = zlib.decompressobj(zlib.MAX_WBITS if has_zlib_header else _RAW_DEFLATE)
        self._has_begun = True
        plain = bytearray()
        while data and len(plain) <= room:
            if self._member.eof:  # a gzip body may have several members, and zeros after the last
                data = data.lstrip(b"\0")
                if not data:
                    break
                self._member = zlib.decompressobj(_GZIP)
            plain += self._member.decompress(data, room + 1 - len(plain))
            data = self._member.unused_data
        return bytes(plain)

    def finish(self) -> bytes:
        """The body has ended. Returns what was held back."""
        if self._has_begun and self._coding != "deflate" and not self._member.eof:
            raise zlib.error("the gzip data is incomplete")
        return b""


class _WholeBody:
    """For brotli and zstd, which we never ask for. Damage raises `Undecodable`."""

    def __init__(self, coding: str) -> None:
        self._coding = coding
        self._held = bytearray()

    def feed(self, data: bytes, room: int) -> bytes:
        self._held += data
        if len(self._held) > room:
            return bytes(self._held)  # the caller sees that it is too large
        return b""

    def finish(self) -> bytes:
        return decompress(bytes(self._held), self._coding)


class Decoder:
    """For a whole Content-Encoding header, which lists its codings in the order in which they were applied."""

    def __init__(self, header: str) -> None:
        self._stages: list[Inflater | _WholeBody] = []
        for coding in reversed(header.lower().replace(",", " ").split()):
            self._stages.append(_WholeBody(coding) if coding in ("br", "zstd") else Inflater(coding))

    def feed(self, data: bytes, room: int) -> bytes:
        for stage in self._stages:
            data = stage.feed(data, room)
            if len(data) > room:
                break
        return data

    def finish(self) -> bytes:
        rest = b""
        for stage in self._stages:
            rest = stage.feed(rest, LARGEST_BODY) + stage.finish()
        return rest
