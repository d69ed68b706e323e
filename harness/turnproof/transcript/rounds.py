"""A history as rounds, by which a resent one is recognised."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, zip_longest

from turnproof.conversation import Call, Item, Message, Result, Unknown, from_model
from turnproof.jsonio import parse_or_none


@dataclass(frozen=True, slots=True)
class Round:
    """A stretch of a history: what the client said, and what the model answered."""

    inputs: tuple[Item, ...]
    output: tuple[Item, ...]

    @property
    def calls(self) -> list[Call]:
        return [item for item in self.output if isinstance(item, Call)]

    @property
    def gist(self) -> tuple[object, ...]:
        """What stays the same when a client sends the round back: not ids, reasoning, layout or system messages."""
        told = [item.text for item in self.inputs if isinstance(item, Message) and item.role == "user"]
        results = [item.output for item in self.inputs if isinstance(item, Result)]
        said = "".join(item.text for item in self.output if isinstance(item, Message))
        calls = [(call.name, canonical(call.arguments)) for call in self.calls]
        others = [item.type for item in (*self.inputs, *self.output) if isinstance(item, Unknown)]
        return tuple(told), tuple(results), "".join(said.split()), tuple(calls), tuple(others)


@lru_cache(maxsize=512)  # each turn resends the calls of all before it
def canonical(arguments: str) -> str:
    parsed = parse_or_none(arguments or "{}")
    return json.dumps(parsed, sort_keys=True) if isinstance(parsed, dict) else arguments


def rounds_of(history: Iterable[Item], by_model: Callable[[Item], bool] = from_model) -> list[Round]:
    runs = [(side, tuple(run)) for side, run in groupby(history, by_model)]
    halves = [(), *(run for _, run in runs)] if runs and runs[0][0] else [run for _, run in runs]
    return [Round(*pair) for pair in zip_longest(halves[::2], halves[1::2], fillvalue=())]


def prefix_keys(history: Iterable[Item]) -> list[int]:
    """For each round, a key for the history up to its end."""
    keys = [0]
    for each in rounds_of(item for item in history if not isinstance(item, Unknown)):
        keys.append(hash((keys[-1], each.gist)))
    return keys[1:]
