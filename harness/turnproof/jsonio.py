"""Strict JSON, and access to values that a server may have given any type."""

from __future__ import annotations

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, NoReturn

Json = Any
Object = dict[str, Any]

MAX_DEPTH = 128
_CONTAINERS = (dict, list)
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nrt])")


class JsonError(ValueError):
    """Text that is not JSON. The message says what is wrong, and where."""

    def __init__(self, message: str, place: int = 0) -> None:
        super().__init__(message)
        self.place = place  # of the first character at fault, where that is known


def _refuse_constant(name: str) -> NoReturn:
    raise JsonError(f"{name} is not a JSON value")


_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def parse(source: str | bytes) -> Json:
    try:
        text = source.removeprefix(BOM_UTF8).decode() if isinstance(source, bytes) else source
        value = _decode(text)
    except json.JSONDecodeError as error:
        raise JsonError(f"{error.msg.removesuffix(' at')} at character {error.pos}", error.pos) from None
    except UnicodeDecodeError as error:
        raise JsonError(f"byte {error.start} is not UTF-8", error.start) from None
    except RecursionError:
        raise JsonError(f"nested more than {MAX_DEPTH} deep") from None
    except ValueError as error:  # a constant, or an integer too long to convert
        raise JsonError(str(error).split(";")[0]) from None
    if len(text) > 2 * MAX_DEPTH and text.count("{") + text.count("[") > MAX_DEPTH and too_deep(value):
        raise JsonError(f"nested more than {MAX_DEPTH} deep")
    return value


def parse_or_none(source: str | bytes) -> Json:
    try:
        return parse(source)
    except JsonError:
        return None


def too_deep(value: Json) -> bool:
    level = [value] if isinstance(value, _CONTAINERS) else []
    for _ in range(MAX_DEPTH):
        children = (parent.values() if isinstance(parent, dict) else parent for parent in level)
        level = [child for child in chain.from_iterable(children) if isinstance(child, _CONTAINERS)]
        if not level:
            return False
    return True


def write(value: Json) -> str:
    return _encode(value)


def encode(value: Json) -> bytes:
    # A lone surrogate has no UTF-8 form, and `backslashreplace` spells it exactly as JSON does.
    return _encode(value).encode("utf-8", "backslashreplace")


def differences(expected: Json, actual: Json, path: str = "") -> Iterator[tuple[str, Json, Json]]:
    """Each place where `actual` means something else, as (path, expected, actual); `...` is an absent key.

    Types count: `true` is not `1`, and an integer has to stay one. `2.0` may become `2`, as JavaScript has it.
    """
    if isinstance(expected, Mapping) and isinstance(actual, Mapping):
        for key in {**expected, **actual}:
            place = f"{path}.{key}" if path else key
            yield from differences(expected.get(key, ...), actual.get(key, ...), place)
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif type(expected) is float and type(actual) is int:
        if expected != actual and str(actual) != f"{expected:.0f}":
            yield path, expected, actual
    elif type(expected) is not type(actual) or expected != actual:
        yield path, expected, actual


def is_rounded(expected: Json, actual: Json) -> bool:
    """Whether an integer that no 64-bit float can hold became the nearest one."""
    is_large = type(expected) is int and 2**53 < abs(expected) < 2**1023
    return is_large and type(actual) in (int, float) and abs(actual) < 2**1023 and float(expected) == float(actual)


def same_text(expected: str, actual: str) -> bool:
    """Whether two texts are equal, or are JSON objects or arrays that differ only in layout and key order."""
    if expected == actual:
        return True
    first, second = parse_or_none(expected), parse_or_none(actual)
    return isinstance(first, dict | list) and not any(differences(first, second))


def dig(document: Json, path: Iterable[str | int]) -> Json:
    """The value at `path` in a document, or None."""
    value = document
    for key in path:
        if isinstance(value, dict):
            value = value.get(key)
        elif isinstance(value, list) and isinstance(key, int) and -len(value) <= key < len(value):
            value = value[key]
        else:
            return None
    return value


def as_object(value: Json) -> Object:
    return value if isinstance(value, dict) else {}


def as_list(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []


def objects(value: Json) -> list[Object]:
    return [entry for entry in as_list(value) if isinstance(entry, dict)]


def as_text(value: Json) -> str:
    return value if isinstance(value, str) else ""


def as_int(value: Json) -> int | None:
    return value if type(value) is int else None


def without_none(fields: Object) -> Object:
    return {key: value for key, value in fields.items() if value is not None}


def without_key(mapping: Mapping[str, Json], unwanted: str) -> Object:
    return {key: value for key, value in mapping.items() if key != unwanted}


def merged(body: Mapping[str, Json], extra: Mapping[str, Json]) -> Object:
    """`body` with the fields of `extra`, at any depth. None removes a field."""
    result = dict(body)
    for key, value in extra.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict) and isinstance(result.get(key), dict):
            result[key] = merged(result[key], value)
        else:
            result[key] = value
    return result


def is_blank(value: Json) -> bool:
    """Whether a value says as much as its absence. `false` and `0` do not."""
    return value is None or value in ("", [], {})


def texts_in(value: Json) -> Iterator[str]:
    """All strings in a value, at any depth, and its keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from value
        yield from texts_in(list(value.values()))
    elif isinstance(value, list):
        for entry in value:
            yield from texts_in(entry)


def fields_in(value: Json) -> set[str]:
    """The names of all fields of a value, at any depth."""
    if isinstance(value, Mapping):
        return {*value, *fields_in(list(value.values()))}
    return set().union(*map(fields_in, value)) if isinstance(value, list) else set()


def letters(text: str) -> str:
    """A text without all that quoting, escaping or wrapping may change."""
    decoded = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else "", text)
    return "".join(filter(str.isalnum, decoded))


def clip(text: str, limit: int = 160) -> str:
    """Shorten a text for a message, keeping both of its ends."""
    if len(text) <= limit:
        return text
    return f"{text[: limit * 2 // 3]}… ({len(text):,} characters) …{text[-(limit // 5) :]}"


def quote(value: Json, limit: int = 160) -> str:
    """A value as JSON, short enough for a message."""
    return "nothing" if value is ... else clip(json.dumps(value, ensure_ascii=False), limit)
