"""A tree of recorded turns as a scenario file that people can read and edit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Tool, kind_of, offered, words_of
from turnproof.jsonio import Json, Object, clip, parse_or_none
from turnproof.protocols.shapes import argument_problem
from turnproof.recordings.recorded_requests import tool_name
from turnproof.recordings.speller import Speller
from turnproof.recordings.templates import fingerprint
from turnproof.recordings.turn_tree import TurnNode, preamble
from turnproof.scenario import entries
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.turns import ObservedTurn

_ORDER_OF_KEYS = ("system", "developer", "user")  # in which a turn's own keys send its messages
_LONGEST_ERROR = 600


def scenario_document(title: str, nodes: Sequence[TurnNode], speller: Speller) -> Object:
    """It has one turn for each node, in their order."""
    return _Writer(nodes, speller).document(title)


class _Writer:
    def __init__(self, nodes: Sequence[TurnNode], speller: Speller) -> None:
        self._nodes = nodes
        self._speller = speller
        self._numbers = {node: number for number, node in enumerate(nodes, 1)}
        self._with_spelt_inputs = {node for node in nodes if self._spells_inputs(node)}

    def _spells_inputs(self, node: TurnNode) -> bool:
        answers_spelt_call = node.parent is not None and any(map(self._speller.keeps_output, node.parent.step.calls))
        return None not in node.answers and (self._speller.keeps_inputs(node.step.inputs) or answers_spelt_call)

    def document(self, title: str) -> Object:
        first = self._nodes[0]
        first_tools, _ = self._tools(first)
        shared = {"instructions": _instructions(first.source), "tools": first_tools}
        turns = self._turns(shared)
        heading = {
            "title": title,
            "mock": "lenient" if any(map(_needs_lenient_mock, self._nodes)) else None,
            "headers": self._speller.headers(first.source),
            **shared,
            **take_out_shared(turns, ["raw"]),
        }
        return _without_empty(heading) | {"turns": turns}

    def _turns(self, shared: Object) -> list[Object]:
        turns: dict[TurnNode, Object] = {}
        above = None  # the turn that the loader takes for the parent, unless it is told another
        for node in self._nodes:
            place: Object = {}
            if node.has_unknown_parent:
                place["after"] = entries.UNKNOWN
            elif node.parent is None and above is not None:
                place["after"] = None
            elif node.parent is not None and node.parent is not above:
                place["after"] = f"turn-{self._numbers[node.parent]}"
                turns[node.parent] = {"id": place["after"], **turns[node.parent]}
            turns[node] = place | self._turn(node, shared)
            if node.rejected is not True:
                above = node
        return list(turns.values())

    def _turn(self, node: TurnNode, shared: Object) -> Object:
        written_tools, callable_tools = self._tools(node)
        settings = {"instructions": _instructions(node.source), "tools": written_tools}
        turn: Object = {key: value for key, value in settings.items() if value != shared[key]}
        content = {
            **self._inputs(node),
            "request": self._request(node, callable_tools),
            "raw": self._speller.raw(node.source),
            "model": list(self._output(node, callable_tools)),
            "expect": {"rejected": node.rejected} if node.rejected else None,
            "once_refused": _refusal(node),
        }
        turn |= _without_empty(content)
        if not node.source.request.generate and node.source.exchange.over_socket:
            turn["generate"] = False
        return turn

    def _tools(self, node: TurnNode) -> tuple[Object, list[Tool]]:
        """The tools as the file has them, and all that can be called."""
        written: Object = {}
        declared: list[Tool] = []
        for tool in _giver_of_settings(node.source).request.tools:
            if self._speller.keeps_tool(tool):
                written[tool.name] = {self._speller.protocol.name: tool.raw}
                declared.append(tool)
                continue
            for member in tool.members or [tool]:
                if member.is_plain:
                    renamed = replace(member, name=tool_name(member.name, node.source), namespace="")
                    written[renamed.name] = _tool_entry(renamed)
                    declared.append(renamed)
        callable_tools = list(offered(declared, _items_on_path(node)))
        for call in node.step.calls:
            if missing := _missing_tool(call, callable_tools, node):
                callable_tools.insert(0, missing)
                written[missing.name] = _tool_entry(missing)
        return written, callable_tools

    def _request(self, node: TurnNode, tools: Sequence[Tool]) -> Object:
        """The recorded options, but for those that the scenario's tools or its reply would contradict."""
        if not node.recorded:
            return {}  # the source's options were meant for a later reply
        options = node.source.request.options
        choice = options.tool_choice
        if choice and not (tools and set(choice.names) <= {tool.name for tool in tools}):
            options = replace(options, tool_choice=None)
            if choice.mode != "auto":
                self._speller.left_out.add("option:tool_choice")
        was_disobeyed = not options.parallel_tool_calls and len(node.step.calls) > 1
        if was_disobeyed or not tools:
            options = replace(options, parallel_tool_calls=None)
        return entries.request_entry(options)

    def _labels(self, node: TurnNode) -> list[str]:
        """How results name the calls of a turn: by the tool, by a label, or by the id of one that is spelt out."""
        names = [tool_name(call.name, node.source) for call in node.step.calls]
        has_spelt_answer = any(child in self._with_spelt_inputs for child in node.children.values())
        labels = []
        for place, (call, name) in enumerate(zip(node.step.calls, names, strict=True), 1):
            if self._speller.keeps_output(call):
                labels.append(self._speller.stand_in(call.call_id))
            elif names.count(name) == 1 and not has_spelt_answer:
                labels.append(name)
            else:
                labels.append(f"{name}.{self._numbers[node]}.{place}")
        return labels

    def _output(self, node: TurnNode, tools: Sequence[Tool]) -> Iterator[Object]:
        labels = iter(self._labels(node))
        last_entry = None
        for item in node.step.output:
            label = next(labels) if isinstance(item, Call) else ""
            if self._speller.keeps_output(item):
                entry = self._speller.output_entry(item)
                if entry is not last_entry:  # the items of one message share it
                    yield self._speller.spelt(entry)
                last_entry = entry
            elif isinstance(item, Call):
                yield _call_entry(item, label, _tool_of(item, tools, node))
            elif isinstance(item, Message) and item.text.strip():
                is_known_phase = item.phase in ("commentary", "final_answer")
                yield entries.say_entry(item if is_known_phase else replace(item, phase=None))
            elif isinstance(item, Reasoning) and item.text.strip():
                yield entries.think_entry(item)
            elif isinstance(item, Reasoning) and item.signature:
                yield {"think": "not shown", "encrypted": True}

    def _inputs(self, node: TurnNode) -> Object:
        inputs = node.step.inputs
        labels = self._labels(node.parent) if node.parent else []
        results = [item for item in inputs if isinstance(item, Result)]
        label_by_call_id = {}
        written = []
        for result, place in zip(results, node.answers, strict=True):
            if place is None:
                written.append(entries.result_entry(result, entries.UNKNOWN))
            else:
                written.append(entries.result_entry(result, labels[place]))
                label_by_call_id[result.call_id] = labels[place]
        if node in self._with_spelt_inputs:
            return {"items": [self._speller.spelt(entry, label_by_call_id) for entry in _wire_entries(inputs)]}
        messages = [item for item in inputs if isinstance(item, Message)]
        # A refused turn may answer one call twice, which only the list can say.
        return {"results": written if node.rejected else entries.shortest_results(written), **_message_keys(messages)}


