"""YAML files that people write: scenarios, target files and known failures.

Scalars mean what they mean in JSON, so `no`, `on`, `007`, `12:30` and dates stay text. Every value knows its
line, so that each error can point at it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import yaml

from turnproof import jsonio, yamlio
from turnproof.errors import InputError, suggest
from turnproof.files import shown
from turnproof.jsonio import Json, quote
from turnproof.validation import validator_in

MAX_BYTES = 16_000_000
_LIMITS = yamlio.Limits(depth=100, values=1_000_000, characters=4 * MAX_BYTES)

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,999})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")
# Web pages and input methods leave these where YAML needs a space: as indentation, or after `:` or `-`.
_ODD_SPACE = re.compile(r"(?:^ *-?|:)[\xa0\u2007\u202f\u3000]", re.MULTILINE)
_ODD_SPACE_ADVICE = "a no-break or wide space where YAML needs a plain one. Type it again."
_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map"))}
_TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "null": "`null`",
}


@dataclass(frozen=True, slots=True)
class Node:
    """A value in a file."""

    path: Path
    line: int  # of its key, where it has one
    value: Json
    source: str  # a scalar as it was spelt
    children: Mapping[str | int, Node]

    def error(self, message: str) -> InputError:
        return InputError(f"{shown(self.path)}:{self.line}: {message}")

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
        return {name: value.text() for name, value in self[key].items()} if key in self else {}

    def text(self) -> str:
        """A scalar as it was spelt, so that `1.10` keeps its zero, and anything else as JSON."""
        return self.json() if isinstance(self.value, dict | list) else self.source

    def json(self) -> str:
        if isinstance(self.value, dict):
            return "{" + ", ".join(f"{jsonio.write(key)}: {child.json()}" for key, child in self.items()) + "}"
        if isinstance(self.value, list):
            return "[" + ", ".join(child.json() for child in self) + "]"
        return self.source if type(self.value) in (int, float) else jsonio.write(self.value)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot be read: {error.strerror or error}.") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{shown(path)}: the file is larger than {MAX_BYTES // 1_000_000} MB.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{shown(path)}:{line}: this is not UTF-8. Save the file as UTF-8.") from error


def load(path: Path) -> Node:
    return parse(read_text(path), path)


def load_bundled(path: Path) -> jsonio.Object:
    """A data file of turnproof's own, which needs neither limits nor lines."""
    values: jsonio.Object = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return values


def parse(text: str, path: Path) -> Node:
    try:
        documents = [built.node for built in yamlio.read(text, _NodeBuilder(path), _LIMITS)]
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_message(path, text, error)) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"{shown(path)}:{line}: a control character. Save the file as UTF-8 text.") from error
    except yamlio.Unbounded as error:
        raise InputError(f"{shown(path)}:{error.line}: {error}.") from error
    if not documents:
        raise InputError(f"{shown(path)}:1: the file is empty.")
    if len(documents) > 1:
        raise documents[1].error("a second document starts here. Keep one document in a file.")
    return documents[0]


def _syntax_message(path: Path, text: str, error: yaml.MarkedYAMLError) -> str:
    mark, problem = error.problem_mark or error.context_mark, error.problem or "invalid syntax"
    advice = "Check the indentation, and quote text that holds `: ` or starts with a symbol."
    if "'\\t'" in problem:
        advice = "Indent with spaces, not tabs."
    elif mark and text.startswith("```", mark.index):
        advice = "Remove the lines of ``` around the YAML."
    elif odd := _ODD_SPACE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        advice = f"Line {line} has {_ODD_SPACE_ADVICE}"
    began = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    return f"{shown(path)}:{mark.line + 1 if mark else 1}: this is not valid YAML: {problem}{began}. {advice}"


class _Built(NamedTuple):
    node: Node
    event: yamlio.Event  # the one that began it

    @property
    def is_scalar(self) -> bool:
        return isinstance(self.event, yaml.ScalarEvent)


