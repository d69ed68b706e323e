"""The subset of JSON Schema that Gemini takes in `parameters`. `parametersJsonSchema` takes all of it."""

from __future__ import annotations

from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text, dig
from turnproof.protocols.base import SchemaSubset
from turnproof.protocols.gemini.fields import camel_case

_DEEPEST = 6  # references within references; following them all could take without end
_COUNTS = ("minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties")
_KEPT = ("type", "description", "required", "minimum", "maximum", "pattern", *_COUNTS)
_TYPES_BY_NUMBER = ("", "string", "number", "integer", "boolean", "array", "object", "null")


def as_json_schema(given: Json) -> Object:
    """Gemini's own form has types in capitals or as numbers, counts as strings, and `nullable`."""
    schema = {key if key[:1] == "$" else camel_case(key): value for key, value in as_object(given).items()}
    schema = {key: value for key, value in schema.items() if value is not None}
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


def _evened(given: Json, root: Json = None, within: tuple[str, ...] = ()) -> Object:
    """`within` are the references that led here. The subset has none, so it cannot say a cycle."""
    schema, root = dict(as_object(given)), root or given
    if reference := as_text(schema.pop("$ref", None)):
        meant = as_object(dig(root, reference.split("/")[1:]))
        is_endless = reference in within or len(within) > _DEEPEST
        return {"$ref": reference} if is_endless else _evened(meant | schema, root, (*within, reference))
    if isinstance(schema.get("type"), list):
        schema["anyOf"] = [{"type": kind} for kind in schema.pop("type")]
    if choices := as_list(schema.pop("anyOf", None)):
        others = [choice for choice in choices if as_object(choice).get("type") != "null"]
        schema |= {"nullable": True} if len(others) < len(choices) else {}
        if len(others) == 1:
            return _evened(as_object(others[0]) | schema, root, within)
        evened = [_evened(choice, root, within) for choice in others]
        schema |= {"nullable": True} if [choice for choice in evened if choice.pop("nullable", None)] else {}
        schema["anyOf"] = evened
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if properties := as_object(schema.get("properties")):
        schema["properties"] = {name: _evened(inner, root, within) for name, inner in properties.items()}
    if "items" in schema:
        schema["items"] = _evened(schema["items"], root, within)
    return {key: value for key, value in schema.items() if key not in ("$defs", "definitions")}


def _narrowed(schema: Object) -> Object:
    kept = {key: schema[key] for key in _KEPT if key in schema}
    if len(values := as_list(schema.get("enum"))) > 1 and all(isinstance(value, str) and value for value in values):
        kept["enum"] = values
    if properties := as_object(schema.get("properties")):
        kept["properties"] = {name: _narrowed(inner) for name, inner in properties.items()}
    return kept | ({"items": _narrowed(schema["items"])} if "items" in schema else {})


SUBSET = SchemaSubset(evened=_evened, narrowed=_narrowed)
