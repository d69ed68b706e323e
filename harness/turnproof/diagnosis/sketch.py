"""A sketch: one case in a form from which parts can be cut.

A cut takes one thing away, such as a turn or a tool, and may leave a result without its call or a turn that sends
nothing. `mended` then makes the sketch a valid conversation again, so that no cut has to.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from turnproof.conversation import Call, Item, Message, Reasoning, Result, offered
from turnproof.jsonio import as_int, without_key
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT, Delivery
from turnproof.protocols.open_calls import is_async
from turnproof.scenario.cases import Case, History
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import UNKNOWN_CALL, Expect, Pass, Scenario, Step, StorageStep, Turn
from turnproof.scenario.playing import ClientAbilities, as_played

# With these flaws, a turn leaves a call without its result on purpose.
_LEAVE_CALLS_OPEN = ("missing-result", "empty-call", "late-result", "unknown-call")


@dataclass(frozen=True)
class Sketch:
    protocol: Protocol
    batches: tuple[tuple[Step, ...], ...]  # the steps of one batch run at the same time
    route: str | None = None
    stream: bool = False
    history: History = History.RESENT
    socket: bool = False
    delivery: Delivery = DEFAULT
    resend: str = "without-ids"
    spellings: tuple[str, ...] = ()
    headers: Mapping[str, str] = field(default_factory=dict)
    lenient: bool = False
    client: ClientAbilities | None = None
    made_up_tools: frozenset[str] = frozenset()  # their calls stay, while a tool that is cut takes its calls along

    @property
    def steps(self) -> list[Step]:
        return list(chain.from_iterable(self.batches))

    @property
    def turns(self) -> list[Turn]:
        return [step for step in self.steps if isinstance(step, Turn)]

    @property
    def is_spelt_out(self) -> bool:
        """Then its client sends all output back as it came, whatever `resend` says."""
        for turn in self.turns:
            if (
                turn.servers
                or any(tool.raw_protocol for tool in turn.tools)
                or any(item.raw_protocol for item in turn.items)
            ):
                return True
        return False

    def with_steps(self, edit: Callable[[Step], Step | None]) -> Sketch:
        """With each step edited, and without those for which `edit` gives None."""
        batches = []
        for batch in self.batches:
            if edited := tuple(step for step in map(edit, batch) if step is not None):
                batches.append(edited)
        return replace(self, batches=tuple(batches))

    def with_turns(self, edit: Callable[[Turn], Turn]) -> Sketch:
        return self.with_steps(lambda step: edit(step) if isinstance(step, Turn) else step)

    def with_turn(self, turn: Turn) -> Sketch:
        return self.with_steps(lambda step: turn if step.number == turn.number else step)

    def without_steps(self, numbers: set[int]) -> Sketch:
        """A turn that continued one of them continues what that one did."""
        parents = {turn.number: turn.parent for turn in self.turns}

        def edit(step: Step) -> Step | None:
            if step.number in numbers or (isinstance(step, StorageStep) and step.of in numbers):
                return None
            while isinstance(step, Turn) and step.parent is not None and step.parent in numbers:
                step = replace(step, parent=parents[step.parent])
            return step

        return self.with_steps(edit)

    def path_to(self, number: int) -> list[int]:
        """The steps that lead to a step, and that step."""
        before = {step.number: step.of for step in self.steps if isinstance(step, StorageStep)}
        before |= {turn.number: turn.parent for turn in self.turns}
        path = [number]
        while earlier := before.get(path[-1]):
            path.append(earlier)
        return path[::-1]

    def up_to(self, number: int) -> Sketch:
        """Without the steps that begin after this one."""
        batches = tuple(batch for batch in self.batches if batch[0].number <= number)
        return replace(self, batches=batches or self.batches)


def sketch_of(case: Case) -> Sketch:
    """A loop is written out turn by turn. What is for other protocols or for the judge alone is left out."""
    scenario = case.scenario
    if case.client:  # the client's own tool is put in again when the case is played
        scenario = as_played(scenario, replace(case.client, call=None)) or scenario
    batches: list[tuple[Step, ...]] = []
    for batch in scenario.batches:
        if isinstance(batch[0], Turn) and batch[0].loop:
            batches += [(turn,) for turn in all_turns(replace(scenario, batches=(batch,)))]
        else:
            batches.append(batch)
    sketch = replace(sketch_without_steps(case), batches=tuple(batches))
    sketch = replace(sketch, made_up_tools=frozenset(undeclared_tools(sketch)))
    return sketch.with_turns(lambda turn: _bare(turn, case.protocol.name))


def undeclared_tools(sketch: Sketch) -> set[str]:
    """The names of those that the model makes up."""
    items = [item for turn in sketch.turns for item in turn.items]
    names = set()
    for turn in sketch.turns:
        if turn.calls:
            names |= {call.name for call in turn.calls} - {tool.name for tool in offered(turn.tools, items)}
    return names


def sketch_without_steps(case: Case) -> Sketch:
    """How a case is sent, without its steps."""
    scenario = case.scenario
    return Sketch(
        protocol=case.protocol,
        batches=(),
        route=case.route,
        stream=case.stream,
        history=case.history,
        socket=case.socket,
        delivery=case.delivery,
        resend=_resend(scenario),
        spellings=scenario.spellings,
        headers=scenario.headers,
        lenient=scenario.mock == "lenient",
        client=case.client,
    )


def _resend(scenario: Scenario) -> str:
    if scenario.with_ids:
        return "with-ids"
    if scenario.by_reference:
        return "by-reference"
    return "as-received" if scenario.resends_all else "without-ids"


def _bare(turn: Turn, protocol: str) -> Turn:
    raw = {protocol: turn.raw[protocol]} if protocol in turn.raw else {}
    return replace(turn, raw=raw, loop=None, sent_as={}, expect=Expect(rejected=turn.expect.rejected))


def with_items(turn: Turn, old: Sequence[Item], new: Sequence[Item]) -> Turn:
    """With `new` in the place of `old`, whether those are inputs or output."""
    passes = tuple(Pass(_swapped(model_pass.items, old, new), model_pass.runs) for model_pass in turn.passes)
    output = None if turn.output is None else _swapped(turn.output, old, new)
    return replace(turn, inputs=_swapped(turn.inputs, old, new), output=output, passes=passes)


def _swapped(items: Sequence[Item], old: Sequence[Item], new: Sequence[Item]) -> tuple[Item, ...]:
    """Items go by their identity, since a turn may have equal ones."""
    swapped: list[Item] = []
    for item in items:
        if item is old[0]:
            swapped += new
        elif not any(item is other for other in old):
            swapped.append(item)
    return tuple(swapped)


def mended(sketch: Sketch) -> Sketch:
    """Without what has lost its reason, such as the result of a call that is gone, and with what is then missing."""
    all_items: list[Item] = []
    for turn in sketch.turns:
        all_items += turn.items
    turns: dict[int | None, Turn] = {}
    call_ids: set[str] = set()  # of the calls so far
    for turn in sketch.turns:
        turn = _with_an_answer(_without_calls_to_missing_tools(turn, all_items, sketch.made_up_tools))
        call_ids |= {item.call_id for item in turn.inputs if isinstance(item, Call)}
        turn = _with_valid_inputs(turn, turns.get(turn.parent), call_ids)
        call_ids |= {call.call_id for call in turn.calls}
        turns[turn.number] = _with_valid_settings(_with_grounds_for_forbidden_calls(turn))
    return sketch.with_turns(lambda turn: turns[turn.number])


def _without_calls_to_missing_tools(turn: Turn, all_items: Sequence[Item], made_up: frozenset[str]) -> Turn:
    """An item may bring tools along, as the result of a tool search does."""
    names = {tool.name for tool in offered(turn.tools, all_items)}
    for call in turn.calls:
        if call.name not in names | made_up:
            turn = with_items(turn, [call], [])
    return turn


def _with_an_answer(turn: Turn) -> Turn:
    """The model's last pass has to give the client something, unless it waits for an approval."""
    last = turn.passes[-1] if turn.passes else Pass(turn.output or ())
    says_something = any(not isinstance(item, Reasoning) for item in last.items)  # vendors refuse reasoning alone
    if turn.output is None or says_something or any(run.due == "awaits-approval" for run in last.runs):
        return turn
    answer = (Message("assistant", f"Answer {turn.number}."),)
    if not turn.passes:
        return replace(turn, output=turn.output + answer)
    earlier = turn.passes if last.runs else turn.passes[:-1]
    return replace(turn, output=turn.output + answer, passes=(*earlier, Pass(answer)))


