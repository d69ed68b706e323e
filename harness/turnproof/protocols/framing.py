"""How the events of a stream lie in its bytes. Most protocols use server-sent events, and some have their own way."""

from __future__ import annotations

import re
import typing
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from turnproof.jsonio import clip
from turnproof.protocols import sse
from turnproof.protocols.breach import Breach
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.sse import Event

_FIRST_FIELD = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:data|event|id|retry)?:")


class EventParser(typing.Protocol):
    """Finds the events of one stream, in bytes that are split anywhere. It never raises."""

    @property
    def breaches(self) -> Sequence[Breach]: ...

    def feed(self, chunk: bytes) -> list[Event]: ...

    def finish(self) -> list[Event]:
        """The events that only the end of a whole body completes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Framing:
    media_type: str
    holds: Callable[[bytes, bool], bool]  # whether a body is such a stream, given whether a stream was asked for
    parser: Callable[[], EventParser]
    write: Callable[[bytes, str | None, Delivery], bytes]  # an event, from its data and its name
    is_asked_for: Callable[[str], bool] = lambda _url: True
    brackets: tuple[bytes, bytes, bytes] = (b"", b"", b"")  # what stands before, between and after the events
    is_binary: bool = False  # then its bytes cannot be edited as text

    def events(self, chunks: Iterable[bytes]) -> tuple[list[Event], Sequence[Breach]]:
        parser = self.parser()
        events = [event for chunk in chunks for event in parser.feed(chunk)]
        return events + parser.finish(), parser.breaches

    def sound_frames(self, body: bytes) -> list[Event]:
        """The events of a binary stream that has no damage. None of any other, whose bytes have to do as they are."""
        events, breaches = self.events([body]) if self.is_binary else ([], ())
        return [] if breaches else events

    def each_written(self, events: Sequence[tuple[bytes, str | None]], delivery: Delivery) -> list[bytes]:
        """The bytes of each event, without the bracket that closes the stream."""
        first, between, _ = self.brackets
        return [(between if place else first) + self.write(*event, delivery) for place, event in enumerate(events)]


def shown(data: bytes) -> str:
    return clip(data.decode(errors="replace"), 300) or "(empty)"


def with_escaped(characters: str, data: bytes) -> bytes:
    """JSON in which these are escapes. Some readers take them for line ends, and some vendors never send them raw."""
    for character in characters:
        data = data.replace(character.encode(), b"\\u%04x" % ord(character))
    return data


def not_utf8(around: bytes | None) -> list[Breach]:
    return [Breach("wire.not-utf8", "The stream is not valid UTF-8.", (repr(around),))] if around else []


class _ServerSentEvents:
    def __init__(self) -> None:
        self._parser = sse.Parser()
        self._unterminated: Event | None = None

    def feed(self, chunk: bytes) -> list[Event]:
        return self._parser.feed(chunk)

    def finish(self) -> list[Event]:
        self._unterminated = self._parser.finish()
        return [self._unterminated] if self._unterminated else []

    @property
    def breaches(self) -> list[Breach]:
        found = []
        if self._unterminated and self._unterminated.data.strip() == "[DONE]":
            message = "No blank line follows `[DONE]`, so a client that follows the standard discards it."
            found.append(Breach("stream.no-done-marker", message))
        elif self._unterminated:
            message = "No blank line ends the last event, so a client that follows the standard discards it."
            found.append(Breach("stream.unterminated", message, (clip(self._unterminated.data, 200),)))
        found += not_utf8(self._parser.bad_utf8)
        if self._parser.stray_line:
            message = "The stream has a line that is neither a field nor a comment, which clients drop."
            found.append(Breach("stream.stray-line", message, (shown(self._parser.stray_line),)))
        return found


def _write_event(data: bytes, name: str | None, delivery: Delivery) -> bytes:
    comment = b": still working" + delivery.newline * 2 if delivery.comments else b""
    if delivery.padded_data and data.endswith(b"}"):
        data = data[:-1] + b"     }"
    return comment + sse.write_event(data, name, newline=delivery.newline, tight=delivery.tight)


SSE = Framing(
    media_type="text/event-stream",
    holds=lambda body, _asked: bool(_FIRST_FIELD.match(body, 0, 4096)),
    parser=_ServerSentEvents,
    write=_write_event,
)
