"""What an odd delivery cannot bring about.

An odd delivery is a reply of the mock that is not standard in its protocol. A gateway that misreads one may lose, cut,
double or mix up what the model gave, and `groups.yaml` lowers those findings to `should`. But no misreading makes up
other words or values, so a finding about those keeps its level.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from turnproof.conversation import Call, Item, words_of
from turnproof.jsonio import Json, as_object, letters, parse_or_none, write
from turnproof.judge.catalogue import Effect, effects
from turnproof.judge.diff import ItemChange
from turnproof.judge.explain import STANDS_ALONE, is_among
from turnproof.protocols.base import Breach
from turnproof.protocols.delivery import Delivery


def effects_of(odd_parts: Sequence[Delivery]) -> tuple[Effect, ...]:
    return effects(*(f"odd-{part.name}" for part in odd_parts))


class Oddity:
    def __init__(self, odd_parts: Sequence[Delivery], given: Sequence[Item], raw_reply: bytes = b"") -> None:
        """`given` are the items that the gateway had to carry. It may also have taken the `raw_reply` for a text."""
        self._effects = effects_of(odd_parts)
        self._given, self._raw_reply = given, raw_reply

    def weigh(self, breach: Breach, change: ItemChange) -> Breach:
        """The breach, marked as `STANDS_ALONE` if the odd delivery cannot have brought it about."""
        if self._makes_something_up(change) or not is_among(breach, self._effects):
            return replace(breach, field=STANDS_ALONE)
        return breach

    def _makes_something_up(self, change: ItemChange) -> bool:
        if change.kind == "added":
            return self._is_invented(change.item)
        if change.kind == "altered" and change.actual:
            return self._is_invented(change.actual)
        return False

    def _is_invented(self, item: Item) -> bool:
        if isinstance(item, Call) and not item.custom:
            arguments = as_object(parse_or_none(item.arguments))
            return not all(self._was_given(name, value) for name, value in arguments.items())
        return any(letters(word) not in self._letters for word in words_of(item).split())

    def _was_given(self, name: str, value: Json) -> bool:
        if (name, write(value)) in self._arguments:
            return True
        # Arguments that were torn apart, and perhaps doubled, may be handed on as the value of one key.
        is_fragment = isinstance(value, str) and any(mark in value for mark in '{}"')
        return is_fragment and letters(value) in self._letters * 2

    @cached_property
    def _arguments(self) -> set[tuple[str, str]]:
        """The name and the JSON of each argument that was given."""
        arguments = set()
        for call in self._given:
            if isinstance(call, Call):
                for name, value in as_object(parse_or_none(call.arguments)).items():
                    arguments.add((name, write(value)))
        return arguments

    @cached_property
    def _letters(self) -> str:
        return letters("".join(map(words_of, self._given)) + self._raw_reply.decode(errors="replace"))
