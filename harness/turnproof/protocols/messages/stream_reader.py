"""Reading a Messages stream: follow the tables, and add the events up to a message."""

from __future__ import annotations

from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import Object, as_object, as_text, objects, quote, without_none
from turnproof.protocols.base import Reading
from turnproof.protocols.common import DONE, Breaches, EventShapes, check_event_name, event_object, read_failure
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.messages.history import SHAPES
from turnproof.protocols.messages.lifecycle import MESSAGE, STEPS
from turnproof.protocols.messages.reply import read_usage
from turnproof.protocols.messages.streamed_blocks import StreamedBlocks
from turnproof.protocols.sse import Event
from turnproof.protocols.stop_reasons import read_stop


class MessagesStream:
    def __init__(self, _request: Request) -> None:
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches)
        self._blocks = StreamedBlocks(self._breaches)
        self._state = START
        self._last_event = ""
        self._message: Object = {}
        self._ending: Object = {}  # the fields that `message_delta` gives
        self._usage: Object = {}
        self._reason = ""
        self._failure: Failure | None = None

    @property
    def has_content(self) -> bool:
        return self._blocks.has_content

    def feed(self, event: Event) -> None:
        data = None if event.data == DONE else event_object(event, self._breaches)
        if data is None or self._state == "failed":
            return
        # As in Anthropic's SDK, the `event:` line stands in for a missing type.
        name = as_text(data.get("type")) or ("error" if data.get("error") else event.name or "")
        if event.name == "error":
            name = "error"
        step = STEPS.get(name)
        if step is None:
            if not name:
                self._breaches.add("wire.shape", "An event has no `type`.", quote(data, 300), subject="type")
            return
        if self._state == CLOSED:
            self._breaches.add("stream.out-of-order", f"`{name}` came after `message_stop`.", subject="after the end")
            return
        check_event_name(event, name, self._breaches)
        self._state, self._last_event = MESSAGE.step(self._state, step) or self._recover(name, step), name
        if name == "error":
            self._failure = read_failure(data)
            return
        self._shapes.check(name, data, f"`{name}`")
        if step == "block events":
            self._blocks.feed(name, data)
        elif name == "message_delta":
            self._update(as_object(data.get("delta")), data.get("usage"))
            self._ending |= without_none({**as_object(data.get("delta")), **data})
        elif name == "message_start" and not self._message:
            self._message = as_object(data.get("message"))
            self._update(self._message, self._message.get("usage"))
            for block in objects(self._message.get("content")):
                self._blocks.add_whole(block)

    def _recover(self, name: str, step: str) -> str:
        if self._state == START:
            self._breaches.add("stream.no-start", f"The stream begins with `{name}`, not `message_start`.")
        elif name == "message_start":
            self._breaches.add("stream.out-of-order", "`message_start` came a second time.", subject=name)
        elif self._reason:
            self._breaches.add(
                "stream.out-of-order", f"`{name}` came after the stop reason.", subject="after the reason"
            )
        return MESSAGE.step("open", step) or "open"

    def _update(self, fields: Object, usage: object) -> None:
        # Counts are totals so far, and one that is left out keeps its value.
        self._usage |= without_none(as_object(usage))
        reason = as_text(fields.get("stop_reason"))
        if reason and self._reason and not self._message.get("stop_reason"):
            if reason == self._reason:
                self._breaches.add("stream.finish-repeated", f"The stop reason {quote(reason)} came a second time.")
            else:
                message = f"The stop reason is {quote(self._reason)} at first and then {quote(reason)}."
                self._breaches.add("stop.inconsistent", message, subject="reason", change="changed")
        self._reason = reason or self._reason

    def finish(self) -> Reading:
        items, breaches = self._blocks.items(), self._breaches
        stop = "failed" if self._failure else read_stop(self._reason, items, breaches)
        if stop != "failed" and self._state != CLOSED:
            last = f"Its last event is `{self._last_event}`." if self._last_event else "It has no known event."
            breaches.add("stream.no-end", f"The stream ended without `message_stop`. {last}")
        elif stop is None:
            breaches.add("stream.no-end", "`message_stop` came, but no `message_delta` had given a stop reason.")
        elif stop not in ("failed", "limit"):
            self._blocks.check_closed()
        content = [dict(item.raw or {}) for item in items]
        ending = {key: value for key, value in self._ending.items() if key not in ("type", "delta")}
        message = {
            **self._message,
            **ending,
            "content": content,
            "stop_reason": self._reason or None,
            "usage": self._usage,
        }
        reply = Reply(as_text(message.get("id")), items, stop, read_usage(self._usage), self._failure)
        return Reading(reply, tuple(breaches), message)
