"""Adding up the steps of an Interactions stream, also where they are opened, numbered or closed wrongly."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from turnproof.conversation import Call, Item
from turnproof.jsonio import Object, as_int, as_object, as_text, objects, parse_or_none, quote
from turnproof.protocols.common import Breaches, arguments_text
from turnproof.protocols.interactions.lifecycle import DELTAS, STEP
from turnproof.protocols.interactions.steps import read_steps, text_of
from turnproof.protocols.lifecycle import CLOSED


@dataclass(slots=True)
class _StreamedStep:
    fields: Object
    state: str = "open"
    announced: bool = True  # by a `step.start`
    pieces: list[str] = field(default_factory=list)  # of its text, its summary or its arguments

    def items(self) -> tuple[Item, ...]:
        raw, text = dict(self.fields), "".join(self.pieces)
        kind = raw.get("type")
        if text and kind == "function_call":
            (call,) = read_steps([{**raw, "arguments": as_object(parse_or_none(text))}], "assistant")
            assert isinstance(call, Call)
            return (replace(call, arguments=text),)
        if text and kind in ("model_output", "thought"):
            holder = "summary" if kind == "thought" else "content"
            others = [part for part in objects(raw.get(holder)) if part.get("type") != "text"]
            raw[holder] = [{"type": "text", "text": text_of(raw.get(holder)) + text}, *others]
        return read_steps([raw], "assistant")


class StreamedSteps:
    def __init__(self, breaches: Breaches) -> None:
        self.has_content = False
        self._breaches = breaches
        self._steps: list[_StreamedStep] = []
        self._by_index: dict[int | None, _StreamedStep] = {}

    def feed(self, name: str, data: Object) -> None:
        index, delta = as_int(data.get("index")), as_object(data.get("delta"))
        if name == "step.start":
            self._start(as_object(data.get("step")), index)
            return
        step = self._by_index.get(index)
        if step is None:
            message = f"`{name}` came for a step that no `step.start` had opened."
            self._breaches.add("stream.not-opened", message, quote(data, 300), subject="step")
        elif state := STEP.step(step.state, name):
            step.state = state
        else:
            message = f"`{name}` came after its step was stopped."
            self._breaches.add("stream.out-of-order", message, quote(data, 300), subject="after the step")
        kind = as_text(delta.get("type"))
        if kind in DELTAS:
            if holder := self._holder(step, index, DELTAS[kind], data):
                self._add(holder, delta)
        elif step and kind and kind == step.fields.get("type"):  # the whole step, as hosted tools give theirs
            step.fields |= delta

    def _start(self, raw: Object, index: int | None) -> None:
        known = self._by_index.get(index)
        if known and known.state != CLOSED and known.fields == raw:
            self._breaches.add("stream.out-of-order", "A step was started twice.", quote(raw), subject="started twice")
            return
        if known and index is not None:
            self._breaches.add("stream.index-wrong", f"Two steps share the index {index}.", quote(raw), subject="step")
        self._open(_StreamedStep(dict(raw)), index)
        self.has_content = self.has_content or any(raw.get(name) for name in ("content", "summary", "name"))

    def _open(self, step: _StreamedStep, index: int | None) -> _StreamedStep:
        self._by_index[index] = step
        self._steps.append(step)
        return step

    def _holder(self, step: _StreamedStep | None, index: int | None, kind: str, data: Object) -> _StreamedStep | None:
        """The step that takes a delta meant for one of type `kind`."""
        if step is not None:
            actual = step.fields.get("type")
            is_calls_signature = actual == "function_call" and data["delta"]["type"] == "thought_signature"
            if actual == kind or is_calls_signature or actual not in DELTAS.values():
                return step
            message = f"A delta of the type `{data['delta']['type']}` came for a `{actual}` step."
            self._breaches.add("stream.item-changed", message, quote(data, 300), subject="type")
        if kind == "function_call":
            return None  # arguments without an id and a name make no call
        return self._open(_StreamedStep({"type": kind}, announced=False), index)

    def _add(self, step: _StreamedStep, delta: Object) -> None:
        if signature := as_text(delta.get("signature")):
            step.fields["signature"] = signature
        piece = as_text(delta.get("text")) or text_of([delta.get("content")]) or arguments_text(delta.get("arguments"))
        step.pieces.append(piece)
        self.has_content = self.has_content or bool(piece)

    def check_closed(self) -> None:
        for step in self._steps:
            if step.state != CLOSED and step.announced:
                message = f"A {quote(step.fields.get('type'))} step was started and never stopped."
                self._breaches.add("stream.not-closed", message, quote(step.fields), subject="step")

    def items(self) -> list[Item]:
        items: list[Item] = []
        for step in self._steps:
            items += step.items()
        return items
