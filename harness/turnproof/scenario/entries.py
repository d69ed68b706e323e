"""Writing a scenario as the document of its file. This is the loader in reverse, and a new key is written here.

Diagnosis, `import` and `explore` each make a `Heading` and `Turn`s, and know no key of the file:

    turns = TurnsWriter()
    turns.add(Turn(1, inputs=(Message("user", "Hi."),), output=(Message("assistant", "Hello."),)))
    document = heading_entry(Heading(title="A greeting")) | turns.entry()

The id of a call is written as its label, so the caller chooses ids that read well. A call whose id is the name of its
tool gets no label. A turn's `loop` and `sent_as` are not written, and of its `expect` only `rejected` is.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Options, Reasoning, Result, Tool, ToolChoice
from turnproof.jsonio import Json, Object, without_none
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.items import without_padding
from turnproof.scenario.model import UNKNOWN_CALL, Pass, Reconnect, Restart, Step, StorageStep, ToolRun, Turn, Upstream

_UNKNOWN: Object = {"unknown": True}  # in place of a turn's id or a call's label: one that the server never gave
_EMPTY: Object = {"empty": True}  # in place of a call's label: an empty call id


@dataclass(frozen=True, kw_only=True)
class Heading:
    """The keys that stand before `turns`, in their order. One that is empty is not written."""

    title: str = ""
    protocols: list[str] = field(default_factory=list)
    modes: list[str] = field(default_factory=list)
    history: list[str] = field(default_factory=list)
    mock: str | None = None
    transports: list[str] = field(default_factory=list)
    deliveries: list[str] = field(default_factory=list)
    resend: str | None = None
    spellings: list[str] = field(default_factory=list)
    headers: Mapping[str, str] = field(default_factory=dict)
    instructions: str | None = None
    servers: Sequence[ToolServer] = ()
    tools: Sequence[Tool] = ()
    raw: Mapping[str, Object] = field(default_factory=dict)


def heading_entry(heading: Heading) -> Object:
    entry = {key.name: getattr(heading, key.name) for key in fields(heading)}
    entry["servers"] = {server.label: _server(server) for server in heading.servers}
    entry["tools"] = _tools(heading.tools)
    return _without_empty(entry)


class TurnsWriter:
    """It follows which turn the loader takes for the parent, and writes `after` and `id` only where they are needed."""

    def __init__(self, *, instructions: str | None = None, tools: Sequence[Tool] = ()) -> None:
        """A turn that has these `instructions` or `tools` does not write them, and so gets those of the heading."""
        self._instructions = instructions
        self._tools = _tools(tools)
        self._entries: list[Object] = []
        self._by_number: dict[int, Object] = {}
        self._above: int | None = None  # the parent of a turn that has no `after`

    def entry(self) -> Object:
        return {"turns": self._entries}

    def add(self, step: Step, *, verbatim_calls: Collection[str] = (), undeclared_tools: Collection[str] = ()) -> None:
        """The calls with the ids in `verbatim_calls` get `raw_arguments`, which need not fit their tool's schema."""
        entry = self._step(step, verbatim_calls)
        for item in entry.get("model", ()):
            if item.get("call") in undeclared_tools:
                item["undeclared"] = True
        self._entries.append(entry)

    def add_together(self, steps: Sequence[Step]) -> None:
        start = self._above
        branches = []
        for step in steps:
            branches.append({"turns": [self._step(step, ())]})
            self._above = start
        self._entries.append({"together": branches})

    def add_concurrently(self, turn: Turn, copies: int) -> None:
        self._entries.append({**self._after(turn), "concurrently": copies, "turns": [self._turn(turn, ())]})
        self._above = turn.parent

    def add_copied(self, entries: Sequence[Object], *, number: int, parent: int | None) -> None:
        """A chain of turns as another file has them. Later steps refer to its last turn by `number`."""
        copies = [dict(entry) for entry in entries]
        copies[0] |= self._after(Turn(number, parent=parent))
        self._entries += copies
        self._by_number[number] = copies[-1]
        self._above = number

    def _step(self, step: Step, verbatim_calls: Collection[str]) -> Object:
        if isinstance(step, Restart):
            return {"restart": True}
        if isinstance(step, Reconnect):
            return {"reconnect": True}
        if isinstance(step, StorageStep):
            turn_id = _UNKNOWN if step.of is None else self._id_of(step.of)
            return without_none({step.action: turn_id, "page_size": step.page_size})
        entry = self._after(step) | self._turn(step, verbatim_calls)
        self._by_number[step.number] = entry
        if not step.dead_end:
            self._above = step.number
        return entry

    def _after(self, turn: Turn) -> Object:
        if turn.flaw == "unknown-parent":
            return {"after": _UNKNOWN}
        if turn.parent == self._above:
            return {}
        return {"after": self._id_of(turn.parent) if turn.parent else None}

    def _id_of(self, number: int) -> Json:
        """A turn gets its id, as its first key, when it is first referred to."""
        entry = self._by_number[number]
        with_id = {"id": f"turn-{list(self._by_number).index(number) + 1}", **entry}
        entry.clear()
        entry.update(with_id)
        return entry["id"]

    def _turn(self, turn: Turn, verbatim_calls: Collection[str]) -> Object:
        entry: Object = {}
        if turn.instructions != self._instructions:
            entry["instructions"] = turn.instructions
        tools = _tools(turn.tools)
        if list(tools.items()) != list(self._tools.items()):  # their order counts
            entry["tools"] = tools
        entry |= _inputs(turn.inputs)
        entry |= _without_empty({"request": _request(turn.options), "raw": turn.raw})
        return entry | _replies(turn, verbatim_calls) | _unusual_keys(turn)