def take_out_shared(holders: Sequence[Object], keys: Sequence[str]) -> Object:
    """Those of the keys that have the same value in all holders. They are taken out of them."""
    shared = {}
    for key in keys:
        if all(key in holder for holder in holders) and len({fingerprint(holder[key]) for holder in holders}) == 1:
            shared[key] = holders[0][key]
            for holder in holders:
                del holder[key]
    return shared


def _without_empty(fields: Object) -> Object:
    return {key: value for key, value in fields.items() if value}


def _giver_of_settings(turn: ObservedTurn) -> ObservedTurn:
    """The turn whose request gave this one its tools and instructions."""
    return list(turn.chain())[-1] if "sticky" in turn.protocol.features else turn


def _instructions(turn: ObservedTurn) -> str | None:
    texts = (item.text for item in preamble(turn) if isinstance(item, Message))
    return _giver_of_settings(turn).request.instructions or next(texts, None) or None


def _needs_lenient_mock(node: TurnNode) -> bool:
    """Whether the recorded model took a history that ours would refuse, such as reasoning without a signature."""
    return bool(node.recorded and node.source.settled and own_refusal(node.source))


def _refusal(node: TurnNode) -> str | None:
    """The error that a valid turn got."""
    failure = node.source.reply.failure
    if not (node.recorded and failure) or node.rejected:
        return None
    return clip(failure.message, _LONGEST_ERROR) or f"HTTP {node.source.exchange.status}"


