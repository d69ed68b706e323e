"""What an imported scenario spells out in the recording's protocol, since neutral tools and items cannot hold it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from turnproof.conversation import Item, Tool, Unknown, from_model, is_system
from turnproof.jsonio import Json, Object, as_object, as_text, objects
from turnproof.protocols.base import Protocol
from turnproof.protocols.spelling import ID_FIELDS, rewritten
from turnproof.recordings.recorded_requests import is_for_a_run
from turnproof.transcript.turns import ObservedTurn

# A run would have the server call a real MCP server, or look up what only the recorded server had.
_NOT_FOR_A_RUN = re.compile(r"tool:mcp.*|item:item_reference")
_OF_THE_CLIENT = re.compile(r".*_(output|response)|additional_tools|compaction.*")


class Speller:
    """With `any_protocol` it spells nothing out. Either way it notes the features that it leaves out."""

    def __init__(self, protocol: Protocol, *, any_protocol: bool) -> None:
        self.protocol = protocol
        self.left_out: set[str] = set()
        self.is_on = protocol.extensions.spellings is not None and not any_protocol
        self._ids: dict[str, str] = {}

    def keeps(self, features: Iterable[str]) -> bool:
        """Whether there is something to spell out, and all of it can be."""
        wanted = set(features)
        impossible = set(filter(_NOT_FOR_A_RUN.fullmatch, wanted)) if self.is_on else wanted
        self.left_out |= impossible
        return bool(wanted) and not impossible

    def kept(self, items: Iterable[Item]) -> list[Item]:
        """Without the items of other types that cannot be spelt out."""
        return [item for item in items if not isinstance(item, Unknown) or self.keeps([f"item:{item.type}"])]

    def by_model(self, item: Item) -> bool:
        if not isinstance(item, Unknown):
            return from_model(item)
        if "role" in (entry := item.entry or {}):
            return bool(entry["role"] == "assistant")
        return not _OF_THE_CLIENT.fullmatch(item.type) or entry.get("execution") == "server"

    def keeps_tool(self, tool: Tool) -> bool:
        if tool.raw is None and self.is_on:  # an option stands for it, such as `web_search_options`
            return False
        details = (detail.feature for detail in self.protocol.kinds.of_tool(tool))
        return self.keeps(details if tool.is_plain else [f"tool:{tool.kind}"])

    def keeps_inputs(self, inputs: Sequence[Item]) -> bool:
        features = [detail.feature for detail in self.protocol.kinds.of_items(inputs)]
        if any(item.parts for item in inputs):
            features.append("texts in several parts")
        # Where the history has no place for one, the neutral writer moves a system message to the front.
        is_moved = "system-items" not in self.protocol.features and any(map(is_system, inputs))
        if is_moved:
            features.append("the place of a system message")
        if any(map(from_model, inputs)):
            features.append("assistant messages that the client wrote")
        return self.keeps(features)

    def keeps_output(self, item: Item) -> bool:
        ids = [call.get("id") for call in objects((item.entry or {}).get("tool_calls"))]
        if not all(ids) or len(set(map(str, ids))) < len(ids):  # no result could name such a call
            return False
        own = item if self.is_in_one_message else replace(item, message=None)
        return self.keeps(detail.feature for detail in self.protocol.kinds.of_items([own]))

    def output_entry(self, item: Item) -> Mapping[str, Json]:
        return (item.entry if self.is_in_one_message else item.raw) or {}

    @property
    def is_in_one_message(self) -> bool:
        return "item-order" not in self.protocol.features

    def spelt(self, entry: Mapping[str, Json], labels: Mapping[str, str] | None = None) -> Item:
        """An item that is written as this entry. Each id gets its label, or else a short stand-in."""

        def change(key: str, text: str) -> str:
            if key not in ID_FIELDS or not text:
                return text
            return (labels or {}).get(text) or self.stand_in(text)

        return Unknown(as_text(entry.get("type")), raw=rewritten(entry, change), raw_protocol=self.protocol.name)

    def has_stand_in(self, given: str) -> bool:
        return given in self._ids

    def stand_in(self, given: str) -> str:
        prefix = re.match(r"[a-z]{2,9}(?=[_-])", given)
        return self._ids.setdefault(given, f"{prefix[0] if prefix else 'id'}_{len(self._ids) + 1}")

    def raw(self, turn: ObservedTurn) -> Object:
        """The options that neutral ones do not hold. They tie a scenario to no protocol, so they are always kept."""
        body, kinds, spellings = turn.attempt.hop.body, turn.protocol.kinds, turn.protocol.extensions.spellings
        raw = {}
        for detail in kinds.of_options(body):
            name = detail.name.partition(".")[0]
            if not is_for_a_run(name):
                self.left_out.add(f"option:{name}")
            elif name != "tool_choice":
                raw[name] = body[name]
        if "thinking" in raw:
            raw["thinking"] = {"budget_tokens": None, **as_object(raw["thinking"])}  # in place of our own
        field = (spellings and spellings.instructions_field) or ""
        has_more_than_text = any(block.keys() - {"type", "text"} for block in objects(body.get(field)))
        if has_more_than_text or turn.request.instruction_parts:
            raw[field] = body[field]
        return {turn.protocol.name: raw} if raw else {}

    def headers(self, turn: ObservedTurn) -> Object:
        """Those that switch features of the protocol on."""
        sent = turn.exchange.request_headers
        return {name: sent[name].strip() for name in self.protocol.kinds.names("headers") if as_text(sent.get(name))}
