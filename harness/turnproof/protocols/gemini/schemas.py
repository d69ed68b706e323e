"""The subset of JSON Schema that Gemini takes in `parameters`. `parametersJsonSchema` takes all of it."""

from __future__ import annotations

from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text, dig, without_none
from turnproof.protocols.base import SchemaSubset
from turnproof.protocols.gemini.fields import camel_case

_DEEPEST = 6  # references within references; following them all could take without end
_COUNTS = ("minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties")
_KEPT = ("type", "description", "required", "minimum", "maximum", "pattern", *_COUNTS)
_TYPES_BY_NUMBER = ("", "string", "number", "integer", "boolean", "array", "object", "null")


def as_json_schema(given: Json) -> Object:
    """Gemini's own form has types in capitals or as numbers, counts as strings, and `nullable`."""
    schema = {key if key.startswith("$") else camel_case(key): value for key, value in as_object(given).items()}
    schema = without_none(schema)
    for key, value in schema.items():
        if key == "type" and not isinstance(value, list):
            schema[key] = _TYPES_BY_NUMBER[value] if as_int(value) in range(1, 8) else as_text(value).lower()
        elif key in _COUNTS and as_text(value).isdecimal() and len(value) < 20:
            schema[key] = int(value)
        elif key == "items":
            schema[key] = as_json_schema(value)
        elif key == "anyOf":
            schema[key] = [as_json_schema(entry) for entry in as_list(value)]
        elif key == "properties" and isinstance(value, dict):
            schema[key] = {name: as_json_schema(inner) for name, inner in value.items()}
    if isinstance(schema.get("type"), str) and schema.pop("nullable", False):
        schema["type"] = [schema["type"], "null"]
    return schema


def _evened(given: Json, root: Json = None, followed: tuple[str, ...] = ()) -> Object:
    """The schema without references, lists of types and `const`, and with `nullable` for a choice of null.

    `followed` are the references that led here. The subset has no references, so a cycle has to stay as one.
    """
    schema = dict(as_object(given))
    root = root or given
    if reference := as_text(schema.pop("$ref", None)):
        if reference in followed or len(followed) > _DEEPEST:
            return {"$ref": reference}
        meant = as_object(dig(root, reference.split("/")[1:]))
        return _evened(meant | schema, root, (*followed, reference))
    if isinstance(schema.get("type"), list):
        schema["anyOf"] = [{"type": kind} for kind in schema.pop("type")]
    if choices := as_list(schema.pop("anyOf", None)):
        not_null = [choice for choice in choices if as_object(choice).get("type") != "null"]
        if len(not_null) < len(choices):
            schema["nullable"] = True
        if len(not_null) == 1:
            return _evened(as_object(not_null[0]) | schema, root, followed)
        evened_choices = [_evened(choice, root, followed) for choice in not_null]
        for choice in evened_choices:
            if choice.pop("nullable", None):
                schema["nullable"] = True
        schema["anyOf"] = evened_choices
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if properties := as_object(schema.get("properties")):
        schema["properties"] = {name: _evened(inner, root, followed) for name, inner in properties.items()}
    if "items" in schema:
        schema["items"] = _evened(schema["items"], root, followed)
    return {key: value for key, value in schema.items() if key not in ("$defs", "definitions")}


def _narrowed(schema: Object) -> Object:
    kept = {key: schema[key] for key in _KEPT if key in schema}
    values = as_list(schema.get("enum"))
    if len(values) > 1 and all(isinstance(value, str) and value for value in values):
        kept["enum"] = values
    if properties := as_object(schema.get("properties")):
        kept["properties"] = {name: _narrowed(inner) for name, inner in properties.items()}
    if "items" in schema:
        kept["items"] = _narrowed(schema["items"])
    return kept


SUBSET = SchemaSubset(evened=_evened, narrowed=_narrowed)
