"""The expressions of a script. Each can be evaluated in this process, and written as source.

Data is only ever written as a literal, so no text from a server or a user becomes code.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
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
    """It stands for `a + b + c`, of strings."""

    parts: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Unless:
    """It stands for `None if condition else check`."""

    condition: Apply
    check: Apply | Unless


class Apply:
    """A call of a function or a class from `fragments/`: `Apply(f, x, y=1)` stands for `f(x, y=1)`."""

    def __init__(self, function: Callable[..., Any] | Name, *arguments: Any, **keywords: Any) -> None:
        self.function = function
        self.arguments = arguments
        self.keywords = keywords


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


@dataclass(frozen=True, slots=True)
class _Brackets:
    """A call, a dictionary, a list or a tuple, which can be broken into one line for each entry."""

    opening: str
    entries: list[tuple[str, Any]]  # each value, after what stands before it, such as `name=`
    closing: str


def source_of(value: Any, lead: str = "", indent: str = "") -> str:
    """`lead` stands before it on its first line. What is too wide for one line is broken up."""
    if isinstance(value, Unless):
        return source_of(value.check, f"{lead}None if {_one_line(value.condition)} else ", indent)
    line = f"{indent}{lead}{_one_line(value)}"
    if len(line) < _WIDTH:
        return line
    brackets = _brackets_of(value)
    if brackets is None:
        return line
    lines = [f"{indent}{lead}{brackets.opening}"]
    for label, entry in brackets.entries:
        lines.append(source_of(entry, label, indent + "    ") + ",")
    lines.append(indent + brackets.closing)
    return "\n".join(lines)


def _one_line(value: Any) -> str:
    if brackets := _brackets_of(value):
        entries = [label + _one_line(entry) for label, entry in brackets.entries]
        return brackets.opening + ", ".join(entries) + brackets.closing
    if isinstance(value, Name):
        return value.source
    if isinstance(value, Joined):
        return " + ".join(map(_one_line, value.parts))
    if callable(value):
        return str(value.__name__)
    return _literal(value)


def _literal(value: Any) -> str:
    assert value is None or isinstance(value, str | bytes | int | float), value
    if isinstance(value, float) and not math.isfinite(value):
        raise NoScript
    literal = repr(value)
    if isinstance(value, str) and literal.startswith("'") and '"' not in value:
        return f'"{literal[1:-1]}"'  # double quotes, as in the fragments
    return literal


def _brackets_of(value: Any) -> _Brackets | None:
    if isinstance(value, Apply):
        keywords = [(f"{name}=", entry) for name, entry in value.keywords.items()]
        return _Brackets(f"{_one_line(value.function)}(", _unlabelled(value.arguments) + keywords, ")")
    if isinstance(value, Mapping):
        return _Brackets("{", [(f"{_one_line(key)}: ", entry) for key, entry in value.items()], "}")
    if isinstance(value, list):
        return _Brackets("[", _unlabelled(value), "]")
    if isinstance(value, tuple):
        assert len(value) > 1  # a single entry would need a comma
        return _Brackets("(", _unlabelled(value), ")")
    return None


def _unlabelled(values: Sequence[Any]) -> list[tuple[str, Any]]:
    return [("", value) for value in values]
