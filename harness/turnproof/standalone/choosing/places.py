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
    """The steps of a place such as `input[2].id`. An empty subscript becomes "*", which stands for each entry."""
    path: list[str | int] = []
    for step in re.findall(r"\[\]|[^.\[\]]+", place):
        if step.isdecimal():
            path.append(int(step))
        else:
            path.append(step.replace("[]", "*"))
    return path


def wildcards(path: list[str | int]) -> list[str]:
    """With "*" in place of each index."""
    return [step if isinstance(step, str) else "*" for step in path]


def types_demanded(problem: str) -> list[str]:
    """By their names in Python. Empty if the problem is not one of type."""
    _, is_of_type, words = problem.rstrip(".").rpartition("not of type ")
    if not is_of_type:
        return []
    types = []
    for word in words.split(" or "):
        types += _PYTHON_TYPES[word]
    return types