def _tools(tools: Sequence[Tool]) -> Object:
    times_named = Counter(tool.name for tool in tools)
    entry = {}
    for number, tool in enumerate(tools, 1):
        if not tool.raw_protocol:
            entry[tool.name] = _tool(tool)
            continue
        # A tool that is spelt out has its name within, and may share it with another.
        key = tool.name if tool.name and times_named[tool.name] == 1 else f"tool{number}"
        entry[key] = {tool.raw_protocol: tool.raw}
    return entry


def _tool(tool: Tool) -> Object:
    entry = {
        "type": None if tool.kind == "function" else tool.kind,
        "description": tool.description or None,
        "parameters": tool.parameters,
        "strict": tool.strict,
    }
    return without_none(entry)


def _server(server: ToolServer) -> Object:
    entry: Object = {"tools": _tools(server.tools)}
    entry |= _without_empty({"approval": server.approval, "down": server.down, "key_in_header": server.key_in_header})
    entry |= _without_empty({"style": server.style})
    if server.allowed is not None:
        entry["allowed"] = list(server.allowed)
    return entry


def _inputs(inputs: Sequence[Item]) -> Object:
    """Messages go under the keys of their roles for as long as they come in that order, and the rest is listed."""
    results: list[Result] = []
    rest: list[Item] = []
    for item in inputs:
        if isinstance(item, Result) and not item.raw_protocol:
            results.append(item)
        else:
            rest.append(item)
    entry: Object = {"results": _results(results)} if results else {}
    for role in ("system", "developer"):
        if message := _pop_message(rest, role):
            entry[role] = message.text
    texts: list[str] = []
    while message := _pop_message(rest, "user"):
        texts.append(message.text)
        entry["user"] = texts if len(texts) > 1 else texts[0]
        if message.images:
            entry["images"] = list(message.images)
    if rest:
        entry["items"] = [_listed_input(item) for item in _one_per_entry(rest)]
    return entry


def _pop_message(items: list[Item], role: str) -> Message | None:
    """Take the first item away, if it is a neutral message of this role."""
    first = items[0] if items else None
    if isinstance(first, Message) and first.role == role and not first.raw_protocol:
        del items[0]
        return first
    return None


def _results(results: Sequence[Result]) -> Json:
    """A mapping from each call to its output if that says it all, and else a list."""
    entries = [_result(result) for result in results]
    outputs = {}
    for entry in entries:
        if entry.keys() != {"call", "output"} or not isinstance(entry["call"], str) or entry["call"] in outputs:
            return entries
        outputs[entry["call"]] = entry["output"]
    return outputs


def _result(result: Result) -> Object:
    call = {UNKNOWN_CALL: _UNKNOWN, "": _EMPTY}.get(result.call_id, result.call_id)
    images = [url for url in result.images if url]
    return {"call": call, **_text("output", result.output), **_without_empty({"error": result.error, "images": images})}


def _one_per_entry(items: Sequence[Item]) -> list[Item]:
    """The items of a message that is spelt out share one entry, which the first of them writes."""
    kept: list[Item] = []
    for item in items:
        if not (kept and item.raw_protocol and item.entry is kept[-1].entry):
            kept.append(item)
    return kept


