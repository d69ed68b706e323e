"""Undoing a reply's Content-Encoding while it arrives. It accepts what OpenAI's SDK accepts."""

from __future__ import annotations

from turnproof.cassette.compression import LARGEST_BODY, Inflater, decompress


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
