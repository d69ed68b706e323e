"""The conditions that a case or a recording has, for its result."""

from __future__ import annotations

from turnproof.diagnosis.conditions import with_implied
from turnproof.diagnosis.cuts import first_steps, ways
from turnproof.diagnosis.sketch import Sketch, sketch_of, sketch_without_steps
from turnproof.scenario.cases import Case, History
from turnproof.scenario.model import Turn
from turnproof.transcript.turns import Observed


def conditions_of_case(case: Case) -> dict[str, int]:
    """Each with the first step that has it."""
    # All cases of a scenario on one protocol have the same conversation.
    known, key = case.scenario.conditions_by_client, (case.protocol.name, case.client.name if case.client else None)
    if key not in known:
        known[key] = first_steps(Sketch(case.protocol, sketch_of(case).batches))
        if any(case.protocol.name in turn.sent_as for turn in case.scenario.turns):
            known[key]["recorded spelling"] = 1
    of_sending = with_implied(cut.condition for cut in ways.cuts(sketch_without_steps(case)))
    return known[key] | dict.fromkeys(sorted(of_sending), 1)


def conditions_of_recording(observed: Observed) -> dict[str, int]:
    seen = list(observed.turns.values())
    if not seen:
        return {}
    batches = []
    for turn in seen:
        request = turn.request
        as_planned = Turn(
            number=turn.number,
            parent=turn.parent.number if turn.parent else None,
            inputs=tuple(turn.inputs),
            output=turn.reply.items,
            instructions=request.instructions,
            tools=request.tools,
            options=request.options,
            flaw=turn.flaw,
        )
        batches.append((as_planned,))
    stream = any(turn.request.stream for turn in seen)
    history = History.CHAINED if any(turn.request.continues for turn in seen) else History.RESENT
    return first_steps(Sketch(seen[0].protocol, tuple(batches), stream=stream, history=history))
