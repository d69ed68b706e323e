"""Reading an Interactions stream: follow the tables, and add the events up to an interaction."""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Failure, Request
from turnproof.jsonio import Object, as_object, as_text, quote, without_none
from turnproof.protocols.base import Reading
from turnproof.protocols.common import DONE, Breaches, EventShapes, event_object, read_failure
from turnproof.protocols.excerpts import quote_both
from turnproof.protocols.interactions.lifecycle import EVENTS, INTERACTION, OLDER_EVENTS
from turnproof.protocols.interactions.reply import check_older_revision, reply_in
from turnproof.protocols.interactions.steps import SHAPES
from turnproof.protocols.interactions.streamed_steps import StreamedSteps
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.sse import Event


class InteractionStream:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches)
        self._steps = StreamedSteps(self._breaches)
        self._state = START
        self._last_event = ""
        self._interaction: Object = {}
        self._failure: Failure | None = None

    @property
    def has_content(self) -> bool:
        return self._steps.has_content

    def feed(self, event: Event) -> None:
        data = None if event.data == DONE else event_object(event, self._breaches)
        if data is None or self._state == "failed":
            return
        name = self._name_of(event, data)
        if name in OLDER_EVENTS:
            check_older_revision(f"the event `{name}`", self._request, self._breaches)
            name, data = OLDER_EVENTS[name], _in_todays_form(data)
        elif name in SHAPES and name in EVENTS:
            self._shapes.check(name, data, f"`{name}`")
        if name not in EVENTS:
            return
        if self._state == CLOSED:
            message = f"`{name}` came after `interaction.completed`."
            self._breaches.add("stream.out-of-order", message, subject="after the end")
            return
        self._state = INTERACTION.step(self._state, EVENTS[name]) or self._recover(name)
        self._last_event = name
        if name == "error":
            self._failure = read_failure(data)
        elif EVENTS[name] == "step events":
            self._steps.feed(name, data)
        else:
            self._update(as_object(data.get("interaction")) or data)  # bare fields are a fault, and still tell

    def _name_of(self, event: Event, data: Object) -> str:
        """Google's SDK goes by `event_type` alone, so the `event:` line may be absent."""
        name = as_text(data.get("event_type"))
        if not name and data.get("error"):  # a gateway's own error envelope still tells why the turn failed
            return "error"
        if not name:
            self._breaches.add("wire.shape", "An event has no `event_type`.", quote(data, 300), subject="event_type")
        return name or event.name or ""

    def _recover(self, name: str) -> str:
        if self._state == START:
            self._breaches.add("stream.no-start", f"The stream begins with `{name}`, not `interaction.created`.")
        else:
            self._breaches.add("stream.out-of-order", f"`{name}` came a second time.", subject=name)
        return INTERACTION.step("open", EVENTS[name]) or "open"

    def _update(self, fields: Object) -> None:
        first_id, later_id = self._interaction.get("id"), fields.get("id")
        if first_id and later_id and first_id != later_id:
            was, became = quote_both(first_id, later_id)
            message = f"The interaction's id is {was} at first and then {became}."
            self._breaches.add("stream.response-id-changed", message)
        self._interaction |= without_none({**fields, "id": later_id or None})

    def finish(self) -> Reading:
        items, breaches = self._steps.items(), self._breaches
        interaction = {**self._interaction, "steps": [dict(item.raw or {}) for item in items]}
        if self._state != CLOSED:
            interaction.pop("status", None)
        reply = reply_in(interaction, items, self._request, breaches)
        if self._failure:
            reply = replace(reply, stop="failed", failure=self._failure)
        elif self._state != CLOSED:
            last = f"Its last event is `{self._last_event}`." if self._last_event else "It has no known event."
            breaches.add("stream.no-end", f"The stream ended without `interaction.completed`. {last}")
        elif reply.stop is None:
            breaches.add("stream.no-end", "`interaction.completed` came, but without the status of a finished one.")
        elif reply.stop in ("end", "calls"):
            self._steps.check_closed()
        return Reading(reply, tuple(breaches), interaction)


def _in_todays_form(data: Object) -> Object:
    """An event of the older revision, in which `content.start` had `content`, and text was no step."""
    content = as_object(data.get("content"))
    if content.get("type") == "text":
        content = {"type": "model_output", "content": [content]}
    return {**data, "step": content}
