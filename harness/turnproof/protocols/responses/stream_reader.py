"""Reading a Responses stream: follow the tables, accumulate the items, and compare them with the final response."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from turnproof.conversation import Failure, Item, Message, Reasoning, Reply, Request, Unknown, kind_of
from turnproof.jsonio import Object, as_int, as_object, as_text, letters, quote
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.common import DONE, Breaches, EventShapes, event_object, read_failure
from turnproof.protocols.excerpts import quote_both
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.responses.items import KINDS, SHAPES, has_agent
from turnproof.protocols.responses.lifecycle import INNER_EVENTS, ITEM, RESPONSE, RESPONSE_EVENTS, Inner
from turnproof.protocols.responses.reply import read_response
from turnproof.protocols.responses.streamed_item import (
    KNOWN_TYPES,
    StreamedItem,
    compare_content,
    compare_identity,
)
from turnproof.protocols.sse import Event

_CALLS = {"function_call", "custom_tool_call"}
_ITEM_EVENTS = ("response.output_item.added", "response.output_item.done")
_OPENINGS = {letters(name): name for name in (*_ITEM_EVENTS, *INNER_EVENTS) if name.endswith(".added")}


class ResponsesStream:
    def __init__(self, _request: Request) -> None:
        self.has_content = False
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches, wrapper="item.")
        self._state = START
        self._id = ""
        self._sequence = -1
        self._last_event = ""
        self._misspelt = ""  # a sentence on an opening event that no client knows
        self._items: list[StreamedItem] = []
        self._by_id: dict[str, StreamedItem] = {}
        self._by_index: dict[int, StreamedItem] = {}
        self._failure: Failure | None = None
        self._final: Reply | None = None
        self._document: Object = {}
        self._bare: Object | None = None  # a whole response that came as an event's data

    def feed(self, event: Event) -> None:
        if event.data == DONE:
            if self._state == "open":
                self._last_event = DONE
            return
        data = event_object(event, self._breaches)
        if data is None:
            return
        name = as_text(data.get("type"))
        if name == "error" or (not name and data.get("error")):
            self._failure = self._failure or read_failure(data)
            self._state = RESPONSE.step(self._state, "error") or self._state
        elif has_agent(data) and name not in RESPONSE_EVENTS:
            self.has_content = True
        elif inner := INNER_EVENTS.get(name):
            if self._admit(event, data, name, "item events", inner.shape):
                self._inside_item(name, inner, data)
        elif name in _ITEM_EVENTS:
            if self._admit(event, data, name, "item events", "event.item"):
                self._item_event(name, data)
        elif step := RESPONSE_EVENTS.get(name):
            if self._admit(event, data, name, step, "event.response"):
                self._response_event(name, step, as_object(data.get("response")))
        elif name.startswith(tuple(KINDS.names("events"))):
            self._progress(name, data)
        elif letters(name) in _OPENINGS:
            self._misspelt = f"The event `{_OPENINGS[letters(name)]}` is misspelt as `{name}`."
        elif not name and data.get("object") == "response" and data.get("status") == "completed":
            self._bare = data
        elif not name and event.name not in ("ping", "keepalive"):
            self._breaches.add("wire.shape", "An event has no `type`.", quote(data, 300), subject="type")

    def _admit(self, event: Event, data: Object, name: str, step: str, shape: str) -> bool:
        """Check what every known event shares. False if the event comes too late to count."""
        breaches = self._breaches
        if self._state == CLOSED:
            breaches.add("stream.out-of-order", f"`{name}` came after `{self._last_event}`.", subject="after the end")
            return False
        self._last_event = name
        self._shapes.check(shape, data, f"`{name}`")
        if event.name is None:
            breaches.add("stream.no-event-name", "Events have no `event:` line.")
        elif event.name != name:
            breaches.add("stream.event-name-wrong", f"The `event:` line says `{event.name}` on a `{name}` event.")
        self._check_sequence(name, data)
        self._state = RESPONSE.step(self._state, step) or self._recover(name, step)
        return True

    def _check_sequence(self, name: str, data: Object) -> None:
        sequence = as_int(data.get("sequence_number"))
        if sequence is None:
            self._breaches.add("stream.sequence", f"`{name}` has no `sequence_number`.")
        elif sequence <= self._sequence:
            self._breaches.add("stream.sequence", f"`{name}` has sequence number {sequence}, after {self._sequence}.")
        self._sequence = self._sequence if sequence is None else sequence

    def _progress(self, name: str, data: Object) -> None:
        """An event that only tells how far an item is. No client needs one, so nothing about it is a `must`."""
        self._check_sequence(name, data)
        item = self._by_id.get(as_text(data.get("item_id")))
        if item is None or item.position != as_int(data.get("output_index")):
            subject, problem = "place", "names no item that was added, by its `item_id` and its `output_index`"
        elif item.state == CLOSED or item.outcome:
            subject, problem = "late", f"came after its item was {item.outcome or 'done'}"
        else:
            item.outcome = next((end for end in ("completed", "failed") if name.endswith(end)), "")
            return
        self._breaches.add("stream.event-misplaced", f"`{name}` {problem}.", quote(data, 300), subject=subject)

    def _recover(self, name: str, step: str) -> str:
        if self._state == START:
            self._breaches.add("stream.no-start", f"The stream begins with `{name}`, not `response.created`.")
        elif self._state == "failing":
            self._breaches.add("stop.inconsistent", f"`{name}` follows an `error` event.", subject="after error")
        else:
            self._breaches.add("stream.out-of-order", f"`{name}` came a second time.", subject=name)
        return RESPONSE.step("open", step) or "open"

    def _response_event(self, name: str, step: str, response: Object) -> None:
        response_id = as_text(response.get("id"))
        if self._id and response_id and response_id != self._id:
            was, became = quote_both(self._id, response_id)
            message = f"The response is {was} at first and {became} in `{name}`."
            self._breaches.add("stream.response-id-changed", message)
        self._id = response_id or self._id
        if self._state != CLOSED:
            return
        self._document, self._final = response, read_response(response, self._breaches)
        status = response.get("status")
        if status != step and status in (*RESPONSE_EVENTS.values(), "cancelled"):  # any other is a matter of shape
            self._breaches.add("stop.inconsistent", f"`{name}` holds a response that is `{status}`.", subject="event")
        if step == "failed":
            self._failure = self._failure or self._final.failure or Failure("The response failed.")

    def _item_event(self, name: str, data: Object) -> None:
        raw, index = as_object(data.get("item")), as_int(data.get("output_index"))
        if name.endswith("added"):
            known = self._by_id.get(_name_of(raw))
            if known and index == known.position:
                self._breaches.add("stream.out-of-order", "An item was added twice.", quote(raw), subject=name)
            else:
                self._check_index(name, index, self._open(raw, index))
            return
        item = self._find(name, _name_of(raw), index, raw)
        self._check_index(name, index, item)
        if ITEM.step(item.state, "output_item.done"):
            item.close(raw)
            self._check_order_of_ends(item)
            self.has_content = self.has_content or item.type in KNOWN_TYPES
        else:
            self._breaches.add("stream.out-of-order", "An item was done twice.", quote(raw), subject=name)

    def _check_order_of_ends(self, item: StreamedItem) -> None:
        """Calls that were made together may end in any order."""
        if item.type not in KNOWN_TYPES:
            return
        for later in self._items[item.position + 1 :]:
            if later.state == CLOSED and later.type in KNOWN_TYPES and not {item.type, later.type} <= _CALLS:
                lines = (f"done first  {later.position}  {later.type}", f"done later  {item.position}  {item.type}")
                message = f"A `{item.type}` item is done only after the `{later.type}` item that follows it."
                self._breaches.add("stream.done-reordered", message, *lines)

    def _inside_item(self, name: str, inner: Inner, data: Object) -> None:
        item_id, index = as_text(data.get("item_id")), as_int(data.get("output_index"))
        item = self._find(name, item_id, index, {"type": inner.item_type, "id": item_id})
        self._check_index(name, index, item)
        if item_id and item.added.get("id") and item_id != item.added["id"]:
            was, became = quote_both(item.added["id"], item_id)
            message = f"`{name}` names the item {became}, which was added as {was}."
            self._breaches.add("stream.item-id-changed", message, subject="id")
        if ITEM.step(item.state, "part and argument events"):
            item.type = item.type or inner.item_type or ""
            item.feed(name, inner, data)
            self.has_content = self.has_content or (inner.step == "delta" and bool(data.get("delta")))
        else:
            message = f"`{name}` came after its item was done."
            self._breaches.add("stream.out-of-order", message, quote(data, 300), subject="after the item")

    def _open(self, raw: Object, index: int | None, *, announced: bool = True) -> StreamedItem:
        item = StreamedItem(raw, len(self._items), self._breaches, announced=announced)
        self._items.append(item)
        if item_id := _name_of(raw):
            self._by_id[item_id] = item
        self._by_index[item.position if index is None else index] = item
        return item

    def _find(self, name: str, item_id: str, index: int | None, like: Object) -> StreamedItem:
        """The item that an event belongs to: by its id, else its index, else the latest one that fits."""
        indexed = self._by_index.get(index) if index is not None else None
        if indexed and item_id and _name_of(indexed.added) == item_id:
            return indexed
        if item_id in self._by_id:
            return self._by_id[item_id]
        kind = as_text(like.get("type"))
        latest = self._items[-1] if self._items else None
        item = indexed or latest
        if item and item.state != CLOSED and (not kind or not item.type or item.type == kind):
            return item
        message = f"`{name}` came for an item that no `response.output_item.added` had opened."
        self._breaches.add("stream.not-opened", message, subject="item")
        return self._open({**like, "id": item_id}, index, announced=False)

    def _check_index(self, name: str, index: int | None, item: StreamedItem) -> None:
        if index not in (None, item.position):
            message = f"`{name}` has `output_index` {index} for the item at position {item.position}."
            self._breaches.add("stream.index-wrong", message, subject="item")

    def finish(self) -> Reading:
        streamed = tuple(item.item() for item in self._items)
        if self._failure:
            if self._final is None and self._id:
                self._breaches.add("stream.no-failed-event", "No `response.failed` follows the error.")
            reply = replace(self._final or Reply(self._id), items=streamed, stop="failed", failure=self._failure)
        elif self._final is None and self._bare:
            message = "The stream ends with a bare response object, in place of a `response.completed` event."
            self._breaches.add("stream.no-end", message, quote(self._bare, 300))
            self._document, reply = self._bare, read_response(self._bare, self._breaches)
        elif self._final is None:
            last = f"Its last event is `{self._last_event}`." if self._last_event else "It has no known event."
            self._breaches.add("stream.no-end", f"The stream ended without a terminal event. {last}")
            reply = Reply(self._id, streamed)
        else:
            items = self._reconcile(streamed, self._final)
            calls = self._final.stop == "end" and Reply(items=items).calls
            reply = replace(self._final, items=items, stop="calls" if calls else self._final.stop)
        return Reading(reply, tuple(map(self._with_reason, self._breaches)), self._document, streamed)

    def _with_reason(self, breach: Breach) -> Breach:
        if breach.rule == "stream.not-opened" and self._misspelt:
            return replace(breach, message=self._misspelt, evidence=(breach.message, *breach.evidence))
        return breach

    def _reconcile(self, streamed: tuple[Item, ...], final: Reply) -> tuple[Item, ...]:
        """Compare the streamed items with the final ones, and return those that a client goes on with."""
        first, second = _comparable(streamed), _comparable(final.items)
        if list(map(type, first)) != list(map(type, second)):
            lines = (f"streamed  {_types(first)}", f"final     {_types(second)}")
            message = "The final response does not list the items that were streamed."
            lacking = Counter(map(kind_of, first)) - Counter(map(kind_of, second))
            self._breaches.extend(
                [Breach("stream.final-mismatch", message, lines, "items", field=min(lacking, default=""))]
            )
            return streamed if len(first) > len(second) else final.items
        for item in self._items:
            if item.state != CLOSED and item.announced and item.type in KNOWN_TYPES and final.stop != "limit":
                message = f"A `{item.type}` item was added and never done."
                self._breaches.add("stream.not-closed", message, quote(item.added), subject=item.type)
            elif item.state != CLOSED and item.announced and final.stop != "limit" and not has_agent(item.added):
                message = f"A `{item.type}` item was added and never done."
                self._breaches.add("stream.event-lost", message, quote(item.added), subject="done")
        for before, after in zip(first, second, strict=True):
            raw = dict(before.raw or {}), dict(after.raw or {})
            compare_identity(*raw, "the stream", "the final response", self._breaches)
            compare_content(before, after, self._breaches)
        # OpenAI encrypts reasoning anew for each event. Clients send back the value of `output_item.done`.
        signed = iter([item for item in streamed if isinstance(item, Reasoning)])
        return tuple(_signed(item, next(signed, item)) if isinstance(item, Reasoning) else item for item in final.items)


def _name_of(item: Object) -> str:
    """What later events call an item. llama.cpp gives a call no id, and uses its `call_id`."""
    return as_text(item.get("id")) or as_text(item.get("call_id"))


def _signed(final: Reasoning, streamed: Reasoning) -> Reasoning:
    return replace(final, signature=streamed.signature or final.signature)


def _comparable(items: tuple[Item, ...]) -> list[Item]:
    """Without vendors' own items, which OpenAI itself does not always close, and without blank messages."""
    return [
        item
        for item in items
        if not isinstance(item, Unknown) and not has_agent(dict(item.raw or {}))
        if not (isinstance(item, Message) and not item.text.strip())
    ]


def _types(items: list[Item]) -> str:
    return ", ".join(as_text((item.raw or {}).get("type")) or "?" for item in items) or "nothing"
