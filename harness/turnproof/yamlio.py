"""The one YAML reader, for scenarios, settings, recordings and turnproof's own data.

It builds a tree of `Node`s straight from the events of libyaml's parser, so no tag can run code. An unquoted scalar
means what it means in JSON: `no`, `on`, `007`, `12:30` and dates stay text. An alias shares the node of its anchor,
but counts against the limits with that node's whole size, since whoever walks the tree will meet it again.
"""

from __future__ import annotations

import base64
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any

import yaml

from turnproof import jsonio
from turnproof.errors import InputError
from turnproof.jsonio import Json

Event = Any  # one of PyYAML's

# For those who write YAML: it reads these as line ends or drops them, unless they are escaped.
NEEDS_ESCAPES = re.compile("[\r\x85\u2028\u2029\ufeff]")

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,999})(?P<fraction>\.[0-9]+)?(?P<exponent>[eE](?P<sign>[-+])?[0-9]{1,3})?")
_PLAIN_TAGS = {None, "!", "tag:yaml.org,2002:str", "tag:yaml.org,2002:seq", "tag:yaml.org,2002:map"}
# Web pages and input methods leave these where YAML needs a space: as indentation, or after `:` or `-`.
_ODD_SPACE = re.compile(r"(?:^ *-?|:)[\xa0\u2007\u202f\u3000]", re.MULTILINE)
_ODD_SPACE_ADVICE = "a no-break or wide space where YAML needs a plain one. Type it again"
# JSON escapes an emoji as two surrogates, which libyaml refuses. While it parses, this noncharacter takes the place
# of the backslash of each such escape.
_MASK = "\ufdd0"
_SURROGATE_ESCAPE = re.compile(r"\\(?:\\|(?=u[dD][89a-fA-F][0-9a-fA-F]{2}))")
_MASKED_ESCAPE = re.compile(f"{_MASK}u([dD][89a-fA-F][0-9a-fA-F]{{2}})")


class Author(Enum):
    """Who wrote a file, which decides what counts as a mistake in it."""

    PERSON = auto()  # tags, repeated keys and common slips of typing are errors
    RECORDER = auto()  # tags are data, the last of repeated keys wins, and an id such as `12e45` is text


@dataclass(frozen=True, slots=True)
class Limits:
    depth: int
    values: int
    characters: int


