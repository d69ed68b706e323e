"""A history as rounds, by which a resent one is recognised."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from turnproof.conversation import Call, Item, Message, Result, Unknown, from_model
from turnproof.jsonio import parse_or_none


@dataclass(frozen=True, slots=True)
class Round:
    """A part of a history: what the client said, and what the model answered."""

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
    """A call's arguments in one layout, if they are a JSON object."""
    parsed = parse_or_none(arguments or "{}")
    return json.dumps(parsed, sort_keys=True) if isinstance(parsed, dict) else arguments


def rounds_of(history: Iterable[Item], by_model: Callable[[Item], bool] = from_model) -> list[Round]:
    """A history that begins or ends in the middle of a round gives one with an empty half."""
    rounds = []
    inputs: tuple[Item, ...] = ()
    for is_output, run in groupby(history, by_model):
        items = tuple(run)
        if is_output:
            rounds.append(Round(inputs, output=items))
            inputs = ()
        else:
            inputs = items
    if inputs:
        rounds.append(Round(inputs, output=()))
    return rounds


def prefix_keys(history: Iterable[Item]) -> list[int]:
    """For each round, a key for the history up to its end."""
    keys = []
    key = 0
    for one_round in rounds_of(item for item in history if not isinstance(item, Unknown)):
        key = hash((key, one_round.gist))
        keys.append(key)
    return keys
