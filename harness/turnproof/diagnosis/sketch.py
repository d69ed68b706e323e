"""A sketch: one case in a form from which parts can be cut. `mended` makes it a valid conversation again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from turnproof.conversation import Call, Item, Message, Result, offered
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT, Delivery
from turnproof.scenario.cases import Case
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import UNKNOWN_CALL, Expect, Pass, Step, StorageStep, Turn
from turnproof.scenario.playing import Player, as_played

# With these flaws, a turn leaves a call without its result on purpose.
_LEAVE_CALLS_OPEN = ("missing-result", "empty-call", "late-result", "unknown-call")


@dataclass(frozen=True)
class Sketch:
    protocol: Protocol
    batches: tuple[tuple[Step, ...], ...]  # the steps of one batch run at the same time
    route: str | None = None
    stream: bool = False
    history: str = "resent"
    socket: bool = False
    delivery: Delivery = DEFAULT
    resend: str = "without-ids"
    headers: Mapping[str, str] = field(default_factory=dict)
    lenient: bool = False
    client: Player | None = None

    @property
    def steps(self) -> list[Step]:
        return [step for batch in self.batches for step in batch]

    @property
    def turns(self) -> list[Turn]:
        return [step for step in self.steps if isinstance(step, Turn)]

    @property
    def is_spelt_out(self) -> bool:
        """Then its client sends all output back as it came, whatever `resend` says."""
        for turn in self.turns:
            if turn.servers or any(each.spelt_in for each in (*turn.tools, *turn.inputs, *(turn.output or ()))):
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
    sketch = replace(sketch_of_way(case), batches=tuple(batches))
    return sketch.with_turns(lambda turn: _bare(turn, case.protocol.name))


def sketch_of_way(case: Case) -> Sketch:
    """How a case is sent, without its steps."""
    scenario = case.scenario
    resend = "with-ids" if scenario.with_ids else "by-reference" if scenario.by_reference else "without-ids"
    return Sketch(
        protocol=case.protocol,
        batches=(),
        route=case.route,
        stream=case.stream,
        history=case.history,
        socket=case.socket,
        delivery=case.delivery,
        resend="as-received" if resend == "without-ids" and scenario.resends_all else resend,
        headers=scenario.headers,
        lenient=scenario.mock == "lenient",
        client=case.client,
    )


def _bare(turn: Turn, protocol: str) -> Turn:
    raw = {protocol: turn.raw[protocol]} if protocol in turn.raw else {}
    return replace(turn, raw=raw, loop=None, sent_as={}, expect=Expect(rejected=turn.expect.rejected))


def with_items(turn: Turn, old: Sequence[Item], new: Sequence[Item]) -> Turn:
    """With `new` in the place of `old`, whether those are inputs or output."""

    def swapped(items: Sequence[Item]) -> tuple[Item, ...]:
        return tuple(_swapped(items, old, new))

    passes = tuple(Pass(swapped(each.items), each.runs) for each in turn.passes)
    output = None if turn.output is None else swapped(turn.output)
    return replace(turn, inputs=swapped(turn.inputs), output=output, passes=passes)


def _swapped(items: Sequence[Item], old: Sequence[Item], new: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        if item is old[0]:
            yield from new
        elif not any(item is each for each in old):
            yield item


def mended(sketch: Sketch) -> Sketch:
    """Without what has lost its reason, such as the result of a call that is gone, and with what is now needed."""
    brought = [item for turn in sketch.turns for item in (*turn.inputs, *(turn.output or ()))]
    turns: dict[int | None, Turn] = {}
    calls: set[str] = set()
    for turn in sketch.turns:
        turn = _with_valid_output(turn, brought)
        calls |= {item.call_id for item in turn.inputs if isinstance(item, Call)}
        turn = _with_valid_inputs(turn, turns.get(turn.parent), calls)
        calls |= {call.call_id for call in turn.calls}
        turns[turn.number] = _with_valid_settings(turn)
    return sketch.with_turns(lambda turn: turns[turn.number])


def _with_valid_output(turn: Turn, brought: Sequence[Item]) -> Turn:
    names = {tool.name for tool in offered(turn.tools, brought)}
    for call in turn.calls:
        if call.name not in names:
            turn = with_items(turn, [call], [])
    last = turn.passes[-1] if turn.passes else Pass(turn.output or ())
    waits = any(run.due == "awaits-approval" for run in last.runs)
    if turn.output is None or last.items or waits:
        return turn
    answer = (Message("assistant", f"Answer {turn.number}."),)
    if not turn.passes:
        return replace(turn, output=answer)
    earlier = turn.passes if last.runs else turn.passes[:-1]
    return replace(turn, output=turn.output + answer, passes=(*earlier, Pass(answer)))


def _with_valid_inputs(turn: Turn, parent: Turn | None, calls: set[str]) -> Turn:
    made_up = {UNKNOWN_CALL, ""} if turn.flaw else set()
    inputs = [item for item in turn.inputs if not isinstance(item, Result) or item.call_id in calls | made_up]
    answered = {item.call_id for item in inputs if isinstance(item, Result)}
    if parent and turn.flaw not in _LEAVE_CALLS_OPEN:
        unanswered = [call for call in parent.calls if call.call_id not in answered]
        inputs[:0] = [Result(call.call_id, f"result {call.call_id}", custom=call.custom) for call in unanswered]
    is_awaited = parent is not None and any(run.due == "awaits-approval" for run in parent.runs)
    if turn.approvals and not is_awaited:
        turn = replace(turn, approvals=(), passes=turn.passes[1:])
    if not (inputs or turn.approvals or (turn.compact and parent)):
        inputs = [Message("user", f"Question {turn.number}?")]
    return replace(turn, inputs=tuple(inputs))


def _with_valid_settings(turn: Turn) -> Turn:
    choice = turn.options.tool_choice
    names = {tool.name for tool in offered(turn.tools, turn.inputs)}
    if choice and not turn.flaw and not turn.servers and not (names and names.issuperset(choice.names)):
        turn = replace(turn, options=replace(turn.options, tool_choice=None))
    has_text = any(isinstance(item, Message) for item in turn.output or ())
    if not (turn.calls and has_text):
        turn = replace(turn, upstream=replace(turn.upstream, where="arguments" if turn.calls else "text"))
    return turn
