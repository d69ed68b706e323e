"""Cuts in the items of a turn: messages, reasoning, calls and results."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from turnproof import protocols
from turnproof.conversation import Call, Item, Message, Reasoning, Result, Tool, Unknown, from_model, is_system, kind_of
from turnproof.diagnosis.cuts.base import SHORTENING, Cut
from turnproof.diagnosis.cuts.raw_details import without_detail
from turnproof.diagnosis.cuts.tools import PLAIN_TOOL, plain_call
from turnproof.diagnosis.cuts.values import simpler_arguments, simpler_texts, without_json
from turnproof.diagnosis.sketch import Sketch, with_items
from turnproof.jsonio import Object, as_list, as_object, parse_or_none, without_none, write
from turnproof.protocols.base import Refusal
from turnproof.protocols.kinds import Detail
from turnproof.protocols.shapes import argument_problem
from turnproof.protocols.spelling import ids_in
from turnproof.scenario.model import SIGNED, Turn

_MANY_CALLS = 5

# A condition, some items, and what stands in their place without it.
Swap = tuple[str, Sequence[Item], Sequence[Item]]


def cuts(sketch: Sketch) -> Iterator[Cut]:
    turns = {turn.number: turn for turn in sketch.turns}
    texts: set[str] = set()
    for turn in turns.values():
        swaps = [
            *_of_reply(turn.output or ()),
            *_of_inputs(turn, turns.get(turn.parent or 0)),
            *_of_entries(turn.inputs, is_input=True),
            *_of_entries(turn.output or (), is_input=False),
        ]
        for item in (*turn.inputs, *(turn.output or ())):
            swaps += [(condition, [item], [simpler] if simpler else []) for condition, simpler in _of_item(item)]
            if isinstance(item, Message) and item.text in texts and not item.raw_protocol:
                swaps.append(("repeated text", [item], [replace(item, text=f"{item.text} {turn.number}")]))
            if isinstance(item, Message):
                texts.add(item.text)
        if turn.parent in turns and turns[turn.parent].calls:
            yield Cut("result", turn.number, partial(_without_calls, sketch, turns[turn.parent]))
        for condition, old, new in swaps:
            yield Cut(condition, turn.number, partial(_swapped, sketch, turn, old, new))


def _without_calls(sketch: Sketch, turn: Turn) -> Sketch:
    return sketch.with_turn(with_items(turn, turn.calls, []))


def _swapped(sketch: Sketch, turn: Turn, old: Sequence[Item], new: Sequence[Item]) -> Sketch:
    sketch = sketch.with_turn(with_items(turn, old, new))
    if not new and any(isinstance(item, Unknown) for item in old):
        sketch = _without_partners(sketch, old)
    for call in (item for item in new if isinstance(item, Call) and not item.raw_protocol):
        sketch = sketch.with_turns(partial(_with_tool_for, call))
    return sketch


def _without_partners(sketch: Sketch, gone: Sequence[Item]) -> Sketch:
    """An item of a built-in tool goes together with those that share an id with it."""
    ids = {name for item in gone for _, name in ids_in(item.raw)}

    def edit(turn: Turn) -> Turn:
        for item in (*turn.inputs, *(turn.output or ())):
            if isinstance(item, Unknown) and any(name in ids for _, name in ids_in(item.raw)):
                turn = with_items(turn, [item], [])
        return turn

    return sketch.with_turns(edit)


def _with_tool_for(call: Call, turn: Turn) -> Turn:
    """The turn offers a tool that takes the call."""
    tools = [_taking(call, tool) if tool.name == call.name else tool for tool in turn.tools]
    if call.name == PLAIN_TOOL.name and tools and all(tool.name != call.name for tool in tools):
        tools.append(PLAIN_TOOL)
    return replace(turn, tools=tuple(tools))


def _taking(call: Call, tool: Tool) -> Tool:
    """Its schema demands no more than the call gives."""
    schema, given = dict(tool.parameters or {"type": "object"}), parse_or_none(call.arguments)
    if tool.raw_protocol or call.custom or not isinstance(given, dict):
        return tool
    if "required" in schema:
        schema["required"] = [name for name in as_list(schema["required"]) if name in given]
    properties = as_object(schema.get("properties"))
    if unlisted := [name for name in given if name not in properties]:
        schema["properties"] = properties | {name: {"type": "string"} for name in unlisted}
    if argument_problem(schema, given):
        schema["properties"] = properties | {name: {} for name in given}
    return replace(tool, parameters=schema)


def _unlike(call: Call) -> list[Item]:
    """Another call in its place, since the bug may need no more than a second call. One that is spelt out just goes."""
    if call.raw_protocol:
        return []
    return [replace(call, arguments=f"{call.arguments} again") if call.custom else plain_call(call)]


def _of_reply(output: Sequence[Item]) -> Iterator[Swap]:
    calls = [item for item in output if isinstance(item, Call)]
    for call in reversed(calls):
        yield "call", _entry_of(call, output), []
        if len(calls) > 1:
            yield "parallel calls", _entry_of(call, output), []
    if len(calls) >= _MANY_CALLS and not any(call.raw_protocol for call in calls):
        yield "many calls", calls[1:-1], []
    made = set()
    for call in calls:
        if (call.name, call.arguments) in made:
            yield "repeated call", _entry_of(call, output), _unlike(call)
        made.add((call.name, call.arguments))
    has_called = False
    for item in output:
        has_called = has_called or isinstance(item, Call)
        if isinstance(item, Message) and calls:
            yield "text after a call" if has_called else "text before a call", _entry_of(item, output), []
        elif isinstance(item, Message) and sum(not isinstance(each, Reasoning) for each in output) > 1:
            yield SHORTENING, _entry_of(item, output), []
        elif isinstance(item, Reasoning) and has_called:
            yield "reasoning after a call", _entry_of(item, output), []


def _of_inputs(turn: Turn, parent: Turn | None) -> Iterator[Swap]:
    inputs = turn.inputs
    results = [item for item in inputs if isinstance(item, Result)]
    user_messages = [item for item in inputs if isinstance(item, Message) and item.role == "user"]
    brought = [item for item in inputs if from_model(item)]
    if brought:
        yield "history brought along", brought, []
    if brought and results:
        yield "result", [item for item in brought if isinstance(item, Call)] + list[Item](results), []
    if results and not brought:
        for message in (item for item in inputs if isinstance(item, Message)):
            yield "message after a result", [message], []
    elif len(user_messages) > 1 and not brought:
        for message in user_messages:
            yield "several messages", _entry_of(message, inputs), []
    yield from _late_system_messages(inputs, parent)
    yield from _results_out_of_order(results, parent)


def _late_system_messages(inputs: Sequence[Item], parent: Turn | None) -> Iterator[Swap]:
    for place, item in enumerate(inputs):
        if kind_of(item) == "system" and (parent or not all(map(is_system, inputs[:place]))):
            # In a first turn it can move to the front. In a later one it has to go.
            others = [other for other in inputs if other is not item]
            yield "late system message", inputs, others if parent else [item, *others]


def _results_out_of_order(results: list[Result], parent: Turn | None) -> Iterator[Swap]:
    order = [call.call_id for call in parent.calls] if parent else []
    if not any(result.raw_protocol for result in results) and {result.call_id for result in results} == set(order):
        in_order = sorted(results, key=lambda result: order.index(result.call_id))
        if in_order != results:
            yield "results out of order", results, in_order


def _entry_of(item: Item, among: Sequence[Item]) -> list[Item]:
    """The items of a spelt-out message stand or go together."""
    return [each for each in among if each.entry is item.entry] if item.raw_protocol else [item]


def _of_entries(items: Sequence[Item], *, is_input: bool) -> Iterator[Swap]:
    """Of what a scenario spells in a protocol's own form."""
    for _, group in groupby((item for item in items if item.raw_protocol), lambda item: id(item.entry)):
        entry = list(group)
        details = protocols.by_name(entry[0].raw_protocol or "").kinds.of_items(entry)
        for detail in details:
            yield f"{detail.sort}: {detail.name}", entry, _without_detail(entry, detail, is_input=is_input)
        spelt = as_object(entry[0].entry)
        if None in spelt.values():
            yield "null field", entry, _read_again(entry, without_none(spelt), is_input=is_input)
        if spelt.get("content") == "":
            yield "empty text", entry, _read_again(entry, spelt | {"content": "plain"}, is_input=is_input)
        if neutral := _neutral(entry, is_input=is_input):
            yield SHORTENING if details else "own spelling", entry, neutral
        yield SHORTENING, entry, []


