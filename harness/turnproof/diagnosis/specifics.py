"""What a reproducer tells of a condition beyond its name: the characters of a text, or the value of a field."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import yaml

from turnproof.diagnosis.conditions import kind_of, split
from turnproof.jsonio import Json, write
from turnproof.results import Reproducer
from turnproof.scenario.markup import PLACEHOLDER

_LONGEST_VALUE = 40
_WITH_A_VALUE = {"field": "a message or tool has `{}: {}`", "option": "the request has `{}: {}`"}
_WITH_A_MARKER = {
    "call": "a text holds a whole call in the model's own syntax",
    "call_open": "a text holds the model's marker that opens a call",
    "call_close": "a text holds the model's marker that closes a call",
    "unopened_call": "the model writes a call without its opening marker",
    "unclosed_call": "the model writes a call without its closing marker",
    "broken_call": "the model writes a call whose argument is never closed",
    "think_open": "a text holds the model's marker that opens reasoning",
    "think_close": "a text holds the model's marker that closes reasoning",
}


def specific_clauses(reproducer: Reproducer, trigger: Sequence[str], *, of_several_parsers: bool) -> dict[str, str]:
    """By condition, a clause such as "an argument holds `]`". Several parsers may each stumble on another marker."""
    clauses = {}
    for condition in trigger:
        if kind_of(condition).quoted:
            clause = reproducer.odd_text or ("" if of_several_parsers else _marker_clause(reproducer))
        else:
            clause = _value_clause(condition, reproducer)
        if clause:
            clauses[condition] = clause
    return clauses


def _marker_clause(reproducer: Reproducer) -> str:
    names = set(PLACEHOLDER.findall(reproducer.scenario))
    return _WITH_A_MARKER.get(names.pop(), "") if len(names) == 1 else ""


def _value_clause(condition: str, reproducer: Reproducer) -> str:
    """Only for a field whose value is one word or number."""
    kind, name = split(condition)
    if kind not in _WITH_A_VALUE:
        return ""
    values = list(_values_of(reproducer.case.protocol, yaml.safe_load(reproducer.scenario)))
    for key in name.split("."):
        values = list(_values_of(key, values))
    if len(values) != 1 or isinstance(values[0], dict | list):
        return ""
    word = values[0] if isinstance(values[0], str) else write(values[0])
    is_a_word = 0 < len(word) <= _LONGEST_VALUE and word.isprintable() and not set(word) & set(" `")
    return _WITH_A_VALUE[kind].format(name, word) if is_a_word else ""


def _values_of(key: str, within: Json) -> Iterator[Json]:
    """At any depth."""
    if isinstance(within, dict):
        for name, value in within.items():
            if name == key:
                yield value
            else:
                yield from _values_of(key, value)
    elif isinstance(within, list):
        for value in within:
            yield from _values_of(key, value)
