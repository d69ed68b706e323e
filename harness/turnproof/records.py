"""Dataclasses as JSON and back, and their JSON Schema. All three follow from the fields and their annotations.

A field may be a JSON scalar, a `Literal`, a record, or a tuple, list, mapping or union of those.
"""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from turnproof.jsonio import Json, Object, merged

T = TypeVar("T")

_SCALARS = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}


def to_json(value: object, *, terse: bool = False, always: Container[str] = ()) -> Json:
    """With `terse`, a field that is at its default is left out, unless it is named in `always`."""
    if isinstance(value, tuple):
        return [to_json(entry, terse=terse, always=always) for entry in value]
    if not is_dataclass(value):
        return value
    data = {}
    for each in fields(value):
        content = getattr(value, each.name)
        if not terse or each.name in always or content != _default_of(each):
            data[each.name] = to_json(content, terse=terse, always=always)
    return data


def _default_of(record_field: Field[Any]) -> object:
    """MISSING for a field that has none."""
    if record_field.default_factory is MISSING:
        return record_field.default
    return record_field.default_factory()


def from_json(record: type[T], data: Object) -> T:
    """`data` has to fit the record's schema. Lists become tuples, and unknown fields are passed over."""
    record_type: type = record  # mypy does not know that `type[T]` is hashable
    nested = _nested_records(record_type)
    arguments = {}
    for name, value in data.items():
        if name in nested:
            arguments[name] = _from_json_value(value, nested[name])
    return record(**arguments)


def _from_json_value(value: Json, record: type | None) -> object:
    if isinstance(value, list):
        return tuple(_from_json_value(entry, record) for entry in value)
    if record and isinstance(value, dict):
        return from_json(record, value)
    return value


@cache
def _nested_records(record: type) -> dict[str, type | None]:
    """For each field, the record that it holds, if any."""
    return {name: _record_in(annotation) for name, annotation in get_type_hints(record).items()}


def _record_in(annotation: Any) -> type | None:
    if isinstance(annotation, type) and is_dataclass(annotation):
        return annotation
    for argument in get_args(annotation):
        if record := _record_in(argument):
            return record
    return None


@dataclass(frozen=True, slots=True)
class SchemaWriter:
    """Its schemas have no `anyOf`, so that a validator can name the very field that is wrong."""

    names: Mapping[type, str] = field(default_factory=dict)  # records that the caller puts under `$defs`
    # For a record and one of its fields, keywords that the annotation cannot give. None takes a keyword away.
    keywords: Mapping[type, Mapping[str, Object]] = field(default_factory=dict)

    def of_record(self, record: type) -> Object:
        annotations = get_type_hints(record)
        required, properties = [], {}
        for each in fields(record):
            properties[each.name] = self._of(annotations[each.name])
            if _default_of(each) is MISSING:
                required.append(each.name)
        for name, keywords in self.keywords.get(record, {}).items():
            properties[name] = merged(properties[name], keywords)
        return {"type": "object", "required": required, "properties": properties}

    def _of(self, annotation: Any) -> Object:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if annotation is Any:
            return {}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Union, UnionType):
            return self._of_union(arguments)
        if origin in (tuple, list, Sequence):
            return {"type": "array", "items": self._of(arguments[0])}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self._of(arguments[1])}
        if annotation in self.names:
            return {"$ref": f"#/$defs/{self.names[annotation]}"}
        if annotation in _SCALARS:
            return {"type": _SCALARS[annotation]}
        return self.of_record(annotation)

    def _of_union(self, members: Sequence[Any]) -> Object:
        """Only its first member may be more than a scalar, and a `Literal` may be joined only by None."""
        first, *others = map(self._of, members)
        if "enum" in first:
            return {"enum": [*first["enum"], None]}
        return {**first, "type": [schema["type"] for schema in (first, *others)]}
