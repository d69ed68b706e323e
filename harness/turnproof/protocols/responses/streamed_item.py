"""One item of a stream: its parts or arguments as they accumulate, and whether its views agree."""

from __future__ import annotations

from dataclasses import dataclass, field

from turnproof.conversation import Call, Item, Message, Reasoning, words_of
from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text, quote, same_text
from turnproof.protocols.common import Breaches, arguments_text
from turnproof.protocols.excerpts import quote_both
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.responses.items import read_item
from turnproof.protocols.responses.lifecycle import ARGUMENTS, PART, Inner

_CALL_FIELDS = {"function_call": "arguments", "custom_tool_call": "input"}
KNOWN_TYPES = ("message", "reasoning", *_CALL_FIELDS)


@dataclass(slots=True)
class _Text:
    """A part's text or a call's arguments."""

    state: str = START
    opening: str = ""
    deltas: list[str] = field(default_factory=list)
    declared: list[tuple[str, str]] = field(default_factory=list)  # each done event, with the value it gave

    @property
    def joined(self) -> str:
        return self.opening + "".join(self.deltas)

    @property
    def value(self) -> str:
        return self.declared[-1][1] if self.declared else self.joined


class StreamedItem:
    def __init__(self, added: Object, position: int, breaches: Breaches, *, announced: bool = True) -> None:
        self.added = added
        self.position = position
        self.announced = announced  # False when no `output_item.added` came: all else about it follows from that
        self.type = as_text(added.get("type"))
        self.state = "open"
        self.done: Object | None = None
        self.outcome = ""  # `completed` or `failed`, once an event of its own type has said so
        self._texts: dict[tuple[str, int], _Text] = {}
        self._breaches = breaches

    def feed(self, name: str, inner: Inner, event: Object) -> None:
        index = as_int(event.get(f"{inner.holder}_index")) or 0
        text = self._texts.get((inner.holder, index))
        if text is None:
            text = self._open_text(name, inner, index)
        is_part = inner.holder in ("content", "summary")
        state = (PART if is_part else ARGUMENTS).step(text.state, inner.step)
        text.state = state or self._recover(name, inner, text.state)
        if inner.step == "delta":
            text.deltas.append(as_text(event.get("delta")))
        elif (value := _text_of(event.get(inner.value))) is not None:
            if inner.step == "part.added":
                text.opening = value
            else:
                text.declared.append((name, value))

    def _open_text(self, name: str, inner: Inner, index: int) -> _Text:
        expected = sum(holder == inner.holder for holder, _ in self._texts)
        if index != expected and self.type == "message":
            message = f"`{name}` gives part number {expected} of its item the index {index}."
            self._breaches.add("stream.index-wrong", message, subject="part")
        text = self._texts[inner.holder, index] = _Text(opening=as_text(self.added.get(inner.holder)))
        return text

    def _recover(self, name: str, inner: Inner, state: str) -> str:
        """Report an event that its table does not allow, and find the state that it implies."""
        if state == START:
            # OpenAI's reference lets reasoning text stream without a part around it.
            if self.announced and (self.type == "message" or inner.holder == "summary"):
                message = f"`{name}` came for a part that was never added."
                self._breaches.add("stream.not-opened", message, subject=f"{inner.holder} part")
        elif state == "open" and inner.step == "part.done":
            self._lacks("the `done` event of its text")
        else:
            message = f"`{name}` came when its part or arguments had already begun or ended."
            self._breaches.add("stream.out-of-order", message, subject="part")
            return state
        return {"delta": "open", "done": "filled", "part.done": CLOSED}[inner.step]

    def close(self, done: Object) -> None:
        self.done, self.state = done, CLOSED
        if self.type not in KNOWN_TYPES or not self.announced:
            return
        compare_identity(self.added, done, "`output_item.added`", "`output_item.done`", self._breaches)
        if self.added.get("id") and not done.get("id"):
            message = f"The item that was added as {quote(self.added['id'])} has no id in `output_item.done`."
            self._breaches.add("stream.item-id-changed", message, quote(done, 300), subject="id")
        for (holder, index), text in self._texts.items():
            self._check_ended(holder, text)
            self._compare_views(text, self._final_text(done, holder, index))
        self._check_had_deltas(done)

    def _check_ended(self, holder: str, text: _Text) -> None:
        if text.state == CLOSED:
            return
        if holder in _CALL_FIELDS.values():
            self._lacks("the `done` event of its arguments")
        elif self.type == "message":
            self._lacks("`content_part.done`" if text.declared else "the `done` event of its text")

    def _final_text(self, done: Object, holder: str, index: int) -> str | None:
        """What `output_item.done` has for a streamed part, or for the streamed arguments."""
        if holder in _CALL_FIELDS.values():
            return _text_of(done.get(holder))
        # A server may skip indexes, so a part is found by its rank.
        indexes = sorted(number for name, number in self._texts if name == holder)
        rank, parts = indexes.index(index), as_list(done.get(holder))
        final = _text_of(parts[rank]) if rank < len(parts) else None
        if final is None and self.type == "message":
            return ""
        return final

    def _check_had_deltas(self, done: Object) -> None:
        if any(text.deltas or text.opening for text in self._texts.values()):
            return
        if self.type == "reasoning" and not self._texts:  # reasoning may come whole, unless a part was opened for it
            return
        whole = _content(read_item(done))
        if whole.strip() not in ("", "{}", _content(read_item(self.added)).strip()):
            message = f"A `{self.type}` item's content came in no delta."
            rule = "stream.no-text-deltas" if self.type == "message" else "stream.no-deltas"
            self._breaches.add(rule, message, quote(whole), subject=self.type)

    def _compare_views(self, text: _Text, final: str | None) -> None:
        """The deltas, each `done` event and the finished item all have to give the same text."""
        views = []  # each a label and a text
        if text.deltas:
            views.append(("the deltas", text.joined))
        for event_name, value in text.declared:
            views.append((f"`{event_name.removeprefix('response.')}`", value))
        if final is not None:
            views.append(("`output_item.done`", final))
        if not views:
            return
        first_label, first_value = views[0]
        for label, value in views[1:]:
            if not same_text(first_value, value):
                width = max(len(label), len(first_label))
                first, second = quote_both(first_value, value)
                lines = (f"{first_label:<{width}}  {first}", f"{label:<{width}}  {second}")
                message = f"In a `{self.type}` item, {first_label} and {label} differ."
                self._breaches.add("stream.delta-mismatch", message, *lines, subject=self.type)
                return

    def _lacks(self, what: str) -> None:
        if self.announced:
            self._breaches.add("stream.no-done-event", f"A `{self.type}` item ended without {what}.", subject=what)

    def item(self) -> Item:
        """The item as the stream gave it: from its done event, or else from its deltas."""
        if self.done is not None:
            return read_item(self.done)
        built = dict(self.added)
        content_type = "reasoning_text" if self.type == "reasoning" else "output_text"
        for holder, part_type in {"content": content_type, "summary": "summary_text"}.items():
            texts = [text.value for (name, _), text in self._texts.items() if name == holder]
            if texts:
                built[holder] = [{"type": part_type, "text": text} for text in texts]
        for holder in _CALL_FIELDS.values():
            if arguments := self._texts.get((holder, 0)):
                built[holder] = arguments.value
        return read_item(built)


