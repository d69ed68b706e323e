"""Reading a Mistral Conversations stream: follow the tables, and add the events up to a response."""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Failure, Request
from turnproof.jsonio import Object, as_text, quote
from turnproof.protocols.base import Reading
from turnproof.protocols.common import DONE, Breaches, EventShapes, check_event_name, event_object, read_failure
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.mistral_conversations.entries import SHAPES
from turnproof.protocols.mistral_conversations.lifecycle import RESPONSE, STEPS
from turnproof.protocols.mistral_conversations.reply import read_response
from turnproof.protocols.mistral_conversations.streamed_entries import StreamedEntries
from turnproof.protocols.sse import Event


class ConversationStream:
    def __init__(self, _request: Request) -> None:
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches)
        self._entries = StreamedEntries(self._breaches)
        self._state = START
        self._last_event = ""
        self._response: Object = {"object": "conversation.response"}
        self._failure: Failure | None = None

    @property
    def has_content(self) -> bool:
        return self._entries.has_content

    def feed(self, event: Event) -> None:
        data = None if event.data == DONE else event_object(event, self._breaches)
        if data is None or self._state == "failed":
            return
        name = as_text(data.get("type"))
        if not name:
            # A gateway's own error envelope still tells why the turn failed.
            name = "conversation.response.error" if data.get("error") else event.name or ""
            if name in STEPS or not name:
                self._breaches.add("wire.shape", "An event has no `type`.", quote(data, 300), subject="type")
        step = STEPS.get(name)
        if step is None:
            return
        if self._state == CLOSED:
            self._breaches.add("stream.out-of-order", f"`{name}` came after the end.", subject="after the end")
            return
        if data.get("type") == name:
            check_event_name(event, name, self._breaches)
            self._shapes.check(name, data, f"`{name}`")
        self._state, self._last_event = RESPONSE.step(self._state, step) or self._recover(name, step), name
        if step == "entry events":
            self._entries.feed(name, data)
        elif step == "started":
            self._response.setdefault("conversation_id", data.get("conversation_id"))
        elif step == "done":
            self._response["usage"] = data.get("usage")
        else:
            self._failure = read_failure(data)

    def _recover(self, name: str, step: str) -> str:
        if self._state == START:
            message = f"The stream begins with `{name}`, not `conversation.response.started`."
            self._breaches.add("stream.no-start", message)
        else:
            self._breaches.add("stream.out-of-order", f"`{name}` came a second time.", subject=name)
        return RESPONSE.step("open", step) or "open"

    def finish(self) -> Reading:
        response = {**self._response, "outputs": self._entries.whole()}
        reply = read_response(response, self._breaches)
        if self._failure:
            reply = replace(reply, stop="failed", failure=self._failure)
        elif self._state == CLOSED:
            self._entries.check_closed()
        else:
            last = f"Its last event is `{self._last_event}`." if self._last_event else "It has no known event."
            self._breaches.add("stream.no-end", f"The stream ended without `conversation.response.done`. {last}")
            reply = replace(reply, stop=None)
        return Reading(reply, tuple(self._breaches), response)
