"""AWS's binary event stream.

A frame is its length, the length of its headers, a checksum of those two, the headers, the payload, and a checksum of
all that. botocore reads these too, but stops at the first damage and passes over a last frame that is cut short.
"""

from __future__ import annotations

import struct
from zlib import crc32

from turnproof.protocols.breach import Breach
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.framing import Framing, not_utf8
from turnproof.protocols.sse import Event, Utf8

_PRELUDE, _CHECKSUM = 12, 4  # bytes
_STRING = 7
# The sizes of header values by their type. Those of the other types, bytes and strings, begin with their size.
_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}
_NAMED_BY = {"event": ":event-type", "exception": ":exception-type"}


def _sealed(data: bytes) -> bytes:
    return data + struct.pack(">I", crc32(data))


def _write(payload: bytes, name: str | None, _delivery: Delivery) -> bytes:
    kind = "exception" if name and name.endswith("Exception") else "event"
    values = {_NAMED_BY[kind]: name or "", ":content-type": "application/json", ":message-type": kind}
    headers = b"".join(
        bytes([len(key)]) + key.encode() + struct.pack(">BH", _STRING, len(value.encode())) + value.encode()
        for key, value in values.items()
    )
    total = _PRELUDE + len(headers) + len(payload) + _CHECKSUM
    return _sealed(_sealed(struct.pack(">II", total, len(headers))) + headers + payload)


def _read_headers(data: bytes) -> dict[str, str]:
    headers, at = {}, 0
    while at < len(data) and (type_at := at + 1 + data[at]) < len(data):
        name, size, start = data[at + 1 : type_at], _SIZES.get(data[type_at]), type_at + 1
        if size is None:
            size, start = int.from_bytes(data[start : start + 2]), start + 2
        at = start + size
        headers[name.decode(errors="replace")] = data[start:at].decode(errors="replace")
    return headers


def _is_prelude(data: bytes | bytearray, at: int) -> bool:
    return len(data) >= at + _PRELUDE and _sealed(bytes(data[at : at + 8])) == data[at : at + _PRELUDE]


class _Frames:
    """After damage it keeps all bytes until the end, and then finds the frames by their preludes alone."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._text = Utf8()
        self._damage: list[Breach] = []

    @property
    def breaches(self) -> list[Breach]:
        return [*self._damage, *not_utf8(self._text.bad)]

    def feed(self, chunk: bytes) -> list[Event]:
        self._buffer += chunk
        events = []
        while len(self._buffer) >= _PRELUDE and not self._damage:
            total = int.from_bytes(self._buffer[:4])
            if not _is_prelude(self._buffer, 0) or total < _PRELUDE + _CHECKSUM:
                self._damaged("A frame's lengths do not fit their checksum.")
            elif len(self._buffer) < total:
                break
            elif _sealed((frame := bytes(self._buffer[:total]))[:-_CHECKSUM]) != frame:
                self._damaged("A frame does not fit its checksum.")
            else:
                del self._buffer[:total]
                events.append(self._event(frame))
        return events

    def finish(self) -> list[Event]:
        if self._buffer and not self._damage:
            self._damaged("The stream ends inside a frame, which AWS's SDKs drop without a word.")
        rest = bytes(self._buffer)
        starts = [at for at in range(len(rest)) if rest[at] == 0 and _is_prelude(rest, at)]
        frames = (rest[start:end] for start, end in zip(starts, [*starts[1:], len(rest)], strict=False))
        return [self._event(frame) for frame in frames if frame[:-_CHECKSUM].endswith(b"}")]

    def _damaged(self, message: str) -> None:
        # A recorder that scrubs a stream does this to it.
        self._damage.append(Breach("stream.frame-damaged", message, (self._buffer[:16].hex(" "),), may_be_meant=True))

    def _event(self, frame: bytes) -> Event:
        start = _PRELUDE + int.from_bytes(frame[4:8])
        headers, payload = _read_headers(frame[_PRELUDE:start]), frame[start:-_CHECKSUM]
        kind = headers.get(":message-type", "")
        name = f"{headers.get(':error-code', '')}Exception" if kind == "error" else headers.get(_NAMED_BY.get(kind, ""))
        return Event(self._text.decode(payload) or "{}", name)


EVENT_STREAM = Framing(
    media_type="application/vnd.amazon.eventstream",
    holds=lambda body, _asked: _is_prelude(body, 0) or b":message-type\x07" in body[:256],
    parser=_Frames,
    write=_write,
    is_binary=True,
)
