"""Making the request of a turn: from the scenario's stand-ins and the replies so far to what is sent."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from urllib.parse import urlencode

from turnproof.clients.marking import marked_inputs, marked_tool
from turnproof.clients.sent_as import SentAsWriter, Stretch
from turnproof.conversation import Item, Options, Parent, Reasoning, Reply, Request, Result, Tool, Unknown, carried
from turnproof.jsonio import Json, Object, as_int, merged
from turnproof.protocols.base import Outgoing
from turnproof.protocols.spelling import with_ids
from turnproof.protocols.tool_servers import Declaration
from turnproof.scenario.model import UNKNOWN_CALL, SentAs, StretchKey, Turn
from turnproof.scenario.placeholders import named_items
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script, real_id, scripted_output, tool_credential
from turnproof.transcript.scripted import ScriptReader

# The fields that stand for an option in any protocol, where they are not just its name.
_SPELLINGS = {
    "max_output_tokens": ("max_output_tokens", "max_completion_tokens", "max_tokens"),
    "stop": ("stop_sequences",),
    "response_schema": ("response_format", "format"),
    "reasoning_effort": ("effort",),
}


class RequestBuilder:
    def __init__(
        self, script: Script, facts: TargetFacts, reader: ScriptReader, tool_url: Callable[[str, str], str]
    ) -> None:
        """`tool_url` gives a tool server's URL, from the case's marker and its label."""
        self._tool_url = tool_url
        self._case, self._marker, self._facts, self._reader = script.case, script.marker, facts, reader
        self._turns = reader.observed.turns
        self._continued: set[int] = set()
        self.sent: dict[int, tuple[Item, ...]] = {}  # the new items of each turn, to be resent
        self.conversations: dict[int | None, str] = {}  # the id of each turn's conversation
        self.reasoning = "reasoning" in self._case.features
        self._is_literal = any(self._case.protocol.name in turn.sent_as for turn in self._case.scenario.turns)
        has_own_limit = any(facts.body.get(name) for name in _SPELLINGS["max_output_tokens"])
        self._default_limit = None if has_own_limit else facts.max_output_tokens

    def inputs(self, turn: Turn) -> tuple[Item, ...]:
        given = with_ids((*self._left_unsaid(turn), *turn.inputs), self._real_id)
        items = [replace(i, call_id=self._call_id(i)) if isinstance(i, Result) and not i.spelt_in else i for i in given]
        return (*self._approvals(turn), *(marked_inputs(items, self._marker) if self._marker else items))

    def _real_id(self, stand_in: str) -> str:
        return self._reader.call_ids.get(stand_in) or real_id(stand_in, self._marker)

    def _call_id(self, result: Result) -> str:
        if result.call_id == UNKNOWN_CALL:
            return self._unknown_call()
        return self._reader.call_ids.get(result.call_id, result.call_id)

    def _left_unsaid(self, turn: Turn) -> list[Item]:
        """The items of other types that the parent's reply lacks, as a client has them which has changed its model."""
        parent = self._turns.get(turn.parent or 0)
        if parent is None or parent.reply.calls:  # nothing may stand between a call and its result
            return []
        came = {item.type for item in parent.reply.items if isinstance(item, Unknown)}
        scripted = (item for item in parent.plan.output or () if isinstance(item, Unknown))
        return [item for item in scripted if item.spelt_in == self._case.protocol.name and item.type not in came]

    def _approvals(self, turn: Turn) -> Iterator[Item]:
        protocol = self._case.protocol
        for run in turn.approvals:
            assert protocol.tool_servers and protocol.tool_servers.write_approval
            entry = protocol.tool_servers.write_approval(self._real_id(run.call.call_id), run.due == "now")
            yield Unknown(entry["type"], raw=entry, spelt_in=protocol.name)

    def _declaration(self, turn: Turn) -> Declaration:
        forms, marker = self._case.protocol.tool_servers, self._marker
        if not (forms and turn.servers):
            return Declaration([])
        urls = (self._tool_url(marker, server.label) for server in turn.servers)
        return forms.declare([(*pair, tool_credential(marker)) for pair in zip(turn.servers, urls, strict=True)])

    def _tools(self, turn: Turn) -> tuple[Tool, ...]:
        own = (marked_tool(tool, self._marker) for tool in turn.tools) if self._marker else turn.tools
        name = self._case.protocol.name
        return (*own, *(Tool("", raw=raw, spelt_in=name) for raw in self._declaration(turn).tools))

    def request(self, turn: Turn, inputs: tuple[Item, ...]) -> Request:
        parent, options, scenario = self._parent(turn), turn.options, self._case.scenario
        if self._facts.tools_need_no_reasoning and turn.tools and not (self.reasoning or options.reasoning_effort):
            options = replace(options, reasoning_effort="none")
        conversation = self._conversation(turn) if self._history_mode(turn) == "conversation" else None
        return Request(
            model=self._facts.model,
            items=inputs if parent or conversation else (*self.history(turn), *inputs),
            instructions=turn.instructions,
            tools=self._tools(turn),
            options=replace(options, max_output_tokens=options.max_output_tokens or self._default_limit),
            stream=self._streams(turn),
            parent=parent,
            conversation=conversation,
            generate=turn.generate,
            compact=turn.compact,
            wants_reasoning=self.reasoning,
            verbatim=scenario.with_ids or scenario.resends_all,
            flavour=self._facts.flavour,
        )

    def _sent_as(self, turn: Turn) -> SentAs:
        given = turn.sent_as.get(self._case.protocol.name, SentAs())
        return given.in_mode("stream" if self._case.stream else "plain")

    def _history_mode(self, turn: Turn) -> str:
        return self._sent_as(turn).history or self._case.history

    def _streams(self, turn: Turn) -> bool:
        own = self._sent_as(turn).stream
        return self._case.stream and not turn.compact if own is None else own

    def sent_as_writer(self, request: Request) -> SentAsWriter:
        return SentAsWriter(self._case.protocol, request, self._marker, self._real_id)

    def stretches(self, turn: Turn, request: Request) -> dict[StretchKey, Stretch]:
        """Those that a request sends, in order. None of a token check, whose history is not the turn's own."""
        parent = self._turns.get(turn.parent or 0)
        earlier = [*parent.ancestors(), parent] if parent and not request.continues else []
        plans = [*(each.plan for each in earlier), turn]
        templates: dict[StretchKey, Json] = {}
        for plan in plans:
            templates |= self._sent_as(plan).stretches
        stretches: dict[StretchKey, Stretch] = {}
        reply: tuple[Item, ...] = ()
        start = 0
        for before, plan in zip([None, *earlier], plans, strict=True):
            if before:
                reply = tuple(self._resent(before.reply))
                # A reply that has other items than the script's goes back as it came.
                scripted = scripted_output(before.plan)
                is_as_scripted = named_items(reply).keys() == named_items(scripted).keys()
                template = templates.get((plan.number, "reply")) if is_as_scripted else None
                stretches[plan.number, "reply"] = Stretch(reply, template)
                start += len(reply)
            end = start + len(self.sent.get(plan.number, ()))
            inputs = request.items[start:end]
            stretches[plan.number, "inputs"] = Stretch(inputs, templates.get((plan.number, "inputs")), follows=reply)
            start = end
        return stretches if start == len(request.items) else {}

    def history(self, turn: Turn) -> list[Item]:
        """What a client keeps of the turns that lead to this one."""
        parent = self._turns.get(turn.parent or 0)
        history: list[Item] = []
        for earlier in (*parent.ancestors(), parent) if parent else ():
            if earlier.plan.compact:
                history = list(earlier.reply.items)
            else:
                history += (*self.sent[earlier.number], *self._resent(earlier.reply))
        return history

    def _resent(self, reply: Reply) -> Iterable[Item]:
        scenario = self._case.scenario
        items = carried(reply, unknown=scenario.resends_all)
        return (_reference(item.id) if item.id else item for item in items) if scenario.by_reference else items

    def token_check(self, turn: Turn, request: Request) -> Request:
        """A chained request with its history resent instead, and as cheap as may be."""
        history = [item for item in self.history(turn) if not isinstance(item, Reasoning)]
        limit = request.options.max_output_tokens if self.reasoning else 16
        store = False if "store" in self._case.protocol.features else None
        options = replace(request.options, max_output_tokens=limit, store=store)
        return replace(request, items=(*history, *request.items), parent=None, conversation=None, options=options)

    def outgoing(self, turn: Turn, request: Request, extra: dict[str, object]) -> Outgoing:
        """The request on the wire. The target's own fields give way to what the scenario sets."""
        protocol = self._case.protocol
        outgoing = protocol.write_request(request)
        body = outgoing.body or {}
        own = _without_options(
            {**self._facts.body, **(self._facts.reasoning_body if self.reasoning else {})}, turn.options
        )
        for name in _SPELLINGS["max_output_tokens"] if self.reasoning else ():
            if 0 < (as_int(own.get(name)) or 0) < body.get(name, 0):  # the protocol's own leaves room for reasoning
                del own[name]
        if self._facts.socket_wants_model and outgoing.path == "/responses":
            outgoing = replace(outgoing, path=f"/responses?{urlencode({'model': request.model})}")
        declaration = self._declaration(turn)
        for more in (
            *(() if turn.compact else (own, self._facts.prompt_body)),
            extra,
            declaration.body,
            turn.raw.get(protocol.name),
        ):
            body = merged(body, more) if more else body
        if self._is_literal and (stretches := self.stretches(turn, request)):
            body = self.sent_as_writer(request).body(body, self._sent_as(turn), list(stretches.values()))
        headers = {**outgoing.headers, **declaration.headers, **self._case.scenario.headers}
        return replace(outgoing, body=body, headers=headers)

    def _conversation(self, turn: Turn) -> str:
        if turn.flaw == "unknown-parent":
            return self.unknown_parent()
        return self.conversations.setdefault(turn.number, self.conversations.get(turn.parent, ""))

    def _parent(self, turn: Turn) -> Parent | None:
        if self._history_mode(turn) != "chained":
            return None
        if turn.flaw == "unknown-parent":
            return Parent(self.unknown_parent())
        if turn.parent is None:
            return None
        parent = self._turns[turn.parent]
        kept = parent.plan.options.store is not False or turn.parent == self._reader.last_on_socket
        if parent.plan.compact or not (kept or turn.flaw in ("unstored-parent", "evicted-parent")):
            return None
        reply = parent.reply
        branching = turn.parent in self._continued and "sticky" in self._case.protocol.features
        self._continued.add(turn.parent)
        return Parent(reply.id, reply.items[-1].id if branching and reply.items else None)

    def unknown_parent(self) -> str:
        if self._case.conversation:
            return f"conv_{self._digest()[:48]}"
        prefix, _, rest = self._case.protocol.new_id("reply", Request("", ())).rpartition("_")
        return f"{prefix}_{self._digest()[: len(rest)]}"

    def _unknown_call(self) -> str:
        """An id of the form that this server gives its calls."""
        real = next((call.call_id for earlier in self._turns.values() for call in earlier.reply.calls), "")
        prefix = re.sub(r"[A-Za-z0-9]*$", "", real[:24]) if real else "call_"
        return prefix + self._digest()[: max(9, len(real) - len(prefix)) if real else 24]

    def _digest(self) -> str:
        """Fresh in every run, as the server's ids are, and the same again in a replay."""
        given = [earlier.reply.id for earlier in self._turns.values()][:1]
        return hashlib.sha256(repr([self._marker, given]).encode()).hexdigest()


def _reference(item_id: str) -> Item:
    return Unknown("item_reference", raw={"type": "item_reference", "id": item_id})


def _without_options(body: Object, options: Options) -> Object:
    """A target's fields without those, at any depth, that stand for an option which the scenario sets."""
    kept = {name: _without_options(each, options) if isinstance(each, dict) else each for name, each in body.items()}
    for option in fields(options) if body else ():
        if (value := getattr(options, option.name)) is not None:
            kept.pop(option.name, None)
            given = [name for name in _SPELLINGS.get(option.name, ()) if kept.get(name) is not None]
            # A target that removes one name and gives another says which of them its server knows.
            renames = any(kept.get(name, ...) is None for name in _SPELLINGS.get(option.name, ()))
            for name in given:
                del kept[name]
                kept |= {name: value} if renames else {}
    return kept
