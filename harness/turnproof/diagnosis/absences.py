"""What a bug needs to be absent. No cut can find that, since a cut only takes away.

A chat template shows its tools only within a system message. Its reproducer is a request with a tool, and yet a
request with a tool and a system prompt passes. So the reproducer is run once more with each common thing that it lacks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from turnproof.conversation import Call, Message, Reasoning
from turnproof.diagnosis.conditions import Conditions, kind_of
from turnproof.diagnosis.lab import Lab, Trial
from turnproof.diagnosis.sketch import Sketch, with_items
from turnproof.judge.findings import Symptom
from turnproof.scenario.model import SIGNED, Turn


async def controls_by_addition(lab: Lab, reproducer: Trial, symptom: Symptom, seen: Conditions) -> dict[str, Trial]:
    """By absence, the run in which its end ends the bug too. The bug was `seen` with some conditions already."""
    controls = {}
    for absence, sketch in _with_additions(reproducer.sketch, seen | reproducer.conditions):
        trial = await lab.run(sketch)
        if trial and trial.is_clear_of(symptom) and not trial.new_faults_beside(reproducer):
            controls[absence] = trial
    return controls


def _with_additions(sketch: Sketch, seen: Conditions) -> Iterator[tuple[str, Sketch]]:
    if sketch.client:  # it writes its own requests
        return
    for absence, add in ADDITIONS.items():
        if seen.isdisjoint(kind_of(absence).absence_of):
            added = add(sketch)
            if added.turns != sketch.turns:
                yield absence, added


def _with_system_prompt(sketch: Sketch) -> Sketch:
    return sketch.with_turns(lambda turn: replace(turn, instructions="You look after the nightly jobs."))


def _with_reasoning(sketch: Sketch) -> Sketch:
    def edit(turn: Turn) -> Turn:
        if not turn.output or turn.output[0].raw_protocol:
            return turn
        thought = Reasoning(f"Thought {turn.number} is on the job.", signature=SIGNED)
        return with_items(turn, turn.output[:1], [thought, turn.output[0]])

    return sketch.with_turns(edit)


def _with_text_before_calls(sketch: Sketch) -> Sketch:
    def edit(turn: Turn) -> Turn:
        if not turn.calls or turn.calls[0].raw_protocol:
            return turn
        text = Message("assistant", f"I will look, in turn {turn.number}.")
        return with_items(turn, turn.calls[:1], [text, turn.calls[0]])

    return sketch.with_turns(edit)


def _with_calls_to_different_tools(sketch: Sketch) -> Sketch:
    """The second of two calls to one tool goes to a copy of that tool."""
    for turn in sketch.turns:
        if len(turn.calls) == 2 and turn.calls[0].name == turn.calls[1].name and not sketch.is_spelt_out:
            return _with_copy_of_tool(sketch, turn, turn.calls[1])
    return sketch


def _with_copy_of_tool(sketch: Sketch, turn: Turn, call: Call) -> Sketch:
    other_name = f"other_{call.name}"
    copies = [replace(tool, name=other_name) for tool in turn.tools if tool.name == call.name]
    sketch = sketch.with_turn(with_items(turn, [call], [replace(call, name=other_name)]))
    return sketch.with_turns(lambda each: replace(each, tools=(*each.tools, *copies)))


ADDITIONS: dict[str, Callable[[Sketch], Sketch]] = {
    "no system prompt": _with_system_prompt,
    "no reasoning": _with_reasoning,
    "no text": _with_text_before_calls,
    "same tool": _with_calls_to_different_tools,
}
