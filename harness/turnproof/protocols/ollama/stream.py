"""Ollama's reply as lines, and back. A call comes whole, on a line before the one that says `done`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import Object, as_list, as_object, as_text, quote
from turnproof.protocols.base import Frame, Reading
from turnproof.protocols.common import Breaches, EventShapes, event_object, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.ollama.history import SHAPES
from turnproof.protocols.ollama.lifecycle import REPLY
from turnproof.protocols.ollama.reply import line, reply_in, write_error, write_reply
from turnproof.protocols.sse import Event


def write_stream(reply: Reply, request: Request, delivery: Delivery) -> list[Frame]:
    final = write_reply(reply, request, delivery)
    message = final["message"]
    calls = message.get("tool_calls", [])
    batches = [calls] if calls and delivery.piece is None else [[call] for call in calls]
    thoughts, texts = (delivery.pieces(message.get(name, "")) for name in ("thinking", "content"))
    return [
        *(Frame(line(request, {"thinking": piece}), carries="reasoning") for piece in thoughts),
        *(Frame(line(request, {"content": piece}), carries="text") for piece in texts),
        *(Frame(line(request, {"tool_calls": batch}), carries="arguments") for batch in batches),
        Frame({**final, "message": line(request, {})["message"]}, finishes=True),
    ]


def write_stream_error(failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    return [Frame(write_error(failure))]


class OllamaStream:
    def __init__(self, request: Request) -> None:
        self.has_content = False
        self._request = request
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches)
        self._state = START
        self._texts: dict[str, list[str]] = {"thinking": [], "content": []}
        self._calls: list[Object] = []
        self._last: Object = {}
        self._failure: Failure | None = None

    def feed(self, event: Event) -> None:
        data = event_object(event, self._breaches)
        if data is None or self._failure:
            return
        if data.get("error"):
            kind = "error"
        elif data.get("done"):
            kind = "done"
        else:
            kind = "line"
        state = REPLY.step(self._state, kind)
        if state is None:
            message = "A line came after the one that says `done`."
            self._breaches.add("stream.out-of-order", message, quote(data, 300), subject="after the end")
        elif state == "failed":
            self._failure = read_failure(data)
        else:
            self._shapes.check("line", data, "a line")
            self._state, self._last = state, data
            self._add(as_object(data.get("message")))

    def _add(self, message: Object) -> None:
        for name, pieces in self._texts.items():
            pieces.append(as_text(message.get(name)))
        self._calls += as_list(message.get("tool_calls"))
        self.has_content = self.has_content or any(message.get(name) for name in (*self._texts, "tool_calls"))

    def finish(self) -> Reading:
        texts = {name: "".join(pieces) for name, pieces in self._texts.items()}
        document = {**self._last, "message": {"role": "assistant", **texts, "tool_calls": self._calls}}
        reply = reply_in(document, self._request)
        if self._failure:
            reply = replace(reply, stop="failed", failure=self._failure)
        elif self._state != CLOSED:
            self._breaches.add("stream.no-end", "The stream ended without a line that says `done`.")
        return Reading(reply, tuple(self._breaches), document)
