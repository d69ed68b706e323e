"""Server-sent events, parsed from bytes as the WHATWG HTML standard defines them.

Lines are split before they are decoded, so a character may arrive in pieces, and U+2028 ends no line.
"""

from __future__ import annotations

from dataclasses import dataclass

_BOM = b"\xef\xbb\xbf"
_FIELDS = (b"data", b"event", b"id", b"retry")


@dataclass(frozen=True, slots=True)
class Event:
    data: str
    name: str | None = None


class Utf8:
    """Decodes the parts of one stream."""

    def __init__(self) -> None:
        self.bad: bytes | None = None  # the bytes around the first sequence that is not UTF-8

    def decode(self, data: bytes) -> str:
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            self.bad = self.bad or data[max(0, error.start - 20) : error.end + 20]
            return data.decode(errors="replace")


class Parser:
    """Feed it bytes, split anywhere; it returns the events that they complete."""

    def __init__(self) -> None:
        self.text = Utf8()
        self.stray_line: bytes | None = None  # the first line that is neither a field nor a comment
        self._partial: list[bytes] = []
        self._data: list[bytes] = []
        self._name: bytes | None = None
        self._first_line = True
        self._after_cr = False

    @property
    def bad_utf8(self) -> bytes | None:
        return self.text.bad

    def feed(self, chunk: bytes) -> list[Event]:
        if not chunk:
            return []
        if self._after_cr and chunk[:1] == b"\n":
            chunk = chunk[1:]
        self._after_cr = chunk[-1:] == b"\r"
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        *lines, rest = chunk.split(b"\n")
        if lines and self._partial:
            lines[0] = b"".join((*self._partial, lines[0]))
            self._partial.clear()
        if rest:
            self._partial.append(rest)
        return [event for line in lines if (event := self._line(line))]

    def finish(self) -> Event | None:
        """The last event, if no blank line ended it. A client that follows the standard discards it."""
        if self._partial:
            self._line(b"".join(self._partial))
            self._partial.clear()
        return self._line(b"")

    def _line(self, line: bytes) -> Event | None:
        if self._first_line:
            self._first_line = False
            line = line.removeprefix(_BOM)
        if not line:
            data, name = self._data, self._name
            self._data, self._name = [], None
            if not data:
                return None
            return Event(self.text.decode(b"\n".join(data)), self.text.decode(name) if name else None)
        field, _, value = line.partition(b":")
        if field == b"data":
            self._data.append(value.removeprefix(b" "))
        elif field == b"event":
            self._name = value.removeprefix(b" ")
        elif field and field not in _FIELDS and self.stray_line is None:
            self.stray_line = line
        return None


def write_event(data: bytes, name: str | None = None, *, newline: bytes = b"\n", tight: bool = False) -> bytes:
    colon = b":" if tight else b": "
    head = b"event" + colon + name.encode() + newline if name else b""
    return head + b"data" + colon + data + newline + newline
