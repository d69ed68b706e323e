"""The one way from a transcript to its turns. Who the client was decides how its hops are read.

- turnproof's own client follows a script, so each hop has the number of its step (`scripted.py`).
- Any other client sends what it likes, so ids and content have to tie its turns together (`unscripted.py`).
  A capture from production may also show what the model was sent, and what it said (`captured.py`).
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from turnproof.scenario.loops import next_turn
from turnproof.scenario.markup import with_markup
from turnproof.scenario.model import Reconnect, StorageStep, Turn
from turnproof.transcript.captured import CaptureReader
from turnproof.transcript.model import Hop, Transcript, hops_by_step
from turnproof.transcript.script import Script
from turnproof.transcript.scripted import ScriptReader
from turnproof.transcript.turns import Observed
from turnproof.transcript.unscripted import UnscriptedReader


def observe(transcript: Transcript) -> Observed:
    script = transcript.script
    if script is None:
        reader = CaptureReader() if transcript.recorder.from_production else UnscriptedReader()
        return reader.read(transcript.hops)
    if script.client:
        return UnscriptedReader(script, transcript.facts.upstream_vendor).read(transcript.hops)
    return _follow_script(transcript, script)


def _follow_script(transcript: Transcript, script: Script) -> Observed:
    """Go through the steps as the scripted client did, and note those that were due and have no traffic."""
    hops = hops_by_step(transcript.hops)
    reader = ScriptReader(script, transcript.facts)
    for batch in script.case.scenario.batches:
        due = [step for step in batch if reader.is_due(step)]
        for step in due:
            if isinstance(step, Reconnect):
                reader.last_on_socket = None
            elif isinstance(step, Turn):
                _read_turns(reader, with_markup(step, transcript.facts.markup), hops, alone=len(due) == 1)
            elif isinstance(step, StorageStep):
                _read_storage_step(reader, step, hops[step.number])
        if reader.met_absent_route:
            break
    return replace(
        reader.observed,
        turns=dict(sorted(reader.observed.turns.items())),
        unplaced=tuple(hop.exchange for hop in hops[None] if hop.callee == "model"),
    )


def _read_turns(reader: ScriptReader, first: Turn, hops: Mapping[int | None, Sequence[Hop]], *, alone: bool) -> None:
    """Read a turn and, if it begins a loop, those that follow from it."""
    plan = first
    turn = reader.read_turn(plan, hops[plan.number], alone=alone)
    while turn and first.loop and reader.loop_goes_on(first, turn):
        plan = next_turn(first, plan, results=())  # what the client answered is on the wire
        turn = reader.read_turn(plan, hops[plan.number], alone=True)
    if turn is None:
        reader.observed.unrecorded.append(plan.number)


def _read_storage_step(reader: ScriptReader, step: StorageStep, hops: Sequence[Hop]) -> None:
    if any(hop.callee == "server" for hop in hops):
        reader.read_storage_step(step, hops)
    else:
        reader.observed.unrecorded.append(step.number)
