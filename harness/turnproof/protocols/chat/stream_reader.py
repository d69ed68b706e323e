"""Reading a Chat Completions stream: follow the tables, and add the chunks up to a completion."""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Failure, Request
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, objects, quote, without_none
from turnproof.protocols.base import Reading
from turnproof.protocols.chat.history import REASONING_FIELDS, SHAPES, is_mistral_model, read_words
from turnproof.protocols.chat.lifecycle import COMPLETION
from turnproof.protocols.chat.reply import check_call_list, read_completion
from turnproof.protocols.chat.streamed_calls import StreamedCalls
from turnproof.protocols.common import DONE, Breaches, EventShapes, event_object, read_failure, write_chunks
from turnproof.protocols.excerpts import quote_both
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.sse import Event

_NAMES_AN_ENTRY = ("index", "type", "id", "format")
_ADDED_UP = ("role", "content", "tool_calls", *REASONING_FIELDS)


class ChatStream:
    def __init__(self, request: Request) -> None:
        self.has_content = False
        self._request = request
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches)
        self._calls = StreamedCalls(self._breaches)
        self._state = START
        self._head: Object = {}  # the first chunk that has an id
        self._choice: int | None = None  # of several choices, the first to appear is followed
        self._has_role = False
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._reasoning_fields: list[str] = []
        self._with_call_list: Object = {}  # the last delta that has `tool_calls`
        self._further: Object = {}  # the other fields of the deltas, added up as OpenAI's SDK does
        self._reason = ""
        self._usage: Object | None = None
        self._failure: Failure | None = None

    def feed(self, event: Event) -> None:
        if event.data == DONE:
            # Clients stop reading here, whatever the state. `finish` says what was still missing.
            self._state = COMPLETION.step(self._state, "DONE") or CLOSED
            return
        chunk = event_object(event, self._breaches)
        if chunk is None:
            return
        failed = chunk.get("error") or chunk.get("object") == "error" or event.name == "error"
        if not failed and "choices" not in chunk and (event.name not in (None, "message") or "type" in chunk):
            return  # a vendor's own event, or a keep-alive
        if self._state == CLOSED:
            message = "A chunk came after `[DONE]`."
            self._breaches.add("stream.out-of-order", message, quote(chunk, 300), subject="after the end")
            if self._reason or self._failure:
                return
            self._state = "open"
        if failed:
            self._failure = self._failure or read_failure(chunk)
            self._state = COMPLETION.step(self._state, "error") or self._state
        elif self._state != "failed":
            self._chunk(chunk)

    def _chunk(self, chunk: Object) -> None:
        self._shapes.check("chunk", chunk, "a chunk")
        chunk_id, first_id = as_text(chunk.get("id")), as_text(self._head.get("id"))
        if not first_id:
            self._head = chunk
        elif chunk_id and chunk_id != first_id:
            was, became = quote_both(first_id, chunk_id)
            message = f"The completion is {was} at first and {became} in a later chunk."
            self._breaches.add("stream.response-id-changed", message)
        if not chunk.keys() <= self._head.keys():
            self._head = chunk | self._head
        if isinstance(usage := chunk.get("usage"), dict):
            self._usage = usage
        for choice in objects(chunk.get("choices")):
            index = as_int(choice.get("index"))
            if self._choice is None:
                self._choice = index
            if index in (None, self._choice):
                reason = as_text(choice.get("finish_reason"))
                self._delta(as_object(choice.get("delta")), finishing=bool(reason))
                if reason:
                    self._finish_reason(reason)

    def _delta(self, delta: Object, *, finishing: bool) -> None:
        if delta.get("role") and self.has_content and not self._has_role:
            self._breaches.add("wire.field-missing", "The `role` comes only after the first delta.", subject="role")
        self._has_role = self._has_role or bool(delta.get("role"))
        for key, more in delta.items():
            if key in _ADDED_UP or not more:
                continue
            self._further[key] = _added_up(self._further.get(key), more)
        if delta.get("tool_calls") is not None:
            self._with_call_list = delta
        text, reasoning = read_words(delta)
        fragments = objects(delta["tool_calls"]) if "tool_calls" in delta else []
        if not (text or reasoning or fragments):
            return
        if self._state == "finished":
            message = "A delta came after the finish reason."
            self._breaches.add("stream.finish-early", message, quote(delta, 300), subject="after the finish reason")
        self._state = COMPLETION.step(self._state, "delta") or "open"
        self.has_content = True
        if text:
            self._text.append(text)
        if reasoning:
            self._reasoning.append(reasoning)
            self._reasoning_fields = self._reasoning_fields or [field for field in REASONING_FIELDS if delta.get(field)]
        for fragment in fragments:
            self._calls.feed(fragment, finishing=finishing, by_mistral=is_mistral_model(self._request.model))

    def _finish_reason(self, reason: str) -> None:
        if state := COMPLETION.step(self._state, "finish_reason"):
            self._state = state
        elif reason == self._reason:
            self._breaches.add("stream.finish-repeated", f"The finish reason {quote(reason)} came a second time.")
        elif reason != "error":
            message = f"The finish reason is {quote(self._reason)} at first and then {quote(reason)}."
            self._breaches.add("stop.inconsistent", message, subject="reason", change="changed")
        self._reason = reason

    def finish(self) -> Reading:
        text, reasoning = "".join(self._text), "".join(self._reasoning)
        content = text if self._reasoning_fields else write_chunks(text, reasoning=reasoning)
        content = "" if text == self._further.get("refusal") else content
        message = {"role": "assistant", "content": content or None, **dict.fromkeys(self._reasoning_fields, reasoning)}
        message |= self._further
        calls = self._calls.whole()
        if not calls:
            check_call_list(self._with_call_list, self._breaches)
        choice = {
            "index": 0,
            "message": {**message, "tool_calls": calls} if calls else message,
            "finish_reason": None if self._failure else self._reason or None,
        }
        completion = {**self._head, "object": "chat.completion", "choices": [choice], "usage": self._usage}
        reply = read_completion(completion, self._request, self._breaches)
        if self._failure:
            reply = replace(reply, stop="failed", failure=self._failure)
        elif reply.stop is None:
            how = "`[DONE]` came" if self._state == CLOSED else "The stream ended"
            self._breaches.add("stream.no-end", f"{how} without a finish reason.")
        elif reply.stop != "failed":
            self._check_finished(cut=reply.stop == "limit")
        return Reading(reply, tuple(self._breaches), completion)

    def _check_finished(self, *, cut: bool) -> None:
        if not cut:
            self._calls.check_whole()
        if not self._has_role:
            self._breaches.add("stream.no-role", "No delta has a `role`.")
        if self._state != CLOSED:
            self._breaches.add("stream.no-done-marker", "No `[DONE]` follows the finish reason.")


def _added_up(so_far: Json, more: Json) -> Json:
    """Texts and lists grow. An entry with the `index` of the list's last one is a further piece of that."""
    if isinstance(so_far, str) and isinstance(more, str):
        return so_far + more
    if not (isinstance(so_far, list) and isinstance(more, list)):
        return more
    entries = list(so_far)
    for entry in more:
        last, piece = as_object(entries[-1]), as_object(entry)
        if "index" in piece and (piece["index"], piece.get("type")) == (last.get("index"), last.get("type")):
            grown = {key: _added_up(last.get(key), value) for key, value in piece.items() if key not in _NAMES_AN_ENTRY}
            entries[-1] = piece | last | without_none(grown)
        else:
            entries.append(entry)
    return entries
