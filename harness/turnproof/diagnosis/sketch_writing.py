"""A sketch as a scenario file. An experiment runs that very file, so the loader checks each cut."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from turnproof.conversation import Call, Item, Result
from turnproof.diagnosis.sketch import Sketch, undeclared_tools
from turnproof.errors import InputError
from turnproof.jsonio import Object, parse_or_none
from turnproof.protocols.open_calls import lacks_wait_tool
from turnproof.protocols.shapes import argument_problem
from turnproof.protocols.spelling import with_ids
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.entries import Heading, TurnsWriter, heading_entry
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import Step, Turn

NAME = "reproducer"


def case_of(sketch: Sketch, document: Object) -> Case | None:
    """None if the document is no valid scenario, or the sketch's protocol or client cannot play it."""
    if any(lacks_wait_tool(turn.inputs, turn.tools) for turn in sketch.turns):
        return None
    try:
        scenario = parse_scenario(json.dumps(document), Path(f"{NAME}.yaml"), NAME)
    except InputError:
        return None
    if [turn.flaw for turn in scenario.turns] != [turn.flaw for turn in sketch.turns]:
        return None
    cases = expand(scenario, [sketch.protocol.name], [sketch.route])
    if not cases:
        return None
    case = replace(cases[0], client=sketch.client)
    return case if case.played else None


def document_of(sketch: Sketch) -> Object:
    """The scenario whose one case is the sketch."""
    heading = _heading(sketch)
    turns = TurnsWriter(tools=heading.tools)
    undeclared = undeclared_tools(sketch)
    for batch in sketch.with_turns(_Labels(sketch).put_into).batches:
        if len(batch) == 1:
            turns.add(batch[0], verbatim_calls=_unfitting_calls(batch[0]), undeclared_tools=undeclared)
        else:
            turns.add_together(batch)
    return heading_entry(heading) | turns.entry()


def _unfitting_calls(step: Step) -> set[str]:
    """The ids of the calls whose arguments do not fit their tool's schema."""
    if not isinstance(step, Turn):
        return set()
    schemas = {tool.name: tool.parameters for tool in step.tools}
    return {
        call.call_id for call in step.calls if argument_problem(schemas.get(call.name), parse_or_none(call.arguments))
    }


def _heading(sketch: Sketch) -> Heading:
    first = sketch.turns[0] if sketch.turns else Turn(0)
    is_resend_implied = sketch.resend == "without-ids" or (sketch.resend == "as-received" and sketch.is_spelt_out)
    return Heading(
        protocols=[sketch.protocol.name],
        modes=["stream" if sketch.stream else "plain"],
        history=[sketch.history.value],
        mock="lenient" if sketch.lenient else "required",
        transports=["websocket"] if sketch.socket else [],
        deliveries=[] if sketch.delivery.name == "default" else [sketch.delivery.name],
        resend=None if is_resend_implied else sketch.resend,
        spellings=list(sketch.spellings),
        headers=dict(sketch.headers),
        servers=first.servers,
        tools=first.tools,
    )


class _Labels:
    """The model's calls get the ids `c1`, `c2` and so on. One that is spelt out keeps its own."""

    def __init__(self, sketch: Sketch) -> None:
        self._labels: dict[str, str] = {}  # by call id
        self._tool_names: dict[str, str] = {}  # by call id. A neutral result names a spelt-out call by its tool.
        for turn in sketch.turns:
            for call in turn.calls:
                self._tool_names[call.call_id] = call.name
                if not call.raw_protocol:
                    self._labels[call.call_id] = f"c{len(self._labels) + 1}"

    def put_into(self, turn: Turn) -> Turn:
        passes = tuple(replace(model_pass, items=self._labelled(model_pass.items)) for model_pass in turn.passes)
        output = None if turn.output is None else self._labelled(turn.output)
        return replace(turn, inputs=self._labelled(turn.inputs), output=output, passes=passes)

    def _labelled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        labelled = []
        for item in with_ids(items, lambda call_id: self._labels.get(call_id, call_id)):
            if isinstance(item, Call | Result) and not item.raw_protocol:
                label = self._labels.get(item.call_id) or self._tool_names.get(item.call_id, item.call_id)
                item = replace(item, call_id=label)
            labelled.append(item)
        return tuple(labelled)
