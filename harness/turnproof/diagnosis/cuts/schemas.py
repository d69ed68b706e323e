"""Simpler forms of the JSON Schema of a tool's parameters."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from turnproof.diagnosis.cuts.base import SHORTENING
from turnproof.diagnosis.cuts.values import simpler_texts, simpler_values
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, write

_PLAIN_KEYWORDS = ("type", "properties", "required", "items")  # these are no conditions, so they are never cut
_COMMON_KEYWORDS = (*_PLAIN_KEYWORDS, "title", "description", "default", "enum", "format", "const", "$ref", "pattern")
# A server that strips these from a request may strip a parameter of the same name too.
_STRIPPED_FIELDS = ("strict", "cache_control", "additionalProperties", "$schema", "examples")
_SEVERAL_TYPES = "several types"  # a `type` that is a list, which counts as a keyword of its own
_JSON_TYPES: dict[type, str] = {
    str: "string",
    bool: "boolean",
    int: "integer",
    list: "array",
    dict: "object",
    type(None): "null",
}

_REFERENCE = re.compile(r'"#/(?:\$defs|definitions)/([^"/]+)')
_MAY_BE_LARGE = re.compile(r"\d{16}")

# The keywords that hold other schemas, by the form of their value.
_DEFINITIONS = ("$defs", "definitions")
_HOLD_ONE = ("items", "additionalProperties", "not")
_HOLD_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_HOLD_MAPPING = ("properties", *_DEFINITIONS)


def simpler_schemas(schema: Mapping[str, Json], used_properties: Mapping[str, Json]) -> Iterator[tuple[str, Object]]:
    """Each condition, with the schema without it. A property that some call gives a value is kept."""
    properties = as_object(schema.get("properties"))
    unused = [name for name in properties if name not in used_properties]
    if len(properties) > 1:
        if used_properties and len(unused) > 1:
            yield SHORTENING, without_properties(schema, unused)
        for name in unused:
            yield SHORTENING, without_properties(schema, [name])
    for keyword in dict.fromkeys(_keywords_in(schema)):
        yield f"schema: {keyword}", _without_keyword(schema, keyword)
    yield from _simpler_references(schema)
    for name, parameter in properties.items():
        if parameter == {}:
            json_type = _JSON_TYPES.get(type(used_properties.get(name, "")), "number")
            yield "untyped parameter", _with_property(schema, name, {"type": json_type})
        if description := as_text(as_object(parameter).get("description")):
            for condition, text in simpler_texts(description):
                yield condition, _with_property(schema, name, {**parameter, "description": text})
    if _MAY_BE_LARGE.search(write(schema)):
        for condition, simpler in simpler_values(dict(schema)):
            if condition == "large number":
                yield condition, as_object(simpler)


def oddly_named_properties(schema: Mapping[str, Json]) -> Iterator[tuple[str, list[str]]]:
    """Each condition, with the names that have it."""
    names = as_object(schema.get("properties"))
    for name in names:
        if name in _COMMON_KEYWORDS or name in _STRIPPED_FIELDS:
            yield f"keyword as name: {name}", [name]
    if with_signs := [name for name in names if not name.isidentifier()]:
        yield "sign in a parameter's name", with_signs


def _with_property(schema: Mapping[str, Json], name: str, parameter: Object) -> Object:
    return {**schema, "properties": {**schema["properties"], name: parameter}}


def _simpler_references(schema: Mapping[str, Json]) -> Iterator[tuple[str, Object]]:
    """Each takes the references out of one definition that refers to others."""
    for key in _DEFINITIONS:
        definitions = as_object(schema.get(key))
        for name, definition in definitions.items():
            if reached := _reached_from(name, definitions):
                simpler = {**schema, key: {**definitions, name: _without_keyword(definition, "$ref")}}
                yield "circular reference" if name in reached else "nested reference", simpler


def _reached_from(start: str, definitions: Object) -> set[str]:
    """The names of the definitions to which this one leads."""
    reached: set[str] = set()
    waiting = [start]
    while waiting:
        referred = set(_REFERENCE.findall(write(definitions.get(waiting.pop())))) - reached
        reached |= referred
        waiting += referred
    return reached


def without_properties(schema: Mapping[str, Json], names: list[str]) -> Object:
    simpler = dict(schema)
    simpler["properties"] = {name: each for name, each in schema["properties"].items() if name not in names}
    if "required" in schema:
        simpler["required"] = [name for name in as_list(schema["required"]) if name not in names]
    return simpler


def _keywords_in(schema: Json) -> Iterator[str]:
    """The keywords that can be cut, at any depth."""
    for key, value in as_object(schema).items():
        if key == "type" and isinstance(value, list):
            yield _SEVERAL_TYPES
        elif key not in _PLAIN_KEYWORDS and key not in _DEFINITIONS:
            yield key
        for subschema in _subschemas(key, value):
            yield from _keywords_in(subschema)


def _subschemas(key: str, value: Json) -> Iterable[Json]:
    if key in _HOLD_MAPPING:
        return as_object(value).values()
    if key in _HOLD_LIST:
        return as_list(value)
    if key in _HOLD_ONE:
        return [value]
    return []


def _without_keyword(schema: Json, keyword: str) -> Json:
    """At any depth."""
    if not isinstance(schema, Mapping):
        return schema
    simpler: Object = {}
    for key, value in schema.items():
        if _goes_with(keyword, key, value):
            continue
        if key in _HOLD_MAPPING:
            simpler[key] = {name: _without_keyword(each, keyword) for name, each in as_object(value).items()}
        elif key in _HOLD_LIST:
            simpler[key] = [_without_keyword(each, keyword) for each in as_list(value)]
        elif key in _HOLD_ONE:
            simpler[key] = _without_keyword(value, keyword)
        else:
            simpler[key] = value
    return simpler


def _goes_with(keyword: str, key: str, value: Json) -> bool:
    """Whether an entry of a schema goes when this keyword is cut."""
    if key == keyword:
        return True
    if keyword == "$ref":
        return key in _DEFINITIONS
    return keyword == _SEVERAL_TYPES and key == "type" and isinstance(value, list)
