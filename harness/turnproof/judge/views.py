"""One request to the model, beside all that it should hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from turnproof.conversation import Call, Item, Request, Result, Tool, Unknown, kind_of, offered
from turnproof.judge.carrying import without_fields
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.traces import Traces, can_be_traced
from turnproof.judge.translating import Translation
from turnproof.protocols.kinds import Detail, KnownDetails
from turnproof.transcript.offers import counterpart, hands_on, has_vendors_tools
from turnproof.transcript.speech import passes_of
from turnproof.transcript.turns import ModelRequest, ObservedTurn


class ModelView:
    def __init__(
        self,
        turn: ObservedTurn,
        asked: ModelRequest,
        history: list[ExpectedItem],
        pass_number: int,
        known: KnownDetails,
    ) -> None:
        assert asked.shown
        self._known = known
        self.turn, self.asked, self.pass_number = turn, asked, pass_number
        self.shown: Request = asked.shown
        self.upstream = asked.protocol
        self.same_protocol = asked.protocol is turn.protocol
        earlier = passes_of(turn.plan, turn.said.items)[:pass_number] if turn.said and pass_number else []
        self._servers_own = frozenset[str]().union(*(each.added_by_server for each in turn.ancestors()))
        self._history = history
        history = list(map(self._as_the_model_gave_it, history)) if self._servers_own else history
        history = _since_compaction(history)
        self.expected = [*history, *(ExpectedItem(item, turn.number) for each in earlier for item in each.items)]

    def _as_the_model_gave_it(self, entry: ExpectedItem) -> ExpectedItem:
        """A server may take out again what it has put into an item."""
        item = entry.item
        if entry.turn == self.turn.number or not isinstance(item, Unknown):
            return entry
        return replace(entry, item=replace(item, raw=without_fields(item.raw, self._servers_own - {"id"})))

    @cached_property
    def sent_tools(self) -> tuple[Tool, ...]:
        """All that the client offers, in its request and in its history."""
        history = (entry.item for entry in self.expected if not entry.optional)
        tools = offered(self.turn.request.tools, history)
        return tuple(tool for tool in tools if f"tool:{tool.kind}" not in self.stays_at_server)

    @cached_property
    def stays_at_server(self) -> frozenset[str]:
        """The features that need not go on: what the server itself put into replies, and the tools that it runs."""
        forms = self.turn.protocol.tool_servers
        if forms and self.turn.plan.servers and not (self.same_protocol and hands_on(self.shown)):
            return self._servers_own | forms.features
        return self._servers_own

    @cached_property
    def history_details(self) -> list[Detail]:
        found = self.turn.protocol.kinds.of_items(
            (entry.item for entry in self._history if not entry.optional), self._known
        )
        # A type with a colon is a vendor's extension, which a server may keep to itself.
        due = (detail for detail in found if detail.feature not in self.stays_at_server and ":" not in detail.name)
        return [replace(detail, value=without_fields(detail.value, self._servers_own)) for detail in due]

    @cached_property
    def arrived_details(self) -> list[Detail]:
        return self.upstream.kinds.of_items(self.shown.items)

    @cached_property
    def _arrived_features(self) -> frozenset[str]:
        return frozenset(detail.feature for detail in self.arrived_details)

    def traces_of(self, sent: Sequence[Detail]) -> Traces:
        stored = [item.entry for item in self.shown.items if self.shown.continues]
        return Traces(sent, [self.asked.hop.body, *stored])

    @cached_property
    def history_traces(self) -> Traces:
        return self.traces_of(self.history_details)

    def is_native(self, detail: Detail) -> bool:
        """Whether a detail has to arrive as it is. A server may translate an item or a part for any model."""
        if not self.same_protocol or detail.sort not in ("item", "part"):
            return self.same_protocol
        if detail.feature in self._arrived_features:
            return True
        is_record = detail.name in self.turn.protocol.kinds.names("records")
        if is_record and all(tool.is_plain for tool in self.shown.tools):
            return False  # it tells of a tool that this model does not have
        is_translated = can_be_traced(detail) and not self.history_traces.lack(detail)
        return not is_translated and has_vendors_tools(self.turn.plan, self.shown)

    @cached_property
    def native_items(self) -> frozenset[str]:
        """As features, the types of item that are compared one by one."""
        return frozenset(each.feature for each in self.history_details if each.sort == "item" and self.is_native(each))

    @cached_property
    def translation(self) -> Translation | None:
        """Of the history's items and parts that the server may have put in another form, if there are any."""
        content = [detail for detail in self.history_details if detail.sort in ("item", "part")]
        translated = [detail for detail in content if not self.is_native(detail)]
        return Translation(translated) if translated else None

    def is_served(self, call: Call) -> bool:
        """Whether a call in the shown history is to a tool that the server runs."""
        if any(counterpart(tool, [Tool(call.name, namespace=call.namespace)]) for tool in self.sent_tools):
            return False
        served = [(tool, server.label) for server in self.turn.plan.servers for tool in server.tools]
        named = (counterpart(tool, self.shown.offered, home=label) for tool, label in served)
        return any(call.name.endswith(tool.name) for tool, _ in served) or call.name in {t.name for t in named if t}

    def without_served_calls(self, items: list[Item]) -> list[Item]:
        if not self.turn.plan.servers:
            return items
        served = {item.call_id for item in items if isinstance(item, Call) and self.is_served(item)}
        return [item for item in items if not (isinstance(item, Call | Result) and item.call_id in served)]


def _since_compaction(history: list[ExpectedItem]) -> list[ExpectedItem]:
    """The vendors ignore all before a compaction item, so a server that leaves that out has lost nothing."""
    places = [place for place, entry in enumerate(history) if kind_of(entry.item) == "compaction"]
    start = places[-1] if places else 0
    return [*(replace(entry, optional=True) for entry in history[:start]), *history[start:]]
