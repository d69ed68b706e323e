"""YAML files that people write: scenarios, target files and known failures.

Scalars mean what they mean in JSON, so `no`, `on`, `007`, `12:30` and dates stay text. Every value knows its
line, so that each error can point at it.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

from turnproof import jsonio
from turnproof.errors import InputError, suggest
from turnproof.files import shown
from turnproof.jsonio import Json, quote

MAX_BYTES = 16_000_000
MAX_DEPTH = 100
MAX_VALUES = 500_000  # once aliases are expanded

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,999})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")
_BOMS = ((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
# Web pages and input methods leave these where YAML needs a space: as indentation, or after `:` or `-`.
_ODD_SPACE = re.compile(r"(?:^ *-?|:)[\xa0\u2007\u202f\u3000]", re.MULTILINE)
_ODD_SPACE_ADVICE = "a no-break or wide space where YAML needs a plain one. Type it again."
_PLAIN = "plain"
_TAGS = {_PLAIN, *(f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map"))}
_TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "null": "`null`",
}


class _Resolver(yaml.resolver.BaseResolver):
    """Leaves unquoted scalars to `_scalar`."""

    def resolve(self, kind: type, value: str, implicit: tuple[bool, bool]) -> Json:
        return _PLAIN if kind is yaml.ScalarNode and implicit[0] else super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]


class _SlowLoader(_Resolver, yaml.BaseLoader):
    pass


_FastLoader = type("_FastLoader", (_Resolver, yaml.CBaseLoader), {}) if yaml.__with_libyaml__ else _SlowLoader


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
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), "utf-8-sig")
    try:
        return data.decode(encoding)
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
        try:
            root = yaml.compose(text, _FastLoader)
        except yaml.YAMLError:  # the slow loader takes escaped surrogate pairs, and explains itself better
            root = yaml.compose(text, _SlowLoader)
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_message(path, text, error)) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"{shown(path)}:{line}: a control character. Save the file as UTF-8 text.") from error
    except RecursionError as error:
        raise InputError(f"{shown(path)}: nested more than {MAX_DEPTH} deep.") from error
    if root is None:
        raise InputError(f"{shown(path)}:1: the file is empty.")
    return _Builder(path).build(root, root.start_mark.line + 1, 0)


def _syntax_message(path: Path, text: str, error: yaml.MarkedYAMLError) -> str:
    mark, problem = error.problem_mark or error.context_mark, error.problem or "invalid syntax"
    advice = "Check the indentation, and quote text that holds `: ` or starts with a symbol."
    if "'\\t'" in problem:
        advice = "Indent with spaces, not tabs."
    elif "another document" in problem:
        advice = "Keep one document in a file."
    elif mark and text.startswith("```", mark.index):
        advice = "Remove the lines of ``` around the YAML."
    elif odd := _ODD_SPACE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        advice = f"Line {line} has {_ODD_SPACE_ADVICE}"
    began = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    return f"{shown(path)}:{mark.line + 1 if mark else 1}: this is not valid YAML: {problem}{began}. {advice}"


class _Builder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._values = 0
        self._characters = 0
        self._built: dict[tuple[int, int], tuple[Node, int, int]] = {}

    def build(self, raw: yaml.Node, line: int, depth: int) -> Node:
        """An alias is built once for each depth that it stands at, and counts in full wherever it stands."""
        if depth > MAX_DEPTH:
            raise self._error(line, f"nested more than {MAX_DEPTH} deep, or an alias holds itself.")
        before = self._values, self._characters
        if (id(raw), depth) in self._built:
            node, values, characters = self._built[id(raw), depth]
            node = replace(node, line=line)
        else:
            node = self._build(raw, line, depth)
            values, characters = self._values - before[0] + 1, self._characters - before[1] + len(node.source)
            self._built[id(raw), depth] = node, values, characters
        self._values, self._characters = before[0] + values, before[1] + characters
        if self._values > MAX_VALUES or self._characters > 4 * MAX_BYTES:
            raise self._error(line, f"the file expands to more than {MAX_VALUES:,} values or 64 MB.")
        return node

    def _build(self, raw: yaml.Node, line: int, depth: int) -> Node:
        if raw.tag not in _TAGS:
            raise self._error(line, f"the tag `{raw.tag}` is not allowed. Write plain YAML, and quote text.")
        if isinstance(raw, yaml.ScalarNode):
            source = _whole_characters(raw.value)
            return Node(self._path, line, _scalar(source) if raw.tag == _PLAIN else source, source, {})
        children: dict[str | int, Node]
        if isinstance(raw, yaml.SequenceNode):
            children = {n: self.build(entry, entry.start_mark.line + 1, depth + 1) for n, entry in enumerate(raw.value)}
            return Node(self._path, line, [child.value for child in children.values()], "", children)
        children = self._mapping(raw, depth)
        return Node(self._path, line, {key: child.value for key, child in children.items()}, "", children)

    def _mapping(self, raw: yaml.Node, depth: int) -> dict[str | int, Node]:
        own: dict[str | int, Node] = {}
        merged: dict[str | int, Node] = {}
        for key, value in raw.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(line, "a key has to be text. Quote a value that starts with `{` or `[`.")
            if key.tag == _PLAIN and _ODD_SPACE.search(key.value):
                raise self._error(line, f"this has {_ODD_SPACE_ADVICE}")
            if key.tag == _PLAIN and ":" in key.value and value.start_mark.index == key.end_mark.index:
                # YAML reads `{job:382}` as one key that has no value.
                raise self._error(line, f"`{jsonio.clip(key.value, 60)}` needs a space after its colon.")
            child, name = self.build(value, line, depth + 1), _whole_characters(key.value)
            if name == "<<" and key.tag == _PLAIN:
                for source in child if isinstance(child.value, list) else [child]:
                    if not isinstance(source.value, dict):
                        raise self._error(line, "`<<` merges mappings only.")
                    merged = {**source.children, **merged}
            elif name in own:
                raise self._error(line, f"`{name}` is given twice; first on line {own[name].line}. Remove one.")
            else:
                own[name] = child
        return {**merged, **own}

    def _error(self, line: int, message: str) -> InputError:
        return InputError(f"{shown(self._path)}:{line}: {message}")


def _whole_characters(text: str) -> str:
    """Join the surrogate pairs that JSON-style escapes leave."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _scalar(source: str) -> Json:
    if source.lower() in _WORDS:
        return _WORDS[source.lower()]
    return jsonio.parse(source) if _NUMBER.fullmatch(source) else source


