"""Adding up the blocks of a Messages stream, also where they are opened, numbered or closed wrongly."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from turnproof.conversation import Call, Item
from turnproof.jsonio import Object, as_int, as_list, as_object, as_text, parse_or_none, quote
from turnproof.protocols.common import Breaches
from turnproof.protocols.lifecycle import CLOSED, START
from turnproof.protocols.messages.history import read_block
from turnproof.protocols.messages.lifecycle import BLOCK, DELTAS

_KNOWN_TYPES = ("text", "thinking", "redacted_thinking", "tool_use")


@dataclass(slots=True)
class _StreamedBlock:
    start: Object
    state: str
    announced: bool = True
    pieces: dict[str, list[str]] = field(default_factory=dict)  # by the field of the delta

    def item(self) -> Item:
        raw = dict(self.start)
        for name in ("text", "thinking"):
            if name in self.pieces:
                raw[name] = as_text(raw.get(name)) + "".join(self.pieces[name])
        if "signature" in self.pieces:
            raw["signature"] = self.pieces["signature"][-1]  # SDKs replace it, and do not append
        arguments = "".join(self.pieces.get("partial_json", ()))
        if arguments:
            raw["input"] = as_object(parse_or_none(arguments))
        item = read_block(raw)
        return replace(item, arguments=arguments or item.arguments or "{}") if isinstance(item, Call) else item


class StreamedBlocks:
    def __init__(self, breaches: Breaches) -> None:
        self.has_content = False
        self._breaches = breaches
        self._blocks: list[_StreamedBlock] = []
        self._by_index: dict[int | None, _StreamedBlock] = {}
        self._latest: _StreamedBlock | None = None

    def add_whole(self, raw: Object) -> None:
        """A block that `message_start` already holds."""
        self._open(_StreamedBlock(raw, CLOSED), len(self._blocks))

    def feed(self, name: str, data: Object) -> None:
        index = as_int(data.get("index"))
        if name == "content_block_start":
            self._start(as_object(data.get("content_block")), index)
            return
        delta = as_object(data.get("delta"))
        kind, carrier = DELTAS.get(as_text(delta.get("type")), ("", ""))
        block = self._latest if index is None else self._by_index.get(index)
        if block is None:
            message = f"`{name}` came for a block that no `content_block_start` had opened."
            self._breaches.add("stream.not-opened", message, quote(data, 300), subject="block")
        else:
            self._step(block, name, data)
        if block and delta.get("type") == "citations_delta":
            block.start = {**block.start, "citations": [*as_list(block.start.get("citations")), delta.get("citation")]}
        elif block and delta.get("type") == "compaction_delta":
            block.start = {**block.start, **delta, "type": block.start.get("type")}
        if text := carrier and as_text(delta.get(carrier)):
            self.has_content = True
        if carrier and (block := self._holder(block, index, kind, data)) and text:
            block.pieces.setdefault(carrier, []).append(text)

    def _start(self, raw: Object, index: int | None) -> None:
        known = self._by_index.get(index)
        if known and known.state != CLOSED and known.start == raw:
            self._breaches.add("stream.out-of-order", "A block was started twice.", quote(raw), subject="started twice")
            return
        position = len(self._blocks)
        if index not in (None, position):
            message = f"The block at position {position} has the index {index}."
            self._breaches.add("stream.index-wrong", message, quote(raw), subject="block")
        self._open(_StreamedBlock(raw, BLOCK.step(START, "content_block_start") or START), index)
        self.has_content = self.has_content or any(raw.get(name) for name in ("text", "thinking", "name"))

    def _open(self, block: _StreamedBlock, index: int | None) -> None:
        self._by_index[len(self._blocks) if index is None else index] = self._latest = block
        self._blocks.append(block)

    def _step(self, block: _StreamedBlock, name: str, data: Object) -> None:
        state = BLOCK.step(block.state, name)
        if state is None:
            message = f"`{name}` came after its block was stopped."
            self._breaches.add("stream.out-of-order", message, quote(data, 300), subject="after the block")
            return
        block.state = state
        if block is not self._latest and self._latest and self._latest.announced:
            message = f"A {quote(block.start.get('type'))} block was still open when the next one started."
            self._breaches.add("stream.blocks-overlap", message, quote(data, 300))

    def _holder(
        self, block: _StreamedBlock | None, index: int | None, kind: str, data: Object
    ) -> _StreamedBlock | None:
        """The block that takes a delta meant for one of type `kind`."""
        if block is not None:
            actual = block.start.get("type")
            if actual == kind or actual not in _KNOWN_TYPES:
                return block
            message = f"A `{data['delta']['type']}` came for a `{actual}` block."
            self._breaches.add("stream.item-changed", message, quote(data, 300), subject="type")
        if kind == "tool_use":
            return None  # arguments without an id and a name make no call
        last = self._blocks[-1] if self._blocks else None
        if last and not last.announced and last.start["type"] == kind:
            return last
        stray = _StreamedBlock({"type": kind}, "open", announced=False)
        if block is None:
            self._open(stray, index)
        else:
            self._blocks.append(stray)
        return stray

    def check_closed(self) -> None:
        for block in self._blocks:
            if block.state != CLOSED and block.announced:
                message = f"A {quote(block.start.get('type'))} block was started and never stopped."
                self._breaches.add("stream.not-closed", message, quote(block.start), subject="block")
                return

    def items(self) -> tuple[Item, ...]:
        return tuple(block.item() for block in self._blocks)
