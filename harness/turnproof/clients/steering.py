"""Getting a real model to follow the script.

A server that can constrain its output is forced to write the script's exact text. Any other model is asked up to three
times, each more firmly: plainly, with a hint in words, and with `tool_choice` and narrowed schemas.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Reasoning, Request, Tool, ToolChoice
from turnproof.jsonio import Json, Object, as_object
from turnproof.scenario.model import Turn
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.turns import ModelControl


@dataclass(frozen=True, slots=True)
class Steering:
    """One way to ask for a turn."""

    control: ModelControl
    choice: ToolChoice | None = None
    hint: str = ""
    constrained: bool = False  # the tools' schemas allow only the script's arguments
    body: Object = field(default_factory=dict)  # fields to add to the request

    @property
    def may_be_refused(self) -> bool:
        return bool(self.choice or self.constrained)


def steerings(turn: Turn, facts: TargetFacts, *, reasoning: bool) -> list[Steering]:
    """The ways to ask, in order, until one gives what the case needs."""
    if facts.mocked:
        return [Steering("mock")]
    if turn.expect.rejected is True and turn.output is None:
        turn = replace(turn, output=(Message("assistant", "OK."),))  # keeps it short if it is answered after all
    if turn.output is None or turn.compact or _tests_tool_choice(turn):
        return [Steering("steered")]
    if facts.syntax.has_calls and facts.force_field and all(map(_can_be_forced, turn.output)):
        return [Steering("forced", body=_nested(facts.force_field, [forced_text(turn, facts.syntax)]))]
    # Steering would change what the server refuses, and no wording makes a model reason.
    if turn.expect.rejected or any(isinstance(item, Reasoning) for item in turn.output):
        return [Steering("steered")]
    may_choose = bool(turn.tools) and not reasoning  # vendors refuse a forced call while reasoning
    if turn.calls:
        return _towards_calls(turn, may_choose=may_choose)
    return _towards_text(may_choose=may_choose)


def surest(ways: Sequence[Steering]) -> Steering:
    """For a turn that gets only one try: the way that most likely works, of those that no server refuses."""
    for way in ways:
        if way.hint and not way.may_be_refused:
            return way
    return ways[0]


def _tests_tool_choice(turn: Turn) -> bool:
    """Then steering would do the work of the option under test."""
    options = turn.options
    return options.tool_choice not in (None, ToolChoice("auto")) or options.parallel_tool_calls is False


def _can_be_forced(item: Item) -> bool:
    if isinstance(item, Call):
        return not item.custom
    return isinstance(item, Message) and not item.phase


def _nested(dotted_name: str, value: Json) -> Object:
    """`a.b` gives `{"a": {"b": value}}`."""
    name, dot, rest = dotted_name.partition(".")
    return {name: _nested(rest, value) if dot else value}


def forced_text(turn: Turn, syntax: CallSyntax) -> str:
    """The turn's output as the model would write it. Calls that follow one another are written together."""
    text = ""
    for are_calls, items in groupby(turn.output or (), lambda item: isinstance(item, Call)):
        if are_calls:
            text += syntax.write_calls([item for item in items if isinstance(item, Call)])
        else:
            text += "".join(item.text for item in items if isinstance(item, Message))
    return text


def _towards_text(*, may_choose: bool) -> list[Steering]:
    return [
        Steering("steered", choice=ToolChoice("none") if may_choose else None),
        Steering("steered", hint="Answer in one short sentence, and call no tool."),
    ]


def _towards_calls(turn: Turn, *, may_choose: bool) -> list[Steering]:
    hint, calls = _hint_for_calls(turn), turn.calls
    choice = None
    if may_choose and len(calls) == len(turn.output or ()):  # a demanded call comes without text
        choice = ToolChoice("named", (calls[0].name,)) if len(calls) == 1 else ToolChoice("required")
    return [
        Steering("steered"),
        Steering("steered", hint=hint),
        Steering("steered", hint=hint, choice=choice, constrained=True),
    ]


def _hint_for_calls(turn: Turn) -> str:
    which = "this tool call" if len(turn.calls) == 1 else "these tool calls at once"
    calls = "; ".join(f"{call.name} with {jsonio.clip(call.arguments, 600)}" for call in turn.calls)
    hint = f"Make exactly {which}: {calls}."
    if any(isinstance(item, Message) for item in turn.output or ()):
        return f"First say in one sentence what you will do. {hint}"
    return hint


def steered(request: Request, turn: Turn, steering: Steering) -> Request:
    if steering.choice:
        request = replace(request, options=replace(request.options, tool_choice=steering.choice))
    if steering.constrained:
        request = replace(request, tools=tuple(_constrained(tool, turn) for tool in request.tools))
    if steering.hint:
        request = _with_hint(request, steering.hint)
    return request


def _with_hint(request: Request, hint: str) -> Request:
    """It joins the turn's user message, or else the instructions."""
    last = request.items[-1] if request.items else None
    if isinstance(last, Message) and last.role == "user":
        hinted = replace(last, text=f"{last.text}\n\n{hint}")
        return replace(request, items=(*request.items[:-1], hinted))
    if request.instructions:
        return replace(request, instructions=f"{request.instructions}\n\n{hint}")
    return replace(request, instructions=hint)


def _constrained(tool: Tool, turn: Turn) -> Tool:
    """The tool, with each string or integer parameter narrowed to the values that the script gives it."""
    calls = [call for call in turn.calls if call.name == tool.name]
    if not (tool.parameters and calls):
        return tool
    all_arguments = [as_object(jsonio.parse_or_none(call.arguments)) for call in calls]
    properties = dict(as_object(tool.parameters.get("properties")))
    for name, schema in properties.items():
        values = [arguments[name] for arguments in all_arguments if isinstance(arguments.get(name), str | int)]
        if values:
            properties[name] = {**as_object(schema), "enum": list(dict.fromkeys(values))}
    return replace(tool, parameters={**tool.parameters, "properties": properties})