def _without_detail(entry: list[Item], detail: Detail, *, is_input: bool) -> list[Item]:
    if detail.value is entry[0].entry:
        return []
    return _read_again(entry, without_detail(entry[0].entry, detail), is_input=is_input)


def _read_again(entry: list[Item], edited: Object, *, is_input: bool) -> list[Item]:
    """The items of an entry that was edited. There are none if it is now empty or invalid."""
    protocol = protocols.by_name(entry[0].raw_protocol or "")
    if edited.get("content") == [] or edited.keys() <= {"role", "type"} or protocol.extensions.spellings is None:
        return []
    try:
        read = protocol.extensions.spellings.input(edited) if is_input else protocol.extensions.spellings.output(edited)
    except Refusal:
        return []
    return [replace(item, raw_protocol=protocol.name) for item in read]


def _neutral(entry: list[Item], *, is_input: bool) -> list[Item]:
    """The items as turnproof itself would write them. Empty if a scenario has no words for them."""
    neutral: list[Item] = []
    for item in entry:
        if (
            isinstance(item, Unknown)
            or (is_input and from_model(item))
            or (isinstance(item, Message) and not item.text)
        ):
            return []
        item = replace(item, raw_protocol=None, raw=None, message=None, id=None, group=None, parts=())
        neutral.append(replace(item, signature=SIGNED) if isinstance(item, Reasoning) and item.signature else item)
    return neutral


