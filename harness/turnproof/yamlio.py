"""Reading YAML that is not trusted.

Values are built straight from the parser's events. No tag can run code that way, nesting and aliases are bounded, and
it is several times faster than PyYAML's constructor. What a scalar or a mapping becomes is up to the caller's builder.
"""

from __future__ import annotations

import re
import typing
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

import yaml

T = TypeVar("T")
Event = Any  # one of PyYAML's

_FAST_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SURROGATE = re.compile("[\ud800-\udfff]")


class Builder(typing.Protocol[T]):
    def scalar(self, event: Event) -> T: ...

    def sequence(self, start: Event, entries: list[T]) -> T: ...

    def mapping(self, start: Event, keys_and_values: list[T]) -> T: ...


@dataclass(frozen=True, slots=True)
class Limits:
    """They count what an alias stands for, wherever it stands."""

    depth: int
    values: int
    characters: int


class Unbounded(ValueError):
    """The text is valid YAML, and stands for more than the limits allow."""

    def __init__(self, event: Event, problem: str) -> None:
        super().__init__(problem)
        self.line: int = event.start_mark.line + 1


def read(text: str, builder: Builder[T], limits: Limits) -> list[T]:
    """The documents in a text. Raises `Unbounded`, or PyYAML's own errors."""
    try:
        return _build(yaml.parse(text, _FAST_PARSER), builder, limits)
    except yaml.YAMLError:
        # Only the slow parser takes a character that is escaped as two surrogates, and it explains itself better.
        return _build(map(_with_whole_characters, yaml.parse(text, yaml.BaseLoader)), builder, limits)


def _with_whole_characters(event: Event) -> Event:
    if isinstance(event, yaml.ScalarEvent) and _SURROGATE.search(event.value):
        event.value = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return event


def _build(events: Iterable[Event], builder: Builder[T], limits: Limits) -> list[T]:
    built: list[T] = []  # the parts of the innermost open collection
    # For each open collection: its event, the parts around it, and the counts from before it began.
    around: list[tuple[Event, list[T], int, int, int]] = []
    anchored: dict[str, tuple[T, int, int, int]] = {}  # with its values, its characters and its depth
    values = characters = deepest = 0
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            values, characters = values + 1, characters + len(event.value)
            built.append(builder.scalar(event))
            if event.anchor:
                anchored[event.anchor] = built[-1], 1, len(event.value), 0
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            around.append((event, built, values, characters, deepest))
            built, values, deepest = [], values + 1, len(around)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            start, outer, values_before, characters_before, deepest_before = around.pop()
            outer.append((builder.mapping if kind is yaml.MappingEndEvent else builder.sequence)(start, built))
            if start.anchor:
                size = values - values_before, characters - characters_before, deepest - len(around)
                anchored[start.anchor] = outer[-1], *size
            built, deepest = outer, max(deepest, deepest_before)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchored:
                raise Unbounded(event, "an alias holds itself or names nothing; quote text that starts with `*`")
            value, more_values, more_characters, depth = anchored[event.anchor]
            values, characters = values + more_values, characters + more_characters
            deepest = max(deepest, len(around) + depth)
            built.append(value)
        if deepest > limits.depth:
            raise Unbounded(event, f"it is nested more than {limits.depth} deep")
        if values > limits.values or characters > limits.characters:
            most = f"{limits.values:,} values or {limits.characters:,} characters"
            raise Unbounded(event, f"with its aliases, it expands to more than {most}")
    return built
