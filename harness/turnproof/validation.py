"""Checking values against a JSON Schema. A fast validator says whether anything is wrong, and a slow one says what."""

from __future__ import annotations

from contextlib import suppress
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
        except ValueError:
            return not self.errors(value)

    def errors(self, value: Json) -> list[ValidationError]:
        with suppress(ValueError):  # a lone surrogate, which only the slow validator can take
            if self.fast.is_valid(value):
                return []
        import jsonschema  # slow to import, and a clean run never needs it
        from referencing import Registry

        return list(jsonschema.Draft202012Validator(self._schema, registry=Registry()).iter_errors(value))


@cache
def validator_in(path: Path) -> Validator:
    return Validator(parse(path.read_bytes()))
