"""The one way from a transcript to its turns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from turnproof.scenario.loops import next_turn
from turnproof.scenario.model import Reconnect, Step, StorageStep, Turn
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.placed import PlacedReader
from turnproof.transcript.script import Script
from turnproof.transcript.scripted import ScriptReader
from turnproof.transcript.turns import Observed
from turnproof.transcript.unscripted import UnscriptedReader

HopsByStep = Mapping[int | None, Sequence[Hop]]


def observe(transcript: Transcript) -> Observed:
    script = transcript.script
    if script is None:
        return UnscriptedReader().read(transcript.hops)
    if script.client:
        return PlacedReader(script, transcript.facts).read(transcript.hops)
    return _read_scripted(transcript, script)


def _read_scripted(transcript: Transcript, script: Script) -> Observed:
    hops: dict[int | None, list[Hop]] = defaultdict(list)
    for hop in transcript.hops:
        hops[hop.turn].append(hop)
    reader = ScriptReader(script, transcript.facts)
    for batch in script.case.scenario.batches:
        due = list(filter(reader.is_due, batch))
        for step in due:
            _read_step(reader, step, hops, alone=len(due) == 1)
        if reader.met_absent_route:
            break
    return replace(
        reader.observed,
        turns=dict(sorted(reader.observed.turns.items())),
        unplaced=tuple(hop.exchange for hop in hops[None] if hop.callee == "model"),
    )


def _read_step(reader: ScriptReader, step: Step, hops: HopsByStep, *, alone: bool) -> None:
    if isinstance(step, Reconnect):
        reader.last_on_socket = None
    elif isinstance(step, Turn):
        _read_turns(reader, step, hops, alone=alone)
    elif isinstance(step, StorageStep) and any(hop.callee == "server" for hop in hops[step.number]):
        reader.read_storage_step(step, hops[step.number])
    elif isinstance(step, StorageStep):
        reader.observed.unrecorded.append(step.number)


def _read_turns(reader: ScriptReader, first: Turn, hops: HopsByStep, *, alone: bool) -> None:
    """Read a turn and, if it begins a loop, those that follow from it."""
    plan = first
    while turn := reader.read_turn(plan, hops[plan.number], alone=alone or plan is not first):
        if not (first.loop and reader.loop_goes_on(first, turn)):
            return
        plan = next_turn(first, plan, results=())  # what the client answered is on the wire
    reader.observed.unrecorded.append(plan.number)