class _NodeBuilder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def scalar(self, event: yamlio.Event) -> _Built:
        return self._built(event, _scalar(event.value) if _is_unquoted(event) else event.value, event.value, {})

    def sequence(self, start: yamlio.Event, entries: list[_Built]) -> _Built:
        children: dict[str | int, Node] = {place: entry.node for place, entry in enumerate(entries)}
        return self._built(start, [child.value for child in children.values()], "", children)

    def mapping(self, start: yamlio.Event, keys_and_values: list[_Built]) -> _Built:
        own: dict[str | int, Node] = {}
        merged: dict[str | int, Node] = {}
        for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
            _check_key(key, value)
            name, child = key.node.source, value.node
            child = child if child.line == key.node.line else replace(child, line=key.node.line)
            if name == "<<" and _is_unquoted(key.event):
                for source in child if isinstance(child.value, list) else [child]:
                    if not isinstance(source.value, dict):
                        raise child.error("`<<` merges mappings only.")
                    merged = {**source.children, **merged}
            elif name in own:
                raise child.error(f"`{name}` is given twice; first on line {own[name].line}. Remove one.")
            else:
                own[name] = child
        children = {**merged, **own}
        return self._built(start, {name: child.value for name, child in children.items()}, "", children)

    def _built(self, event: yamlio.Event, value: Json, source: str, children: Mapping[str | int, Node]) -> _Built:
        node = Node(self._path, event.start_mark.line + 1, value, source, children)
        if event.tag not in _TAGS:
            raise node.error(f"the tag `{event.tag}` is not allowed. Write plain YAML, and quote text.")
        return _Built(node, event)


def _is_unquoted(scalar: yamlio.Event) -> bool:
    return bool(scalar.implicit[0])


def _check_key(key: _Built, value: _Built) -> None:
    name = key.node.source
    if not key.is_scalar:
        raise key.node.error("a key has to be text. Quote a value that starts with `{` or `[`.")
    if _is_unquoted(key.event) and _ODD_SPACE.search(name):
        raise key.node.error(f"this has {_ODD_SPACE_ADVICE}")
    if _is_unquoted(key.event) and ":" in name and value.event.start_mark.index == key.event.end_mark.index:
        # YAML reads `{job:382}` as one key that has no value.
        raise key.node.error(f"`{jsonio.clip(name.partition(':')[0], 60)}:` needs a space after its colon.")


def _scalar(source: str) -> Json:
    if source.lower() in _WORDS:
        return _WORDS[source.lower()]
    return jsonio.parse(source) if _NUMBER.fullmatch(source) else source


def check(root: Node, schema: Path, newest_format: int, private: Container[str] = ()) -> None:
    """Refuse a document of a later format, or one that does not fit the JSON Schema in the file `schema`."""
    if (jsonio.as_int(root.get("format")) or 0) > newest_format:
        message = f"this is format {root.get('format')}, and this turnproof reads up to {newest_format}."
        raise root["format"].error(f"{message} Upgrade turnproof.")
    errors = validator_in(schema).errors(root.value)
    # A misspelt key also makes a required one absent; the spelling is the cause.
    unknown = [error for error in errors if error.validator == "additionalProperties"]
    if problems := [_explain(root, error, private) for error in unknown or errors]:
        raise InputError("\n".join(dict.fromkeys(map(str, problems[:10]))))


def _explain(root: Node, error: Json, private: Container[str]) -> InputError:
    node, name = root, "the file"
    for part in error.absolute_path:
        node, name = node[part], f"`{part}`" if isinstance(part, str) else f"an entry of {name}"
    wanted = error.validator_value
    if error.validator == "additionalProperties":
        known = error.schema.get("properties", {})
        key = next(key for key in node.value if key not in known)
        return node[key].error(f"unknown key `{key}`. {suggest(key, known)}")
    if error.validator == "required":
        key = next(key for key in wanted if key not in node.value)
        about = error.schema.get("properties", {}).get(key, {}).get("description", "")
        return node.error(f"{name} needs `{key}`. {about}".strip())
    if error.validator == "enum":
        allowed = [choice if isinstance(choice, str) else jsonio.write(choice) for choice in wanted]
        return node.error(f"{name} cannot be `{jsonio.clip(node.text(), 60)}`. {suggest(node.text(), allowed)}")
    about = error.schema.get("description", "")
    holds_others = bool(private) and isinstance(node.value, dict | list)
    may_quote = not (holds_others or any(part in private for part in error.absolute_path))
    if error.validator == "type":
        types = [wanted] if isinstance(wanted, str) else wanted
        advice = "Put it in quotes." if "string" in types and node.value is not None else about
        if isinstance(node.value, str) and not isinstance(_scalar(node.value), str | None):
            advice = "Remove the quotes." if {"integer", "number", "boolean"} & {*types} else advice
        should = " or ".join(_TYPE_WORDS[kind] for kind in types)
        instead = f", not {quote(node.value, 60)}" if may_quote else ""
        return node.error(f"{name} has to be {should}{instead}. {advice}".strip())
    problem = f": {jsonio.clip(error.message, 200)}" if may_quote else ""
    return node.error(f"{name} is wrong{problem}. {about}".strip())