@cache
def _validator(schema: Path) -> tuple[Json, jsonschema_rs.Draft202012Validator]:
    definition = jsonio.parse(schema.read_bytes())
    return definition, jsonschema_rs.Draft202012Validator(definition, offline=True)


def check(root: Node, schema: Path, newest_format: int) -> None:
    """Refuse a document of a later format, or one that does not fit the JSON Schema in the file `schema`."""
    if (jsonio.as_int(root.get("format")) or 0) > newest_format:
        message = f"this is format {root.get('format')}, and this turnproof reads up to {newest_format}."
        raise root["format"].error(f"{message} Upgrade turnproof.")
    definition, fast = _validator(schema)
    try:
        if fast.is_valid(root.value):
            return
    except ValueError:  # a lone surrogate, which only the slow validator can take
        pass
    import jsonschema  # slow to import, and only a wrong file needs it

    errors = list(jsonschema.Draft202012Validator(definition).iter_errors(root.value))
    # A misspelt key also makes a required one absent; the spelling is the cause.
    unknown = [error for error in errors if error.validator == "additionalProperties"]
    if problems := [_explain(root, error) for error in unknown or errors]:
        raise InputError("\n".join(dict.fromkeys(map(str, problems[:10]))))


def _explain(root: Node, error: Json) -> InputError:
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
    if error.validator == "type":
        types = [wanted] if isinstance(wanted, str) else wanted
        advice = "Put it in quotes." if "string" in types and node.value is not None else about
        if isinstance(node.value, str) and not isinstance(_scalar(node.value), str | None):
            advice = "Remove the quotes." if {"integer", "number", "boolean"} & {*types} else advice
        should = " or ".join(_TYPE_WORDS[kind] for kind in types)
        return node.error(f"{name} has to be {should}, not {quote(node.value, 60)}. {advice}".strip())
    return node.error(f"{name} is wrong: {jsonio.clip(error.message, 200)}. {about}".strip())
