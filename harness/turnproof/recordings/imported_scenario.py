"""A tree of recorded turns as a scenario file that people can read and edit."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof import jsonio
from turnproof.conversation import (
    Call,
    Item,
    Message,
    Options,
    Reasoning,
    Result,
    Role,
    Tool,
    Usage,
    kind_of,
    offered,
    words_of,
)
from turnproof.jsonio import Json, Object, clip, parse_or_none
from turnproof.protocols.shapes import argument_problem
from turnproof.recordings.recorded_requests import tool_name
from turnproof.recordings.speller import Speller
from turnproof.recordings.templates import fingerprint
from turnproof.recordings.turn_tree import TurnNode, preamble
from turnproof.scenario.entries import Heading, TurnsWriter, heading_entry
from turnproof.scenario.model import UNKNOWN_CALL, Expect, Turn, Upstream
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.turns import ObservedTurn

_INSTRUCTING_ROLES: tuple[Role, ...] = ("system", "developer")
_LONGEST_ERROR = 600
_STACK_FRAME = re.compile(r'\n\s+(?:at |File ").*')


def scenario_document(title: str, nodes: Sequence[TurnNode], speller: Speller) -> Object:
    """It has one turn for each node, in their order."""
    return _ImportWriter(nodes, speller).document(title)


class _ImportWriter:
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
        instructions = _instructions(first.source)
        tools, _ = self._tools(first)
        raw = self._shared_raw()
        turns = TurnsWriter(instructions=instructions, tools=tools)
        for node in self._nodes:
            self._add_turn(turns, node, has_own_raw=not raw)
        heading = Heading(
            title=title,
            mock="lenient" if any(map(_needs_lenient_mock, self._nodes)) else None,
            headers=self._speller.headers(first.source),
            instructions=instructions,
            tools=tools,
            raw=raw,
        )
        return heading_entry(heading) | turns.entry()

    def _shared_raw(self) -> Object:
        """The raw options, if all turns have the same."""
        raws = [self._speller.raw(node.source) for node in self._nodes]
        return raws[0] if len(set(map(fingerprint, raws))) == 1 else {}

    def _add_turn(self, turns: TurnsWriter, node: TurnNode, *, has_own_raw: bool) -> None:
        declared_tools, callable_tools = self._tools(node)
        inputs = self._inputs(node)
        output, verbatim_calls = self._output(node, callable_tools)
        turn = Turn(
            number=self._numbers[node],
            parent=self._numbers[node.parent] if node.parent else None,
            flaw="unknown-parent" if node.has_unknown_parent else None,
            instructions=_instructions(node.source),
            tools=declared_tools,
            inputs=tuple(inputs),
            options=self._options(node, callable_tools),
            raw=self._speller.raw(node.source) if has_own_raw else {},
            output=tuple(output) or None,
            expect=Expect(rejected=node.rejected),
            once_refused=_refusal(node),
            upstream=_fault_of_model(node, output),
            usage=_usage_with_details(node),
            generate=node.source.request.generate or not node.source.exchange.over_socket,
        )
        turns.add(turn, verbatim_calls=verbatim_calls)

    def _tools(self, node: TurnNode) -> tuple[tuple[Tool, ...], list[Tool]]:
        """The tools that the file declares, and all that can be called."""
        declared: dict[str, Tool] = {}  # by name
        recorded: list[Tool] = []
        for tool in _giver_of_settings(node.source).request.tools:
            if self._speller.keeps_tool(tool):
                declared[tool.name] = replace(tool, raw_protocol=self._speller.protocol.name)
                recorded.append(tool)
                continue
            for member in tool.members or [tool]:
                if member.is_plain:
                    renamed = replace(member, name=tool_name(member.name, node.source), namespace="")
                    declared[renamed.name] = _without_unused_schema(renamed)
                    recorded.append(renamed)
        callable_tools = list(offered(recorded, _items_on_path(node)))
        for call in node.step.calls:
            if missing := _missing_tool(call, callable_tools, node):
                callable_tools.insert(0, missing)
                declared[missing.name] = _without_unused_schema(missing)
        return tuple(declared.values()), callable_tools

    def _options(self, node: TurnNode, tools: Sequence[Tool]) -> Options:
        """The recorded options, but for those that the scenario's tools or its reply would contradict."""
        if not node.recorded:
            return Options()  # the source's options were meant for a later reply
        options = node.source.request.options
        choice = options.tool_choice
        if choice and not (tools and set(choice.names) <= {tool.name for tool in tools}):
            options = replace(options, tool_choice=None)
            if choice.mode != "auto":
                self._speller.left_out.add("option:tool_choice")
        was_disobeyed = not options.parallel_tool_calls and len(node.step.calls) > 1
        if was_disobeyed or not tools:
            options = replace(options, parallel_tool_calls=None)
        return options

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

    def _output(self, node: TurnNode, tools: Sequence[Tool]) -> tuple[list[Item], set[str]]:
        """The model's items, and the labels of the calls whose arguments do not fit their tool."""
        output: list[Item] = []
        unfit_calls = set()
        labels = iter(self._labels(node))
        last_entry = None
        for item in node.step.output:
            label = next(labels) if isinstance(item, Call) else ""
            if self._speller.keeps_output(item):
                entry = self._speller.output_entry(item)
                if entry is not last_entry:  # the items of one message share it
                    output.append(self._speller.spelt(entry))
                last_entry = entry
            elif isinstance(item, Call):
                tool = _tool_of(item, tools, node)
                assert tool
                arguments = _fitting_arguments(item, tool)
                output.append(Call(label, tool.name, arguments or item.arguments, namespace=tool.namespace))
                if arguments is None:
                    unfit_calls.add(label)
            elif isinstance(item, Message) and item.text.strip():
                is_known_phase = item.phase in ("commentary", "final_answer")
                output.append(item if is_known_phase else replace(item, phase=None))
            elif isinstance(item, Reasoning) and item.text.strip():
                output.append(item)
            elif isinstance(item, Reasoning) and item.signature:
                output.append(replace(item, text=""))
        return output, unfit_calls

    def _inputs(self, node: TurnNode) -> Sequence[Item]:
        inputs = node.step.inputs
        labels = self._labels(node.parent) if node.parent else []
        recorded_results = [item for item in inputs if isinstance(item, Result)]
        label_by_call_id = {}
        results = []
        for result, place in zip(recorded_results, node.answers, strict=True):
            label = UNKNOWN_CALL if place is None else labels[place]
            label_by_call_id[result.call_id] = label
            results.append(replace(result, call_id=label))
        if node in self._with_spelt_inputs:
            return [self._speller.spelt(entry, label_by_call_id) for entry in _wire_entries(inputs)]
        messages = [item for item in inputs if isinstance(item, Message)]
        return [*results, *_as_a_turn_sends(messages)]


