"""Reading a Converse stream: follow the tables, and add the events up to a message."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from turnproof.conversation import Call, Failure, Item, Message, Reply, Request
from turnproof.jsonio import Object, as_int, as_object, as_text, dig, parse_or_none, quote, without_none
from turnproof.protocols.base import Reading
from turnproof.protocols.bedrock.history import SHAPES, read_block
from turnproof.protocols.bedrock.lifecycle import BLOCK, MESSAGE, STEPS
from turnproof.protocols.bedrock.reply import read_usage
from turnproof.protocols.common import Breaches, EventShapes, event_object, read_failure
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.sse import Event
from turnproof.protocols.stop_reasons import read_stop

_JOINED = ("text", "toolUse", "reasoningContent")  # the kinds of block whose deltas add up


@dataclass(slots=True)
class _ConverseBlock:
    kind: str
    start: Object
    state: str = START
    deltas: list[Object] = field(default_factory=list)

    def _joined(self, *place: str) -> str:
        return "".join(as_text(dig(delta, [self.kind, *place])) for delta in self.deltas)

    def item(self) -> Item:
        if self.kind == "toolUse":
            arguments = self._joined("input") or "{}"
            item = read_block({"toolUse": {**self.start, "input": as_object(parse_or_none(arguments))}})
            return replace(item, arguments=arguments) if isinstance(item, Call) else item
        if self.kind != "reasoningContent":
            return read_block({self.kind: self._joined() if self.kind == "text" else self.start})
        if redacted := self._joined("redactedContent"):
            return read_block({self.kind: {"redactedContent": redacted}})
        thought = without_none({"text": self._joined("text"), "signature": self._joined("signature") or None})
        return read_block({self.kind: {"reasoningText": thought}})


class ConverseStream:
    def __init__(self, _request: Request) -> None:
        self.has_content = False
        self._breaches = Breaches()
        self._shapes = EventShapes(SHAPES, self._breaches)
        self._state = START
        self._blocks: list[_ConverseBlock] = []
        self._by_index: dict[int | None, _ConverseBlock] = {}
        self._ending: Object = {}  # the fields of `messageStop` and `metadata`
        self._failure: Failure | None = None

    def feed(self, event: Event) -> None:
        data, name = event_object(event, self._breaches), event.name or ""
        if data is None or self._failure:
            return
        if name.endswith("Exception"):
            self._failure = replace(read_failure(data), code=name)
        elif not name:
            self._breaches.add("stream.event-name-wrong", "A frame has no `:event-type` header.", quote(data, 300))
        elif name in STEPS:
            self._shapes.check(name, data, f"`{name}`")
            self._state = MESSAGE.step(self._state, STEPS[name]) or self._recover(name)
            if STEPS[name] == "block events":
                self._block_event(name, data)
            elif name != "messageStart":
                self._ending |= data

    def _recover(self, name: str) -> str:
        if self._state == START:
            self._breaches.add("stream.no-start", f"The stream begins with `{name}`, not `messageStart`.")
            return MESSAGE.step("open", STEPS[name]) or "open"
        if name == "messageStart":
            self._breaches.add("stream.out-of-order", "`messageStart` came a second time.", subject=name)
        elif STEPS[name] == "block events":
            self._breaches.add("stream.out-of-order", f"`{name}` came after `messageStop`.", subject="after the end")
        else:
            self._breaches.add("stream.finish-repeated", f"`{name}` came a second time.")
        return self._state

    def _block_event(self, name: str, data: Object) -> None:
        index, given = as_int(data.get("contentBlockIndex")), as_object(data.get("start") or data.get("delta"))
        kind, value = next(iter(without_none(given).items()), ("", None))
        block = self._by_index.get(index)
        if name == "contentBlockStart":
            block = self._start(index, kind, as_object(value), data)
        elif kind in _JOINED and (block is None or block.kind != kind):
            block = self._begun_by_delta(index, kind, data)
        if block is None:
            return
        if (state := BLOCK.step(block.state, name)) is None:
            message = f"`{name}` came after its block was stopped."
            self._breaches.add("stream.out-of-order", message, quote(data, 300), subject="after the block")
        block.state = state or block.state
        if name == "contentBlockDelta":
            block.deltas.append(given)
        self.has_content = self.has_content or bool(value)

    def _start(self, index: int | None, kind: str, start: Object, data: Object) -> _ConverseBlock:
        if index is not None and (known := self._by_index.get(index)) and known.kind == "toolUse":
            message = f"Two blocks have the index {index}."
            self._breaches.add("stream.index-wrong", message, quote(data, 300), subject="block")
        block = self._by_index[index] = _ConverseBlock(kind or "text", start)
        self._blocks.append(block)
        return block

    def _begun_by_delta(self, index: int | None, kind: str, data: Object) -> _ConverseBlock | None:
        if kind != "toolUse":
            block = self._by_index[index] = _ConverseBlock(kind, {})
            self._blocks.append(block)
            return block
        message = "Arguments came for a call that no `contentBlockStart` had opened."
        self._breaches.add("stream.not-opened", message, quote(data, 300), subject="block")
        return None

    def finish(self) -> Reading:
        every = (block.item() for block in self._blocks)
        items, breaches = tuple(item for item in every if item != Message("assistant", "")), self._breaches
        reason = as_text(self._ending.get("stopReason"))
        stop = "failed" if self._failure else read_stop(reason, items, breaches, any_model=True)
        left_open = [block for block in self._blocks if block.kind == "toolUse" and block.state != CLOSED]
        if stop is None:
            breaches.add("stream.no-end", "The stream ended without a `messageStop` that gives a reason.")
        elif stop == "calls" and left_open:
            message = "A call's block was started and never stopped."
            breaches.add("stream.not-closed", message, quote(left_open[0].start), subject="block")
        message_read = {"role": "assistant", "content": [dict(item.raw or {}) for item in items]}
        document = {**self._ending, "output": {"message": message_read}}
        reply = Reply("", items, stop, read_usage(document.get("usage")), self._failure)
        return Reading(reply, tuple(breaches), document)
