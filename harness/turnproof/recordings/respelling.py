"""Making an imported scenario send the recorded requests again, however their client spelt them.

No spelling is known here by name. The scenario is first written with neutral turns, and rehearsed. Each field and each
stretch of history in which the rehearsed request differs from the recorded one then goes under `sent_as`, as the
recording has it. A second rehearsal shows whatever still differs.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from turnproof import protocols
from turnproof.clients.sent_as import Stretch, history_field
from turnproof.conversation import Item
from turnproof.jsonio import Json, Object, as_object, differences, without_none
from turnproof.recordings.recorded_requests import recorded_request, split_history
from turnproof.recordings.rehearsal import Rehearsed
from turnproof.recordings.speller import Speller
from turnproof.recordings.templates import MADE_UP, Templater, fingerprint
from turnproof.recordings.turn_tree import TurnNode
from turnproof.scenario.model import StretchKey
from turnproof.scenario.placeholders import values_of_request
from turnproof.transcript.script import unmarked

# The model's name is the target's, and the others name a reply of the run.
_OF_THE_RUN = ("model", "agent_id", "from_entry_id", *protocols.parent_fields())
# A step that was only ever history takes these from the request that had it. Its options were meant for a later reply.
_SETTINGS = ("tools", "system", "instructions", "systemInstruction", "system_instruction", "stream", "stream_options")


@dataclass(frozen=True, slots=True)
class _RecordedStretch:
    owner: TurnNode  # the turn that sends it first
    distance: int  # how many turns back that is
    half: str  # "inputs" for the owner's own, or "reply" for the reply that it continues
    entries: Json  # as this request has them
    versions: Sequence[Sequence[Item]]  # its items, from each place in the recording that has them


class Respeller:
    def __init__(self, numbers: Mapping[TurnNode, int], rehearsed: Mapping[int, Rehearsed], speller: Speller) -> None:
        self._numbers = numbers
        self._rehearsed = rehearsed
        self._speller = speller
        # Once each turn is sent: the templates that hold, and the recorded entries that they stand for.
        self._templates: dict[TurnNode | None, dict[StretchKey, Json]] = {}
        self._entries: dict[TurnNode | None, dict[StretchKey, Json]] = {}

    def sent_as(self, node: TurnNode) -> Object:
        """The `sent_as` of a turn. Those that lead to it have to be asked for first."""
        played = self._rehearsed[self._numbers[node]]
        recorded = recorded_request(node.source).body
        history = recorded.pop(history_field(node.source.protocol), [])
        return {**self._fields(node, recorded, played), **self._history(node, history, played)}

    def _fields(self, node: TurnNode, recorded: Object, played: Rehearsed) -> Object:
        templater = Templater(values_of_request(played.request), self._speller)
        templater.learn_id(node.source.request.conversation or "", "$conversation")
        fields, without = {}, []
        for name in {**recorded, **played.body}:
            if not _may_be_respelt(name, node, recorded, played):
                continue
            if name not in recorded:
                without.append(name)
            elif name not in played.body or fingerprint(recorded[name]) != fingerprint(played.body[name]):
                template = templater.template(recorded[name], name)
                if template != "$conversation":
                    fields[name] = template
        return without_none({"fields": fields or None, "without": without or None})

    def _history(self, node: TurnNode, history: Json, played: Rehearsed) -> Object:
        preamble, recorded = split_history(history, node.source_rounds)
        written: Object = {}
        if fingerprint(preamble) != fingerprint(played.writer.usual_preamble()):
            written["preamble"] = Templater(values_of_request(played.request), self._speller).of_entries(preamble)

        templates = self._templates[node] = dict(self._templates.get(node.parent, {}))
        seen = self._entries[node] = dict(self._entries.get(node.parent, {}))
        for stretch in _recorded_stretches(node, recorded):
            key = self._numbers[stretch.owner], stretch.half
            if key not in played.stretches or seen.get(key) == stretch.entries:
                continue
            seen[key] = stretch.entries
            template = self._template(stretch.entries, stretch.versions, played.stretches[key], played)
            if not self._changes_something(template, templates.get(key), played.stretches[key], played):
                continue
            templates[key] = template
            holder = written
            if stretch.distance:
                holder = written.setdefault("earlier", {}).setdefault(str(stretch.distance), {})
            holder[stretch.half] = template
        return written

    def _template(self, entries: Json, versions: Sequence[Sequence[Item]], stretch: Stretch, played: Rehearsed) -> Json:
        if isinstance(entries, list):  # a reference to an item that the recording lacks is left out
            known = {item.id for item in versions[0] if item.id and not _is_reference(item.raw)}
            entries = [entry for entry in entries if not _is_reference(entry) or entry.get("id") in known]
        templater = Templater(played.writer.values(stretch), self._speller)
        templater.learn_ids_of(versions)
        return templater.of_entries(entries)

    def _changes_something(self, template: Json, inherited: Json, stretch: Stretch, played: Rehearsed) -> bool:
        before = played.writer.entries(Stretch(stretch.items, inherited, stretch.follows))
        after = played.writer.entries(Stretch(stretch.items, template, stretch.follows))
        return fingerprint(before) != fingerprint(after)


def _may_be_respelt(field: str, node: TurnNode, recorded: Object, played: Rehearsed) -> bool:
    if field == history_field(node.source.protocol):
        return False
    if field in _OF_THE_RUN and (field in played.body or recorded[field] is not None):
        return False
    if field == "conversation" and recorded.get(field) and not played.request.conversation:
        return False
    return node.recorded or field in _SETTINGS


def _recorded_stretches(node: TurnNode, recorded: Sequence[Json]) -> Iterator[_RecordedStretch]:
    """From the node's own turn back to the first. In `recorded`, each round's inputs and its reply take turns."""
    path = node.path()
    for distance in range(node.depth + 1):
        owner, place = path[-1 - distance], node.depth - distance
        if place and owner.parent:
            versions = [owner.parent.step.output, node.source_rounds[place - 1].output]
            yield _RecordedStretch(owner, distance, "reply", recorded[2 * place - 1], versions)
        yield _RecordedStretch(owner, distance, "inputs", recorded[2 * place], [node.source_rounds[place].inputs])


def _is_reference(entry: Json) -> bool:
    return as_object(entry).get("type") == "item_reference"


def places_that_differ(node: TurnNode, played: Rehearsed) -> Iterator[str]:
    """Where the scenario's request is not the recorded one, but for ids, markers and the model's name."""
    sent = json.loads(unmarked(json.dumps(played.body)))
    recorded = recorded_request(node.source).body
    for place, was, now in differences(recorded, sent):
        field = re.split(r"[.\[]", place.rstrip("]0123456789["))[-1]
        is_an_id = MADE_UP.fullmatch(field) and isinstance(was, str) and isinstance(now, str)
        if not is_an_id and place not in ("model", "agent_id"):
            yield place
