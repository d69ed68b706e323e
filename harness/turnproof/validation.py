"""Checking values against a JSON Schema.

jsonschema-rs decides whether a value fits, which is asked of every stream event. jsonschema describes what is wrong
with one that does not: its errors carry the part of the schema from which our messages are made.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import jsonschema_rs

from turnproof.jsonio import Json, parse

if TYPE_CHECKING:
    from jsonschema import ValidationError


def fast_validator(schema: Json) -> jsonschema_rs.Draft202012Validator:
    """No remote `$ref` is ever fetched."""
    return jsonschema_rs.Draft202012Validator(schema, retriever=_refuse_to_fetch)


def _refuse_to_fetch(uri: str) -> Json:
    raise LookupError(f"{uri} is outside the schema")


class Validator:
    def __init__(self, schema: Json) -> None:
        self._schema = schema
        self.fast = fast_validator(schema)

    def fits(self, value: Json) -> bool:
        try:
            return self.fast.is_valid(value)
        except ValueError:  # Rust's strings cannot hold a lone surrogate
            return self.fast.is_valid(_without_surrogates(value))

    def errors(self, value: Json) -> list[ValidationError]:
        if self.fits(value):
            return []
        import jsonschema  # slow to import, and a clean run never needs it
        from referencing import Registry

        return list(jsonschema.Draft202012Validator(self._schema, registry=Registry()).iter_errors(value))


def _without_surrogates(value: Json) -> Json:
    """With `?` in the place of each lone surrogate."""
    if isinstance(value, dict):
        return {_without_surrogates(key): _without_surrogates(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [_without_surrogates(entry) for entry in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return value


@cache
def validator_in(path: Path) -> Validator:
    return Validator(parse(path.read_bytes()))
