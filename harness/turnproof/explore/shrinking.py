"""Simpler drafts to try. Hypothesis's own shrinker takes hundreds of runs, which is too slow for a real server."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import MISSING, fields, replace
from typing import Any

from turnproof.explore.draft import Argument, Draft, Say, Step, Think, Use
from turnproof.jsonio import Json

_PARTS = (Draft, Step, Say, Think, Use, Argument)
# Without these a conversation has another shape. All else is detail, of which most findings need little or none.
_SHAPE = {
    "back",
    "users",
    "output",
    "flaw",
    "upstream",
    "storage_step",
    "stream",
    "chained",
    "served",
    "copies",
    "sample",
}
_TEXTS = {"pieces", "result", "whole_result", "description"}
_TOOLS = {"tool", "kind", "arguments", "spare_tool"}
_DETAILS = {field.name for part in _PARTS for field in fields(part)} - _SHAPE


def simpler(draft: Draft) -> Iterator[Draft]:
    """Drafts that are one cut simpler, the largest cuts first."""
    yield _reset(draft, _DETAILS)
    steps = draft.steps
    for length in (1, 2):
        yield from (replace(draft, steps=steps[at : at + length]) for at in range(len(steps) - length + 1))
    yield from (replace(draft, steps=shorter) for shorter in _without_one(steps) if shorter)
    for group in (_TEXTS, _TOOLS, _DETAILS - _TEXTS - _TOOLS):
        yield _reset(draft, group)
    yield from (smaller for smaller in _smaller(draft) if smaller.steps)


def _reset(value: Any, names: Collection[str]) -> Any:
    """`value` with the fields of these names at their defaults, at every depth."""
    if isinstance(value, tuple):
        return tuple(_reset(entry, names) for entry in value)
    if not isinstance(value, _PARTS):
        return value
    changed = {
        field.name: field.default
        if field.name in names and field.default is not MISSING
        else _reset(getattr(value, field.name), names)
        for field in fields(value)
    }
    return replace(value, **changed)


def _without_one(entries: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    return (entries[:at] + entries[at + 1 :] for at in reversed(range(len(entries))))


def _smaller(value: Any) -> Iterator[Any]:
    if isinstance(value, _PARTS):
        for field in fields(value):
            held = getattr(value, field.name)
            if field.default is not MISSING and repr(held) != repr(field.default):  # to Python, `True` equals 1
                yield replace(value, **{field.name: field.default})
            if field.name != "sampling":  # a pair, which has no smaller form
                lesser = _smaller_json(held) if field.name == "value" else _smaller(held)
                yield from (replace(value, **{field.name: less}) for less in lesser)
    elif isinstance(value, tuple):
        yield from _without_one(value)
        for at, entry in enumerate(value):
            yield from ((*value[:at], less, *value[at + 1 :]) for less in _smaller(entry))


def _smaller_json(value: Json) -> Iterator[Json]:
    if isinstance(value, str) and len(value) > 1:
        yield from (value[: len(value) // 2], value[len(value) // 2 :])
    elif isinstance(value, list):
        yield from value
        yield from map(list, _without_one(tuple(value)))
        for at, entry in enumerate(value):
            yield from ([*value[:at], less, *value[at + 1 :]] for less in _smaller_json(entry))
    elif isinstance(value, dict):
        yield from value.values()
        yield from map(dict, _without_one(tuple(value.items())))
        for key, entry in value.items():
            yield from ({**value, key: less} for less in _smaller_json(entry))


def complexity(value: Any) -> int:
    """Falls with every cut, so that shrinking ends."""
    if isinstance(value, _PARTS):
        held = ((getattr(value, field.name), field.default) for field in fields(value))
        return 1 + sum(1 + complexity(entry) for entry, default in held if repr(entry) != repr(default))
    if isinstance(value, tuple | list | dict):
        return sum(1 + complexity(entry) for entry in (value.values() if isinstance(value, dict) else value))
    return max(len(value) - 1, 0).bit_length() if isinstance(value, str) else 0
