"""Gemini streams server-sent events where the URL has `alt=sse`, and else one JSON array, entry by entry."""

from __future__ import annotations

from dataclasses import replace

from turnproof.jsonio import JsonError, as_list, parse, write
from turnproof.protocols.breach import Breach
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.framing import SSE, Framing, shown, with_escaped
from turnproof.protocols.sse import Event, write_event

_ESCAPED = "\x85\u2028\u2029"  # as protocol buffers are written in JSON


class _Array:
    """Only recordings and the mock's own replies have this form, so it is read when it is whole."""

    def __init__(self) -> None:
        self.breaches: list[Breach] = []
        self._chunks: list[bytes] = []

    def feed(self, chunk: bytes) -> list[Event]:
        self._chunks.append(chunk)
        return []

    def finish(self) -> list[Event]:
        body = b"".join(self._chunks)
        try:
            return [Event(write(entry)) for entry in as_list(parse(body))]
        except JsonError as error:
            self.breaches.append(Breach("wire.not-json", f"The stream is not JSON: {error}.", (shown(body[-300:]),)))
            return []


def _write_event(data: bytes, _name: str | None, delivery: Delivery) -> bytes:
    return write_event(with_escaped(_ESCAPED, data), newline=b"\r\n", tight=delivery.tight)


EVENTS = replace(
    SSE,
    is_asked_for=lambda url: "alt=sse" in url,
    write=_write_event,
)
ARRAY = Framing(
    media_type="application/json",
    holds=lambda body, _asked: body.lstrip().startswith(b"["),
    parser=_Array,
    write=lambda data, _name, _delivery: with_escaped(_ESCAPED, data) + b"\n",
    brackets=(b"[", b",\r\n", b"]"),
)
