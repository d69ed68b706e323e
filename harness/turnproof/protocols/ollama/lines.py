"""A stream of JSON lines."""

from __future__ import annotations

from turnproof.protocols.breach import Breach
from turnproof.protocols.framing import Framing, not_utf8, with_escaped
from turnproof.protocols.sse import Event, Utf8


class _Lines:
    def __init__(self) -> None:
        self._text = Utf8()
        self._partial: list[bytes] = []

    def feed(self, chunk: bytes) -> list[Event]:
        *lines, rest = chunk.split(b"\n")
        if lines:
            lines[0], self._partial = b"".join((*self._partial, lines[0])), []
        self._partial.append(rest)
        return [Event(self._text.decode(line)) for line in lines if line.strip()]

    def finish(self) -> list[Event]:
        return self.feed(b"\n")

    @property
    def breaches(self) -> list[Breach]:
        return not_utf8(self._text.bad)


def _holds(body: bytes, asked: bool) -> bool:
    """One line is a stream as well as a document, so then the request decides."""
    first, _, rest = body.strip().partition(b"\n")
    return first.startswith(b'{"') and (asked or rest.lstrip().startswith(b"{"))


JSON_LINES = Framing(
    media_type="application/x-ndjson",
    holds=_holds,
    parser=_Lines,
    write=lambda data, _name, _delivery: with_escaped("\u2028\u2029", data) + b"\n",  # as Go writes JSON
)
