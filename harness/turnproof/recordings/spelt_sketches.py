"""Shrinking a scenario that has a client's own spelling, which the sketches of diagnosis leave out.

Many faults need that spelling, such as a result that is a list of parts. So here each turn of a sketch keeps its
`sent_as`, and `spelling_cuts` takes that away piece by piece. A cut that leaves a placeholder without its item gives no
valid scenario, and so is not taken.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from turnproof.diagnosis.cuts import conditions_of
from turnproof.diagnosis.lab import Lab, Play, Trial
from turnproof.diagnosis.sketch import Sketch, sketch_of
from turnproof.diagnosis.sketch_writing import case_of, document_of
from turnproof.jsonio import Object, without_key, without_none
from turnproof.scenario.cases import Case
from turnproof.scenario.model import SentAs, Turn

_Edit = Callable[[SentAs], SentAs]


def spelt_sketch_of(case: Case) -> Sketch:
    spellings = {turn.number: turn.sent_as for turn in case.scenario.turns}
    return sketch_of(case).with_turns(lambda turn: replace(turn, sent_as=spellings[turn.number]))


class SpeltLab(Lab):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._by_document: dict[tuple[str | None, str], Trial | None] = {}

    async def run(self, sketch: Sketch) -> Trial | None:
        document = document_of(sketch)
        for turn, entry in zip(sketch.turns, document["turns"], strict=True):
            if block := _block(turn, sketch):
                entry["sent_as"] = {sketch.protocol.name: block}
        key = sketch.route, json.dumps(document)
        if key not in self._by_document:
            case = case_of(sketch, document)
            self._by_document[key] = await self._played(case, document) if case else None
        return self._by_document[key]

    async def _played(self, case: Case, document: Object) -> Trial:
        result = await self.play(case, for_report=False)
        self.experiments += 1
        sketch = spelt_sketch_of(case)
        return Trial(sketch, document, case, conditions_of(sketch), result)


def _block(turn: Turn, sketch: Sketch) -> Object:
    """The turn's `sent_as`, as a file has it."""
    sent_as = turn.sent_as.get(sketch.protocol.name, SentAs())
    block = without_none(
        {
            "stream": sent_as.stream,
            "history": sent_as.history,
            "fields": dict(sent_as.fields) or None,
            "without": list(sent_as.without) or None,
            "preamble": sent_as.preamble,
        }
    )
    newest_first = sketch.path_to(turn.number)[::-1]
    for (number, half), template in sent_as.stretches.items():
        if number == turn.number:
            block[half] = template
        elif number in newest_first:
            block.setdefault("earlier", {}).setdefault(str(newest_first.index(number)), {})[half] = template
    return block


def spelling_cuts(sketch: Sketch) -> Iterator[Sketch]:
    """The largest first: all of it, then one kind of piece in all turns, then the pieces of one turn."""
    spellings = {turn.number: turn.sent_as.get(sketch.protocol.name, SentAs()) for turn in sketch.turns}
    edits: dict[object, _Edit] = {"all": lambda _: SentAs()}
    for spelling in spellings.values():
        edits |= _edits_of(spelling)
    for numbers in [set(spellings), *({number} for number in spellings)]:
        for edit in edits.values():
            edited = {number: edit(spellings[number]) for number in numbers}
            if any(edited[number] != spellings[number] for number in numbers):
                yield _with_spellings(sketch, spellings | edited)


def _edits_of(spelling: SentAs) -> dict[object, _Edit]:
    edits: dict[object, _Edit] = {
        "fields": partial(replace, fields={}),
        "without": partial(replace, without=()),
        "preamble": partial(replace, preamble=None),
        "ways": partial(replace, stream=None, history=None, mode=None),
    }
    for half in ("reply", "inputs"):
        edits[half] = partial(_without_stretches, half=half)
    for name, value in spelling.fields.items():
        edits["field", name] = partial(_without_field, name=name)
        if isinstance(value, list) and len(value) > 1:  # such as the tools
            for start, end in ((0, len(value) // 2), (len(value) // 2, len(value)), *_each_place(len(value))):
                edits["entries", name, start, end] = partial(_without_entries, name=name, gone=slice(start, end))
    return edits


def _each_place(length: int) -> list[tuple[int, int]]:
    return [(place, place + 1) for place in range(length)]


def _without_stretches(spelling: SentAs, half: str) -> SentAs:
    return replace(spelling, stretches={key: each for key, each in spelling.stretches.items() if key[1] != half})


def _without_field(spelling: SentAs, name: str) -> SentAs:
    return replace(spelling, fields=without_key(spelling.fields, name))


def _without_entries(spelling: SentAs, name: str, gone: slice) -> SentAs:
    entries = spelling.fields.get(name)
    if not isinstance(entries, list):
        return spelling
    return replace(spelling, fields={**spelling.fields, name: entries[: gone.start] + entries[gone.stop :]})


def _with_spellings(sketch: Sketch, spellings: dict[int, SentAs]) -> Sketch:
    return sketch.with_turns(lambda turn: replace(turn, sent_as={sketch.protocol.name: spellings[turn.number]}))
