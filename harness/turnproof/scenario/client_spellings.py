"""Client spellings: the forms in which real clients write one and the same request.

A scenario names some under `spellings`, and the scripted client then edits each request body before it sends it. For
each spelling, `client_spellings.yaml` has:

- `about`: its words in a title;
- `edits`: by protocol, a list of `Edit`s. A protocol without any cannot express the spelling;
- `kinds` and `kinds_in_results`: by protocol, the optional kind that it adds to a request, which a server may refuse.
"""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from turnproof import documents
from turnproof.jsonio import Json, Object, objects

_TEXT = "$text"  # in `as_parts`, stands for the string that the field had
_FIELDS_OF_PLAIN_PART = {"type", "text", "annotations", "logprobs"}

Pattern = Mapping[str, Sequence[Json]]  # for some fields, the values that they may have. An absent field is None.


@dataclass(frozen=True, slots=True)
class Edit:
    # Which objects it changes.
    at: str = ""  # the path from the body, through any lists, such as `messages.content`
    where: Pattern = field(default_factory=dict)
    within: Pattern = field(default_factory=dict)  # for the object that holds them
    only_last: bool = False
    # What it does to each.
    add: Object = field(default_factory=dict)  # where the field is absent
    set: Object = field(default_factory=dict)
    drop: Sequence[str] = ()
    as_parts: Mapping[str, Sequence[Object]] = field(default_factory=dict)  # a string becomes these parts
    append: Mapping[str, Sequence[Object]] = field(default_factory=dict)  # further parts, where there are parts
    as_string: str = ""  # a field whose one text part becomes a string

    def apply(self, body: Object) -> None:
        for found in self._objects_in(body):
            for name, value in self.add.items():
                found.setdefault(name, value)
            found.update(self.set)
            for name in self.drop:
                found.pop(name, None)
            for name, parts in self.as_parts.items():
                _turn_into_parts(found, name, parts)
            for name, parts in self.append.items():
                if isinstance(found.get(name), list):
                    found[name] += parts
            if self.as_string:
                _turn_into_string(found, self.as_string)

    def _objects_in(self, body: Object) -> list[Object]:
        holders, found = [body], [body]
        for name in filter(None, self.at.split(".")):
            holders, found = found, _objects_under(found, name)
        if self.within:
            fitting_holders = [holder for holder in holders if _fits(holder, self.within)]
            found = _objects_under(fitting_holders, self.at.rpartition(".")[2])
        found = [each for each in found if _fits(each, self.where)]
        return found[-1:] if self.only_last else found


def _objects_under(holders: Iterable[Object], name: str) -> list[Object]:
    found: list[Object] = []
    for holder in holders:
        value = holder.get(name)
        found += [value] if isinstance(value, dict) else objects(value)
    return found


def _fits(found: Object, pattern: Pattern) -> bool:
    return all(found.get(name) in values for name, values in pattern.items())


def _turn_into_parts(found: Object, name: str, parts: Sequence[Object]) -> None:
    text = found.get(name)
    if not isinstance(text, str) or not text.strip():  # vendors refuse a part without text
        return
    found[name] = [{**part, "text": text} if part.get("text") == _TEXT else part for part in parts]


def _turn_into_string(found: Object, name: str) -> None:
    parts = objects(found.get(name))
    if len(parts) == 1 and "text" in parts[0] and parts[0].keys() <= _FIELDS_OF_PLAIN_PART:
        found[name] = parts[0]["text"]


@dataclass(frozen=True, slots=True)
class ClientSpelling:
    about: str
    edits: Mapping[str, Sequence[Edit]]
    kinds: Mapping[str, str] = field(default_factory=dict)
    kinds_in_results: Mapping[str, str] = field(default_factory=dict)


@cache
def client_spellings() -> Mapping[str, ClientSpelling]:
    spellings = {}
    for name, entry in documents.load_bundled(Path(__file__).with_suffix(".yaml")).items():
        edits = {}
        for protocol, listed in entry["edits"].items():
            edits[protocol] = [Edit(**fields) for fields in listed]
        spellings[name] = ClientSpelling(**{**entry, "edits": edits})
    return spellings


def spelt_as(body: Object, names: Iterable[str], protocol: str) -> Object:
    body = copy.deepcopy(body)  # it shares objects with earlier replies and with the scenario
    for name in names:
        for edit in client_spellings()[name].edits[protocol]:
            edit.apply(body)
    return body
