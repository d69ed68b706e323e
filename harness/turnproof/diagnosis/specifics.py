"""What a reproducer tells of a condition beyond its name: the characters of a text, or the value of a field."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from turnproof import documents
from turnproof.diagnosis.conditions import kind_of, split
from turnproof.diagnosis.cuts.tools import IN_UNUSUAL_NAMES
from turnproof.diagnosis.titles import clause_of, listed
from turnproof.errors import InputError
from turnproof.jsonio import Json, as_object, write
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
        elif write_clause := _CLAUSE_WRITERS.get(condition) or _CLAUSE_WRITERS.get(split(condition)[0]):
            clause = write_clause(condition, reproducer)
        else:
            clause = ""
        if clause:
            clauses[condition] = clause
    return clauses


def _marker_clause(reproducer: Reproducer) -> str:
    names = set(PLACEHOLDER.findall(reproducer.scenario))
    return _WITH_A_MARKER.get(names.pop(), "") if len(names) == 1 else ""


def _value_clause(condition: str, reproducer: Reproducer) -> str:
    """Only for a field whose value is one word or number."""
    kind, name = split(condition)
    values = _values_in(reproducer, reproducer.case.protocol)
    for key in name.split("."):
        values = list(_values_of(key, values))
    if len(values) != 1 or isinstance(values[0], dict | list):
        return ""
    word = values[0] if isinstance(values[0], str) else write(values[0])
    is_a_word = 0 < len(word) <= _LONGEST_VALUE and word.isprintable() and not set(word) & set(" `")
    return _WITH_A_VALUE[kind].format(name, word) if is_a_word else ""


def _name_clause(condition: str, reproducer: Reproducer) -> str:
    names = " ".join(name for tools in _values_in(reproducer, "tools") for name in as_object(tools))
    found = [words for words, pattern in IN_UNUSUAL_NAMES.items() if re.search(pattern, names)]
    return f"a tool's name has {listed(found, 'and')}" if found else ""


def _types_clause(condition: str, reproducer: Reproducer) -> str:
    lists = [each for each in _values_in(reproducer, "type") if isinstance(each, list)]
    return f"a parameter has `type: {write(lists[0])}`" if lists else ""


def _arguments_clause(condition: str, reproducer: Reproducer) -> str:
    """An object may have to hold another, which no condition says."""
    examples = [write(each) for each in _values_in(reproducer, "arguments")]
    is_short = len(examples) == 1 and len(examples[0]) <= _LONGEST_VALUE and "`" not in examples[0]
    return f"{clause_of(condition)}, as in `{examples[0]}`" if is_short else ""


_CLAUSE_WRITERS = {
    "field": _value_clause,
    "option": _value_clause,
    "unusual name": _name_clause,
    "schema: several types": _types_clause,
    "argument: an object": _arguments_clause,
    "argument: a list": _arguments_clause,
}


def _values_in(reproducer: Reproducer, key: str) -> list[Json]:
    try:
        scenario = documents.parse(reproducer.scenario, Path("reproducer.yaml"))
    except InputError:  # it is too large, or comes from a damaged report; the title then has the general words
        return []
    return list(_values_of(key, scenario.value))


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