def _missing_results(parent: Turn, inputs: Sequence[Item]) -> list[Result]:
    """One for each call of the parent that these inputs leave open, unless it may wait."""
    answered = {item.call_id for item in inputs if isinstance(item, Result)}
    may_wait = {tool.name for tool in parent.tools if is_async(tool)}
    results = []
    for call in parent.calls:
        if call.call_id not in answered and call.name not in may_wait:
            results.append(Result(call.call_id, f"result {call.call_id}", custom=call.custom))
    return results


def _with_valid_inputs(turn: Turn, parent: Turn | None, call_ids: set[str]) -> Turn:
    answerable = call_ids | {UNKNOWN_CALL, ""} if turn.flaw else call_ids
    inputs = [item for item in turn.inputs if not isinstance(item, Result) or item.call_id in answerable]
    if parent and turn.flaw not in _LEAVE_CALLS_OPEN:
        inputs = [*_missing_results(parent, inputs), *inputs]
    is_awaited = parent is not None and any(run.due == "awaits-approval" for run in parent.runs)
    if turn.approvals and not is_awaited:
        turn = replace(turn, approvals=(), passes=turn.passes[1:])
    if not (inputs or turn.approvals or (turn.compact and parent)):
        inputs = [Message("user", f"Question {turn.number}?")]
    return replace(turn, inputs=tuple(inputs))


