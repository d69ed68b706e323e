"""One request to the model, beside all that it should hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from turnproof.conversation import Call, Item, Message, Request, Result, Tool, Unknown, kind_of, offered, words_of
from turnproof.judge.carrying import without_fields
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.traces import Traces, can_be_traced, is_content
from turnproof.judge.translating import Translation
from turnproof.protocols.kinds import Detail, KnownDetails
from turnproof.protocols.open_calls import keeps_call_open, results_of_open_calls
from turnproof.protocols.tool_servers import RESULT_IMAGE
from turnproof.transcript.offers import counterpart, hands_on, has_vendors_tools
from turnproof.transcript.speech import passes_of
from turnproof.transcript.turns import ModelRequest, ObservedTurn


class ModelView:
    """`shown` is what the model got, and `expected` is the history that it should have got."""

    def __init__(
        self,
        turn: ObservedTurn,
        request: ModelRequest,
        history: list[ExpectedItem],
        pass_number: int,
        known: KnownDetails,
        added_by_server: frozenset[str] = frozenset(),
    ) -> None:
        """`added_by_server` is for a capture, which may lack the earlier turns that would show it."""
        assert request.shown
        self.turn, self.request, self.pass_number = turn, request, pass_number
        self.shown: Request = request.shown
        self.upstream = request.protocol
        self.same_protocol = request.protocol is turn.protocol
        self._history = history
        self._known = known
        self._added_by_server = added_by_server.union(*(earlier.added_by_server for earlier in turn.ancestors()))
        if self._added_by_server:
            history = [self._as_the_model_gave_it(entry) for entry in history]
        self.expected = [*_optional_before_compaction(self._without_results_as_text(history)), *self._earlier_passes()]

    def _without_results_as_text(self, history: list[ExpectedItem]) -> list[ExpectedItem]:
        """Another protocol has no place for the late result of an open call, so a user's message may tell it."""
        if self.same_protocol:
            return history
        told = " ".join(words_of(item) for item in self.shown.items if kind_of(item) == "user")
        late_results = results_of_open_calls([entry.item for entry in history])
        as_text = {id(result) for result in late_results if result.output and result.output in told}
        return [entry for entry in history if id(entry.item) not in as_text]

    def _as_the_model_gave_it(self, entry: ExpectedItem) -> ExpectedItem:
        """A server may take out again what it has put into an earlier item."""
        item = entry.item
        is_new = entry.turn == self.turn.number and self.turn.attempt.control != "captured"
        if is_new or not isinstance(item, Unknown):
            return entry
        raw = without_fields(item.raw, self._added_by_server - {"id"})
        return replace(entry, item=replace(item, raw=raw))

    def _earlier_passes(self) -> list[ExpectedItem]:
        """What the model has said in this turn so far, where the server runs tools and asks it again."""
        turn = self.turn
        if not (turn.said and self.pass_number):
            return []
        entries = []
        for earlier in passes_of(turn.plan, turn.said.items)[: self.pass_number]:
            entries += [ExpectedItem(item, turn.number) for item in earlier.items]
        return entries

    @cached_property
    def sent_tools(self) -> tuple[Tool, ...]:
        """The tools that the client offers, in its request and in its history, and that have to reach the model."""
        tools = offered(self.turn.request.tools, _required_items(self.expected))
        return tuple(tool for tool in tools if f"tool:{tool.kind}" not in self.stays_at_server)

    @cached_property
    def stays_at_server(self) -> frozenset[str]:
        """The features that need not go on: what the server itself put into replies, and the tools that it runs."""
        tool_servers = self.turn.protocol.extensions.tool_servers
        if not (tool_servers and self.turn.plan.servers):
            return self._added_by_server
        if self.same_protocol and hands_on(self.shown):
            return self._added_by_server
        return self._added_by_server | tool_servers.features

    @cached_property
    def history_details(self) -> list[Detail]:
        """The details of the history that have to reach the model."""
        details = []
        for detail in self.turn.protocol.kinds.of_items(_required_items(self._history), self._known):
            is_extension = ":" in detail.name  # a vendor's own type, which a server may keep to itself
            if not is_extension and detail.feature not in self.stays_at_server:
                details.append(replace(detail, value=without_fields(detail.value, self._added_by_server)))
        return details

    @cached_property
    def arrived_details(self) -> list[Detail]:
        return self.upstream.kinds.of_items(self.shown.items)

    @cached_property
    def _arrived_features(self) -> frozenset[str]:
        return frozenset(detail.feature for detail in self.arrived_details)

    def traces_of(self, sent: Sequence[Detail]) -> Traces:
        arrived: list[object] = [self.request.hop.body]
        if self.shown.continues:  # then the mock holds items that the body does not have
            arrived += [item.entry for item in self.shown.items]
        return Traces(sent, arrived)

    @cached_property
    def history_traces(self) -> Traces:
        return self.traces_of(self.history_details)

    def is_native(self, detail: Detail) -> bool:
        """Whether a detail has to arrive as it is. A server may translate an item or a part for any model."""
        if not self.same_protocol:
            return False
        if not is_content(detail) or detail.feature in self._arrived_features:
            return True
        is_record = detail.name in self.turn.protocol.kinds.names("records")
        if is_record and all(tool.is_plain for tool in self.shown.tools):
            return False  # it records the use of a tool that this model does not have
        is_translated = can_be_traced(detail) and not self.history_traces.lack(detail)
        return not is_translated and has_vendors_tools(self.turn.plan, self.shown)

    @cached_property
    def native_items(self) -> frozenset[str]:
        """As features, the types of item that are compared one by one."""
        items = [detail for detail in self.history_details if detail.sort == "item"]
        return frozenset(detail.feature for detail in items if self.is_native(detail))

    @cached_property
    def translation(self) -> Translation | None:
        """The items and parts of the history that the server may have put in another form, if there are any."""
        translated = [detail for detail in self.history_details if is_content(detail) and not self.is_native(detail)]
        if not self.same_protocol:
            items = [entry.item for entry in self._history]
            of_open_calls = [*filter(keeps_call_open, items), *results_of_open_calls(items)]
            translated += [Detail("item", "open call", item.raw) for item in of_open_calls]
        return Translation(translated) if translated else None

    def is_served(self, call: Call) -> bool:
        """Whether a call in the shown history is to a tool that the server runs."""
        called = [Tool(call.name, namespace=call.namespace)]
        if any(counterpart(tool, called) for tool in self.sent_tools):
            return False
        for server in self.turn.plan.servers:
            for tool in server.tools:
                as_offered = counterpart(tool, self.shown.offered, home=server.label)
                if call.name.endswith(tool.name) or (as_offered and as_offered.name == call.name):
                    return True
        return False

    def without_served_calls(self, items: list[Item]) -> list[Item]:
        if not self.turn.plan.servers:
            return items
        served = {item.call_id for item in items if isinstance(item, Call) and self.is_served(item)}
        others = [item for item in items if not (isinstance(item, Call | Result) and item.call_id in served)]
        if any(server.style == "image" for server in self.turn.plan.servers):
            return [item for item in others if not _holds_result_image(item)]
        return others


def _holds_result_image(item: Item) -> bool:
    """Where a result cannot hold an image, a server may send that in a user message."""
    return isinstance(item, Message) and any(url.endswith(RESULT_IMAGE) for url in item.images)


def _required_items(history: Sequence[ExpectedItem]) -> list[Item]:
    return [entry.item for entry in history if not entry.optional]


def _optional_before_compaction(history: list[ExpectedItem]) -> list[ExpectedItem]:
    """The vendors ignore all before the last compaction item, so a server that leaves that out has lost nothing."""
    compactions = [index for index, entry in enumerate(history) if kind_of(entry.item) == "compaction"]
    if not compactions:
        return history
    start = compactions[-1]
    ignored = [replace(entry, optional=True) for entry in history[:start]]
    return ignored + history[start:]
