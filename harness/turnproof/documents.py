"""YAML files that people write: scenarios, target files and known failures. Each error points at its line."""

from __future__ import annotations

from collections.abc import Container
from pathlib import Path
from typing import TYPE_CHECKING

from turnproof import jsonio, yamlio
from turnproof.errors import InputError, suggest
from turnproof.files import shown
from turnproof.jsonio import quote
from turnproof.validation import validator_in
from turnproof.yamlio import Node

if TYPE_CHECKING:
    from jsonschema import ValidationError

__all__ = ["MAX_BYTES", "Node", "check", "load", "load_bundled", "parse", "read_text"]

MAX_BYTES = 16_000_000
_LIMITS = yamlio.Limits(depth=100, values=1_000_000, characters=4 * MAX_BYTES)
_MOST_PROBLEMS = 10
_TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "null": "`null`",
}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot be read: {error.strerror or error}.") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{shown(path)}: the file is larger than {MAX_BYTES // 1_000_000} MB.")
    try:
        return yamlio.decode(data)
    except yamlio.NotText as error:
        raise InputError(f"{shown(path)}:{error.line}: {error}.") from error


def load(path: Path) -> Node:
    return parse(read_text(path), path)


def load_bundled(path: Path) -> jsonio.Object:
    """The values in a data file of turnproof's own."""
    return jsonio.as_object(load(path).value)


def parse(text: str, path: Path) -> Node:
    name = shown(path)
    try:
        documents = yamlio.read(text, yamlio.File(path, name), _LIMITS, yamlio.Author.PERSON)
    except yamlio.BadSyntax as error:
        context = f" ({error.context})" if error.context else ""
        raise InputError(f"{name}:{error.line}: this is not valid YAML: {error}{context}. {error.advice}.") from error
    except yamlio.Invalid as error:
        raise InputError(f"{name}:{error.line}: {error}.") from error
    if not documents:
        raise InputError(f"{name}:1: the file is empty.")
    if len(documents) > 1:
        raise documents[1].error("a second document starts here. Keep one document in a file.")
    return documents[0]


def check(root: Node, schema: Path, newest_format: int, private: Container[str] = ()) -> None:
    """Refuse a document of a later format, or one that does not fit the JSON Schema in the file `schema`.

    No message quotes a value that stands under one of the keys `private`.
    """
    if (jsonio.as_int(root.get("format")) or 0) > newest_format:
        message = f"this is format {root.get('format')}, and this turnproof reads up to {newest_format}."
        raise root["format"].error(f"{message} Upgrade turnproof.")
    errors = validator_in(schema).errors(root.value)
    if not errors:
        return
    # A misspelt key also makes a required one absent, and the spelling is the cause.
    unknown_keys = [error for error in errors if error.validator == "additionalProperties"]
    shown_errors = (unknown_keys or errors)[:_MOST_PROBLEMS]
    messages = [str(_explain(root, error, private)) for error in shown_errors]
    raise InputError("\n".join(dict.fromkeys(messages)))


def _explain(root: Node, error: ValidationError, private: Container[str]) -> InputError:
    node, name = root, "the file"
    for part in error.absolute_path:
        node = node[part]
        name = f"`{part}`" if isinstance(part, str) else f"an entry of {name}"
    schema = jsonio.as_object(error.schema)
    known_keys = schema.get("properties", {})
    if error.validator == "additionalProperties":
        key = next(key for key in node.value if key not in known_keys)
        return node[key].error(f"unknown key `{key}`. {suggest(key, known_keys)}")
    if error.validator == "required":
        key = next(key for key in schema["required"] if key not in node.value)
        description = known_keys.get(key, {}).get("description", "")
        return node.error(f"{name} needs `{key}`. {description}".strip())
    if error.validator == "enum":
        allowed = [choice if isinstance(choice, str) else jsonio.write(choice) for choice in schema["enum"]]
        return node.error(f"{name} cannot be `{jsonio.clip(node.text(), 60)}`. {suggest(node.text(), allowed)}")

    is_private = any(part in private for part in error.absolute_path)
    may_hold_private = bool(private) and isinstance(node.value, dict | list)
    may_quote = not (is_private or may_hold_private)
    if error.validator == "type":
        return _wrong_type(node, name, schema, may_quote=may_quote)
    problem = f": {jsonio.clip(error.message, 200)}" if may_quote else ""
    return node.error(f"{name} is wrong{problem}. {schema.get('description', '')}".strip())


def _wrong_type(node: Node, name: str, schema: jsonio.Object, *, may_quote: bool) -> InputError:
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    takes_number_or_boolean = not {"integer", "number", "boolean"}.isdisjoint(types)
    is_quoted_number_or_boolean = isinstance(node.value, str) and isinstance(
        yamlio.unquoted_value(node.value), int | float
    )
    if takes_number_or_boolean and is_quoted_number_or_boolean:
        advice = "Remove the quotes."
    elif "string" in types and node.value is not None:
        advice = "Put it in quotes."
    else:
        advice = schema.get("description", "")
    wanted = " or ".join(_TYPE_WORDS[kind] for kind in types)
    instead = f", not {quote(node.value, 60)}" if may_quote else ""
    return node.error(f"{name} has to be {wanted}{instead}. {advice}".strip())
