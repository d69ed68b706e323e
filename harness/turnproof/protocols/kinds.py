"""All that a protocol has beyond the neutral items, as data: `kinds.yaml` in each protocol's folder.

Such a file lists by name what the vendor's documents have: `tools`, `tool_fields`, `choices`, `items`, `parts` and
`options`. The built-in scenarios send each, plain and streamed, in a first turn and in later ones, or `not_sent` or
`sent_where_it_fits` says why not. There, a name that two lists have is given with its list, as in `options.compaction`.
The other keys tell how to compare:

- `plain`, `plain_parts`, `plain_options`: the fields, types and options that neutral values hold already;
- `never_parts`: those of the plain types that neutral values hold only as whole entries, and not within a `content`;
- `nested`: the fields whose objects are looked into;
- `defaults`: values that say as much as none;
- `own`: what is meant for the server itself, which need not pass it on;
- `hints`: what changes neither what the model is told nor what it can do;
- `records`: items that tell what the vendor did for an answer, which is in the history as well;
- `shared`: fields that a client of another protocol may give under the same name;
- `only_some_models`: fields that a translating server may leave out, since not every model takes them;
- `events`: the starts of the names of events that only tell how far an item is;
- `headers`: the headers whose values switch features on;
- `own_texts`: the starts of system texts that are meant for the vendor, and not for the model.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from turnproof import documents
from turnproof.conversation import Item, Tool, Unknown
from turnproof.jsonio import Json, Object, as_text, is_blank, objects

Sort = Literal["tool", "item", "part", "field", "option", "header"]

# For each sort: its words in a sentence, and the list that has its names.
SORTS: dict[Sort, tuple[str, str]] = {
    "tool": ("tools of the type `%s`", "tools"),
    "item": ("items of the type `%s`", "items"),
    "part": ("content of the type `%s`", "parts"),
    "field": ("the field `%s`", "tool_fields"),
    "option": ("the option `%s`", "options"),
    "header": ("the header `%s`", "headers"),
}


@dataclass(frozen=True, slots=True)
class Detail:
    """Something on the wire that neutral items, tools and options do not hold."""

    sort: Sort
    name: str
    value: Json
    holder: str = ""  # the text, name or type of the object that has it

    @property
    def feature(self) -> str:
        return f"{self.sort}:{self.name}"


# By the `id` of an entry: that entry, so that its `id` stays its own, and its details.
KnownDetails = dict[int, tuple[Mapping[str, Json], list[Detail]]]


class Kinds:
    def __init__(self, path: Path | None = None) -> None:
        """Without a file, the protocol has no details."""
        self._path = path
        self._names: dict[str, frozenset[str]] = {}

    @cached_property
    def lists(self) -> Object:
        return documents.load_bundled(self._path) if self._path else {}

    def names(self, key: str) -> frozenset[str]:
        if key not in self._names:
            self._names[key] = frozenset(self.lists.get(key, ()))
        return self._names[key]

    def of_items(self, items: Iterable[Item], known: KnownDetails | None = None) -> list[Detail]:
        """`known` saves work where the same items come again, as in each turn of a chain."""
        if self._path is None:
            return []
        if known is None:
            known = {}
        # Several items may share one wire entry, so entries are told apart by their identity.
        entries: dict[int, Mapping[str, Json]] = {}
        unknown: dict[int, Unknown] = {}
        for item in items:
            entries[id(item.entry)] = item.entry or {}
            if isinstance(item, Unknown):
                unknown[id(item.raw)] = item
        details: list[Detail] = []
        for key, entry in entries.items():
            if key not in known:
                known[key] = entry, list(self._within(entry, unknown))
            details += known[key][1]
        return details

    def of_tool(self, tool: Tool) -> list[Detail]:
        """The details among a tool's fields. The members of a namespace are tools of their own."""
        if self._path is None:
            return []
        fields = dict(tool.raw or {})
        if tool.members:
            fields.pop("tools", None)
        details = []
        if not tool.is_plain:  # nothing else compares these fields for a tool that the vendor defines
            for key in ("description", "parameters", "strict"):
                if not is_blank(fields.get(key)):
                    details.append(Detail("field", key, fields[key], tool.name))
        return [*details, *self._fields(fields, {}, tool.name)]

    def of_options(self, body: Mapping[str, Json], prefix: str = "") -> Iterator[Detail]:
        if self._path is None:
            return
        not_details = self.names("plain_options") | self.names("own")
        for key, value in body.items():
            name = prefix + key
            if name in self.names("nested") and isinstance(value, dict):
                yield from self.of_options(value, f"{name}.")
            elif name in not_details or not self._says_something(name, value):
                continue
            elif isinstance(value, list) and all(isinstance(entry, str) for entry in value):
                # A list of words, such as `include`, is a set of switches. Each is a detail by itself.
                for entry in value:
                    yield Detail("option", name, [entry])
            else:
                yield Detail("option", name, value)

    def of_headers(self, headers: Mapping[str, str]) -> Iterator[Detail]:
        for name in self.names("headers") & headers.keys():
            yield from (Detail("header", name, value.strip()) for value in headers[name].split(","))

    def _within(
        self, raw: Mapping[str, Json], unknown: Mapping[int, Unknown], holder: str = "", owner: str = ""
    ) -> Iterator[Detail]:
        if id(raw) in unknown:
            yield Detail("item", unknown[id(raw)].type, raw)
        elif (kind := as_text(raw.get("type"))) and not self._is_plain_type(kind, owner):
            yield Detail("part", kind, raw)
        else:
            own = as_text(raw.get("text")) or as_text(raw.get("name")) or kind.removeprefix("message")
            yield from self._fields(raw, unknown, own or holder, as_text(raw.get("role")) or owner)

    def _is_plain_type(self, kind: str, owner: str) -> bool:
        is_misplaced = owner == "content" and kind in self.names("never_parts")
        return kind in self.names("plain_parts") and not is_misplaced

    def _fields(
        self, raw: Mapping[str, Json], unknown: Mapping[int, Unknown], holder: str, owner: str = ""
    ) -> Iterator[Detail]:
        """`owner` is the object's role, or the field that holds it."""
        plain, nested = self.names("plain"), self.names("nested")
        for key, value in raw.items():
            if key in nested:
                inner_objects = [value] if isinstance(value, dict) else objects(value)
                for inner in inner_objects:
                    yield from self._within(inner, unknown, holder, key)
            elif key not in plain and f"{owner}.{key}" not in plain and self._says_something(key, value):
                yield Detail("field", key, value, holder)

    def _says_something(self, name: str, value: Json) -> bool:
        return not is_blank(value) and value != self.lists.get("defaults", {}).get(name)


def is_feature(name: str) -> bool:
    """Whether this has the form of a detail's feature, such as `tool:web_search`."""
    sort, _, rest = name.partition(":")
    return sort in SORTS and bool(rest)


def words_for(feature: str) -> str:
    sort, _, name = feature.partition(":")
    return next(words % name for known, (words, _) in SORTS.items() if known == sort)
