"""The tools of a draft, with schemas made to fit the arguments of their calls."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.explore.draft import Argument, Lane, Use
from turnproof.jsonio import Json, Object

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}


def arguments_of(use: Use) -> dict[str, Argument]:
    return {argument.name: argument for argument in use.arguments}


def tools_of(uses: Sequence[Use], lane: Lane) -> Object:
    names = dict.fromkeys(use.tool for use in uses)
    return {name: _tool([use for use in uses if use.tool == name], lane) for name in names}


def _tool(uses: Sequence[Use], lane: Lane) -> Object:
    first, given = uses[0], [arguments_of(use) for use in uses]
    tool: Object = {"description": "A tool." + "".join(first.description)}
    if first.kind == "custom" and lane.has("custom-tools"):
        return {**tool, "type": "custom"}
    definitions: Object = {}
    properties = {
        name: _any_of([_property(each[name], definitions) for each in given if name in each])
        for name in dict.fromkeys(name for each in given for name in each)
    }
    required = [name for name in properties if all(name in each for each in given)]
    schema = {"type": "object", "properties": properties, "required": required, "$defs": definitions}
    schema = {key: value for key, value in schema.items() if value or key == "properties"}
    # The vendors take `strict` only with a closed schema whose properties are all required and typed.
    simple = all(_is_scalar(a.value) and a.form in ("typed", "nullable") for each in given for a in each.values())
    if first.kind == "strict" and simple and len(required) == len(properties):
        return {**tool, "strict": True, "parameters": {**schema, "required": required, "additionalProperties": False}}
    return {**tool, "parameters": schema} if properties else tool


def _is_scalar(value: Json) -> bool:
    return not isinstance(value, list | dict)


def _any_of(schemas: Sequence[Object]) -> Object:
    distinct = list({repr(schema): schema for schema in schemas}.values())
    return {"anyOf": distinct} if len(distinct) > 1 else distinct[0] if distinct else {"type": "string"}


def _typed(value: Json) -> Object:
    schema: Object = {"type": _TYPES.get(type(value), "null")}
    if isinstance(value, list):
        schema["items"] = _any_of([_typed(entry) for entry in value])
    elif isinstance(value, dict):
        schema["properties"] = {key: _typed(entry) for key, entry in value.items()}
    return schema


def _property(argument: Argument, definitions: Object) -> Object:
    value, schema = argument.value, _typed(argument.value)
    match argument.form:
        case "described":
            return {**schema, "title": "Größe", "description": 'A "value".\nAny will do.', "default": value}
        case "enum" if _is_scalar(value):
            return {**schema, "enum": [value]}
        case "const" if _is_scalar(value):
            return {**schema, "const": value}
        case "nullable" if value is not None:
            return {**schema, "type": [schema["type"], "null"]}
        case "any-of" if value is not None:
            return {"anyOf": [schema, {"type": "null"}]}
        case "ref":
            name = f"Value{len(definitions) + 1}"
            definitions[name] = schema
            return {"$ref": f"#/$defs/{name}"}
        case "untyped":
            return {"description": "Any value."}
    return schema
