"""The tools of a draft, with schemas made to fit the arguments of their calls."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from turnproof.conversation import Tool
from turnproof.explore.draft import Argument, TargetApi, ToolUse
from turnproof.jsonio import Json, Object

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}


def arguments_of(use: ToolUse) -> dict[str, Argument]:
    return {argument.name: argument for argument in use.arguments}


def tools_of(uses: Sequence[ToolUse], api: TargetApi) -> dict[str, Tool]:
    uses_by_tool: dict[str, list[ToolUse]] = {}
    for use in uses:
        uses_by_tool.setdefault(use.tool, []).append(use)
    return {name: _tool(its_uses, api) for name, its_uses in uses_by_tool.items()}


def _tool(uses: Sequence[ToolUse], api: TargetApi) -> Tool:
    first = uses[0]
    tool = Tool(first.tool, "A tool." + "".join(first.description))
    if first.kind == "custom" and api.has("custom-tools"):
        return replace(tool, kind="custom")

    given: dict[str, list[Argument]] = {}  # by name, one from each call that has it
    for use in uses:
        for name, argument in arguments_of(use).items():
            given.setdefault(name, []).append(argument)
    definitions: Object = {}
    properties = {}
    for name, arguments in given.items():
        properties[name] = _any_of([_property(argument, definitions) for argument in arguments])
    required = [name for name, arguments in given.items() if len(arguments) == len(uses)]
    schema: Object = {"type": "object", "properties": properties}
    if required:
        schema["required"] = required
    if definitions:
        schema["$defs"] = definitions

    # The vendors take `strict` only with a closed schema whose properties are all required and typed.
    are_all_simple = all(map(_is_typed_scalar, chain.from_iterable(given.values())))
    if first.kind == "strict" and are_all_simple and len(required) == len(properties):
        return replace(tool, strict=True, parameters={**schema, "required": required, "additionalProperties": False})
    return replace(tool, parameters=schema) if properties else tool


def _is_typed_scalar(argument: Argument) -> bool:
    return _is_scalar(argument.value) and argument.form in ("typed", "nullable")


def _is_scalar(value: Json) -> bool:
    return not isinstance(value, list | dict)


def _any_of(schemas: Sequence[Object]) -> Object:
    distinct = list({repr(schema): schema for schema in schemas}.values())
    if not distinct:
        return {"type": "string"}
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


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
