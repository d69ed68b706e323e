"""Reading the places and types that a message about a misshapen document names."""

from __future__ import annotations

import re

_PYTHON_TYPES = {
    "array": ["list"],
    "boolean": ["bool"],
    "integer": ["int"],
    "null": ["NoneType"],
    "number": ["int", "float"],
    "object": ["dict"],
    "string": ["str"],
}


def path_in(place: str) -> list[str | int]:
    """The steps of a place such as `input[2].id`. An empty subscript stands for each entry."""
    steps = re.findall(r"\[\]|[^.\[\]]+", place)
    return [int(step) if step.isdecimal() else step.replace("[]", "*") for step in steps]


def wildcards(path: list[str | int]) -> list[str]:
    return [step if isinstance(step, str) else "*" for step in path]


def types_demanded(problem: str) -> list[str]:
    """By their names in Python. Empty if the problem is not one of type."""
    _, is_of_type, words = problem.rstrip(".").rpartition("not of type ")
    return [name for word in words.split(" or ") for name in _PYTHON_TYPES[word]] if is_of_type else []
