"""A sketch as a scenario file. An experiment runs that very file, so the loader checks each cut."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Reasoning, Result, Tool
from turnproof.diagnosis.sketch import Sketch
from turnproof.errors import InputError
from turnproof.jsonio import Json, Object, without_none
from turnproof.protocols.spelling import with_ids
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.entries import (
    EMPTY,
    UNKNOWN,
    qualified_name,
    request_entry,
    result_entry,
    say_entry,
    think_entry,
    tool_entry,
)
from turnproof.scenario.items import without_padding
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import UNKNOWN_CALL, Pass, Reconnect, Restart, Run, Step, StorageStep, Turn, Upstream

NAME = "reproducer"


def case_of(sketch: Sketch, document: Object) -> Case | None:
    """None if the document is no valid scenario, or the sketch's protocol or client cannot play it."""
    try:
        scenario = parse_scenario(json.dumps(document), Path(f"{NAME}.yaml"), NAME)
    except InputError:
        return None
    if [turn.flaw for turn in scenario.turns] != [turn.flaw for turn in sketch.turns]:
        return None
    cases = expand(scenario, [sketch.protocol.name], [sketch.route])
    if not cases:
        return None
    case = replace(cases[0], client=sketch.client)
    return case if case.played else None


def document_of(sketch: Sketch) -> Object:
    """The scenario whose one case is the sketch."""
    document: Object = {
        "protocols": [sketch.protocol.name],
        "modes": ["stream" if sketch.stream else "plain"],
        "history": [sketch.history],
        "mock": "lenient" if sketch.lenient else "required",
    }
    if sketch.socket:
        document["transports"] = ["websocket"]
    if sketch.delivery.name != "default":
        document["deliveries"] = [sketch.delivery.name]
    if sketch.resend != "without-ids" and not (sketch.resend == "as-received" and sketch.is_spelt_out):
        document["resend"] = sketch.resend
    if sketch.headers:
        document["headers"] = dict(sketch.headers)
    first = sketch.turns[0] if sketch.turns else Turn(0)
    if first.servers:
        document["servers"] = {server.label: _server(server) for server in first.servers}
    if first.tools:
        document["tools"] = _tools(first.tools)
    document["turns"] = _StepWriter(sketch, first.tools).steps()
    return document


class _StepWriter:
    def __init__(self, sketch: Sketch, usual_tools: tuple[Tool, ...]) -> None:
        self._sketch = sketch
        self._usual_tools = usual_tools
        self._written: dict[int, Object] = {}
        self._above: int | None = None  # the turn that the loader takes for the parent, unless it is told another
        self._labels: dict[str, str] = {}  # by call id. A call that is spelt out has none.
        self._tool_names: dict[str, str] = {}  # by call id
        numbers = count(1)
        for turn in sketch.turns:
            for call in turn.calls:
                self._tool_names[call.call_id] = call.name
                if not call.spelt_in:
                    self._labels[call.call_id] = f"c{next(numbers)}"

    def steps(self) -> list[Json]:
        written: list[Json] = []
        for batch in self._sketch.batches:
            if len(batch) == 1:
                written.append(self._step(batch[0]))
                continue
            start, branches = self._above, []
            for step in batch:
                branches.append({"turns": [self._step(step)]})
                self._above = start
            written.append({"together": branches})
        return written

    def _step(self, step: Step) -> Object:
        if isinstance(step, Restart):
            return {"restart": True}
        if isinstance(step, Reconnect):
            return {"reconnect": True}
        if isinstance(step, StorageStep):
            return without_none({step.action: self._reference(step.of), "page_size": step.page_size})
        return self._turn(step)

    def _turn(self, turn: Turn) -> Object:
        written = self._written[turn.number] = {}
        if turn.flaw == "unknown-parent":
            written["after"] = UNKNOWN
        elif turn.parent != self._above:
            written["after"] = self._reference(turn.parent) if turn.parent else None
        # Tools that compare as equal may still differ in how they are spelt out.
        if turn.tools != self._usual_tools or _tools(turn.tools) != _tools(self._usual_tools):
            written["tools"] = _tools(turn.tools)
        written |= _request_settings(turn) | self._inputs(turn.inputs) | self._replies(turn) | _special_keys(turn)
        if not turn.dead_end:
            self._above = turn.number
        return written

    def _reference(self, number: int | None) -> Json:
        """The id of an earlier turn, which gets one when it is first referred to."""
        if number is None:
            return UNKNOWN
        place = list(self._written).index(number) + 1
        return self._written[number].setdefault("id", f"turn{place}")

    def _inputs(self, inputs: Sequence[Item]) -> Object:
        """Messages go under the keys of their roles for as long as they come in that order, and the rest is listed."""
        written: Object = {}
        rest: list[Item] = []
        for item in inputs:
            if isinstance(item, Result) and not item.spelt_in:
                written.setdefault("results", []).append(result_entry(item, self._call_of(item)))
            else:
                rest.append(item)
        for role in ("system", "developer"):
            if message := _pop_message(rest, role):
                written[role] = message.text
        texts: list[str] = []
        while message := _pop_message(rest, "user"):
            texts.append(message.text)
            written["user"] = texts if len(texts) > 1 else texts[0]
            if message.images:
                written["images"] = list(message.images)
        if rest:
            written["items"] = self._entries(rest, is_input=True)
        return written

    def _call_of(self, result: Result) -> Json:
        if result.call_id == UNKNOWN_CALL:
            return UNKNOWN
        if not result.call_id:
            return EMPTY
        return self._labels.get(result.call_id) or self._tool_names.get(result.call_id)

    def _replies(self, turn: Turn) -> Object:
        if turn.output is None:
            return {}
        passes = turn.passes[1:] if turn.approvals else turn.passes
        *rounds, last = [self._pass(each) for each in passes or [Pass(turn.output)]]
        return without_none({"rounds": rounds or None, "model": last})

    def _pass(self, reply: Pass) -> list[Json]:
        return [*self._entries(reply.items, is_input=False), *map(_run, reply.runs)]

    def _entries(self, items: Iterable[Item], *, is_input: bool) -> list[Json]:
        entries: list[Json] = []
        last_entry = None
        for item in with_ids(items, lambda stand_in: self._labels.get(stand_in, stand_in)):
            if item.spelt_in:
                if item.entry is not last_entry:  # the items of one message share it
                    entries.append({item.spelt_in: item.entry})
                last_entry = item.entry
            elif isinstance(item, Message) and is_input:
                entries.append({item.role: item.text})
            else:
                entries.append(self._output(item))
        return entries

    def _output(self, item: Item) -> Object:
        if isinstance(item, Message):
            return say_entry(item)
        if isinstance(item, Reasoning):
            return think_entry(item) if item.text else {"think": "hidden", "encrypted": True}
        assert isinstance(item, Call)
        return _call(item) | {"as": self._labels[item.call_id]}


