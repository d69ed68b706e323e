"""Adding up the entries of a Mistral Conversations stream."""

from __future__ import annotations

from dataclasses import dataclass, field

from turnproof.jsonio import Object, as_int, as_text, quote
from turnproof.protocols.common import Breaches, arguments_text, read_chunks, write_chunks
from turnproof.protocols.excerpts import quote_both
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.mistral_conversations.lifecycle import ENTRIES

_EVENT_FIELDS = ("type", "output_index", "content_index", "content", "arguments")


@dataclass(slots=True)
class _StreamedEntry:
    kind: str
    position: int
    index: int
    state: str = START
    fields: Object = field(default_factory=dict)  # the first value that each was given
    text: list[str] = field(default_factory=list)  # content or arguments
    reasoning: list[str] = field(default_factory=list)
    images: list[str] = field(default_factory=list)

    def differs(self, name: str, data: Object) -> bool:
        first, later = self.fields.get(name), data.get(name)
        return bool(first and later and first != later)

    def whole(self) -> Object:
        entry = {"object": "entry", "type": self.kind, **self.fields}
        if self.kind == "message.output":
            entry["content"] = write_chunks("".join(self.text), self.images, "".join(self.reasoning))
        elif self.kind != "agent.handoff":
            entry["arguments"] = "".join(self.text)
        return entry


class StreamedEntries:
    def __init__(self, breaches: Breaches) -> None:
        self.has_content = False
        self._breaches = breaches
        self._entries: list[_StreamedEntry] = []
        self._by_id: dict[tuple[str, str], _StreamedEntry] = {}
        self._by_index: dict[int, _StreamedEntry] = {}

    def feed(self, name: str, data: Object) -> None:
        kind, _, step = name.rpartition(".")
        entry = self._find(kind, step, data)
        entry.state = ENTRIES[kind].step(entry.state, step) or self._recover(entry, name, step)
        self._check_identity(entry, data)
        for key, value in data.items():
            if value and key not in _EVENT_FIELDS:
                entry.fields.setdefault(key, value)
        if kind == "message.output":
            text, reasoning, images = read_chunks(data.get("content"))
            entry.reasoning.append(reasoning)
            entry.images += images
            self.has_content = self.has_content or bool(text or reasoning)
        else:
            text = arguments_text(data.get("arguments"))
            self.has_content = self.has_content or kind == "function.call"
        entry.text.append(text)

    def _find(self, kind: str, step: str, data: Object) -> _StreamedEntry:
        """The entry that an event belongs to: by its id, else by its index, which is all that Mistral's SDK reads."""
        entry_id, index = as_text(data.get("id")), as_int(data.get("output_index")) or 0
        indexed = self._by_index.get(index)
        entry = self._by_id.get((kind, entry_id))
        if entry and entry.index == index:
            return entry
        if indexed and indexed.kind == kind and step != "started" and not indexed.differs("tool_call_id", data):
            return indexed
        if entry and not entry.differs("tool_call_id", data):
            message = f"An entry that began at `output_index` {entry.index} goes on at {index}."
            self._breaches.add("stream.index-wrong", message, quote(data, 300), subject="entry")
            return entry
        if entry:
            self._breaches.add("id.item-repeated", f"Two entries share the id {quote(entry_id)}.")
        if indexed:
            message = f"Two entries share the `output_index` {index}."
            self._breaches.add("stream.index-wrong", message, quote(data, 300), subject="entry")
        entry = self._by_index[index] = _StreamedEntry(kind, len(self._entries), index)
        self._entries.append(entry)
        if entry_id:
            self._by_id[kind, entry_id] = entry
        return entry

    def _recover(self, entry: _StreamedEntry, name: str, step: str) -> str:
        if entry.state == START:
            message = f"`{name}` came for an entry that no `{entry.kind}.started` had opened."
            self._breaches.add("stream.not-opened", message, subject=entry.kind)
            return ENTRIES[entry.kind].step("open", step) or "open"
        when = "after its entry was done" if entry.state == CLOSED else "a second time"
        self._breaches.add("stream.out-of-order", f"`{name}` came {when}.", subject=name)
        return entry.state

    def _check_identity(self, entry: _StreamedEntry, data: Object) -> None:
        for name, rule, subject in (
            ("id", "stream.item-id-changed", "id"),
            ("tool_call_id", "stream.call-id-changed", f"call {entry.position}"),
            ("name", "stream.item-changed", "name"),
        ):
            if entry.differs(name, data):
                was, became = quote_both(entry.fields[name], data[name])
                message = f"An entry's `{name}` is {was} at first and then {became}."
                self._breaches.add(rule, message, subject=subject)

    def check_closed(self) -> None:
        for entry in self._entries:
            if entry.state != CLOSED and not ENTRIES[entry.kind].step(entry.state, "end of the response"):
                message = f"A `{entry.kind}` entry was started and never done."
                self._breaches.add("stream.not-closed", message, quote(entry.fields), subject=entry.kind)
            for name in ("tool_call_id", "name"):
                if entry.kind == "function.call" and name not in entry.fields:
                    self._breaches.add("wire.shape", f"No delta of a call gives its `{name}`.", subject=name)

    def whole(self) -> list[Object]:
        """The entries as a plain reply has them."""
        return [entry.whole() for entry in self._entries]
