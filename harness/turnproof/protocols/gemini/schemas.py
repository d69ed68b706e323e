"""The subset of JSON Schema that Gemini takes in `parameters`. `parametersJsonSchema` takes all of it."""

from __future__ import annotations

from turnproof.jsonio import Json, Object, as_list, as_object, as_text, dig
from turnproof.protocols.gemini.fields import camel_case

_COUNTS = ("minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties")
_KEPT = ("type", "description", "required", "minimum", "maximum", "pattern", *_COUNTS)
_TYPES_BY_NUMBER = ("", "string", "number", "integer", "boolean", "array", "object", "null")


def as_json_schema(given: Json) -> Object:
    """Gemini's own form has types in capitals or as numbers, counts as strings, and `nullable`."""
    schema = {key if key[:1] == "$" else camel_case(key): value for key, value in as_object(given).items()}
    schema = {key: value for key, value in schema.items() if value is not None}
    for key, value in schema.items():
        if key == "type" and not isinstance(value, list):
            schema[key] = _TYPES_BY_NUMBER[value] if value in range(1, 8) else as_text(value).lower()
        elif key in _COUNTS and as_text(value).isdecimal() and len(value) < 20:
            schema[key] = int(value)
        elif key == "items":
            schema[key] = as_json_schema(value)
        elif key == "anyOf":
            schema[key] = [as_json_schema(entry) for entry in as_list(value)]
        elif key == "properties" and isinstance(value, dict):
            schema[key] = {name: as_json_schema(inner) for name, inner in value.items()}
    if schema.pop("nullable", False) and isinstance(schema.get("type"), str):
        schema["type"] = [schema["type"], "null"]
    return schema


def in_subset(schema: Json) -> Object:
    """What any translation of a schema into the subset still says."""
    return _narrowed(schema, schema, ())


def _narrowed(given: Json, root: Json, within: tuple[str, ...]) -> Object:
    """`within` are the references that led here. The subset has none, so it cannot say a cycle."""
    schema = as_object(given)
    if reference := as_text(schema.get("$ref")):
        rest = {key: value for key, value in schema.items() if key != "$ref"}
        meant = as_object(dig(root, reference.split("/")[1:]))
        return {} if reference in within else _narrowed(meant | rest, root, (*within, reference))
    choices = [choice for choice in as_list(schema.get("anyOf")) if as_object(choice).get("type") != "null"]
    if len(choices) == 1:  # it only says that the value may be null
        rest = {key: value for key, value in schema.items() if key != "anyOf"}
        return _narrowed(as_object(choices[0]) | rest, root, within)
    kept = {key: schema[key] for key in _KEPT if key in schema}
    if isinstance(kept.get("type"), list):
        types = [kind for kind in kept.pop("type") if kind != "null"]
        kept |= {"type": types[0]} if len(types) == 1 else {}
    if (values := as_list(schema.get("enum"))) and all(isinstance(value, str) and value for value in values):
        kept["enum"] = values
    if properties := as_object(schema.get("properties")):
        kept["properties"] = {name: _narrowed(inner, root, within) for name, inner in properties.items()}
    if "items" in schema:
        kept["items"] = _narrowed(schema["items"], root, within)
    return kept