def _of_item(item: Item) -> Iterator[tuple[str, Item | None]]:
    """An item that is spelt out loses its spelling with any change, so only the cuts of `_of_entries` edit it."""
    if isinstance(item, Unknown):
        if not item.raw_protocol:  # it is of a recording
            yield f"item: {item.type}", None
        return
    for condition, simpler in _simpler_items(item):
        yield condition, None if item.raw_protocol else simpler


def _simpler_items(item: Message | Reasoning | Call | Result) -> Iterator[tuple[str, Item | None]]:
    if isinstance(item, Message):
        yield from _of_message(item)
    elif isinstance(item, Reasoning):
        yield from _of_reasoning(item)
    elif isinstance(item, Call):
        yield from _of_call(item)
    else:
        yield from _of_result(item)


def _of_message(message: Message) -> Iterator[tuple[str, Item | None]]:
    if message.role in ("system", "developer"):
        yield f"{message.role} message", None
    if message.images:
        yield "image", replace(message, images=())
    if message.phase:
        yield "phase", replace(message, phase=None)
    if text := without_json(message.text):
        yield "JSON text", replace(message, text=text)
    if message.text or not message.raw_protocol:  # a spelt one may have parts of other types instead
        for condition, text in simpler_texts(message.text):
            yield condition, replace(message, text=text)


def _of_reasoning(reasoning: Reasoning) -> Iterator[tuple[str, Item | None]]:
    yield "reasoning", None
    if not reasoning.text:
        yield "encrypted reasoning", replace(reasoning, text="Let me think.")
        return
    if reasoning.signature:
        yield "signed reasoning", replace(reasoning, signature="")
    for condition, text in simpler_texts(reasoning.text):
        yield condition, replace(reasoning, text=text)


def _of_call(call: Call) -> Iterator[tuple[str, Item | None]]:
    arguments = parse_or_none(call.arguments)
    if call.custom:
        for condition, text in simpler_texts(call.arguments):
            yield condition, replace(call, arguments=text)
    elif not isinstance(arguments, dict):
        yield "malformed arguments", plain_call(call)
    elif not arguments:
        yield "no arguments", replace(call, arguments=write({"query": f"job {call.call_id}"}))
    else:
        for condition, simpler in simpler_arguments(arguments):
            yield condition, replace(call, arguments=write(simpler)) if simpler else plain_call(call)


def _of_result(result: Result) -> Iterator[tuple[str, Item | None]]:
    if result.error:
        yield "error result", replace(result, error=False)
    if result.images:
        yield "image result", replace(result, images=())
    if output := without_json(result.output):
        yield "JSON result", replace(result, output=output)
    for condition, text in simpler_texts(result.output):
        yield condition, replace(result, output=text)
