"""Gemini's reply as chunks, and back. Each chunk has the form of a whole reply."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import Object, as_object, quote
from turnproof.protocols.base import Carries, Frame, Reading
from turnproof.protocols.common import Breaches, EventShapes, event_object, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.gemini.fields import in_one_spelling
from turnproof.protocols.gemini.history import SHAPES
from turnproof.protocols.gemini.lifecycle import REPLY
from turnproof.protocols.gemini.pieces import whole_parts
from turnproof.protocols.gemini.reply import parts_of, reason_of, reply_in, write_error, write_reply
from turnproof.protocols.lifecycle import START
from turnproof.protocols.sse import Event


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    """Gemini may give parallel calls one chunk or several, and the finish reason beside them or afterwards."""
    final = write_reply(reply, request, delivery)
    chunks: list[tuple[list[Object], Carries | None]] = []  # the parts of each, and what they carry
    for part in parts_of(final):
        chunks += [([piece], carries) for piece, carries in _pieces(part, delivery)]
    is_whole = delivery.piece is None
    if is_whole and chunks:
        _, carries = chunks[-1]
        chunks = [(parts_of(final), carries)]
    finishes_with_content = chunks and (is_whole or delivery.usage == "inline")
    if not finishes_with_content:
        chunks.append(([{"text": ""}], None))

    # Each chunk counts the prompt, and the last one has all the counts.
    prompt_tokens = as_object(final.get("usageMetadata")).get("promptTokenCount")
    frames = []
    for number, (parts, carries) in enumerate(chunks, 1):
        is_last = number == len(chunks)
        candidate = {"content": {"parts": parts, "role": "model"}, "index": 0}
        if is_last:
            candidate = {**final["candidates"][0], **candidate}
        data = {**final, "candidates": [candidate]}
        if prompt_tokens and not is_last:
            data["usageMetadata"] = {"promptTokenCount": prompt_tokens, "totalTokenCount": prompt_tokens}
        frames.append(Frame(data, carries=carries, finishes=is_last))
    return frames


def _pieces(part: Object, delivery: Delivery) -> Iterator[tuple[Object, Carries]]:
    if "text" not in part:
        yield part, "arguments"
    for text in delivery.pieces(part.get("text", "")):
        yield {**part, "text": text}, "reasoning" if part.get("thought") else "text"


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(write_error(failure))]


class GeminiStream:
    def __init__(self, request: Request) -> None:
        self.has_content = False
        self._request = request
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches)
        self._state = START
        self._parts: list[Object] = []
        self._document: Object = {}
        self._reason = ""
        self._failure: Failure | None = None

    def feed(self, event: Event) -> None:
        data = in_one_spelling(event_object(event, self._breaches))
        if data is None or self._failure:
            return
        if data.get("error"):
            self._failure = read_failure(data)
            return
        self._shapes.check("chunk", data, "a chunk")
        parts, reason = [part for part in parts_of(data) if part not in ({}, {"text": ""})], reason_of(data)
        state = REPLY.step(self._state, "finishReason" if reason else "parts")
        if state is None and parts and not reason:  # older models give the reason in every chunk
            message = "Parts came after the finish reason."
            self._breaches.add("stream.finish-early", message, quote(data, 300), subject="after the reason")
        self._state, self._reason = state or self._state, reason or self._reason
        self._document |= data
        self._parts += parts
        self.has_content = bool(self._parts)

    def finish(self) -> Reading:
        parts = whole_parts(self._parts)
        reply = reply_in(self._document, parts, self._reason, self._request)
        if self._failure:
            reply = replace(reply, stop="failed", failure=self._failure)
        elif not self._reason:
            self._breaches.add("stream.no-end", "The stream ended without a `finishReason`.")
        candidate = {"content": {"parts": parts, "role": "model"}, "finishReason": self._reason}
        return Reading(reply, tuple(self._breaches), {**self._document, "candidates": [candidate]})
