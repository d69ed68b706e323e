"""Checking wire objects against our own JSON Schemas: the open subset of each protocol that clients rely on."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import jsonschema_rs

from turnproof import documents
from turnproof.jsonio import Json, clip, parse, quote, write
from turnproof.protocols.base import Breach, Refusal
from turnproof.protocols.excerpts import path_of, quote_at
from turnproof.validation import Validator, fast_validator

_MOST_PROBLEMS = 8
_Required = jsonschema_rs.ValidationErrorKind.Required
_SUBSCRIPT = re.compile(r"\[\d+\]")


class Shapes:
    """The definitions of one `shapes.yaml`.

    `NAME` holds what a client cannot do without (`wire.shape`). `NAME+`, where there is one, holds what the
    vendor always sends but few clients read (`wire.field-missing`).
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._validators: dict[str, Validator] = {}

    @cached_property
    def _definitions(self) -> dict[str, Any]:
        return documents.load_bundled(self._path)

    def __contains__(self, name: str) -> bool:
        return name in self._definitions

    def check(self, name: str, value: Json, *, what: str | None = None) -> list[Breach]:
        """The breaches of `value` against the definition `name`. `what` is its name in messages."""
        what = what or name
        breaches = [
            Breach(
                "wire.shape",
                f"In {what}, {problem}.",
                (quote_at(value, path_of(place), 400),),
                subject=_SUBSCRIPT.sub("[]", place),
                field=_SUBSCRIPT.sub("", place).rpartition(".")[2],
            )
            for place, problem in self.problems(name, value)
        ]
        if not breaches and f"{name}+" in self and (lesser := self._places(f"{name}+", value)):
            places = sorted({_SUBSCRIPT.sub("[]", place) for place in lesser})
            listed = ", ".join(f"`{place}`" for place in places)
            message = f"In {what}, these are absent or of another type than the vendor's: {listed}."
            breaches.append(Breach("wire.field-missing", message, subject=name))
        return breaches

    def require(self, name: str, value: Json) -> None:
        """Refuse a request whose body does not fit the definition `name`."""
        for place, problem in self.problems(name, value):
            kind = "missing-field" if problem.endswith("is missing") else "wrong-value"
            raise Refusal(f"Invalid request: {problem}.", param=place or None, kind=kind, subject=problem)

    def problems(self, name: str, value: Json) -> list[tuple[str, str]]:
        """Each (place, problem)."""
        errors = self._validator(name).errors(value)
        return list(dict(explain(errors)).items())[:_MOST_PROBLEMS] if errors else []

    def _places(self, name: str, value: Json) -> list[str]:
        """The places of the problems. Many servers have some in every reply, so the slow validator is spared."""
        places = set()
        try:
            for error in self._validator(name).fast.iter_errors(value):
                path = list(error.instance_path)
                if isinstance(error.kind, _Required):
                    path.append(error.kind.property)
                places.add(_place(path))
        except ValueError:
            return [place for place, _ in self.problems(name, value)]
        return sorted(places)[:_MOST_PROBLEMS]

    def _validator(self, name: str) -> Validator:
        if name not in self._validators:
            self._validators[name] = Validator({"$defs": self._definitions, **self._definitions[name]})
        return self._validators[name]


def argument_problem(schema: Json, arguments: Json) -> str | None:
    """What is wrong with a call's arguments under a tool's schema. A schema that cannot be used demands nothing."""
    try:
        validator = _argument_validator(write(schema))
        error = next(validator.iter_errors(arguments), None) if validator else None
    except ValueError:  # a lone surrogate
        return None
    if error is None:
        return None
    place = ".".join(map(str, error.instance_path))
    return clip(f"at `{place}`, {error.message}" if place else error.message, 240)


@lru_cache(maxsize=512)
def _argument_validator(schema: str) -> jsonschema_rs.Draft202012Validator | None:
    try:
        return fast_validator(parse(schema))
    except (ValueError, jsonschema_rs.ReferencingError):
        return None


def _place(path: Iterable[str | int]) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")


def explain(errors: Iterable[Any]) -> Iterator[tuple[str, str]]:
    for error in errors:
        place = _place(error.absolute_path)
        subject = f"`{place}`" if place else "the value"
        wanted: Json = error.validator_value
        instance: Json = error.instance
        if error.validator == "required":
            for key in (key for key in wanted if key not in instance):
                missing = f"{place}.{key}".removeprefix(".")
                yield missing, f"`{missing}` is missing"
        elif error.validator == "type":
            types = wanted if isinstance(wanted, str) else " or ".join(wanted)
            yield place, f"{subject} is {quote(instance, 60)}, not of type {types}"
        elif error.validator in ("enum", "const"):
            allowed = " or ".join(map(quote, wanted)) if error.validator == "enum" else quote(wanted)
            yield place, f"{subject} is {quote(instance, 60)}, not {allowed}"
        elif error.validator == "minLength" and instance == "":
            yield place, f"{subject} is empty"
        else:
            yield (
                place,
                f"{subject} is {quote(instance, 60)}, which breaks `{error.validator}: {quote(wanted, 60)}`",
            )
