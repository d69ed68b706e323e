"""Getting a real model to follow the script: by forcing its exact output, or by portable means."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import groupby

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Reasoning, Request, Tool, ToolChoice
from turnproof.jsonio import Json, Object, as_object
from turnproof.scenario.model import Turn
from turnproof.scenario.syntax import written_calls
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.turns import ModelControl


@dataclass(frozen=True, slots=True)
class Steering:
    """One way to ask for a turn."""

    control: ModelControl
    choice: ToolChoice | None = None
    hint: str = ""
    constrained: bool = False
    body: Object = field(default_factory=dict)


def steerings(turn: Turn, facts: TargetFacts, *, reasoning: bool) -> list[Steering]:
    """The ways to ask, in order, until one gives what the case needs."""
    if facts.mocked:
        return [Steering("mock")]
    if turn.expect.rejected is True and turn.output is None:
        turn = replace(turn, output=(Message("assistant", "OK."),))  # keeps it short if it is answered after all
    if turn.output is None or turn.compact:
        return [Steering("steered")]
    options = turn.options
    tests_choice = options.tool_choice not in (None, ToolChoice("auto")) or options.parallel_tool_calls is False
    if facts.syntax and facts.force_field and not tests_choice and not any(map(_cannot_be_forced, turn.output)):
        allowed: Json = [forced_text(turn, facts.syntax)]
        return [
            Steering(
                "forced",
                body=reduce(lambda inner, key: {key: inner}, reversed(facts.force_field.split(".")), allowed),
            )
        ]
    # Steering would do the work of the option under test, or change what is refused. No wording yields reasoning.
    if tests_choice or turn.expect.rejected or any(isinstance(item, Reasoning) for item in turn.output):
        return [Steering("steered")]
    return _portable(
        turn, may_choose=bool(turn.tools) and not reasoning
    )  # vendors refuse a forced call while reasoning


def surest(ways: Sequence[Steering]) -> Steering:
    """For a turn that gets only one try: the way that most likely works, of those that no server refuses."""
    hinted = (way for way in ways if way.hint and not (way.choice or way.constrained))
    return next(hinted, ways[0])


def _portable(turn: Turn, *, may_choose: bool) -> list[Steering]:
    hint, calls = _hint(turn), turn.calls
    if not calls:
        return [Steering("steered", ToolChoice("none") if may_choose else None), Steering("steered", hint=hint)]
    demand = ToolChoice("named", (calls[0].name,)) if len(calls) == 1 else ToolChoice("required")
    only_calls = len(calls) == len(turn.output or ())  # a demanded call comes without text
    last = Steering("steered", demand if may_choose and only_calls else None, hint, constrained=True)
    return [Steering("steered"), Steering("steered", hint=hint), last]


def _cannot_be_forced(item: Item) -> bool:
    return item.custom if isinstance(item, Call) else not isinstance(item, Message) or bool(item.phase)


def forced_text(turn: Turn, syntax: Object) -> str:
    """The turn's output as the model would write it."""
    runs = (list(run) for _, run in groupby(turn.output or (), lambda item: isinstance(item, Call)))
    return "".join(_written(run, syntax) for run in runs)


def _written(run: Sequence[Item], syntax: Object) -> str:
    calls = [item for item in run if isinstance(item, Call)]
    return written_calls(calls, syntax) if calls else "".join(item.text for item in run if isinstance(item, Message))


def _hint(turn: Turn) -> str:
    if not turn.calls:
        return "Answer in one short sentence, and call no tool."
    calls = "; ".join(f"{call.name} with {jsonio.clip(call.arguments, 600)}" for call in turn.calls)
    first = (
        "First say in one sentence what you will do. " if any(isinstance(i, Message) for i in turn.output or ()) else ""
    )
    return f"{first}Make exactly {'this tool call' if len(turn.calls) == 1 else 'these tool calls at once'}: {calls}."


def steered(request: Request, turn: Turn, steering: Steering) -> Request:
    """The request with its steering. A hint joins the turn's user message, or else the instructions."""
    if steering.choice:
        request = replace(request, options=replace(request.options, tool_choice=steering.choice))
    if steering.constrained:
        request = replace(request, tools=tuple(_constrained(request.tools, turn)))
    last = request.items[-1] if request.items else None
    if steering.hint and isinstance(last, Message) and last.role == "user":
        return replace(request, items=(*request.items[:-1], replace(last, text=f"{last.text}\n\n{steering.hint}")))
    if steering.hint:
        return replace(request, instructions="\n\n".join(filter(None, [request.instructions, steering.hint])))
    return request


def _constrained(tools: tuple[Tool, ...], turn: Turn) -> Iterator[Tool]:
    """The tools, with each plain parameter narrowed to the values that the script gives it."""
    for tool in tools:
        given = [as_object(jsonio.parse_or_none(call.arguments)) for call in turn.calls if call.name == tool.name]
        properties = dict(as_object((tool.parameters or {}).get("properties")))
        for name, schema in properties.items():
            values = [arguments[name] for arguments in given if isinstance(arguments.get(name), str | int)]
            properties[name] = {**as_object(schema), "enum": list(dict.fromkeys(values))} if values else schema
        yield (
            replace(tool, parameters={**tool.parameters, "properties": properties})
            if tool.parameters and given
            else tool
        )