def _pop_message(items: list[Item], role: str) -> Message | None:
    """Take the first item away, if it is a neutral message of this role."""
    first = items[0] if items else None
    if isinstance(first, Message) and first.role == role and not first.spelt_in:
        del items[0]
        return first
    return None


def _call(call: Call) -> Object:
    written: Object = {"call": qualified_name(call)}
    arguments = jsonio.parse_or_none(call.arguments)
    usual_forms = jsonio.write(arguments), json.dumps(arguments, ensure_ascii=False)
    if call.custom or not isinstance(arguments, dict) or call.arguments not in usual_forms:
        return written | {"raw_arguments": call.arguments}
    for name, value in arguments.items():
        if isinstance(value, str) and without_padding(value) != value:
            return written | {"arguments": arguments | {name: without_padding(value)}, "pad_to": len(value)}
    return written | {"arguments": arguments} if arguments else written


def _run(run: Run) -> Object:
    if run.due == "forbidden":
        return _call(run.call) | {"forbidden": True}
    return _call(run.call) | without_none({"returns": run.output, "error": run.error or None, "fault": run.fault})


def _request_settings(turn: Turn) -> Object:
    request = request_entry(turn.options)
    return without_none({"instructions": turn.instructions, "request": request or None, "raw": turn.raw or None})


def _special_keys(turn: Turn) -> Object:
    """All that makes a turn go otherwise than usual."""
    written: Object = {}
    if turn.approvals:
        written["approve"] = turn.approvals[0].due == "now"
    if not turn.generate:
        written["generate"] = False
    if turn.racing:
        written["racing"] = "metadata"
    if turn.compact:
        written["compact"] = True
    if turn.usage:
        written["usage"] = asdict(turn.usage)
    if turn.raw_reply:
        written["raw_reply"] = turn.raw_reply
    if upstream := _upstream(turn.upstream):
        written["upstream"] = upstream
    if turn.expect.rejected:
        written["expect"] = {"rejected": turn.expect.rejected}
    if turn.once_refused:
        written["once_refused"] = turn.once_refused
    return written


def _upstream(upstream: Upstream) -> Object:
    where = upstream.where if upstream.fault else None
    return without_none({"status": upstream.status, "fault": upstream.fault, "in": where, "slow": upstream.slow})


def _tools(tools: Sequence[Tool]) -> Object:
    written = {}
    for number, tool in enumerate(tools, 1):
        # A tool that is spelt out has its name within, and may share it with another.
        key = f"tool{number}" if tool.spelt_in else tool.name
        written[key] = tool_entry(tool)
    return written


def _server(server: ToolServer) -> Object:
    written: Object = {"tools": _tools(server.tools)}
    if server.approval:
        written["approval"] = True
    if server.down:
        written["down"] = True
    if server.key_in_header:
        written["key_in_header"] = True
    if server.allowed is not None:
        written["allowed"] = list(server.allowed)
    return written