def _with_grounds_for_forbidden_calls(turn: Turn) -> Turn:
    """A call stays forbidden only while `allowed_tools` or `max_tool_calls` forbids it. Any server runs another."""
    allowed = {server.label: server.allowed for server in turn.servers}
    limit = as_int(turn.raw.get("responses", {}).get("max_tool_calls"))
    calls_so_far = 0
    passes = []
    for model_pass in turn.passes:
        runs = []
        for run in model_pass.runs:
            calls_so_far += 1
            names = allowed.get(run.server)
            is_forbidden = (names is not None and run.call.name not in names) or (limit and calls_so_far > limit)
            runs.append(replace(run, due="now") if run.due == "forbidden" and not is_forbidden else run)
        passes.append(Pass(model_pass.items, tuple(runs)))
    return replace(turn, passes=tuple(passes)) if passes else turn


def _with_valid_settings(turn: Turn) -> Turn:
    choice = turn.options.tool_choice
    names = {tool.name for tool in offered(turn.tools, turn.inputs)}
    has_lost_its_tools = choice is not None and not (names and names.issuperset(choice.names))
    if has_lost_its_tools and not turn.flaw and not turn.servers:
        turn = replace(turn, options=replace(turn.options, tool_choice=None))
    if not (turn.tools or names or turn.flaw or turn.servers):
        turn = replace(turn, raw={name: without_key(body, "tool_choice") for name, body in turn.raw.items()})
    has_text = any(isinstance(item, Message) for item in turn.output or ())
    if not (turn.calls and has_text):  # a fault of the model can then be in one place only
        turn = replace(turn, upstream=replace(turn.upstream, where="arguments" if turn.calls else "text"))
    return turn