def _items_on_path(node: TurnNode) -> Iterator[Item]:
    for turn in reversed(node.path()):
        yield from turn.step.inputs
        yield from turn.step.output


def _wire_entries(items: Sequence[Item]) -> list[Json]:
    """The entries of the request that hold these items, each once."""
    by_identity = {}
    for item in items:
        by_identity[id(item.entry)] = item.entry or {"role": kind_of(item), "content": words_of(item)}
    return list(by_identity.values())


def _tool_of(call: Call, tools: Sequence[Tool], node: TurnNode) -> Tool | None:
    named = [tool for tool in tools if tool.name in (call.name, tool_name(call.name, node.source))]
    for tool in named:
        if tool.namespace == call.namespace:
            return tool
    return named[0] if named else None


def _missing_tool(call: Call, tools: Sequence[Tool], node: TurnNode) -> Tool | None:
    """The tool to declare for a call that none of `tools` allows. One that was never declared takes any arguments."""
    kind = "custom" if call.custom else "function"
    declared = _tool_of(call, tools, node)
    if declared is None:
        return Tool(tool_name(call.name, node.source), parameters={"type": "object"}, kind=kind)
    if declared.is_plain and declared.kind != kind:
        return replace(declared, kind=kind)
    return None


def _tool_entry(tool: Tool) -> Object:
    if tool.kind == "custom":
        tool = replace(tool, parameters=None, strict=None)
    return entries.tool_entry(tool)


def _call_entry(call: Call, label: str, tool: Tool | None) -> Object:
    assert tool
    entry: Object = {"call": entries.qualified_name(tool)}
    if label != tool.name:
        entry["as"] = label
    arguments = parse_or_none(call.arguments or "{}")
    if call.custom or not isinstance(arguments, dict) or argument_problem(tool.parameters or {}, arguments):
        entry["raw_arguments"] = call.arguments
    elif arguments:
        entry["arguments"] = arguments
    return entry


def _message_keys(messages: Sequence[Message]) -> Object:
    """Under the turn's own keys where those send them in this order, and else as a list. Only the keys take images."""
    texts: dict[str, list[str]] = {role: [] for role in _ORDER_OF_KEYS}
    images: list[str] = []
    for message in messages:
        texts[message.role].append(message.text)
        if message.role == "user":
            images += filter(None, message.images)
    roles = [message.role for message in messages]
    is_in_order = roles == sorted(roles, key=_ORDER_OF_KEYS.index)
    fits_keys = is_in_order and len(texts["system"]) <= 1 and len(texts["developer"]) <= 1
    if not (fits_keys or images):
        return {"items": [{message.role: message.text} for message in messages]}
    users = texts["user"]
    is_one_text = len(users) == 1 and users[0] != ""  # an empty text would be dropped, so it stays in its list
    return {
        "system": "\n\n".join(texts["system"]),
        "developer": "\n\n".join(texts["developer"]),
        "user": users[0] if is_one_text else users,
        "images": images,
    }
