"""What an odd delivery cannot bring about.

A gateway that misreads an odd reply loses, cuts, doubles or mixes up what the model gave, and `groups.yaml` lowers
those findings to `should`. It does not come to other words or values that way.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from turnproof.conversation import Call, Item, words_of
from turnproof.jsonio import Json, as_object, letters, parse_or_none, write
from turnproof.judge.catalogue import effects
from turnproof.judge.diff import Change
from turnproof.judge.explain import STANDS_ALONE, is_among
from turnproof.protocols.base import Breach
from turnproof.protocols.delivery import Delivery


class Oddity:
    def __init__(self, delivery: Delivery, given: Sequence[Item], raw_reply: bytes = b"") -> None:
        """`given` are the items that the gateway had to carry. It may also have taken the `raw_reply` for a text."""
        self._effects = effects(f"odd-{delivery.name}")
        self._given, self._raw_reply = given, raw_reply

    def weigh(self, breach: Breach, change: Change) -> Breach:
        """The breach, set apart from all that is lowered if the oddity cannot have brought it about."""
        arrived = change.item if change.kind == "added" else change.actual
        is_invented = change.kind in ("added", "altered") and arrived is not None and self._is_invented(arrived)
        if is_invented or not is_among(breach, self._effects):
            return replace(breach, field=STANDS_ALONE)
        return breach

    def _is_invented(self, item: Item) -> bool:
        if isinstance(item, Call) and not item.custom:
            arguments = as_object(parse_or_none(item.arguments))
            return not all(self._was_given(name, value) for name, value in arguments.items())
        return any(letters(word) not in self._letters for word in words_of(item).split())

    def _was_given(self, name: str, value: Json) -> bool:
        """Arguments that were torn apart may be handed on as the value of one key."""
        is_fragment = isinstance(value, str) and any(mark in value for mark in '{}"')
        return (name, write(value)) in self._arguments or (is_fragment and letters(value) in self._letters * 2)

    @cached_property
    def _arguments(self) -> set[tuple[str, str]]:
        found = set()
        for call in self._given:
            if isinstance(call, Call):
                found |= {(name, write(value)) for name, value in as_object(parse_or_none(call.arguments)).items()}
        return found

    @cached_property
    def _letters(self) -> str:
        return letters("".join(map(words_of, self._given)) + self._raw_reply.decode(errors="replace"))
