"""What a reproducer tells of a condition beyond its name: which text has it, its characters, or a field's value."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from turnproof import documents
from turnproof.diagnosis.conditions import kind_of, split
from turnproof.diagnosis.cuts.tools import IN_UNUSUAL_NAMES
from turnproof.diagnosis.cuts.values import KEYS_OF_A_CALL, simpler_texts
from turnproof.diagnosis.titles import clause_of, listed
from turnproof.errors import InputError
from turnproof.jsonio import Json, Object, as_object, as_text, texts_in, write
from turnproof.judge.alterations import OTHER_TYPE
from turnproof.results import Reproducer
from turnproof.scenario.markup import PLACEHOLDER

_LONGEST_VALUE = 40
_ANY_TEXT = "a text"  # the words of a condition begin so, if any text may have it
_WITH_A_VALUE = {"field": "a message or tool has `{}: {}`", "option": "the request has `{}: {}`"}
_WITH_A_MARKER = {
    "call": "a text holds a whole call in the model's own syntax",
    "call_open": "a text holds the model's marker that opens a call",
    "call_close": "a text holds the model's marker that closes a call",
    "call_markers": "a text holds the model's markers that open and close a call",
    "unopened_call": "the model writes a call without its opening marker",
    "unclosed_call": "the model writes a call without its closing marker",
    "broken_call": "the model writes a call whose argument is never closed",
    "think_open": "a text holds the model's marker that opens reasoning",
    "think_close": "a text holds the model's marker that closes reasoning",
}
# By a scenario's key, or by the role of a message that is spelt out: what holds the texts within.
_HOLDERS = {
    "user": "a user message",
    "system": "a system message",
    "developer": "a developer message",
    "assistant": "an assistant message",
    "instructions": "the system prompt",
    "say": "the model's text",
    "think": "the model's reasoning",
    "arguments": "an argument",
    "raw_arguments": "a call's input",
    "results": "a tool result",
    "tools": "a tool's description",
}


def specific_clauses(reproducer: Reproducer, trigger: Sequence[str]) -> dict[str, str]:
    """By condition, a clause such as "an argument holds `]`"."""
    clauses = {}
    for condition in trigger:
        write_clause = _CLAUSE_WRITERS.get(condition) or _CLAUSE_WRITERS.get(split(condition)[0], _text_clause)
        if clause := write_clause(condition, reproducer):
            clauses[condition] = clause
    kinds_of_value = [condition for condition in trigger if split(condition)[0] == "argument"]
    if len(kinds_of_value) > 1 and (arguments := _short_arguments(reproducer)):
        clauses |= dict.fromkeys(kinds_of_value, f"the arguments are like `{write(arguments)}`")
    return clauses


def joined_odd_texts(reproducers: Sequence[Reproducer]) -> str:
    """Several parsers may each stumble on other characters, as in "the model's text begins with `{` or `[`"."""
    start, _, _ = reproducers[0].odd_text.partition("`")
    alike = [each.odd_text for each in reproducers if each.odd_text.startswith(f"{start}`")]
    if not alike:
        return reproducers[0].odd_text
    return start + listed(dict.fromkeys(text.removeprefix(start) for text in alike), "or")


def _text_clause(condition: str, reproducer: Reproducer) -> str:
    """Makes "a text has a line break" into "an argument has a line break"."""
    is_quoted = kind_of(condition).quoted
    if is_quoted and reproducer.odd_text:
        return reproducer.odd_text
    clause = (_marker_clause(reproducer) if is_quoted else "") or clause_of(condition)
    holders = set()
    for holder, text in _texts_with_holders(_document_of(reproducer.scenario)):
        if condition in dict(simpler_texts(text)):
            holders.add(holder)
    if len(holders) == 1 and clause.startswith(_ANY_TEXT):
        clause = holders.pop() + clause.removeprefix(_ANY_TEXT)
    return "" if clause == clause_of(condition) else clause


def _marker_clause(reproducer: Reproducer) -> str:
    names = set(PLACEHOLDER.findall(reproducer.scenario))
    return _WITH_A_MARKER[names.pop()] if len(names) == 1 else ""


def _texts_with_holders(value: Json) -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        for inner in value:
            yield from _texts_with_holders(inner)
    for key, inner in as_object(value).items():
        holder = _HOLDERS.get(as_text(value.get("role")) if key == "content" else key)
        if holder:
            yield from ((holder, text) for text in texts_in(inner))
        else:
            yield from _texts_with_holders(inner)


def _value_clause(condition: str, reproducer: Reproducer) -> str:
    """Only for a field whose value is one word or number."""
    kind, name = split(condition)
    values = _values_in(reproducer, reproducer.case.protocol)
    for key in name.split("."):
        values = list(_values_of(key, values))
    if len(values) != 1 or isinstance(values[0], dict | list):
        return ""
    word = values[0] if isinstance(values[0], str) else write(values[0])
    return _WITH_A_VALUE[kind].format(name, word) if _can_be_quoted(word) and " " not in word else ""


def _field_clause(condition: str, reproducer: Reproducer) -> str:
    name = split(condition)[1]
    if list(_values_of(name, _values_in(reproducer, "model"))):
        return f"the model's reply has the field `{name}`"
    return _value_clause(condition, reproducer)


def _name_clause(condition: str, reproducer: Reproducer) -> str:
    names = " ".join(name for tools in _values_in(reproducer, "tools") for name in as_object(tools))
    found = [words for words, pattern in IN_UNUSUAL_NAMES.items() if re.search(pattern, names)]
    return f"a tool's name has {listed(found, 'and')}" if found else ""


def _types_clause(condition: str, reproducer: Reproducer) -> str:
    lists = [each for each in _values_in(reproducer, "type") if isinstance(each, list)]
    return f"a parameter has `type: {write(lists[0])}`" if lists else ""


def _arguments_clause(condition: str, reproducer: Reproducer) -> str:
    """A reduction takes out each level that it can, so an object that is left within another is needed."""
    arguments = _short_arguments(reproducer)
    if not arguments:
        return ""
    clause = clause_of(condition)
    for argument in arguments.values():
        if any(isinstance(inner, dict) for inner in as_object(argument).values()):
            clause = "an argument is an object that holds another object"
    parameters = [as_object(each) for each in _values_in(reproducer, "parameters")]
    is_retyped = any(finding.change == OTHER_TYPE for finding in reproducer.case.findings[:1])
    if is_retyped and len(parameters) == 1 and _has_free_form_object(parameters[0], arguments):
        clause = "an argument is an object whose schema lists no `properties`"
    return f"{clause}, as in `{write(arguments)}`"


def _has_free_form_object(schema: Object, arguments: Object) -> bool:
    properties = as_object(schema.get("properties"))
    objects = [name for name, value in arguments.items() if isinstance(value, dict)]
    return any("properties" not in as_object(properties.get(name)) for name in objects)


def _short_arguments(reproducer: Reproducer) -> Object:
    """Those of its only call, if a title can quote them."""
    examples = _values_in(reproducer, "arguments")
    return as_object(examples[0]) if len(examples) == 1 and _can_be_quoted(write(examples[0])) else {}


def _spelling_clause(condition: str, reproducer: Reproducer) -> str:
    spelt = [as_object(item) for item in _values_in(reproducer, reproducer.case.protocol)]
    if len(spelt) != 1 or not (kind := as_text(spelt[0].get("type"))):
        return ""
    with_lists = [f"`{key}`" for key, value in spelt[0].items() if isinstance(value, list)]
    return f"a `{kind}` has a list as its {with_lists[0]}" if with_lists else ""


def _key_clause(condition: str, reproducer: Reproducer) -> str:
    calls = _values_in(reproducer, "arguments")
    keys = [f"`{key}`" for key in KEYS_OF_A_CALL if list(_values_of(key, calls))]
    return f"the arguments have the key {listed(keys, 'and')}" if keys else ""


def _result_clause(condition: str, reproducer: Reproducer) -> str:
    results: list[str] = []
    for by_call in _values_in(reproducer, "results"):
        results += map(as_text, as_object(by_call).values())
    return f"a tool result is `{results[0]}`" if len(results) == 1 and _can_be_quoted(results[0]) else ""


def _early_end_clause(condition: str, reproducer: Reproducer) -> str:
    """A server may ask its upstream for a stream, whatever the client asked for."""
    with_model = reproducer.traffic("model")
    is_plain = bool(with_model) and with_model[-1].content_type.startswith("application/json")
    return "the upstream answers HTTP 200 with half a JSON document" if is_plain else ""


def _gives_up_clause(condition: str, reproducer: Reproducer) -> str:
    is_within_call = _values_in(reproducer, "in") == ["arguments"]
    return "the model ends its turn in the middle of a tool call's arguments" if is_within_call else ""


def _inline_usage_clause(condition: str, reproducer: Reproducer) -> str:
    """Gemini's finishing chunk always has the usage. With this delivery it has the end of the reply too."""
    if reproducer.case.upstream != "gemini":
        return ""
    return "the upstream's last text or call comes in the chunk that has the finish reason"


_CLAUSE_WRITERS = {
    "field": _field_clause,
    "option": _value_clause,
    "unusual name": _name_clause,
    "schema: several types": _types_clause,
    "argument: an object": _arguments_clause,
    "argument: a list": _arguments_clause,
    "argument named like a key": _key_clause,
    "own spelling": _spelling_clause,
    "JSON result": _result_clause,
    "upstream failure: early-end": _early_end_clause,
    "model gives up": _gives_up_clause,
    "delivery: inline-usage": _inline_usage_clause,
}


def _can_be_quoted(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_VALUE and text.isprintable() and "`" not in text


@lru_cache(maxsize=256)
def _document_of(scenario: str) -> Json:
    try:
        return documents.parse(scenario, Path("reproducer.yaml")).value
    except InputError:  # it is too large, or comes from a damaged report; the title then has the general words
        return None


def _values_in(reproducer: Reproducer, key: str) -> list[Json]:
    return list(_values_of(key, _document_of(reproducer.scenario)))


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
