"""The expressions of a script. Each can be evaluated in this process, and written as source.

Data is only ever written as a literal, so no text from a server or a user becomes code.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

_WIDTH = 120


class NoScript(Exception):
    """A script cannot show this finding."""


@dataclass(frozen=True, slots=True)
class Name:
    """A variable of the script, or a Python expression of our own."""

    source: str


@dataclass(frozen=True, slots=True)
class Joined:
    """Strings that are added up."""

    parts: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Unless:
    """A check that is passed over if a condition holds."""

    condition: Apply
    check: Apply | Unless


class Apply:
    """A call of a function or a class from `fragments/`."""

    def __init__(self, function: Callable[..., Any] | Name, *arguments: Any, **keywords: Any) -> None:
        self.function, self.arguments, self.keywords = function, arguments, keywords


def evaluate(value: Any, variables: Mapping[Name, Any]) -> Any:
    if isinstance(value, Name):
        return variables[value]
    if isinstance(value, Unless):
        return None if evaluate(value.condition, variables) else evaluate(value.check, variables)
    if isinstance(value, Apply):
        function = evaluate(value.function, variables)
        return function(*evaluate(list(value.arguments), variables), **evaluate(value.keywords, variables))
    if isinstance(value, list):
        return [evaluate(entry, variables) for entry in value]
    if isinstance(value, dict):
        return {key: evaluate(entry, variables) for key, entry in value.items()}
    return value


def source_of(value: Any, lead: str = "", indent: str = "") -> str:
    """`lead` stands before it on its first line. What is too wide for one line is broken up."""
    if isinstance(value, Unless):
        return source_of(value.check, f"{lead}None if {_one_line(value.condition)} else ", indent)
    line = f"{indent}{lead}{_one_line(value)}"
    if len(line) < _WIDTH or not (brackets := _bracketed(value)):
        return line
    opening, entries, closing = brackets
    lines = [f"{indent}{lead}{opening}"]
    for label, entry in entries:
        lines.append(source_of(entry, label, indent + "    ") + ",")
    return "\n".join([*lines, indent + closing])


def _one_line(value: Any) -> str:
    if brackets := _bracketed(value):
        opening, entries, closing = brackets
        return opening + ", ".join(label + _one_line(entry) for label, entry in entries) + closing
    if isinstance(value, Name):
        return value.source
    if isinstance(value, Joined):
        return " + ".join(map(_one_line, value.parts))
    if callable(value):
        return str(value.__name__)
    if isinstance(value, float) and not math.isfinite(value):
        raise NoScript
    assert value is None or isinstance(value, str | bytes | int | float), value
    literal = repr(value)
    if isinstance(value, str) and literal.startswith("'") and '"' not in value:
        return f'"{literal[1:-1]}"'
    return literal


def _bracketed(value: Any) -> tuple[str, list[tuple[str, Any]], str] | None:
    """Its opening, its entries with what stands before each, and its closing."""
    if isinstance(value, Apply):
        keywords = [(f"{name}=", entry) for name, entry in value.keywords.items()]
        return f"{_one_line(value.function)}(", [("", entry) for entry in value.arguments] + keywords, ")"
    if isinstance(value, Mapping):
        return "{", [(f"{_one_line(key)}: ", entry) for key, entry in value.items()], "}"
    if isinstance(value, list):
        return "[", [("", entry) for entry in value], "]"
    if isinstance(value, tuple):
        assert len(value) > 1
        return "(", [("", entry) for entry in value], ")"
    return None