def _text_of(value: Json) -> str | None:
    """The text of a part, or of a field that should be a string."""
    part = as_object(value)
    text = part.get("text", part.get("refusal")) if "type" in part else value
    return arguments_text(text) if isinstance(text, str | dict) else None


def _content(item: Item) -> str:
    return words_of(item) if isinstance(item, Call | Message | Reasoning) else ""


def compare_identity(first: Object, second: Object, here: str, there: str, breaches: Breaches) -> None:
    """Two views of one item have to name it alike. An absent id is a matter of shape."""
    for key, rule in (
        ("type", "stream.item-changed"),
        ("name", "stream.item-changed"),
        ("call_id", "stream.call-id-changed"),
        ("id", "stream.item-id-changed"),
    ):
        before, after = as_text(first.get(key)), as_text(second.get(key))
        if before and after and before != after:
            subject = f"The `{key}` of the call to `{first['name']}`" if first.get("name") else f"An item's `{key}`"
            was, became = quote_both(before, after)
            message = f"{subject} is {was} in {here} and {became} in {there}."
            breaches.add(rule, message, subject=key, instance=before if key == "call_id" else "")
            return


def compare_content(streamed: Item, final: Item, breaches: Breaches) -> None:
    if type(streamed) is not type(final) or isinstance(streamed, Reasoning):
        return
    before, after = _content(streamed), _content(final)
    if not same_text(before, after):
        was, became = quote_both(before, after)
        lines = (f"streamed  {was}", f"final     {became}")
        message = "An item of the final response differs from the one that was streamed."
        breaches.add("stream.final-mismatch", message, *lines, subject=type(final).__name__.lower())