def _giver_of_settings(turn: ObservedTurn) -> ObservedTurn:
    """The turn whose request gave this one its tools and instructions."""
    return list(turn.chain())[-1] if "sticky" in turn.protocol.features else turn


def _instructions(turn: ObservedTurn) -> str | None:
    texts = (item.text for item in preamble(turn) if isinstance(item, Message))
    return _giver_of_settings(turn).request.instructions or next(texts, None) or None


def _needs_lenient_mock(node: TurnNode) -> bool:
    """Whether the recorded model took a history that ours would refuse, such as reasoning without a signature."""
    return bool(node.recorded and node.source.settled and own_refusal(node.source))


def _refusal(node: TurnNode) -> str:
    """The error that a valid turn got. The model's own words say more than what a gateway made of them."""
    turn, failure = node.source, node.source.reply.failure
    if not node.recorded or node.rejected or turn.plan.upstream.fails:
        return ""
    for asked in turn.attempt.model_requests[-1:]:
        if asked.refusal:
            place = f" (at `{asked.refusal.param}`)" if asked.refusal.param else ""
            return clip(asked.refusal.message, _LONGEST_ERROR) + place
    if failure is None:
        return ""
    return clip(_STACK_FRAME.sub("", failure.message), _LONGEST_ERROR) or f"HTTP {turn.exchange.status}"


def _fault_of_model(node: TurnNode, output: Sequence[Item]) -> Upstream:
    """How the model failed or broke off, where a capture shows that. The mock needs a text or a call to cut."""
    upstream = node.source.plan.upstream
    if not node.recorded or node.rejected:
        return Upstream()
    if upstream.fault is None or not output:
        return Upstream(upstream.status, upstream.fault if upstream.fails else None)
    if any(isinstance(item, Call) for item in output):
        return replace(upstream, where="arguments")
    return replace(upstream, where="text") if any(isinstance(item, Message) for item in output) else Upstream()


def _usage_with_details(node: TurnNode) -> Usage | None:
    """The model's token counts, if they have what the mock's own lack."""
    usage = node.source.said.usage if node.recorded and node.source.said else None
    return usage if usage and (usage.cached or usage.reasoning) else None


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


def _without_unused_schema(tool: Tool) -> Tool:
    return replace(tool, parameters=None, strict=None) if tool.kind == "custom" else tool


def _fitting_arguments(call: Call, tool: Tool) -> str | None:
    """The arguments in our own spelling, if they are a JSON object that fits the tool's schema."""
    arguments = parse_or_none(call.arguments or "{}")
    takes_text = call.custom or tool.kind == "custom"
    if takes_text or not isinstance(arguments, dict) or argument_problem(tool.parameters or {}, arguments):
        return None
    return jsonio.write(arguments)


def _as_a_turn_sends(messages: Sequence[Message]) -> list[Message]:
    """Messages with images are joined and sorted into the only form in which a scenario can send images.

    That form is one system message at most, then one developer message at most, and then those of the user.
    """
    users = [Message("user", message.text) for message in messages if message.role == "user"]
    images: list[str] = []
    for message in messages:
        if message.role == "user":
            images += filter(None, message.images)
    roles = [message.role for message in messages]
    instructing_roles: list[Role] = [role for role in _INSTRUCTING_ROLES if role in roles]
    is_in_that_form = roles == instructing_roles + ["user"] * len(users)
    if not (images or is_in_that_form):
        return [Message(message.role, message.text) for message in messages]
    joined = []
    for role in instructing_roles:
        if text := "\n\n".join(message.text for message in messages if message.role == role):
            joined.append(Message(role, text))
    if images:
        users[-1] = replace(users[-1], images=tuple(images))
    return joined + users
