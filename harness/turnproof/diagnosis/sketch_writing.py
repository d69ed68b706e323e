"""A sketch as a scenario file. An experiment runs that very file, so the loader checks each cut."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Options, Reasoning, Result, Tool, ToolChoice
from turnproof.diagnosis.sketch import Sketch
from turnproof.errors import InputError
from turnproof.jsonio import Json, Object, without_none
from turnproof.protocols.spelling import with_ids
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.items import without_padding
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import UNKNOWN_CALL, Pass, Reconnect, Restart, Run, Step, StorageStep, Turn, Upstream

NAME = "reproducer"
_UNKNOWN: Object = {"unknown": True}


def case_of(sketch: Sketch, document: Object) -> Case | None:
    """None if the document is no valid scenario, or the sketch's protocol or client cannot play it."""
    try:
        scenario = parse_scenario(json.dumps(document), Path(f"{NAME}.yaml"), NAME)
    except InputError:
        return None
    if [turn.flaw for turn in scenario.turns] != [turn.flaw for turn in sketch.turns]:
        return None
    for case in expand(scenario, [sketch.protocol.name], [sketch.route]):
        played = replace(case, client=sketch.client)
        return played if played.played else None
    return None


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
        self._sketch, self._usual_tools = sketch, usual_tools
        self._written: dict[int, Object] = {}
        self._above: int | None = None  # the turn that the loader takes for the parent, unless it is told another
        calls = [call for turn in sketch.turns for call in turn.calls]
        own = [call for call in calls if not call.spelt_in]
        self._labels = {call.call_id: f"c{number}" for number, call in enumerate(own, 1)}
        self._tool_names = {call.call_id: call.name for call in calls}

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
        written = self._written[step.number] = {}
        if step.flaw == "unknown-parent":
            written["after"] = _UNKNOWN
        elif step.parent != self._above:
            written["after"] = self._reference(step.parent) if step.parent else None
        if step.tools != self._usual_tools or _tools(step.tools) != _tools(self._usual_tools):
            written["tools"] = _tools(step.tools)
        written |= {**_request_settings(step), **self._inputs(step.inputs), **self._replies(step), **_course(step)}
        if not step.dead_end:
            self._above = step.number
        return written

    def _reference(self, number: int | None) -> Json:
        if number is None:
            return _UNKNOWN
        return self._written[number].setdefault("id", f"turn{list(self._written).index(number) + 1}")

    def _inputs(self, inputs: Sequence[Item]) -> Object:
        written: Object = {}
        results = [item for item in inputs if isinstance(item, Result) and not item.spelt_in]
        if results:
            written["results"] = [self._result(result) for result in results]
        rest = [item for item in inputs if item.spelt_in or not isinstance(item, Result)]
        for role in ("system", "developer"):
            if rest and isinstance(rest[0], Message) and rest[0].role == role and not rest[0].spelt_in:
                written[role] = rest[0].text
                del rest[0]
        texts: list[Json] = []
        while rest and isinstance(rest[0], Message) and rest[0].role == "user" and not rest[0].spelt_in:
            texts.append(rest[0].text)
            written["user"] = texts if len(texts) > 1 else texts[0]
            if rest[0].images:
                written["images"] = list(rest[0].images)
            del rest[0]
        if rest:
            written["items"] = self._entries(rest, is_input=True)
        return written

    def _result(self, result: Result) -> Object:
        made_up = {UNKNOWN_CALL: _UNKNOWN, "": {"empty": True}}
        call = made_up.get(result.call_id) or self._labels.get(result.call_id) or self._tool_names.get(result.call_id)
        flags = {"error": result.error or None, "images": list(result.images) or None}
        return {"call": call, **_text("output", result.output), **without_none(flags)}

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
            return without_none({**_text("say", item.text), "phase": item.phase})
        if isinstance(item, Reasoning) and not item.text:
            return {"think": "hidden", "encrypted": True}
        if isinstance(item, Reasoning):
            return _text("think", item.text) | ({} if item.signature else {"signed": False})
        assert isinstance(item, Call)
        return _call(item) | {"as": self._labels[item.call_id]}


def _text(key: str, text: str) -> Object:
    short = without_padding(text)
    return {key: text} if short == text else {key: short, "pad_to": len(text)}


def _call(call: Call) -> Object:
    written: Object = {"call": f"{call.namespace}.{call.name}" if call.namespace else call.name}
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
    options = {each.name: getattr(turn.options, each.name) for each in fields(Options)}
    options["tool_choice"] = _choice(turn.options.tool_choice)
    options["stop"] = turn.options.stop and list(turn.options.stop)
    settings = {"instructions": turn.instructions, "request": without_none(options) or None, "raw": turn.raw or None}
    return without_none(settings)


def _choice(choice: ToolChoice | None) -> Json:
    if choice is None or not choice.names:
        return choice and choice.mode
    if choice.mode == "named":
        return {"name": choice.names[0]}
    return {"allow": list(choice.names), "mode": choice.mode}


def _course(turn: Turn) -> Object:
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
    return {_key_of(tool, place): _tool(tool) for place, tool in enumerate(tools)}


def _key_of(tool: Tool, place: int) -> str:
    """A tool that is spelt out has its name within, and may share it with another."""
    return f"tool{place + 1}" if tool.spelt_in else tool.name


def _tool(tool: Tool) -> Object:
    if tool.spelt_in:
        return {tool.spelt_in: tool.raw}
    kind = None if tool.kind == "function" else tool.kind
    described = {"description": tool.description or None, "parameters": tool.parameters, "strict": tool.strict}
    return without_none({"type": kind, **described})


def _server(server: ToolServer) -> Object:
    flags = {"approval": server.approval, "down": server.down, "key_in_header": server.key_in_header}
    written: Object = {"tools": _tools(server.tools), **{name: True for name, is_set in flags.items() if is_set}}
    return written if server.allowed is None else written | {"allowed": list(server.allowed)}
