"""Building the request of a turn, from the scenario and the replies so far.

It takes three steps, which a caller makes in order:

1. `inputs` gives the turn's new items, with the server's own ids in place of the scenario's, and with the marker.
2. `request` adds the history, the tools and the options. It is still free of any protocol.
3. `outgoing` writes it in the case's protocol, and merges in the fields that the target and the scenario add.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from turnproof.clients.marking import marked_inputs, marked_tool
from turnproof.clients.sent_as import SentAsWriter, Stretch
from turnproof.clients.target_fields import default_output_limit, target_fields
from turnproof.conversation import Item, Options, Parent, Reasoning, Reply, Request, Result, Tool, Unknown, carried
from turnproof.jsonio import Json, Object, merged
from turnproof.protocols.base import Outgoing
from turnproof.protocols.spelling import with_ids
from turnproof.protocols.tool_servers import Declaration
from turnproof.scenario.client_spellings import spelt_as
from turnproof.scenario.model import UNKNOWN_CALL, SentAs, StretchKey, Turn
from turnproof.scenario.placeholders import named_items
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script, real_id, scripted_output, tool_credential
from turnproof.transcript.scripted import ScriptReader
from turnproof.transcript.turns import ObservedTurn

_TOKEN_CHECK_LIMIT = 16  # output tokens


class RequestBuilder:
    def __init__(
        self, script: Script, facts: TargetFacts, reader: ScriptReader, tool_url: Callable[[str, str], str]
    ) -> None:
        """`tool_url` gives a tool server's URL, from the case's marker and the server's label."""
        self._case = script.case
        self._protocol = script.case.protocol
        self._marker = script.marker
        self._facts = facts
        self._reader = reader
        self._tool_url = tool_url
        self._played = reader.observed.turns  # by number; the reader adds each turn once it has its reply
        self._continued: set[int] = set()  # the turns that a chained request has gone on from
        self._has_sent_as = any(self._protocol.name in turn.sent_as for turn in self._case.scenario.turns)
        self.sent: dict[int, tuple[Item, ...]] = {}  # the new items of each turn, to be resent
        self.conversations: dict[int | None, str] = {}  # the id of each turn's conversation
        self.reasoning = "reasoning" in self._case.features

    # Step 1

    def inputs(self, turn: Turn) -> tuple[Item, ...]:
        items: list[Item] = []
        for item in with_ids((*self._missing_from_parent(turn), *turn.inputs), self._real_id):
            if isinstance(item, Result) and not item.raw_protocol:
                item = replace(item, call_id=self._call_id(item), name=self._tool_name(item, turn))
            items.append(item)
        if self._marker:
            items = marked_inputs(items, self._marker)
        return (*self._approvals(turn), *items)

    def _real_id(self, stand_in: str) -> str:
        return self._reader.call_ids.get(stand_in) or real_id(stand_in, self._marker)

    def _call_id(self, result: Result) -> str:
        if result.call_id == UNKNOWN_CALL:
            return self._unknown_call()
        return self._reader.call_ids.get(result.call_id, result.call_id)

    def _tool_name(self, result: Result, turn: Turn) -> str:
        """A result that answers no call goes under the name of any tool."""
        call_id = self._call_id(result)
        earlier = self._played.get(turn.parent or 0)
        while earlier:
            for call in earlier.reply.calls:
                if call.call_id == call_id:
                    return call.name
            earlier = earlier.parent
        return turn.tools[0].name if turn.tools else ""

    def _missing_from_parent(self, turn: Turn) -> list[Item]:
        """Scripted items, such as a hosted tool's call, that the parent's reply lacked.

        They are sent all the same, as by a client that got them from another model.
        """
        parent = self._played.get(turn.parent or 0)
        if parent is None or parent.reply.calls:  # nothing may stand between a call and its result
            return []
        received = {item.type for item in parent.reply.items if isinstance(item, Unknown)}
        missing: list[Item] = []
        for item in parent.plan.output or ():
            if isinstance(item, Unknown) and item.raw_protocol == self._protocol.name and item.type not in received:
                missing.append(item)
        return missing

    def _approvals(self, turn: Turn) -> list[Item]:
        """The client's answers to the server's requests for leave to run a tool."""
        forms = self._protocol.extensions.tool_servers
        approvals: list[Item] = []
        for run in turn.approvals:
            assert forms and forms.write_approval
            is_approved = run.due == "now"
            entry = forms.write_approval(self._real_id(run.call.call_id), is_approved)
            approvals.append(Unknown(entry["type"], raw=entry, raw_protocol=self._protocol.name))
        return approvals

    # Step 2

    def request(self, turn: Turn, inputs: tuple[Item, ...]) -> Request:
        scenario = self._case.scenario
        parent = self._parent(turn)
        conversation = self._conversation(turn)
        server_has_history = parent or conversation
        return Request(
            model=self._facts.model,
            items=inputs if server_has_history else (*self._history(turn), *inputs),
            instructions=turn.instructions,
            tools=self._tools(turn),
            options=self._options(turn),
            stream=self._streams(turn),
            parent=parent,
            conversation=conversation,
            generate=turn.generate,
            compact=turn.compact,
            wants_reasoning=self.reasoning,
            verbatim=scenario.with_ids or scenario.resends_all,
            flavour=self._facts.flavour,
        )

    def token_check(self, turn: Turn, request: Request) -> Request:
        """A request with its history resent, and as cheap as may be.

        Behind a real model nobody sees the prompt, so the judge goes by its count of input tokens.
        """
        history = self._history(turn) if request.continues else []
        if "opening-thought" not in self._protocol.features:  # else a call is refused without its thought
            history = [item for item in history if not isinstance(item, Reasoning)]
        limit = request.options.max_output_tokens if self.reasoning else _TOKEN_CHECK_LIMIT
        store = False if "store" in self._protocol.features else None
        options = replace(request.options, max_output_tokens=limit, store=store)
        return replace(request, items=(*history, *request.items), parent=None, conversation=None, options=options)

    def _parent(self, turn: Turn) -> Parent | None:
        """The stored reply that the request goes on from, if it is chained."""
        if self._history_mode(turn) != "chained":
            return None
        if turn.flaw == "unknown-parent":
            return Parent(self.unknown_parent())
        if turn.parent is None:
            return None
        parent = self._played[turn.parent]
        is_stored = parent.plan.options.store is not False or turn.parent == self._reader.last_on_socket
        tests_absent_parent = turn.flaw in ("unstored-parent", "evicted-parent")
        if parent.plan.compact or not (is_stored or tests_absent_parent):
            return None
        # Where an id names a whole conversation, a second branch also has to name the item that it starts after.
        is_branching = turn.parent in self._continued and "sticky" in self._protocol.features
        self._continued.add(turn.parent)
        if is_branching and parent.reply.items:
            return Parent(parent.reply.id, parent.reply.items[-1].id)
        return Parent(parent.reply.id)

    def _conversation(self, turn: Turn) -> str | None:
        if self._history_mode(turn) != "conversation":
            return None
        if turn.flaw == "unknown-parent":
            return self.unknown_parent()
        return self.conversations.setdefault(turn.number, self.conversations.get(turn.parent, ""))

    def _earlier_turns(self, turn: Turn) -> list[ObservedTurn]:
        """Those that lead to this one, from the first."""
        parent = self._played.get(turn.parent or 0)
        return [*parent.ancestors(), parent] if parent else []

    def _history(self, turn: Turn) -> list[Item]:
        history: list[Item] = []
        for earlier in self._earlier_turns(turn):
            if earlier.plan.compact:  # its reply stands for all before it
                history = list(earlier.reply.items)
            else:
                history += self.sent[earlier.number]
                history += self._resent(earlier.reply)
        return history

    def _resent(self, reply: Reply) -> tuple[Item, ...]:
        """The items of a reply, as the client sends them back."""
        scenario = self._case.scenario
        items = carried(reply, unknown=scenario.resends_all)
        if scenario.by_reference:
            return tuple(map(_as_reference, items))
        return tuple(items)

    def _tools(self, turn: Turn) -> tuple[Tool, ...]:
        tools = list(turn.tools)
        if self._marker:
            tools = [marked_tool(tool, self._marker) for tool in tools]
        for raw in self._tool_servers(turn).tools:
            tools.append(Tool("", raw=raw, raw_protocol=self._protocol.name))
        return tuple(tools)

    def _tool_servers(self, turn: Turn) -> Declaration:
        forms = self._protocol.extensions.tool_servers
        if not (forms and turn.servers):
            return Declaration([])
        servers = []
        for server in turn.servers:
            servers.append((server, self._tool_url(self._marker, server.label), tool_credential(self._marker)))
        return forms.declare(servers)

    def _options(self, turn: Turn) -> Options:
        options = turn.options
        asks_for_reasoning = self.reasoning or options.reasoning_effort
        if self._facts.tools_need_no_reasoning and turn.tools and not asks_for_reasoning:
            options = replace(options, reasoning_effort="none")
        return replace(options, max_output_tokens=options.max_output_tokens or default_output_limit(self._facts))

    def _sent_as(self, turn: Turn) -> SentAs:
        given = turn.sent_as.get(self._protocol.name, SentAs())
        return given.in_mode("stream" if self._case.stream else "plain")

    def _history_mode(self, turn: Turn) -> str:
        return self._sent_as(turn).history or self._case.history.value

    def _streams(self, turn: Turn) -> bool:
        spelt_out = self._sent_as(turn).stream
        if spelt_out is not None:
            return spelt_out
        return self._case.stream and not turn.compact

    # Step 3

    def outgoing(self, turn: Turn, request: Request, extra: Object) -> Outgoing:
        """`extra` is merged into the body. Only the scenario's own fields override it."""
        written = self._protocol.client_side.write_request(request)
        body = written.body or {}
        tool_servers = self._tool_servers(turn)
        additions = []
        if not turn.compact:
            additions.append(target_fields(self._facts, turn.options, body, reasoning=self.reasoning))
            additions.append(self._facts.prompt_body)
        for addition in (*additions, extra, tool_servers.body, turn.raw.get(self._protocol.name)):
            if addition:
                body = merged(body, addition)
        if self._has_sent_as and (stretches := self.stretches(turn, request)):
            body = self.sent_as_writer(request).body(body, self._sent_as(turn), list(stretches.values()))
        if spellings := self._case.scenario.spellings:
            body = spelt_as(body, spellings, self._protocol.name)

        path = written.path
        if self._facts.socket_wants_model and path == "/responses":
            path += "?" + urlencode({"model": request.model})
        headers = {**written.headers, **tool_servers.headers, **self._case.scenario.headers}
        return replace(written, path=path, body=body, headers=headers)

    def sent_as_writer(self, request: Request) -> SentAsWriter:
        return SentAsWriter(self._protocol, request, self._marker, self._real_id)

    def stretches(self, turn: Turn, request: Request) -> dict[StretchKey, Stretch]:
        """The request's items, cut into the stretches that `sent_as.py` describes.

        There are none if the items are not the turn's own history, as in a token check.
        """
        earlier = [] if request.continues else self._earlier_turns(turn)
        plans = [*(each.plan for each in earlier), turn]
        templates: dict[StretchKey, Json] = {}
        for plan in plans:
            templates |= self._sent_as(plan).stretches

        stretches: dict[StretchKey, Stretch] = {}
        position = 0
        for previous, plan in zip([None, *earlier], plans, strict=True):
            reply: tuple[Item, ...] = ()
            if previous:
                reply = self._resent(previous.reply)
                # A reply that has other items than the script's goes back as it came.
                is_as_scripted = named_items(reply).keys() == named_items(scripted_output(previous.plan)).keys()
                template = templates.get((plan.number, "reply")) if is_as_scripted else None
                stretches[plan.number, "reply"] = Stretch(reply, template)
            start = position + len(reply)
            position = start + len(self.sent.get(plan.number, ()))
            inputs = request.items[start:position]
            stretches[plan.number, "inputs"] = Stretch(inputs, templates.get((plan.number, "inputs")), follows=reply)
        return stretches if position == len(request.items) else {}

    # Ids that look like the server's own, and that it never gave out

    def unknown_parent(self) -> str:
        if self._case.conversation:
            return f"conv_{self._digest()[:48]}"
        prefix, _, rest = self._protocol.model_side.new_id("reply", Request("", ())).rpartition("_")
        return f"{prefix}_{self._digest()[: len(rest)]}"

    def _unknown_call(self) -> str:
        example = self._first_call_id()
        if not example:
            return f"call_{self._digest()[:24]}"
        prefix = re.sub(r"[A-Za-z0-9]*$", "", example[:24])
        return prefix + self._digest()[: max(9, len(example) - len(prefix))]

    def _first_call_id(self) -> str:
        for turn in self._played.values():
            if turn.reply.calls:
                return turn.reply.calls[0].call_id
        return ""

    def _digest(self) -> str:
        """Fresh in every run, as the server's ids are, and the same again in a replay."""
        reply_ids = [turn.reply.id for turn in self._played.values()]
        return hashlib.sha256(repr([self._marker, reply_ids[:1]]).encode()).hexdigest()


def _as_reference(item: Item) -> Item:
    if not item.id:
        return item
    return Unknown("item_reference", raw={"type": "item_reference", "id": item.id})