def _listed_input(item: Item) -> Object:
    if isinstance(item, Message) and not item.raw_protocol:
        return {item.role: item.text}
    return _output(item, ())


def _request(options: Options) -> Object:
    entry = {option.name: getattr(options, option.name) for option in fields(Options)}
    if options.tool_choice:
        entry["tool_choice"] = _tool_choice(options.tool_choice)
    if options.stop is not None:
        entry["stop"] = list(options.stop)
    return without_none(entry)


def _tool_choice(choice: ToolChoice) -> Json:
    if not choice.names:
        return choice.mode
    if choice.mode == "named":
        return {"name": choice.names[0]}
    return {"allow": list(choice.names), "mode": choice.mode}


def _replies(turn: Turn, verbatim_calls: Collection[str]) -> Object:
    if turn.output is None:
        return {}
    passes = turn.passes[1:] if turn.approvals else turn.passes  # `approve` stands for the first
    replies = []
    for model_pass in passes or [Pass(turn.output)]:
        items = [_output(item, verbatim_calls) for item in _one_per_entry(model_pass.items)]
        replies.append(items + [_run(run) for run in model_pass.runs])
    *rounds, last = replies
    return without_none({"rounds": rounds or None, "model": last})


def _output(item: Item, verbatim_calls: Collection[str]) -> Object:
    if item.raw_protocol:
        return {item.raw_protocol: item.entry}
    if isinstance(item, Message):
        return _text("say", item.text) | _without_empty({"phase": item.phase})
    if isinstance(item, Reasoning):
        return _think(item)
    assert isinstance(item, Call)
    entry = {"call": _qualified_name(item)}
    if item.call_id != item.name:
        entry["as"] = item.call_id
    if item.call_id in verbatim_calls:
        return entry | {"raw_arguments": item.arguments}
    return entry | _arguments(item)


def _think(reasoning: Reasoning) -> Object:
    if not reasoning.text:
        return {"think": "not shown", "encrypted": True}
    entry = _text("think", reasoning.text)
    if not reasoning.signature:
        entry["signed"] = False
    return entry


def _run(run: ToolRun) -> Object:
    entry = {"call": _qualified_name(run.call), **_arguments(run.call)}
    if run.due == "forbidden":
        return entry | {"forbidden": True}
    return entry | {"returns": run.output} | _without_empty({"error": run.error, "fault": run.fault})


def _qualified_name(call: Call) -> str:
    return f"{call.namespace}.{call.name}" if call.namespace else call.name


def _arguments(call: Call) -> Object:
    """As data if they are a JSON object in a usual spelling, and else as text."""
    arguments = jsonio.parse_or_none(call.arguments)
    usual_spellings = jsonio.write(arguments), json.dumps(arguments, ensure_ascii=False)
    if call.custom or not isinstance(arguments, dict) or call.arguments not in usual_spellings:
        return {"raw_arguments": call.arguments}
    for name, value in arguments.items():
        if isinstance(value, str) and without_padding(value) != value:
            return {"arguments": arguments | {name: without_padding(value)}, "pad_to": len(value)}
    return _without_empty({"arguments": arguments})


def _unusual_keys(turn: Turn) -> Object:
    entry = {
        "approve": turn.approvals[0].due == "now" if turn.approvals else None,
        "racing": "metadata" if turn.racing else None,
        "compact": turn.compact or None,
        "usage": asdict(turn.usage) if turn.usage else None,
        "raw_reply": turn.raw_reply or None,
        "upstream": _upstream(turn.upstream) or None,
        "expect": _without_empty({"rejected": turn.expect.rejected}) or None,
        "once_refused": turn.once_refused or None,
        "given": turn.given or None,
        "generate": None if turn.generate else False,
    }
    return without_none(entry)


def _upstream(upstream: Upstream) -> Object:
    where = upstream.where if upstream.fault else None
    return without_none({"status": upstream.status, "fault": upstream.fault, "in": where, "slow": upstream.slow})


def _text(key: str, text: str) -> Object:
    """A text that `pad_to` made is written short again."""
    short = without_padding(text)
    if short == text:
        return {key: text}
    return {key: short, "pad_to": len(text)}


def _without_empty(entry: Object) -> Object:
    return {key: value for key, value in entry.items() if value}
