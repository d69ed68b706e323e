"""A tree of recorded turns as a scenario file that people can read and edit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Tool, kind_of, offered, words_of
from turnproof.jsonio import Json, Object, clip, parse_or_none, without_none
from turnproof.protocols.shapes import argument_problem
from turnproof.recordings.recorded_requests import tool_name
from turnproof.recordings.speller import Speller
from turnproof.recordings.templates import fingerprint
from turnproof.recordings.turn_tree import Node, preamble
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.turns import ObservedTurn

_ORDER_OF_KEYS = ("system", "developer", "user")  # in which a turn's own keys send its messages
_LONGEST_ERROR = 600
_PLAIN_OPTIONS = ("store", "max_output_tokens", "temperature", "top_p", "response_schema", "reasoning_effort")


def scenario_document(title: str, nodes: Sequence[Node], speller: Speller) -> Object:
    """It has one turn for each node, in their order."""
    return _Writer(nodes, speller).document(title)


def _settings_of(turn: ObservedTurn) -> ObservedTurn:
    """The request that gave a turn its tools and instructions."""
    return list(turn.chain())[-1] if "sticky" in turn.protocol.features else turn


def _instructions(turn: ObservedTurn) -> str | None:
    texts = (item.text for item in preamble(turn) if isinstance(item, Message))
    return _settings_of(turn).request.instructions or next(texts, None) or None


def _write_tool(tool: Tool) -> Object:
    if tool.kind == "custom":
        return without_none({"type": "custom", "description": tool.description or None})
    return without_none({"description": tool.description or None, "parameters": tool.parameters, "strict": tool.strict})


class _Writer:
    def __init__(self, nodes: Sequence[Node], speller: Speller) -> None:
        self._speller = speller
        self._numbers = {node: number for number, node in enumerate(nodes, 1)}
        self._spelt_inputs = {node for node in nodes if self._spells_inputs(node)}

    def _spells_inputs(self, node: Node) -> bool:
        answers_spelt_call = node.parent is not None and any(map(self._speller.keeps_output, node.parent.step.calls))
        return None not in node.answers and (self._speller.keeps_inputs(node.step.inputs) or answers_spelt_call)

    def document(self, title: str) -> Object:
        first = next(iter(self._numbers))
        shared = {"instructions": _instructions(first.source), "tools": self._tools(first)[0]}
        turns: dict[Node, Object] = {}
        above = None
        for node in self._numbers:
            turn: Object = {}
            if node.has_unknown_parent:
                turn["after"] = {"unknown": True}
            elif node.parent is not above:
                turn["after"] = node.parent and f"turn-{self._numbers[node.parent]}"
                if node.parent:
                    turns[node.parent] = {"id": turn["after"], **turns[node.parent]}
            written, callable_tools = self._tools(node)
            own = {"instructions": _instructions(node.source), "tools": written}
            turn |= {key: value for key, value in own.items() if value != shared[key]}
            rest = {
                **self._inputs(node),
                "request": self._options(node, callable_tools),
                "raw": self._speller.raw(node.source),
                "model": list(self._output(node, callable_tools)),
                "expect": {"rejected": node.rejected} if node.rejected else None,
                "once_refused": _refusal(node),
            }
            turns[node] = turn | {key: value for key, value in rest.items() if value}
            if not node.source.request.generate and node.source.exchange.over_socket:
                turns[node]["generate"] = False
            above = above if node.rejected is True else node
        raw = taken_from_all(list(turns.values()), ["raw"]).get("raw")
        # The recorded model took a history that ours would refuse, such as reasoning without a signature.
        is_lenient = any(node.source.settled and own_refusal(node.source) for node in self._numbers if node.recorded)
        mock = "lenient" if is_lenient else None
        fields = {"title": title, "mock": mock, "headers": self._speller.headers(first.source), **shared, "raw": raw}
        return {key: value for key, value in fields.items() if value} | {"turns": list(turns.values())}

    def _tools(self, node: Node) -> tuple[Object, list[Tool]]:
        """The tools as the file has them, and all that can be called. An undeclared one takes any arguments."""
        written: Object = {}
        declared: list[Tool] = []
        for tool in _settings_of(node.source).request.tools:
            if self._speller.keeps_tool(tool):
                written[tool.name] = {self._speller.protocol.name: tool.raw}
                declared.append(tool)
                continue
            for plain in (each for each in tool.members or [tool] if each.is_plain):
                declared.append(replace(plain, name=tool_name(plain.name, node.source), namespace=""))
                written[declared[-1].name] = _write_tool(plain)
        tools = list(offered(declared, _path(node)))
        for call in node.step.calls:
            kind, known = "custom" if call.custom else "function", _tool_of(call, tools, node)
            if known is None or (known.is_plain and known.kind != kind):
                undeclared = Tool(tool_name(call.name, node.source), parameters={"type": "object"})
                tools.insert(0, replace(known or undeclared, kind=kind))
                written[tools[0].name] = _write_tool(tools[0])
        return written, tools

    def _options(self, node: Node, tools: Sequence[Tool]) -> Object:
        if not node.recorded:
            return {}  # the source's options were meant for a later reply
        options, choice = node.source.request.options, node.source.request.options.tool_choice
        written: Json = None
        if choice and tools and set(choice.names) <= {tool.name for tool in tools}:
            allowed = {"allow": list(choice.names), "mode": choice.mode} if choice.names else choice.mode
            written = {"name": choice.names[0]} if choice.mode == "named" else allowed
        elif choice and choice.mode != "auto":
            self._speller.left_out.add("option:tool_choice")
        was_obeyed = bool(tools) and (options.parallel_tool_calls or len(node.step.calls) < 2)
        fields = {
            "tool_choice": written,
            "parallel_tool_calls": options.parallel_tool_calls if was_obeyed else None,
            "stop": options.stop and list(options.stop),
            **{name: getattr(options, name) for name in _PLAIN_OPTIONS},
        }
        return without_none(fields)

    def _labels(self, node: Node) -> list[str]:
        """How results name the calls of a turn: by the tool, by a label, or by the id of one that is spelt out."""
        calls, number = node.step.calls, self._numbers[node]
        names = [tool_name(call.name, node.source) for call in calls]
        has_spelt_answer = any(child in self._spelt_inputs for child in node.children.values())
        labels = [
            name if names.count(name) == 1 and not has_spelt_answer else f"{name}.{number}.{place}"
            for place, name in enumerate(names, 1)
        ]
        pairs = zip(calls, labels, strict=True)
        return [
            self._speller.stand_in(call.call_id) if self._speller.keeps_output(call) else label for call, label in pairs
        ]

    def _output(self, node: Node, tools: Sequence[Tool]) -> Iterator[Object]:
        labels, last_entry = iter(self._labels(node)), None
        for item in node.step.output:
            label = next(labels) if isinstance(item, Call) else ""
            if self._speller.keeps_output(item):
                entry = self._speller.output_entry(item)
                yield from [] if entry is last_entry else [self._speller.spelt(entry)]
                last_entry = entry
            elif isinstance(item, Message) and item.text.strip():
                phase = item.phase if item.phase in ("commentary", "final_answer") else None
                yield without_none({"say": item.text, "phase": phase})
            elif isinstance(item, Reasoning) and (item.text.strip() or item.signature):
                readable = without_none({"think": item.text, "signed": None if item.signature else False})
                yield readable if item.text.strip() else {"think": "not shown", "encrypted": True}
            elif isinstance(item, Call):
                yield _write_call(item, label, _tool_of(item, tools, node))

    def _inputs(self, node: Node) -> Object:
        inputs, labels = node.step.inputs, self._labels(node.parent) if node.parent else []
        answered = list(zip(node.answers, (item for item in inputs if isinstance(item, Result)), strict=True))
        if node in self._spelt_inputs:
            named = {result.call_id: labels[place] for place, result in answered if place is not None}
            entries = {
                id(item.entry): item.entry or {"role": kind_of(item), "content": words_of(item)} for item in inputs
            }
            return {"items": [self._speller.spelt(entry, named) for entry in entries.values()]}
        results = [
            _write_result(result, {"unknown": True} if place is None else labels[place]) for place, result in answered
        ]
        simple = not node.rejected and all(len(result) == 2 for result in results)
        messages = [item for item in inputs if isinstance(item, Message)]
        return {
            "results": {result["call"]: result["output"] for result in results} if simple else results,
            **_write_messages(messages),
        }


def taken_from_all(holders: Sequence[Object], keys: Sequence[str]) -> Object:
    """Those of the keys that have the same value in all holders. They are taken out of them."""
    shared = {}
    for key in keys:
        if all(key in holder for holder in holders) and len({fingerprint(holder[key]) for holder in holders}) == 1:
            shared[key] = holders[0][key]
            for holder in holders:
                del holder[key]
    return shared


def _refusal(node: Node) -> str | None:
    failure = node.source.reply.failure
    if not (node.recorded and failure) or node.rejected:
        return None
    return clip(failure.message, _LONGEST_ERROR) or f"HTTP {node.source.exchange.status}"


def _path(node: Node | None) -> Iterator[Item]:
    """The items of a turn and of all that lead to it, in no order."""
    while node:
        yield from (*node.step.inputs, *node.step.output)
        node = node.parent


def _tool_of(call: Call, tools: Sequence[Tool], node: Node) -> Tool | None:
    named = [tool for tool in tools if tool.name in (call.name, tool_name(call.name, node.source))]
    return next((tool for tool in named if tool.namespace == call.namespace), named[0] if named else None)


def _write_call(call: Call, label: str, tool: Tool | None) -> Object:
    arguments = parse_or_none(call.arguments or "{}")
    assert tool
    fits = not call.custom and isinstance(arguments, dict) and not argument_problem(tool.parameters or {}, arguments)
    given = {"arguments": arguments or None} if fits else {"raw_arguments": call.arguments}
    name = f"{tool.namespace}.{tool.name}" if tool.namespace else tool.name
    return without_none({"call": name, "as": None if label == tool.name else label, **given})


def _write_result(result: Result, call: Json) -> Object:
    images = list(filter(None, result.images))
    return without_none(
        {"call": call, "output": result.output, "error": result.error or None, "images": images or None}
    )


def _write_messages(messages: Sequence[Message]) -> Object:
    """Under the turn's own keys where those send them in this order, and else as a list."""
    roles, users = [message.role for message in messages], [each for each in messages if each.role == "user"]
    images = [url for message in users for url in message.images if url]
    is_in_order = roles == sorted(roles, key=_ORDER_OF_KEYS.index) and len(roles) - len(users) == len(
        set(roles) - {"user"}
    )
    if not (is_in_order or images):
        return {"items": [{message.role: message.text} for message in messages]}
    texts = {role: [message.text for message in messages if message.role == role] for role in _ORDER_OF_KEYS}
    return {
        "system": "\n\n".join(texts["system"]),
        "developer": "\n\n".join(texts["developer"]),
        "user": texts["user"][0] or [""] if len(users) == 1 else texts["user"],
        "images": images,
    }