class Invalid(ValueError):
    """Text that is not YAML, or that breaks this reader's rules."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class NotText(Invalid):
    """Bytes that are not in an encoding of YAML."""


class BadSyntax(Invalid):
    """Text that the parser refuses."""

    def __init__(self, line: int, problem: str, *, context: str, advice: str) -> None:
        super().__init__(line, problem)
        self.context = context  # what the parser was reading and from where, if it says so
        self.advice = advice


@dataclass(frozen=True, slots=True)
class File:
    path: Path
    name: str  # as messages show it


@dataclass(slots=True)
class Node:
    """A value in a file."""

    file: File
    line: int  # of its key, where it has one
    value: Json
    source: str  # a scalar as it was written
    children: Mapping[str | int, Node]

    @property
    def path(self) -> Path:
        return self.file.path

    def error(self, message: str) -> InputError:
        return InputError(f"{self.file.name}:{self.line}: {message}")

    def __contains__(self, key: str) -> bool:
        return key in self.children

    def __getitem__(self, key: str | int) -> Node:
        return self.children[key]

    def __iter__(self) -> Iterator[Node]:
        return iter(self.children.values())

    def each(self, key: str) -> list[Node]:
        """The entries of the list under `key`, if there is one."""
        return list(self[key]) if key in self else []

    def items(self) -> list[tuple[str, Node]]:
        return [(str(key), child) for key, child in self.children.items()]

    def get(self, key: str, default: Json = None) -> Json:
        return self[key].value if key in self else default

    def texts(self, key: str) -> dict[str, str]:
        """The mapping under `key`, if there is one, with each value as text."""
        if key not in self:
            return {}
        return {name: value.text() for name, value in self[key].items()}

    def text(self) -> str:
        """A scalar as it was written, so that `1.10` keeps its zero, and anything else as JSON."""
        return self.json() if isinstance(self.value, dict | list) else self.source

    def json(self) -> str:
        if isinstance(self.value, dict):
            return "{" + ", ".join(f"{jsonio.write(key)}: {child.json()}" for key, child in self.items()) + "}"
        if isinstance(self.value, list):
            return "[" + ", ".join(child.json() for child in self) + "]"
        if type(self.value) in (int, float):
            return self.source
        return jsonio.write(self.value)


def decode(data: bytes) -> str:
    """The text of a file, in the encoding that PyYAML finds: UTF-8, or UTF-16 after a byte order mark."""
    try:
        encoding = yaml.reader.Reader(data).encoding
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise NotText(line, "this is not UTF-8 text. Save the file as UTF-8") from error
    assert encoding
    return data.decode(encoding).removeprefix("\ufeff")


def read(text: str, file: File, limits: Limits, author: Author) -> list[Node]:
    """The documents in a text. Raises `Invalid`."""
    masked = _SURROGATE_ESCAPE.sub(lambda found: _MASK if found[0] == "\\" else found[0], text)
    data = masked.encode(errors="surrogatepass")
    builder = _TreeBuilder(file, limits, author)
    try:
        for event in yaml.parse(data, yaml.CBaseLoader):
            builder.take(event)
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise NotText(line, "a control character. Save the file as UTF-8 text") from error
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, limits) from error
    return builder.documents


def _syntax_error(error: yaml.MarkedYAMLError, text: str, limits: Limits) -> Invalid:
    mark = error.problem_mark or error.context_mark
    line, index = (mark.line + 1, mark.index) if mark else (1, 0)
    problem = error.problem or "invalid syntax"
    if "nesting depth" in problem:  # libyaml reads ahead, so it may reach its own limit first
        return Invalid(line, f"it is nested more than {limits.depth} deep")
    problem = problem.replace("found character that", f"found character {text[index : index + 1]!r} that")
    context = f"{error.context}, from line {error.context_mark.line + 1}" if error.context_mark else ""
    return BadSyntax(line, problem, context=context, advice=_syntax_advice(text, index))


def _syntax_advice(text: str, index: int) -> str:
    if text.startswith("\t", index):
        return "Indent with spaces, not tabs"
    if text.startswith("```", index):
        return "Remove the lines of ``` around the YAML"
    if odd_space := _ODD_SPACE.search(text):
        line = text.count("\n", 0, odd_space.start()) + 1
        return f"Line {line} has {_ODD_SPACE_ADVICE}"
    return "Check the indentation, and quote text that holds `: ` or starts with a symbol"


def unquoted_value(source: str, author: Author = Author.PERSON) -> Json:
    """What a scalar means when it stands without quotes."""
    if len(source) <= len("false") and source.lower() in _WORDS:
        return _WORDS[source.lower()]
    number = _NUMBER.fullmatch(source)
    if number is None:
        return source
    if not (number["fraction"] or number["exponent"]):
        return int(source)
    # Recorders write YAML 1.1, where a number with an exponent needs a point and a sign. They leave other such
    # text without quotes.
    if author is Author.RECORDER and number["exponent"] and not (number["fraction"] and number["sign"]):
        return source
    return float(source) if math.isfinite(float(source)) else source


def _unmasked(scalar: Event) -> str:
    """The text of a scalar. Only between double quotes was a masked escape an escape."""
    text: str = scalar.value
    if _MASK not in text:
        return text
    if scalar.style != '"':
        return _MASKED_ESCAPE.sub(r"\\u\1", text)
    with_surrogates = _MASKED_ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return with_surrogates.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


@dataclass(slots=True)
class _Part:
    """A finished node, with its size once all aliases in it are expanded."""

    node: Node
    event: Event  # the one that began it
    depth: int
    values: int
    characters: int


@dataclass(slots=True)
class _OpenCollection:
    start: Event
    parts: list[_Part] = field(default_factory=list)  # in a mapping, keys and values take turns


class _TreeBuilder:
    def __init__(self, file: File, limits: Limits, author: Author) -> None:
        self.documents: list[Node] = []
        self._file = file
        self._limits = limits
        self._author = author
        self._open: list[_OpenCollection] = []  # the innermost is last
        self._anchors: dict[str, _Part] = {}
        self._values = 0
        self._characters = 0

    def take(self, event: Event) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, depth=0, values=1, characters=len(event.value))
            self._add(self._scalar(event), event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._count(event, depth=1, values=1, characters=0)
            self._open.append(_OpenCollection(event))
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = self._open.pop()
            self._add(self._collection(ended), ended.start.anchor)
        elif isinstance(event, yaml.AliasEvent):
            part = self._anchors.get(event.anchor or "")
            if part is None:
                raise Invalid(_line(event), "an alias holds itself or names nothing; quote text that starts with `*`")
            self._count(event, depth=part.depth, values=part.values, characters=part.characters)
            self._add(part, anchor=None)

    def _count(self, event: Event, *, depth: int, values: int, characters: int) -> None:
        limits = self._limits
        self._values += values
        self._characters += characters
        if len(self._open) + depth > limits.depth:
            raise Invalid(_line(event), f"it is nested more than {limits.depth} deep")
        if self._values > limits.values or self._characters > limits.characters:
            most = f"{limits.values:,} values or {limits.characters:,} characters"
            raise Invalid(_line(event), f"with its aliases, it expands to more than {most}")

    def _add(self, part: _Part, anchor: str | None) -> None:
        tag = part.event.tag
        if tag not in _PLAIN_TAGS and self._author is Author.PERSON:
            raise Invalid(part.node.line, f"the tag `{tag}` is not allowed. Write plain YAML, and quote text")
        if anchor:
            self._anchors[anchor] = part
        if self._open:
            self._open[-1].parts.append(part)
        else:
            self.documents.append(part.node)

    def _scalar(self, event: Event) -> _Part:
        source, tag = _unmasked(event), event.tag or ""
        value: Json = source
        if _is_unquoted(event) or (tag.endswith((":int", ":float", ":bool", ":null")) and not event.style):
            value = unquoted_value(source, self._author)
        elif tag.endswith(("binary", "python/bytes")):
            try:
                value = base64.b64decode(source)
            except ValueError:
                raise Invalid(_line(event), "binary data is not valid base64") from None
        node = Node(self._file, _line(event), value, source, {})
        return _Part(node, event, depth=0, values=1, characters=len(source))

    def _collection(self, ended: _OpenCollection) -> _Part:
        value: Json
        if isinstance(ended.start, yaml.MappingStartEvent):
            children = self._entries_of_mapping(ended.parts)
            value = {name: child.value for name, child in children.items()}
        else:
            children = {index: part.node for index, part in enumerate(ended.parts)}
            value = [child.value for child in children.values()]
        depth, values, characters = 0, 0, 0
        for part in ended.parts:
            depth = max(depth, part.depth)
            values += part.values
            characters += part.characters
        node = Node(self._file, _line(ended.start), value, "", children)
        return _Part(node, ended.start, depth + 1, values + 1, characters)

    def _entries_of_mapping(self, parts: list[_Part]) -> dict[str | int, Node]:
        own: dict[str | int, Node] = {}
        merged: dict[str | int, Node] = {}
        for key, value in zip(parts[::2], parts[1::2], strict=True):
            name, line = _name_of(key), key.node.line
            child = value.node
            if child.line != line:
                child = Node(child.file, line, child.value, child.source, child.children)
            if self._author is Author.PERSON:
                _refuse_slip_in_key(key, value)
                if name in own:
                    raise Invalid(line, f"`{name}` is given twice; first on line {own[name].line}. Remove one")
            if name == "<<" and _is_unquoted(key.event):
                merged = _entries_to_merge(child) | merged
            else:
                own[name] = child
        return merged | own


def _line(event: Event) -> int:
    return int(event.start_mark.line) + 1


def _is_unquoted(scalar: Event) -> bool:
    """Whether it has neither quotes nor a tag."""
    return bool(scalar.implicit[0])


def _name_of(key: _Part) -> str:
    if not isinstance(key.event, yaml.ScalarEvent):
        raise Invalid(key.node.line, "a key has to be text. Quote a value that starts with `{` or `[`")
    if isinstance(key.node.value, bytes):
        return key.node.value.decode(errors="replace")
    return key.node.source


def _refuse_slip_in_key(key: _Part, value: _Part) -> None:
    """These are valid YAML, but never what was meant."""
    if not _is_unquoted(key.event):
        return
    name, line = key.node.source, key.node.line
    if _ODD_SPACE.search(name):
        raise Invalid(line, f"this has {_ODD_SPACE_ADVICE}")
    # YAML reads `{job:382}` as one key that has no value.
    if ":" in name and value.event.start_mark.index == key.event.end_mark.index:
        raise Invalid(line, f"`{jsonio.clip(name.partition(':')[0], 60)}:` needs a space after its colon")


def _entries_to_merge(merge: Node) -> dict[str | int, Node]:
    """What `<<` brings in. Of several mappings, the first wins."""
    mappings = list(merge) if isinstance(merge.value, list) else [merge]
    entries: dict[str | int, Node] = {}
    for mapping in mappings:
        if not isinstance(mapping.value, dict):
            raise Invalid(merge.line, "`<<` merges mappings only")
        entries = {**mapping.children, **entries}
    return entries
